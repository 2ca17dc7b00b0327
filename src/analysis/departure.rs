//! Shows that cells have settled into parts that each recur, and that will never meet.

use super::course::Course;
use super::recurrence::{Moves, Recurrence, Seen, watch};
use super::sandbox::MAX_PERIOD;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::universe::Universe;

/// Parts are told apart once their speeds have parted them by a cell in so many generations.
const SLOWEST: u64 = 64;
/// An engine that takes every step runs no further ahead than this.
const MAX_STEPPED: u64 = 1 << 16;
const MAX_PARTS: usize = 256;

/// Runs on, ever further, for as long as the population comes back at each `period`.
pub async fn parts_ahead(
    mut universe: Universe,
    period: u64,
    meter: &Meter,
) -> Result<Option<Vec<Recurrence>>> {
    let Some(bounds) = universe.bounds() else { return Ok(None) };
    let (first, population, mut ahead) = (universe.generation(), universe.population(), 0);
    let furthest = 2 * SLOWEST * (bounds.columns + bounds.rows) as u64;
    let furthest = if universe.costs().leaps { furthest } else { furthest.min(MAX_STEPPED) };
    while universe.population() == population {
        let found = parts(&universe, ahead / SLOWEST, meter).await?;
        if found.is_some() || ahead > furthest {
            return Ok(found);
        }
        ahead = (2 * ahead).max(256).next_multiple_of(period);
        universe.run_to(first + ahead, meter).await?;
    }
    Ok(None)
}

/// Without running on, so a part may have bands within it that are as wide as any.
pub async fn parts_now(universe: &Universe, meter: &Meter) -> Result<Option<Vec<Recurrence>>> {
    for slack in [0, 24, 120] {
        if let found @ Some(_) = parts(universe, slack, meter).await? {
            return Ok(found);
        }
    }
    Ok(None)
}

/// The parts that empty bands divide the cells into. A band must be wider by `slack` than usual.
async fn parts(universe: &Universe, slack: u64, meter: &Meter) -> Result<Option<Vec<Recurrence>>> {
    let (axes, range) = (universe.surface().endless_axes(), universe.current_rule().range());
    let mut cells = universe.live_cells()?;
    let groups = divided(&mut cells, axes, 8 * range + slack as i64, meter).await?;
    if !(2..=MAX_PARTS).contains(&groups.len()) {
        return Ok(None);
    }
    let mut found: Vec<(Recurrence, Course)> = Vec::new();
    for group in groups {
        let mut alone = universe.with_only(group)?;
        let Seen::Recurs(part) = watch(&mut alone, MAX_PERIOD, Moves::Lasting, meter).await? else {
            return Ok(None);
        };
        let course = course_of(&part, alone, meter).await?;
        if !found.iter().all(|&(_, other)| course.parts_from(other, axes)) {
            return Ok(None);
        }
        found.push((part, course));
    }
    Ok(Some(found.into_iter().map(|(part, _)| part).collect()))
}

/// Cuts the cells wherever a band of over `gap` empty columns or rows runs right through a group.
async fn divided<'a>(
    cells: &'a mut [Point],
    axes: [bool; 2],
    gap: i64,
    meter: &Meter,
) -> Result<Vec<&'a [Point]>> {
    // Each waits with the axis to try, and how many have failed to cut it.
    let (mut waiting, mut groups) = (vec![(cells, 0, 0)], Vec::<&[Point]>::new());
    while let Some((group, axis, failures)) = waiting.pop().filter(|_| groups.len() <= MAX_PARTS) {
        if failures == 2 {
            groups.push(group);
            continue;
        }
        let along = |cell: &Point| if axis == 0 { cell.0 } else { cell.1 };
        group.sort_unstable_by_key(along);
        let count = group.len();
        for piece in group.chunk_by_mut(|a, b| !axes[axis] || along(b) - along(a) <= gap) {
            let failures = if piece.len() == count { failures + 1 } else { 1 };
            memory::push(&mut waiting, (piece, 1 - axis, failures))?;
        }
        meter.spend(count).await;
    }
    Ok(groups)
}

/// Its room always holds the part and its neighbourhood. `alone` is the part one period on.
async fn course_of(part: &Recurrence, mut alone: Universe, meter: &Meter) -> Result<Course> {
    let mut envelope = None::<Rect>;
    for _ in 0..part.period {
        envelope = envelope.into_iter().chain(alone.bounds()).reduce(Rect::union);
        alone.run_to(alone.generation() + 1, meter).await?;
    }
    let ((dx, dy), envelope) = (part.shift, envelope.unwrap_or(Rect::cell(0, 0)));
    let room = envelope
        .moved(-dx, -dy)
        .union(envelope.moved(-2 * dx, -2 * dy))
        .with_margin(alone.current_rule().range());
    Ok(Course { room, period: part.period, shift: part.shift })
}
