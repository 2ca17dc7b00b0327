//! Why a cell lives or dies.

use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::memory;
use crate::rule::{Mechanism, NEIGHBOURS, Ring, Rule, Share, ring_of};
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
    /// How many of its neighbours are.
    pub neighbours: u32,
    /// Whether it is alive in the next generation.
    pub next: bool,
    /// Why.
    pub cause: Cause,
}

/// One cell's fate under any rule.
#[derive(Clone, Debug)]
pub struct Reasoning {
    pub state: u8,
    pub next: u8,
    /// Where only state 1 is alive. A table's neighbours are counted, but have no part in a cause.
    pub explanation: Explanation,
    /// Whether the number of neighbours does not decide alone, as under a Hensel rule.
    pub by_arrangement: bool,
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
    /// Tells what the next step does to a cell, and why. It takes a rule of two states that is no
    /// table.
    ///
    /// ```
    /// let blinker = vida::Universe::parse("3o!")?;
    /// assert_eq!(blinker.explain(0, 0)?.cause, vida::Cause::Loneliness);
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn explain(&self, x: i64, y: i64) -> Result<Explanation> {
        if self.states() > 2 || self.current_rule().table().is_some() {
            return Err(self.current_rule().refusal());
        }
        Ok(self.reason(x, y)?.explanation)
    }

    #[doc(hidden)]
    pub fn reason(&self, x: i64, y: i64) -> Result<Reasoning> {
        let (state, near) = (self.get_state(x, y)?, |dx, dy| self.state_at(x + dx, y + dy));
        let (alive, ring) = (state == 1, ring_of(|dx, dy| near(dx, dy) == 1));
        let mut by_arrangement = false;
        // The least and the greatest count with which a cell may survive.
        let (next, neighbours, survival) = match self.current_rule().mechanism(self.generation()) {
            Mechanism::Ring(rule, cycle) => {
                by_arrangement = rule.share(alive, rule.count(ring)) == Share::Some;
                let counts = || (0..9).filter(|&count| rule.share(true, count) != Share::None);
                let survival = counts().min().zip(counts().max());
                (cycle.next(state, rule.next(alive, ring)), rule.count(ring), survival)
            }
            Mechanism::Count(rule, cycle) => {
                let rows = self.rows_around(x, y).flat_map(Rect::points);
                let count = rows.filter(|&(x, y)| self.state_at(x, y) == 1).count() as u32
                    - u32::from(alive);
                let survival = rule.spans(true).reduce(|first, last| (first.0, last.1));
                (cycle.next(state, rule.next(alive, count)), count, survival)
            }
            Mechanism::Lookup(table) => {
                let around = NEIGHBOURS.map(|(dx, dy)| near(dx.into(), dy.into()));
                (table.next(state, around), (ring & table.neighbourhood).count_ones(), None)
            }
        };
        let cause = match (alive, next == 1, survival) {
            (true, true, _) => Cause::Survival,
            (false, true, _) => Cause::Birth,
            (false, false, _) => Cause::Empty,
            (.., Some((least, _))) if neighbours < least => Cause::Loneliness,
            (.., Some((_, most))) if neighbours > most => Cause::Overpopulation,
            _ => Cause::Death,
        };
        let explanation = Explanation { alive, neighbours, next: next == 1, cause };
        Ok(Reasoning { state, next, explanation, by_arrangement })
    }

    /// The places of a cell's neighbours: each alone, or else by rows, with the cell among them.
    #[doc(hidden)]
    pub fn rows_around(&self, x: i64, y: i64) -> Box<dyn Iterator<Item = Rect> + '_> {
        let neighbourhood = match self.current_rule() {
            Rule::Adjacent(near) => near.transitions.neighbourhood,
            Rule::Table(table) => table.neighbourhood,
            Rule::Ranged(ranged) => {
                let row =
                    move |dy| Rect::new(x - ranged.reach(dy), y + dy, 2 * ranged.reach(dy) + 1, 1);
                return Box::new(
                    (-self.current_rule().range()..=self.current_rule().range()).map(row),
                );
            }
        };
        let counted = (0..).zip(NEIGHBOURS).filter(move |(at, _)| neighbourhood >> at & 1 != 0);
        Box::new(counted.map(move |(_, (dx, dy))| Rect::cell(x + i64::from(dx), y + i64::from(dy))))
    }

    pub(super) fn ring(&self, x: i64, y: i64) -> Ring {
        ring_of(|dx, dy| self.is_alive(x + dx, y + dy))
    }

    /// The byte of each cell's [`Fate`], where the rule counts the nearest cells in state 1.
    #[doc(hidden)]
    pub fn write_fates(&self, window: Rect, fates: &mut Vec<u8>) -> Result<()> {
        let cells = self.cells_in(window)?;
        memory::refill(fates, 0, cells.len())?;
        let Mechanism::Ring(rule, cycle) = self.current_rule().mechanism(self.generation()) else {
            return Ok(());
        };
        let inner = window.with_margin(-1);
        for (at, fate) in (0..).zip(fates) {
            let (x, y) = (window.x + at % window.columns, window.y + at / window.columns);
            let near = |dx, dy| cells[(at + dy * window.columns + dx) as usize];
            let ring = match inner.contains(x, y) {
                true => ring_of(|dx, dy| near(dx, dy) == 1),
                false => ring_of(|dx, dy| self.state_at(x + dx, y + dy) == 1),
            };
            let (state, alive) = (near(0, 0), near(0, 0) == 1);
            let next = cycle.next(state, rule.next(alive, ring)) == 1;
            // A count means nothing to a cell that can neither be born nor survive.
            let neighbours = if alive || state == cycle.resting { rule.count(ring) } else { 0 };
            *fate = Fate { neighbours, alive, next }.byte();
        }
        Ok(())
    }
}
