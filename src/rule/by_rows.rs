//! The 512 neighbourhoods as a table that byte shuffles read, for sixteen cells at once.

use super::transitions::rows_of;
use super::{Ring, Transitions};
use crate::base::lanes::Lanes;

/// The cells above and below choose one of 64 bytes, and the three between choose one of its bits.
#[derive(Clone, Debug)]
pub struct ByRows {
    quarters: [Lanes; 4],
    /// Constants, which a browser loads faster than it builds them: each byte with one bit set.
    pub bits: [Lanes; 8],
    powers_of_two: Lanes,
}

impl ByRows {
    pub fn of(rule: &Transitions) -> Self {
        let mut table = [[0_u64; 2]; 4];
        for alive in [false, true] {
            for ring in (0..=Ring::MAX).filter(|&ring| rule.next(alive, ring)) {
                let [above, level, below] = rows_of(alive, ring);
                table.as_flattened_mut()[usize::from(below)] |= 1 << (8 * above + level);
            }
        }
        Self {
            quarters: table.each_ref().map(Lanes::new),
            bits: std::array::from_fn(|bit| Lanes::each_byte(1 << bit)),
            powers_of_two: Lanes::splat(0x8040_2010_0804_0201),
        }
    }

    /// All ones for each cell that will be alive. Each byte of `outer` has the three cells
    /// above and then the three below, and each of `middle` the three between.
    #[inline(always)]
    pub fn gives(&self, outer: Lanes, middle: Lanes) -> Lanes {
        let Self { quarters: [first, second, third, fourth], bits, powers_of_two } = self;
        // An index out of a quarter's range finds zero there.
        let upper = outer ^ bits[5];
        let outcomes = first.pick_bytes(outer)
            | second.pick_bytes(outer ^ bits[4])
            | third.pick_bytes(upper)
            | fourth.pick_bytes(upper ^ bits[4]);
        let bit = powers_of_two.pick_bytes(middle);
        (outcomes & bit).equal_bytes(bit)
    }
}
