//! Steps the commonest rules of wide range: a box, with one span of counts for birth and one for
//! survival. The box slides down, so a count gains a row and loses one, whatever the range.

use super::kernel::Ageing;
use super::window::Window;
use crate::base::error::Result;
use crate::base::lanes::Lanes;
use crate::base::memory;
use crate::rule::Ranged;

/// Up to here, what a count gains or loses in a row fits a byte with its sign.
const MAX_RANGE: u32 = 63;

#[derive(Debug)]
pub struct Sliding {
    /// For birth and survival, the least count of the whole box and how many more will do.
    spans: [[Lanes; 2]; 2],
    ageing: Ageing,
    /// Laid out as the window is, one row down: the live cells so far, overflowing freely.
    sums: Vec<u8>,
}

impl Sliding {
    pub fn of(rule: &Ranged, ageing: Ageing) -> Option<Self> {
        let span = |own: u32| {
            let mut spans = rule.spans(own == 1);
            let (least, most) = spans.next().filter(|_| spans.next().is_none())?;
            Some(
                [least + own, most - least]
                    .map(|it| Lanes::splat(u64::from(it) * 0x1_0001_0001_0001)),
            )
        };
        let range = i64::from(rule.range);
        (rule.range <= MAX_RANGE && rule.reach(range) == range).then_some(())?;
        Some(Self { spans: [span(0)?, span(1)?], ageing, sums: Vec::new() })
    }

    #[inline(never)]
    fn sum(&mut self, window: &Window) -> Result<()> {
        let length = window.stride * (window.rows + 2 * window.range);
        // The first row stays zero. A strip is read a little past the last.
        if self.sums.len() < window.stride + length + 32 {
            memory::lengthen(&mut self.sums, 0, window.stride + length + 32)?;
        }
        self.sums[..window.stride].fill(0);
        let cells = window.cells[..length].as_chunks().0;
        let sums = &mut self.sums[window.stride..].as_chunks_mut().0[..cells.len()];
        let (mut totals, mut at) = (Totals::new(self.ageing.ones), 0);
        while at < cells.len() {
            sums[at] = totals.after(&cells[at]).bytes();
            at += 1;
        }
        Ok(())
    }

    #[inline(never)]
    pub fn step(&mut self, window: &Window, next: &mut [u8]) -> Result<usize> {
        self.sum(window)?;
        let (&Window { stride, range, side, columns, .. }, cost) = (window, next.len() / 128);
        let Self { spans: [birth, survival], ageing, .. } = *self;
        let (down, across, height) = (stride / 16, columns / 16, 2 * range + 1);
        let sums =
            |x: usize, y: usize| self.sums[y * stride + side - range - 1 + x..].as_chunks().0;
        let (nw, ne, sw, se) = (sums(0, 0), sums(height, 0), sums(0, height), sums(height, height));
        let (cells, next) =
            (window.cells[range * stride + side..].as_chunks().0, next.as_chunks_mut().0);
        // One length for all, so that one check of the bounds serves them.
        let length = (window.rows - 1) * down + across;
        let (cells, sw, se) = (&cells[..length], &sw[..length], &se[..length]);
        macro_rules! row {
            ($west:ident, $east:ident, $at:expr) => {
                Lanes::of_bytes(&$east[$at]).sub_bytes(Lanes::of_bytes(&$west[$at]))
            };
        }
        for x in 0..across {
            let (mut counts, mut from) = ([Lanes::zero(); 2], x);
            while from < x + height * down {
                (counts, from) = (row!(nw, ne, from).added_to_halves(counts), from + down);
            }
            let (nw, ne, mut from, mut to) = (&nw[..length], &ne[..length], x, x);
            while from < length {
                counts = row!(sw, se, from).sub_bytes(row!(nw, ne, from)).added_to_halves(counts);
                let states = Lanes::of_bytes(&cells[from]);
                let is_alive = states.equal_bytes(ageing.ones);
                let misses = Lanes::halves_outside(counts, birth[0], birth[1]).and_not(is_alive)
                    | Lanes::halves_outside(counts, survival[0], survival[1]) & is_alive;
                next[to] = ageing.next(states, misses.empty_bytes()).bytes();
                (from, to) = (from + down, to + across);
            }
        }
        Ok(cost)
    }
}

/// Counts live cells along a row, sixteen at a time.
pub struct Totals {
    ones: Lanes,
    /// Places of bytes, which a browser would build anew at each use if it knew them.
    halfway: Lanes,
    last: Lanes,
    /// What earlier rows have left here is the same all along a row, and cancels out.
    before: Lanes,
}

impl Totals {
    #[inline(always)]
    pub fn new(ones: Lanes) -> Self {
        let [halfway, last] = std::hint::black_box([
            Lanes::new(&[u64::MAX, 0x0707_0707_0707_0707]),
            Lanes::each_byte(15),
        ]);
        Self { ones, halfway, last, before: Lanes::zero() }
    }

    /// For each of the next cells, how many live up to it, itself too.
    #[inline(always)]
    pub fn after(&mut self, cells: &[u8; 16]) -> Lanes {
        let mut running = Lanes::of_bytes(cells).equal_bytes(self.ones) & self.ones;
        running = running + (running << 8);
        running = running + (running << 16);
        running = running + (running << 32);
        running = running + running.pick_bytes(self.halfway);
        let totals = running.add_bytes(self.before);
        self.before = self.before.add_bytes(running.pick_bytes(self.last));
        totals
    }
}
