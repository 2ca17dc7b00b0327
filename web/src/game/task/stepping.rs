//! Moves the board through time: playing, stepping, jumping and rewinding.

use super::{Poll, Role, Task};
use crate::game::document::{Document, Gesture, Step};
use vida::base::budget::Budget;
use vida::base::error::Result;
use vida::base::memory;
use vida::base::sliced::Sliced;

/// A jump is made in about this many parts. HashLife would take the last half in one leap, and
/// show no progress meanwhile.
const LEGS: u64 = 32;

/// Units of budget for noting a step in the trail of a usual view.
const TRAIL_COST: usize = 1000;
/// The most single steps that a leader's clock makes up for at once.
const LONGEST_TICK: u64 = 250;

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// Any from the run's start on.
    Generation(u64),
    /// Some generations on. At the end of `looped` the run goes back to its start, or as near as it can.
    Ahead { generations: u64, looped: Option<(u64, u64)> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// An undo step of its own, after any under way.
    Step,
    /// An undo step of its own, at once.
    Jump,
    /// To where the author's board is first shown, which is no undo step.
    Setup,
    /// After a leader, which is no undo step either.
    Follow,
    /// Part of a drag along the timeline, which a jump ends.
    Scrub,
    /// One tick of a run, which a pause ends.
    Play { one_by_one: bool },
    /// One stride after another, until it is cancelled. A loop still goes a tick at a time.
    TopSpeed { stride: u64 },
}

#[derive(Debug)]
pub struct Stepping {
    goal: Goal,
    pace: Pace,
    course: Option<Course>,
}

#[derive(Debug)]
struct Course {
    from: u64,
    at: u64,
    to: u64,
    /// How far `to` moves on each time it is reached, if it does.
    stride: Option<u64>,
    step: Step,
    breaks: u64,
    /// Whether it is single steps, which leave a trail, and not a jump.
    is_traced: bool,
    /// Of the memory for the snapshot that a run begins with.
    warming: Option<Sliced<()>>,
}

impl Stepping {
    pub fn new(goal: Goal, pace: Pace) -> Self {
        Self { goal, pace, course: None }
    }

    fn plan(&self, document: &mut Document) -> Result<Course> {
        let (start, now) = (document.run_start(), document.universe().generation());
        let (to, stride) = match (self.goal, self.pace) {
            (Goal::Generation(generation), _) => (generation.max(start), None),
            (Goal::Ahead { generations, looped: Some((from, end)) }, _)
                if end > start.max(from) =>
            {
                let (from, to) = (start.max(from), now + generations);
                (if to < from { to } else { from + (to - from) % (end - from) }, None)
            }
            (_, Pace::TopSpeed { stride }) => (now, Some(stride)),
            (Goal::Ahead { generations, .. }, _) => (now + generations, None),
        };
        document.universe().generation_after(to.saturating_sub(now))?;
        let step = if matches!(self.pace, Pace::Setup | Pace::Follow) {
            Step::Setup
        } else {
            Step::Joins(Gesture::Run)
        };
        let is_traced = match self.pace {
            Pace::Step => (now..=now + 1).contains(&to),
            Pace::Follow => (now..=now + LONGEST_TICK).contains(&to),
            Pace::Play { one_by_one } => one_by_one && to >= now,
            _ => false,
        };
        if !is_traced && (to != now || stride.is_some()) {
            document.restart_trail();
        }
        // A snapshot further on would skip the steps between.
        if !is_traced || !document.has_trail() {
            document.rewind_towards(to, step)?;
        }
        let bytes = document.bytes_to_start_run();
        let warming = (bytes > memory::WARMED_AT_ONCE).then(|| memory::warming(bytes));
        let (from, breaks) = (document.universe().generation(), document.revisions().breaks);
        Ok(Course { from, at: from, to, stride, step, breaks, is_traced, warming })
    }
}

impl Course {
    /// Says whether it has arrived.
    fn follow(&mut self, document: &mut Document, budget: &mut Budget) -> Result<bool> {
        if let Some(warming) = &mut self.warming
            && warming.advance(budget)?.is_none()
        {
            return Ok(false);
        }
        self.warming = None;
        let leg = ((self.to - self.from) / LEGS).next_power_of_two();
        while !budget.is_spent() {
            let stop = match self.stride {
                Some(stride) if self.at == self.to => {
                    let universe = document.universe();
                    self.to =
                        universe.generation_after(stride.max(universe.costs().least_stride))?;
                    self.to
                }
                Some(_) => self.to,
                None if self.at == self.to => break,
                None => self.to - (self.to - self.at - 1) / leg * leg,
            };
            if self.is_traced && document.has_trail() {
                document.advance_one(self.step, budget)?;
                budget.spend(TRAIL_COST);
            } else {
                document.advance_to(stop, self.step, budget)?;
            }
            self.at = document.universe().generation();
        }
        Ok(self.at == self.to && self.stride.is_none())
    }
}

impl Task for Stepping {
    fn role(&self) -> Role {
        match self.pace {
            Pace::Step => Role::Queued,
            Pace::Jump | Pace::Setup | Pace::Follow | Pace::Scrub => Role::Command,
            Pace::Play { .. } | Pace::TopSpeed { .. } => Role::Play,
        }
    }

    fn advance(&mut self, document: &mut Document, budget: &mut Budget) -> Result<Poll> {
        let course = match self.course.take() {
            Some(course) => course,
            None => self.plan(document)?,
        };
        if course.breaks != document.revisions().breaks {
            return Ok(Poll::Outdated);
        }
        if !self.course.insert(course).follow(document, budget)? {
            return Ok(Poll::More);
        }
        if matches!(self.pace, Pace::Step | Pace::Jump | Pace::Setup) {
            document.end(Gesture::Run);
        }
        Ok(Poll::Done(None))
    }

    fn is_run(&self) -> bool {
        true
    }

    fn progress(&self) -> Option<f64> {
        let Course { from, at, to, stride: None, .. } = self.course.as_ref()? else { return None };
        Some((at - from) as f64 / (to - from).max(1) as f64)
    }
}
