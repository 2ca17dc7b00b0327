//! Every change as an undo step, and the ways back: undo, redo and rewind.

use super::Game;
use super::job::Job;
use crate::base::error::Result;
use crate::base::geometry::Size;
use crate::game::history::{History, Moment, Timeline};
use crate::topology::Edges;
use crate::universe::{Snapshot, Universe};
use std::rc::Rc;

/// Changes of one kind share an undo step until [`Game::close_step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A step of its own.
    Single,
    Run,
    Stroke,
    /// An empty board, and the soup that then fills it.
    Load,
    /// A slider's drag.
    Slide,
    /// Calls on the element's `universe`.
    Script,
}

pub type Change<'a> = &'a mut dyn FnMut(&mut Universe) -> Result<()>;

impl Game {
    /// Every change to the universe but stepping goes through here.
    pub fn edit(&mut self, step: Step, change: Change) -> Result<()> {
        let (shape, generation) = (self.shape(), self.universe.generation());
        let before = (self.open_step != Some(step)).then(|| self.universe.snapshot());
        change(&mut self.universe)?;
        let timeline = Some(std::mem::take(&mut self.history.timeline));
        match before {
            Some(Ok(snapshot)) => self.record(Rc::new(snapshot), timeline),
            // With no memory for a copy, the change must still be possible: it may be Clear.
            Some(Err(_)) => self.forget(),
            None => {
                if let Some(moment @ Moment { timeline: None, .. }) = self.history.past.last_mut() {
                    moment.timeline = timeline;
                }
            }
        }
        self.open_step = Some(step).filter(|&step| step != Step::Single);
        // Drawing does not interrupt a run.
        if self.universe.generation() != generation
            || !self.job.as_ref().is_some_and(Job::is_stepping)
        {
            self.interrupt();
        }
        self.cells_replaced(shape);
        Ok(())
    }

    fn shape(&self) -> (Size, Edges) {
        (self.universe.topology().size, self.universe.edges())
    }

    fn cells_replaced(&mut self, (size, edges): (Size, Edges)) {
        self.insight.scout = None;
        let leaves_plane = edges == Edges::Infinite && self.universe.edges() != edges;
        if leaves_plane || self.universe.topology().size != size {
            self.selection = None;
            self.show(self.universe.topology().home());
        }
    }

    fn record(&mut self, snapshot: Rc<Snapshot>, timeline: Option<Timeline>) {
        self.history.record(Moment { snapshot, timeline, from_pattern: self.from_pattern });
    }

    /// Goes before any stepping or rewinding.
    pub(super) fn open_run(&mut self, step: Step) {
        let (is_new, is_open) =
            (self.history.timeline.start().is_none(), self.open_step == Some(step));
        // What runs under a drag belongs to the drag's step.
        if matches!(self.open_step, Some(Step::Stroke | Step::Slide)) || is_open && !is_new {
            return;
        }
        self.open_step = Some(step);
        let Ok(snapshot) = self.universe.snapshot().map(Rc::new) else { return self.forget() };
        if is_new {
            let population = self.universe.population_at_large();
            self.history.timeline = Timeline::starting_at(snapshot.clone(), population);
        }
        if !is_open {
            self.record(snapshot, None);
        }
    }

    pub fn close_step(&mut self) {
        self.open_step = None;
    }

    /// Makes the present the earliest state that undo reaches.
    pub fn forget(&mut self) {
        (self.history, self.open_step, self.insight.scout) = (History::default(), None, None);
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn undo(&mut self) -> Result<()> {
        self.travel(|history| (&mut history.past, &mut history.future))
    }

    pub fn redo(&mut self) -> Result<()> {
        self.travel(|history| (&mut history.future, &mut history.past))
    }

    fn travel(
        &mut self,
        from_and_to: fn(&mut History) -> (&mut Vec<Moment>, &mut Vec<Moment>),
    ) -> Result<()> {
        let shape = self.shape();
        let (from, _) = from_and_to(&mut self.history);
        let Some(target) = from.last() else { return Ok(()) };
        let present = Rc::new(self.universe.snapshot()?);
        self.universe.restore(&target.snapshot)?;
        if let Some(mut moment) = from.pop() {
            moment.snapshot = present;
            std::mem::swap(&mut moment.from_pattern, &mut self.from_pattern);
            if let Some(timeline) = &mut moment.timeline {
                std::mem::swap(timeline, &mut self.history.timeline);
            }
            from_and_to(&mut self.history).1.push(moment);
        }
        (self.open_step, self.stroke, self.selection) = (None, None, None);
        self.interrupt();
        self.history.trim();
        self.cells_replaced(shape);
        if shape != self.shape() || !self.shows_any_life() {
            self.fit();
        }
        Ok(())
    }

    /// Takes back the open step as if it had never been.
    pub(super) fn retract(&mut self, step: Step) -> Result<()> {
        if self.open_step == Some(step) {
            self.undo()?;
            self.history.future.clear();
        }
        Ok(())
    }

    /// The generation of the last edit or load, which is as far back as the run goes.
    pub fn run_start(&self) -> u64 {
        self.history.timeline.start().unwrap_or(self.universe.generation())
    }

    /// Starts a job that goes to any generation from the run's start on.
    pub fn start_going_to(&mut self, generation: u64) -> Result<()> {
        let (now, generation) = (self.universe.generation(), generation.max(self.run_start()));
        if let Some(mark) = self.history.timeline.mark_before(generation)
            && (generation < now || mark.generation > now)
        {
            self.open_run(Step::Run);
            self.universe.restore(&mark)?;
        }
        self.start_advance(generation.saturating_sub(self.universe.generation()))
    }
}
