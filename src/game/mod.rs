//! One element's game: the single owner of its universe, view and work in progress.

mod camera;
mod display;
mod job;
mod load;
mod stroke;

pub use display::Frame;
pub use load::Settings;
pub use stroke::Brush;

use crate::error::Result;
use crate::geometry::Edges;
use crate::universe::Universe;
use camera::Camera;
use job::Job;
use stroke::Stroke;

#[derive(Debug)]
pub struct Game {
    universe: Universe,
    camera: Camera,
    job: Option<Job>,
    stroke: Option<Stroke>,
    /// The cell that the keyboard acts on.
    cursor: Option<(i64, i64)>,
    /// Whether the cells come from a given pattern, which Start must not replace with a soup.
    from_pattern: bool,
    /// The bytes of the last frame.
    shades: Vec<u8>,
}

impl Game {
    pub fn new(universe: Universe) -> Self {
        Self {
            universe,
            camera: Camera::default(),
            job: None,
            stroke: None,
            cursor: None,
            from_pattern: false,
            shades: Vec::new(),
        }
    }

    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    /// Every change to the universe but a step goes through here.
    pub fn edit(&mut self, change: &mut dyn FnMut(&mut Universe) -> Result<()>) -> Result<()> {
        let extent = self.universe.extent();
        change(&mut self.universe)?;
        self.job = None;
        if self.universe.extent() != extent {
            self.fit();
        }
        Ok(())
    }

    pub fn clear(&mut self) -> Result<()> {
        self.from_pattern = false;
        self.edit(&mut |universe| {
            universe.clear();
            Ok(())
        })
    }

    pub fn resize(&mut self, columns: u32, rows: u32) -> Result<()> {
        self.edit(&mut |universe| universe.resize(columns, rows))
    }

    pub fn set_edges(&mut self, edges: Edges) -> Result<()> {
        self.edit(&mut |universe| universe.set_edges(edges))
    }

    /// Whether Start should seed the board first.
    pub fn wants_soup(&self) -> bool {
        !self.from_pattern && self.universe.population() == 0
    }
}
