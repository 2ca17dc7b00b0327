//! What all of a universe's cells are, taken together.

use super::differences;
use super::gun::{self, Gun};
use super::recurrence::{Moves, Recurrence, Seen, watch};
use super::sandbox::MAX_PERIOD;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::sliced::{Meter, at_once};
use crate::universe::Universe;
use rustc_hash::FxHashMap;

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
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// The mean number of cells that change in a generation, for an oscillator or a spaceship.
    pub heat: Option<f64>,
    /// The share of an oscillator's ever-live cells that are not always alive.
    pub volatility: Option<f64>,
}

// Neither fraction is ever NaN.
impl Eq for Identity {}

impl Identity {
    fn new(kind: Kind, period: Option<u64>) -> Self {
        Self { kind, period, dx: 0, dy: 0, heat: None, volatility: None }
    }

    /// With more about it if it is a gun.
    pub(super) async fn of(universe: &Universe, meter: &Meter) -> Result<(Self, Option<Gun>)> {
        if universe.population() == 0 {
            return Ok((Self::new(Kind::Empty, None), None));
        }
        let may_fire = !universe.surface().is_bounded();
        let generations = if may_fire { gun::WATCHED } else { MAX_PERIOD };
        let gun = match watch(&mut universe.duplicate()?, generations, Moves::Any, meter).await? {
            Seen::Recurs(whole) if whole.period <= MAX_PERIOD => {
                return Ok((Self::recurring(universe, &whole, meter).await?, None));
            }
            Seen::Other(populations) if may_fire => {
                Box::pin(Gun::of(universe, &populations, meter)).await?
            }
            _ => None,
        };
        let kind = if gun.is_some() { Kind::Gun } else { Kind::Unsettled };
        Ok((Self::new(kind, gun.as_ref().map(|gun| gun.period)), gun))
    }

    async fn recurring(universe: &Universe, whole: &Recurrence, meter: &Meter) -> Result<Self> {
        let &Recurrence { period, shift: (dx, dy), .. } = whole;
        if period == 1 && !whole.moves() {
            return Ok(Self::new(Kind::Still, Some(1)));
        }
        let (mut later, mut before) = (universe.duplicate()?, universe.cell_list()?);
        let (mut changes, mut rotor) = (0, FxHashMap::default());
        for _ in 0..period {
            later.run_to(later.generation() + 1, meter).await?;
            let after = later.cell_list()?;
            for cell in differences(&before.cells, &after.cells)? {
                memory::insert(&mut rotor, cell, ())?;
                changes += 1;
            }
            changes += later.recoloured(&before);
            meter.spend(after.cells.len()).await;
            before = after;
        }
        let stator = before.cells.iter().filter(|cell| !rotor.contains_key(cell)).count();
        let volatility = rotor.len() as f64 / (rotor.len() + stator) as f64;
        Ok(Self {
            kind: if whole.moves() { Kind::Spaceship } else { Kind::Oscillator },
            period: Some(period),
            dx,
            dy,
            heat: Some(changes as f64 / period as f64),
            volatility: (!whole.moves()).then_some(volatility),
        })
    }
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
