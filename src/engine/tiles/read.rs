//! Reading the tiles' present generation.

use super::tile::{SIDE, Tile};
use super::{Slot, Tiles, corner_of, square};
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::cells::leaf::{Grain, Leaf};
use crate::cells::squares::scan_abreast;
use crate::cells::tally::Tally;
use crate::cells::tree::{BASE_LEVEL, Tree, TreeBuilder, quadrant};
use crate::cells::{CellSource, Visit};

impl Tiles {
    pub fn population(&self) -> f64 {
        let mut population = 0;
        for slot in &self.slots {
            population += slot.cells[self.parity & 1].population();
        }
        population.into()
    }

    pub fn bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        for Slot { cells, corner: (x, y), .. } in &self.slots {
            if let Some(own) = cells[self.parity & 1].bounds() {
                let own = own.moved(*x, *y);
                bounds = Some(if let Some(bounds) = bounds { bounds.union(own) } else { own });
            }
        }
        bounds
    }

    pub fn get(&self, (x, y): Point) -> u8 {
        let (left, top) = corner_of((x, y));
        let tile = &self.slots[self.slot_at((left, top)) as usize].cells[self.parity];
        (tile.row(y - top) >> (x - left) & 1) as u8
    }

    pub fn tally(&self, tally: &mut Tally) {
        let area = tally.area();
        for ((x, y), tile) in self.occupied(area) {
            if tally.level() >= BASE_LEVEL {
                tally.add(x, y.max(area.y), tile.population() as f32);
            } else {
                leaves((x, y), tile).for_each(|(square, leaf)| leaf.tally(square, area.y, tally));
            }
        }
    }

    /// No square of it is shared.
    pub fn to_tree(&self) -> Result<Tree> {
        let mut builder = TreeBuilder::new(Grain::Bits)?;
        for (corner, tile) in self.occupied(Rect::UNLIMITED) {
            leaves(corner, tile).try_for_each(|(square, leaf)| builder.add_leaf(square, leaf))?;
        }
        Ok(builder.tree)
    }

    /// The tiles with live cells that touch `area`, by their corners.
    fn occupied(&self, area: Rect) -> impl Iterator<Item = (Point, &Tile)> {
        let tiles = self.slots.iter().map(|slot| (slot.corner, &slot.cells[self.parity]));
        tiles.filter(move |&(corner, tile)| {
            area.intersection(square(corner)).is_some() && tile.population() > 0
        })
    }
}

fn leaves(corner: Point, tile: &Tile) -> impl Iterator<Item = (Rect, Leaf)> {
    let squares = (0..4).map(move |at| quadrant(square(corner), at));
    squares
        .map(move |square| (square, tile.leaf(square.x - corner.0, square.y - corner.1)))
        .filter(|(_, leaf)| *leaf != Leaf::default())
}

impl CellSource for Tiles {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        let mut corners = Vec::new();
        self.occupied(area).try_for_each(|((x, y), _)| memory::push(&mut corners, (y, x)))?;
        corners.sort_unstable();
        let mut band = Vec::new();
        for abreast in corners.chunk_by(|first, second| first.0 == second.0) {
            let top = abreast[0].0;
            band.clear();
            for &(y, x) in abreast {
                let slot = &self.slots[self.slot_at((x, y)) as usize];
                memory::push(&mut band, (x, &slot.cells[self.parity]))?;
            }
            scan_abreast(&band, top..top + SIDE, Tile::row, area, visit)?;
        }
        Ok(())
    }
}
