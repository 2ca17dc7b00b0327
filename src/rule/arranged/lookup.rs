//! Reads a rule from its table by byte shuffles, at the same cost for every rule.

use crate::base::lanes::Lanes;
use crate::rule::logic::{Logic, Row};
use crate::rule::{ByRows, Transitions};

/// Units of budget for one tile of a board.
pub const COST: usize = 9;

#[derive(Clone, Debug)]
pub struct Lookup {
    table: ByRows,
    triple_masks: [Lanes; 2],
}

impl Lookup {
    pub fn of(rule: &Transitions) -> Self {
        Self { table: ByRows::of(rule), triple_masks: [7, 7 << 3].map(Lanes::each_byte) }
    }

    /// Decides the sixteen cells that are this bit of their bytes.
    #[inline(always)]
    fn decide<const BIT: u32>(&self, above: &Row, middle: &Row, below: &Row) -> Lanes {
        let Self { table, triple_masks: [low, high] } = self;
        let outer = (triples::<BIT, 0>(above) & *low) | (triples::<BIT, 3>(below) & *high);
        table.bits[BIT as usize].and_not(table.fails(outer, triples::<BIT, 0>(middle) & *low))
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

/// Brings the cell at `BIT` of each byte, between its two neighbours, to that byte's bit `TO`.
#[inline(always)]
fn triples<const BIT: u32, const TO: u32>(row: &Row) -> Lanes {
    // Only `east` knows what lies past a torus's last column. It lacks the byte's first two cells.
    let first_two = Lanes::splat(0x0303_0303_0303_0303);
    let (cells, from) = match BIT {
        0 | 1 => ((row.west & first_two) | (row.east << 2).and_not(first_two), BIT),
        _ => (row.east, BIT - 2),
    };
    if from < TO { cells << (TO - from) } else { cells >> (from - TO) }
}
