//! What differs on the plane between rules of a bit a cell and rules of a byte.

use super::race::Race;
use crate::cells::leaf::Grain;
use crate::engine::coverage::Kernel;
use crate::engine::states::LeafStepper;
use crate::engine::tiles::MAX_TILES;
use crate::rule::Circuit;

#[derive(Debug)]
pub enum Law {
    Gates(Circuit),
    States(Box<LeafStepper>),
}

impl Law {
    pub fn grain(&self) -> Grain {
        if let Self::Gates(_) = self { Grain::Bits } else { Grain::Bytes }
    }

    /// Less is risked on bytes, since so many of their rules never calm down.
    pub fn race(&self) -> Race {
        Race::new(if let Self::Gates(_) = self { 1.0 } else { 0.25 })
    }

    /// A pattern of more leaves stays in HashLife: it would take too long to spell out.
    pub fn max_leaves(&self) -> usize {
        if let Self::Gates(_) = self { 2 * MAX_TILES } else { 1 << 19 }
    }

    /// About what a generation of so many leaves would take in tiles.
    pub fn pace_of(&self, leaves: usize) -> usize {
        match self {
            Self::Gates(circuit) => tile_work(circuit, leaves.div_ceil(3)),
            Self::States(_) => 8 + leaves / 4,
        }
    }

    pub fn hashlife_kernel(&self) -> Kernel<'_> {
        if let Self::Gates(circuit) = self {
            Kernel::HashLife(circuit)
        } else {
            Kernel::HashLifeOfStates
        }
    }
}

/// These tiles are a third of the size of a board's, and take longer to reach.
pub fn tile_work(circuit: &Circuit, tiles: usize) -> usize {
    tiles * circuit.cost().div_ceil(2)
}
