//! Which arrangements of the eight nearest cells give life.

use super::letters::{self, MOORE, Ring};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transitions {
    /// For each ring, bit 0 gives birth and bit 1 survival.
    table: [u8; 256],
    /// The neighbours that count. The others make no difference.
    pub neighbourhood: Ring,
}

/// How many of the arrangements of some number of neighbours give life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    None,
    Some,
    All,
}

impl Transitions {
    pub fn of(neighbourhood: Ring, next: &dyn Fn(bool, Ring) -> bool) -> Self {
        let entry = |ring| u8::from(next(false, ring)) | u8::from(next(true, ring)) << 1;
        Self {
            table: std::array::from_fn(|ring| entry(ring as Ring & neighbourhood)),
            neighbourhood,
        }
    }

    /// B3/S23.
    pub fn life() -> Self {
        Self::of(MOORE, &|alive, ring| matches!((alive, ring.count_ones()), (_, 3) | (true, 2)))
    }

    /// Whether a cell is alive in the next generation.
    pub fn next(&self, alive: bool, ring: Ring) -> bool {
        self.table[usize::from(ring)] >> u8::from(alive) & 1 != 0
    }

    pub fn count(&self, ring: Ring) -> u32 {
        (ring & self.neighbourhood).count_ones()
    }

    pub fn share(&self, alive: bool, count: u32) -> Share {
        let rings = || (0..=Ring::MAX).filter(|&ring| self.count(ring) == count);
        match rings().filter(|&ring| self.next(alive, ring)).count() {
            0 => Share::None,
            giving if giving == rings().count() => Share::All,
            _ => Share::Some,
        }
    }

    pub(super) fn set(&mut self, alive: bool, ring: Ring, lives: bool) {
        let (entry, bit) = (&mut self.table[usize::from(ring)], 1 << u8::from(alive));
        *entry = if lives { *entry | bit } else { *entry & !bit };
    }

    pub(super) fn set_count(&mut self, alive: bool, count: u32, lives: bool) {
        for ring in 0..=Ring::MAX {
            if self.count(ring) == count {
                self.set(alive, ring, lives);
            }
        }
    }

    /// The counts of birth or of survival, with Hensel's letters.
    pub(super) fn spell(&self, alive: bool) -> String {
        let spell = |count: u32| match self.share(alive, count) {
            Share::None => String::new(),
            Share::All => count.to_string(),
            Share::Some => count.to_string() + &self.letters(alive, count),
        };
        (0..9).map(spell).collect()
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

/// A neighbourhood as three rows of three bits.
pub fn rows_of(alive: bool, ring: Ring) -> [u8; 3] {
    let mut rows = [0, u8::from(alive) << 1, 0];
    for (bit, (dx, dy)) in letters::NEIGHBOURS.into_iter().enumerate() {
        rows[(dy + 1) as usize] |= (ring >> bit & 1) << (dx + 1);
    }
    rows
}
