//! Universes from files, and back.

use super::Universe;
use super::world::World;
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::{Edges, Rect, Size};
use crate::cells::Cells;
use crate::cells::tree::Tree;
use crate::engine::hashlife::HashLife;
use crate::format::{
    self, Body, Format, Header, NamedBoard, Pattern, grid, library, macrocell, rle,
};
use std::sync::Arc;

impl Universe {
    /// Reads RLE, plaintext, Life 1.05 or 1.06, macrocell, an apgcode, a grid of 0s and 1s, or a
    /// PNG that Vida exported; gzipped or not. A file that names no board gets infinite edges.
    ///
    /// ```
    /// let glider = vida::Universe::parse("x = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!")?;
    /// assert_eq!((glider.columns(), glider.rows(), glider.population()), (8, 6, 5));
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn parse(content: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_pattern(format::read(content.as_ref())?)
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
        Self::from_pattern(library::named(name)?)
    }

    fn from_pattern(Pattern { header, body }: Pattern) -> Result<Self> {
        let (x, y) = header.origin();
        let (size, edges) = match header.board {
            Some(NamedBoard { size, torus }) => {
                (size, if torus { Edges::Torus } else { Edges::Fixed })
            }
            None => (Size::nearest(Rect::cell(0, 0)), Edges::Infinite),
        };
        let (world, population) = match body {
            Body::Spelled(mut cells) => {
                cells.translate(x, y);
                let mut world = World::new(size, edges)?;
                world.paint(&cells, true)?;
                (world, cells.population() as f64)
            }
            Body::Nested(tree) => {
                let plane = World::Plane(HashLife::of(&tree)?);
                let population = plane.population();
                (
                    if header.board.is_some() {
                        plane.converted(size, edges, (x, y))?
                    } else {
                        plane
                    },
                    population,
                )
            }
        };
        let size = world.bounds().filter(|_| header.board.is_none()).map_or(size, Size::nearest);
        let mut universe = Self::around(world, size, header.rule);
        universe.generation = universe.generation_after(header.generation)?;
        universe.about = Arc::new(header.about);
        if header.has_walls {
            universe.warnings.push(Reason::Walls.into());
        }
        universe.warn_of_losses(population);
        Ok(universe)
    }

    /// Warns if fewer cells are left than there were.
    pub(crate) fn warn_of_losses(&mut self, population: f64) {
        let dropped = population - self.world.population();
        if dropped > 0.0 {
            self.warnings.push(Reason::CellsDropped { count: dropped as i64 }.into());
        }
    }

    /// Writes the universe as text that [`parse`](Self::parse) and Golly read back.
    pub fn format(&self, format: Format) -> Result<String> {
        match (format, &self.world) {
            (Format::Rle, _) => self.rle_writer()?.finish(),
            (Format::Cells, _) => grid::write(&self.about, &self.spelled()?),
            (Format::Macrocell, World::Plane(plane)) => {
                macrocell::write(&self.header(), &plane.to_tree()?)
            }
            // By way of a plane, which finds the squares that repeat.
            (Format::Macrocell, _) => macrocell::write(
                &self.header(),
                &HashLife::of(&Tree::of(&self.spelled()?)?)?.to_tree()?,
            ),
        }
    }

    pub(crate) fn rle_writer(&self) -> Result<rle::Writer> {
        Ok(rle::Writer::new(&self.header(), self.spelled()?))
    }

    /// The cells in Golly's coordinates.
    fn spelled(&self) -> Result<Cells> {
        let ((x, y), mut cells) = (self.header().origin(), self.copy(Rect::EVERYWHERE)?);
        cells.translate(-x, -y);
        Ok(cells)
    }

    fn header(&self) -> Header {
        let board = NamedBoard { size: self.size, torus: self.edges() == Edges::Torus };
        Header {
            board: (self.edges() != Edges::Infinite).then_some(board),
            rule: self.rule.clone(),
            generation: self.generation,
            about: (*self.about).clone(),
            ..Header::default()
        }
    }

    /// The pattern's name, if its file gave one.
    pub fn name(&self) -> Option<&str> {
        self.about.name.as_deref()
    }

    pub(crate) fn about_id(&self) -> usize {
        Arc::as_ptr(&self.about).addr() ^ self.about.bytes
    }

    pub(crate) fn author(&self) -> Option<&str> {
        self.about.author.as_deref()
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
