//! The collector. It runs between leaps only, so the root is all that it must keep.

use super::HashLife;
use super::store::{ID_BITS, ID_MASK, Id, Store, is_marked};
use crate::base::error::Result;
use crate::base::memory;
use crate::cells::tree::LEAF_LEVEL;

/// Keeping more would make a collection a noticeable pause.
const MAX_WITH_FUTURES: usize = 1 << 19;

struct Marking<'a> {
    store: &'a Store,
    marks: Vec<u64>,
    /// Each marked id, tagged with its level.
    found: Vec<u32>,
}

impl Marking<'_> {
    fn mark(&mut self, id: Id, level: u32) -> Result<()> {
        if id == 0 || is_marked(&self.marks, id) {
            return Ok(());
        }
        self.marks[id as usize / 64] |= 1 << (id % 64);
        memory::push(&mut self.found, level << ID_BITS | id)?;
        if level > LEAF_LEVEL {
            for quadrant in self.store.quadrants(id) {
                self.mark(quadrant, level - 1)?;
            }
        }
        Ok(())
    }
}

impl HashLife {
    /// Frees all but the present cells and, if asked, some of what is known of their future.
    pub(super) fn collect(&mut self, keep_futures: bool) -> Result<()> {
        let store = &mut *self.store;
        let quota = if keep_futures { MAX_WITH_FUTURES.min(store.limit / 4) } else { 0 };
        let marks = memory::filled(0, store.capacity() / 64)?;
        let mut marking = Marking { store, marks, found: Vec::new() };
        marking.mark(self.root.id, self.root.level)?;
        let mut next = 0;
        while let Some(&entry) = marking.found.get(next).filter(|_| marking.found.len() < quota) {
            let (id, level) = (entry & ID_MASK, entry >> ID_BITS);
            if level > LEAF_LEVEL {
                for shorter in [false, true] {
                    marking.mark(store.future(id, shorter) & ID_MASK, level - 1)?;
                }
            }
            next += 1;
        }

        let Marking { marks, found, .. } = marking;
        for entry in found.iter().filter(|&entry| entry >> ID_BITS > LEAF_LEVEL) {
            for shorter in [false, true] {
                let future = store.future(entry & ID_MASK, shorter) & ID_MASK;
                if !keep_futures || future != 0 && !is_marked(&marks, future) {
                    store.set_future(entry & ID_MASK, shorter, 0);
                }
            }
        }
        store.sweep(marks);
        for entry in &found {
            store.keep(entry & ID_MASK, entry >> ID_BITS == LEAF_LEVEL);
        }
        store.work += 2 * found.len();
        (self.survivors, self.leap_start) = (store.count, store.count);
        Ok(())
    }
}
