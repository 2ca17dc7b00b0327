//! A table of the 512 neighbourhoods, read by byte shuffles at the same cost for every rule.

use super::rows_of;
use crate::base::lanes::Lanes;
use crate::rule::Rule;
use crate::rule::logic::{Logic, Row};

/// Units of budget for one tile of a board.
pub const COST: usize = 9;

/// The cells above and below choose one of 64 bytes, and the three between choose one of its bits.
#[derive(Clone, Debug)]
pub struct Lookup {
    quarters: [Lanes; 4],
    /// Constants, which a browser loads faster than it builds them.
    bits: [Lanes; 8],
    triple_masks: [Lanes; 2],
    powers_of_two: Lanes,
}

impl Lookup {
    pub fn of(rule: &Rule) -> Self {
        let mut table = [[0_u64; 2]; 4];
        for alive in [false, true] {
            for ring in (0..=u8::MAX).filter(|&ring| rule.next(alive, ring)) {
                let [above, level, below] = rows_of(alive, ring);
                table.as_flattened_mut()[usize::from(below)] |= 1 << (8 * above + level);
            }
        }
        Self {
            quarters: table.each_ref().map(Lanes::new),
            bits: std::array::from_fn(|bit| each_byte(1 << bit)),
            triple_masks: [each_byte(7), each_byte(7 << 3)],
            powers_of_two: Lanes::splat(0x8040_2010_0804_0201),
        }
    }

    /// Decides the sixteen cells that are this bit of their bytes.
    #[inline(always)]
    fn decide<const BIT: u32>(&self, above: &Row, middle: &Row, below: &Row) -> Lanes {
        let Self {
            quarters: [first, second, third, fourth], bits, triple_masks: [low, high], ..
        } = self;
        let index = (triples::<BIT, 0>(above) & *low) | (triples::<BIT, 3>(below) & *high);
        // An index out of a quarter's range finds zero there.
        let upper = index ^ bits[5];
        let outcomes = first.pick_bytes(index)
            | second.pick_bytes(index ^ bits[4])
            | third.pick_bytes(upper)
            | fourth.pick_bytes(upper ^ bits[4]);
        let outcome = outcomes & self.powers_of_two.pick_bytes(triples::<BIT, 0>(middle) & *low);
        bits[BIT as usize].and_not(outcome.empty_bytes())
    }
}

impl Logic for Lookup {
    #[inline(never)]
    fn next(&self, above: &Row, middle: &Row, below: &Row) -> Lanes {
        if !(near_life(above) | near_life(middle) | near_life(below)).any() {
            return Lanes::zero();
        }
        self.decide::<0>(above, middle, below)
            | self.decide::<1>(above, middle, below)
            | self.decide::<2>(above, middle, below)
            | self.decide::<3>(above, middle, below)
            | self.decide::<4>(above, middle, below)
            | self.decide::<5>(above, middle, below)
            | self.decide::<6>(above, middle, below)
            | self.decide::<7>(above, middle, below)
    }
}

#[inline(always)]
fn near_life(row: &Row) -> Lanes {
    row.west | row.centre | row.east
}

#[inline(always)]
fn each_byte(byte: u8) -> Lanes {
    Lanes::splat(u64::from_le_bytes([byte; 8]))
}

/// Brings the cell at `BIT` of each byte, between its two neighbours, to that byte's bit `TO`.
#[inline(always)]
fn triples<const BIT: u32, const TO: u32>(row: &Row) -> Lanes {
    // Of the row's shifted copies, one has all three within the byte.
    let (cells, from) = if BIT < 6 { (row.west, BIT) } else { (row.east, BIT - 2) };
    if from < TO { cells << (TO - from) } else { cells >> (from - TO) }
}
