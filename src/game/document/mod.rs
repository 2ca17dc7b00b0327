//! A universe with its history. Every change goes through here, and becomes an undo step.

mod original;
mod running;
mod tracing;

use super::history::{History, Moment, Timeline};
use super::trail::Trail;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::engine::Soup;
use crate::format::About;
use crate::universe::{Snapshot, Universe};
use original::Original;
pub use running::Instant;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

/// Changes of one kind share an undo step, until it is ended or another kind comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// A step of its own.
    Single,
    Run,
    Stroke,
    /// An empty board, and the soup that then fills it.
    Load,
    /// A size slider's drag, with whatever runs under it.
    Slide,
    /// Size changes in a row.
    Resize,
    /// Calls on the element's `universe`.
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// Where the cells come from. It travels with them through undo.
#[derive(Clone, Copy, Debug, Default)]
pub struct Provenance {
    /// Each opened board gets a new number, and each edit another.
    pub board: u32,
    pub edition: u32,
    pub is_edited: bool,
    /// Whether the reader made one of those edits, and not the page's author.
    pub is_touched: bool,
    /// Whether someone chose the home area. A pattern of the plane is only lent one.
    pub has_home: bool,
    pub source: Source,
    /// That of the soup that the board began as.
    pub seed: Option<u32>,
    /// The page's number for its labels and tour, or 0.
    pub annotations: u32,
    /// Whether Clear and Random leave it as it is, and begin another board.
    pub is_spared: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// An empty board, or a soup.
    #[default]
    Chance,
    Hand,
    Pattern,
}

pub type Change<'a> = &'a mut dyn FnMut(&mut Universe) -> Result<()>;

/// Counts of changes, by which others learn that what they know is out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revisions {
    /// Of any kind.
    pub board: u64,
    /// All but stepping and rewinding.
    pub edits: u64,
    /// Those after which a run cannot go on. Drawing is not one.
    pub breaks: u64,
    /// To the name, author or comments.
    pub about: u64,
}

#[derive(Debug)]
pub struct Document {
    universe: Universe,
    history: History,
    open_group: Option<Group>,
    provenance: Provenance,
    last_edition: u32,
    revisions: Revisions,
    /// What `revisions.about` stands for.
    about: Arc<About>,
    original: Option<Original>,
    trail: Option<Trail>,
    /// What was last shown with trails. After a break, the next step starts one there.
    traced: Option<Rect>,
    /// The latest snapshot, for as long as someone holds it, with the board's revision then.
    copy: RefCell<(u64, Weak<Snapshot>)>,
}

