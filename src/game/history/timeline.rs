//! A run from the last edit on: sparse snapshots to replay from, and its population over time.

use super::{BUDGET, share_of};
use crate::analysis::Ending;
use crate::universe::{Snapshot, Universe};
use std::rc::Rc;

const MAX_MARKS: usize = 32;
const MAX_SAMPLES: usize = 256;
/// A snapshot costs as much as a few steps.
const CLOSEST_MARKS: u64 = 256;

#[derive(Debug, Default)]
pub struct Timeline {
    /// By generation. The first is where the run began; there is none until it does.
    marks: Vec<Rc<Snapshot>>,
    /// Generation and population.
    pub samples: Vec<[f64; 2]>,
    /// The latest generation that the run has reached.
    pub end: u64,
    /// How the run ends, once that is noticed, and the first generation of which nothing is known.
    pub ending: Option<Ending>,
    pub unknown_from: u64,
    next_mark: u64,
    next_sample: u64,
}

impl Timeline {
    pub fn starting_at(snapshot: Rc<Snapshot>, population: f64) -> Self {
        let end = snapshot.generation;
        let samples = vec![[end as f64, population]];
        Self {
            marks: vec![snapshot],
            samples,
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

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.samples[..]) + self.marks.iter().map(share_of).sum::<usize>()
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
        self.next_sample = now + closest.max(2 * length / MAX_SAMPLES as u64);
        self.samples.push([now as f64, universe.population_at_large()]);
        if self.samples.len() > MAX_SAMPLES {
            self.samples.remove(most_crowded(self.samples.len(), &|at| self.samples[at][0] as u64));
        }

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

/// Which of some notes, neither the first nor the last, would leave the smallest gap.
fn most_crowded(count: usize, generation_of: &dyn Fn(usize) -> u64) -> usize {
    (1..count - 1).min_by_key(|&at| generation_of(at + 1) - generation_of(at - 1)).unwrap_or(1)
}
