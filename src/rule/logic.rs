//! Rules as logic gates, which decide 128 cells at once.

use crate::lanes::{Lanes, full_add};

/// Cells of one row beside their neighbours in it. Each row is summed once and used three times.
#[derive(Clone, Copy)]
pub struct Row {
    centre: Lanes,
    ones: Lanes,
    twos: Lanes,
}

impl Row {
    #[inline(always)]
    pub fn new(west: Lanes, centre: Lanes, east: Lanes) -> Self {
        let (ones, twos) = full_add(west, east, centre);
        Self { centre, ones, twos }
    }
}

pub trait Logic {
    /// Units of budget for one tile.
    fn cost(&self) -> usize {
        1
    }

    /// The next generation of the `middle` row, which lies between the other two. Rules are the
    /// same upside down, so two rows can be each other's `partner` and share some gates.
    fn next(&self, outer: &Row, middle: &Row, partner: &Row) -> Lanes;
}

/// B3/S23.
#[derive(Clone, Debug)]
pub struct Life;

impl Logic for Life {
    // A search for small circuits found this one. It holds where the nine cells sum to 3, or to 4
    // with the centre alive.
    #[inline(always)]
    fn next(&self, outer: &Row, middle: &Row, partner: &Row) -> Lanes {
        let pair_ones = middle.ones ^ partner.ones;
        let (pair_twos, pair_fours) = (middle.twos ^ partner.twos, middle.twos & partner.twos);
        let beyond = middle.ones ^ outer.ones;
        let mixed_ones = beyond | pair_ones;
        let odd_or_alive = (beyond ^ partner.ones) | middle.centre;
        let wrong_parity = pair_twos ^ (outer.twos ^ mixed_ones);
        let right_size = ((pair_twos ^ middle.ones) | mixed_ones) ^ pair_fours;
        right_size & odd_or_alive.and_not(wrong_parity)
    }
}
