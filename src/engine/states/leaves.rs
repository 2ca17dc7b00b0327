//! The bottom of HashLife's recursion under a rule of many states: 8 × 8 cells, a block of 4 × 4
//! at a time. Few blocks ever occur, so their answers are remembered.

use super::kernel::Kernel;
use super::window::Window;
use crate::base::error::Result;
use crate::base::lanes::Lanes;
use crate::base::memory;
use crate::cells::leaf::Leaf;
use crate::rule::{Mechanism, Rule};

/// There is room for 2 to this power answers.
const ROOM: u32 = 13;

/// A block's rows, and its middle 2 × 2 cells a generation on. A blank one is true too.
#[derive(Clone, Copy, Debug, Default)]
struct Answer {
    block: [u64; 2],
    next: u32,
}

#[derive(Debug)]
pub struct LeafStepper {
    /// These two are made when it first leaps.
    answers: Vec<Answer>,
    kernel: Option<Kernel>,
    pub rule: Rule,
    /// Rows lie sixteen bytes apart. A kernel may read a little past the last.
    window: Window,
}

impl LeafStepper {
    /// Whether the rule looks at the eight nearest cells, and the same way in every generation.
    pub fn serves(rule: &Rule) -> bool {
        rule.beat() == 1 && !matches!(rule.mechanism(0), Mechanism::Count(..))
    }

    pub fn of(rule: &Rule) -> Self {
        let window =
            Window { cells: vec![0; 16 * 6], stride: 16, side: 1, rows: 2, ..Window::new(1) };
        Self { rule: rule.clone(), kernel: None, window, answers: Vec::new() }
    }

    /// Goes before `advance`.
    pub fn prepare(&mut self) -> Result<()> {
        if self.kernel.is_none() {
            self.kernel = Some(Kernel::of(&self.rule)?);
        }
        memory::lengthen(&mut self.answers, Answer::default(), 1 << ROOM)
    }

    /// The middle 4 × 4 cells of four leaves, one or two generations on.
    #[inline(never)]
    pub fn advance(&mut self, leaves: &[Leaf; 4], generations: u32, work: &mut usize) -> Leaf {
        let (mut rows, mut side) = (rows_of(leaves), 8);
        while side > 8 - 2 * generations as usize {
            side -= 2;
            let mut y = 0;
            while y < side {
                let (mut upper, mut lower, mut x) = (0, 0, 0);
                while x < 8 * side {
                    let next =
                        u64::from(self.answer([pair(&rows, x, y), pair(&rows, x, y + 2)], work));
                    (upper, lower, x) =
                        (upper | (next & 0xffff) << x, lower | next >> 16 << x, x + 16);
                }
                (rows[y], rows[y + 1], y) = (upper, lower, y + 2);
            }
        }
        middle(&rows, side)
    }

    #[inline(always)]
    fn answer(&mut self, block: [u64; 2], work: &mut usize) -> u32 {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let at = ((block[0].wrapping_mul(MIX).rotate_left(32) ^ block[1]).wrapping_mul(MIX)
            >> (64 - ROOM)) as usize;
        let known = self.answers.as_slice()[at];
        if known.block[0] == block[0] && known.block[1] == block[1] {
            known.next
        } else {
            self.work_out(block, at, work)
        }
    }

    #[inline(never)]
    fn work_out(&mut self, block: [u64; 2], at: usize, work: &mut usize) -> u32 {
        let Some(kernel) = &mut self.kernel else { return 0 };
        for (y, cells) in self.window.cells.as_chunks_mut().0[..4].iter_mut().enumerate() {
            *cells = Lanes::splat(block[y / 2] >> (y % 2 * 32)).bytes();
        }
        // A table is read a cell at a time, and so spared the columns that are not needed.
        let (columns, mut next) =
            (if matches!(kernel, Kernel::Lookup(_)) { 2 } else { 16 }, [0; 32]);
        self.window.columns = columns;
        // Only a rule of wider range needs memory.
        *work += kernel.step(&self.window, 0, &mut next[..2 * columns]).unwrap_or(0) / 4;
        let next = u32::from_le_bytes([next[0], next[1], next[columns], next[columns + 1]]);
        self.answers[at] = Answer { block, next };
        next
    }
}

/// The middle 4 × 4 cells of four leaves.
pub fn middle_of(leaves: &[Leaf; 4]) -> Leaf {
    middle(&rows_of(leaves), 8)
}

/// Four cells of each of two rows, from bit `x`.
#[inline(always)]
fn pair(rows: &[u64; 8], x: usize, y: usize) -> u64 {
    rows[y & 7] >> x & 0xffff_ffff | rows[(y + 1) & 7] >> x << 32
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
    macro_rules! rows { ($($y:literal)*) => { [$((rows[margin + $y] >> (8 * margin)) as u32),*] }; }
    Leaf::of_bytes(Lanes::of_quarters(&rows!(0 1 2 3)))
}
