//! Brings a band into the cache just before it is worked on.
//!
//! The processor foresees reads along a row, but not down a tile, and wasm has no instruction to
//! prefetch. So the band is first read in order, all at once: short runs of reads are slower.

use super::layout::{Layout, TILE_ROWS, Tiles};

/// A board of this many words stays in the nearer caches.
const CACHED_WORDS: usize = 1 << 17;
const LINE_WORDS: usize = 8;

/// Reads `band` of both generations, unless `tiles` are too few to repay it.
#[inline(always)]
pub fn prefetch(layout: &Layout, band: usize, tiles: Tiles, [first, second]: [&[u64]; 2]) {
    if first.len() <= CACHED_WORDS || 8 * layout.tile_count(tiles) < layout.tiles_across {
        return;
    }
    let mut at = layout.word(0, band * TILE_ROWS);
    let end = first.len().min(at + (TILE_ROWS + 1) * layout.stride);
    let mut seen = 0;
    while at < end {
        seen ^= first[at] ^ second[at];
        at += LINE_WORDS;
    }
    std::hint::black_box(seen);
}
