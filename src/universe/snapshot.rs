//! A universe at one moment, for undo and rewind.

use super::{Universe, files};
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::sliced::Meter;
use crate::cells::byte_tiles::{MAX_IN_USE, too_many_in_use};
use crate::cells::leaf::Grain;
use crate::cells::tree::TreeBuilder;
use crate::cells::{CellSource, Moved, Strip, bands, check_spellable};
use crate::engine::{self, Stored};
use crate::format::{About, Header, macrocell, rle};
use crate::rule::Rule;
use crate::topology::Topology;
use std::sync::Arc;

/// A tree of more bytes would hold up the page while an engine took it in.
pub const LARGE_TREE: usize = 4 << 20;
/// More cells than this would take too long to compare.
const MAX_COMPARED: f64 = 200_000.0;

#[derive(Debug)]
pub struct Snapshot {
    cells: Stored,
    pub topology: Topology,
    pub rule: Rule,
    pub about: Arc<About>,
    pub generation: u64,
    pub population: f64,
}

impl Snapshot {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.cells.bytes() + self.about.bytes / Arc::strong_count(&self.about)
    }

    /// The memory of its tree, if it is held as one.
    pub fn tree_bytes(&self) -> Option<usize> {
        matches!(self.cells, Stored::Tree(_)).then(|| self.cells.bytes())
    }

    pub fn has_history(&self) -> bool {
        self.about.history.is_some()
    }

    fn header(&self) -> Result<Header> {
        files::header(self.topology, &self.rule, self.generation, &self.about)
    }

    pub async fn rle(&self, layout: rle::Layout, meter: &Meter) -> Result<String> {
        let (population, mut bounds, mut runs) = (self.population as u64, None::<Rect>, 0);
        check_spellable(population, Rect::cell(0, 0))?;
        meter.stage(0.2);
        bands::scan(&self.cells, self.cells.area(), meter, &mut |strip| {
            runs += (strip.bits & !(strip.bits << 1)).count_ones() as usize;
            let around = bounds.map_or(strip.bounds(), |bounds| bounds.union(strip.bounds()));
            check_spellable(population, *bounds.insert(around))
        })
        .await?;
        meter.stage(1.0);
        rle::write(&self.header()?, &self.cells, bounds, layout, 4 * runs, meter).await
    }

    pub async fn macrocell(&self, limit: usize, meter: &Meter) -> Result<String> {
        let header = self.header()?;
        let ((x, y), area) = (header.origin(), self.cells.area());
        // Golly's algorithm for the rule decides which kind of leaf it reads.
        let has_states = self
            .rule
            .adjacent()
            .map_or(self.rule.table().is_some() || self.rule.states() > 2, |it| {
                it.generations.is_some()
            });
        let (mut cells, centred) = (&self.cells, &mut None);
        if !matches!(cells, Stored::Tree(tree) if has_states == (tree.grain == Grain::Bytes)) {
            meter.stage(0.3);
            cells = centred.insert(if has_states && self.population > MAX_IN_USE as f64 {
                return Err(too_many_in_use());
            } else if has_states {
                let (moved, mut builder) =
                    (Moved(cells, (-x, -y)), TreeBuilder::new(Grain::Bytes)?);
                bands::scan(&moved, area.moved(-x, -y), meter, &mut |strip| builder.add(strip))
                    .await?;
                Stored::Tree(builder.tree)
            } else {
                let mut plane = Universe::empty(Topology::plane(self.topology.size))?;
                plane.copy_in(cells, area, (-x, -y), meter).await?;
                plane.engine.store()?
            });
        }
        meter.stage(1.0);
        match cells {
            Stored::Tree(tree) => macrocell::write(&header, tree, limit, meter).await,
            _ => Err(Reason::NoPattern.into()),
        }
    }

    pub fn revived(&self) -> Result<Universe> {
        let mut universe = Universe::with(self.topology, self.rule.clone())?;
        universe.restore(self)?;
        Ok(universe)
    }

    /// A new universe with these cells, moved by so much. Those that land off it are left out.
    pub async fn reshaped(
        &self,
        topology: Topology,
        shift: Point,
        meter: &Meter,
    ) -> Result<Universe> {
        let mut universe = Universe::warmed(topology, self.rule.clone(), meter).await?;
        let suits_whole = self.tree_bytes().is_some_and(|bytes| {
            bytes < LARGE_TREE
                || check_spellable(self.population as u64, self.cells.area()).is_err()
        });
        if suits_whole && topology == self.topology && shift == (0, 0) {
            universe.engine.restore(&self.cells)?;
        } else {
            universe.copy_in(&self.cells, self.cells.area(), shift, meter).await?;
        }
        universe.take_facts_of(self);
        universe.move_history(shift);
        Ok(universe)
    }
}

/// An independent copy. Like any clone, it cannot recover from a lack of memory.
impl Clone for Universe {
    fn clone(&self) -> Self {
        self.duplicate().expect("there is memory for a copy")
    }
}

impl Universe {
    #[doc(hidden)]
    pub fn snapshot(&self) -> Result<Snapshot> {
        Ok(Snapshot {
            cells: self.engine.store()?,
            topology: self.topology,
            rule: self.rule.clone(),
            about: self.about.clone(),
            generation: self.generation,
            population: self.population_at_large(),
        })
    }

    /// The most that a snapshot would take, or 0 if that is not known beforehand.
    #[doc(hidden)]
    pub fn bytes_to_snapshot(&self) -> usize {
        self.engine.bytes_to_store()
    }

    #[doc(hidden)]
    pub fn duplicate(&self) -> Result<Self> {
        Ok(Self { warnings: self.warnings.clone(), ..self.snapshot()?.revived()? })
    }

    /// Whether nothing has changed since a snapshot. Of very many cells it says that something has.
    #[doc(hidden)]
    pub fn is_as(&self, snapshot: &Snapshot) -> bool {
        let check =
            &mut |strip: Strip| match strip.points().all(|it| self.engine.get(it) == strip.state) {
                true => Ok(()),
                false => Err(Reason::NoPattern.into()),
            };
        (self.generation, self.topology) == (snapshot.generation, snapshot.topology)
            && self.population_at_large() == snapshot.population
            && snapshot.population <= MAX_COMPARED
            && self.rule == snapshot.rule
            && snapshot.cells.scan(snapshot.cells.area(), check).is_ok()
            && self.about == snapshot.about
    }

    #[doc(hidden)]
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        // A bit engine can take on another rule of its kind, and a large board needs no second copy.
        let is_of_bits = |rule| engine::circuit_for(self.topology, rule).is_some();
        if self.topology == snapshot.topology && self.rule == snapshot.rule {
            self.engine.restore(&snapshot.cells)?;
        } else if self.topology == snapshot.topology
            && is_of_bits(&self.rule)
            && is_of_bits(&snapshot.rule)
        {
            self.engine.restore(&snapshot.cells)?;
            self.apply_rule(snapshot.rule.clone())?;
        } else {
            let mut engine = engine::choose(snapshot.topology, &snapshot.rule)?;
            engine.restore(&snapshot.cells)?;
            (self.engine, self.topology, self.rule) =
                (engine, snapshot.topology, snapshot.rule.clone());
        }
        self.take_facts_of(snapshot);
        Ok(())
    }

    /// All but the cells, the rule and the surface.
    fn take_facts_of(&mut self, snapshot: &Snapshot) {
        if !Arc::ptr_eq(&self.about, &snapshot.about) {
            self.warnings.clear();
        }
        (self.generation, self.about) = (snapshot.generation, snapshot.about.clone());
    }
}
