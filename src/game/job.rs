//! Work that may outlast a frame. The page calls [`Game::work`] until its time is up.

use super::{Game, Step};
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::engine::Soup;
use crate::format::rle;
use crate::topology::Edges;
use crate::universe::fresh_seed;

const LEGS: u64 = 32;
const BATCH: u64 = 16;
/// Bytes of fresh memory to touch in one slice.
const WARMED: usize = 1 << 18;

#[derive(Debug)]
pub(super) enum Job {
    Advance {
        from: u64,
        to: u64,
    },
    /// Top speed: one stride after another, until it is cancelled.
    Run {
        stride: u64,
        to: u64,
    },
    Sow(Box<Soup>, Step),
    Write(Box<rle::Writer>),
}

impl Job {
    pub fn is_stepping(&self) -> bool {
        matches!(self, Self::Advance { .. } | Self::Run { .. })
    }
}

impl Game {
    pub fn start_advance(&mut self, generations: u64) -> Result<()> {
        let to = self.universe.generation_after(generations)?;
        self.start_stepping(Job::Advance { from: self.universe.generation(), to });
        Ok(())
    }

    pub fn start_run(&mut self, stride: u64) {
        self.start_stepping(Job::Run { stride, to: self.universe.generation() });
    }

    /// A run begins with a snapshot, and most of a large one's time goes to the system's handing
    /// out of fresh pages. So that much memory is first touched in slices, and freed for it.
    fn start_stepping(&mut self, job: Job) {
        self.job = Some(job);
        if self.open_step.is_none() {
            self.warming.clear();
            let _ = self.warming.try_reserve_exact(self.universe.bytes_to_snapshot());
        }
    }

    /// The board stays as it is until the soup is complete.
    pub fn start_soup(&mut self, percent: f64, seed: Option<u32>, step: Step) -> Result<()> {
        self.job = None;
        let soup = self.universe.start_soup(percent, seed.unwrap_or_else(fresh_seed))?;
        self.job = Some(Job::Sow(Box::new(soup), step));
        Ok(())
    }

    pub fn cancel(&mut self) {
        (self.job, self.warming) = (None, Vec::new());
    }

    /// Ends a job that the board's change has outdated. Writing has its own copy, and goes on.
    pub(super) fn interrupt(&mut self) {
        self.job.take_if(|job| !matches!(job, Job::Write(_)));
    }

    /// How far the job has got, from 0 to 1, if it has an end.
    pub fn progress(&self) -> Option<f64> {
        match self.job.as_ref()? {
            Job::Advance { from, to } => {
                Some((self.universe.generation() - from) as f64 / (to - from).max(1) as f64)
            }
            Job::Run { .. } => None,
            Job::Sow(soup, _) => Some(soup.progress()),
            Job::Write(writer) => Some(writer.progress()),
        }
    }

    /// Does one slice of the job, and says whether more remains. An error ends the job.
    pub fn work(&mut self) -> Result<bool> {
        if self.warming.len() + WARMED < self.warming.capacity() {
            self.warming.resize(self.warming.len() + WARMED, 0);
            return Ok(true);
        }
        self.warming = Vec::new();
        let budget = &mut Budget::slice();
        match self.job.take() {
            Some(job @ Job::Advance { from, to }) => {
                // The plane would take the last half in one leap, and show no progress meanwhile.
                let leg = ((to - from) / LEGS).next_power_of_two();
                while self.universe.generation() < to && !budget.is_spent() {
                    let legs_left = (to - self.universe.generation() - 1) / leg;
                    self.advance_to(to - legs_left * leg, Step::Run, budget)?;
                }
                self.job = (self.universe.generation() < to).then_some(job);
            }
            Some(Job::Run { stride, mut to }) => {
                // A board gains nothing from a long step but fewer stops for notes.
                let stride = if self.universe.edges() == Edges::Infinite {
                    stride
                } else {
                    stride.max(BATCH)
                };
                while !budget.is_spent() {
                    if to == self.universe.generation() {
                        to = self.universe.generation_after(stride)?;
                    }
                    self.advance_to(to, Step::Run, budget)?;
                }
                self.job = Some(Job::Run { stride, to });
            }
            Some(Job::Sow(mut soup, step)) => {
                if soup.advance(budget) {
                    self.edit(step, &mut |universe| universe.take_soup(&mut soup))?;
                    self.close_step();
                    self.from_pattern = false;
                    if self.universe.edges() == Edges::Infinite {
                        self.show(self.universe.topology().home());
                    }
                } else {
                    self.job = Some(Job::Sow(soup, step));
                }
            }
            Some(Job::Write(mut writer)) => match writer.advance(budget)? {
                Some(text) => self.written = text,
                None => self.job = Some(Job::Write(writer)),
            },
            None => {}
        }
        Ok(self.job.is_some())
    }

    /// Steps at once, for a caller of the element's `universe`.
    pub fn step(&mut self, generations: u64) -> Result<()> {
        let to = self.universe.generation_after(generations)?;
        self.interrupt();
        self.advance_to(to, Step::Script, &mut Budget::unlimited())
    }

    fn advance_to(&mut self, generation: u64, step: Step, budget: &mut Budget) -> Result<()> {
        self.open_run(step);
        let outcome = self.universe.advance_to(generation, budget);
        if self.history.timeline.observe(&self.universe) {
            self.history.trim();
        }
        outcome
    }
}
