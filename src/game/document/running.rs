//! The run since the last edit: stepping it, rewinding it, and what is known of it.

use super::{Document, Group};
use crate::analysis::{Ending, Run};
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::game::history::Timeline;
use crate::universe::{Snapshot, Universe};
use std::rc::Rc;

/// A moment of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instant {
    Start,
    Present,
}

impl Document {
    pub fn population_at(&self, instant: Instant) -> f64 {
        match (instant, self.history.timeline.marks.first()) {
            (Instant::Start, Some(start)) => start.population,
            _ => self.universe.population_at_large(),
        }
    }

    pub fn snapshot_at(&self, instant: Instant) -> Result<Rc<Snapshot>> {
        match (instant, self.history.timeline.mark_before(self.run_start())) {
            (Instant::Start, Some(start)) => Ok(start),
            _ => self.snapshot(),
        }
    }

    /// The generation of the last edit or load, which is as far back as the run goes.
    pub fn run_start(&self) -> u64 {
        self.history.timeline.start().unwrap_or(self.universe.generation())
    }

    /// What is known of the present generation.
    pub fn ending(&self) -> Option<Ending> {
        self.history.timeline.ending_at(self.universe.generation())
    }

    pub fn run(&self) -> Result<Run> {
        Ok(Run::new(&self.history.timeline.marks, self.snapshot()?))
    }

    /// Takes up a run that began with this board, and has got to `later`.
    pub fn resume(&mut self, mut later: Universe) -> Result<()> {
        if later.generation() <= self.universe.generation() {
            return Ok(());
        }
        later.reshape(self.universe.surface(), (0, 0))?;
        // Its own text has no envelope under the cells that were alive.
        later.share_about(&self.universe);
        let start = self.snapshot()?;
        self.history.timeline = Timeline::starting_at(start, self.universe.population_at_large());
        self.universe = later;
        self.history.timeline.observe(&self.universe);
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
        let outcome = self.advance_to(target, Group::Script, &mut Budget::unlimited());
        self.extend_trail(generations <= 1);
        outcome
    }

    /// Works towards the next generation, which the trail takes in.
    pub fn advance_one(&mut self, budget: &mut Budget) -> Result<()> {
        self.catch_trail_up();
        let outcome = self.advance_to(self.universe.generation() + 1, Group::Run, budget);
        self.extend_trail(true);
        outcome
    }

    pub fn advance_to(&mut self, generation: u64, group: Group, budget: &mut Budget) -> Result<()> {
        self.open_run(group);
        let outcome = self.universe.advance_to(generation, budget);
        self.revisions.board += 1;
        if self.history.timeline.observe(&self.universe) {
            self.history.trim();
        }
        outcome
    }

    /// Goes to the run's last snapshot up to a generation, unless the present is nearer.
    pub fn rewind_towards(&mut self, generation: u64) -> Result<()> {
        let now = self.universe.generation();
        if let Some(mark) = self.history.timeline.mark_before(generation)
            && (generation < now || mark.generation > now)
        {
            self.open_run(Group::Run);
            self.universe.restore(&mark)?;
            self.revisions.board += 1;
        }
        Ok(())
    }

    /// The memory that the next step will take for undo, as far as it is known.
    pub fn bytes_to_start_run(&self) -> usize {
        if self.open_group.is_none() { self.universe.bytes_to_snapshot() } else { 0 }
    }

    /// Goes before any stepping or rewinding.
    fn open_run(&mut self, group: Group) {
        let (is_new, is_open) = (self.history.timeline.start().is_none(), self.is_open(group));
        // What runs under a drag belongs to the drag's step.
        if matches!(self.open_group, Some(Group::Stroke | Group::Slide)) || is_open && !is_new {
            return;
        }
        self.open_group = Some(group);
        let Ok(snapshot) = self.snapshot() else { return self.forget() };
        if is_new {
            let population = self.universe.population_at_large();
            self.history.timeline = Timeline::starting_at(snapshot.clone(), population);
        }
        if !is_open {
            self.record(snapshot, None);
        }
    }
}
