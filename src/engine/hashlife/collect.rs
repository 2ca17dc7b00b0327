//! The collector. It runs between leaps only, so the root is all that it must keep. It goes in
//! slices: the cells can be read meanwhile, but no square may be made until it is done.

use super::HashLife;
use super::store::{ID_BITS, ID_MASK, Id, Store, is_marked};
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::memory;
use crate::cells::squares::Squares;

/// Keeping more would leave little room for new ones.
const MAX_WITH_FUTURES: usize = 1 << 19;

#[derive(Debug)]
pub struct Collection {
    /// Futures are kept until so many squares are. At 0, all are forgotten.
    quota: usize,
    leaf_level: u32,
    marks: Vec<u64>,
    /// Each marked id, tagged with its level.
    found: Vec<u32>,
    /// The nodes among them whose quadrants are still to be marked.
    unopened: Vec<u32>,
    /// How many of those found have had their futures marked, and how many are in the new index.
    foreseen: usize,
    indexed: usize,
    is_swept: bool,
}

impl Collection {
    #[inline(always)]
    fn mark(&mut self, id: Id, level: u32) -> Result<()> {
        if id == 0 || is_marked(&self.marks, id) {
            return Ok(());
        }
        self.marks[id as usize / 64] |= 1 << (id % 64);
        if level > self.leaf_level {
            memory::push(&mut self.unopened, level << ID_BITS | id)?;
        }
        memory::push(&mut self.found, level << ID_BITS | id)
    }

    /// Says whether it is done. If it fails, the store is as it was.
    fn advance(&mut self, store: &mut Store, budget: &mut Budget) -> Result<bool> {
        while !self.is_swept && !budget.is_spent() {
            if let Some(entry) = self.unopened.pop() {
                for quadrant in store.quadrants(entry & ID_MASK) {
                    self.mark(quadrant, (entry >> ID_BITS) - 1)?;
                }
            } else if let Some(&entry) =
                self.found.get(self.foreseen).filter(|_| self.found.len() < self.quota)
            {
                self.foreseen += 1;
                let (id, level) = (entry & ID_MASK, entry >> ID_BITS);
                let is_node = level > self.leaf_level;
                for shorter in [false, true].into_iter().filter(|_| is_node) {
                    self.mark(store.future(id, shorter) & ID_MASK, level - 1)?;
                }
            } else {
                store.sweep(std::mem::take(&mut self.marks));
                self.is_swept = true;
            }
            budget.spend(1);
        }
        while let Some(entry) = self.found.get(self.indexed).filter(|_| !budget.is_spent()) {
            store.keep(entry & ID_MASK, entry >> ID_BITS == self.leaf_level, self.quota > 0);
            self.indexed += 1;
            budget.spend(1);
        }
        Ok(self.is_swept && self.indexed == self.found.len())
    }
}

impl HashLife {
    /// It will free all but the present cells and, if asked, some of what is known of their future.
    pub(super) fn begin_collection(&mut self, keep_futures: bool) -> Result<()> {
        let mut collection = Collection {
            quota: if keep_futures { MAX_WITH_FUTURES.min(self.store.limit / 4) } else { 0 },
            leaf_level: self.store.grain.level(),
            marks: memory::filled(0, self.store.capacity() / 64)?,
            found: Vec::new(),
            unopened: Vec::new(),
            foreseen: 0,
            indexed: 0,
            is_swept: false,
        };
        collection.mark(self.root.id, self.root.level)?;
        self.collection = Some(collection);
        Ok(())
    }

    /// Says whether none is left under way.
    pub(super) fn go_on_collecting(&mut self, budget: &mut Budget) -> Result<bool> {
        let Some(mut collection) = self.collection.take() else { return Ok(true) };
        if !collection.advance(&mut self.store, budget)? {
            self.collection = Some(collection);
            return Ok(false);
        }
        self.is_stale &= collection.quota > 0;
        (self.survivors, self.leap_start) = (self.store.count, self.store.count);
        if self.survivors > self.store.limit / 2 {
            self.raise_limit();
        }
        Ok(true)
    }

    pub(super) fn finish_collecting(&mut self) -> Result<()> {
        while !self.go_on_collecting(&mut Budget::unlimited())? {}
        Ok(())
    }

    pub(super) fn collect(&mut self, keep_futures: bool) -> Result<()> {
        self.finish_collecting()?;
        self.begin_collection(keep_futures)?;
        self.finish_collecting()
    }
}
