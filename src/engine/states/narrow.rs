//! As `count`, for a neighbourhood whose count fits a byte. The table's entries overflow, but
//! their differences are still true, so sixteen cells go at once.

use super::count::{Band, bands_of};
use super::kernel::Ageing;
use super::sliding::Totals;
use super::window::Window;
use crate::base::error::Result;
use crate::base::lanes::Lanes;
use crate::base::memory;
use crate::rule::Ranged;

/// Counts of a whole neighbourhood, its centre too, that lead to state 1.
#[derive(Debug)]
struct Span {
    least: Lanes,
    width: Lanes,
    /// All ones if they are those of a live cell.
    is_alive: Lanes,
}

#[derive(Debug)]
pub struct Narrow {
    bands: Vec<Band>,
    spans: Vec<Span>,
    ageing: Ageing,
    sums: Vec<u8>,
}

impl Narrow {
    pub fn of(rule: &Ranged, ageing: Ageing) -> Option<Self> {
        u8::try_from(rule.neighbour_count() + 1).ok()?;
        let mut spans = Vec::new();
        for own in [0, 1] {
            spans.extend(rule.spans(own == 1).map(|(least, most)| Span {
                least: Lanes::each_byte(least as u8 + own),
                width: Lanes::each_byte((most - least) as u8),
                is_alive: Lanes::each_byte(own * u8::MAX),
            }));
        }
        Some(Self { bands: bands_of(rule), spans, ageing, sums: Vec::new() })
    }

    /// The table is laid out as the window is, one row down. An entry takes in its own column.
    #[inline(never)]
    fn sum(&mut self, window: &Window) -> Result<()> {
        let (across, rows) = (window.stride / 16, window.rows + 2 * window.range);
        if self.sums.len() < window.stride * (rows + 1) {
            memory::lengthen(&mut self.sums, 0, window.stride * (rows + 1))?;
        }
        self.sums[..window.stride].fill(0);
        let (cells, sums) = (window.cells.as_chunks().0, self.sums.as_chunks_mut().0);
        let (mut totals, mut at) = (Totals::new(self.ageing.ones), 0);
        while at < across * rows {
            sums[at + across] =
                Lanes::of_bytes(&sums[at]).add_bytes(totals.after(&cells[at])).bytes();
            at += 1;
        }
        Ok(())
    }

    #[inline(never)]
    pub fn step(&mut self, window: &Window, next: &mut [u8]) -> Result<usize> {
        self.sum(window)?;
        let &Window { stride, range, side, columns, .. } = window;
        let (sums, cost) =
            (&self.sums[side - range - 1..], next.len() * (2 + self.bands.len()) / 256);
        // The counts are gathered where the next states will go.
        next.fill(0);
        let next = next.as_chunks_mut().0;
        for band in &self.bands {
            add_band(*band, sums, stride, next, columns / 16);
        }
        let (cells, mut x) = (window.cells[range * stride + side..].as_chunks().0, 0);
        while x < columns / 16 {
            let (mut from, mut to) = (x, x);
            while to < next.len() {
                let (states, counts) = (Lanes::of_bytes(&cells[from]), Lanes::of_bytes(&next[to]));
                let is_alive = states.equal_bytes(self.ageing.ones);
                let (mut fires, mut spans) = (Lanes::zero(), &self.spans[..]);
                while let [span, rest @ ..] = spans {
                    let misses = counts.sub_bytes(span.least).excess_bytes(span.width)
                        | (is_alive ^ span.is_alive);
                    (fires, spans) = (fires | misses.empty_bytes(), rest);
                }
                next[to] = self.ageing.next(states, fires).bytes();
                (from, to) = (from + stride / 16, to + columns / 16);
            }
            x += 1;
        }
        Ok(cost)
    }
}

#[inline(never)]
fn add_band(band: Band, sums: &[u8], stride: usize, counts: &mut [[u8; 16]], across: usize) {
    let corner = |x: usize, y: usize| sums[y * stride + x..].as_chunks().0;
    let (nw, ne) = (corner(band.left, band.top), corner(band.right, band.top));
    let (sw, se) = (corner(band.left, band.bottom), corner(band.right, band.bottom));
    let mut x = 0;
    while x < across {
        let (mut from, mut to) = (x, x);
        while to < counts.len() {
            let above = Lanes::of_bytes(&ne[from]).sub_bytes(Lanes::of_bytes(&nw[from]));
            let below = Lanes::of_bytes(&se[from]).sub_bytes(Lanes::of_bytes(&sw[from]));
            counts[to] = Lanes::of_bytes(&counts[to]).add_bytes(below.sub_bytes(above)).bytes();
            (from, to) = (from + stride / 16, to + across);
        }
        x += 1;
    }
}
