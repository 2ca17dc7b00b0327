//! What a run has settled into. It tells which cells any generation would have if it had always been so.

use super::departure::{parts_ahead, parts_now};
use super::gun::{self, Gun};
use super::recurrence::{Moves, Recurrence, Seen, rhythm, watch};
use super::sandbox::MAX_PERIOD;
use crate::base::error::Result;
use crate::base::sliced::Meter;
use crate::topology::{Shape, Topology};
use crate::universe::Universe;

/// Cells times generations: a larger board is watched for a shorter period.
const MAX_WORK: u64 = 1 << 28;

#[derive(Debug)]
pub enum Regime {
    /// One or more, which never meet.
    Parts(Vec<Recurrence>),
    Gun(Gun),
}

impl Regime {
    /// How many generations must be watched to see any regime that is looked for on a surface.
    pub fn longest_watch(surface: Topology) -> u64 {
        let Topology { size, shape, .. } = surface;
        let (columns, rows) = (size.columns().into(), size.rows().into());
        // A spaceship that goes round and round is back after a few laps of both sides, and the
        // common oscillators beside it after fifteen times that.
        let laps = match shape {
            _ if !surface.is_bounded() => return gun::WATCHED,
            _ if !surface.wraps() => 0,
            Shape::Shifted(..) => columns * rows,
            _ => least_common_multiple(columns, rows),
        };
        (120 * laps).min(MAX_WORK / (columns * rows)).max(MAX_PERIOD)
    }

    /// Steps a universe for up to so many generations. What it finds holds from the generation that
    /// it gives on, if not before. The `last` look tries harder.
    pub async fn of(
        universe: &mut Universe,
        generations: u64,
        is_last: bool,
        meter: &Meter,
    ) -> Result<Option<(Self, u64)>> {
        let first = universe.generation();
        let start = (!universe.surface().is_bounded()).then(|| universe.snapshot()).transpose()?;
        let (start, populations) =
            match (start, watch(universe, generations, Moves::Lasting, meter).await?) {
                (_, Seen::Recurs(whole)) => return Ok(Some((Self::Parts(vec![whole]), first))),
                (Some(start), Seen::Other(populations)) => (start, populations),
                _ => return Ok(None),
            };
        let parts = match rhythm(&populations, MAX_PERIOD) {
            Some(period) => parts_ahead(start.revived()?, period, meter).await?,
            None if generations < gun::WATCHED => None,
            None => match Box::pin(Gun::of(&start.revived()?, &populations, meter)).await? {
                Some(gun) => return Ok(Some((Self::Gun(gun), first))),
                // Oscillators that lie apart may have no common period short enough to be seen.
                None if is_last => parts_now(&start.revived()?, meter).await?,
                None => None,
            },
        };
        Ok(parts.map(|parts| {
            let since = parts[0].start.generation - parts[0].period;
            (Self::Parts(parts), since)
        }))
    }

    pub async fn holds(&self, universe: &Universe, meter: &Meter) -> Result<bool> {
        let parts = match self {
            Self::Gun(gun) => return gun.holds(universe, meter).await,
            Self::Parts(parts) => parts,
        };
        if parts.iter().map(|part| part.population_at(universe.generation())).sum::<u64>()
            != universe.population()
        {
            return Ok(false);
        }
        for part in parts {
            let cell_list = part.cells_at(universe.generation(), meter).await?;
            if !cell_list.each().all(|((x, y), state)| universe.state_at(x, y) == state) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The population that it foretells, if it has parts that could brush past one another.
    pub fn population_at(&self, generation: u64) -> Option<u64> {
        let Self::Parts(parts) = self else { return None };
        (parts.len() > 1).then(|| parts.iter().map(|part| part.population_at(generation)).sum())
    }

    /// The least after which all is as it was, but for where the spaceships are.
    pub fn period(&self) -> u64 {
        match self {
            Self::Gun(gun) => gun.period,
            Self::Parts(parts) => parts.iter().map(|it| it.period).fold(1, least_common_multiple),
        }
    }
}

fn least_common_multiple(one: u64, other: u64) -> u64 {
    let (mut divisor, mut rest) = (one, other);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (one / divisor).saturating_mul(other)
}
