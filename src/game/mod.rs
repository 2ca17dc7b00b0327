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
        let before = (self.universe.size(), self.universe.edges(), self.universe.generation());
        change(&mut self.universe)?;
        let (size, edges) = (self.universe.size(), self.universe.edges());
        // Drawing does not interrupt a run.
        if self.universe.generation() != before.2 || matches!(self.job, Some(Job::Sow(_))) {
            self.job = None;
        }
        if size != before.0 || before.1 == Edges::Infinite && edges != before.1 {
            self.show(size.rect());
        }
        Ok(())
    }

    pub fn clear(&mut self) -> Result<()> {
        (self.from_pattern, self.job) = (false, None);
        self.edit(&mut |universe| {
            universe.clear();
            Ok(())
        })
    }

    pub fn resize(&mut self, columns: u32, rows: u32) -> Result<()> {
        self.edit(&mut |universe| universe.resize(columns, rows))
    }

    pub fn set_edges(&mut self, edges: Edges) -> Result<()> {
        let (dx, dy) = self.shift_for(edges);
        self.edit(&mut |universe| universe.reshape(universe.size(), edges, (dx, dy)))
    }

    /// How many cells `set_edges` would discard.
    pub fn cells_lost_to(&self, edges: Edges) -> Result<f64> {
        if edges == Edges::Infinite {
            return Ok(0.0);
        }
        let (dx, dy) = self.shift_for(edges);
        let kept = self.universe.population_in(self.universe.size().rect().moved(-dx, -dy))?;
        Ok(self.universe.population_at_large() - kept as f64)
    }

    /// A pattern that leaves the plane is centred on the board.
    fn shift_for(&self, edges: Edges) -> (i64, i64) {
        let leaves_plane = self.universe.edges() == Edges::Infinite && edges != Edges::Infinite;
        let bounds = self.universe.bounds().filter(|_| leaves_plane);
        bounds.map_or((0, 0), |bounds| bounds.shift_to_centre(self.universe.size().rect()))
    }

    /// Whether Start should seed the board first.
    pub fn wants_soup(&self) -> bool {
        !self.from_pattern && self.universe.population() == 0
    }
}
