//! Universes from files, and back.

use super::Universe;
use super::world::World;
use crate::error::{Error, Result, cause};
use crate::geometry::{Edges, Rect, Size};
use crate::pattern::{self, Body, Format, Header, NamedBoard, Pattern, macrocell, rle};
use crate::plane::Plane;
use crate::tree::Tree;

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
                world.paint(&cells)?;
                (world, cells.population() as f64)
            }
            Body::Nested(tree) => {
                let plane = World::Plane(Plane::of(&tree)?);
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
        universe.about = header.about;
        universe.warn_of_losses(population);
        Ok(universe)
    }

    /// Warns if fewer cells are left than there were.
    pub(crate) fn warn_of_losses(&mut self, population: f64) {
        let dropped = population - self.world.population();
        if dropped > 0.0 {
            self.warnings.push(cause::CELLS_DROPPED.error().number(dropped as i64));
        }
    }

    /// Writes the universe as text that [`parse`](Self::parse) and Golly read back.
    pub fn format(&self, format: Format) -> Result<String> {
        let header = self.header();
        let spelled = || {
            let ((x, y), mut cells) = (header.origin(), self.copy(Rect::EVERYWHERE)?);
            cells.translate(-x, -y);
            Ok::<_, Error>(cells)
        };
        match (format, &self.world) {
            (Format::Rle, _) => rle::write(&header, &spelled()?),
            (Format::Macrocell, World::Plane(plane)) => {
                macrocell::write(&header, &plane.to_tree()?)
            }
            // By way of a plane, which finds the squares that repeat.
            (Format::Macrocell, _) => {
                macrocell::write(&header, &Plane::of(&Tree::of(&spelled()?)?)?.to_tree()?)
            }
        }
    }

    fn header(&self) -> Header {
        let board = NamedBoard { size: self.size, torus: self.edges() == Edges::Torus };
        Header {
            board: (self.edges() != Edges::Infinite).then_some(board),
            rule: self.rule.clone(),
            generation: self.generation,
            about: self.about.clone(),
            ..Header::default()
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
