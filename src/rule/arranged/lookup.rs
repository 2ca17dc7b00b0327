//! A table of the 512 neighbourhoods, read by byte shuffles at the same cost for every rule.

use super::rows_of;
use crate::base::lanes::Lanes;
use crate::rule::Rule;
use crate::rule::logic::{Logic, Row};

/// The cells above and below choose one of 64 bytes, and the three between choose one of its bits.
#[derive(Clone, Debug)]
pub struct Arranged {
    quarters: [Lanes; 4],
}

impl Arranged {
    pub fn of(rule: &Rule) -> Self {
        let mut table = [[0_u64; 2]; 4];
        for alive in [false, true] {
            for ring in (0..=u8::MAX).filter(|&ring| rule.next(alive, ring)) {
                let [above, level, below] = rows_of(alive, ring);
                table.as_flattened_mut()[usize::from(below)] |= 1 << (8 * above + level);
            }
        }
        Self { quarters: table.each_ref().map(Lanes::new) }
    }

    pub fn cost(&self) -> usize {
        8
    }

    /// Decides the sixteen cells that are this bit of their bytes.
    #[inline(always)]
    fn decide<const BIT: u32>(&self, above: &Row, middle: &Row, below: &Row) -> Lanes {
        let index = triples::<BIT, 0>(above) | triples::<BIT, 3>(below);
        // An index out of a quarter's range finds zero there.
        let [first, second, third, fourth] = self.quarters;
        let outcomes = first.pick_bytes(index)
            | second.pick_bytes(index ^ each_byte(16))
            | third.pick_bytes(index ^ each_byte(32))
            | fourth.pick_bytes(index ^ each_byte(48));
        let powers_of_two = Lanes::splat(0x8040_2010_0804_0201);
        let outcome = outcomes & powers_of_two.pick_bytes(triples::<BIT, 0>(middle));
        each_byte(1 << BIT).and_not(outcome.empty_bytes())
    }
}

impl Logic for Arranged {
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

/// The cell at `BIT` of each byte between its two neighbours, as that byte's bits from `TO` up.
#[inline(always)]
fn triples<const BIT: u32, const TO: u32>(row: &Row) -> Lanes {
    // Of the row's shifted copies, one has all three within the byte.
    let (cells, from) = if BIT < 6 { (row.west, BIT) } else { (row.east, BIT - 2) };
    (if from < TO { cells << (TO - from) } else { cells >> (from - TO) }) & each_byte(7 << TO)
}
