//! Recognises a gun: a period on, nothing has come or gone but spaceships, and there are more.

use super::Census;
use super::sandbox::MAX_PERIOD;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::base::sliced::{Meter, Sliced};
use crate::format::apgcode::{self, Apgcode};
use crate::format::library::{self, Entry};
use crate::universe::Universe;

/// With more cells, a pattern is not tried.
const MAX_CELLS: usize = 1 << 17;
/// It must still be firing after this many generations for each cell of its width and height,
/// within the limit, so that its streams are seen to be clear.
const CLEARANCE: u64 = 8;
const MAX_CLEARANCE: u64 = 1 << 15;
/// How many of the periods at which its fixed parts return are tried.
const MAX_TRIALS: u32 = 8;

#[derive(Clone, Debug)]
pub struct Gun {
    pub period: u64,
    /// The commonest of what it fires, if the library has that.
    pub fired: Option<Entry>,
}

impl Gun {
    /// Whether it is worth trying some cells that have become `later` in [`MAX_PERIOD`] generations.
    pub fn may_be(cells: usize, later: &Universe) -> bool {
        Census::sees_departures(later) && cells <= MAX_CELLS && later.population() > cells as u64
    }

    pub fn begin(universe: &Universe) -> Result<Sliced<Option<Self>>> {
        let universe = universe.duplicate()?;
        Ok(Sliced::new(async move |meter| Self::of(&universe, meter).await))
    }

    pub async fn of(universe: &Universe, meter: &Meter) -> Result<Option<Self>> {
        let mut fixed = Vec::new();
        for cell in Census::of(universe, meter).await?.cells_but_spaceships() {
            memory::push(&mut fixed, cell)?;
        }
        let Some(bounds) = universe.bounds().filter(|_| !fixed.is_empty()) else { return Ok(None) };
        let clearance = CLEARANCE * (bounds.columns + bounds.rows) as u64;
        let holds = |later: &Universe| fixed.iter().all(|&(x, y)| later.is_alive(x, y));
        let (mut later, mut trials) = (universe.duplicate()?.restarted()?, 0);
        for period in 1..=MAX_PERIOD {
            later.run_to(period, meter).await?;
            if !holds(&later) || later.population() <= universe.population() {
                continue;
            }
            if fired_between(universe, &later, meter).await?.is_some() {
                let mut far = later.duplicate()?;
                let ahead = clearance.clamp(MAX_PERIOD, MAX_CLEARANCE).next_multiple_of(period);
                far.run_to(ahead, meter).await?;
                let mut further = far.duplicate()?;
                further.run_to(ahead + period, meter).await?;
                if holds(&far)
                    && let Some(code) = fired_between(&far, &further, meter).await?
                {
                    return Ok(Some(Self { period, fired: library::coded(&code, universe.law()) }));
                }
            }
            trials += 1;
            if trials == MAX_TRIALS {
                break;
            }
        }
        Ok(None)
    }

    pub fn fires_gliders(&self) -> bool {
        self.fired.is_some_and(|entry| entry.id == "glider")
    }

    /// The library's gun of this period whose unchanging cells are the same.
    pub async fn entry(&self, universe: &Universe, meter: &Meter) -> Result<Option<Entry>> {
        let own = stator(universe.duplicate()?, self.period, meter).await?;
        let is_alike =
            |entry: &Entry| entry.growth == self.period && entry.runs_under(universe.law());
        for entry in library::entries().filter(is_alike) {
            if !own.is_empty()
                && stator(Universe::named(entry.id)?, self.period, meter).await? == own
            {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }
}

/// A stream looks the same a period on, but for its head. So what has come must be spaceships, and
/// more than have gone. This gives the commonest.
async fn fired_between(
    before: &Universe,
    after: &Universe,
    meter: &Meter,
) -> Result<Option<Apgcode>> {
    let ships_only_in = async |one: &Universe, other: &Universe| -> Result<_> {
        let mut cells = one.live_cells()?;
        cells.retain(|&(x, y)| !other.is_alive(x, y));
        meter.spend(2 * one.population() as usize).await;
        let census = Census::of(&one.plane_with(&cells)?, meter).await?;
        let are_ships = census.cells_but_spaceships().next().is_none();
        let species = census.species();
        let count: u64 = species.iter().map(|(species, _)| species.count).sum();
        Ok(are_ships.then(|| (count, species.first().map(|&(_, code)| code.clone()))))
    };
    let Some((gone, _)) = ships_only_in(before, after).await? else { return Ok(None) };
    Ok(ships_only_in(after, before).await?.and_then(|(come, code)| code.filter(|_| come > gone)))
}

/// The cells that live through a whole period, spelled alike however they lie.
async fn stator(mut universe: Universe, period: u64, meter: &Meter) -> Result<String> {
    const MAX_SIDE: i64 = 512;
    let mut cells: Vec<Point> = universe.live_cells()?;
    for _ in 0..period {
        universe.run_to(universe.generation() + 1, meter).await?;
        cells.retain(|&(x, y)| universe.is_alive(x, y));
        meter.spend(cells.len()).await;
    }
    let is_small = Rect::around(&cells).is_some_and(|it| it.columns.max(it.rows) <= MAX_SIDE);
    let spellings =
        (0..8).filter(|_| is_small).map(|orientation| apgcode::spell(&cells, orientation));
    Ok(spellings.min().unwrap_or_default())
}
