//! Counts a board's cells in blocks, for a view from afar.

use super::Board;
use super::layout::{Layout, TILE_COLUMNS};
use super::prefetch::prefetch;
use crate::base::geometry::low_bits;
use crate::cells::tally::Tally;

impl Board {
    pub(super) fn tally_tiles(&self, tally: &mut Tally) {
        let Some(area) = tally.area().intersection(self.layout.size.rect()) else { return };
        let block = 1 << tally.level().min(4);
        for band in Layout::bands_of(area) {
            let rows = self.layout.band_rows(band);
            let tiles = self.activity.occupied(band) & self.layout.tiles_of(area);
            prefetch(&self.layout, band, tiles, [&self.cells; 2]);
            for tile in self.layout.each_tile(tiles) {
                let mut top = rows.start;
                while top < rows.end {
                    let bottom = rows.end.min((top | (block - 1)) + 1);
                    if block < 8 {
                        self.tally_narrow(tally, tile, top..bottom, block);
                    } else {
                        self.tally_wide(tally, tile, top..bottom);
                    }
                    top = bottom;
                }
            }
        }
    }

    /// Blocks that are narrower than a byte.
    fn tally_narrow(&self, tally: &mut Tally, tile: usize, rows: Rows, block: usize) {
        let (mut words, top) = ([[0; 2]; 4], rows.start);
        for y in rows {
            words[y - top] = self.tile_row(tile, y).words();
        }
        for lane in [0, 1] {
            let [a, b, c, d] = [words[0][lane], words[1][lane], words[2][lane], words[3][lane]];
            let mut left = a | b | c | d;
            while left != 0 {
                let offset = left.trailing_zeros() as usize & !(block - 1);
                let mask = low_bits(block as i64) << offset;
                let count = |word: u64| (word & mask).count_ones();
                let x = tile * TILE_COLUMNS + 64 * lane + offset;
                tally.add(x as i64, top as i64, (count(a) + count(b) + count(c) + count(d)) as f32);
                left &= !mask;
            }
        }
    }

    fn tally_wide(&self, tally: &mut Tally, tile: usize, rows: Rows) {
        let top = rows.start as i64;
        // The bytes that share a block are summed in place.
        let bytes = 1 << (tally.level() - 3).min(3);
        let mut x = (tile * TILE_COLUMNS) as i64;
        for mut counts in self.byte_counts(tile, rows).words() {
            let end = x + 64;
            while counts != 0 {
                let mut sum = 0;
                for _ in 0..bytes {
                    (sum, counts) = (sum + (counts & 0xff) as u32, counts >> 8);
                }
                tally.add(x, top, sum as f32);
                x += 8 * bytes;
            }
            x = end;
        }
    }
}

type Rows = std::ops::Range<usize>;
