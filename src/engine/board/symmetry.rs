//! Symmetric soups. Cells that the symmetry makes alike are drawn together, as one orbit.

use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Size};
use rustc_hash::FxHashSet;

/// What leaves a soup as it was, about the board's centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// A half turn.
    C2,
    /// A quarter turn. The board must be square.
    C4,
    /// A mirror, left to right.
    D2,
    /// Both mirrors.
    D4,
    /// Every turn and mirror. The board must be square.
    D8,
}

impl Symmetry {
    /// Bit 0 of each mirrors left to right, bit 1 top to bottom, and bit 2 swaps the axes.
    fn moves(self) -> &'static [u8] {
        match self {
            Self::C2 => &[0, 3],
            Self::C4 => &[0, 3, 5, 6],
            Self::D2 => &[0, 1],
            Self::D4 => &[0, 1, 2, 3],
            Self::D8 => &[0, 1, 2, 3, 4, 5, 6, 7],
        }
    }

    #[doc(hidden)]
    pub fn check(self, size: Size) -> Result<()> {
        let (columns, rows) = (size.columns().into(), size.rows().into());
        match self {
            Self::C4 | Self::D8 if columns != rows => {
                Err(Reason::NotSquare { columns, rows }.into())
            }
            _ => Ok(()),
        }
    }
}

/// Each list is by the size of an orbit.
#[derive(Debug)]
pub struct Orbits {
    moves: &'static [u8],
    last: Point,
    /// How many are still to be met, and how many of those must live.
    left: [u32; 9],
    wanted: [u32; 9],
}

impl Orbits {
    /// `goal` is the population to come nearest to, in ten thousandths of a cell.
    pub fn new(symmetry: Symmetry, size: Size, goal: i64) -> Result<Self> {
        symmetry.check(size)?;
        let last = (i64::from(size.columns()) - 1, i64::from(size.rows()) - 1);
        let mut orbits = Self { moves: symmetry.moves(), last, left: [0; 9], wanted: [0; 9] };
        // Only the cells of the middle lines and the diagonals can have short orbits.
        let (full, mut seen) = (orbits.moves.len(), FxHashSet::default());
        for at in 0..=last.0.max(last.1) {
            for (x, y) in [(at, last.1 / 2), (last.0 / 2, at), (at, at)] {
                if let Some(length) = orbits.led_by((x, y)).filter(|&length| length < full)
                    && size.rect().contains(x, y)
                    && seen.insert((x, y))
                {
                    orbits.left[length] += 1;
                }
            }
        }
        let short = orbits.left[1] + orbits.left[2] * 2 + orbits.left[4] * 4;
        orbits.left[full] = (size.area() - short) / full as u32;
        orbits.share_out(goal, size.area().into());
        Ok(orbits)
    }

    /// Short orbits live in about the proportion that all cells do.
    fn share_out(&mut self, goal: i64, area: i64) {
        let (full, mut best) = (self.moves.len(), (i64::MAX, 0));
        let (half, left) = (if full > 2 { full / 2 } else { 0 }, self.left.map(i64::from));
        let fair = |length: usize| (left[length] * goal / area + 5000) / 10_000;
        for (more, extra) in
            (-8..=8_i64).flat_map(|more| (-8..=8_i64).map(move |extra| (more, extra)))
        {
            let (ones, halves) =
                ((fair(1) + more).clamp(0, left[1]), (fair(half) + extra).clamp(0, left[half]));
            let (rest, each) =
                (goal - 10_000 * (ones + halves * half as i64), 10_000 * full as i64);
            let whole = ((rest + each / 2) / each).clamp(0, left[full]);
            let misses = ((rest - whole * each).abs(), more.abs() + extra.abs());
            if misses < best {
                best = misses;
                (self.wanted[1], self.wanted[half], self.wanted[full]) =
                    (ones as u32, halves as u32, whole as u32);
            }
        }
    }

    pub fn images(&self, (x, y): Point) -> impl Iterator<Item = Point> {
        self.moves.iter().map(move |turn| {
            let x = if turn & 1 == 0 { x } else { self.last.0 - x };
            let y = if turn & 2 == 0 { y } else { self.last.1 - y };
            if turn & 4 == 0 { (x, y) } else { (y, x) }
        })
    }

    /// The size of a cell's orbit, if it comes first in that, row by row.
    fn led_by(&self, cell: Point) -> Option<usize> {
        let mut same = 0;
        for (x, y) in self.images(cell) {
            ((y, x) >= (cell.1, cell.0)).then_some(())?;
            same += usize::from((x, y) == cell);
        }
        Some(self.moves.len() / same)
    }

    /// Whether the next cell leads an orbit that lives. `below` draws a number under the one given.
    pub fn chooses(&mut self, cell: Point, below: &mut dyn FnMut(u32) -> u32) -> bool {
        let Some(length) = self.led_by(cell) else { return false };
        let lives = below(self.left[length]) < self.wanted[length];
        self.left[length] -= 1;
        self.wanted[length] -= u32::from(lives);
        lives
    }
}
