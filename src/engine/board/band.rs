//! Hands the kernel the rows of a board's tiles.
//!
//! This is the crate's only `unsafe`. Checking bounds once a band, and not at each of a row's five
//! accesses, makes stepping in wasm far faster: docs/performance.md has the figure.
#![allow(unsafe_code)]

use super::changes::Parts;
use super::layout::Sides;
use crate::base::lanes::Lanes;
use crate::engine::kernel::{ChangedColumns, RowCursor, step_tile};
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
        let ChangedColumns { anywhere, top, bottom } = unsafe {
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

/// `FIRST` and `LAST` say whether the tile is at those ends of its band.
// Kept apart from its caller, so that the browser has every register for this loop.
#[inline(never)]
unsafe fn step_rows<L: Logic, const FIRST: bool, const LAST: bool>(
    logic: &L,
    sides: &Sides,
    from: *const u64,
    top: *mut u64,
    end: *const u64,
) -> ChangedColumns {
    // SAFETY: the caller vouches for these rows, and for the cells around them.
    let below = unsafe { from.add(sides.stride) };
    step_tile(logic, Cursor::<FIRST, LAST> { sides, below, to: top, top, end })
}

/// # Guarantees
/// It stays within one tile of a band that `Band::new` has checked, which its methods rely on.
struct Cursor<'a, const FIRST: bool, const LAST: bool> {
    sides: &'a Sides,
    /// The row under this one, and the row under the tile, in the present generation.
    below: *const u64,
    end: *const u64,
    /// This row, and the tile's first, in the generation being written.
    to: *mut u64,
    top: *mut u64,
}

impl<const FIRST: bool, const LAST: bool> RowCursor for Cursor<'_, FIRST, LAST> {
    #[inline(always)]
    fn above(&self) -> Row {
        unsafe { self.read(self.below.sub(2 * self.sides.stride)) }
    }

    #[inline(always)]
    fn here(&self) -> Row {
        unsafe { self.read(self.below.sub(self.sides.stride)) }
    }

    #[inline(always)]
    fn below(&self) -> Row {
        unsafe { self.read(self.below) }
    }

    #[inline(always)]
    fn further(&self, rows: usize) -> Row {
        let row = self.below.wrapping_add(rows * self.sides.stride);
        unsafe { self.read(if row < self.end { row } else { self.end }) }
    }

    #[inline(always)]
    fn write(&mut self, cells: Lanes) -> Lanes {
        let cells = if LAST { cells & self.sides.on_board } else { cells };
        unsafe {
            let changed = cells ^ load(self.to);
            *self.to.cast::<[u64; 2]>() = cells.words();
            changed
        }
    }

    #[inline(always)]
    fn first_written(&self) -> Lanes {
        unsafe { load(self.top) }
    }

    #[inline(always)]
    fn move_down(&mut self) -> bool {
        if self.below == self.end {
            return false;
        }
        unsafe {
            // Read anew each time, or the compiler keeps a counter for every access.
            let stride = (&raw const self.sides.stride).read_volatile();
            (self.below, self.to) = (self.below.add(stride), self.to.add(stride));
        }
        true
    }
}

impl<const FIRST: bool, const LAST: bool> Cursor<'_, FIRST, LAST> {
    /// Loads one word earlier and later too, which brings the bits that cross between lanes.
    #[inline(always)]
    unsafe fn read(&self, word: *const u64) -> Row {
        let sides = self.sides;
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
}

#[inline(always)]
unsafe fn load(word: *const u64) -> Lanes {
    // SAFETY: `Band::new` has checked this word and the next.
    Lanes::new(unsafe { &*word.cast() })
}
