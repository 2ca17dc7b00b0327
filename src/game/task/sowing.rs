//! Makes a random soup, and puts it on the board once it is complete.

use super::{Output, Poll, Role, Task};
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::engine::Soup;
use crate::game::document::{Document, Group};
use crate::universe::fresh_seed;

#[derive(Debug)]
pub struct Sowing {
    percent: f64,
    seed: u32,
    group: Group,
    /// With the revision of the board that it is meant for.
    soup: Option<(Soup, u64)>,
}

impl Sowing {
    pub fn new(percent: f64, seed: Option<u32>, group: Group) -> Self {
        Self { percent, seed: seed.unwrap_or_else(fresh_seed), group, soup: None }
    }
}

impl Task for Sowing {
    fn role(&self) -> Role {
        if self.group == Group::Load { Role::Load } else { Role::Command }
    }

    fn advance(&mut self, document: &mut Document, budget: &mut Budget) -> Result<Poll> {
        let now = document.revisions().board;
        let (soup, revision) = match &mut self.soup {
            Some(begun) => begun,
            none => none.insert((document.start_soup(self.percent, self.seed)?, now)),
        };
        if *revision != now {
            return Ok(Poll::Outdated);
        }
        if !soup.advance(budget) {
            return Ok(Poll::More);
        }
        document.take_soup(self.group, soup)?;
        document.note_seed(self.seed);
        Ok(Poll::Done(Some(Output::Soup)))
    }

    fn progress(&self) -> Option<f64> {
        self.soup.as_ref().map(|(soup, _)| soup.progress())
    }
}
