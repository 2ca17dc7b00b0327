//! The general engine: any rule on any surface, at a byte a cell.
//!
//! A step overwrites the generation before the present one. So a cell needs no work while those
//! around it are as they were two generations ago, and what is still or blinks is asleep.

mod agenda;
mod count;
mod kernel;
mod leaves;
mod lookup;
mod narrow;
mod ring;
mod seam;
mod sliding;
mod window;

pub use kernel::KERNELS;
pub use leaves::{LeafStepper, middle_of};

use super::{Costs, Engine, Soup, Stored, coverage};
use crate::base::budget::Budget;
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::lanes::Lanes;
use crate::base::memory;
use crate::cells::byte_tiles::{ByteTiles, LEAST_LEVEL, marked};
use crate::cells::tally::Tally;
use crate::cells::{CellSource, Strip, Visit};
use crate::rule::{Circuit, Rule};
use crate::topology::Topology;
use agenda::Agenda;
use kernel::Kernel;
use window::{Window, copy};

#[derive(Debug)]
pub struct States {
    topology: Topology,
    kernel: Kernel,
    now: ByteTiles,
    before: ByteTiles,
    /// What this step must still work out, and what the next must.
    due: Agenda,
    next: Agenda,
    /// How many tiles there may be before the empty ones are dropped.
    sweep_at: usize,
    window: Window,
    fresh: Vec<u8>,
    /// Units of budget spent since this was last cleared.
    pub work: usize,
}

impl States {
    pub fn new(topology: Topology, rule: &Rule) -> Result<Self> {
        let kernel = Kernel::of(rule)?;
        // A small board needs no tile larger than itself.
        let side = topology.extent().columns.max(topology.extent().rows) as u64;
        let level = side.next_power_of_two().ilog2().clamp(LEAST_LEVEL, kernel.level());
        let agenda = || Agenda::new(topology, level, rule.range());
        Ok(Self {
            topology,
            now: ByteTiles::new(level),
            before: ByteTiles::new(level),
            due: agenda(),
            next: agenda(),
            sweep_at: 0,
            window: Window::new(rule.range()),
            fresh: Vec::new(),
            work: 0,
            kernel,
        })
    }

    /// Whether its two generations will alternate for ever.
    pub fn is_asleep(&self) -> bool {
        self.due.first().is_none()
    }

    /// Goes before an edit. The cells that it leaves follow from no others, so they are worked out
    /// again when their turn comes to be overwritten.
    fn will_edit(&mut self, area: Rect) -> Result<()> {
        self.due.wake_around(area)?;
        self.next.wake(area)
    }

    fn take(&mut self, cells: &dyn CellSource) -> Result<()> {
        self.replace(ByteTiles::of(cells, self.topology.extent(), self.now.level())?)
    }

    pub fn blank_tiles(&self) -> ByteTiles {
        ByteTiles::new(self.now.level())
    }

    /// They must be of its own level.
    pub fn replace(&mut self, cells: ByteTiles) -> Result<()> {
        let (mut due, mut next) = (self.due.blank(), self.due.blank());
        for (place, _) in cells.occupied() {
            if let Some(area) = cells.square(place).intersection(self.topology.extent()) {
                due.wake_around(area)?;
                next.wake(area)?;
            }
        }
        (self.before, self.now, self.due, self.next) =
            (ByteTiles::new(cells.level()), cells, due, next);
        Ok(())
    }

    /// Writes the next generation of some cells of one tile, and gives what that cost.
    fn work_out(&mut self, area: Rect, generation: u64) -> Result<usize> {
        if !Rect::EVERYWHERE.covers(area.with_margin(1)) {
            return Err(Reason::TooFar.into());
        }
        // Kernels take sixteen columns at a time.
        let x = area.x & !15;
        let area = Rect { x, columns: (area.right() - x + 15) & !15, ..area };
        let (columns, rows) = (area.columns as usize, area.rows as usize);
        self.window.gather(&self.now, self.topology, area)?;
        if self.fresh.len() < columns * rows {
            memory::lengthen(&mut self.fresh, 0, columns * rows)?;
        }
        let fresh = &mut self.fresh[..columns * rows];
        let cost = self.kernel.step(&self.window, generation, fresh)?;
        if let overhang @ 1.. = area.right() - self.topology.extent().right() {
            fresh.chunks_mut(columns).for_each(|row| row[columns - overhang as usize..].fill(0));
        }

        let (level, start) = (self.before.level(), self.before.offset(area.x, area.y));
        let place = (area.x >> level, area.y >> level);
        if self.before.tile(place).is_none()
            && fresh.as_chunks().0.iter().all(|it| !Lanes::of_bytes(it).any())
        {
            return Ok(cost);
        }
        let cells = &mut self.before.tile_mut(place)?[start..];
        if let Some(changed) = overwrite(cells, 1 << level, fresh, (columns, rows)) {
            // With no memory to note the change, it would be lost to a second try.
            let woken = self.next.wake_around(changed.moved(area.x, area.y));
            woken.inspect_err(|_| self.due.is_incomplete = true)?;
        }
        Ok(cost)
    }

