//! Sizes and rectangles. `x` grows rightwards and `y` downwards.

use crate::base::error::{Reason, Result};

pub const MAX_SIDE: u32 = 16_384;
/// Coordinates and generations stay below this, so that JavaScript's numbers hold them exactly.
pub const EXACT_LIMIT: i64 = 1 << 53;

/// A cell's column and row, or a move by that many.
pub type Point = (i64, i64);

/// The size of a board.
///
/// # Guarantees
/// Each side is from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    columns: u32,
    rows: u32,
}

impl Size {
    /// That of a board for which nobody has chosen one.
    pub const CLASSIC: Self = Self { columns: 60, rows: 40 };

    pub fn new(columns: i64, rows: i64) -> Result<Self> {
        let side = |name: &str, cells: i64| -> Result<u32> {
            match cells {
                ..1 => {
                    Err(Reason::OutOfRange { name: name.into(), min: 1, max: MAX_SIDE.into() }
                        .into())
                }
                _ if cells > MAX_SIDE.into() => {
                    Err(Reason::BoardTooLarge { limit: MAX_SIDE.into() }.into())
                }
                _ => Ok(cells as u32),
            }
        };
        Ok(Self { columns: side("columns", columns)?, rows: side("rows", rows)? })
    }

    /// As near as a board of the page gets to the size of `area`.
    pub fn nearest(area: Rect) -> Self {
        let side = |cells: i64| cells.clamp(10, MAX_SIDE.into()) as u32;
        Self { columns: side(area.columns), rows: side(area.rows) }
    }

    pub fn with_rows_of(self, other: Self) -> Self {
        Self { rows: other.rows, ..self }
    }

    pub fn columns(self) -> u32 {
        self.columns
    }

    pub fn rows(self) -> u32 {
        self.rows
    }

    pub fn area(self) -> u32 {
        self.columns * self.rows
    }

    pub fn rect(self) -> Rect {
        Rect::new(0, 0, self.columns.into(), self.rows.into())
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The leftmost column.
    pub x: i64,
    /// The top row.
    pub y: i64,
    /// The width.
    pub columns: i64,
    /// The height.
    pub rows: i64,
}

impl Rect {
    /// Wherever a cell may live.
    #[doc(hidden)]
    pub const EVERYWHERE: Self =
        Self::new(1 - EXACT_LIMIT, 1 - EXACT_LIMIT, 2 * EXACT_LIMIT - 1, 2 * EXACT_LIMIT - 1);

    /// Wherever a file may put one, which is further, so that the limit can be reported.
    pub(crate) const UNLIMITED: Self = Self::new(-1 << 61, -1 << 61, 1 << 62, 1 << 62);

    /// The rectangle whose top-left cell is at `x`, `y`.
    pub const fn new(x: i64, y: i64, columns: i64, rows: i64) -> Self {
        Self { x, y, columns, rows }
    }

    #[doc(hidden)]
    pub fn cell(x: i64, y: i64) -> Self {
        Self::new(x, y, 1, 1)
    }

    /// The smallest rectangle around some cells.
    #[doc(hidden)]
    pub fn around(cells: &[Point]) -> Option<Self> {
        cells.iter().map(|&(x, y)| Self::cell(x, y)).reduce(Self::union)
    }

    /// The first column past the rectangle.
    #[doc(hidden)]
    pub fn right(self) -> i64 {
        self.x + self.columns
    }

    /// The first row past the rectangle.
    #[doc(hidden)]
    pub fn bottom(self) -> i64 {
        self.y + self.rows
    }

    #[doc(hidden)]
    pub fn contains(self, x: i64, y: i64) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// By row and then column.
    #[doc(hidden)]
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }

    #[doc(hidden)]
    pub fn covers(self, other: Self) -> bool {
        self.intersection(other) == Some(other)
    }

    #[doc(hidden)]
    pub fn moved(self, dx: i64, dy: i64) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    #[doc(hidden)]
    pub fn with_margin(self, margin: i64) -> Self {
        Self::new(
            self.x - margin,
            self.y - margin,
            self.columns + 2 * margin,
            self.rows + 2 * margin,
        )
    }

    #[doc(hidden)]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        (x < right && y < bottom).then(|| Self::new(x, y, right - x, bottom - y))
    }

    #[doc(hidden)]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(x, y, right - x, bottom - y)
    }

    /// The blocks, of 2 to the power `level` cells a side, that this rectangle touches.
    #[doc(hidden)]
    pub fn in_blocks(self, level: u32) -> Self {
        let corner = |x: i64, y: i64| Self::cell(x >> level, y >> level);
        corner(self.x, self.y).union(corner(self.right() - 1, self.bottom() - 1))
    }

    /// The move that puts this rectangle in the middle of `other`.
    #[doc(hidden)]
    pub fn shift_to_centre(self, other: Self) -> (i64, i64) {
        let x = other.x + (other.columns - self.columns).div_euclid(2);
        let y = other.y + (other.rows - self.rows).div_euclid(2);
        (x - self.x, y - self.y)
    }

    /// Which of the 64 cells from column `x` on lie between this rectangle's sides.
    pub(crate) fn column_mask(self, x: i64) -> u64 {
        low_bits(self.right() - x) & !low_bits(self.x - x)
    }
}

/// A word with its lowest `count` bits set.
#[inline]
pub fn low_bits(count: i64) -> u64 {
    match count {
        ..=0 => 0,
        64.. => !0,
        _ => (1 << count) - 1,
    }
}

/// The positions of the bits that are set, lowest first.
#[inline]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros().into());
        word &= word.wrapping_sub(1);
        position
    })
}
