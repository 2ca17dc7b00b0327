//! How a run ends, in the terms that it is told in.

use super::Census;
use super::recurrence::{Moves, Recurrence, Seen, watch};
use super::regime::Regime;
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::sliced::Meter;
use crate::format::apgcode::Class;
use crate::format::library::{self, Entry};
use crate::universe::Universe;

/// A spaceship that is bound for a wall is noticed up to this period.
const MAX_FLIGHT_PERIOD: u64 = 128;

#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub outcome: Outcome,
    pub period: u64,
    /// The first generation of which it is true, and the last.
    pub since: u64,
    pub until: u64,
}

#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    Dead,
    Still,
    Repeats,
    /// All of it, by so much in a period.
    Moves(Point),
    /// Spaceships are leaving what has settled, or one another.
    Leaves(Spaceships),
    Fires(Spaceships),
}

/// What a census can tell of them. Under some rules that is nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spaceships {
    pub count: Option<u64>,
    /// What they all are, if the library has that.
    pub kind: Option<Entry>,
}

impl Ending {
    /// More cells than this are not worth trying for a flight.
    pub const MAX_FLYING: u64 = 1024;

    pub(super) async fn of(regime: &Regime, since: u64, meter: &Meter) -> Result<Self> {
        let period = regime.period();
        let outcome = match regime {
            Regime::Gun(gun) => Outcome::Fires(Spaceships::among(&gun.come, meter).await?),
            Regime::Parts(parts) => match &parts[..] {
                [whole] if whole.start.population == 0.0 => Outcome::Dead,
                [whole] if whole.moves() => Outcome::Moves(whole.shift),
                _ if parts.iter().any(Recurrence::moves) => {
                    Outcome::Leaves(Spaceships::among(parts, meter).await?)
                }
                _ if period == 1 => Outcome::Still,
                _ => Outcome::Repeats,
            },
        };
        Ok(Self { outcome, period, since, until: u64::MAX })
    }

    /// The flight of a spaceship that a wall or a twisted seam will end, and so no ending of its run.
    pub async fn flight(mut universe: Universe, meter: &Meter) -> Result<Option<Self>> {
        let (since, room) = (universe.generation(), universe.surface().confines());
        let Some((room, ship)) = room.zip(universe.bounds()) else { return Ok(None) };
        let ship = ship.with_margin(universe.current_rule().range());
        let (period, (dx, dy)) =
            match watch(&mut universe, MAX_FLIGHT_PERIOD, Moves::Any, meter).await? {
                Seen::Recurs(whole) if whole.moves() => (whole.period, whole.shift),
                _ => return Ok(None),
            };
        let periods = |before: i64, after: i64, by: i64| match by {
            _ if before.min(after) < 0 && by == 0 => 0,
            0 => i64::MAX,
            _ => (if by < 0 { before } else { after } / by.abs()).max(0),
        };
        let across = periods(ship.x - room.x, room.right() - ship.right(), dx);
        let down = periods(ship.y - room.y, room.bottom() - ship.bottom(), dy);
        let until = since.saturating_add(period.saturating_mul(across.min(down) as u64));
        Ok(Some(Self { outcome: Outcome::Moves((dx, dy)), period, since, until }))
    }

    pub fn is_true_of(&self, generation: u64) -> bool {
        (self.since..=self.until).contains(&generation)
    }
}

impl Spaceships {
    pub(super) async fn among(parts: &[Recurrence], meter: &Meter) -> Result<Self> {
        let (mut count, mut kinds) = (0, Vec::new());
        for part in parts.iter().filter(|part| part.moves()) {
            let ships = part.start.revived()?;
            if !ships.current_rule().has_census() {
                return Ok(Self::default());
            }
            for (species, code) in Census::of(&ships, meter).await?.species() {
                if !matches!(code.class(), Some(Class::Spaceship { .. })) {
                    return Ok(Self::default());
                }
                count += species.count;
                kinds.push(library::coded(code, ships.current_rule()));
            }
        }
        kinds.dedup_by_key(|kind| kind.map(|entry| entry.id));
        Ok(Self { count: Some(count), kind: if let [kind] = kinds[..] { kind } else { None } })
    }

    pub fn are_gliders(&self) -> bool {
        self.kind.is_some_and(|entry| entry.id == "glider")
    }
}
