//! How and when a run ends: the one place that works it out. It looks ahead for a regime, and then
//! bisects the run, replaying from snapshots, for the first generation at which that holds.

use super::Ending;
use super::regime::Regime;
use crate::base::error::{Reason, Result};
use crate::base::sliced::{Meter, at_once};
use crate::cells::byte_tiles::too_many_in_use;
use crate::universe::{MAX_LISTED, Snapshot, Universe};
use std::ops::Range;
use std::rc::Rc;

pub const MAX_LIFESPAN: u64 = 1_000_000;
/// Generations are first watched for this long. Each look ahead is twice as far, and twice as long.
const FIRST_WATCH: u64 = 192;
/// What has doubled on an endless surface, and has more cells than this, is taken to grow for ever.
const SWOLLEN: u64 = 1 << 19;
/// Generations of up to so many cells are kept as they are passed, to spare replaying them.
const MAX_NOTED: u64 = 1 << 12;
/// So many generations after the last spark are watched for another.
const SPARKS_WATCHED: u64 = 1 << 14;

#[derive(Clone, Debug)]
pub struct Run {
    /// By generation, from its start to the present.
    snapshots: Vec<Rc<Snapshot>>,
    /// A generation of more cells is passed over.
    pub most_cells: u64,
}

/// What is known of a run's end, in its own generations.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub start: u64,
    pub ending: Option<Ending>,
    /// If there is none, the last generation that was tried.
    pub tried: u64,
}

impl Run {
    /// `earlier` are snapshots of the same run, by generation.
    pub fn new(earlier: &[Rc<Snapshot>], present: Rc<Snapshot>) -> Self {
        let earlier = earlier.iter().filter(|it| it.generation < present.generation);
        let mut snapshots: Vec<_> = earlier.cloned().collect();
        snapshots.push(present);
        Self { snapshots, most_cells: MAX_LISTED }
    }

    pub fn starting_with(universe: &Universe) -> Result<Self> {
        Ok(Self::new(&[], Rc::new(universe.snapshot()?)))
    }

    pub fn start(&self) -> u64 {
        self.snapshots[0].generation
    }

    pub fn present(&self) -> &Snapshot {
        &self.snapshots[self.snapshots.len() - 1]
    }

    /// Looks at least so many generations past the present. It may find an ending that lies further.
    pub async fn forecast(&self, ahead: u64, meter: &Meter) -> Result<Forecast> {
        let (found, tried) = Box::pin(self.settling(ahead, &mut self.clone(), meter)).await?;
        let ending = match found {
            Some((regime, since)) => Some(Box::pin(Ending::of(&regime, since, meter)).await?),
            None => None,
        };
        Ok(Forecast { start: self.start(), ending, tried })
    }

    /// How many generations from the present it takes to settle, if that is at most `limit`.
    pub async fn lifespan(&self, limit: u64, meter: &Meter) -> Result<Option<u64>> {
        Ok(self.lifespan_and_latest(limit, meter).await?.0)
    }

    /// With the furthest generation that it kept on the way, which is within the limit.
    pub async fn lifespan_and_latest(
        &self,
        limit: u64,
        meter: &Meter,
    ) -> Result<(Option<u64>, Rc<Snapshot>)> {
        let mut longer = self.clone();
        let (found, _) = Box::pin(self.settling(limit, &mut longer, meter)).await?;
        let left = found.map(|(_, since)| since.saturating_sub(self.present().generation));
        Ok((
            left.filter(|&left| left <= limit),
            longer.snapshots.swap_remove(longer.snapshots.len() - 1),
        ))
    }

