//! Any rule at all, however it tells arrangements of neighbours apart: a table gives the middle
//! 2 × 2 of each block of 4 × 4 cells.

use super::logic::{Logic, Row};
use super::transitions::rows_of;
use super::{Ring, Transitions};
use crate::base::lanes::Lanes;

/// Picking out the bytes of a row that have life pays up to so many, of sixteen.
const MAX_PICKED: u32 = 4;
const PLACES: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// The index has four bits for each row of the block, from the top. An entry has the upper two
/// cells in its lowest bits, and the lower two from bit 4.
#[derive(Clone, Debug)]
pub struct Arranged(Box<[u8; 1 << 16]>);

impl Arranged {
    pub fn of(rule: &Transitions) -> Self {
        // By three rows of four, the cell in the second column.
        let mut cell = [0; 1 << 12];
        for alive in [false, true] {
            for ring in (0..=Ring::MAX).filter(|&ring| rule.next(alive, ring)) {
                let [above, level, below] = rows_of(alive, ring).map(usize::from);
                cell[above | level << 4 | below << 8] = 1;
            }
        }
        let two: [u8; 1 << 12] =
            std::array::from_fn(|rows| cell[rows & 0x777] | cell[rows >> 1 & 0x777] << 1);
        let (mut table, upper) = (vec![0; 1 << 16], two.as_chunks().0);
        for (rows, entries) in table.as_chunks_mut().0.iter_mut().enumerate() {
            *entries =
                (Lanes::of_bytes(&upper[rows % 256]) | Lanes::each_byte(two[rows] << 4)).bytes();
        }
        Self(table.try_into().expect("it has that length"))
    }

    /// The next generation of their middle two rows.
    #[inline(never)]
    pub fn decide(&self, blocks: &Blocks) -> [Lanes; 2] {
        let [a, b, c, d] = &blocks.indices;
        if blocks.life.count_ones() <= MAX_PICKED {
            let (mut life, mut low, mut high) = (blocks.life, Lanes::zero(), Lanes::zero());
            while life != 0 {
                let at = life.trailing_zeros() as usize % 16;
                let place = Lanes::of_bytes(&PLACES).equal_bytes(Lanes::each_byte(at as u8));
                low = low | place & Lanes::each_byte(self.entry(a, at) + 4 * self.entry(b, at));
                high = high | place & Lanes::each_byte(self.entry(c, at) + 4 * self.entry(d, at));
                life &= life - 1;
            }
            return exchanged(low, high, 4, 0x0f);
        }
        macro_rules! entries {
            ($low:ident, $high:ident) => { entries!($low, $high, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
            ($low:ident, $high:ident, $($at:literal)*) => {
                Lanes::of_bytes(&[$(self.entry($low, $at) + 4 * self.entry($high, $at)),*])
            };
        }
        exchanged(entries!(a, b), entries!(c, d), 4, 0x0f)
    }

    #[inline(always)]
    fn entry(&self, indices: &[[u32; 4]; 2], at: usize) -> u8 {
        self.0[usize::from((indices.as_flattened()[at / 2] >> (at % 2 * 16)) as u16)]
    }
}

impl Logic for Arranged {
    #[inline(always)]
    fn next(&self, [above, first, second, below]: [&Row; 4]) -> [Lanes; 2] {
        self.decide(&Blocks::of(&Pair::of(above, first), &Pair::of(second, below)))
    }

    #[inline(always)]
    fn table(&self) -> Option<&Arranged> {
        Some(self)
    }
}

/// Two rows, with a byte for the four cells of each that a block takes.
#[derive(Clone, Copy)]
pub struct Pair([Lanes; 4]);

impl Pair {
    /// Only `east` knows what lies past a torus's last column, so a row's four cells are two of
    /// `west` and two of `east`.
    #[inline(always)]
    pub fn of(upper: &Row, lower: &Row) -> Self {
        Self(transposed([upper.west, upper.east, lower.west, lower.east]))
    }
}

/// The 64 blocks along four rows.
#[derive(Clone, Copy, Default)]
pub struct Blocks {
    /// Two to a word, which saves loads.
    indices: [[[u32; 4]; 2]; 4],
    /// A bit for each byte of a row, whose four blocks have a live cell.
    life: u16,
}

impl Blocks {
    #[inline(always)]
    pub fn of(&Pair([a, b, c, d]): &Pair, &Pair([e, f, g, h]): &Pair) -> Self {
        Self {
            indices: [indices(a, e), indices(b, f), indices(c, g), indices(d, h)],
            life: (a | b | c | d | e | f | g | h).filled_bytes(),
        }
    }
}

#[inline(always)]
fn indices(upper: Lanes, lower: Lanes) -> [[u32; 4]; 2] {
    let [first, second] = upper.zip_bytes(lower);
    [first.quarters(), second.quarters()]
}

/// Byte by byte, takes four pairs of bits in each of four values as a square, and transposes it.
#[inline(always)]
fn transposed([a, b, c, d]: [Lanes; 4]) -> [Lanes; 4] {
    let ([a, b], [c, d]) = (exchanged(a, b, 2, 0x33), exchanged(c, d, 2, 0x33));
    let ([a, c], [b, d]) = (exchanged(a, c, 4, 0x0f), exchanged(b, d, 4, 0x0f));
    [a, b, c, d]
}

/// The bits of `second` under the mask change places with those of `first` that lie `shift` higher.
#[inline(always)]
fn exchanged(first: Lanes, second: Lanes, shift: u32, mask: u8) -> [Lanes; 2] {
    let unlike = (first >> shift ^ second) & Lanes::each_byte(mask);
    [first ^ unlike << shift, second ^ unlike]
}
