//! Changing the plane's cells. A change builds a new root, so one that fails leaves the old.

use super::store::{Id, Store};
use super::{HashLife, Root};
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect};
use crate::cells::leaf::Leaf;
use crate::cells::squares::Squares;
use crate::cells::tree::{Tree, level_around, quadrant_holding, root_area};

impl HashLife {
    /// Replaces the cells, and keeps what is known of the future.
    pub fn replace(&mut self, tree: &Tree) -> Result<()> {
        let is_new = self.store.count == 0;
        self.rebuild(&mut |store, _| store.import(tree))?;
        self.note_unused(is_new);
        Ok(())
    }

    pub(super) fn note_unused(&mut self, is_unused: bool) {
        self.is_unused = is_unused;
        if is_unused {
            self.survivors = self.store.count;
        }
    }

    /// Adds the cells of another root, or takes them away.
    pub(super) fn overlay(
        &mut self,
        alive: bool,
        cells: &mut dyn FnMut(&mut Store) -> Result<Root>,
    ) -> Result<()> {
        self.rebuild(&mut |store, root| {
            let other = cells(store)?;
            let level = root.level.max(other.level);
            let (root, other) = (store.widened(root, level), store.widened(other, level));
            Ok(Root { id: store.merged(root.id, other.id, level, alive), level })
        })
    }

    fn rebuild(&mut self, build: &mut dyn FnMut(&mut Store, Root) -> Result<Root>) -> Result<()> {
        self.is_unused = false;
        self.finish_collecting()?;
        self.tidy(0)?;
        self.finish_collecting()?;
        let mut is_collected = false;
        loop {
            let root = build(&mut self.store, self.root)?;
            let root = self.store.narrowed(root);
            if !self.store.overflowed {
                (self.leap_start, self.stride, self.store.work) = (self.store.count, 0, 0);
                return self.set_root(root);
            }
            self.collect(false)?;
            if std::mem::replace(&mut is_collected, true) && !self.raise_limit() {
                return Err(Reason::PlaneFull.into());
            }
        }
    }
}

impl Store {
    pub(super) fn node(&mut self, [nw, ne, sw, se]: [Id; 4]) -> Id {
        self.join(nw, ne, sw, se)
    }

    pub(super) fn lone_cell(&mut self, (x, y): Point, state: u8) -> Root {
        let level = level_around(Rect::cell(x, y));
        let corner = root_area(level);
        let (x, y) = (x - corner.x, y - corner.y);
        let mut leaf = Leaf::default();
        let side = self.grain.side();
        self.grain.add(&mut leaf, y % side, 1 << (x % side), state);
        let mut id = self.add_leaf(leaf);
        for level in self.grain.level() + 1..=level {
            let mut quadrants = [0; 4];
            quadrants[quadrant_holding(x, y, level)] = id;
            id = self.node(quadrants);
        }
        Root { id, level }
    }

    fn merged(&mut self, id: Id, other: Id, level: u32, alive: bool) -> Id {
        if id == 0 || other == 0 {
            return if alive { id | other } else { id };
        }
        if level == self.grain.level() {
            let leaf = self.grain.overlaid(self.leaf(id), self.leaf(other), alive);
            return self.add_leaf(leaf);
        }
        let mut quadrants = self.quadrants(id);
        for (quadrant, other) in quadrants.iter_mut().zip(self.quadrants(other)) {
            *quadrant = self.merged(*quadrant, other, level - 1, alive);
        }
        self.node(quadrants)
    }
}
