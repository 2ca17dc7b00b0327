//! The innermost loop: one tile, from one generation to the next.
//!
//! This is the crate's only `unsafe`. Checking bounds once a tile, and not at each of a row's five
//! accesses, makes stepping in wasm far faster: docs/performance.md has the figure.
#![allow(unsafe_code)]

use super::layout::Sides;
use crate::lanes::Lanes;
use crate::rule::logic::{Logic, Row};

// Where a tile differs from two generations ago.
pub const ANYWHERE: u32 = 1;
pub const TOP: u32 = 2;
pub const BOTTOM: u32 = 4;
pub const WEST: u32 = 8;
pub const EAST: u32 = 16;

/// Steps the `rows` rows from word `start` down, and says where they changed. `FIRST` and `LAST`
/// say whether the tile is at those ends of its band.
// Kept apart from its caller, so that the browser has every register for this loop.
#[inline(never)]
pub fn step<L: Logic, const FIRST: bool, const LAST: bool>(
    logic: &L,
    sides: &Sides,
    source: &[u64],
    target: &mut [u64],
    start: usize,
    rows: usize,
) -> u32 {
    let (stride, end) = (sides.stride, start + rows * sides.stride);
    // A read spans from a word before the tile to a word after it, or to the band's other end.
    let back = 1 + if LAST { sides.across } else { 0 };
    let ahead = 3 + if FIRST { sides.across } else { 0 };
    assert!(rows > 0 && start >= stride + back && end + ahead <= source.len());
    assert!(target.len() == source.len() && sides.last_lane < 2);

    // SAFETY: rows from the one above `start` to `end` are read, and those between are written,
    // all of which the assertions keep within the two slices.
    unsafe {
        let (mut from, end) = (source.as_ptr().add(start), source.as_ptr().add(end));
        let top = target.as_mut_ptr().add(start);
        let (mut to, old_top) = (top, load(top));
        let mut upper = read::<FIRST, LAST>(from.sub(stride), sides);
        let mut middle = read::<FIRST, LAST>(from, sides);
        let mut anywhere = Lanes::zero();
        from = from.add(stride);
        macro_rules! write_row {
            ($cells:expr) => {
                let cells = if LAST { $cells & sides.on_board } else { $cells };
                let changed = cells ^ load(to);
                *to.cast::<[u64; 2]>() = cells.words();
                anywhere = anywhere | changed;
                if from == end {
                    break changed;
                }
                // Read anew each time, or the compiler keeps a counter for every access.
                let stride = (&raw const sides.stride).read_volatile();
                (from, to) = (from.add(stride), to.add(stride));
            };
        }
        // Two rows a turn share gates, and bring the registers back to their places.
        let bottom = loop {
            let lower = read::<FIRST, LAST>(from, sides);
            write_row!(logic.next(&upper, &middle, &lower));
            let lowest = read::<FIRST, LAST>(from, sides);
            write_row!(logic.next(&lowest, &lower, &middle));
            (upper, middle) = (lower, lowest);
        };
        let east_column = if LAST { sides.last_column } else { Lanes::new(&[0, 1 << 63]) };
        flag(anywhere, ANYWHERE)
            | flag(old_top ^ load(top), TOP)
            | flag(bottom, BOTTOM)
            | flag(anywhere & Lanes::new(&[1, 0]), WEST)
            | flag(anywhere & east_column, EAST)
    }
}

#[inline(always)]
fn flag(cells: Lanes, flag: u32) -> u32 {
    cells.any() as u32 * flag
}

/// Loads one word earlier and later too, which brings the bits that cross between lanes.
#[inline(always)]
unsafe fn read<const FIRST: bool, const LAST: bool>(word: *const u64, sides: &Sides) -> Row {
    // SAFETY: `step` has checked the words around this one.
    unsafe {
        let centre = load(word);
        let mut west = (centre << 1) | (load(word.sub(1)) >> 63);
        let mut east = (centre >> 1) | (load(word.add(1)) << 63);
        if FIRST {
            let far = Lanes::splat(*word.add(sides.across + sides.last_lane) >> sides.last_bit);
            west = west | (far & sides.west_seam);
        }
        if LAST {
            let far = Lanes::splat((*word.sub(sides.across) & 1).wrapping_neg());
            east = east | (far & sides.east_seam);
        }
        Row::new(west, centre, east)
    }
}

#[inline(always)]
unsafe fn load(word: *const u64) -> Lanes {
    // SAFETY: `step` has checked this word and the next.
    Lanes::new(unsafe { &*word.cast() })
}
