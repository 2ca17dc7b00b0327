//! Chooses the gates that run a rule.

use super::logic::{Arranged, Counting, Life, NearLife};
use super::{Rule, letters};

#[derive(Clone, Debug)]
pub enum Circuit {
    Life(Life),
    NearLife(Box<NearLife>),
    Counting(Box<Counting>),
    Arranged(Box<Arranged>),
}

/// Compiles `$body` once for each kind of logic.
macro_rules! with_logic {
    ($circuit:expr, $logic:ident => $body:expr) => {
        match $circuit {
            $crate::rule::Circuit::Life($logic) => $body,
            $crate::rule::Circuit::NearLife($logic) => {
                let $logic = &**$logic;
                $body
            }
            $crate::rule::Circuit::Counting($logic) => {
                let $logic = &**$logic;
                $body
            }
            $crate::rule::Circuit::Arranged($logic) => {
                let $logic = &**$logic;
                $body
            }
        }
    };
}
pub(crate) use with_logic;

impl Circuit {
    /// Units of budget for one tile of a board.
    pub fn cost(&self) -> usize {
        match self {
            Self::Life(_) => 1,
            Self::NearLife(_) | Self::Counting(_) => 2,
            Self::Arranged(logic) => 5 + logic.exceptions.len() / 3,
        }
    }

    pub fn of(rule: &Rule) -> Self {
        if rule.is_life() {
            return Self::Life(Life);
        }
        // Each count does what most of its arrangements do, and the others are exceptions.
        let mut counts = [0_u16; 2];
        let mut exceptions = Vec::new();
        for alive in [false, true] {
            for count in 0..9 {
                let votes = letters::rings_of(count).map(|ring| rule.next(alive, ring));
                let lives = votes.map(|lives| if lives { 1 } else { -1 }).sum::<i32>() > 0;
                counts[usize::from(alive)] |= u16::from(lives) << count;
                for ring in letters::rings_of(count).filter(|&ring| rule.next(alive, ring) != lives)
                {
                    exceptions.push(rows_of(alive, ring));
                }
            }
        }
        let counting = Counting::new(counts[0], counts[1]);
        if !exceptions.is_empty() {
            Self::Arranged(Box::new(Arranged { counting, exceptions }))
        } else if NearLife::covers(counts[0], counts[1]) {
            Self::NearLife(Box::new(NearLife(counting)))
        } else {
            Self::Counting(Box::new(counting))
        }
    }
}

/// A neighbourhood as three rows of three bits.
fn rows_of(alive: bool, ring: letters::Ring) -> [u8; 3] {
    let mut rows = [0, u8::from(alive) << 1, 0];
    for (bit, (dx, dy)) in letters::NEIGHBOURS.into_iter().enumerate() {
        rows[(dy + 1) as usize] |= (ring >> bit & 1) << (dx + 1);
    }
    rows
}
