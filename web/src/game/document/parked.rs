//! Documents that have been left. Each keeps its history, for the way back, as long as there is room.

use super::history::{BUDGET, share_of};
use super::{Instant, State};
use crate::game::renderer::Miniature;
use std::rc::Rc;
use vida::universe::Snapshot;

const MAX_PARKED: usize = 100;

#[derive(Debug)]
pub struct Parked {
    pub state: State,
    pub cells: Rc<Snapshot>,
    /// For My boards.
    pub thumbnail: Miniature,
}

impl Parked {
    pub fn snapshot_at(&self, instant: Instant) -> Rc<Snapshot> {
        let start = self.state.history.timeline.marks.first().filter(|_| instant == Instant::Start);
        start.unwrap_or(&self.cells).clone()
    }

    fn bytes(&self) -> usize {
        share_of(&self.cells) + self.state.history.bytes()
    }
}

/// The last to be left comes last.
#[derive(Debug, Default)]
pub struct Parking(Vec<Parked>);

impl Parking {
    /// It always stays. Of the others, those without work go first, and then the oldest.
    pub fn add(&mut self, parked: Parked) {
        let mut bytes: usize = self.0.iter().map(Parked::bytes).sum();
        while !self.0.is_empty() && (bytes > BUDGET || self.0.len() >= MAX_PARKED) {
            let least = self.0.iter().position(|it| !it.state.edition.has_work).unwrap_or(0);
            bytes = bytes.saturating_sub(self.0.remove(least).bytes());
        }
        self.0.push(parked);
    }

    pub fn get(&self, id: Option<u32>) -> Option<&Parked> {
        self.0.iter().find(|parked| Some(parked.state.id) == id)
    }

    pub fn take(&mut self, id: u32) -> Option<Parked> {
        self.0.extract_if(.., |parked| parked.state.id == id).next()
    }
}
