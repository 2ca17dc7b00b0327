//! What holds and steps a universe's cells. Which engine does it never shows in a result.

mod board;
pub mod coverage;
mod hashlife;
mod kernel;
mod plane;
mod states;
#[cfg(test)]
pub mod tests;
mod tiles;

pub use board::{Density, Soup, Symmetry};

use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::cells::byte_tiles::ByteTiles;
use crate::cells::tally::Tally;
use crate::cells::tree::{Tree, root_area};
use crate::cells::{CellSource, Visit};
use crate::rule::{Circuit, Rule};
use crate::topology::{Shape, Topology};
use board::{Board, Packed};
use hashlife::HashLife;
use plane::{Law, Plane};
use states::{LeafStepper, States};
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// A call that fails leaves the cells as they were. Every state that it is given must be one of
/// its rule's.
// The bounds are those that the public `Universe` has.
pub trait Engine: CellSource + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Exact below 2⁵³.
    fn population(&self) -> f64;

    fn bounds(&self) -> Option<Rect>;

    /// The cell must be on the surface.
    fn get(&self, cell: Point) -> u8;

    fn tally(&self, tally: &mut Tally);

    /// The cell must be on the surface.
    fn set(&mut self, cell: Point, state: u8) -> Result<()>;

    /// Gives the cells their states, or else kills them. Those off the surface are left out.
    fn paint(&mut self, cells: &dyn CellSource, alive: bool) -> Result<()>;

    fn clear(&mut self);

    /// Steps `generation` towards `target` while the budget lasts. It always rests on a whole
    /// generation, even if it fails.
    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()>;

    /// Takes on a rule of two states with its cells in place, and says whether it could.
    fn rewire(&mut self, circuit: Circuit) -> bool;

    /// Takes on another topology with its cells in place, and says whether it could.
    fn adapt(&mut self, topology: Topology) -> bool;

    /// A copy of the cells, in the form that is quickest for this engine.
    fn store(&self) -> Result<Stored>;

    /// The most that `store` would take, or 0 if that is not known beforehand.
    fn bytes_to_store(&self) -> usize {
        0
    }

    /// Replaces the cells with a copy that any engine made.
    fn restore(&mut self, stored: &Stored) -> Result<()>;

    /// Memory that a soup may be made in, so that a large board needs no third copy.
    fn lend_memory(&mut self) -> Vec<u64> {
        Vec::new()
    }

    /// Replaces the cells with a complete soup of the home area's size.
    fn take_soup(&mut self, soup: &mut Soup) -> Result<()>;

    fn costs(&self) -> Costs;

    /// Passes the cells to its other way of running them, if it has one.
    #[cfg(any(test, feature = "_testing"))]
    fn change_over(&mut self) {}
}

impl fmt::Debug for dyn Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("bounds", &self.bounds()).finish_non_exhaustive()
    }
}

/// What a bit engine would run, if one can.
pub fn circuit_for(topology: Topology, rule: &Rule) -> Option<Circuit> {
    rule.gates().filter(|_| topology.shape == Shape::Plain).as_ref().map(Circuit::of)
}

pub fn holds_tree_of_bytes(topology: Topology, rule: &Rule) -> bool {
    topology.is_plane() && !rule.has_census() && LeafStepper::serves(rule)
}

/// The one place that chooses an engine. It starts empty.
pub fn choose(topology: Topology, rule: &Rule) -> Result<Box<dyn Engine>> {
    Ok(match circuit_for(topology, rule) {
        Some(circuit) if topology.is_plane() => Box::new(Plane::new(Law::Gates(circuit))?),
        None if holds_tree_of_bytes(topology, rule) => {
            Box::new(Plane::new(Law::States(Box::new(LeafStepper::of(rule))))?)
        }
        Some(circuit) => Box::new(Board::new(topology, circuit)?),
        None => Box::new(States::new(topology, rule)?),
    })
}

/// It fails if any cell lies past the limit.
pub fn population_of(tree: &Tree) -> Result<f64> {
    Ok(HashLife::of(tree)?.population())
}

/// The same cells, in a tree whose equal squares are one.
fn shared(tree: &Tree) -> Result<Tree> {
    HashLife::of(tree)?.to_tree()
}

/// What those who plan long work need to know of an engine.
#[derive(Clone, Copy, Debug)]
pub struct Costs {
    /// At top speed, it is asked for at least this many generations at a time.
    pub least_stride: u64,
    /// The most cells of which a copy can be stepped beside the game.
    pub max_watched: u64,
    /// Whether it can be counted on to leap far over objects that have parted.
    pub leaps: bool,
    /// Whether it stores a tree, whose cost follows its variety and not its population.
    pub stores_tree: bool,
}

/// A copy of an engine's cells.
#[derive(Debug)]
pub enum Stored {
    Packed(Packed),
    Tree(Tree),
    ByteTiles(ByteTiles),
}

impl Stored {
    pub fn bytes(&self) -> usize {
        match self {
            Self::Packed(packed) => packed.bytes(),
            Self::Tree(tree) => tree.bytes(),
            Self::ByteTiles(byte_tiles) => byte_tiles.bytes(),
        }
    }

    /// Where its cells may be.
    pub fn area(&self) -> Rect {
        match self {
            Self::Packed(packed) => packed.size().rect(),
            Self::Tree(tree) => root_area(tree.level),
            Self::ByteTiles(byte_tiles) => byte_tiles.area(),
        }
    }
}

impl CellSource for Stored {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        match self {
            Self::Packed(packed) => packed.scan(area, visit),
            Self::Tree(tree) => tree.scan(area, visit),
            Self::ByteTiles(byte_tiles) => byte_tiles.scan(area, visit),
        }
    }
}
