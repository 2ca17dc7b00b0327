//! Takes cells in any order, and gives them back by row and then column.

use super::byte_tiles::ByteTiles;
use super::leaf::Grain;
use super::tree::TreeBuilder;
use super::{CellSource, Strip, Visit};
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};

#[derive(Debug)]
pub enum CellSorter {
    Bits(TreeBuilder),
    Bytes(ByteTiles),
}

impl CellSorter {
    pub fn up_to(highest_state: u8) -> Result<Self> {
        Ok(if highest_state > 1 {
            Self::Bytes(ByteTiles::default())
        } else {
            Self::Bits(TreeBuilder::new(Grain::Bits)?)
        })
    }

    pub fn add(&mut self, (x, y): Point, state: u8) -> Result<()> {
        match self {
            Self::Bits(builder) => builder.add(Strip::cell(x, y)),
            Self::Bytes(byte_tiles) => byte_tiles.add(Strip { state, ..Strip::cell(x, y) }),
        }
    }
}

impl CellSource for CellSorter {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        match self {
            Self::Bits(builder) => builder.tree.scan(area, visit),
            Self::Bytes(byte_tiles) => byte_tiles.scan(area, visit),
        }
    }
}
