//! Steps one band of tiles.

use super::activity::Changes;
use super::layout::{Layout, PADDING, TILE_COLUMNS, Tiles};
use crate::geometry::low_bits;
use crate::lanes::Lanes;
use crate::rule::logic::{Logic, Row};

/// What the first and last tiles of a band need to know about the board's sides.
#[derive(Debug)]
pub struct Sides {
    torus: bool,
    last_word: usize,
    last_bit: u32,
    /// In the last tile: the cells that are on the board, and the last of them.
    on_board: Lanes,
    last_column: Lanes,
    /// The first and last columns where they are joined, else nothing.
    west_seam: Lanes,
    east_seam: Lanes,
}

impl Sides {
    pub fn new(layout: &Layout, torus: bool) -> Self {
        let last = layout.columns - 1;
        let first_cells = |count: i64| Lanes::new(&[low_bits(count), low_bits(count - 64)]);
        let before_last = (last % TILE_COLUMNS) as i64;
        let on_board = first_cells(before_last + 1);
        let last_column = on_board ^ first_cells(before_last);
        let joined = Lanes::splat(if torus { !0 } else { 0 });
        Self {
            torus,
            last_word: layout.word(last, 0),
            last_bit: last as u32 % 64,
            on_board,
            last_column,
            west_seam: first_cells(1) & joined,
            east_seam: last_column & joined,
        }
    }

    pub fn is_torus(&self) -> bool {
        self.torus
    }
}

/// One band on its way from `source` to `target`. Rows are given by their first word.
pub struct Band<'a> {
    source: &'a [u64],
    target: &'a mut [u64],
    sides: &'a Sides,
    stride: usize,
    last_tile: usize,
    above: usize,
    first: usize,
    last: usize,
    below: usize,
}

/// The cells of a tile that changed: in any row, in the top one and in the bottom one.
struct Difference {
    anywhere: Lanes,
    top: Lanes,
    bottom: Lanes,
}

impl<'a> Band<'a> {
    #[inline(always)]
    pub fn new(
        band: usize,
        layout: &Layout,
        sides: &'a Sides,
        source: &'a [u64],
        target: &'a mut [u64],
    ) -> Self {
        let (rows, stride, dead_row) = (layout.band_rows(band), layout.stride, layout.rows);
        let (over_top, under_bottom) =
            if sides.torus { (layout.rows - 1, 0) } else { (dead_row, dead_row) };
        Self {
            source,
            target,
            sides,
            stride,
            last_tile: layout.tiles_across - 1,
            above: stride * if rows.start == 0 { over_top } else { rows.start - 1 },
            first: stride * rows.start,
            last: stride * (rows.end - 1),
            below: stride * if rows.end == layout.rows { under_bottom } else { rows.end },
        }
    }

    #[inline(never)]
    pub fn step<L: Logic>(mut self, logic: &L, mut awake: Tiles) -> Changes {
        let mut changes = Changes::default();
        while awake != 0 {
            let tile = awake.trailing_zeros() as usize;
            let bit = awake & awake.wrapping_neg();
            awake ^= bit;
            let difference = match (tile == 0, tile == self.last_tile) {
                (false, false) => self.step_tile::<L, false, false>(logic, tile),
                (true, false) => self.step_tile::<L, true, false>(logic, tile),
                (false, true) => self.step_tile::<L, false, true>(logic, tile),
                (true, true) => self.step_tile::<L, true, true>(logic, tile),
            };
            let east_column = if tile == self.last_tile {
                self.sides.last_column
            } else {
                Lanes::new(&[0, 1 << 63])
            };
            let if_any = |cells: Lanes| if cells.any() { bit } else { 0 };
            changes.anywhere |= if_any(difference.anywhere);
            changes.top |= if_any(difference.top);
            changes.bottom |= if_any(difference.bottom);
            changes.west |= if_any(difference.anywhere & Lanes::new(&[1, 0]));
            changes.east |= if_any(difference.anywhere & east_column);
        }
        changes
    }

    #[inline(always)]
    fn step_tile<L: Logic, const FIRST: bool, const LAST: bool>(
        &mut self,
        logic: &L,
        tile: usize,
    ) -> Difference {
        let word = PADDING + 2 * tile;
        let old_top = Lanes::load(self.target, self.first + word);
        let mut above = self.read::<FIRST, LAST>(self.above, word);
        let mut middle = self.read::<FIRST, LAST>(self.first, word);
        let mut anywhere = Lanes::zero();
        let mut row = self.first;
        loop {
            let next_row = if row == self.last { self.below } else { row + self.stride };
            let below = self.read::<FIRST, LAST>(next_row, word);
            let mut cells = logic.next(&above, &middle, &below);
            if LAST {
                cells = cells & self.sides.on_board;
            }
            let changed = cells ^ Lanes::load(self.target, row + word);
            cells.store(self.target, row + word);
            anywhere = anywhere | changed;
            if row == self.last {
                let top = old_top ^ Lanes::load(self.target, self.first + word);
                return Difference { anywhere, top, bottom: changed };
            }
            (above, middle, row) = (middle, below, next_row);
        }
    }

    /// Loads one word earlier and later too, which brings the bits that cross between lanes.
    #[inline(always)]
    fn read<const FIRST: bool, const LAST: bool>(&self, row: usize, word: usize) -> Row {
        let around = &self.source[row + word - 1..][..4];
        let centre = Lanes::load(around, 1);
        let mut west = (centre << 1) | (Lanes::load(around, 0) >> 63);
        let mut east = (centre >> 1) | (Lanes::load(around, 2) << 63);
        let Sides { last_word, last_bit, west_seam, east_seam, .. } = *self.sides;
        if FIRST {
            west = west | ((Lanes::splat(self.source[row + last_word]) >> last_bit) & west_seam);
        }
        if LAST {
            east = east | ((Lanes::splat(self.source[row + PADDING]) << last_bit) & east_seam);
        }
        Row::new(west, centre, east)
    }
}