    /// Says whether it got to the end.
    fn step(&mut self, generation: u64, budget: &mut Budget) -> Result<bool> {
        if self.due.is_incomplete {
            self.replace(self.now.copy()?)?;
        }
        while let Some(area) = self.due.first() {
            if budget.is_spent() {
                return Ok(false);
            }
            let area = Rect { rows: area.rows.min(self.kernel.most_rows()), ..area };
            let work = self.work_out(area, generation)?;
            budget.spend(work);
            self.work = self.work.saturating_add(work);
            self.due.strike_off(area.rows);
        }
        std::mem::swap(&mut self.now, &mut self.before);
        std::mem::swap(&mut self.due, &mut self.next);
        self.next.clear();
        if self.now.tile_count() > self.sweep_at {
            self.now.drop_empty_tiles();
            self.before.drop_empty_tiles();
            self.sweep_at = self.now.tile_count() + self.now.tile_count() / 4 + 16;
        }
        budget.spend(1);
        Ok(true)
    }
}

/// Gives the rectangle around the cells that were not the same already.
#[inline(never)]
fn overwrite(cells: &mut [u8], stride: usize, fresh: &[u8], size: (usize, usize)) -> Option<Rect> {
    let (old, new, across) = (cells.as_chunks().0, fresh.as_chunks().0, size.0 / 16);
    let changed = marked(
        (across, size.1),
        #[inline(always)]
        |x, y| Lanes::of_bytes(&old[y * (stride / 16) + x]) ^ Lanes::of_bytes(&new[y * across + x]),
    )?;
    let top = changed.y as usize;
    copy(
        &fresh[top * size.0..],
        size.0,
        &mut cells[top * stride..],
        stride,
        (size.0, changed.rows as usize),
    );
    Some(changed)
}

impl CellSource for States {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        self.now.scan(area, visit)
    }
}

impl Engine for States {
    fn population(&self) -> f64 {
        self.now.population() as f64
    }

    fn bounds(&self) -> Option<Rect> {
        self.now.bounds()
    }

    fn get(&self, cell: Point) -> u8 {
        self.now.get(cell)
    }

    fn tally(&self, tally: &mut Tally) {
        self.now.tally(tally);
    }

    fn set(&mut self, (x, y): Point, state: u8) -> Result<()> {
        self.will_edit(Rect::cell(x, y))?;
        self.now.add(Strip { state, ..Strip::cell(x, y) })
    }

    fn paint(&mut self, cells: &dyn CellSource, alive: bool) -> Result<()> {
        // All that can fail is done before any cell changes.
        let painted = ByteTiles::of(cells, self.topology.extent(), self.now.level())?;
        for (place, _) in painted.occupied() {
            self.will_edit(painted.square(place))?;
            self.now.tile_mut(place)?;
        }
        for (place, states) in painted.occupied() {
            let cells = self.now.tile_mut(place)?.as_chunks_mut().0;
            for (cells, states) in cells.iter_mut().zip(states.as_chunks().0) {
                let states = Lanes::of_bytes(states);
                let others = Lanes::of_bytes(cells) & states.empty_bytes();
                *cells = if alive { others | states } else { others }.bytes();
            }
        }
        Ok(())
    }

    fn clear(&mut self) {
        (self.now, self.before) = (self.blank_tiles(), self.blank_tiles());
        (self.due, self.next) = (self.due.blank(), self.due.blank());
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        coverage::note(coverage::Kernel::States(self.kernel.kind()));
        while *generation < target && self.step(*generation, budget)? {
            *generation += 1;
            if self.is_asleep() {
                if (target - *generation) % 2 == 1 {
                    std::mem::swap(&mut self.now, &mut self.before);
                }
                *generation = target;
            }
        }
        Ok(())
    }

    fn rewire(&mut self, _: Circuit) -> bool {
        false
    }

    fn adapt(&mut self, topology: Topology) -> bool {
        topology == self.topology.with_home(topology.size)
    }

    fn store(&self) -> Result<Stored> {
        self.now.copy().map(Stored::ByteTiles)
    }

    fn bytes_to_store(&self) -> usize {
        self.now.bytes()
    }

    fn restore(&mut self, stored: &Stored) -> Result<()> {
        match stored {
            Stored::ByteTiles(cells)
                if cells.level() == self.now.level()
                    && self.topology.extent().covers(cells.area()) =>
            {
                self.replace(cells.copy()?)
            }
            other => self.take(other),
        }
    }

    fn take_soup(&mut self, soup: &mut Soup) -> Result<()> {
        self.take(soup)
    }

    fn costs(&self) -> Costs {
        Costs { least_stride: 1, max_watched: 200_000, leaps: false, stores_tree: false }
    }
}
