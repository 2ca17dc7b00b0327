//! The one time machine: undo, Reset and rewind share its snapshots and its budget.

mod chart;
mod timeline;

pub use chart::Chart;
pub use timeline::Timeline;

use super::document::Provenance;
use crate::universe::Snapshot;
use std::rc::Rc;

const BUDGET: usize = 64 << 20;
/// Each change weighs all the steps, so their number is bounded too.
const MAX_STEPS: usize = 5000;

/// A state that undo or redo leads to.
#[derive(Debug)]
pub struct Moment {
    pub snapshot: Rc<Snapshot>,
    /// The run that it belongs to, unless that is the same on both sides of the step.
    pub timeline: Option<Timeline>,
    pub provenance: Provenance,
}

impl Moment {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + share_of(&self.snapshot)
            + self.timeline.as_ref().map_or(0, Timeline::bytes)
    }
}

/// A snapshot's memory, divided among those that hold it.
fn share_of(snapshot: &Rc<Snapshot>) -> usize {
    snapshot.bytes() / Rc::strong_count(snapshot)
}

#[derive(Debug, Default)]
pub struct History {
    pub past: Vec<Moment>,
    pub future: Vec<Moment>,
    pub timeline: Timeline,
}

impl History {
    /// Keeps the state before a change.
    pub fn record(&mut self, moment: Moment) {
        self.future.clear();
        self.past.push(moment);
        self.trim();
    }

    /// Forgets the oldest until the rest fits. The nearest step each way always stays.
    pub fn trim(&mut self) {
        let nearest = self.past.last().into_iter().chain(self.future.last());
        let budget =
            nearest.fold(BUDGET, |budget, moment| budget.max(2 * moment.snapshot.bytes() + 4096));
        let all = self.past.iter().chain(&self.future);
        let mut bytes = all.fold(self.timeline.bytes(), |bytes, moment| bytes + moment.bytes());
        for moments in [&mut self.past, &mut self.future] {
            while moments.len() > if bytes > budget { 1 } else { MAX_STEPS } {
                bytes = bytes.saturating_sub(moments.remove(0).bytes());
            }
        }
    }
}

/// Which of some notes, neither the first nor the last, would leave the smallest gap.
fn most_crowded(count: usize, generation_of: &dyn Fn(usize) -> u64) -> usize {
    (1..count - 1).min_by_key(|&at| generation_of(at + 1) - generation_of(at - 1)).unwrap_or(1)
}
