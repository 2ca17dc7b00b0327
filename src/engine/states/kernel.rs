//! Chooses how a rule turns a window into its next generation.

use super::count::Count;
use super::lookup::Lookup;
use super::narrow::Narrow;
use super::ring::Rings;
use super::sliding::Sliding;
use super::window::Window;
use crate::base::error::Result;
use crate::base::lanes::Lanes;
use crate::cells::byte_tiles::LEAST_LEVEL;
use crate::rule::{Cycle, Mechanism, Rule};

pub const KERNELS: u32 = 6;

#[derive(Debug)]
pub enum Kernel {
    /// For even generations and odd ones.
    Rings(Box<[Rings; 2]>),
    Sliding(Box<Sliding>, u32),
    Narrow(Box<Narrow>),
    Count(Box<Count>),
    Lookup(Lookup),
}

impl Kernel {
    pub fn of(rule: &Rule) -> Result<Self> {
        Ok(match rule.mechanism(0) {
            Mechanism::Ring(even, cycle) => {
                let odd = if let Mechanism::Ring(odd, _) = rule.mechanism(1) {
                    odd
                } else {
                    even.clone()
                };
                Self::Rings(Box::new([even, odd].map(|it| Rings::of(&it, cycle))))
            }
            Mechanism::Count(ranged, cycle) => {
                let ageing = Ageing::of(cycle);
                if let Some(sliding) = Sliding::of(ranged, ageing) {
                    Self::Sliding(Box::new(sliding), ranged.range)
                } else if let Some(narrow) = Narrow::of(ranged, ageing) {
                    Self::Narrow(Box::new(narrow))
                } else {
                    Self::Count(Box::new(Count::of(ranged, ageing)?))
                }
            }
            Mechanism::Lookup(table) => Self::Lookup(Lookup::of(table)?),
        })
    }

    /// A number below [`KERNELS`].
    pub fn kind(&self) -> u32 {
        match self {
            Self::Rings(rings) => u32::from(matches!(rings[0], Rings::Arranged(..))),
            Self::Narrow(_) => 2,
            Self::Count(_) => 3,
            Self::Lookup(_) => 4,
            Self::Sliding(..) => 5,
        }
    }

    /// That of the tiles that suit it: the cheaper a cell and the wider the margin, the larger.
    pub fn level(&self) -> u32 {
        match self {
            Self::Rings(_) | Self::Narrow(_) | Self::Sliding(_, ..=16) => LEAST_LEVEL + 2,
            Self::Sliding(..) => LEAST_LEVEL + 3,
            Self::Count(count) => count.level(),
            Self::Lookup(_) => LEAST_LEVEL,
        }
    }

    /// So many rows of a tile take a few milliseconds at most.
    pub fn most_rows(&self) -> i64 {
        match self {
            Self::Rings(_) | Self::Narrow(_) | Self::Sliding(..) => i64::MAX,
            Self::Count(count) => count.most_rows(),
            Self::Lookup(lookup) => lookup.most_rows(),
        }
    }

    /// Fills `next`, row by row, and gives what that cost.
    pub fn step(&mut self, window: &Window, generation: u64, next: &mut [u8]) -> Result<usize> {
        Ok(match self {
            Self::Rings(rings) => rings[generation as usize % 2].step(window, next),
            Self::Sliding(sliding, _) => sliding.step(window, next)?,
            Self::Narrow(narrow) => narrow.step(window, next)?,
            Self::Count(count) => count.step(window, next)?,
            Self::Lookup(lookup) => lookup.step(window, next),
        } + 8)
    }
}

/// A [`Cycle`], for sixteen cells at once.
#[derive(Clone, Copy, Debug)]
pub struct Ageing {
    pub ones: Lanes,
    resting: Lanes,
    last: Lanes,
    is_binary: bool,
}

impl Ageing {
    pub fn of(Cycle { resting, last }: Cycle) -> Self {
        Self {
            ones: Lanes::each_byte(1),
            resting: Lanes::each_byte(resting),
            last: Lanes::each_byte(last),
            is_binary: last == 1,
        }
    }

    /// `is_urged` is all ones for each cell that its neighbours would bring to state 1.
    #[inline(always)]
    pub fn next(&self, states: Lanes, is_urged: Lanes) -> Lanes {
        if self.is_binary {
            return self.ones & is_urged;
        }
        let is_resting = states.equal_bytes(self.resting);
        let fires = (is_resting | states.equal_bytes(self.ones)) & is_urged;
        let rests = is_resting | states.equal_bytes(self.last);
        let stops = rests | states.empty_bytes();
        let aged = (states.and_not(stops) + self.ones.and_not(stops)) | (self.resting & rests);
        aged.and_not(fires) | (self.ones & fires)
    }
}
