//! Brings the next band into the cache while this one is worked on.
//!
//! The processor foresees reads along a row, but not down a tile, and wasm has no instruction to
//! prefetch. So after each tile, a share of the next band is read in order.

use super::layout::{Layout, TILE_ROWS, Tiles};

/// A board of this many words stays in the nearer caches.
const CACHED_WORDS: usize = 1 << 17;
const LINE_WORDS: usize = 8;

pub struct Prefetch {
    at: usize,
    end: usize,
    share: usize,
}

impl Prefetch {
    /// Reads `band` in one share for each of `tiles`, unless they are too few to repay it.
    #[inline(always)]
    pub fn of(layout: &Layout, band: usize, tiles: Tiles) -> Self {
        let (length, shares) =
            (TILE_ROWS * layout.stride, (tiles.count_ones() as usize) << layout.pairing);
        if layout.words() <= CACHED_WORDS || 8 * shares < layout.tiles_across {
            return Self { at: 0, end: 0, share: 0 };
        }
        let at = band * length + layout.stride;
        Self { at, end: layout.words().min(at + length), share: length / shares }
    }

    #[inline(always)]
    pub fn advance(&mut self, first: &[u64], second: &[u64]) {
        if self.share == 0 {
            return;
        }
        let stop = self.end.min(self.at + self.share);
        let mut seen = 0;
        while self.at < stop {
            seen ^= first[self.at] ^ second[self.at];
            self.at += LINE_WORDS;
        }
        std::hint::black_box(seen);
    }
}
