//! Shares the page's time among the tasks, a slice at a time.

use super::{Output, Poll, Role, Task};
use crate::game::document::Document;
use vida::base::budget::Budget;
use vida::base::error::Error;

// Times are milliseconds.
const SLICE: f64 = 6.0;
const SPARE_SLICE: f64 = 3.0;
/// After this long, a task deserves a progress bar.
const SLOW: f64 = 300.0;
/// A task that refreshes rests this many times as long as it took, within the limit.
const REFRESH_REST: f64 = 3.0;
const MAX_REFRESH_REST: f64 = 1000.0;
/// While the board runs, a spare task rests this many times as long as it works.
const SPARE_REST: f64 = 15.0;
const MIN_SPARE_REST: f64 = 30.0;

pub type Clock<'a> = &'a dyn Fn() -> f64;
pub type TaskId = u32;

#[derive(Debug)]
pub enum Event {
    Progress(f64),
    Output(Output),
    Done(Option<Output>),
    Cancelled,
    Failed(Error),
}

/// What came of a call to [`Scheduler::work`].
#[derive(Debug)]
pub struct Slice {
    pub events: Vec<(TaskId, Event)>,
    pub ran_foreground: bool,
    /// How long until there is more to do, unless all waits for a change.
    pub rest: Option<f64>,
}

#[derive(Debug)]
struct Entry {
    id: TaskId,
    task: Box<dyn Task>,
    /// The number of its latest slice, or 0.
    last_turn: u64,
    /// When it began on its next output, and how long it has been at it.
    began: Option<f64>,
    taken: f64,
    rests_until: f64,
    /// The board's revision when it last had nothing to do.
    idle_at: Option<u64>,
}

impl Entry {
    fn is_foreground(&self) -> bool {
        self.is_spared() || matches!(self.task.role(), Role::Queued | Role::Play | Role::Command)
    }

    fn is_spared(&self) -> bool {
        matches!(self.task.role(), Role::Reading | Role::Load)
    }

    fn waits_its_turn(&self) -> bool {
        self.task.role() == Role::Queued && self.last_turn == 0
    }
}

#[derive(Debug, Default)]
pub struct Scheduler {
    /// Of those in the foreground, only the first runs.
    entries: Vec<Entry>,
    events: Vec<(TaskId, Event)>,
    last_id: TaskId,
    turns: u64,
    /// It stays set between the tasks of a run, until a pause.
    is_playing: bool,
}

impl Scheduler {
    pub fn start(&mut self, task: Box<dyn Task>) -> TaskId {
        self.last_id = self.last_id.wrapping_add(1);
        let (id, role) = (self.last_id, task.role());
        let entry = Entry {
            id,
            task,
            last_turn: 0,
            began: None,
            taken: 0.0,
            rests_until: 0.0,
            idle_at: None,
        };
        let mut place = self.entries.len();
        if role == Role::Reading {
            place = 0;
        } else if entry.is_foreground() && role != Role::Queued {
            self.cancel_if(|other| {
                other.is_foreground() && !other.is_spared() && !other.waits_its_turn()
            });
            place = self.entries.iter().take_while(|other| other.is_spared()).count();
        }
        self.is_playing |= role == Role::Play;
        self.entries.insert(place, entry);
        id
    }

    /// Says whether it was under way.
    pub fn cancel(&mut self, id: TaskId) -> bool {
        let count = self.entries.len();
        self.cancel_if(|entry| entry.id == id);
        self.entries.len() < count
    }

    pub fn cancel_foreground(&mut self) {
        self.cancel_if(Entry::is_foreground);
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
        self.cancel_if(|entry| entry.is_foreground() && !entry.is_spared());
    }

    fn cancel_if(&mut self, is_unwanted: impl Fn(&Entry) -> bool) {
        let cancelled = self.entries.extract_if(.., |entry| is_unwanted(entry));
        self.events.extend(cancelled.map(|entry| (entry.id, Event::Cancelled)));
    }

