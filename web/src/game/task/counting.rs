//! Keeps a census of the board up to date.

use super::{Output, Poll, Role, Task};
use crate::game::document::Document;
use std::rc::Rc;
use vida::analysis::Census;
use vida::base::budget::Budget;
use vida::base::error::Result;
use vida::base::sliced::Sliced;
use vida::universe::Universe;

/// Listing more cells than this would hold up the page before the first slice.
const MAX_POPULATION: u64 = 2_000_000;

#[derive(Debug, Default)]
pub struct Counting {
    /// That of the census under way, or of the last.
    revision: Option<u64>,
    census: Option<Sliced<Census>>,
}

impl Task for Counting {
    fn role(&self) -> Role {
        Role::Refresh
    }

    fn advance(&mut self, document: &mut Document, budget: &mut Budget) -> Result<Poll> {
        let now = document.revisions().board;
        if self.census.is_none() {
            if self.revision.replace(now) == Some(now) {
                return Ok(Poll::Idle);
            }
            self.census = begin(document.universe());
        }
        let census = match self.census.as_mut().map(|census| census.advance(budget)) {
            Some(Ok(None)) => return Ok(Poll::More),
            // One that meets a limit is shown as one of too many cells.
            outcome => outcome.and_then(Result::ok).flatten().map(Rc::new),
        };
        self.census = None;
        Ok(Poll::Output(Output::Census { census, revision: self.revision.unwrap_or(now) }))
    }
}

fn begin(universe: &Universe) -> Option<Sliced<Census>> {
    (universe.population() <= MAX_POPULATION).then(|| Census::begin(universe).ok()).flatten()
}
