//! Ways to look at a universe's cells.

use super::Universe;
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect, set_bits};
use crate::base::memory;
use crate::cells::tally::Tally;
use crate::cells::{CellSource, Cells, Visit, check_spellable};

pub const MAX_LISTED: u64 = 10_000_000;
/// The cells of the largest board.
const MAX_WINDOW: i64 = 1 << 28;

/// The live cells of one moment.
#[derive(Debug)]
pub struct CellList {
    /// By row and then column.
    pub cells: Vec<Point>,
    /// It is empty under a rule of two.
    states: Vec<u8>,
}

impl CellList {
    pub fn each(&self) -> impl Iterator<Item = (Point, u8)> {
        self.cells.iter().copied().zip(self.states.iter().copied().chain(std::iter::repeat(1)))
    }

    pub fn highest_state(&self) -> u8 {
        self.states.iter().fold(1, |highest, &state| highest.max(state))
    }
}

impl Universe {
    /// How many cells are in any state but 0. On the plane it is exact below 2⁵³.
    pub fn population(&self) -> u64 {
        self.engine.population() as u64
    }

    /// The plane can hold more cells than a `u64` counts.
    #[doc(hidden)]
    pub fn population_at_large(&self) -> f64 {
        self.engine.population()
    }

    #[doc(hidden)]
    pub fn population_in(&self, area: Rect) -> Result<u64> {
        let mut population = 0;
        self.scan(area, &mut |strip| {
            population += u64::from(strip.bits.count_ones());
            Ok(())
        })?;
        Ok(population)
    }

    /// The smallest rectangle around the live cells, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        self.engine.bounds()
    }

    /// The live cells as `(x, y)`, by row and then column. The limit is 10 million.
    pub fn live_cells(&self) -> Result<Vec<(i64, i64)>> {
        let population = self.population();
        if population > MAX_LISTED {
            return Err(Reason::TooManyCells { limit: MAX_LISTED as i64 }.into());
        }
        let mut points = Vec::new();
        memory::reserve(&mut points, population as usize)?;
        self.scan(Rect::EVERYWHERE, &mut |strip| {
            points.extend(strip.points());
            Ok(())
        })?;
        Ok(points)
    }

    /// The board, row by row, at one byte a cell: its state.
    pub fn cells(&self) -> Result<Vec<u8>> {
        self.cells_in(self.topology.home())
    }

    /// As [`cells`](Self::cells), for a window of at most 2²⁸ cells.
    pub fn cells_in(&self, window: Rect) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write_cells(window, None, &mut bytes)?;
        Ok(bytes)
    }

    /// Each live cell is written as `alive`, or else as its state.
    #[doc(hidden)]
    pub fn write_cells(&self, window: Rect, alive: Option<u8>, bytes: &mut Vec<u8>) -> Result<()> {
        let Rect { x, y, columns, rows } = window;
        for (name, side) in [("columns", columns), ("rows", rows)] {
            if side < 1 {
                return Err(
                    Reason::OutOfRange { name: name.into(), min: 1, max: MAX_WINDOW }.into()
                );
            }
        }
        if columns.saturating_mul(rows) > MAX_WINDOW {
            return Err(Reason::WindowTooLarge { limit: MAX_WINDOW }.into());
        }
        self.check_cell(x, y)?;
        self.check_cell(window.right() - 1, window.bottom() - 1)?;
        memory::refill(bytes, 0, (columns * rows) as usize)?;
        self.scan(window, &mut |strip| {
            let start = (strip.y - y) * columns + strip.x - x;
            let byte = alive.unwrap_or(strip.state);
            for bit in set_bits(strip.bits) {
                bytes[(start + bit) as usize] = byte;
            }
            Ok(())
        })
    }

    #[doc(hidden)]
    pub fn tally(&self, tally: &mut Tally) {
        self.engine.tally(tally);
    }

    #[doc(hidden)]
    pub fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        self.engine.scan(area, visit)
    }

    #[doc(hidden)]
    pub fn source(&self) -> &dyn CellSource {
        &*self.engine
    }

    #[doc(hidden)]
    pub fn copy(&self, area: Rect) -> Result<Cells> {
        if let Some(bounds) = self.bounds().filter(|&bounds| area.covers(bounds)) {
            check_spellable(self.population(), bounds)?;
        }
        let mut cells = Cells::default();
        self.scan(area, &mut |strip| cells.push(strip))?;
        Ok(cells)
    }

    /// Whether the live cells are exactly `cells`, moved by `shift`, which wraps on a torus.
    pub(crate) fn holds(&self, cells: &[Point], (dx, dy): Point) -> bool {
        self.population() == cells.len() as u64
            && cells.iter().all(|&(x, y)| self.is_alive(x + dx, y + dy))
    }

    /// As `get`, but past an edge too: round a torus, and dead beyond a wall.
    #[doc(hidden)]
    pub fn is_alive(&self, x: i64, y: i64) -> bool {
        self.state_at(x, y) != 0
    }

    pub(crate) fn state_at(&self, x: i64, y: i64) -> u8 {
        self.topology.cell_at((x, y)).map_or(0, |cell| self.engine.get(cell))
    }

    #[doc(hidden)]
    pub fn cell_list(&self) -> Result<CellList> {
        let (cells, mut states) = (self.live_cells()?, Vec::new());
        if self.states() > 2 {
            memory::reserve(&mut states, cells.len())?;
            states.extend(cells.iter().map(|&cell| self.engine.get(cell)));
        }
        Ok(CellList { cells, states })
    }

    /// How many of some earlier cells are still alive, but in another state.
    #[doc(hidden)]
    pub fn recoloured(&self, earlier: &CellList) -> usize {
        let states = earlier.cells.iter().zip(&earlier.states);
        states.filter(|&(&(x, y), &state)| ![0, state].contains(&self.state_at(x, y))).count()
    }

    /// As `holds`, with each cell in its state, so many generations after the imprint was taken.
    #[doc(hidden)]
    pub fn repeats(&self, cell_list: &CellList, (dx, dy): Point, generations: u64) -> bool {
        (generations.is_multiple_of(self.rule.beat()) || cell_list.cells.is_empty())
            && self.population() == cell_list.cells.len() as u64
            && cell_list.each().all(|((x, y), state)| self.state_at(x + dx, y + dy) == state)
    }
}
