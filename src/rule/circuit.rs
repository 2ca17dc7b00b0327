//! Chooses the gates that run a rule.

use super::arranged::Arranged;
use super::letters::MOORE;
use super::logic::{Counting, Life, NearLife};
use super::{Share, Transitions};

#[derive(Clone, Debug)]
pub enum Circuit {
    Life(Life),
    NearLife(Box<NearLife>),
    Counting(Box<Counting>),
    Arranged(Arranged),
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
            $crate::rule::Circuit::Arranged($logic) => $body,
        }
    };
}
pub(crate) use with_logic;

impl Circuit {
    pub const KINDS: u32 = 4;

    /// A number for each way of deciding cells.
    pub fn kind(&self) -> u32 {
        match self {
            Self::Life(_) => 0,
            Self::NearLife(_) => 1,
            Self::Counting(_) => 2,
            Self::Arranged(_) => 3,
        }
    }

    /// Units of budget for one tile of a board.
    pub fn cost(&self) -> usize {
        match self {
            Self::Life(_) => 1,
            Self::NearLife(_) | Self::Counting(_) => 2,
            Self::Arranged(_) => 7,
        }
    }

    pub fn of(rule: &Transitions) -> Self {
        if *rule == Transitions::life() {
            return Self::Life(Life);
        }
        // Where some neighbours do not count, the number of all eight decides nothing.
        if rule.neighbourhood != MOORE {
            return Self::Arranged(Arranged::of(rule));
        }
        let mut counts = [0_u16; 2];
        for alive in [false, true] {
            for count in 0..9 {
                match rule.share(alive, count) {
                    Share::None => {}
                    Share::All => counts[usize::from(alive)] |= 1 << count,
                    Share::Some => return Self::Arranged(Arranged::of(rule)),
                }
            }
        }
        let counting = Counting::new(counts[0], counts[1]);
        if NearLife::covers(counts[0], counts[1]) {
            Self::NearLife(Box::new(NearLife(counting)))
        } else {
            Self::Counting(Box::new(counting))
        }
    }
}
