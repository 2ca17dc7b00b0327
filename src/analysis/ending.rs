//! Notices how a run ends. It tries one generation on a copy, to see whether it recurs; if so, it
//! bisects the run, replaying from snapshots, for the first generation that does.

use super::Census;
use super::gun::Gun;
use super::recurrence::shift_from;
use super::sandbox::MAX_PERIOD;
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::sliced::{Meter, Sliced};
use crate::universe::{Imprint, Snapshot, Universe};
use std::rc::Rc;

/// Spaceships have left for good if they meet nothing in this many generations for each cell
/// of the pattern's width and height.
const CLEARANCE: u64 = 64;
/// A look ahead is first this long, and doubles.
const FIRST_LOOK: u64 = 128;
const MAX_WATCHED: u64 = 1 << 19;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// The first generation of which it is true, and the last.
    pub since: u64,
    pub until: u64,
    pub period: u64,
    /// How far the whole pattern moves in a period.
    pub shift: Point,
    /// Or else how many spaceships are leaving what has settled.
    pub leaving: u64,
    /// Or else whether it is a gun of that period.
    pub fires: bool,
    /// Of what leaves, or is fired.
    pub are_gliders: bool,
}

#[derive(Debug)]
enum Stage {
    /// Going to the generation to try.
    Seeking,
    /// Stepping on from these cells. The number is how often their population has come back.
    Recurring(Imprint, u32),
    Counting(Sliced<Census>),
    Firing(Sliced<Option<Gun>>),
    /// Jumping so many generations ahead, to see that nothing collides.
    Leaving(Box<Census>, Ending, u64),
}

#[derive(Debug)]
pub struct EndingSearch {
    universe: Universe,
    stage: Stage,
    /// The generation being tried, and its snapshot once it is reached.
    at: u64,
    tried: Option<Rc<Snapshot>>,
    /// The generation before `unknown_from`, if it was tried here.
    unsettled: Option<Rc<Snapshot>>,
    /// No earlier generation has settled.
    pub unknown_from: u64,
    pub ending: Option<Ending>,
}

impl EndingSearch {
    pub fn of(universe: &Universe, unknown_from: u64) -> Result<Self> {
        let (at, universe) = (universe.generation(), universe.duplicate()?);
        Ok(Self {
            universe,
            stage: Stage::Seeking,
            at,
            tried: None,
            unsettled: None,
            unknown_from,
            ending: None,
        })
    }

    /// Says whether it is done. `mark_before` gives the run's latest snapshot up to a generation.
    pub fn advance(
        &mut self,
        mark_before: &dyn Fn(u64) -> Option<Rc<Snapshot>>,
        budget: &mut Budget,
    ) -> Result<bool> {
        while !budget.is_spent() {
            let Some(outcome) = self.try_on(budget)? else { continue };
            let motion = |ending: Ending| (ending.period, ending.shift, ending.leaving);
            match (outcome, &mut self.ending) {
                (Some(new), None) => self.ending = Some(new),
                (Some(new), Some(known)) if motion(new) == motion(*known) => known.since = self.at,
                _ => (self.unknown_from, self.unsettled) = (self.at + 1, self.tried.take()),
            }
            let Some(Ending { since, .. }) = self.ending.filter(|it| it.since > self.unknown_from)
            else {
                return Ok(true);
            };
            self.at = self.unknown_from + (since - self.unknown_from) / 2;
            let starts = [mark_before(self.at), self.unsettled.clone()].into_iter().flatten();
            let Some(start) = starts.max_by_key(|start| start.generation) else { return Ok(true) };
            self.universe.restore(&start)?;
            budget.spend(start.bytes() / 32);
        }
        Ok(false)
    }