    /// Its regime with the first generation of that, and the last generation that was tried.
    /// `longer` is a copy of this run, and goes on with it.
    async fn settling(
        &self,
        ahead: u64,
        longer: &mut Self,
        meter: &Meter,
    ) -> Result<(Option<(Regime, u64)>, u64)> {
        // A gun that has run for long is easier to tell from where it began.
        let is_swollen = |population: f64| {
            !self.present().topology.is_bounded()
                && population
                    > (2.0 * self.snapshots[0].population).max(self.most_cells.min(SWOLLEN) as f64)
        };
        let from =
            if is_swollen(self.present().population) { &self.snapshots[0] } else { self.present() };
        let (mut universe, mut tried) = (from.revived()?, from.generation);
        let horizon = self.present().generation + ahead;
        let (longest, mut watched) = (Regime::longest_watch(universe.surface()), FIRST_WATCH);
        loop {
            let (now, population) = (universe.generation(), universe.population());
            let is_last = now >= horizon && watched == longest;
            if is_swollen(population as f64) {
                return Ok((None, tried));
            }
            if population <= MAX_NOTED
                && !universe.surface().is_bounded()
                && (longer.present().generation + 1..=horizon).contains(&now)
            {
                longer.snapshots.push(Rc::new(universe.snapshot()?));
            }
            if population <= self.most_cells {
                if let Some((regime, by)) =
                    Regime::of(&mut universe, watched, is_last, meter).await?
                {
                    let since = longer.first_to_hold(&regime, by, &mut universe, meter).await?;
                    let since =
                        longer.after_sparks(&regime, since..by, &mut universe, meter).await?;
                    return Ok((Some((regime, since)), now));
                }
                tried = now;
            } else if is_last {
                return Err(Reason::TooManyCells { limit: self.most_cells as i64 }.into());
            }
            if is_last {
                return Ok((None, tried));
            }
            watched = longest.min(2 * watched);
            let next = horizon.min(now + watched.max(now - from.generation));
            meter
                .report((next - from.generation) as f64, (horizon - from.generation).max(1) as f64);
            match universe.run_to(next, meter).await {
                Err(error) if error == too_many_in_use() => return Ok((None, tried)),
                outcome => outcome?,
            }
        }
    }

    /// It is known to hold at `by`. The universe is only worked in.
    async fn first_to_hold(
        &self,
        regime: &Regime,
        mut by: u64,
        universe: &mut Universe,
        meter: &Meter,
    ) -> Result<u64> {
        let (mut from, mut unsettled) = (self.start(), self.snapshots[0].clone());
        while from < by {
            // Many a run is settled from its start.
            let middle = if from == self.start() { from } else { from + (by - from) / 2 };
            let nearest = self.snapshots.iter().rfind(|it| it.generation <= middle);
            let nearest = nearest.filter(|it| it.generation > unsettled.generation);
            universe.restore(nearest.unwrap_or(&unsettled))?;
            meter.spend(unsettled.bytes() / 32).await;
            universe.run_to(middle, meter).await?;
            if regime.holds(universe, meter).await? {
                by = middle;
            } else {
                (from, unsettled) = (middle + 1, Rc::new(universe.snapshot()?));
            }
        }
        Ok(by)
    }

    /// A spaceship may brush past another part, make a spark, and leave both as they were. The
    /// regime then holds before that too, but the run has not settled until the spark is gone.
    async fn after_sparks(
        &self,
        regime: &Regime,
        Range { start: mut since, end: by }: Range<u64>,
        universe: &mut Universe,
        meter: &Meter,
    ) -> Result<u64> {
        let nearest = self.snapshots.iter().rfind(|it| it.generation <= since);
        let Some(nearest) = nearest.filter(|_| regime.population_at(since).is_some()) else {
            return Ok(since);
        };
        universe.restore(nearest)?;
        let mut generation = since;
        while generation < by.min(since + SPARKS_WATCHED) {
            universe.run_to(generation, meter).await?;
            let is_calm = Some(universe.population()) == regime.population_at(generation)
                && (generation > since || regime.holds(universe, meter).await?);
            generation += 1;
            since = if is_calm { since } else { generation };
        }
        Ok(since)
    }
}

impl Universe {
    /// How many generations from now the cells take to settle: from there on they are empty or only
    /// repeat, departing spaceships aside. It is `None` if that takes more than `limit`, which is at
    /// most a million.
    ///
    /// ```
    /// let pentomino = vida::Universe::named("r-pentomino")?;
    /// assert_eq!((pentomino.lifespan(100_000)?, pentomino.lifespan(1102)?), (Some(1103), None));
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn lifespan(&self, limit: u64) -> Result<Option<u64>> {
        if limit > MAX_LIFESPAN {
            let max = MAX_LIFESPAN as i64;
            return Err(Reason::OutOfRange { name: "limit".into(), min: 0, max }.into());
        }
        at_once(async |meter| Run::starting_with(self)?.lifespan(limit, meter).await)
    }
}
