//! What becomes of a cell, under each family of rules.

mod adjacent;
pub mod arranged;
mod by_rows;
mod circuit;
mod letters;
pub mod logic;
mod names;
mod parse;
mod ranged;
mod roles;
pub mod table;
mod transitions;

pub use adjacent::Adjacent;
pub use by_rows::ByRows;
pub use circuit::Circuit;
pub(crate) use circuit::with_logic;
pub use letters::{NEIGHBOURS, Ring, ring_of};
pub use parse::Marking;
pub use ranged::Ranged;
pub use roles::{Role, Transition};
pub use table::Table;
pub use transitions::{Share, Transitions};

use crate::base::error::{Error, Reason};
use letters::MOORE;
use std::fmt;
use std::sync::{Arc, LazyLock};

/// A rule of any family. It is read from any spelling, a common name, or the text of a `.rule` file,
/// and shown in its canonical spelling. The default is Life.
///
/// ```
/// let rule: vida::Rule = "HighLife".parse()?;
/// assert_eq!((rule.to_string().as_str(), rule.states()), ("B36/S23", 2));
/// # Ok::<(), vida::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    #[doc(hidden)]
    Adjacent(Arc<Adjacent>),
    #[doc(hidden)]
    Ranged(Arc<Ranged>),
    #[doc(hidden)]
    Table(Arc<Table>),
}

/// The states of a rule in which only state 1 counts as a neighbour. A resting cell may be born to
/// it, and one that does not survive goes through the states up to the last, and then rests.
#[derive(Clone, Copy, Debug)]
pub struct Cycle {
    pub resting: u8,
    pub last: u8,
}

impl Cycle {
    fn through(states: u16) -> Self {
        Self { resting: 0, last: (states - 1) as u8 }
    }

    /// `fires` is whether its neighbours would give it birth, or let it survive.
    pub fn next(self, state: u8, fires: bool) -> u8 {
        match state {
            _ if fires && (state == 1 || state == self.resting) => 1,
            0 => 0,
            _ if state == self.last || state == self.resting => self.resting,
            _ => state + 1,
        }
    }
}

/// How a rule decides.
#[derive(Debug)]
pub enum Mechanism<'a> {
    Ring(Box<Transitions>, Cycle),
    Count(&'a Ranged, Cycle),
    Lookup(&'a Arc<Table>),
}

impl Default for Rule {
    /// B3/S23.
    fn default() -> Self {
        static LIFE: LazyLock<Arc<Adjacent>> =
            LazyLock::new(|| Arc::new(Adjacent::of(Transitions::life())));
        Self::Adjacent(LIFE.clone())
    }
}

impl Rule {
    /// How many states a cell may be in.
    pub fn states(&self) -> u16 {
        match self {
            Self::Adjacent(adjacent) => adjacent.generations.unwrap_or(2),
            Self::Ranged(ranged) => ranged.states,
            Self::Table(table) => table.states,
        }
    }

    /// How many cells away a neighbour may lie.
    pub fn range(&self) -> i64 {
        if let Self::Ranged(ranged) = self { ranged.range.into() } else { 1 }
    }
}

#[doc(hidden)]
impl Rule {
    pub fn is_life(&self) -> bool {
        *self == Self::default()
    }

    /// In the step from that generation.
    pub fn mechanism(&self, generation: u64) -> Mechanism<'_> {
        let cycle = Cycle::through(self.states());
        match self {
            Self::Adjacent(adjacent) => Mechanism::Ring(Box::new(adjacent.at(generation)), cycle),
            Self::Ranged(ranged) => Mechanism::Count(ranged, cycle),
            Self::Table(table) if table.is_wireworld() => {
                let sparks =
                    |is_head: bool, ring: Ring| !is_head && matches!(ring.count_ones(), 1 | 2);
                let sparks = Box::new(Transitions::of(MOORE, &sparks));
                Mechanism::Ring(sparks, Cycle { resting: 3, last: 2 })
            }
            Self::Table(table) => Mechanism::Lookup(table),
        }
    }

    /// Those of a rule that takes a bit a cell, and the same step in every generation.
    pub fn gates(&self) -> Option<Transitions> {
        self.adjacent().filter(|_| self.has_census()).map(|adjacent| adjacent.at(0))
    }

    /// Whether its objects have apgcodes: it has two states, near neighbours and a steady background.
    pub fn has_census(&self) -> bool {
        self.adjacent().is_some_and(|adjacent| self.states() == 2 && !adjacent.alternates())
    }

    /// Cells can recur only after a multiple of so many generations.
    pub fn beat(&self) -> u64 {
        1 + u64::from(self.adjacent().is_some_and(Adjacent::alternates))
    }

    /// The same rule for a universe that counts that generation as 0.
    pub fn counted_from(&self, generation: u64) -> Self {
        match self {
            Self::Adjacent(adjacent) if !generation.is_multiple_of(self.beat()) => {
                let mut adjacent = Adjacent::clone(adjacent);
                adjacent.starts_odd ^= true;
                Self::Adjacent(Arc::new(adjacent))
            }
            _ => self.clone(),
        }
    }

    pub fn adjacent(&self) -> Option<&Adjacent> {
        if let Self::Adjacent(adjacent) = self { Some(adjacent) } else { None }
    }

    pub fn table(&self) -> Option<&Arc<Table>> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// The file that must go with its name, unless it is built in.
    pub fn file(&self) -> Option<&str> {
        self.table()?.file.as_deref()
    }

    /// Whether a cell shows as its state, and not merely as alive or dead.
    pub fn is_coloured(&self) -> bool {
        self.states() > 2 || self.table().is_some_and(|table| !table.colours.is_empty())
    }

    /// For what has no meaning under it.
    pub fn refusal(&self) -> Error {
        Reason::NotUnderRule { rule: self.to_string().as_str().into() }.into()
    }
}

/// The canonical spelling, or a table's name.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Adjacent(adjacent) => adjacent.fmt(f),
            Self::Ranged(ranged) => ranged.fmt(f),
            Self::Table(table) => f.write_str(&table.name),
        }
    }
}
