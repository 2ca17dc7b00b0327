//! The run since the last edit: stepping it, rewinding it, and what is known of it.

use super::timeline::Timeline;
use super::{Document, Gesture, Step};
use std::rc::Rc;
use vida::analysis::{Ending, Run};
use vida::base::budget::Budget;
use vida::base::error::Result;
use vida::universe::{Snapshot, Universe};

/// A moment of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instant {
    Start,
    Present,
}

impl Document {
    pub fn population_at(&self, instant: Instant) -> f64 {
        match (instant, self.state.history.timeline.marks.first()) {
            (Instant::Start, Some(start)) => start.population,
            _ => self.universe.population_at_large(),
        }
    }

    pub fn snapshot_at(&self, instant: Instant) -> Result<Rc<Snapshot>> {
        match (instant, self.state.history.timeline.mark_before(self.run_start())) {
            (Instant::Start, Some(start)) => Ok(start),
            _ => self.snapshot(),
        }
    }

    /// The generation of the last edit or load, which is as far back as the run goes.
    pub fn run_start(&self) -> u64 {
        self.state.history.timeline.start().unwrap_or(self.universe.generation())
    }

    /// What is known of the present generation.
    pub fn ending(&self) -> Option<Ending> {
        self.state.history.timeline.ending_at(self.universe.generation())
    }

    pub fn run(&self) -> Result<Run> {
        Ok(Run::new(&self.state.history.timeline.marks, self.snapshot()?))
    }

    /// Takes up a run that began with this board, and has got to `later`.
    pub fn resume(&mut self, mut later: Universe) -> Result<()> {
        if later.generation() <= self.universe.generation() {
            return Ok(());
        }
        later.reshape(self.universe.surface(), (0, 0))?;
        // Its own text has no envelope under the cells that were alive.
        later.share_about(&self.universe);
        let start = self.snapshot_before_change()?;
        self.state.history.timeline = Timeline::starting_at(start);
        self.universe = later;
        self.state.history.timeline.observe(&self.universe);
        self.count_edit(true);
        Ok(())
    }

    /// Steps at once, for a caller of the element's `universe`.
    pub fn step(&mut self, generations: u64) -> Result<()> {
        let target = self.universe.generation_after(generations)?;
        if generations <= 1 {
            self.catch_trail_up();
        }
        self.revisions.breaks += 1;
        let outcome =
            self.advance_to(target, Step::Joins(Gesture::Script), &mut Budget::unlimited());
        self.extend_trail(generations <= 1);
        outcome
    }

    /// Works towards the next generation, which the trail takes in.
    pub fn advance_one(&mut self, step: Step, budget: &mut Budget) -> Result<()> {
        self.catch_trail_up();
        let outcome = self.advance_to(self.universe.generation() + 1, step, budget);
        self.extend_trail(true);
        outcome
    }

    pub fn advance_to(&mut self, generation: u64, step: Step, budget: &mut Budget) -> Result<()> {
        if generation == self.universe.generation() {
            return Ok(());
        }
        self.begin_run(step)?;
        let outcome = self.universe.advance_to(generation, budget);
        self.revisions.board += 1;
        if self.state.history.timeline.observe(&self.universe) {
            self.state.history.trim();
        }
        outcome
    }

    /// Goes to the run's last snapshot up to a generation, unless the present is nearer.
    pub fn rewind_towards(&mut self, generation: u64, step: Step) -> Result<()> {
        let now = self.universe.generation();
        if let Some(mark) = self.state.history.timeline.mark_before(generation)
            && (generation < now || mark.generation > now)
        {
            self.begin_run(step)?;
            self.universe.restore(&mark)?;
            self.revisions.board += 1;
        }
        Ok(())
    }

    /// The memory that the next step will take for undo, as far as it is known.
    pub fn bytes_to_start_run(&self) -> usize {
        if self.history().gesture().is_none() { self.universe.bytes_to_snapshot() } else { 0 }
    }

    /// Goes before any stepping or rewinding.
    fn begin_run(&mut self, step: Step) -> Result<()> {
        let is_dragged = match self.history().gesture() {
            Some(Gesture::Stroke) => true,
            Some(Gesture::Sizing) => self.is_held,
            _ => false,
        };
        let is_new = self.history().timeline.start().is_none();
        // A run that is set up once there is a history is a step like any other run.
        let step = if step == Step::Setup && self.is_recorded(step) {
            Step::Joins(Gesture::Run)
        } else {
            step
        };
        let needs_step = self.is_recorded(step) && !self.joins(step);
        if is_dragged || !is_new && !needs_step {
            return Ok(());
        }
        let snapshot = self.snapshot_before_change()?;
        if is_new {
            *self.timeline_mut() = Timeline::starting_at(snapshot.clone());
        }
        if needs_step {
            self.record(step, snapshot, None);
        }
        Ok(())
    }
}
