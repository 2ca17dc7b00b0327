//! One board, with its history, its view and its annotations. It changes only by a transaction.

mod chart;
mod edition;
mod history;
mod leaving;
mod parked;
mod running;
mod scene;
mod stocking;
mod timeline;
mod tracing;
mod transaction;

pub use chart::Chart;
pub use edition::{Edition, Soup, Source};
pub use history::Future;
pub use parked::{Parked, Parking};
pub use running::Instant;
pub use transaction::{Actor, Change, Gesture, Restoration, Shape, Step, Transaction};

use super::camera::Camera;
use super::renderer::Miniature;
use super::trail::Trail;
use history::{History, Moment};
use scene::Scene;
use std::cell::{RefCell, RefMut};
use std::rc::{Rc, Weak};
use timeline::Timeline;
use vida::base::error::Result;
use vida::base::geometry::Rect;
use vida::base::memory;
use vida::base::sliced::at_once;
use vida::universe::{Snapshot, Universe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// Counts of changes, by which others learn that what they know is out of date. They go on
/// counting from one document to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revisions {
    /// Of any kind.
    pub board: u64,
    /// All but stepping and rewinding.
    pub edits: u64,
    /// Those after which a run cannot go on. Drawing is not one.
    pub breaks: u64,
}

/// All of a document but its cells.
#[derive(Debug)]
pub struct State {
    pub id: u32,
    pub edition: Edition,
    pub history: History,
    pub camera: Camera,
    /// The document that was left when this one was opened.
    pub opened_from: Option<u32>,
    /// Those that are wiped from it share it.
    scene: Rc<RefCell<Scene>>,
}

/// What came of a transaction.
#[derive(Debug)]
pub enum Outcome {
    Nothing,
    Edited,
    /// With the document that was left.
    Wiped(Box<Parked>),
}

/// A change to the cells, which says whether it may have been one.
pub type Edit<'a> = &'a mut dyn FnMut(&mut Universe) -> Result<bool>;

#[derive(Debug)]
pub struct Document {
    universe: Universe,
    state: State,
    /// Whether a slider is held. What runs under it is part of its gesture.
    pub is_held: bool,
    /// The last that was given to an edition or a document.
    last_number: u32,
    revisions: Revisions,
    trail: Option<Trail>,
    /// What was last shown with trails. After a break, the next step starts one there.
    traced: Option<Rect>,
    /// The latest snapshot, for as long as someone holds it, with the board's revision then.
    copy: RefCell<(u64, Weak<Snapshot>)>,
}

impl State {
    fn opening(universe: &Universe, own_shape: Shape, edition: Edition, camera: Camera) -> Self {
        let (id, shape, viewpoint) = (edition.number, Shape::of(universe), camera.viewpoint());
        let scene = Rc::new(Scene { number: id, board: None, shape, own_shape, viewpoint }.into());
        Self { id, edition, history: History::default(), camera, opened_from: None, scene }
    }
}

impl Document {
    pub fn new(universe: Universe) -> Self {
        let edition = Edition { is_authors: true, ..Edition::default() };
        Self {
            state: State::opening(&universe, Shape::of(&universe), edition, Camera::default()),
            universe,
            is_held: false,
            last_number: 0,
            revisions: Revisions::default(),
            trail: None,
            traced: None,
            copy: RefCell::default(),
        }
    }

    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    #[cfg(test)]
    pub fn change_over(&mut self) {
        self.universe.change_over();
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn edition(&self) -> &Edition {
        &self.state.edition
    }

    pub fn history(&self) -> &History {
        &self.state.history
    }

    pub fn scene(&self) -> RefMut<'_, Scene> {
        self.state.scene.borrow_mut()
    }

    /// Looking is no change to the board.
    pub fn look(&mut self) -> (&mut Camera, &Universe) {
        (&mut self.state.camera, &self.universe)
    }

