//! Universes from files, and back.

use super::Universe;
use crate::error::{Error, Result, cause};
use crate::geometry::{Edges, MAX_SIDE, Rect, Size};
use crate::pattern::{self, Format, Header, NamedBoard, Pattern, rle};

/// Room around a pattern whose file names no board.
const MARGIN: i64 = 20;

impl Universe {
    /// Reads RLE.
    ///
    /// ```
    /// let glider = vida::Universe::parse("x = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!")?;
    /// assert_eq!((glider.columns(), glider.rows(), glider.population()), (8, 6, 5));
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn parse(content: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_pattern(pattern::read(content.as_ref())?)
    }

    pub(crate) fn from_pattern(Pattern { header, mut cells }: Pattern) -> Result<Self> {
        let board = header.board.map(Ok).unwrap_or_else(|| {
            let bounds = cells.bounds().unwrap_or(Rect::cell(0, 0));
            Size::new(bounds.columns, bounds.rows)?;
            let side = |cells: i64| (cells + 2 * MARGIN).min(MAX_SIDE.into());
            let (columns, rows) = (side(bounds.columns), side(bounds.rows));
            cells.translate(
                (columns - bounds.columns) / 2 - bounds.x,
                (rows - bounds.rows) / 2 - bounds.y,
            );
            Ok::<_, Error>(NamedBoard { size: Size::new(columns, rows)?, torus: true })
        })?;
        let mut universe =
            Self::empty(board.size, if board.torus { Edges::Torus } else { Edges::Fixed })?;
        universe.generation = universe.generation_after(header.generation)?;
        universe.about = header.about;
        universe.apply_rule(header.rule);
        for strip in cells.strips() {
            universe.board.paint(strip, true);
        }
        let dropped = cells.population() - universe.population();
        if dropped > 0 {
            universe.warnings.push(cause::CELLS_DROPPED.error().number(dropped as i64));
        }
        Ok(universe)
    }

    /// Moves a freshly read pattern to the middle of another board.
    pub(crate) fn centred_on(mut self, size: Size, edges: Edges) -> Result<Self> {
        if size == self.size {
            self.set_edges(edges)?;
            return Ok(self);
        }
        let mut cells = self.copy(Rect::EVERYWHERE)?;
        let (dx, dy) = cells.bounds().map_or((0, 0), |bounds| bounds.shift_to_centre(size.rect()));
        cells.translate(dx, dy);
        let board = Some(NamedBoard { size, torus: edges == Edges::Torus });
        Self::from_pattern(Pattern { header: Header { board, ..self.header() }, cells })
    }

    /// Writes the universe as text that [`parse`](Self::parse) and Golly read back.
    pub fn format(&self, format: Format) -> Result<String> {
        match format {
            Format::Rle => rle::write(&self.header(), &self.copy(Rect::EVERYWHERE)?),
        }
    }

    fn header(&self) -> Header {
        let board = Some(NamedBoard { size: self.size, torus: self.board.is_torus() });
        Header {
            board,
            rule: self.rule.clone(),
            generation: self.generation,
            about: self.about.clone(),
        }
    }

    /// The pattern's name, if its file gave one.
    pub fn name(&self) -> Option<&str> {
        self.about.name.as_deref()
    }

    /// The file's comments, a line each.
    pub fn comments(&self) -> &[String] {
        &self.about.comments
    }

    /// What was left out of the file, such as cells off its own board.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}
