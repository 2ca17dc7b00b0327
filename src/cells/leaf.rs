//! The smallest squares of a tree.

use super::tally::Tally;
use crate::base::geometry::{Point, Rect, low_bits};
use crate::base::lanes::Lanes;

/// In bits, 16 × 16 cells. Word `n` holds rows `n`, `n + 4`, `n + 8` and `n + 12`, which spares the stepper
/// nearly all shuffling. In bytes, 4 × 4 cells row by row, in the first two words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leaf(pub [u64; 4]);

/// Of bits.
impl Leaf {
    #[inline]
    pub fn row(&self, y: i64) -> u64 {
        self.0[y as usize % 4] >> (y / 4 * 16) & 0xffff
    }

    #[inline]
    pub fn add_to_row(&mut self, y: i64, bits: u64) {
        self.0[y as usize % 4] |= (bits & 0xffff) << (y / 4 * 16);
    }

    #[inline]
    pub fn population(&self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// For blocks of 2 to 16 cells a side. Rows above `highest` count as that row.
    pub fn tally(&self, square: Rect, highest: i64, tally: &mut Tally) {
        if tally.level() == Grain::Bits.level() {
            return tally.add(square.x, square.y.max(highest), self.population() as f32);
        }
        let block = 1 << tally.level();
        let mut top = 0;
        while top < 16 {
            let rows = block.min(4);
            let mut cells =
                (0..rows).fold(0, |cells, row| cells | self.row(top + row) << (16 * row));
            let y = square.y + top;
            while cells != 0 {
                let x = i64::from(cells.trailing_zeros() % 16) & -block;
                let mask = (low_bits(block) << x) * 0x0001_0001_0001_0001;
                let y = if y + rows > highest { y.max(highest) } else { y };
                tally.add(square.x + x, y, (cells & mask).count_ones() as f32);
                cells &= !mask;
            }
            top += rows;
        }
    }
}

/// What a cell takes in a tree's leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Grain {
    Bits = 4,
    Bytes = 2,
}

impl Grain {
    /// That of a leaf. A square of level `n` has 2ⁿ cells a side.
    #[inline(always)]
    pub fn level(self) -> u32 {
        self as u32
    }

    #[inline(always)]
    pub fn side(self) -> i64 {
        1 << self.level()
    }

    /// A leaf of bits that has the same live cells, from the same corner.
    #[inline(always)]
    pub fn live(self, leaf: Leaf) -> Leaf {
        if self == Self::Bits {
            return leaf;
        }
        let ones = Lanes::each_byte(1).and_not(leaf.bytes().empty_bytes()).quarters();
        // The product brings the lowest bit of each byte side by side.
        let row = |y: usize| u64::from(ones[y].wrapping_mul(0x0102_0408) >> 24);
        Leaf([row(0), row(1), row(2), row(3)])
    }

    /// The cell is counted from any corner of a leaf's place.
    pub fn state(self, leaf: Leaf, (x, y): Point) -> u8 {
        match self {
            Self::Bits => (leaf.row(y & 15) >> (x & 15) & 1) as u8,
            Self::Bytes => leaf.bytes().bytes()[((y & 3) * 4 + (x & 3)) as usize],
        }
    }

    /// Gives a state to dead cells of a row, where bit `n` is the one in column `n`.
    #[inline(always)]
    pub fn add(self, leaf: &mut Leaf, y: i64, bits: u64, state: u8) {
        match self {
            Self::Bits => leaf.add_to_row(y, bits),
            Self::Bytes => {
                let ones = ((bits & 15) * 0x0020_4081) & 0x0101_0101;
                leaf.0[y as usize / 2 % 2] |= (ones * u64::from(state)) << (y % 2 * 32);
            }
        }
    }

    /// Kills the cells that live in `other`, and then gives them their states there if asked.
    pub fn overlaid(self, mut leaf: Leaf, other: Leaf, alive: bool) -> Leaf {
        let [north, south] = other.bytes().empty_bytes().words();
        let covered = if self == Self::Bits { other.0 } else { [!north, !south, 0, 0] };
        for (at, word) in leaf.0.iter_mut().enumerate() {
            *word = *word & !covered[at] | if alive { other.0[at] } else { 0 };
        }
        leaf
    }
}

/// Of bytes.
impl Leaf {
    #[inline(always)]
    pub fn of_bytes(bytes: Lanes) -> Self {
        let [north, south] = bytes.words();
        Self([north, south, 0, 0])
    }

    #[inline(always)]
    pub fn bytes(&self) -> Lanes {
        Lanes::new(&[self.0[0], self.0[1]])
    }
}
