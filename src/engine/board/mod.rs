//! A bounded board: packed bits, stepped a tile at a time.

mod activity;
mod changes;
mod kernel;
mod layout;
mod packed;
mod prefetch;
mod read;
mod shade;
mod soup;
mod tile;

pub use packed::Packed;
pub use soup::{Density, Soup};

use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::geometry::{Rect, Size};
use crate::base::memory;
use crate::cells::Strip;
use crate::rule::Circuit;
use activity::Activity;
use layout::{Layout, Sides};

#[derive(Debug)]
pub struct Board {
    layout: Layout,
    sides: Sides,
    cells: Vec<u64>,
    /// The generation before `cells`, which a step overwrites with the one after. It is empty
    /// while a soup is being sown in its memory.
    spare: Vec<u64>,
    activity: Activity,
    /// Where a step that ran out of budget resumes. `cells` stays whole meanwhile.
    next_band: usize,
}

impl Board {
    pub fn new(size: Size, torus: bool) -> Result<Self> {
        let layout = Layout::new(size);
        Ok(Self {
            layout,
            sides: Sides::new(&layout, torus),
            cells: memory::filled(0, layout.words())?,
            spare: memory::filled(0, layout.words())?,
            activity: Activity::new(&layout)?,
            next_band: 0,
        })
    }

    pub fn is_torus(&self) -> bool {
        self.sides.torus
    }

    pub fn set_torus(&mut self, torus: bool) {
        self.sides = Sides::new(&self.layout, torus);
        let Layout { stride, rows, .. } = self.layout;
        for cells in
            [&mut self.cells, &mut self.spare].into_iter().filter(|cells| !cells.is_empty())
        {
            cells[..stride].fill(0);
            cells[(rows + 1) * stride..].fill(0);
        }
        self.wake_all();
    }

    /// Forgets what earlier steps predict, as a change of rule or edge requires.
    pub fn wake_all(&mut self) {
        self.activity.wake_all();
        self.next_band = 0;
    }

    pub fn clear(&mut self) {
        self.cells.fill(0);
        self.spare.fill(0);
        self.activity.clear();
        self.next_band = 0;
    }

    /// Sets the cells of a strip, leaving out those off the board.
    pub fn paint(&mut self, strip: Strip, alive: bool) {
        let Some(strip) = strip.clipped(self.layout.size.rect()) else { return };
        let area = strip.bounds();
        let word = self.layout.word(area.x as usize, area.y as usize);
        let bits = strip.bits >> strip.bits.trailing_zeros();
        let halves = [bits << (area.x % 64), (bits >> 1) >> (63 - area.x % 64)];
        for (cells, half) in self.cells[word..].iter_mut().zip(halves) {
            *cells = if alive { *cells | half } else { *cells & !half };
        }
        self.edited(area);
    }

    fn edited(&mut self, area: Rect) {
        self.activity.edited(&self.layout, area);
        self.next_band = 0;
    }

    /// Steps until `generations` are done or the budget is spent, and says how many were done.
    pub fn advance(
        &mut self,
        circuit: &Circuit,
        generations: u64,
        budget: &mut Budget,
    ) -> Result<u64> {
        if self.spare.is_empty() {
            memory::refill(&mut self.spare, 0, self.layout.words())?;
        }
        for done in 0..generations {
            if !self.step_bands(circuit, budget) {
                return Ok(done);
            }
            std::mem::swap(&mut self.cells, &mut self.spare);
            if !self.activity.finish_step() {
                // The two stored generations now alternate for ever.
                if (generations - done).is_multiple_of(2) {
                    std::mem::swap(&mut self.cells, &mut self.spare);
                }
                break;
            }
        }
        Ok(generations)
    }
}
