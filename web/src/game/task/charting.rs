//! Replays the generations that a run has skipped, so that its chart has the true peak.

use super::{Output, Poll, Role, Task};
use crate::game::document::{Chart, Document};
use vida::base::budget::Budget;
use vida::base::error::Result;
use vida::universe::Universe;

/// A run gets so many slices of budget, which is some ten seconds.
const MAX_SLICES: u32 = 20_000;

#[derive(Debug, Default)]
pub struct Charting {
    replay: Option<Universe>,
    /// The count of edits, which tells one run from the next.
    edits: u64,
    slices: u32,
}

impl Task for Charting {
    fn role(&self) -> Role {
        Role::Spare
    }

    fn advance(&mut self, document: &mut Document, budget: &mut Budget) -> Result<Poll> {
        if self.edits != document.revisions().edits {
            *self = Self { edits: document.revisions().edits, ..Self::default() };
        }
        if document.history().timeline.knows_peak() || self.slices == MAX_SLICES {
            return Ok(Poll::Idle);
        }
        self.slices += 1;
        // Nobody asked, so a copy that meets a limit is no cause for an error.
        if self.count(document, budget).is_err() {
            self.slices = MAX_SLICES;
        }
        let is_done = document.history().timeline.knows_peak() || self.slices == MAX_SLICES;
        Ok(if is_done { Poll::Output(Output::Timeline) } else { Poll::More })
    }
}

impl Charting {
    fn count(&mut self, document: &mut Document, budget: &mut Budget) -> Result<()> {
        let timeline = document.timeline_mut();
        let Some(start) = timeline.marks.first() else { return Ok(()) };
        let spacing = Chart::spacing(timeline.end - start.generation);
        let replay = match &mut self.replay {
            Some(replay) => replay,
            none => none.insert(start.revived()?),
        };
        while !budget.is_spent() && !timeline.knows_peak() {
            let next = timeline.chart.counted_to + 1;
            replay.advance_to(next, budget)?;
            if replay.generation() == next {
                timeline.chart.note((next, replay.population_at_large()), spacing);
                budget.spend(2 + replay.population() as usize / 256);
            }
        }
        Ok(())
    }
}
