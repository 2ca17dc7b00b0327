//! Work that may outlast a frame. Each kind is a [`Task`], and one [`Scheduler`] runs them all.

mod charting;
mod counting;
mod experimenting;
mod filming;
mod job;
mod noticing;
mod picturing;
mod scheduler;
mod stepping;

pub use charting::Charting;
pub use counting::Counting;
pub use experimenting::Experimenting;
pub use filming::{Filming, Shot};
pub use job::Job;
pub use noticing::Noticing;
pub use picturing::Picturing;
pub use scheduler::{Clock, Event, Scheduler, Slice, TaskId};
pub use stepping::{Goal, Pace, Stepping};

use super::document::{Document, Soup, Transaction};
use super::renderer::Frame;
use std::fmt;
use std::rc::Rc;
use vida::analysis::{Census, Forecast, Identification, Roaming, Trial, Verdict};
use vida::base::budget::Budget;
use vida::base::error::Result;
use vida::base::geometry::Point;
use vida::universe::{Snapshot, Universe};

/// A task may wait for its first turn, so it reads the document then and not when it is made. The
/// document may also change between turns: its revisions tell.
pub trait Task {
    fn role(&self) -> Role;

    /// Works while the budget lasts. An error ends the task.
    fn advance(&mut self, document: &mut Document, budget: &mut Budget) -> Result<Poll>;

    /// Whether it moves the board through time, and so is stopped where it is, not cancelled.
    fn is_run(&self) -> bool {
        false
    }

    /// From 0 to 1, if it has an end.
    fn progress(&self) -> Option<f64> {
        None
    }
}

impl fmt::Debug for dyn Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Task").field("role", &self.role()).finish_non_exhaustive()
    }
}

/// How a task shares the time. The first five are the foreground, which the reader waits for:
/// they run one at a time, and a new one takes the place of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Goes first, and the others wait for it. Nothing takes its place, and a pause spares it.
    Reading,
    /// Fills a new board, so nothing takes its place, and a pause spares it.
    Load,
    /// Takes no other's place: it waits its turn.
    Queued,
    /// Keeps the board running.
    Play,
    Command,
    /// Runs beside the foreground.
    Side,
    /// Keeps something up to date, and rests after each output.
    Refresh,
    /// Was not asked for, and gets little time while the board runs.
    Spare,
}

/// Where a task stands after a turn.
#[derive(Debug)]
pub enum Poll {
    More,
    /// It has nothing to do until the board changes.
    Idle,
    /// It hands something over, and goes on.
    Output(Output),
    Done(Option<Output>),
    /// The board has changed, and it no longer makes sense.
    Outdated,
}

/// One frame of a film, or some rows of a picture.
#[derive(Debug)]
pub struct Picture {
    pub shades: Vec<u8>,
    /// All else about them.
    pub frame: Frame<'static>,
    /// How many rows of the picture came before.
    pub rows_above: i64,
}

/// A large transaction, with what it has made of a copy.
#[derive(Debug)]
pub struct Made {
    pub transaction: Transaction,
    pub made: (Universe, bool),
    /// While this is held, undo needs no other copy of the board.
    pub source: Rc<Snapshot>,
}

#[derive(Debug)]
pub enum Output {
    /// The game takes these two, and nobody else hears of them.
    Soup(Box<Universe>, Soup),
    Made(Box<Made>),
    /// A file, or the next piece of one.
    Bytes(Vec<u8>),
    Pattern(Box<Universe>),
    /// Of the board at a revision. There is none of too many cells.
    Census {
        census: Option<Rc<Census>>,
        revision: u64,
    },
    /// More is known of the run: how it ends, or its peak.
    Timeline,
    Identification(Box<Identification>),
    Forecast(Forecast),
    Roaming(Roaming),
    /// The cells that an attempt at a challenge uses, and the generation at which it stands.
    Checked {
        used: Vec<(Point, u8)>,
        generation: u64,
        verdict: Option<Verdict>,
    },
    Trials(Vec<Trial>),
    /// Generation and population.
    Populations(Vec<[f64; 2]>),
    Picture(Picture),
    /// With the frames after which the board is as it began, if it ever is.
    Film {
        frames: u64,
        period: Option<u64>,
    },
}
