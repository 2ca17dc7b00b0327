//! Work that has its own copy of all that it needs: reading, writing, and large edits.

use super::{Output, Poll, Role, Task};
use crate::game::document::Document;
use std::cell::OnceCell;
use std::rc::Rc;
use vida::base::budget::Budget;
use vida::base::error::Result;
use vida::base::memory;
use vida::base::sliced::{Meter, Sliced};
use vida::universe::Snapshot;

/// A file is handed over in pieces of so many bytes, since a copy of a long one takes long.
const PIECE: usize = 1 << 20;

#[derive(Debug)]
pub struct Job {
    role: Role,
    work: Sliced<Option<Output>>,
    original: Option<Original>,
    /// The file that it has made, and how much of that is handed over.
    file: Option<(Vec<u8>, usize)>,
}

/// The board that a job works on, which must not change.
#[derive(Debug)]
struct Original {
    revision: u64,
    /// Of the memory for the copy, until that is made.
    warming: Sliced<()>,
    copy: Rc<OnceCell<Rc<Snapshot>>>,
}

impl Job {
    pub fn new(
        role: Role,
        work: impl AsyncFnOnce(&Meter) -> Result<Option<Output>> + 'static,
    ) -> Self {
        Self { role, work: Sliced::new(work), original: None, file: None }
    }

    /// An interlude that works from `copy`, or else from the board as it is now. Any change to the
    /// board ends it.
    pub fn on_board(
        document: &Document,
        copy: Option<Rc<Snapshot>>,
        work: impl AsyncFnOnce(Rc<Snapshot>, &Meter) -> Result<Output> + 'static,
    ) -> Self {
        let copy = Rc::new(copy.map_or_else(OnceCell::new, OnceCell::from));
        let warming = memory::warming(document.universe().bytes_to_snapshot());
        let original =
            Original { revision: document.revisions().board, warming, copy: copy.clone() };
        let job = Self::new(Role::Reading, async move |meter| match copy.get() {
            Some(copy) => work(copy.clone(), meter).await.map(Some),
            None => Ok(None),
        });
        Self { original: Some(original), ..job }
    }
}

impl Task for Job {
    fn role(&self) -> Role {
        self.role
    }

    fn advance(&mut self, document: &mut Document, budget: &mut Budget) -> Result<Poll> {
        if let Some(Original { revision, warming, copy }) = &mut self.original {
            if *revision != document.revisions().board {
                return Ok(Poll::Outdated);
            }
            if copy.get().is_none() {
                if warming.advance(budget)?.is_some() {
                    _ = copy.set(document.snapshot()?);
                }
                return Ok(Poll::More);
            }
        }
        let (bytes, handed) = match &mut self.file {
            Some(file) => file,
            none => match self.work.advance(budget)? {
                Some(Some(Output::Bytes(bytes))) if bytes.len() > PIECE => none.insert((bytes, 0)),
                outcome => return Ok(outcome.map_or(Poll::More, Poll::Done)),
            },
        };
        let start = std::mem::replace(handed, bytes.len().min(*handed + PIECE));
        let piece = Output::Bytes(memory::copied(&bytes[start..*handed])?);
        Ok(if *handed < bytes.len() { Poll::Output(piece) } else { Poll::Done(Some(piece)) })
    }

    fn progress(&self) -> Option<f64> {
        Some(self.work.progress())
    }
}
