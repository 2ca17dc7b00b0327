//! What a challenge asks for, and whether an attempt meets it.

use super::{Forecast, Identity, Kind, Outcome, Run};
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::universe::Universe;

/// What has lasted long enough is run on for this many generations, to tell how long it does.
const RECORD: u64 = 1 << 14;

/// Generations count from the attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The marks are the cells in state 1 of the next generation.
    Predict,
    Still,
    /// Of any period, or of this least one.
    Oscillator(Option<u64>),
    Spaceship,
    /// Empty within so many generations.
    Extinct(u64),
    /// Neither empty nor repeating before this generation, departing spaceships aside.
    Lasts(u64),
}

/// Each goal fills in what its feedback needs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Verdict {
    pub is_met: bool,
    /// The first of the cells that go wrong, and how many do.
    pub culprit: Option<Point>,
    pub wrong: usize,
    /// What the attempt is.
    pub identity: Option<Identity>,
    /// What becomes of it.
    pub forecast: Option<Forecast>,
}

impl Goal {
    pub async fn judge(
        self,
        mut attempt: Universe,
        marks: &[Point],
        meter: &Meter,
    ) -> Result<Verdict> {
        let (run, blank) = (Run::starting_with(&attempt)?, Verdict::default());
        let start = attempt.generation();
        Ok(match self {
            Self::Predict => {
                attempt.run_to(start + 1, meter).await?;
                let mut cells = attempt.live_cells()?;
                cells.retain(|&(x, y)| attempt.state_at(x, y) == 1);
                Verdict::blaming(&differences(marks, &cells)?)
            }
            Self::Still => {
                let (identity, before) =
                    (Identity::of(&attempt, meter).await?.0, attempt.duplicate()?);
                attempt.run_to(start + 1, meter).await?;
                // A cell that the reader drew says more than one that is born beside it.
                let mut changes = before.live_cells()?;
                changes.retain(|&(x, y)| attempt.state_at(x, y) != before.state_at(x, y));
                if changes.is_empty() {
                    changes = differences(&before.live_cells()?, &attempt.live_cells()?)?;
                }
                Verdict {
                    is_met: identity.kind == Kind::Still,
                    identity: Some(identity),
                    ..Verdict::blaming(&changes)
                }
            }
            Self::Oscillator(_) | Self::Spaceship => {
                let identity = Identity::of(&attempt, meter).await?.0;
                let is_met = match self {
                    Self::Oscillator(period) => {
                        identity.kind == Kind::Oscillator
                            && period.is_none_or(|period| identity.period == Some(period))
                    }
                    _ => identity.kind == Kind::Spaceship,
                };
                let forecast = match identity.kind {
                    Kind::Unsettled => Some(run.forecast(RECORD, meter).await?),
                    _ => None,
                };
                Verdict { is_met, identity: Some(identity), forecast, ..blank }
            }
            Self::Extinct(within) => {
                let forecast = run.forecast(within.max(RECORD), meter).await?;
                let is_met = forecast.ending.is_some_and(|ending| {
                    matches!(ending.outcome, Outcome::Dead) && ending.since <= start + within
                });
                Verdict { is_met, forecast: Some(forecast), ..blank }
            }
            Self::Lasts(until) => {
                let forecast = run.forecast(until.max(RECORD), meter).await?;
                let is_met = forecast.ending.is_none_or(|ending| ending.since >= start + until);
                Verdict { is_met, forecast: Some(forecast), ..blank }
            }
        })
    }
}

impl Verdict {
    fn blaming(cells: &[Point]) -> Self {
        Self {
            is_met: cells.is_empty(),
            culprit: cells.first().copied(),
            wrong: cells.len(),
            ..Self::default()
        }
    }
}

/// The cells that are in one list and not the other. All three are by row and then column.
pub fn differences(mut one: &[Point], mut other: &[Point]) -> Result<Vec<Point>> {
    let mut found = Vec::new();
    loop {
        let cell = match (one, other) {
            ([], []) => return Ok(found),
            ([a, rest @ ..], [b, others @ ..]) if a == b => {
                (one, other) = (rest, others);
                continue;
            }
            ([a, ..], [b, ..]) if (b.1, b.0) < (a.1, a.0) => other.split_off_first(),
            ([], _) => other.split_off_first(),
            _ => one.split_off_first(),
        };
        cell.map_or(Ok(()), |&cell| memory::push(&mut found, cell))?;
    }
}
