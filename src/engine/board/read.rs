//! Reading a board's cells. Tiles that never held life are passed over.

use super::Board;
use super::layout::{Layout, TILE_COLUMNS};
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::lanes::Lanes;
use crate::cells::{CellSource, Strip, Visit};

impl Board {
    pub(super) fn count_cells(&self) -> u64 {
        let mut population = 0;
        for band in 0..self.layout.bands {
            let tiles = self.activity.occupied(band);
            let rows = self.layout.band_rows(band);
            // Reading straight through, padding and all, beats visiting many tiles.
            if 4 * self.layout.tile_count(tiles) > self.layout.tiles_across {
                let words = self.layout.word(0, rows.start)..self.layout.word(0, rows.end);
                population += bits_set(&self.cells[words]);
                continue;
            }
            for tile in self.layout.each_tile(tiles) {
                let [left, right] = self.byte_counts(tile, rows.clone()).words();
                population += sum_of_bytes(left) + sum_of_bytes(right);
            }
        }
        population
    }

    /// The live cells under each byte of a tile, over at most 31 rows.
    #[inline(always)]
    pub(super) fn byte_counts(&self, tile: usize, rows: std::ops::Range<usize>) -> Lanes {
        let (mut counts, mut word) =
            (Lanes::zero(), self.layout.word(tile * TILE_COLUMNS, rows.start));
        for _ in rows {
            counts = counts.add_byte_counts(Lanes::load(&self.cells, word));
            word += self.layout.stride;
        }
        counts
    }

    #[inline(always)]
    pub(super) fn tile_row(&self, tile: usize, y: usize) -> Lanes {
        Lanes::load(&self.cells, self.layout.word(tile * TILE_COLUMNS, y))
    }

    pub(super) fn find_bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        for band in 0..self.layout.bands {
            for tile in self.layout.each_tile(self.activity.occupied(band)) {
                if let Some(area) = self.tile_bounds(tile, band) {
                    bounds = Some(bounds.map_or(area, |bounds| bounds.union(area)));
                }
            }
        }
        bounds
    }

    fn tile_bounds(&self, tile: usize, band: usize) -> Option<Rect> {
        let mut rows = self.layout.band_rows(band);
        let top = rows.find(|&y| self.tile_row(tile, y).any())?;
        let bottom = rows.rfind(|&y| self.tile_row(tile, y).any()).unwrap_or(top) + 1;
        let all = (top..bottom).fold(Lanes::zero(), |all, y| all | self.tile_row(tile, y));
        let [low, high] = all.words();
        let columns = u128::from(high) << 64 | u128::from(low);
        let (first, end) = (columns.trailing_zeros(), 128 - columns.leading_zeros());
        let x = (tile * TILE_COLUMNS) as i64 + i64::from(first);
        Some(Rect::new(x, top as i64, (end - first).into(), (bottom - top) as i64))
    }
}

impl CellSource for Board {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        let Some(area) = area.intersection(self.layout.size.rect()) else { return Ok(()) };
        for band in Layout::bands_of(area) {
            let tiles = self.activity.occupied(band) & self.layout.tiles_of(area);
            for y in self.layout.band_rows(band).filter(|&y| area.contains(area.x, y as i64)) {
                for tile in self.layout.each_tile(tiles) {
                    let (x, words) = ((tile * TILE_COLUMNS) as i64, self.tile_row(tile, y).words());
                    Strip::visit_pair(x, y as i64, words, area, visit)?;
                }
            }
        }
        Ok(())
    }
}

fn bits_set(words: &[u64]) -> u64 {
    let (fours, rest) = words.as_chunks();
    let mut count = 0;
    for [a, b, c, d] in fours {
        count += u64::from(a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones());
    }
    for word in rest {
        count += u64::from(word.count_ones());
    }
    count
}

#[inline(always)]
fn sum_of_bytes(word: u64) -> u64 {
    const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    ((word & EVEN_BYTES) + (word >> 8 & EVEN_BYTES)).wrapping_mul(0x0001_0001_0001_0001) >> 48
}
