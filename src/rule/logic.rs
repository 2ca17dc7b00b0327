//! Rules as logic gates, which decide 128 cells at once.

use crate::lanes::{Lanes, full_add};

/// Cells of one row beside their neighbours in it. Each row is summed once and used three times.
#[derive(Clone, Copy)]
pub struct Row {
    west: Lanes,
    centre: Lanes,
    east: Lanes,
    ones: Lanes,
    twos: Lanes,
}

impl Row {
    #[inline(always)]
    pub fn new(west: Lanes, centre: Lanes, east: Lanes) -> Self {
        let (ones, twos) = full_add(west, east, centre);
        Self { west, centre, east, ones, twos }
    }
}

pub trait Logic {
    /// The next generation of the `middle` row.
    fn next(&self, above: &Row, middle: &Row, below: &Row) -> Lanes;
}

/// B3/S23.
#[derive(Clone, Debug)]
pub struct Life;

impl Logic for Life {
    #[inline(always)]
    fn next(&self, above: &Row, middle: &Row, below: &Row) -> Lanes {
        let (ones, carry) = full_add(above.ones, below.ones, middle.west ^ middle.east);
        let beside = middle.west & middle.east;
        // Two or three neighbours: exactly one of the four twos is set.
        let odd_twos = (above.twos ^ below.twos) ^ (beside ^ carry);
        let three_twos = (above.twos & below.twos) | (beside & carry);
        (odd_twos & (ones | middle.centre)).and_not(three_twos)
    }
}