    /// For those who add to what is known of the run.
    pub fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.state.history.timeline
    }

    pub fn revisions(&self) -> Revisions {
        self.revisions
    }

    /// Whether Start should seed the board first. What someone made and saw die stays dead.
    pub fn wants_soup(&self) -> bool {
        let is_blank = match self.edition().source {
            Source::Chance => true,
            Source::Hand => self.population_at(Instant::Start) == 0.0,
            Source::Pattern => false,
        };
        is_blank && self.universe.population() == 0
    }

    pub fn snapshot(&self) -> Result<Rc<Snapshot>> {
        let (revision, copy) = &mut *self.copy.borrow_mut();
        if let Some(snapshot) = copy.upgrade().filter(|_| *revision == self.revisions.board) {
            return Ok(snapshot);
        }
        let snapshot = Rc::new(self.universe.snapshot()?);
        (*revision, *copy) = (self.revisions.board, Rc::downgrade(&snapshot));
        Ok(snapshot)
    }

    /// Goes before any change to the cells. Without memory for the way back, that is refused.
    fn snapshot_before_change(&mut self) -> Result<Rc<Snapshot>> {
        memory::reserve(&mut self.state.history.past, 1)?;
        let snapshot = self.snapshot()?;
        self.scene().board.get_or_insert_with(|| (snapshot.clone(), self.edition().clone()));
        Ok(snapshot)
    }

    /// For a reader's board that was kept, and so did not open as its author's.
    pub fn recall_author(&mut self, board: &Universe) -> Result<()> {
        let snapshot = Rc::new(board.snapshot()?);
        self.last_number += 1;
        let edition = Edition { number: self.last_number, ..self.edition().clone() };
        let mut scene = self.scene();
        (scene.board, scene.shape) = (Some((snapshot, edition)), Shape::of(board));
        drop(scene);
        (self.state.edition.is_authors, self.state.edition.is_touched) = (false, true);
        Ok(())
    }

    /// The author's board as the attributes now shape it.
    pub fn restoration(&self) -> Result<Restoration> {
        let kept = self.scene().board.clone();
        let (board, edition) =
            kept.map_or_else(|| self.snapshot().map(|it| (it, self.edition().clone())), Ok)?;
        Ok(Restoration { board, edition, shape: self.scene().shape.clone(), added: None })
    }

    /// The board as a gesture found it, while that goes on.
    pub fn before(&self, gesture: Gesture) -> Option<Rc<Snapshot>> {
        let moment =
            self.history().past.last().filter(|_| self.history().gesture() == Some(gesture));
        moment.map(|moment| moment.snapshot.clone())
    }

    /// Makes the change now, or else takes what was made of it aside.
    pub fn commit(
        &mut self,
        transaction: &mut Transaction,
        mut made: Option<(Universe, bool)>,
    ) -> Result<Outcome> {
        if let (Step::Replaces(gesture), None) = (transaction.step, &made) {
            self.cancel(gesture)?;
        }
        let edition = transaction.edition_after(
            self.edition(),
            self.universe.surface(),
            self.last_number + 1,
        );
        if let Change::Annotate(_) = transaction.change {
            return self.annotate(transaction.step, edition);
        }
        self.edit(transaction.step, edition, &mut |universe| match made.take() {
            Some((made, has_changed)) => Ok(has_changed && {
                *universe = made;
                true
            }),
            None => at_once(async |meter| transaction.change.apply(universe, meter).await),
        })
    }

    /// A call on the element's `universe`.
    pub fn script(&mut self, edit: Edit) -> Result<Outcome> {
        let edition = Edition {
            number: self.last_number + 1,
            is_authors: false,
            has_work: true,
            soup: None,
            ..self.edition().clone()
        };
        self.edit(Step::Joins(Gesture::Script), edition, edit)
    }

    fn edit(&mut self, step: Step, edition: Edition, edit: Edit) -> Result<Outcome> {
        let before = (!self.joins(step)).then(|| self.snapshot_before_change()).transpose()?;
        let thumbnail =
            if step == Step::Wipe { self.thumbnail_to_keep() } else { Miniature::default() };
        let generation = self.universe.generation();
        let has_changed =
            edit(&mut self.universe).inspect_err(|_| self.repair(before.as_deref()))?;
        let old = self.edition();
        let is_same = (!has_changed || before.as_ref().is_some_and(|it| self.universe.is_as(it)))
            && edition.annotations.text == old.annotations.text
            && (old.is_authors || !edition.is_authors);
        if is_same {
            return Ok(Outcome::Nothing);
        }
        self.count_edit(
            step == Step::Wipe || edition.is_authors || self.universe.generation() != generation,
        );
        self.last_number = edition.number;
        match before {
            Some(cells) if step == Step::Wipe => {
                self.state.history.end_gesture();
                let mut history = History::default();
                history.wiped_from = Some(self.state.id);
                let (camera, scene) = (self.state.camera.clone(), self.state.scene.clone());
                let state = State {
                    id: edition.number,
                    edition,
                    history,
                    camera,
                    opened_from: None,
                    scene,
                };
                let state = std::mem::replace(&mut self.state, state);
                return Ok(Outcome::Wiped(Box::new(Parked { state, cells, thumbnail })));
            }
            Some(snapshot) => {
                let timeline = Some(std::mem::take(self.timeline_mut()));
                self.record(step, snapshot, timeline);
            }
            None => {
                let History { past, timeline, .. } = &mut self.state.history;
                let ended = std::mem::take(timeline);
                past.last_mut().into_iter().zip([ended]).for_each(|(moment, ended)| {
                    moment.timeline.get_or_insert(ended);
                });
            }
        }
        self.state.edition = edition;
        Ok(Outcome::Edited)
    }

    /// An edit that ran out of memory halfway is taken back.
    fn repair(&mut self, before: Option<&Snapshot>) {
        if let Some(before) =
            before.filter(|it| it.population != self.universe.population_at_large())
        {
            _ = self.universe.restore(before);
        }
    }

    /// It leaves the cells and their run as they are.
    fn annotate(&mut self, step: Step, edition: Edition) -> Result<Outcome> {
        let old = &self.edition().annotations;
        if (&old.text, old.shift) == (&edition.annotations.text, (0, 0)) {
            return Ok(Outcome::Nothing);
        }
        if self.is_recorded(step) {
            let snapshot = self.snapshot_before_change()?;
            self.record(step, snapshot, None);
        }
        (self.last_number, self.state.edition) = (edition.number, edition);
        Ok(Outcome::Edited)
    }

    fn joins(&self, step: Step) -> bool {
        step.gesture().is_some() && step.gesture() == self.history().gesture()
    }

    fn is_recorded(&self, step: Step) -> bool {
        step != Step::Setup || !self.history().is_empty()
    }

    fn record(&mut self, step: Step, snapshot: Rc<Snapshot>, timeline: Option<Timeline>) {
        if self.is_recorded(step) {
            let moment = Moment { snapshot, timeline, edition: self.edition().clone() };
            self.state.history.record(moment, step.gesture());
        }
    }

    fn count_edit(&mut self, breaks_run: bool) {
        self.revisions.board += 1;
        self.revisions.edits += 1;
        self.revisions.breaks += u64::from(breaks_run);
    }

    /// Whatever comes next is another undo step.
    pub fn end(&mut self, gesture: Gesture) {
        if self.history().gesture() == Some(gesture) {
            self.state.history.end_gesture();
        }
    }

    /// Takes back a gesture that has not ended. Without memory for that, it stays as an undo step.
    pub fn cancel(&mut self, gesture: Gesture) -> Result<()> {
        let Some(before) = self.before(gesture) else { return Ok(()) };
        self.universe.restore(&before).inspect_err(|_| self.end(gesture))?;
        if let Some(Moment { timeline, edition, .. }) = self.state.history.cancel_gesture() {
            timeline.into_iter().for_each(|timeline| *self.timeline_mut() = timeline);
            self.state.edition = edition;
        }
        self.count_edit(true);
        Ok(())
    }

    /// Undoes or redoes a step of its own, and says whether there was one.
    pub fn travel(&mut self, direction: Direction) -> Result<bool> {
        let History { past, future: Future { steps, .. }, .. } = &mut self.state.history;
        let (from, to) = if direction == Direction::Undo { (past, steps) } else { (steps, past) };
        let Some(target) = from.last().map(|moment| moment.snapshot.clone()) else {
            return Ok(false);
        };
        memory::reserve(to, 1)?;
        let present = self.snapshot()?;
        self.universe.restore(&target)?;
        let State { history, edition, .. } = &mut self.state;
        history.end_gesture();
        let History { past, future, timeline, .. } = history;
        let (from, to) = if direction == Direction::Undo {
            (past, &mut future.steps)
        } else {
            (&mut future.steps, past)
        };
        if let Some(mut moment) = from.pop() {
            moment.snapshot = present;
            std::mem::swap(&mut moment.edition, edition);
            if let Some(other) = &mut moment.timeline {
                std::mem::swap(other, timeline);
            }
            to.push(moment);
        }
        history.trim();
        self.count_edit(true);
        Ok(true)
    }
}
