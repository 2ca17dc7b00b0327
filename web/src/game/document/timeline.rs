//! A run from the last edit on: sparse snapshots to replay from, and its population over time.

use super::chart::{Chart, most_crowded};
use super::history::{BUDGET, share_of};
use std::rc::Rc;
use vida::analysis::{Ending, Outcome};
use vida::universe::{Snapshot, Universe};

const MAX_MARKS: usize = 32;
/// A snapshot costs as much as a few steps.
const CLOSEST_MARKS: u64 = 256;

#[derive(Debug, Default)]
pub struct Timeline {
    /// By generation. The first is where the run began; there is none until it does.
    pub marks: Vec<Rc<Snapshot>>,
    pub chart: Chart,
    /// The latest generation that the run has reached.
    pub end: u64,
    /// How the run ends, once that is noticed, and the first generation of which nothing is known.
    pub ending: Option<Ending>,
    pub unknown_from: u64,
    /// The latest flight towards a wall that was noticed.
    pub flight: Option<Ending>,
    next_mark: u64,
    next_sample: u64,
}

impl Timeline {
    pub fn starting_at(snapshot: Rc<Snapshot>) -> Self {
        let (end, population) = (snapshot.generation, snapshot.population);
        Self {
            marks: vec![snapshot],
            chart: Chart::starting_at((end, population)),
            end,
            next_mark: end + CLOSEST_MARKS,
            next_sample: end + 1,
            ..Self::default()
        }
    }

    pub fn start(&self) -> Option<u64> {
        self.marks.first().map(|mark| mark.generation)
    }

    /// The latest snapshot that is not past `generation`.
    pub fn mark_before(&self, generation: u64) -> Option<Rc<Snapshot>> {
        self.marks.iter().rfind(|mark| mark.generation <= generation).cloned()
    }

    pub fn ending_at(&self, generation: u64) -> Option<Ending> {
        [self.ending, self.flight].into_iter().flatten().find(|it| it.is_true_of(generation))
    }

    /// Whether no generation of the run can have more cells than the chart's peak.
    pub fn knows_peak(&self) -> bool {
        let repeating = self.ending.filter(|it| !matches!(it.outcome, Outcome::Fires(_)));
        let all_seen = repeating.map_or(u64::MAX, |it| it.since.saturating_add(it.period));
        self.chart.counted_to >= self.end.min(all_seen)
    }

    pub(super) fn bytes(&self) -> usize {
        self.chart.bytes() + self.marks.iter().map(share_of).sum::<usize>()
    }

    /// Notes the generation that the run has got to, and says whether it took a snapshot. Both
    /// kinds of note thin out as the run grows, so that they cost less and less.
    #[inline]
    pub fn observe(&mut self, universe: &Universe) -> bool {
        self.end = self.end.max(universe.generation());
        universe.generation() >= self.next_sample && self.take_notes(universe)
    }

    fn take_notes(&mut self, universe: &Universe) -> bool {
        let (Some(first), now) = (self.marks.first(), universe.generation()) else { return false };
        let length = now - first.generation;
        // Counting a large board costs a good part of stepping it.
        let closest = 1 + u64::from(universe.surface().size.area() >> 20).min(15);
        self.next_sample = now + closest.max(Chart::spacing(length));
        self.chart.note((now, universe.population_at_large()), 0);

        let room = (BUDGET / 2 / self.marks.last().unwrap_or(first).bytes()).min(MAX_MARKS);
        if now < self.next_mark || room < 3 {
            return false;
        }
        self.next_mark = now + CLOSEST_MARKS.max(2 * length / room as u64);
        // Without this snapshot, rewinding only takes longer.
        let Ok(snapshot) = universe.snapshot() else { return false };
        self.marks.push(Rc::new(snapshot));
        while self.marks.len() > room {
            self.marks.remove(most_crowded(self.marks.len(), &|at| self.marks[at].generation));
        }
        true
    }
}
