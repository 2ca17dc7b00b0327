//! What all of a universe's cells are, taken together.

use super::gun::Gun;
use super::recurrence::shift_from;
use super::sandbox::MAX_PERIOD;
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::sliced::{Meter, at_once};
use crate::cells::mosaic::too_many_in_use;
use crate::universe::{Imprint, Universe};

const MAX_SWELLING: u64 = 64;

/// What kind of pattern some cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// No cell is alive.
    Empty,
    /// Nothing changes.
    Still,
    /// It returns to the same place.
    Oscillator,
    /// It returns, moved.
    Spaceship,
    /// On the plane, it returns having sent out new spaceships.
    Gun,
    /// It is none of these within 1,024 generations, though it may become one.
    Unsettled,
}

impl Kind {
    /// The kind as JavaScript spells it, such as `"oscillator"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Still => "still",
            Self::Oscillator => "oscillator",
            Self::Spaceship => "spaceship",
            Self::Gun => "gun",
            Self::Unsettled => "unsettled",
        }
    }
}

/// What [`Universe::identify`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identity {
    /// What the cells are.
    pub kind: Kind,
    /// The least one, which is 1 for a still life. What is empty or unsettled has none.
    pub period: Option<u64>,
    /// How far right a spaceship moves in a period.
    pub dx: i64,
    /// How far down.
    pub dy: i64,
}

impl Identity {
    fn new(kind: Kind, period: Option<u64>, (dx, dy): Point) -> Self {
        Self { kind, period, dx, dy }
    }

    /// With more about it if it is a gun.
    pub(super) async fn of(universe: &Universe, meter: &Meter) -> Result<(Self, Option<Gun>)> {
        let imprint = universe.imprint()?;
        let cells = &imprint.cells;
        if cells.is_empty() {
            return Ok((Self::new(Kind::Empty, None, (0, 0)), None));
        }
        let mut later = universe.duplicate()?.restarted()?;
        for period in 1..=MAX_PERIOD {
            match later.run_to(period, meter).await {
                Err(error) if error == too_many_in_use() => break,
                outcome => outcome?,
            }
            // A wide rule can fill millions of cells in a few steps, and never comes back from that.
            if universe.law().range() > 1
                && later.population() > MAX_SWELLING * (cells.len() as u64 + 2000)
            {
                break;
            }
            meter.spend(cells.len() / 16).await;
            meter.report(period as f64, MAX_PERIOD as f64);
            let (kind, shift) = match shift_from(&imprint, &later, period)? {
                Some((0, 0)) if period == 1 => (Kind::Still, (0, 0)),
                Some((0, 0)) => (Kind::Oscillator, (0, 0)),
                Some(shift) if travels(universe, &imprint, period, shift, meter).await? => {
                    (Kind::Spaceship, shift)
                }
                _ => continue,
            };
            return Ok((Self::new(kind, Some(period), shift), None));
        }
        let gun = match Gun::may_be(cells.len(), &later) {
            true => Box::pin(Gun::of(universe, meter)).await?,
            false => None,
        };
        let kind = if gun.is_some() { Kind::Gun } else { Kind::Unsettled };
        Ok((Self::new(kind, gun.as_ref().map(|gun| gun.period), (0, 0)), gun))
    }
}

/// A wall or a twist can turn cells into a moved copy of themselves, which is no spaceship.
async fn travels(
    universe: &Universe,
    imprint: &Imprint,
    period: u64,
    shift: Point,
    meter: &Meter,
) -> Result<bool> {
    if universe.surface().confines().is_none() {
        return Ok(true);
    }
    let mut free = universe.plane_with(&[])?;
    imprint.each().try_for_each(|((x, y), state)| free.set_state(x, y, state))?;
    free.run_to(period, meter).await?;
    Ok(free.repeats(imprint, shift, period))
}

impl Universe {
    /// Says what all the cells are as they are now, on their own edges. It runs a copy for up to
    /// 1,024 generations. The limit is 10 million cells.
    ///
    /// ```
    /// let glider = vida::Universe::named("glider")?.identify()?;
    /// assert_eq!((glider.kind, glider.period, glider.dx), (vida::Kind::Spaceship, Some(4), 1));
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn identify(&self) -> Result<Identity> {
        at_once(async |meter| Ok(Identity::of(self, meter).await?.0))
    }
}
