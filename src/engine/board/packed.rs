//! A copy of a board's cells, which holds only the tiles that have any.

use super::Board;
use super::layout::{Layout, TILE_COLUMNS, TILE_ROWS, Tiles};
use crate::base::error::Result;
use crate::base::geometry::{Rect, Size};
use crate::base::memory;
use crate::cells::{CellSource, Strip, Visit};

#[derive(Debug)]
pub struct Packed {
    layout: Layout,
    /// For each band, the tiles that are kept.
    bands: Vec<Tiles>,
    rows: Vec<[u64; 2]>,
}

impl Packed {
    pub fn size(&self) -> Size {
        self.layout.size
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.bands[..]) + size_of_val(&self.rows[..])
    }
}

impl CellSource for Packed {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        let Some(area) = area.intersection(self.size().rect()) else { return Ok(()) };
        let bands = Layout::bands_of(area);
        let above = self.bands[..bands.start].iter().flat_map(|&kept| self.layout.each_tile(kept));
        let mut rows = self.rows[above.count() * TILE_ROWS..].iter();
        for band in bands {
            let kept = self.bands[band];
            for y in self.layout.band_rows(band).map(|y| y as i64) {
                for (tile, &words) in self.layout.each_tile(kept).zip(&mut rows) {
                    if area.contains(area.x, y) {
                        Strip::visit_pair((tile * TILE_COLUMNS) as i64, y, words, area, visit)?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl Board {
    /// The most that a copy would take.
    pub(super) fn bytes_to_pack(&self) -> usize {
        let tiles =
            (0..self.layout.bands).map(|band| self.layout.tile_count(self.activity.occupied(band)));
        tiles.sum::<usize>() * TILE_ROWS * TILE_COLUMNS / 8
    }

    pub(super) fn pack(&self) -> Result<Packed> {
        let (mut bands, mut tiles) = (memory::filled(0, self.layout.bands)?, 0);
        for (band, kept) in bands.iter_mut().enumerate() {
            for tile in self.layout.each_tile(self.activity.occupied(band)) {
                if self.layout.band_rows(band).any(|y| self.tile_row(tile, y).any()) {
                    *kept |= 1 << (tile >> self.layout.pairing);
                }
            }
            tiles += self.layout.tile_count(*kept);
        }
        let mut rows = Vec::new();
        memory::reserve(&mut rows, tiles * TILE_ROWS)?;
        for (band, &kept) in bands.iter().enumerate() {
            let is_full = self.layout.each_tile(kept).count() == self.layout.tiles_across;
            for y in self.layout.band_rows(band) {
                let (tiles, _) = self.cells[self.layout.word(0, y)..].as_chunks();
                if is_full {
                    rows.extend_from_slice(&tiles[..self.layout.tiles_across]);
                } else {
                    self.layout.each_tile(kept).for_each(|tile| rows.push(tiles[tile]));
                }
            }
        }
        Ok(Packed { layout: self.layout, bands, rows })
    }

    /// The board must be empty, and of the copy's size.
    pub(super) fn unpack(&mut self, packed: &Packed) {
        let mut rows = packed.rows.iter();
        for (band, &kept) in packed.bands.iter().enumerate() {
            for y in self.layout.band_rows(band) {
                for (tile, row) in self.layout.each_tile(kept).zip(&mut rows) {
                    let word = self.layout.word(tile * TILE_COLUMNS, y);
                    [self.cells[word], self.cells[word + 1]] = *row;
                }
            }
            for tile in self.layout.each_tile(kept) {
                self.edited(Rect::cell((tile * TILE_COLUMNS) as i64, (band * TILE_ROWS) as i64));
            }
        }
    }
}
