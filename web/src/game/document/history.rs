//! One document's time machine: undo, Reset and rewind share its snapshots and its budget.

use super::edition::Edition;
use super::timeline::Timeline;
use super::transaction::Gesture;
use std::rc::Rc;
use vida::universe::Snapshot;

pub const BUDGET: usize = 64 << 20;
/// Each change weighs all the steps, so their number is bounded too.
const MAX_STEPS: usize = 5000;

/// A state that undo or redo leads to.
#[derive(Debug)]
pub struct Moment {
    pub snapshot: Rc<Snapshot>,
    /// The run that it belongs to, unless that is the same on both sides of the step.
    pub timeline: Option<Timeline>,
    pub edition: Edition,
}

impl Moment {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + share_of(&self.snapshot)
            + self.timeline.as_ref().map_or(0, Timeline::bytes)
    }
}

/// A snapshot's memory, divided among those that hold it.
pub fn share_of(snapshot: &Rc<Snapshot>) -> usize {
    snapshot.bytes() / Rc::strong_count(snapshot)
}

/// What Redo leads to: some steps, the nearest last, and then the document of a wipe that was undone.
#[derive(Debug, Default)]
pub struct Future {
    pub steps: Vec<Moment>,
    pub wiped_to: Option<u32>,
}

#[derive(Debug, Default)]
pub struct History {
    /// The document that this one took the place of by a wipe, to which Undo leads after the past.
    pub wiped_from: Option<u32>,
    pub past: Vec<Moment>,
    pub future: Future,
    pub timeline: Timeline,
    /// The gesture whose step is the last, until it ends, and the future that cancelling it gives back.
    open: Option<(Gesture, Future)>,
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.past.is_empty() && self.future.steps.is_empty()
    }

    pub fn gesture(&self) -> Option<Gesture> {
        self.open.as_ref().map(|&(gesture, _)| gesture)
    }

    /// Keeps the state before a change.
    pub(super) fn record(&mut self, moment: Moment, gesture: Option<Gesture>) {
        let future = std::mem::take(&mut self.future);
        self.open = gesture.map(|gesture| (gesture, future));
        self.past.push(moment);
        self.trim();
    }

    pub(super) fn end_gesture(&mut self) {
        self.open = None;
    }

    /// Takes out the open gesture's step, as if it had never begun.
    pub(super) fn cancel_gesture(&mut self) -> Option<Moment> {
        (_, self.future) = self.open.take()?;
        self.past.pop()
    }

    pub fn bytes(&self) -> usize {
        let all = self.past.iter().chain(&self.future.steps);
        all.fold(self.timeline.bytes(), |bytes, moment| bytes + moment.bytes())
    }

    /// Forgets the oldest until the rest fits. The nearest step each way always stays.
    pub(super) fn trim(&mut self) {
        let nearest = self.past.last().into_iter().chain(self.future.steps.last());
        let budget =
            nearest.fold(BUDGET, |budget, moment| budget.max(2 * moment.snapshot.bytes() + 4096));
        let (mut bytes, Self { past, future, wiped_from, .. }) = (self.bytes(), self);
        for (moments, beyond) in [(past, wiped_from), (&mut future.steps, &mut future.wiped_to)] {
            while moments.len() > if bytes > budget { 1 } else { MAX_STEPS } {
                (bytes, *beyond) = (bytes.saturating_sub(moments.remove(0).bytes()), None);
            }
        }
    }
}
