//! Universes from files, and back.

use super::Universe;
use super::snapshot::LARGE_TREE;
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::{Point, Rect, Size};
use crate::base::memory;
use crate::base::sliced::{Meter, at_once};
use crate::cells::byte_tiles::{MAX_IN_USE, too_many_in_use};
use crate::cells::leaf::Grain;
use crate::cells::tree::root_area;
use crate::cells::{CellSource, Moved, bands, check_spellable};
use crate::engine::{self, Stored};
use crate::format::history::HistoryStates;
use crate::format::{
    self, About, Body, Format, Header, MAX_TEXT, Pattern, grid, library, rle, script,
};
use crate::rule::Rule;
use crate::topology::Topology;
use std::sync::Arc;

impl Universe {
    /// Reads RLE, plaintext, Life 1.05 or 1.06, dblife, macrocell, MCell, an apgcode, a grid of 0s and 1s,
    /// or a PNG that Vida exported; gzipped or not. Of a text with several patterns it reads the
    /// first, with a warning. A file that names no board gets infinite edges. A rule table's
    /// file follows its pattern, from the `@RULE` line.
    ///
    /// ```
    /// let glider = vida::Universe::parse("x = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!")?;
    /// assert_eq!((glider.columns(), glider.rows(), glider.population()), (8, 6, 5));
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn parse(content: impl AsRef<[u8]>) -> Result<Self> {
        at_once(async |meter| Self::parse_nth(content.as_ref(), 0, None, meter).await)
    }

    /// One of a text's patterns, counted from 0, with a rule file that it may name.
    #[doc(hidden)]
    pub async fn parse_nth(
        content: &[u8],
        index: usize,
        rule_file: Option<&str>,
        meter: &Meter,
    ) -> Result<Self> {
        meter.stage(0.7);
        let pattern = format::read(content, index, rule_file, meter).await?;
        meter.stage(1.0);
        Self::from_pattern(pattern, meter).await
    }

    /// A pattern of the library, on the plane.
    ///
    /// ```
    /// let mut gun = vida::Universe::named("gosper-glider-gun")?;
    /// gun.step(1_000_000)?;
    /// assert_eq!(gun.population(), 166_713);
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn named(name: &str) -> Result<Self> {
        at_once(async |meter| Self::from_pattern(library::named(name)?, meter).await)
    }

    async fn from_pattern(Pattern { header, body }: Pattern, meter: &Meter) -> Result<Self> {
        let origin = header.origin();
        let plane = Topology::plane(Size::nearest(Rect::cell(0, 0)));
        let (topology, rule) = (header.board.unwrap_or(plane), header.rule);
        let (mut universe, population) = match body {
            Body::Spelled(cells) => {
                let mut universe = Self::warmed(topology, rule, meter).await?;
                universe.paint(&cells, origin, true, meter).await?;
                (universe, cells.population() as f64)
            }
            // By way of the plane, which can count a tree and check its reach without spelling it.
            Body::Nested(tree) if tree.grain == Grain::Bits => {
                let mut universe = Self::empty(plane)?;
                universe.engine.restore(&Stored::Tree(tree))?;
                let population = universe.population_at_large();
                universe.transform(topology, rule, origin)?;
                (universe, population)
            }
            Body::Nested(tree) => {
                // One of great variety runs better in tiles.
                let is_kept =
                    engine::holds_tree_of_bytes(topology, &rule) && tree.bytes() < LARGE_TREE;
                let mut universe = Self::warmed(topology, rule, meter).await?;
                let population = engine::population_of(&tree)?;
                if is_kept {
                    universe.engine.restore(&Stored::Tree(tree))?;
                } else if population > MAX_IN_USE as f64 {
                    return Err(too_many_in_use());
                } else {
                    universe.copy_in(&tree, root_area(tree.level), origin, meter).await?;
                }
                (universe, population)
            }
        };
        if !topology.is_bounded() {
            let around = Size::nearest(universe.bounds().unwrap_or(Rect::cell(0, 0)));
            let home = header.about.size.unwrap_or(around);
            universe.reshape(universe.topology.with_home(home), (0, 0))?;
        }
        universe.generation = universe.generation_after(header.generation)?;
        let script = script::adds_cells(&header.about.comments).then_some(Reason::ScriptAddsCells);
        universe.warnings = header.warnings.into_iter().chain(script).map(Error::from).collect();
        universe.about = Arc::new(header.about);
        universe.move_history(origin);
        universe.warn_of_losses(population);
        Ok(universe)
    }

