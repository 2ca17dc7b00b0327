//! A Life-like rule, and a pass for each neighbourhood where the true rule differs from it.

use crate::base::lanes::Lanes;
use crate::rule::logic::{Counting, Logic, Row};
use crate::rule::transitions::rows_of;
use crate::rule::{Transitions, letters};

#[derive(Clone, Debug)]
pub struct Exceptions {
    counting: Counting,
    /// Each is three rows of three bits.
    exceptions: Vec<[u8; 3]>,
}

impl Exceptions {
    pub fn of(rule: &Transitions) -> Self {
        // Each count does what most of its arrangements do, and the others are exceptions.
        let mut counts = [0_u16; 2];
        let mut exceptions = Vec::new();
        for alive in [false, true] {
            for count in 0..9 {
                let votes = letters::rings_of(count).map(|ring| rule.next(alive, ring));
                let lives = votes.map(|lives| if lives { 1 } else { -1 }).sum::<i32>() > 0;
                counts[usize::from(alive)] |= u16::from(lives) << count;
                let odd = letters::rings_of(count).filter(|&ring| rule.next(alive, ring) != lives);
                exceptions.extend(odd.map(|ring| rows_of(alive, ring)));
            }
        }
        Self { counting: Counting::new(counts[0], counts[1]), exceptions }
    }

    pub fn cost(&self) -> usize {
        5 + self.exceptions.len() / 3
    }
}

impl Logic for Exceptions {
    #[inline(never)]
    fn next(&self, above: &Row, middle: &Row, below: &Row) -> Lanes {
        let mut next = self.counting.next(above, middle, below);
        let (above, level, below) =
            (arrangements(above), arrangements(middle), arrangements(below));
        let mut rest = &self.exceptions[..];
        while let [[top, mid, bottom], others @ ..] = rest {
            let at = |row: &u8| usize::from(row & 7);
            next = next ^ (above[at(top)] & level[at(mid)] & below[at(bottom)]);
            rest = others;
        }
        next
    }
}

/// Where each of the eight arrangements of three cells is found.
#[inline(always)]
fn arrangements(row: &Row) -> [Lanes; 8] {
    let Row { west, centre, east, .. } = *row;
    let neither = (west | centre) ^ Lanes::splat(!0);
    let (first, second, both) = (west.and_not(centre), centre.and_not(west), west & centre);
    [
        neither.and_not(east),
        first.and_not(east),
        second.and_not(east),
        both.and_not(east),
        neither & east,
        first & east,
        second & east,
        both & east,
    ]
}
