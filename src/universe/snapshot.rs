//! A universe at one moment, for undo and rewind.

use super::{Universe, files};
use crate::base::error::Result;
use crate::cells::Moved;
use crate::engine::{self, Stored};
use crate::format::{About, Header, macrocell, rle};
use crate::rule::Rule;
use crate::topology::Topology;
use std::sync::Arc;

#[derive(Debug)]
pub struct Snapshot {
    cells: Stored,
    topology: Topology,
    rule: Rule,
    about: Arc<About>,
    pub generation: u64,
}

impl Snapshot {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.cells.bytes() + self.about.bytes / Arc::strong_count(&self.about)
    }

    /// The memory of its tree, if it is held as one.
    pub fn tree_bytes(&self) -> Option<usize> {
        matches!(self.cells, Stored::Tree(_)).then(|| self.cells.bytes())
    }

    fn header(&self) -> Result<Header> {
        files::header(self.topology, &self.rule, self.generation, &self.about)
    }

    pub fn rle_writer(&self) -> Result<rle::Writer> {
        let cells = self.cells.spelled()?;
        Ok(files::rle_writer(&self.header()?, cells))
    }

    pub fn macrocell(&self) -> Result<String> {
        match (&self.cells, self.header()?.origin()) {
            (Stored::Tree(tree), (0, 0)) => macrocell::write(&self.header()?, tree),
            (cells, (x, y)) => {
                let tree = engine::shared_tree(&Moved(cells, (-x, -y)))?;
                macrocell::write(&self.header()?, &tree)
            }
        }
    }
}

impl Universe {
    pub(crate) fn snapshot(&self) -> Result<Snapshot> {
        Ok(Snapshot {
            cells: self.engine.store()?,
            topology: self.topology,
            rule: self.rule.clone(),
            about: self.about.clone(),
            generation: self.generation,
        })
    }

    /// The most that a snapshot would take, or 0 if that is not known beforehand.
    pub(crate) fn bytes_to_snapshot(&self) -> usize {
        self.engine.bytes_to_store()
    }

    pub(crate) fn duplicate(&self) -> Result<Self> {
        let mut universe = Self::empty(self.topology)?;
        universe.restore(&self.snapshot()?)?;
        Ok(universe)
    }

    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        if self.topology == snapshot.topology {
            self.engine.restore(&snapshot.cells)?;
        } else {
            let mut engine = engine::choose(snapshot.topology)?;
            engine.restore(&snapshot.cells)?;
            (self.engine, self.topology) = (engine, snapshot.topology);
        }
        if self.rule != snapshot.rule {
            self.apply_rule(snapshot.rule.clone());
        }
        if !Arc::ptr_eq(&self.about, &snapshot.about) {
            self.warnings.clear();
        }
        (self.generation, self.about) = (snapshot.generation, snapshot.about.clone());
        Ok(())
    }
}
