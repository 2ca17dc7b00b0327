//! Recognises a gun: a period on, nothing has come or gone but spaceships, and there are more.

use super::departure::parts_ahead;
use super::differences;
use super::recurrence::{Moves, Recurrence, STEADY, Seen, rhythm, watch};
use super::sandbox::MAX_PERIOD;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::format::apgcode;
use crate::format::library::{self, Entry};
use crate::universe::Universe;

/// So many generations of its population show whether a pattern may be a gun.
pub const WATCHED: u64 = MAX_PERIOD + 2 * STEADY;
/// No more cells than this come or go in a period.
const MAX_CHANGED: usize = 8192;
/// Its streams are followed for no more generations than this.
const MAX_CLEARANCE: u64 = 1 << 18;

/// A stream looks the same a period on, but for its head. So all that differs is in flight.
#[derive(Debug)]
pub struct Gun {
    pub period: u64,
    /// The spaceships that are there a period on, and not before.
    pub come: Vec<Recurrence>,
    /// The reverse: strays, which are no part of a stream.
    gone: Vec<Recurrence>,
}

impl Gun {
    /// `populations` are those of the universe's next [`WATCHED`] generations.
    pub async fn of(
        universe: &Universe,
        populations: &[u64],
        meter: &Meter,
    ) -> Result<Option<Self>> {
        let Some(multiple) = likeliest_multiple(universe, populations, meter).await? else {
            return Ok(None);
        };
        let Some(gun) = Self::guess(universe, multiple, meter).await? else { return Ok(None) };
        let mut far = universe.duplicate()?;
        far.run_to(universe.generation_after(gun.clearance(universe))?, meter).await?;
        if !gun.holds(&far, meter).await? {
            return Ok(None);
        }
        for period in (1..multiple).filter(|&period| multiple.is_multiple_of(period)) {
            if let Some(gun) = Self::guess(universe, period, meter).await?
                && gun.holds(&far, meter).await?
            {
                return Ok(Some(gun));
            }
        }
        Ok(Some(gun))
    }

    /// The gun that it would be if all that changes in a period flew on undisturbed.
    async fn guess(universe: &Universe, period: u64, meter: &Meter) -> Result<Option<Self>> {
        let (later, changes) = changes_in(universe, period, meter).await?;
        if changes.len() > MAX_CHANGED || later.population() <= universe.population() {
            return Ok(None);
        }
        let Some(gone) = spaceships(universe, &changes, meter).await? else { return Ok(None) };
        Ok(spaceships(&later, &changes, meter).await?.map(|come| Self { period, come, gone }))
    }

    /// Generations in which its spaceships get well clear of all that could be in their way.
    fn clearance(&self, universe: &Universe) -> u64 {
        let Some(bounds) = universe.bounds() else { return 0 };
        let room = bounds.with_margin(bounds.columns.max(bounds.rows) / 4);
        let most = if universe.costs().leaps { MAX_CLEARANCE } else { 8 * MAX_PERIOD };
        let to_leave = |ships: &Recurrence| {
            let (dx, dy) = ships.shift;
            (room.columns.max(room.rows) / dx.abs().max(dy.abs())) as u64 * ships.period
        };
        self.come.iter().chain(&self.gone).map(to_leave).fold(MAX_PERIOD, u64::max).min(most)
    }

    /// Whether a universe is this gun already, or still.
    pub async fn holds(&self, universe: &Universe, meter: &Meter) -> Result<bool> {
        let (now, mut expected) = (universe.generation(), Vec::new());
        for (fleet, generation) in [(&self.gone, now), (&self.come, now + self.period)] {
            for ships in fleet {
                expected.extend(ships.cells_at(generation, meter).await?.cells);
            }
        }
        expected.sort_unstable_by_key(|&(x, y)| (y, x));
        Ok(changes_in(universe, self.period, meter).await?.1 == expected)
    }

    /// The library's gun of this period whose unchanging cells are the same.
    pub async fn entry(&self, universe: &Universe, meter: &Meter) -> Result<Option<Entry>> {
        let own = stator(universe.duplicate()?, self.period, meter).await?;
        let is_alike = |entry: &Entry| {
            entry.growth == self.period && entry.runs_under(universe.current_rule())
        };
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

/// Every period has a multiple in the upper half of those looked for. Over one, the population grows
/// by what the spaceships weigh, and the fewest cells go missing.
async fn likeliest_multiple(
    universe: &Universe,
    populations: &[u64],
    meter: &Meter,
) -> Result<Option<u64>> {
    let grows_steadily = |&period: &u64| {
        let later = populations.get(period as usize..).unwrap_or_default();
        let gains = later.iter().zip(populations).map(|(later, now)| later.checked_sub(now + 1));
        gains
            .take(2 * STEADY as usize)
            .collect::<Option<Vec<_>>>()
            .is_some_and(|gains| rhythm(&gains, STEADY).is_some())
    };
    let periods: Vec<_> = (MAX_PERIOD / 2 + 1..=MAX_PERIOD).filter(grows_steadily).collect();
    if periods.is_empty() {
        return Ok(None);
    }
    let (cells, mut later) = (universe.live_cells()?, universe.duplicate()?);
    let (mut fewest, mut best) = (MAX_CHANGED, None);
    for period in periods {
        later.run_to(universe.generation() + period, meter).await?;
        let mut missing = 0;
        for some in cells.chunks(1024) {
            if missing < fewest {
                missing += some.iter().filter(|&&(x, y)| !later.is_alive(x, y)).count();
                meter.spend(some.len()).await;
            }
        }
        if missing < fewest {
            (fewest, best) = (missing, Some(period));
        }
    }
    Ok(best)
}

/// A copy so many generations on, and the cells that have come or gone.
async fn changes_in(
    universe: &Universe,
    generations: u64,
    meter: &Meter,
) -> Result<(Universe, Vec<Point>)> {
    let mut later = universe.duplicate()?;
    later.run_to(universe.generation_after(generations)?, meter).await?;
    let changes = differences(&universe.live_cells()?, &later.live_cells()?)?;
    meter.spend(later.population() as usize).await;
    Ok((later, changes))
}

/// Those of some cells that live in a universe, if by themselves they only fly.
async fn spaceships(
    universe: &Universe,
    cells: &[Point],
    meter: &Meter,
) -> Result<Option<Vec<Recurrence>>> {
    let mut cells = memory::copied(cells)?;
    cells.retain(|&(x, y)| universe.is_alive(x, y));
    if cells.is_empty() {
        return Ok(Some(Vec::new()));
    }
    let mut alone = universe.with_only(&cells)?;
    let parts = match watch(&mut alone, 3 * STEADY, Moves::Lasting, meter).await? {
        Seen::Recurs(whole) => Some(vec![whole]),
        Seen::Other(populations) => match rhythm(&populations, MAX_PERIOD) {
            Some(period) => parts_ahead(alone, period, meter).await?,
            None => None,
        },
    };
    Ok(parts.filter(|parts| parts.iter().all(Recurrence::moves)))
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
