//! Where each cell of a bounded board lies in memory.
//!
//! A row is two zero words and then its cells, 64 to a word, lowest bit first, padded with zeros
//! to a whole tile. There is one more row above the first and below the last: dead at a fixed
//! edge, and a copy of the far row on a torus. So the kernel can read past any edge.

use crate::base::geometry::{Rect, Size, low_bits};
use crate::base::lanes::Lanes;

pub const TILE_COLUMNS: usize = 128;
pub const TILE_ROWS: usize = 24;
pub const PADDING: usize = 2;

/// One bit for each tile of a band, or for each pair where there are more than 64.
pub type Tiles = u64;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: Size,
    pub columns: usize,
    pub rows: usize,
    /// Words from one row to the next.
    pub stride: usize,
    pub tiles_across: usize,
    /// 1 where a bit of [`Tiles`] stands for a pair, else 0.
    pub pairing: usize,
    /// Rows of tiles.
    pub bands: usize,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let (columns, rows) = (size.columns() as usize, size.rows() as usize);
        let tiles_across = columns.div_ceil(TILE_COLUMNS);
        let stride = PADDING + 2 * tiles_across;
        Self {
            size,
            columns,
            rows,
            stride,
            tiles_across,
            pairing: usize::from(tiles_across > 64),
            bands: rows.div_ceil(TILE_ROWS),
        }
    }

    pub fn words(&self) -> usize {
        (self.rows + 2) * self.stride + PADDING
    }

    #[inline(always)]
    pub fn word(&self, x: usize, y: usize) -> usize {
        (y + 1) * self.stride + PADDING + x / 64
    }

    pub fn band_rows(&self, band: usize) -> std::ops::Range<usize> {
        band * TILE_ROWS..self.rows.min((band + 1) * TILE_ROWS)
    }

    /// The bands that an area of the board touches.
    pub fn bands_of(area: Rect) -> std::ops::Range<usize> {
        area.y as usize / TILE_ROWS..(area.bottom() as usize).div_ceil(TILE_ROWS)
    }

    /// The tiles of a band that an area of the board touches.
    pub fn tiles_of(&self, area: Rect) -> Tiles {
        let bit = |x: i64| (x as usize / TILE_COLUMNS) >> self.pairing;
        (Tiles::MAX << bit(area.x)) & (Tiles::MAX >> (63 - bit(area.right() - 1)))
    }

    /// How many tiles the bits stand for, with a last one that has no partner counted as a pair.
    #[inline(always)]
    pub fn tile_count(&self, tiles: Tiles) -> usize {
        (tiles.count_ones() as usize) << self.pairing
    }

    #[inline(always)]
    pub fn each_tile(&self, tiles: Tiles) -> EachTile {
        EachTile { tiles, pairing: self.pairing, across: self.tiles_across, next: 0 }
    }
}

pub struct EachTile {
    tiles: Tiles,
    pairing: usize,
    across: usize,
    next: usize,
}

impl Iterator for EachTile {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        // Halfway through a pair, the second tile needs no bit of its own.
        if self.next & self.pairing == 0 || self.next == self.across {
            if self.tiles == 0 {
                return None;
            }
            self.next = (self.tiles.trailing_zeros() as usize) << self.pairing;
            self.tiles &= self.tiles - 1;
        }
        self.next += 1;
        Some(self.next - 1)
    }
}

/// What the first and last tiles of a band need to know about the board's sides.
#[derive(Debug)]
pub struct Sides {
    pub torus: bool,
    pub stride: usize,
    /// Words from the first tile to the last.
    pub across: usize,
    /// The word of a row that has the cell west of its first, and the shift that makes that cell
    /// its highest bit. At a fixed edge it is a word of padding.
    pub west_word: usize,
    pub west_shift: u32,
    /// The last column where it is joined to the first, else nothing.
    pub east_seam: Lanes,
    /// The cells of the last tile that are on the board.
    pub on_board: Lanes,
    /// The first column of any tile; and the last, of any other tile and of the last one.
    pub first_column: Lanes,
    pub last_column: [Lanes; 2],
}

impl Sides {
    pub fn new(layout: &Layout, torus: bool) -> Self {
        let first_cells = |count: i64| Lanes::new(&[low_bits(count), low_bits(count - 64)]);
        let last = layout.columns - 1;
        let in_tile = (last % TILE_COLUMNS) as i64;
        let on_board = first_cells(in_tile + 1);
        let last_column = on_board ^ first_cells(in_tile);
        Self {
            torus,
            stride: layout.stride,
            across: 2 * (layout.tiles_across - 1),
            west_word: if torus { last / 64 } else { 2 * layout.tiles_across },
            west_shift: 63 - last as u32 % 64,
            east_seam: if torus { last_column } else { Lanes::zero() },
            on_board,
            first_column: first_cells(1),
            last_column: [Lanes::new(&[0, 1 << 63]), last_column],
        }
    }
}
