//! A bounded board: packed bits, stepped a tile at a time.

mod activity;
mod band;
mod changes;
mod layout;
mod packed;
mod prefetch;
mod read;
mod shade;
mod soup;
mod step;
mod symmetry;

pub use packed::Packed;
pub use soup::{Density, Soup};
pub use symmetry::Symmetry;

use super::{Costs, Engine, Stored, coverage};
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::cells::tally::Tally;
use crate::cells::{CellSource, Strip};
use crate::rule::Circuit;
use crate::topology::{Shape, Topology};
use activity::Activity;
use layout::{Layout, Sides};

#[derive(Debug)]
pub struct Board {
    circuit: Circuit,
    layout: Layout,
    sides: Sides,
    cells: Vec<u64>,
    /// The generation before `cells`, which a step overwrites with the one after. It is empty
    /// while a soup is being made in its memory.
    spare: Vec<u64>,
    activity: Activity,
    /// Where a step that ran out of budget resumes. `cells` stays whole meanwhile.
    next_band: usize,
}

impl Board {
    pub fn new(topology: Topology, circuit: Circuit) -> Result<Self> {
        let layout = Layout::new(topology.size);
        Ok(Self {
            circuit,
            layout,
            sides: Sides::new(&layout, topology.wraps()),
            cells: memory::filled(0, layout.words())?,
            spare: memory::filled(0, layout.words())?,
            activity: Activity::new(&layout)?,
            next_band: 0,
        })
    }

    /// Forgets what earlier steps predict.
    fn wake_all(&mut self) {
        self.activity.wake_all();
        self.next_band = 0;
    }

    /// The strip must lie on the board.
    fn paint_strip(&mut self, strip: Strip, alive: bool) {
        let area = strip.bounds();
        let word = self.layout.word(area.x as usize, area.y as usize);
        for (cells, half) in self.cells[word..].iter_mut().zip(strip.halves()) {
            *cells = if alive { *cells | half } else { *cells & !half };
        }
        self.edited(area);
    }

    fn edited(&mut self, area: Rect) {
        self.activity.edited(&self.layout, area);
        self.next_band = 0;
    }
}

impl Engine for Board {
    fn population(&self) -> f64 {
        self.count_cells() as f64
    }

    fn bounds(&self) -> Option<Rect> {
        self.find_bounds()
    }

    fn get(&self, (x, y): Point) -> u8 {
        (self.cells[self.layout.word(x as usize, y as usize)] >> (x % 64) & 1) as u8
    }

    fn tally(&self, tally: &mut Tally) {
        self.tally_tiles(tally);
    }

    fn set(&mut self, (x, y): Point, state: u8) -> Result<()> {
        self.paint_strip(Strip::cell(x, y), state != 0);
        Ok(())
    }

    fn paint(&mut self, cells: &dyn CellSource, alive: bool) -> Result<()> {
        cells.scan(self.layout.size.rect(), &mut |strip| {
            self.paint_strip(strip, alive);
            Ok(())
        })
    }

    fn clear(&mut self) {
        self.cells.fill(0);
        self.spare.fill(0);
        self.activity.clear();
        self.next_band = 0;
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        coverage::note(coverage::Kernel::Board(&self.circuit));
        if self.spare.is_empty() {
            memory::refill(&mut self.spare, 0, self.layout.words())?;
        }
        while *generation < target && self.step_bands(budget) {
            std::mem::swap(&mut self.cells, &mut self.spare);
            *generation += 1;
            if !self.activity.finish_step() {
                // The two stored generations now alternate for ever.
                if (target - *generation) % 2 == 1 {
                    std::mem::swap(&mut self.cells, &mut self.spare);
                }
                *generation = target;
            }
        }
        Ok(())
    }

    fn rewire(&mut self, circuit: Circuit) -> bool {
        self.circuit = circuit;
        self.wake_all();
        true
    }

    fn adapt(&mut self, topology: Topology) -> bool {
        if topology.is_plane()
            || topology.shape != Shape::Plain
            || topology.size != self.layout.size
        {
            return false;
        }
        self.sides = Sides::new(&self.layout, topology.wraps());
        let Layout { stride, rows, .. } = self.layout;
        for cells in
            [&mut self.cells, &mut self.spare].into_iter().filter(|cells| !cells.is_empty())
        {
            cells[..stride].fill(0);
            cells[(rows + 1) * stride..].fill(0);
        }
        self.wake_all();
        true
    }

    fn store(&self) -> Result<Stored> {
        self.pack().map(Stored::Packed)
    }

    fn bytes_to_store(&self) -> usize {
        self.bytes_to_pack()
    }

    fn restore(&mut self, stored: &Stored) -> Result<()> {
        self.clear();
        match stored {
            Stored::Packed(packed) if packed.size() == self.layout.size => self.unpack(packed),
            other => self.paint(other, true)?,
        }
        Ok(())
    }

    fn lend_memory(&mut self) -> Vec<u64> {
        self.wake_all();
        std::mem::take(&mut self.spare)
    }

    fn take_soup(&mut self, soup: &mut Soup) -> Result<()> {
        self.spare = std::mem::replace(&mut self.cells, soup.take_words());
        self.spare.fill(0);
        self.activity.clear();
        self.edited(self.layout.size.rect());
        Ok(())
    }

    fn costs(&self) -> Costs {
        // A long step gains nothing here but fewer stops for the history's notes.
        Costs { least_stride: 16, max_watched: 2_000_000, leaps: false, stores_tree: false }
    }
}