    /// Does a little of one generation's trial. At its end it gives the outcome.
    fn try_on(&mut self, budget: &mut Budget) -> Result<Option<Option<Ending>>> {
        let (at, universe) = (self.at, &mut self.universe);
        let found = Ending { since: at, until: u64::MAX, ..Ending::default() };
        budget.spend(10);
        self.stage = match std::mem::replace(&mut self.stage, Stage::Seeking) {
            Stage::Seeking => {
                universe.advance_to(at, budget)?;
                if universe.generation() < at {
                    return Ok(None);
                }
                self.tried = Some(Rc::new(universe.snapshot()?));
                budget.spend(universe.population() as usize / 4);
                match self.ending {
                    Some(Ending { leaving: 1.., .. }) => Stage::Counting(Census::begin(universe)?),
                    Some(Ending { fires: true, .. }) => Stage::Firing(Gun::begin(universe)?),
                    _ => Stage::Recurring(universe.imprint()?, 0),
                }
            }
            Stage::Recurring(imprint, mut returns) => {
                let cells = &imprint.cells;
                let (next, left) = (universe.generation_after(1)?, budget.left());
                universe.advance_to(next, budget)?;
                // Counting the cells costs about as much as stepping them.
                budget.spend(left - budget.left());
                let period = universe.generation() - at;
                // A longer cycle may pass through a moved copy of itself, which is no return.
                let is_due = self.ending.is_none_or(|known| known.period == period);
                if is_due
                    && universe.generation() == next
                    && universe.population() == cells.len() as u64
                {
                    budget.spend(cells.len() / 4);
                    if let Some(shift) = shift_from(&imprint, universe, period)? {
                        let until = last_before_wall(universe, period, shift);
                        return Ok(Some(Some(Ending { period, shift, until, ..found })));
                    }
                    returns += u32::from(period.is_multiple_of(60));
                }
                if period < self.ending.map_or(MAX_PERIOD, |known| known.period) {
                    Stage::Recurring(imprint, returns)
                } else if let Some(tried) = &self.tried
                    && returns > 1
                    && self.ending.is_none()
                    && Census::sees_departures(universe)
                {
                    universe.restore(tried)?;
                    Stage::Counting(Census::begin(universe)?)
                } else if let Some(tried) = &self.tried
                    && self.ending.is_none()
                    && Gun::may_be(cells.len(), universe)
                {
                    universe.restore(tried)?;
                    Stage::Firing(Gun::begin(universe)?)
                } else {
                    return Ok(Some(None));
                }
            }
            Stage::Firing(mut trial) => match trial.advance(budget)? {
                None => Stage::Firing(trial),
                Some(gun) => {
                    return Ok(Some(gun.map(|gun| Ending {
                        period: gun.period,
                        fires: true,
                        are_gliders: gun.fires_gliders(),
                        ..found
                    })));
                }
            },
            Stage::Counting(mut counting) => {
                let Some(census) = counting.advance(budget)?.map(Box::new) else {
                    self.stage = Stage::Counting(counting);
                    return Ok(None);
                };
                if let Some(((period, leaving @ 1.., are_gliders), bounds)) =
                    census.departures().zip(universe.bounds())
                {
                    let ahead = (CLEARANCE * (bounds.columns + bounds.rows) as u64)
                        .next_multiple_of(period);
                    Stage::Leaving(census, Ending { leaving, are_gliders, ..found }, ahead)
                } else {
                    return Ok(Some(None));
                }
            }
            Stage::Leaving(census, ending, ahead) => {
                let to = universe.generation_after(at + ahead - universe.generation())?;
                universe.advance_to(to, budget)?;
                if universe.generation() == to {
                    return Ok(Some(census.foretells(universe, ahead).then_some(ending)));
                }
                Stage::Leaving(census, ending, ahead)
            }
        };
        Ok(None)
    }
}

/// What is found by running a copy ahead.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub ending: Option<Ending>,
    /// The generation at which it ends, or else the last that was tried, with its population.
    pub generation: u64,
    pub population: f64,
}

impl Outlook {
    /// It stops at `horizon`, or once the cells are too many to watch.
    pub async fn of(mut universe: Universe, horizon: u64, meter: &Meter) -> Result<Self> {
        let (first, mut reach) = (universe.generation(), FIRST_LOOK);
        loop {
            let (from, start) = (universe.generation(), Rc::new(universe.snapshot()?));
            universe.run_to(horizon.min(first + reach), meter).await?;
            let is_last = universe.generation() >= horizon || universe.population() > MAX_WATCHED;
            let mut search = EndingSearch::of(&universe, from)?;
            let mark = |_| Some(start.clone());
            meter.repeat(&mut |budget| Ok(search.advance(&mark, budget)?.then_some(()))).await?;
            // A spaceship that is bound for a wall has not ended.
            let ending = search.ending.filter(|ending| is_last || ending.until == u64::MAX);
            if let Some(ending) = ending {
                universe.restore(&start)?;
                universe.run_to(ending.since, meter).await?;
            }
            if is_last || ending.is_some() {
                let (generation, population) =
                    (universe.generation(), universe.population_at_large());
                return Ok(Self { ending, generation, population });
            }
            meter.report(reach.ilog2().into(), (horizon - first).ilog2().into());
            reach *= 2;
        }
    }
}

/// A spaceship is one only until it nears a wall or a twisted seam.
fn last_before_wall(universe: &Universe, period: u64, (dx, dy): Point) -> u64 {
    let walls = universe.surface().confines().filter(|_| (dx, dy) != (0, 0));
    let Some((walls, ship)) = walls.zip(universe.bounds()) else {
        return u64::MAX;
    };
    let room = ship.with_margin(universe.law().range());
    let periods = |before: i64, after: i64, by: i64| match by {
        _ if before.min(after) < 0 && by == 0 => 0,
        0 => i64::MAX,
        _ => (if by < 0 { before } else { after } / by.abs()).max(0),
    };
    let across = periods(room.x - walls.x, walls.right() - room.right(), dx);
    let down = periods(room.y - walls.y, walls.bottom() - room.bottom(), dy);
    universe.generation().saturating_add(period.saturating_mul(across.min(down) as u64))
}
