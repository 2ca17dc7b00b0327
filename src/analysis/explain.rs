//! Why a cell lives or dies.

use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::memory;
use crate::rule::{NEIGHBOURS, Ring, Share};
use crate::universe::Universe;

/// Why a cell will be alive or dead in the next generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A live cell lives on.
    Survival,
    /// A dead cell comes alive.
    Birth,
    /// A dead cell stays dead.
    Empty,
    /// A live cell has fewer neighbours than any that survives.
    Loneliness,
    /// A live cell has more neighbours than any that survives.
    Overpopulation,
    /// A live cell dies, neither lonely nor crowded.
    Death,
}

impl Cause {
    /// The cause as JavaScript spells it, such as `"loneliness"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Survival => "survival",
            Self::Birth => "birth",
            Self::Empty => "empty",
            Self::Loneliness => "loneliness",
            Self::Overpopulation => "overpopulation",
            Self::Death => "death",
        }
    }
}

/// One cell's fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Whether it is alive now.
    pub alive: bool,
    /// How many of its eight neighbours are.
    pub neighbours: u32,
    /// Whether it is alive in the next generation.
    pub next: bool,
    /// Why.
    pub cause: Cause,
}

/// What a picture of births and deaths needs of a cell. It travels as one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub neighbours: u32,
    pub alive: bool,
    pub next: bool,
}

impl Fate {
    /// Each fate's byte is below this.
    pub const BYTES: u8 = 64;

    fn byte(self) -> u8 {
        self.neighbours as u8 | u8::from(self.alive) << 4 | u8::from(self.next) << 5
    }

    pub fn from_byte(byte: u8) -> Self {
        Self { neighbours: (byte & 15).into(), alive: byte & 16 != 0, next: byte & 32 != 0 }
    }
}

impl Universe {
    /// Tells what the next step does to a cell, and why.
    ///
    /// ```
    /// let blinker = vida::Universe::parse("3o!")?;
    /// assert_eq!(blinker.explain(0, 0)?.cause, vida::Cause::Loneliness);
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn explain(&self, x: i64, y: i64) -> Result<Explanation> {
        let (alive, ring) = (self.get(x, y)?, self.ring(x, y));
        let (next, neighbours) = (self.rule_table().next(alive, ring), ring.count_ones());
        let survives_in = |mut counts: std::ops::Range<u32>| {
            counts.any(|count| self.rule_table().share(true, count) != Share::None)
        };
        let cause = match (alive, next) {
            (true, true) => Cause::Survival,
            (false, true) => Cause::Birth,
            (false, false) => Cause::Empty,
            (true, false) => match (survives_in(0..neighbours + 1), survives_in(neighbours..9)) {
                (false, true) => Cause::Loneliness,
                (true, false) => Cause::Overpopulation,
                _ => Cause::Death,
            },
        };
        Ok(Explanation { alive, neighbours, next, cause })
    }

    pub(super) fn ring(&self, x: i64, y: i64) -> Ring {
        ring_of(|dx, dy| self.is_alive(x + dx, y + dy))
    }

    /// The byte of each cell's [`Fate`].
    pub(crate) fn write_fates(&self, window: Rect, fates: &mut Vec<u8>) -> Result<()> {
        let cells = self.cells_in(window)?;
        memory::refill(fates, 0, cells.len())?;
        let inner = window.with_margin(-1);
        for (at, fate) in (0..).zip(fates) {
            let (x, y) = (window.x + at % window.columns, window.y + at / window.columns);
            let near = |dx, dy| cells[(at + dy * window.columns + dx) as usize] != 0;
            let ring = if inner.contains(x, y) { ring_of(near) } else { self.ring(x, y) };
            let (alive, next) = (near(0, 0), self.rule_table().next(near(0, 0), ring));
            *fate = Fate { neighbours: ring.count_ones(), alive, next }.byte();
        }
        Ok(())
    }
}

pub(super) fn ring_of(is_alive: impl Fn(i64, i64) -> bool) -> Ring {
    NEIGHBOURS
        .iter()
        .rfold(0, |ring, &(dx, dy)| ring << 1 | Ring::from(is_alive(dx.into(), dy.into())))
}
