//! Cells at a byte each, in square tiles that exist only where they are needed.

use super::leaf::Leaf;
use super::tally::Tally;
use super::{CellSource, Strip, Visit};
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::{Point, Rect, set_bits};
use crate::base::lanes::Lanes;
use crate::base::memory;
use rustc_hash::FxHashMap;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The most cells that the tiles may cover.
pub const MAX_IN_USE: usize = 1 << 26;
/// A tile of level `n` has 2ⁿ cells a side.
pub const LEAST_LEVEL: u32 = 5;
const UNCOUNTED: u32 = u32::MAX;

#[derive(Debug)]
struct Tile {
    /// Row by row.
    cells: Vec<u8>,
    /// It is counted only when it is asked for.
    population: AtomicU32,
}

impl Tile {
    fn population(&self) -> u32 {
        if self.population.load(Relaxed) == UNCOUNTED {
            let mut empty_bits = 0;
            for cells in self.cells.as_chunks().0 {
                let [low, high] = Lanes::of_bytes(cells).empty_bytes().words();
                empty_bits += low.count_ones() + high.count_ones();
            }
            self.population.store(self.cells.len() as u32 - empty_bits / 8, Relaxed);
        }
        self.population.load(Relaxed)
    }
}

/// A tile's place is its column and row among tiles.
#[derive(Debug)]
pub struct ByteTiles {
    level: u32,
    tiles: FxHashMap<Point, Tile>,
}

impl Default for ByteTiles {
    fn default() -> Self {
        Self::new(LEAST_LEVEL)
    }
}

pub fn too_many_in_use() -> Error {
    Reason::TooManyInUse { limit: MAX_IN_USE as i64 }.into()
}

impl ByteTiles {
    pub fn new(level: u32) -> Self {
        Self { level, tiles: FxHashMap::default() }
    }

    pub fn of(cells: &dyn CellSource, area: Rect, level: u32) -> Result<Self> {
        let mut byte_tiles = Self::new(level);
        cells.scan(area, &mut |strip| byte_tiles.add(strip)).map(|()| byte_tiles)
    }

    #[inline(always)]
    pub fn level(&self) -> u32 {
        self.level
    }

    #[inline(always)]
    pub fn square(&self, (x, y): Point) -> Rect {
        Rect {
            x: x << self.level,
            y: y << self.level,
            columns: 1 << self.level,
            rows: 1 << self.level,
        }
    }

