//! Takes cells in any order, and gives them back by row and then column.

use super::mosaic::Mosaic;
use super::tree::TreeBuilder;
use super::{CellSource, Strip, Visit};
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};

#[derive(Debug)]
pub enum Heap {
    Bits(TreeBuilder),
    Bytes(Mosaic),
}

impl Heap {
    pub fn up_to(highest_state: u8) -> Result<Self> {
        Ok(if highest_state > 1 {
            Self::Bytes(Mosaic::default())
        } else {
            Self::Bits(TreeBuilder::new()?)
        })
    }

    pub fn add(&mut self, (x, y): Point, state: u8) -> Result<()> {
        match self {
            Self::Bits(builder) => builder.add(Strip::cell(x, y)),
            Self::Bytes(mosaic) => mosaic.add(Strip { state, ..Strip::cell(x, y) }),
        }
    }
}

impl CellSource for Heap {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        match self {
            Self::Bits(builder) => builder.tree.scan(area, visit),
            Self::Bytes(mosaic) => mosaic.scan(area, visit),
        }
    }
}
