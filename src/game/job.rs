//! Work that may outlast a frame. The page calls [`Game::work`] until its time is up.

use super::Game;
use crate::board::{Density, Sowing};
use crate::budget::Budget;
use crate::error::Result;
use crate::universe::fresh_seed;

/// About half a millisecond, so that the page can stop close to its deadline.
const SLICE: i64 = 10_000;

#[derive(Debug)]
pub(super) enum Job {
    Advance { from: u64, to: u64 },
    Sow(Box<Sowing>),
}

impl Game {
    pub fn start_advance(&mut self, generations: u64) -> Result<()> {
        let to = self.universe.generation_after(generations)?;
        self.job = Some(Job::Advance { from: self.universe.generation(), to });
        Ok(())
    }

    /// The board stays as it is until the soup is complete.
    pub fn start_soup(&mut self, percent: f64, seed: Option<u32>) -> Result<()> {
        let (size, density) = (self.universe.size(), Density::from_percent(percent)?);
        let sowing = Sowing::new(size, density, seed.unwrap_or_else(fresh_seed))?;
        self.job = Some(Job::Sow(Box::new(sowing)));
        Ok(())
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// How far the job has got, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f64> {
        self.job.as_ref().map(|job| match job {
            Job::Advance { from, to } => {
                (self.universe.generation() - from) as f64 / (to - from).max(1) as f64
            }
            Job::Sow(sowing) => sowing.progress(),
        })
    }

    /// Does one slice of the job, and says whether more remains. An error ends the job.
    pub fn work(&mut self) -> Result<bool> {
        let budget = &mut Budget::of(SLICE);
        match self.job.take() {
            Some(job @ Job::Advance { to, .. }) => {
                self.universe.advance_to(to, budget)?;
                self.job = (self.universe.generation() < to).then_some(job);
            }
            Some(Job::Sow(mut sowing)) => {
                if sowing.advance(budget) {
                    let mut soup = Some(*sowing);
                    self.edit(&mut |universe| {
                        soup.take().map_or(Ok(()), |soup| universe.take_soup(soup))
                    })?;
                    self.from_pattern = false;
                } else {
                    self.job = Some(Job::Sow(sowing));
                }
            }
            None => {}
        }
        Ok(self.job.is_some())
    }
}
