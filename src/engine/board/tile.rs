//! The innermost loop: one tile, from one generation to the next.
//!
//! This is the crate's only `unsafe`. Checking bounds once a band, and not at each of a row's five
//! accesses, makes stepping in wasm far faster: docs/performance.md has the figure.
#![allow(unsafe_code)]

use super::changes::Parts;
use super::layout::Sides;
use crate::base::lanes::Lanes;
use crate::rule::logic::{Logic, Row};
use crate::rule::{Circuit, with_logic};

/// A row of tiles that is being stepped, and is known to lie within both generations.
pub struct Band<'a> {
    sides: &'a Sides,
    source: &'a [u64],
    target: &'a mut [u64],
    start: usize,
    /// Words from its first row to the one below its last.
    length: usize,
}

impl<'a> Band<'a> {
    #[inline(always)]
    pub fn new(
        sides: &'a Sides,
        source: &'a [u64],
        target: &'a mut [u64],
        start: usize,
        rows: usize,
    ) -> Self {
        let length = rows * sides.stride;
        // Reads span from a word before the row above to a word after the row below.
        assert!(rows > 0 && start > sides.stride && sides.west_word <= sides.across + 2);
        assert!(start + length + sides.across + 3 <= source.len() && target.len() == source.len());
        Self { sides, source, target, start, length }
    }

    /// Steps a tile, and gives the columns where it differs from two generations ago.
    #[inline(always)]
    pub fn step(&mut self, circuit: &Circuit, tile: usize) -> Parts<Lanes> {
        let (sides, word) = (self.sides, 2 * tile);
        let is_last = word == sides.across;
        assert!(word <= sides.across);
        // SAFETY: the tile is within the band, and at the ends that it is said to be. `new` has
        // checked the band and the words around it.
        let [anywhere, top, bottom] = unsafe {
            let from = self.source.as_ptr().add(self.start + word);
            let to = self.target.as_mut_ptr().add(self.start + word);
            let end = from.add(self.length);
            with_logic!(circuit, logic => match (word == 0, is_last) {
                (false, false) => step_rows::<_, false, false>(logic, sides, from, to, end),
                (true, false) => step_rows::<_, true, false>(logic, sides, from, to, end),
                (false, true) => step_rows::<_, false, true>(logic, sides, from, to, end),
                (true, true) => step_rows::<_, true, true>(logic, sides, from, to, end),
            })
        };
        let (west, east) = (sides.first_column, sides.last_column[usize::from(is_last)]);
        Parts { anywhere, top, bottom, west: anywhere & west, east: anywhere & east }
    }
}

/// Gives the columns that changed in any row, in the first and in the last.
/// `FIRST` and `LAST` say whether the tile is at those ends of its band.
// Kept apart from its caller, so that the browser has every register for this loop.
#[inline(never)]
unsafe fn step_rows<L: Logic, const FIRST: bool, const LAST: bool>(
    logic: &L,
    sides: &Sides,
    mut from: *const u64,
    top: *mut u64,
    end: *const u64,
) -> [Lanes; 3] {
    // SAFETY: the caller vouches for these rows, and for the cells around them.
    unsafe {
        let (mut to, old_top) = (top, load(top));
        let mut upper = read::<FIRST, LAST>(from.sub(sides.stride), sides);
        let mut middle = read::<FIRST, LAST>(from, sides);
        let mut anywhere = Lanes::zero();
        from = from.add(sides.stride);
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
        [anywhere, old_top ^ load(top), bottom]
    }
}

/// Loads one word earlier and later too, which brings the bits that cross between lanes.
#[inline(always)]
unsafe fn read<const FIRST: bool, const LAST: bool>(word: *const u64, sides: &Sides) -> Row {
    // SAFETY: `Band::new` has checked the words around this one.
    unsafe {
        let centre = load(word);
        let before = if FIRST {
            Lanes::new(&[*word.add(sides.west_word) << sides.west_shift, *word])
        } else {
            load(word.sub(1))
        };
        let west = (centre << 1) | (before >> 63);
        let mut east = (centre >> 1) | (load(word.add(1)) << 63);
        if LAST {
            let far = Lanes::splat((*word.sub(sides.across) & 1).wrapping_neg());
            east = east | (far & sides.east_seam);
        }
        Row::new(west, centre, east)
    }
}

#[inline(always)]
unsafe fn load(word: *const u64) -> Lanes {
    // SAFETY: `Band::new` has checked this word and the next.
    Lanes::new(unsafe { &*word.cast() })
}
