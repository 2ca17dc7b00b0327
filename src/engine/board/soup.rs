//! Random boards with an exact number of live cells.
//!
//! A seed must give the same board for ever and everywhere: docs/formats.md defines the method,
//! and tests/fixtures/seeds.txt pins it.

use super::layout::{Layout, TILE_COLUMNS};
use super::symmetry::{Orbits, Symmetry};
use crate::base::budget::Budget;
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Rect, Size};
use crate::base::memory;
use crate::cells::{CellSource, Strip, Visit};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const BATCH: usize = 256;

/// A share of live cells, in hundredths of a percent.
#[derive(Clone, Copy, Debug)]
pub struct Density(u32);

impl Density {
    pub fn from_percent(percent: f64) -> Result<Self> {
        if !(0.0..=100.0).contains(&percent) {
            return Err(Reason::OutOfRange { name: "percent".into(), min: 0, max: 100 }.into());
        }
        // The nudge rounds 1.005 up as written, though the nearest f64 lies just below it.
        Ok(Self((percent * 100.0 + 0.500_000_001) as u32))
    }

    fn of(self, cells: u32) -> u32 {
        ((u64::from(cells) * u64::from(self.0) + 5_000) / 10_000) as u32
    }
}

/// A board being filled by Floyd's sampling, with the board itself as the set of chosen cells.
#[derive(Debug)]
pub struct Soup {
    layout: Layout,
    cells: Vec<u64>,
    random: Xoshiro256PlusPlus,
    /// Each draw picks among the cells up to the next of these, counted row by row.
    remaining: std::ops::Range<u32>,
    total: u32,
    /// With these, it goes through every cell instead.
    orbits: Option<Orbits>,
}

impl Soup {
    /// Takes over the memory of `cells`.
    pub fn new(
        size: Size,
        density: Density,
        seed: u32,
        symmetry: Option<Symmetry>,
        mut cells: Vec<u64>,
    ) -> Result<Self> {
        let goal = i64::from(size.area()) * i64::from(density.0);
        let orbits = symmetry.map(|symmetry| Orbits::new(symmetry, size, goal)).transpose()?;
        let total = if orbits.is_some() { size.area() } else { density.of(size.area()) };
        let layout = Layout::new(size);
        memory::refill(&mut cells, 0, layout.words())?;
        Ok(Self {
            layout,
            cells,
            random: Xoshiro256PlusPlus::seed_from_u64(seed.into()),
            remaining: size.area() - total..size.area(),
            total,
            orbits,
        })
    }

    /// Draws cells until the budget is spent, and says whether the board is complete.
    pub fn advance(&mut self, budget: &mut Budget) -> bool {
        let layout = self.layout;
        let locate = |cell: u32| {
            let (x, y) = (cell as usize % layout.columns, cell as usize / layout.columns);
            (layout.word(x, y), x % 64)
        };
        if let Some(orbits) = &mut self.orbits {
            while !budget.is_spent()
                && let Some(cell) = self.remaining.next()
            {
                let cell = (
                    i64::from(cell) % layout.columns as i64,
                    i64::from(cell) / layout.columns as i64,
                );
                if orbits.chooses(cell, &mut |range| scale(self.random.next_u64(), range)) {
                    for (x, y) in orbits.images(cell) {
                        self.cells[layout.word(x as usize, y as usize)] |= 1 << (x % 64);
                    }
                }
                budget.spend(1);
            }
            return self.remaining.is_empty();
        }
        let mut drawn = [(0, 0); BATCH];
        while !self.remaining.is_empty() && !budget.is_spent() {
            let first = self.remaining.start;
            let count = self.remaining.len().min(BATCH);
            for (last, place) in self.remaining.by_ref().take(count).zip(&mut drawn) {
                *place = locate(scale(self.random.next_u64(), last + 1));
            }
            // Nearly every draw misses the cache. Reads with nothing between them miss it together.
            let mut seen = 0;
            for &(word, _) in &drawn[..count] {
                seen ^= self.cells[word];
            }
            std::hint::black_box(seen);
            for (last, &(word, bit)) in (first..).zip(&drawn[..count]) {
                let taken = self.cells[word] >> bit & 1;
                self.cells[word] |= 1 << bit;
                let (word, bit) = locate(last);
                self.cells[word] |= taken << bit;
            }
            budget.spend(BATCH / 4);
        }
        self.remaining.is_empty()
    }

    pub fn progress(&self) -> f64 {
        1.0 - self.remaining.len() as f64 / f64::from(self.total.max(1))
    }

    /// The cells, laid out as a board's.
    pub(super) fn take_words(&mut self) -> Vec<u64> {
        std::mem::take(&mut self.cells)
    }
}

impl CellSource for Soup {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        let Some(area) = area.intersection(self.layout.size.rect()) else { return Ok(()) };
        for y in area.y..area.bottom() {
            let (row, _) = self.cells[self.layout.word(0, y as usize)..].as_chunks();
            for (x, &words) in (0..area.right()).step_by(TILE_COLUMNS).zip(row) {
                Strip::visit_pair(x, y, words, area, visit)?;
            }
        }
        Ok(())
    }
}

/// `random × range / 2⁶⁴`, without the 128-bit product that wasm lacks.
#[inline(always)]
fn scale(random: u64, range: u32) -> u32 {
    let range = u64::from(range);
    (((random >> 32) * range + (((random & 0xffff_ffff) * range) >> 32)) >> 32) as u32
}
