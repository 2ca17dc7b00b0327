//! The bottom of HashLife's recursion under a rule of many states: 8 × 8 cells, by the kernel that
//! steps tiles.

use super::kernel::Kernel;
use super::window::Window;
use crate::base::error::Result;
use crate::base::lanes::Lanes;
use crate::cells::leaf::Leaf;
use crate::rule::{Mechanism, Rule};

#[derive(Debug)]
pub struct LeafStepper {
    pub rule: Rule,
    kernel: Kernel,
    /// Rows lie sixteen bytes apart. A kernel may read a little past the last.
    window: Window,
}

impl LeafStepper {
    /// Whether the rule looks at the eight nearest cells, and the same way in every generation.
    pub fn serves(rule: &Rule) -> bool {
        rule.beat() == 1 && !matches!(rule.mechanism(0), Mechanism::Count(..))
    }

    pub fn of(rule: &Rule) -> Result<Self> {
        let window = Window { cells: vec![0; 16 * 10], stride: 16, side: 1, ..Window::new(1) };
        Ok(Self { rule: rule.clone(), kernel: Kernel::of(rule)?, window })
    }

    /// The middle 4 × 4 cells of four leaves, one or two generations on.
    #[inline(never)]
    pub fn advance(&mut self, leaves: &[Leaf; 4], generations: u32, work: &mut usize) -> Leaf {
        let (mut rows, mut next, mut side) = (rows_of(leaves), [0; 16 * 6], 8);
        for _ in 0..generations {
            let (cells, mut y) = (self.window.cells.as_chunks_mut().0, 0);
            while y < side {
                (cells[y], y) = (Lanes::splat(rows[y]).bytes(), y + 1);
            }
            side -= 2;
            // A table is read a cell at a time, and so spared the columns that are not needed.
            let columns = if matches!(self.kernel, Kernel::Lookup(_)) { side } else { 16 };
            (self.window.columns, self.window.rows, y) = (columns, side, 0);
            // Only a rule of wider range needs memory.
            *work += self.kernel.step(&self.window, 0, &mut next[..columns * side]).unwrap_or(0);
            while y < side {
                (rows[y], y) = (Lanes::load_bytes(&next, y * columns).words()[0], y + 1);
            }
        }
        middle(&rows, side)
    }
}

/// The middle 4 × 4 cells of four leaves.
pub fn middle_of(leaves: &[Leaf; 4]) -> Leaf {
    middle(&rows_of(leaves), 8)
}

#[inline(always)]
fn rows_of([nw, ne, sw, se]: &[Leaf; 4]) -> [u64; 8] {
    let upper = |west: u64, east: u64| west & 0xffff_ffff | east << 32;
    let lower = |west: u64, east: u64| west >> 32 | east & !0xffff_ffff;
    let (a, b, c, d) = (nw.0, ne.0, sw.0, se.0);
    [
        upper(a[0], b[0]),
        lower(a[0], b[0]),
        upper(a[1], b[1]),
        lower(a[1], b[1]),
        upper(c[0], d[0]),
        lower(c[0], d[0]),
        upper(c[1], d[1]),
        lower(c[1], d[1]),
    ]
}

#[inline(always)]
fn middle(rows: &[u64; 8], side: usize) -> Leaf {
    let margin = side / 2 - 2;
    let row = |y: usize| (rows[margin + y] >> (8 * margin)) as u32;
    Leaf::of_bytes(Lanes::of_quarters(&[row(0), row(1), row(2), row(3)]))
}