    fn foreground(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.is_foreground())
    }

    pub fn is_busy(&self) -> bool {
        self.foreground().is_some()
    }

    pub fn is_running(&self) -> bool {
        self.foreground().is_some_and(|entry| entry.task.is_run())
    }

    pub fn is_loading(&self) -> bool {
        self.entries.iter().any(|entry| entry.task.role() == Role::Load)
    }

    /// Whether the foreground has run long enough to deserve a progress bar. Playing never has.
    pub fn is_slow(&self) -> bool {
        self.foreground().is_some_and(|entry| entry.taken > SLOW && entry.task.role() != Role::Play)
    }

    pub fn progress(&self) -> Option<f64> {
        self.foreground()?.task.progress()
    }

    /// Those that have something to do, now or after a rest.
    fn awake(&self, document: &Document) -> impl Iterator<Item = (usize, &Entry)> {
        let (running, revision) =
            (self.foreground().map(|entry| entry.id), document.revisions().board);
        self.entries.iter().enumerate().filter(move |(_, entry)| {
            entry.idle_at != Some(revision) && (!entry.is_foreground() || running == Some(entry.id))
        })
    }

    /// Gives a slice to the task that has waited longest. A new one in the foreground goes first.
    pub fn work(&mut self, document: &mut Document, clock: Clock) -> Slice {
        let now = clock();
        let ready = self.awake(document).filter(|(_, entry)| entry.rests_until <= now);
        let next = ready.min_by_key(|(_, entry)| (entry.last_turn, !entry.is_foreground()));
        let (next, ran_foreground) =
            (next.map(|(at, _)| at), next.is_some_and(|(_, it)| it.is_foreground()));
        let now = next.map_or(now, |at| self.run(at, document, now, clock));
        let rests = self.awake(document).map(|(_, entry)| (entry.rests_until - now).max(0.0));
        let rest = rests.reduce(f64::min);
        Slice { events: std::mem::take(&mut self.events), ran_foreground, rest }
    }

    /// Gives the time at which the slice ended.
    fn run(&mut self, at: usize, document: &mut Document, start: f64, clock: Clock) -> f64 {
        let board_runs = self.is_playing || self.is_busy();
        let entry = &mut self.entries[at];
        let role = entry.task.role();
        let deadline = start + if role == Role::Spare { SPARE_SLICE } else { SLICE };
        let (poll, now) = loop {
            let (poll, now) = (entry.task.advance(document, &mut Budget::slice()), clock());
            if !matches!(poll, Ok(Poll::More)) || now >= deadline {
                break (poll, now);
            }
        };
        self.turns += 1;
        (entry.last_turn, entry.taken) = (self.turns, now - *entry.began.get_or_insert(start));
        if matches!(poll, Ok(Poll::Output(_) | Poll::Idle)) && !entry.is_foreground() {
            entry.began = None;
        }
        entry.rests_until = now
            + match (role, &poll) {
                (Role::Refresh, Ok(Poll::Output(_))) => {
                    MAX_REFRESH_REST.min(REFRESH_REST * entry.taken)
                }
                (Role::Spare, _) if board_runs => MIN_SPARE_REST.max(SPARE_REST * (now - start)),
                _ => 0.0,
            };

        let id = entry.id;
        let ending = match poll {
            Ok(Poll::Done(output)) => Event::Done(output),
            Ok(Poll::Outdated) => Event::Cancelled,
            Err(error) => Event::Failed(error),
            Ok(Poll::Idle) => {
                entry.idle_at = Some(document.revisions().board);
                return now;
            }
            Ok(poll) => {
                self.events.extend(entry.task.progress().map(|done| (id, Event::Progress(done))));
                if let Poll::Output(output) = poll {
                    self.events.push((id, Event::Output(output)));
                }
                return now;
            }
        };
        self.entries.remove(at);
        self.events.push((id, ending));
        now
    }
}
