//! What a History or Super file says of its cells besides alive or dead: states from 2 up.

use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::rule::{Marking, Rule};
use std::sync::Arc;

/// A file with more keeps none.
pub const MAX_RUNS: usize = 1 << 19;
/// Dead, where life has been.
pub const ENVELOPE: u8 = 2;
/// Dead, and in Golly it kills whatever touches it.
pub const WALL: u8 = 6;

/// Cells of one row in one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryRun {
    pub x: i64,
    pub y: i64,
    pub end: i64,
    pub state: u8,
}

impl HistoryRun {
    /// The state that its cells have when they are alive, or dead. Marks come in such pairs.
    pub fn state_if(self, is_alive: bool) -> u8 {
        match self.state {
            state if is_alive == (state % 2 == 1) => state,
            ENVELOPE | WALL => 1,
            5 => 4,
            state @ ..=12 if is_alive => state - 1,
            state @ ..=12 => state + 1,
            _ if is_alive => 1,
            _ => ENVELOPE,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryStates {
    /// By row and then column.
    runs: Arc<Vec<HistoryRun>>,
    shift: Point,
    marking: Marking,
}

impl HistoryStates {
    pub fn of(runs: Vec<HistoryRun>, marking: Marking) -> Option<Self> {
        (!runs.is_empty()).then(|| Self { runs: Arc::new(runs), shift: (0, 0), marking })
    }

    /// Whether a file under that rule can have marks.
    pub fn suit(rule: &Rule) -> bool {
        rule.states() == 2 && rule.table().is_none()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.runs[..])
    }

    pub fn translate(&mut self, (dx, dy): Point) {
        self.shift = (self.shift.0 + dx, self.shift.1 + dy);
    }

    pub fn within(&self, area: Rect) -> impl Iterator<Item = HistoryRun> {
        let (dx, dy) = self.shift;
        let first = self.runs.partition_point(|run| run.y + dy < area.y);
        let clipped = self.runs[first..].iter().map(move |run| HistoryRun {
            x: area.x.max(run.x + dx),
            y: run.y + dy,
            end: area.right().min(run.end + dx),
            state: run.state,
        });
        clipped.take_while(move |run| run.y < area.bottom()).filter(|run| run.x < run.end)
    }

    pub fn list(&self, area: Rect) -> Result<Vec<HistoryRun>> {
        let mut runs = Vec::new();
        self.within(area).try_for_each(|run| memory::push(&mut runs, run)).map(|()| runs)
    }

    /// As Golly names the rule that has these states.
    pub fn rule_name(&self, rule: &Rule) -> String {
        let base = if rule.is_life() { "Life".into() } else { rule.to_string() };
        base + if self.marking == Marking::Super { "Super" } else { "History" }
    }
}