    /// Paints the cells of an area, moved by so much, a band at a time.
    pub(super) async fn copy_in(
        &mut self,
        cells: &dyn CellSource,
        area: Rect,
        shift: Point,
        meter: &Meter,
    ) -> Result<()> {
        let Some(area) = area.moved(shift.0, shift.1).intersection(self.topology.extent()) else {
            return Ok(());
        };
        bands::each(&Moved(cells, shift), area, meter, &mut |band| self.engine.paint(band, true))
            .await
    }

    #[doc(hidden)]
    pub fn share_about(&mut self, other: &Self) {
        self.about = other.about.clone();
    }

    #[doc(hidden)]
    pub fn drop_history(&mut self) {
        if self.about.history.is_some() {
            let about = Arc::make_mut(&mut self.about);
            about.bytes -= about.history.take().map_or(0, |history| history.bytes());
        }
    }

    #[doc(hidden)]
    pub fn move_history(&mut self, shift: Point) {
        if shift != (0, 0) && self.about.history.is_some() {
            Arc::make_mut(&mut self.about)
                .history
                .iter_mut()
                .for_each(|history| history.translate(shift));
        }
    }

    /// For a board that is opened again, whose warnings have been seen.
    #[doc(hidden)]
    pub fn without_warnings(self) -> Self {
        Self { warnings: Vec::new(), ..self }
    }

    /// Warns if fewer cells are left than there were.
    #[doc(hidden)]
    pub fn warn_of_losses(&mut self, population: f64) {
        let dropped = population - self.engine.population();
        if dropped > 0.0 {
            self.warnings.push(Reason::CellsDropped { count: dropped as i64 }.into());
        }
    }

    /// Writes the universe as text that [`parse`](Self::parse) and Golly read back.
    pub fn format(&self, format: Format) -> Result<String> {
        match format {
            Format::Rle => {
                let (header, bounds) = (self.header()?, self.bounds());
                bounds.map_or(Ok(()), |bounds| check_spellable(self.population(), bounds))?;
                let layout = rle::Layout::default();
                at_once(async |meter| {
                    rle::write(&header, &*self.engine, bounds, layout, 0, meter).await
                })
            }
            Format::Cells | Format::Grid if self.states() > 2 => Err(self.rule.refusal()),
            Format::Grid => {
                let (cells, home) = (self.copy(Rect::EVERYWHERE)?, self.topology.home());
                let area = cells.bounds().map_or(home, |bounds| bounds.union(home));
                grid::draw(String::new(), &cells, area, *b"01")
            }
            Format::Cells => {
                let cells = self.copy(Rect::EVERYWHERE)?;
                grid::write(&self.header()?.about, &cells)
            }
            Format::Macrocell => {
                at_once(async |meter| self.snapshot()?.macrocell(MAX_TEXT, meter).await)
            }
        }
    }

    fn header(&self) -> Result<Header> {
        header(self.topology, &self.rule, self.generation, &self.about)
    }

    /// The pattern's name, if its file gave one.
    pub fn name(&self) -> Option<&str> {
        self.about.name.as_deref()
    }

    #[doc(hidden)]
    pub fn about(&self) -> &Arc<About> {
        &self.about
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

pub(super) fn header(
    topology: Topology,
    rule: &Rule,
    generation: u64,
    about: &About,
) -> Result<Header> {
    // The comments are copied, and then spelled into a text that doubles as it grows.
    memory::check_room(5 * (about.bytes - about.history.as_ref().map_or(0, HistoryStates::bytes)))?;
    Ok(Header {
        board: Some(topology).filter(|topology| !topology.is_plane()),
        rule: rule.clone(),
        generation,
        about: about.clone(),
        ..Header::default()
    })
}
