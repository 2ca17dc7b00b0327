//! Watches cells for whether they come back, perhaps moved.

use super::sandbox::MAX_PERIOD;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::cells::byte_tiles::too_many_in_use;
use crate::universe::{CellList, Snapshot, Universe};

/// With more cells than this on a torus, no shift is looked for.
const MAX_SHIFTED: usize = 4096;
/// A population must keep to a rhythm for so many generations before that is believed.
pub const STEADY: u64 = 128;
const MAX_SWELLING: u64 = 64;

/// Cells that come back after a period, moved by so much.
#[derive(Debug)]
pub struct Recurrence {
    pub start: Snapshot,
    pub period: u64,
    pub shift: Point,
    /// Of each phase.
    populations: Vec<u64>,
}

impl Recurrence {
    pub fn moves(&self) -> bool {
        self.shift != (0, 0)
    }

    pub fn population_at(&self, generation: u64) -> u64 {
        let since = generation as i64 - self.start.generation as i64;
        self.populations[since.rem_euclid(self.period as i64) as usize]
    }

    /// Its cells in any generation, as if it had always been so.
    pub async fn cells_at(&self, generation: u64, meter: &Meter) -> Result<CellList> {
        let (since, period) =
            (generation as i64 - self.start.generation as i64, self.period as i64);
        let mut phase = self.start.revived()?;
        phase.run_to(self.start.generation + since.rem_euclid(period) as u64, meter).await?;
        let (mut cell_list, turns) = (phase.cell_list()?, since.div_euclid(period));
        for (x, y) in &mut cell_list.cells {
            (*x, *y) =
                phase.surface().wrapped((*x + turns * self.shift.0, *y + turns * self.shift.1));
        }
        meter.spend(20 + cell_list.cells.len() / 4).await;
        Ok(cell_list)
    }
}

/// Which moves count as coming back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// Those that go on for ever.
    Lasting,
    /// Those too of a spaceship that a wall or a twisted seam will stop.
    Any,
}

#[derive(Debug)]
pub enum Seen {
    Recurs(Recurrence),
    /// The population of each generation that was watched.
    Other(Vec<u64>),
}

/// Steps a universe until it recurs, or for so many generations.
pub async fn watch(
    universe: &mut Universe,
    generations: u64,
    moves: Moves,
    meter: &Meter,
) -> Result<Seen> {
    let (first, cell_list) = (universe.generation(), universe.cell_list()?);
    let (cells, mut populations) = (cell_list.cells.len() as u64, vec![universe.population()]);
    let bounds = Rect::around(&cell_list.cells);
    let may_swell = !universe.surface().is_bounded() || universe.current_rule().range() > 1;
    meter.spend(cells as usize / 4).await;
    for period in 1..=generations {
        match universe.run_to(first + period, meter).await {
            Err(error) if error == too_many_in_use() => break,
            outcome => outcome?,
        }
        let population = universe.population();
        memory::push(&mut populations, population)?;
        meter.spend(2 + population as usize / 256).await;
        if population == cells
            && let Some(shift) = shift_from(&cell_list, bounds, universe, period)?
            && (is_lasting(universe, shift)
                || moves == Moves::Any
                    && travels(universe, &cell_list, period, shift, meter).await?)
        {
            let start = universe.snapshot()?;
            return Ok(Seen::Recurs(Recurrence { start, period, shift, populations }));
        }
        // What fills millions of cells in a few steps never comes back from that.
        if may_swell && population > MAX_SWELLING * (cells + 2000) {
            break;
        }
    }
    Ok(Seen::Other(populations))
}

/// The least period, up to `longest`, that some numbers are seen to keep.
pub fn rhythm<T: PartialEq>(numbers: &[T], longest: u64) -> Option<u64> {
    let longest = (longest as usize).min(numbers.len().saturating_sub(STEADY as usize));
    (1..=longest).find(|&at| numbers[at..] == numbers[..numbers.len() - at]).map(|at| at as u64)
}

/// A wall or a twist can turn cells into a moved copy of themselves once, and not again.
fn is_lasting(universe: &Universe, (dx, dy): Point) -> bool {
    let [across, down] = universe.surface().endless_axes();
    universe.surface().confines().is_none() || (across || dx == 0) && (down || dy == 0)
}

/// Whether the cells make that move with no edge to help them.
async fn travels(
    universe: &Universe,
    cell_list: &CellList,
    period: u64,
    shift: Point,
    meter: &Meter,
) -> Result<bool> {
    let mut free = universe.empty_plane()?;
    cell_list.each().try_for_each(|((x, y), state)| free.set_state(x, y, state))?;
    free.run_to(period, meter).await?;
    Ok(free.repeats(cell_list, shift, period))
}

/// The shortest move, no faster than light, that turns some cells into as many of the universe's.
fn shift_from(
    cell_list: &CellList,
    bounds: Option<Rect>,
    universe: &Universe,
    generations: u64,
) -> Result<Option<Point>> {
    let cells = &cell_list.cells;
    let surface = universe.surface();
    let is_within_reach = |&(dx, dy): &Point| {
        let reach = if generations > MAX_PERIOD {
            0
        } else {
            generations as i64 * universe.current_rule().range()
        };
        dx.abs().max(dy.abs()) <= reach
    };
    if let Some(then) = bounds.filter(|_| !surface.wraps() || surface.confines().is_some()) {
        let now =
            universe.bounds().filter(|now| (now.columns, now.rows) == (then.columns, then.rows));
        let shift = now.map(|now| (now.x - then.x, now.y - then.y)).filter(is_within_reach);
        return Ok(shift.filter(|&shift| universe.repeats(cell_list, shift, generations)));
    }
    if universe.repeats(cell_list, (0, 0), generations) {
        return Ok(Some((0, 0)));
    }
    if generations > MAX_PERIOD || cells.is_empty() || cells.len() > MAX_SHIFTED {
        return Ok(None);
    }
    // The seam may have cut the pattern, so any cell could be the one that was first.
    let (left, top) = cells[0];
    let (half_x, half_y) = (i64::from(universe.columns() / 2), i64::from(universe.rows() / 2));
    let candidates = universe.live_cells()?.into_iter();
    Ok(candidates
        .map(|(x, y)| (x - left + half_x, y - top + half_y))
        .map(|shift| surface.wrapped(shift))
        .map(|(dx, dy)| (dx - half_x, dy - half_y))
        .filter(is_within_reach)
        .filter(|&shift| universe.repeats(cell_list, shift, generations))
        .min_by_key(|(dx, dy)| dx.abs() + dy.abs()))
}