impl Document {
    pub fn new(universe: Universe) -> Self {
        Self {
            about: universe.about().clone(),
            universe,
            history: History::default(),
            open_group: None,
            provenance: Provenance::default(),
            last_edition: 0,
            revisions: Revisions::default(),
            original: None,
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

    pub fn history(&self) -> &History {
        &self.history
    }

    /// For those who add to what is known of the run.
    pub fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.history.timeline
    }

    pub fn revisions(&self) -> Revisions {
        self.revisions
    }

    pub fn provenance(&self) -> Provenance {
        self.provenance
    }

    /// Whether Start should seed the board first. What someone made and saw die stays dead.
    pub fn wants_soup(&self) -> bool {
        let is_blank = match self.provenance.source {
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
        self.original.iter().for_each(|original| original.offer(&snapshot, self.revisions.board));
        (*revision, *copy) = (self.revisions.board, Rc::downgrade(&snapshot));
        Ok(snapshot)
    }

    /// The board as it was before the size changes under way, if any are.
    pub fn before_resizing(&self) -> Option<Rc<Snapshot>> {
        let is_resizing = matches!(self.open_group, Some(Group::Slide | Group::Resize));
        self.history.past.last().filter(|_| is_resizing).map(|moment| moment.snapshot.clone())
    }

    /// Any change but stepping.
    pub fn edit(&mut self, group: Group, change: Change) -> Result<()> {
        let (generation, topology) = (self.universe.generation(), self.universe.surface());
        let before = (!self.is_open(group)).then(|| self.snapshot());
        change(&mut self.universe)?;
        let timeline = Some(std::mem::take(&mut self.history.timeline));
        match before {
            Some(Ok(snapshot)) => self.record(snapshot, timeline),
            // With no memory for a copy, the change must still be possible: it may be Clear.
            Some(Err(_)) => self.forget(),
            None => {
                if let Some(moment @ Moment { timeline: None, .. }) = self.history.past.last_mut() {
                    moment.timeline = timeline;
                }
            }
        }
        self.open_group = Some(group).filter(|&group| group != Group::Single);
        self.begin_edition();
        self.provenance.is_touched |= !matches!(group, Group::Script | Group::Load | Group::Run);
        self.provenance.has_home |= self.universe.surface() != topology;
        self.count_edit(self.universe.generation() != generation);
        Ok(())
    }

    /// An edit that the reader makes by hand.
    pub fn draw(&mut self, group: Group, change: Change) -> Result<()> {
        self.edit(group, change)?;
        self.provenance.seed = None;
        if self.provenance.source == Source::Chance {
            self.provenance.source = Source::Hand;
        }
        Ok(())
    }

    fn begin_edition(&mut self) {
        self.last_edition = self.last_edition.wrapping_add(1);
        (self.provenance.edition, self.provenance.is_edited) = (self.last_edition, true);
    }

    fn count_edit(&mut self, breaks_run: bool) {
        self.revisions.board += 1;
        self.revisions.edits += 1;
        self.revisions.breaks += u64::from(breaks_run);
        if !Arc::ptr_eq(&self.about, self.universe.about()) {
            self.about = self.universe.about().clone();
            self.revisions.about += 1;
        }
    }

    /// An edit after which nothing is left of the old cells.
    fn start_over(&mut self, group: Group, source: Source, change: Change) -> Result<()> {
        self.edit(group, change)?;
        (self.provenance.source, self.provenance.annotations, self.open_group) = (source, 0, None);
        self.provenance.seed = None;
        if std::mem::take(&mut self.provenance.is_spared) {
            self.provenance.board = self.provenance.edition;
        }
        self.revisions.breaks += 1;
        Ok(())
    }

    /// As an edit it is an undo step, which leaves the run as it is.
    pub fn annotate(&mut self, annotations: u32, is_edit: bool) -> Result<()> {
        if is_edit {
            self.record(self.snapshot()?, None);
            self.begin_edition();
            self.open_group = None;
        }
        self.provenance.annotations = annotations;
        Ok(())
    }

    pub fn note_seed(&mut self, seed: u32) {
        self.provenance.seed = Some(seed);
    }

    pub fn spare(&mut self) {
        self.provenance.is_spared = true;
    }

    pub fn clear(&mut self) -> Result<()> {
        self.start_over(Group::Single, Source::Chance, &mut |universe| {
            universe.clear();
            Ok(())
        })
    }

    /// Opens another board.
    pub fn replace(&mut self, mut other: Universe, source: Source, has_home: bool) -> Result<()> {
        self.start_over(Group::Single, source, &mut |universe| {
            std::mem::swap(universe, &mut other);
            Ok(())
        })?;
        let edition = self.provenance.edition;
        self.provenance = Provenance {
            board: edition,
            edition,
            is_edited: false,
            is_touched: false,
            annotations: 0,
            has_home,
            source,
            seed: None,
            is_spared: false,
        };
        Ok(())
    }

    /// The board stays as it is until the soup is taken.
    pub fn start_soup(&mut self, percent: f64, seed: u32) -> Result<Soup> {
        self.universe.start_soup(percent, seed)
    }

    pub fn take_soup(&mut self, group: Group, soup: &mut Soup) -> Result<()> {
        self.start_over(group, Source::Chance, &mut |universe| universe.take_soup(soup))?;
        (self.provenance.is_edited, self.provenance.has_home) = (group != Group::Load, true);
        Ok(())
    }

    fn record(&mut self, snapshot: Rc<Snapshot>, timeline: Option<Timeline>) {
        self.history.record(Moment { snapshot, timeline, provenance: self.provenance });
    }

    pub fn is_open(&self, group: Group) -> bool {
        self.open_group == Some(group)
    }

    /// Lets changes of a kind join the last undo step.
    pub fn begin(&mut self, group: Group) {
        self.open_group = Some(group);
    }

    pub fn end(&mut self, group: Group) {
        self.open_group.take_if(|open| *open == group);
    }

    /// Lets another kind of change carry on the open step.
    pub fn regroup(&mut self, from: Group, to: Group) {
        if self.is_open(from) {
            self.begin(to);
        }
    }

    /// Ends whichever is open.
    pub fn end_group(&mut self) {
        self.open_group = None;
    }

    /// Makes the present the earliest state that undo reaches. The run can still be rewound.
    pub fn forget_steps(&mut self) {
        (self.history.past, self.history.future, self.open_group) = Default::default();
    }

    /// Gives up all history, for want of memory.
    fn forget(&mut self) {
        (self.history, self.open_group) = (History::default(), None);
        self.revisions.edits += 1;
    }

    pub fn forget_future(&mut self) {
        self.history.future.clear();
    }

    /// Says whether there was anywhere to go.
    pub fn travel(&mut self, direction: Direction) -> Result<bool> {
        let steps =
            if direction == Direction::Undo { &self.history.past } else { &self.history.future };
        if steps.is_empty() {
            return Ok(false);
        }
        let present = self.snapshot()?;
        let History { past, future, timeline } = &mut self.history;
        let (from, to) = if direction == Direction::Undo { (past, future) } else { (future, past) };
        let Some(target) = from.last() else { return Ok(false) };
        self.universe.restore(&target.snapshot)?;
        if let Some(mut moment) = from.pop() {
            moment.snapshot = present;
            std::mem::swap(&mut moment.provenance, &mut self.provenance);
            if let Some(other) = &mut moment.timeline {
                std::mem::swap(other, timeline);
            }
            to.push(moment);
        }
        self.open_group = None;
        self.history.trim();
        self.count_edit(true);
        Ok(true)
    }
}
