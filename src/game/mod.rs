//! One element's game: the single owner of its universe, view and work in progress.

mod camera;
mod display;
mod history;
mod insight;
mod job;
mod load;
mod save;
mod select;
mod stroke;
#[cfg(test)]
mod tests;
mod time;
mod view;

pub use display::Frame;
pub use load::Settings;
pub use select::Turn;
pub use stroke::Brush;
pub use time::{Change, Step};

use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::cells::Cells;
use crate::game::history::History;
use crate::topology::Edges;
use crate::universe::Universe;
use camera::Camera;
use insight::Insight;
use job::Job;
use stroke::Stroke;

#[derive(Debug)]
pub struct Game {
    universe: Universe,
    camera: Camera,
    history: History,
    /// The undo step that further changes of its kind join.
    open_step: Option<Step>,
    job: Option<Job>,
    /// Memory that is being made ready for the job.
    warming: Vec<u8>,
    insight: Insight,
    selection: Option<Rect>,
    /// Cells that hover over the board until they are placed.
    floating: Option<Cells>,
    /// What the last writing job made.
    written: String,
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
            history: History::default(),
            open_step: None,
            job: None,
            warming: Vec::new(),
            insight: Insight::default(),
            selection: None,
            floating: None,
            written: String::new(),
            stroke: None,
            cursor: None,
            from_pattern: false,
            shades: Vec::new(),
        }
    }

    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    pub fn clear(&mut self) -> Result<()> {
        self.edit(Step::Single, &mut |universe| {
            universe.clear();
            Ok(())
        })?;
        self.from_pattern = false;
        self.interrupt();
        Ok(())
    }

    /// While a slider moves, each size is cut from the board as it was, so going back loses nothing.
    pub fn resize(&mut self, columns: u32, rows: u32, step: Step) -> Result<()> {
        self.retract(Step::Slide)?;
        self.edit(step, &mut |universe| universe.resize(columns, rows))
    }

    pub fn set_edges(&mut self, edges: Edges) -> Result<()> {
        let (dx, dy) = self.shift_for(edges);
        self.edit(Step::Single, &mut |universe| {
            universe.reshape(
                crate::topology::Topology { size: universe.topology().size, edges },
                (dx, dy),
            )
        })
    }

    /// How many cells `set_edges` would discard.
    pub fn cells_lost_to(&self, edges: Edges) -> Result<f64> {
        if edges == Edges::Infinite {
            return Ok(0.0);
        }
        let (dx, dy) = self.shift_for(edges);
        let kept = self.universe.population_in(self.universe.topology().home().moved(-dx, -dy))?;
        Ok(self.universe.population_at_large() - kept as f64)
    }

    /// A pattern that leaves the plane is centred on the board.
    fn shift_for(&self, edges: Edges) -> (i64, i64) {
        let leaves_plane = self.universe.edges() == Edges::Infinite && edges != Edges::Infinite;
        let bounds = self.universe.bounds().filter(|_| leaves_plane);
        bounds.map_or((0, 0), |bounds| bounds.shift_to_centre(self.universe.topology().home()))
    }

    /// Whether Start should seed the board first.
    pub fn wants_soup(&self) -> bool {
        !self.from_pattern && self.universe.population() == 0
    }
}
