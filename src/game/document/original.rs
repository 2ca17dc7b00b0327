//! The author's board, to which Restore returns and from which a challenge counts.

use super::{Change, Document, Group, Provenance};
use crate::base::error::{Reason, Result};
use crate::universe::Snapshot;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// It is copied only once it is about to change.
#[derive(Debug)]
pub struct Original {
    revision: u64,
    provenance: Provenance,
    snapshot: OnceCell<Rc<Snapshot>>,
}

impl Original {
    /// Keeps a copy of the board, if that was still this one at a revision.
    pub fn offer(&self, snapshot: &Rc<Snapshot>, revision: u64) {
        if self.revision == revision {
            _ = self.snapshot.set(snapshot.clone());
        }
    }
}

impl Document {
    pub fn original_snapshot(&self) -> Result<Rc<Snapshot>> {
        let kept = self.original.as_ref().and_then(|original| original.snapshot.get().cloned());
        kept.map_or_else(|| self.snapshot(), Ok)
    }

    pub fn mark_original(&mut self) {
        let snapshot = OnceCell::new();
        self.original = Some(Original {
            revision: self.revisions.board,
            provenance: self.provenance,
            snapshot,
        });
        (self.open_group, self.copy) = (None, RefCell::default());
    }

    /// Makes the author's board the present one, and changes it. A run that follows joins this
    /// undo step.
    pub fn restore_original(&mut self, change: Change) -> Result<()> {
        let present = self.snapshot()?;
        let Some(Original { provenance, snapshot, .. }) = &self.original else { return Ok(()) };
        let (original, snapshot) = (*provenance, snapshot.get().cloned().ok_or(Reason::NoMemory)?);
        self.open_group = None;
        self.edit(Group::Run, &mut |universe| {
            universe.restore(&snapshot)?;
            change(universe).or_else(|error| universe.restore(&present).and(Err(error)))
        })?;
        self.provenance = Provenance {
            board: self.provenance.board,
            edition: self.provenance.edition,
            ..original
        };
        self.revisions.breaks += 1;
        Ok(())
    }

    /// The latest edits were the author's.
    pub fn mark_untouched(&mut self) {
        self.provenance.is_touched = false;
    }
}
