//! Writes a board for storage. It works from a snapshot, so the board may run on or be replaced.

use super::{Output, Poll, Role, Task};
use crate::base::budget::Budget;
use crate::base::error::{Reason, Result};
use crate::format::rle;
use crate::game::document::{Document, Instant};
use crate::universe::Snapshot;
use std::rc::Rc;

/// All of 4096 × 4096. More would take seconds to write after each edit.
const MAX_SPELLED: f64 = (1 << 24) as f64;
/// A tree is written in one go, so it must be small.
const MAX_TREE_BYTES: usize = 4 << 20;

#[derive(Debug)]
pub struct Keeping {
    snapshot: Rc<Snapshot>,
    population: f64,
    writer: Option<rle::Writer>,
}

impl Keeping {
    /// A board of more than `max_cells` is refused before it is copied.
    pub fn of(document: &Document, instant: Instant, max_cells: f64) -> Result<Self> {
        let population = document.population_at(instant);
        if population > max_cells
            || population > MAX_SPELLED && !document.universe().costs().stores_tree
        {
            return Err(too_many());
        }
        Ok(Self { snapshot: document.snapshot_at(instant)?, population, writer: None })
    }

    pub fn finish(mut self) -> Result<String> {
        Ok(self.write(&mut Budget::unlimited())?.unwrap_or_default())
    }

    fn write(&mut self, budget: &mut Budget) -> Result<Option<String>> {
        if let Some(writer) = &mut self.writer {
            return writer.advance(budget);
        }
        let tree_bytes = self.snapshot.tree_bytes().filter(|&bytes| bytes <= MAX_TREE_BYTES);
        let nests_well = tree_bytes.is_some_and(|bytes| 4.0 * (bytes as f64) < self.population);
        let writer = match self.population > MAX_SPELLED || nests_well {
            true => Err(too_many()),
            false => self.snapshot.rle_writer(),
        };
        match writer {
            Ok(writer) => self.writer.insert(writer).advance(budget),
            Err(_) if tree_bytes.is_some() => self.snapshot.macrocell().map(Some),
            Err(error) => Err(error),
        }
    }
}

fn too_many() -> crate::Error {
    Reason::TooManyCells { limit: MAX_SPELLED as i64 }.into()
}

impl Task for Keeping {
    fn role(&self) -> Role {
        Role::Side
    }

    fn advance(&mut self, _: &mut Document, budget: &mut Budget) -> Result<Poll> {
        Ok(self.write(budget)?.map_or(Poll::More, |text| Poll::Done(Some(Output::Text(text)))))
    }
}