    /// Where a cell lies among those of its tile.
    #[inline(always)]
    pub fn offset(&self, x: i64, y: i64) -> usize {
        let within = (1 << self.level) - 1;
        ((y & within) << self.level | x & within) as usize
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    pub fn bytes(&self) -> usize {
        self.tiles.len() << (2 * self.level)
    }

    pub fn tile(&self, place: Point) -> Option<&[u8]> {
        self.tiles.get(&place).map(|tile| &tile.cells[..])
    }

    /// It is made if it is missing.
    pub fn tile_mut(&mut self, place: Point) -> Result<&mut [u8]> {
        if !self.tiles.contains_key(&place) {
            if self.bytes() >= MAX_IN_USE {
                return Err(too_many_in_use());
            }
            let cells = memory::filled(0, 1 << (2 * self.level))?;
            memory::insert(&mut self.tiles, place, Tile { cells, population: 0.into() })?;
        }
        let tile = self.tiles.get_mut(&place).ok_or(Reason::NoMemory)?;
        *tile.population.get_mut() = UNCOUNTED;
        Ok(&mut tile.cells)
    }

    /// The tiles that have any life.
    pub fn occupied(&self) -> impl Iterator<Item = (Point, &[u8])> {
        let tiles = self.tiles.iter().filter(|(_, tile)| tile.population() > 0);
        tiles.map(|(&place, tile)| (place, &tile.cells[..]))
    }

    pub fn drop_empty_tiles(&mut self) {
        self.tiles.retain(|_, tile| tile.population() > 0);
    }

    pub fn copy(&self) -> Result<Self> {
        let mut copy = Self::new(self.level);
        for (place, cells) in self.occupied() {
            copy.tile_mut(place)?.copy_from_slice(cells);
        }
        Ok(copy)
    }

    pub fn get(&self, (x, y): Point) -> u8 {
        self.tile((x >> self.level, y >> self.level)).map_or(0, |cells| cells[self.offset(x, y)])
    }

    /// Writes the strip's state, even if that is 0.
    pub fn add(&mut self, Strip { x, y, mut bits, state }: Strip) -> Result<()> {
        while bits != 0 {
            let skipped = bits.trailing_zeros();
            let first = x + i64::from(skipped);
            let (place, start) = ((first >> self.level, y >> self.level), self.offset(first, y));
            let own = bits & self.square(place).column_mask(x);
            if state != 0 || self.tiles.contains_key(&place) {
                let cells = self.tile_mut(place)?;
                set_bits(own >> skipped).for_each(|bit| cells[start + bit as usize] = state);
            }
            bits &= !own;
        }
        Ok(())
    }

    /// A leaf of bytes, in a place that is empty so far. Its last row may lie in the tile below.
    pub fn add_leaf(&mut self, (x, top): Point, leaf: Leaf) -> Result<()> {
        let (rows, level, mut y) = (leaf.bytes().quarters(), self.level, top);
        while y < top + 4 {
            let (mut at, end) = (self.offset(x, y), y + rest_of_tile(y, top + 4, level));
            let cells = self.tile_mut((x >> level, y >> level))?;
            while y < end {
                cells[at..at + 4].copy_from_slice(&rows[(y - top) as usize].to_le_bytes());
                (at, y) = (at + (1 << level), y + 1);
            }
        }
        Ok(())
    }

    pub fn population(&self) -> u64 {
        self.tiles.values().map(|tile| u64::from(tile.population())).sum()
    }

    /// Around its tiles.
    pub fn area(&self) -> Rect {
        let squares = self.tiles.keys().map(|&place| self.square(place));
        squares.reduce(Rect::union).unwrap_or(Rect::cell(0, 0))
    }

    pub fn bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        for (place, cells) in self.occupied() {
            let square = self.square(place);
            if bounds.is_some_and(|bounds| bounds.covers(square)) {
                continue;
            }
            let (side, cells) = (square.columns as usize, cells.as_chunks().0);
            let own = marked((side / 16, side), |x, y| Lanes::of_bytes(&cells[y * side / 16 + x]));
            let own = own.map(|own| own.moved(square.x, square.y));
            bounds = bounds.into_iter().chain(own).reduce(Rect::union);
        }
        bounds
    }

    pub fn tally(&self, tally: &mut Tally) {
        for (&place, tile) in &self.tiles {
            let square = self.square(place);
            if tally.level() >= self.level {
                tally.add(square.x, square.y, tile.population() as f32);
            } else if square.intersection(tally.area()).is_some() {
                for (at, cells) in (0..).zip(tile.cells.as_chunks::<2>().0) {
                    let count = u8::from(cells[0] != 0) + u8::from(cells[1] != 0);
                    let (x, y) = ((2 * at) & (square.columns - 1), (2 * at) >> self.level);
                    tally.add(square.x + x, square.y + y, count.into());
                }
            }
        }
    }

    /// The tiles that touch an area, by row and then column, each with its row first.
    fn places_in(&self, area: Rect) -> Result<Vec<Point>> {
        let (wanted, mut places) = (area.in_blocks(self.level), Vec::new());
        if wanted.columns.saturating_mul(wanted.rows) < self.tiles.len() as i64 {
            for (x, y) in wanted.points().filter(|place| self.tiles.contains_key(place)) {
                memory::push(&mut places, (y, x))?;
            }
        } else {
            for &(x, y) in self.tiles.keys().filter(|&&(x, y)| wanted.contains(x, y)) {
                memory::push(&mut places, (y, x))?;
            }
            places.sort_unstable();
        }
        Ok(places)
    }
}

