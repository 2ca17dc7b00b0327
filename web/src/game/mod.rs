//! One element's game: its documents, and the passing state around the one that is open.

mod bounding;
mod camera;
mod challenge;
mod document;
mod editing;
pub mod export;
mod looking;
mod mirroring;
mod opening;
mod pen;
mod renderer;
mod selection;
mod settings;
mod shaping;
pub mod task;
#[cfg(test)]
mod tests;
mod trail;
mod view;

pub use bounding::Loss;
pub use camera::{Camera, Framing, Viewpoint};
pub use document::{Direction, Document, Edit, Gesture, Instant, Parking, Soup, State, Step};
pub use looking::Layer;
pub use opening::Saved;
pub use pen::Brush;
pub use renderer::{Frame, Miniature, Renderer};
pub use selection::Turn;
pub use settings::{Changed, Settings};
pub use trail::{Hue, Length, Tint};
pub use view::Axis;

use document::{Change, Outcome, Transaction};
use pen::Pen;
use selection::Selection;
use std::rc::Rc;
use task::{Clock, Event, Job, Output, Scheduler, Slice, TaskId};
use vida::analysis::Census;
use vida::base::error::Result;
use vida::base::memory;
use vida::{Topology, Universe};

#[derive(Debug)]
pub struct Game {
    pub document: Document,
    pub parked: Parking,
    /// What the attributes ask of the next load.
    pub settings: Settings,
    /// The reader's prediction, while one is asked for.
    pub sheet: Option<Document>,
    pub pen: Pen,
    pub selection: Selection,
    pub scheduler: Scheduler,
    /// What has happened since the page last took it.
    pub news: Vec<News>,
    renderer: Renderer,
    /// The last that was completed.
    census: Option<Rc<Census>>,
    /// The latest large transaction, which may be under way.
    large: TaskId,
}

/// What a listener is told of a transaction, or of a change of document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Undo and Redo count too.
    Edit,
    /// These have the document that was left. A load is an opening that the attributes asked for.
    Wipe(u32),
    Load(u32),
    Open(u32),
    Return(u32),
}

/// The task that a large transaction has become. Any other is made at once.
pub type Dispatched = Result<Option<TaskId>>;

impl Game {
    pub fn new(universe: Universe) -> Self {
        Self {
            document: Document::new(universe),
            parked: Parking::default(),
            settings: Settings::default(),
            sheet: None,
            pen: Pen::default(),
            selection: Selection::default(),
            scheduler: Scheduler::default(),
            news: Vec::new(),
            renderer: Renderer::default(),
            census: None,
            large: 0,
        }
    }

    pub fn universe(&self) -> &Universe {
        self.document.universe()
    }

    pub fn camera(&self) -> &Camera {
        &self.document.state().camera
    }

    /// A large one is made on a copy, in slices, and takes the board's place once it is whole.
    fn dispatch(&mut self, mut transaction: Transaction) -> Dispatched {
        let source = match transaction.step {
            Step::Replaces(gesture) => self.document.before(gesture),
            _ => None,
        };
        let (from, population) = match &source {
            Some(source) => (source.topology, source.population),
            None => (self.universe().surface(), self.universe().population_at_large()),
        };
        self.cancel_large();
        // Without room for a copy, a change in place may still be possible.
        if !transaction.change.is_large(from, population)
            || !memory::has_room(3 * self.universe().bytes_to_snapshot())
        {
            return self.commit(transaction, None).map(|()| None);
        }
        let job = Job::on_board(&self.document, source, async move |source, meter| {
            let made = transaction.change.made_from(&source, meter).await?;
            Ok(Output::Made(Box::new(task::Made { transaction, made, source })))
        });
        self.large = self.scheduler.start(Box::new(job));
        Ok(Some(self.large))
    }

    /// Says whether a large transaction was under way.
    pub fn cancel_large(&mut self) -> bool {
        self.scheduler.cancel(self.large)
    }

    fn commit(
        &mut self,
        mut transaction: Transaction,
        made: Option<(Universe, bool)>,
    ) -> Result<()> {
        let before = self.universe().surface();
        if let Change::SelectionEdit(..) = transaction.change {
            self.selection.remember(&self.document);
        }
        let outcome = self.document.commit(&mut transaction, made)?;
        self.follow(outcome, before);
        match transaction.change {
            Change::SelectionEdit(edit, Some(load)) => {
                self.selection.settle(&self.document, &edit, load)
            }
            Change::Blank(topology, soup)
                if topology != before || soup.is_some() && !topology.is_bounded() =>
            {
                let (camera, _) = self.document.look();
                camera.show(topology.home());
                camera.following &= topology == before || self.settings.follows;
            }
            Change::Restore(_) => self.put_tools_away(),
            _ => {}
        }
        Ok(())
    }

    /// A call on the element's `universe`.
    pub fn script(&mut self, edit: Edit) -> Result<()> {
        let before = self.universe().surface();
        self.document.script(edit).map(|outcome| self.follow(outcome, before))
    }

    /// Brings all else into line with what has happened to a board of that topology.
    fn follow(&mut self, outcome: Outcome, before: Topology) {
        let now = self.universe().surface();
        match outcome {
            Outcome::Nothing if now == before => return,
            Outcome::Nothing | Outcome::Edited => self.tell(News::Edit),
            Outcome::Wiped(left) => {
                self.tell(News::Wipe(left.state.id));
                self.parked.add(*left);
                self.put_tools_away();
            }
        }
        if now.size != before.size || now.is_bounded() && !before.is_bounded() {
            self.selection.deselect();
            self.document.look().0.show(now.home());
        }
    }

    fn tell(&mut self, news: News) {
        if self.news.last() != Some(&news) {
            self.news.push(news);
        }
    }

    fn put_tools_away(&mut self) {
        self.pen.lift();
        self.selection.put_away();
    }

    /// Stops all that the reader waits for but a load, and ends the undo step of the run.
    pub fn pause(&mut self) {
        self.scheduler.pause();
        self.document.end(Gesture::Run);
        self.document.end(Gesture::Script);
    }

    /// Gives one task a few milliseconds.
    pub fn work(&mut self, clock: Clock) -> Slice {
        let mut slice = self.scheduler.work(&mut self.document, clock);
        for (_, event) in &mut slice.events {
            let taken = match event {
                Event::Output(Output::Census { census, .. }) => {
                    self.census.clone_from(census);
                    continue;
                }
                Event::Done(output) => {
                    output.take_if(|it| matches!(it, Output::Made(_) | Output::Soup(..)))
                }
                _ => None,
            };
            let outcome = match taken {
                Some(Output::Made(made)) => self.commit(made.transaction, Some(made.made)),
                Some(Output::Soup(universe, soup)) => self.load_blank(*universe, Some(soup)),
                _ => Ok(()),
            };
            outcome.unwrap_or_else(|error| *event = Event::Failed(error));
        }
        slice
    }
}
