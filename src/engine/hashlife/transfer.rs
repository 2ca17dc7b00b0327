//! Between the store and a [`Tree`]. A shared square is visited once, however often it is used.

use super::store::{CHUNK, Id, Store};
use super::{HashLife, Root};
use crate::base::error::Result;
use crate::base::memory;
use crate::cells::squares::Squares;
use crate::cells::tree::Tree;

impl HashLife {
    pub fn of(tree: &Tree) -> Result<Self> {
        let mut plane = Self::new(tree.grain)?;
        plane.replace(tree)?;
        Ok(plane)
    }

    pub fn to_tree(&self) -> Result<Tree> {
        let (mut tree, Root { id, level }) = (Tree::empty(self.store.grain), self.root);
        // Growing a large list would copy it. Without the room, it grows all the same.
        let _ = memory::reserve(
            &mut tree.leaves,
            self.survivors.min(self.store.population(id) as usize),
        );
        let mut done = memory::filled(Vec::new(), self.store.capacity() / CHUNK)?;
        let root = self.store.export(id, level, &mut tree, &mut done)?;
        tree.leaves.shrink_to_fit();
        tree.nodes.shrink_to_fit();
        Ok(Tree { root, level, ..tree })
    }
}

impl Store {
    /// `done` has the index of each square so far, with a list for each chunk that holds any.
    fn export(&self, id: Id, level: u32, tree: &mut Tree, done: &mut [Vec<u32>]) -> Result<u32> {
        let (chunk, at) = (id as usize / CHUNK, id as usize % CHUNK);
        if done[chunk].is_empty() {
            done[chunk] = memory::filled(0, CHUNK)?;
        }
        if id == 0 || done[chunk][at] != 0 {
            return Ok(done[chunk][at]);
        }
        let index = if level == self.grain.level() {
            tree.add_leaf(self.leaf(id))?
        } else {
            let mut quadrants = self.quadrants(id);
            for quadrant in &mut quadrants {
                *quadrant = self.export(*quadrant, level - 1, tree, done)?;
            }
            tree.add_node(quadrants)?
        };
        done[chunk][at] = index;
        Ok(index)
    }

    pub(super) fn import(&mut self, tree: &Tree) -> Result<Root> {
        let mut done = memory::filled(None, tree.nodes.len())?;
        done[0] = Some(0);
        Ok(Root {
            id: self.import_square(tree, tree.root, tree.level, &mut done),
            level: tree.level,
        })
    }

    fn import_square(
        &mut self,
        tree: &Tree,
        index: u32,
        level: u32,
        done: &mut [Option<Id>],
    ) -> Id {
        if level == self.grain.level() {
            return self.add_leaf(tree.leaves[index as usize]);
        }
        if let Some(id) = done[index as usize] {
            return id;
        }
        let mut quadrants = tree.nodes[index as usize];
        for quadrant in &mut quadrants {
            *quadrant = self.import_square(tree, *quadrant, level - 1, done);
        }
        *done[index as usize].insert(self.node(quadrants))
    }
}