impl CellSource for ByteTiles {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        let (side, mut band) = (1 << self.level, Vec::new());
        for abreast in self.places_in(area)?.chunk_by(|first, second| first.0 == second.0) {
            band.clear();
            for &(row, column) in abreast {
                memory::push(&mut band, (column * side, self.tile((column, row)).unwrap_or(&[])))?;
            }
            let top = abreast[0].0 * side;
            for y in top.max(area.y)..area.bottom().min(top + side) {
                for &(left, cells) in &band {
                    let (x, end) = (left.max(area.x), area.right().min(left + side));
                    let row = &cells[self.offset(x, y)..][..(end - x) as usize];
                    visit_row(x, y, row, visit)?;
                }
            }
        }
        Ok(())
    }
}

/// A strip ends where the state changes, so that strips never lie among one another.
pub fn visit_row(x: i64, y: i64, row: &[u8], visit: Visit) -> Result<()> {
    let (mut open, mut at) = (Strip { x, y, bits: 0, state: 0 }, 0);
    while at < row.len() {
        let (state, column) = (row[at], x + at as i64);
        if state == 0 {
            at += if row[at..].first_chunk().is_some_and(|&next| u64::from_le_bytes(next) == 0) {
                8
            } else {
                1
            };
            continue;
        }
        if state != open.state || column - open.x >= 64 {
            if open.bits != 0 {
                visit(open)?;
            }
            open = Strip { x: column, y, bits: 0, state };
        }
        open.bits |= 1 << (column - open.x);
        at += 1;
    }
    if open.bits == 0 { Ok(()) } else { visit(open) }
}

/// How many columns or rows there are from one to the end of its tile, or to an earlier end.
#[inline(always)]
pub fn rest_of_tile(from: i64, end: i64, level: u32) -> i64 {
    let tile_end = ((from >> level) + 1) << level;
    (if tile_end < end { tile_end } else { end }) - from
}

/// The rectangle around the bytes that are not zero, where `bytes_at` gives sixteen of a row. The
/// columns are counted in sixteens too.
#[inline(always)]
pub fn marked(
    (columns, rows): (usize, usize),
    bytes_at: impl Fn(usize, usize) -> Lanes,
) -> Option<Rect> {
    let (mut top, mut bottom, mut left, mut right) = (0, rows, 0, columns);
    // Each side moves in until it meets a mark, which in a busy area is at once.
    macro_rules! gathered {
        ($at:ident in $from:expr, $to:expr => $x:expr, $y:expr) => {{
            let (mut all, mut $at) = (Lanes::zero(), $from);
            while $at < $to {
                (all, $at) = (all | bytes_at($x, $y), $at + 1);
            }
            all
        }};
    }
    while !gathered!(x in 0, columns => x, top).any() {
        top += 1;
        if top == rows {
            return None;
        }
    }
    while !gathered!(x in 0, columns => x, bottom - 1).any() {
        bottom -= 1;
    }
    let first = loop {
        match gathered!(y in top, bottom => left, y).words() {
            [0, 0] => left += 1,
            [0, high] => break 8 + high.trailing_zeros() / 8,
            [low, _] => break low.trailing_zeros() / 8,
        }
    };
    let spare = loop {
        match gathered!(y in top, bottom => right - 1, y).words() {
            [0, 0] => right -= 1,
            [low, 0] => break 8 + low.leading_zeros() / 8,
            [_, high] => break high.leading_zeros() / 8,
        }
    };
    let (x, end) = (16 * left as i64 + i64::from(first), 16 * right as i64 - i64::from(spare));
    Some(Rect { x, y: top as i64, columns: end - x, rows: (bottom - top) as i64 })
}
