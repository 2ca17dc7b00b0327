//! A universe at one moment, for undo and rewind.

use super::Universe;
use super::world::World;
use crate::base::error::Result;
use crate::base::geometry::{Edges, Size};
use crate::cells::tree::Tree;
use crate::engine::board::Packed;
use crate::format::About;
use crate::rule::Rule;
use std::sync::Arc;

#[derive(Debug)]
enum Copy {
    Board(Packed),
    Plane(Tree),
}

#[derive(Debug)]
pub struct Snapshot {
    cells: Copy,
    size: Size,
    edges: Edges,
    rule: Rule,
    about: Arc<About>,
    pub generation: u64,
}

impl Snapshot {
    pub fn bytes(&self) -> usize {
        let cells = match &self.cells {
            Copy::Board(packed) => packed.bytes(),
            Copy::Plane(tree) => tree.bytes(),
        };
        size_of::<Self>() + cells + self.about.bytes / Arc::strong_count(&self.about)
    }
}

impl Universe {
    pub(crate) fn snapshot(&self) -> Result<Snapshot> {
        Ok(Snapshot {
            cells: match &self.world {
                World::Board(board) => Copy::Board(board.pack()?),
                World::Plane(plane) => Copy::Plane(plane.to_tree()?),
            },
            size: self.size,
            edges: self.edges(),
            rule: self.rule.clone(),
            about: self.about.clone(),
            generation: self.generation,
        })
    }

    /// The most that a snapshot of a board would take. The plane's is not known beforehand.
    pub(crate) fn bytes_to_copy(&self) -> usize {
        match &self.world {
            World::Board(board) => board.bytes_to_pack(),
            World::Plane(_) => 0,
        }
    }

    pub(crate) fn duplicate(&self) -> Result<Self> {
        let mut universe = Self::empty(self.size, self.edges())?;
        universe.restore(&self.snapshot()?)?;
        Ok(universe)
    }

    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let is_alike = (self.size, self.edges()) == (snapshot.size, snapshot.edges);
        let mut fresh =
            if is_alike { None } else { Some(World::new(snapshot.size, snapshot.edges)?) };
        match (fresh.as_mut().unwrap_or(&mut self.world), &snapshot.cells) {
            (World::Board(board), Copy::Board(packed)) => board.unpack(packed),
            (World::Plane(plane), Copy::Plane(tree)) => plane.replace(tree)?,
            _ => unreachable!("the edges choose both"),
        }
        if let Some(world) = fresh {
            self.world = world;
        }
        if self.rule != snapshot.rule {
            self.apply_rule(snapshot.rule.clone());
        }
        if !Arc::ptr_eq(&self.about, &snapshot.about) {
            self.warnings.clear();
        }
        (self.size, self.generation, self.about) =
            (snapshot.size, snapshot.generation, snapshot.about.clone());
        Ok(())
    }
}
