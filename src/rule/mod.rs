//! Which neighbourhoods give life.

mod arranged;
mod circuit;
mod letters;
pub mod logic;
mod names;
mod parse;

pub use circuit::Circuit;
pub(crate) use circuit::with_logic;
pub use letters::{NEIGHBOURS, Ring};
pub use parse::States;

use std::fmt;

/// What becomes of a cell in each of its neighbourhoods.
///
/// # Guarantees
/// It is the same in every rotation and reflection, and empty space stays empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// For each ring, bit 0 gives birth and bit 1 survival.
    table: [u8; 256],
}

/// How many of the arrangements of some number of neighbours give life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    None,
    Some,
    All,
}

impl Default for Rule {
    /// B3/S23.
    fn default() -> Self {
        let mut rule = Self::BARREN;
        for (alive, count) in [(false, 3), (true, 2), (true, 3)] {
            rule.set_count(alive, count, true);
        }
        rule
    }
}

impl Rule {
    const BARREN: Self = Self { table: [0; 256] };

    /// A rule of no symmetry, which no rule string spells.
    #[cfg(test)]
    pub fn lopsided(next: impl Fn(bool, Ring) -> bool) -> Self {
        let entry = |ring| u8::from(next(false, ring)) | u8::from(next(true, ring)) << 1;
        Self { table: std::array::from_fn(|ring| entry(ring as Ring)) }
    }

    pub fn is_life(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a cell is alive in the next generation.
    pub fn next(&self, alive: bool, ring: Ring) -> bool {
        self.table[usize::from(ring)] >> u8::from(alive) & 1 != 0
    }

    pub fn share(&self, alive: bool, count: u32) -> Share {
        match letters::rings_of(count).filter(|&ring| self.next(alive, ring)).count() {
            0 => Share::None,
            giving if giving == letters::rings_of(count).count() => Share::All,
            _ => Share::Some,
        }
    }

    /// The rule with one count switched: off if it was wholly on, else on. B0 stays off.
    pub fn toggled(&self, alive: bool, count: u32) -> Self {
        let mut rule = self.clone();
        let lives = self.share(alive, count) != Share::All && (alive || count > 0);
        rule.set_count(alive, count, lives);
        rule
    }

    fn set(&mut self, alive: bool, ring: Ring, lives: bool) {
        let (entry, bit) = (&mut self.table[usize::from(ring)], 1 << u8::from(alive));
        *entry = if lives { *entry | bit } else { *entry & !bit };
    }

    fn set_count(&mut self, alive: bool, count: u32, lives: bool) {
        letters::rings_of(count).for_each(|ring| self.set(alive, ring, lives));
    }

    /// The letters of one count, or those left out if that is shorter.
    fn letters(&self, alive: bool, count: u32) -> String {
        let (mut included, mut excluded) = (String::new(), String::from("-"));
        for (letter, ring) in letters::of(count) {
            if self.next(alive, ring) { &mut included } else { &mut excluded }.push(letter.into());
        }
        if excluded.len() < included.len() { excluded } else { included }
    }
}

/// The canonical spelling.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (alive, half) in [(false, "B"), (true, "/S")] {
            f.write_str(half)?;
            for count in 0..9 {
                let share = self.share(alive, count);
                if share != Share::None {
                    write!(f, "{count}")?;
                }
                if share == Share::Some {
                    f.write_str(&self.letters(alive, count))?;
                }
            }
        }
        Ok(())
    }
}
