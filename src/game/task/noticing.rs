//! Watches the run for how it ends, and notes that in its timeline.

use super::{Output, Poll, Role, Task};
use crate::analysis::EndingSearch;
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::game::document::Document;

#[derive(Debug, Default)]
pub struct Noticing {
    search: Option<EndingSearch>,
    /// The count of edits when the search began. Another edit begins another run.
    edits: u64,
}

impl Task for Noticing {
    fn role(&self) -> Role {
        Role::Spare
    }

    fn advance(&mut self, document: &mut Document, budget: &mut Budget) -> Result<Poll> {
        let (edits, now) = (document.revisions().edits, document.universe().generation());
        let Some(search) = self.search.as_mut().filter(|_| self.edits == edits) else {
            (self.search, self.edits) = (begin(document), edits);
            return Ok(if self.search.is_some() { Poll::More } else { Poll::Idle });
        };
        let timeline = document.timeline_mut();
        match search.advance(&|generation| timeline.mark_before(generation), budget) {
            Ok(false) => return Ok(Poll::More),
            Ok(true) => {
                timeline.ending = search.ending;
                timeline.unknown_from =
                    search.ending.map_or(search.unknown_from, |it| it.until.saturating_add(1));
            }
            // Nobody asked, so a copy that meets a limit is no cause for an error.
            Err(_) => timeline.unknown_from = now + 1,
        }
        self.search = None;
        Ok(Poll::Output(Output::Ending))
    }
}

fn begin(document: &Document) -> Option<EndingSearch> {
    let (universe, timeline) = (document.universe(), &document.history().timeline);
    let unknown_from = timeline.unknown_from.max(timeline.start()?);
    if universe.generation() < unknown_from || universe.population() > universe.costs().max_watched
    {
        return None;
    }
    EndingSearch::of(universe, unknown_from).ok()
}
