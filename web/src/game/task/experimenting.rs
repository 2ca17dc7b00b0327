//! Runs an experiment beside the game, and hands its trials over a few at a time.

use super::{Output, Poll, Role, Task};
use crate::game::document::Document;
use std::cell::RefCell;
use std::rc::Rc;
use vida::analysis::{Laboratory, Trial};
use vida::base::budget::Budget;
use vida::base::error::Result;
use vida::base::sliced::Sliced;

/// The page draws its plot again for each batch, so they come after so many slices of budget, or so
/// many trials.
const SLICES_A_BATCH: u32 = 100;
const MAX_BATCH: usize = 200;

#[derive(Debug)]
pub struct Experimenting {
    work: Sliced<()>,
    batch: Rc<RefCell<Vec<Trial>>>,
    slices: u32,
    /// How many trials have been handed over, and how many there are.
    reported: usize,
    trials: usize,
}

impl Experimenting {
    /// From that run on.
    pub fn new(mut laboratory: Laboratory, first: u64) -> Self {
        let batch = Rc::<RefCell<Vec<Trial>>>::default();
        let reported = batch.clone();
        let (end, trials) = (laboratory.runs(), laboratory.runs().saturating_sub(first) as usize);
        let work = Sliced::new(async move |meter| {
            for number in first..end {
                let trial = laboratory.trial(number, meter).await?;
                reported.borrow_mut().push(trial);
            }
            Ok(())
        });
        Self { work, batch, slices: 0, reported: 0, trials }
    }
}

impl Task for Experimenting {
    fn role(&self) -> Role {
        Role::Side
    }

    fn advance(&mut self, _: &mut Document, budget: &mut Budget) -> Result<Poll> {
        if self.work.advance(budget)?.is_some() {
            return Ok(Poll::Done(Some(Output::Trials(self.batch.take()))));
        }
        self.slices += 1;
        let waiting = self.batch.borrow().len();
        if waiting == 0 || self.slices < SLICES_A_BATCH && waiting < MAX_BATCH {
            return Ok(Poll::More);
        }
        (self.slices, self.reported) = (0, self.reported + waiting);
        Ok(Poll::Output(Output::Trials(self.batch.take())))
    }

    fn progress(&self) -> Option<f64> {
        Some((self.reported + self.batch.borrow().len()) as f64 / self.trials.max(1) as f64)
    }
}
