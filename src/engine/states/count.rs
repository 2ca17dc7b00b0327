//! Steps a rule of wide range. A table holds, for each corner between cells, how many are alive
//! above it and to its left, so any rectangle is counted from four of its entries.

use super::kernel::Ageing;
use super::window::Window;
use crate::base::error::Result;
use crate::base::lanes::Lanes;
use crate::base::memory;
use crate::rule::Ranged;

/// Rows of a neighbourhood that are as wide as one another, from the corner of its box.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub left: usize,
    pub right: usize,
    pub top: usize,
    pub bottom: usize,
}

pub fn bands_of(rule: &Ranged) -> Vec<Band> {
    let (range, mut bands) = (rule.range as usize, Vec::<Band>::new());
    for top in 0..=2 * range {
        let reach = rule.reach(top as i64 - range as i64) as usize;
        let (left, right) = (range - reach, range + reach + 1);
        match bands.last_mut() {
            Some(band) if band.left == left => band.bottom += 1,
            _ => bands.push(Band { left, right, top, bottom: top + 1 }),
        }
    }
    bands
}

#[derive(Debug)]
pub struct Count {
    range: u32,
    bands: Vec<Band>,
    /// By the live cells of a neighbourhood, its centre too: 1 for birth and 2 for survival.
    fates: Vec<u8>,
    ageing: Ageing,
    sums: Vec<u32>,
}

impl Count {
    pub fn of(rule: &Ranged, ageing: Ageing) -> Result<Self> {
        let mut fates = memory::filled(0, rule.neighbour_count() as usize + 2)?;
        for alive in [false, true] {
            for (least, most) in rule.spans(alive) {
                let span = &mut fates[usize::from(alive)..][least as usize..=most as usize];
                span.iter_mut().for_each(|fate| *fate |= 1 << u8::from(alive));
            }
        }
        Ok(Self { range: rule.range, bands: bands_of(rule), fates, ageing, sums: Vec::new() })
    }

    pub fn level(&self) -> u32 {
        (8 * self.range).next_power_of_two().ilog2().clamp(6, 9)
    }

    pub fn most_rows(&self) -> i64 {
        ((1 << 24) >> self.level()) / self.bands.len() as i64
    }

    /// Gives the table's stride.
    #[inline(never)]
    fn sum(&mut self, window: &Window) -> Result<usize> {
        // Entries go eight at a time, after a column of zeros. Those past a row's end are never read.
        let (width, rows) = (window.columns + 2 * window.range, window.rows + 2 * window.range);
        let stride = width.next_multiple_of(8) + 1;
        if self.sums.len() < stride * (rows + 1) {
            memory::lengthen(&mut self.sums, 0, stride * (rows + 1))?;
        }
        let spread = |first: u64| {
            Lanes::new(&[(first + 1) << 32 | first, (first + 3) << 32 | (first + 2)])
                | Lanes::splat(0x8080_8000_8080_8000)
        };
        let (low, high) = (spread(0), spread(4));
        self.sums[..stride].fill(0);
        for y in 0..rows {
            let (above, row) = self.sums[y * stride..][..2 * stride].split_at_mut(stride);
            let (cells, mut before, mut x) = (&window.reachable()[y * window.stride..], 0, 0);
            row[0] = 0;
            while x < width {
                let [alive, _] = (Lanes::load_bytes(cells, x).equal_bytes(self.ageing.ones)
                    & self.ageing.ones)
                    .words();
                // The product holds in each byte the sum of the bytes up to it.
                let running = alive.wrapping_mul(0x0101_0101_0101_0101);
                let (bytes, base) = (Lanes::splat(running), Lanes::of_quarters(&[before; 4]));
                let (above, row) = (&above[x + 1..x + 9], &mut row[x + 1..x + 9]);
                let row = row.as_chunks_mut().0;
                row[0] = (quarters_at(above, 0) + base + bytes.pick_bytes(low)).quarters();
                row[1] = (quarters_at(above, 4) + base + bytes.pick_bytes(high)).quarters();
                (before, x) = (before + (running >> 56) as u32, x + 8);
            }
        }
        Ok(stride)
    }

    #[inline(never)]
    pub fn step(&mut self, window: &Window, next: &mut [u8]) -> Result<usize> {
        let stride = self.sum(window)?;
        let (sums, fates, ones) = (&self.sums[..], &self.fates[..], self.ageing.ones);
        for y in 0..window.rows {
            let mut x = 0;
            while x < window.columns {
                let [mut a, mut b, mut c, mut d] = [Lanes::zero(); 4];
                for band in &self.bands {
                    let (top, bottom) =
                        ((y + band.top) * stride + x, (y + band.bottom) * stride + x);
                    let (nw, ne) =
                        (sixteen(sums, top + band.left), sixteen(sums, top + band.right));
                    let (sw, se) =
                        (sixteen(sums, bottom + band.left), sixteen(sums, bottom + band.right));
                    // No difference is negative, so no quarter borrows from the next.
                    macro_rules! within {
                        ($at:literal) => {
                            (quarters_at(se, $at) - quarters_at(sw, $at))
                                - (quarters_at(ne, $at) - quarters_at(nw, $at))
                        };
                    }
                    (a, b, c, d) =
                        (a + within!(0), b + within!(4), c + within!(8), d + within!(12));
                }
                let fates = Lanes::of_quarters(&[
                    look_up(fates, a),
                    look_up(fates, b),
                    look_up(fates, c),
                    look_up(fates, d),
                ]);
                let states = Lanes::load_bytes(
                    &window.cells,
                    (y + window.range) * window.stride + window.side + x,
                );
                let fails = (fates & (ones + (states.equal_bytes(ones) & ones))).empty_bytes();
                self.ageing
                    .next(states, fails.empty_bytes())
                    .store_bytes(next, y * window.columns + x);
                x += 16;
            }
        }
        Ok((window.stride * (window.rows + 2 * window.range) + next.len() * (2 + self.bands.len()))
            / 128)
    }
}

#[inline(always)]
fn sixteen(sums: &[u32], at: usize) -> &[u32] {
    &sums[at..at + 16]
}

#[inline(always)]
fn quarters_at(sums: &[u32], at: usize) -> Lanes {
    Lanes::of_quarters(&sums[at..at + 4].as_chunks().0[0])
}

/// A byte for each of four counts.
#[inline(always)]
fn look_up(fates: &[u8], counts: Lanes) -> u32 {
    let [a, b, c, d] = counts.quarters();
    u32::from_le_bytes([fates[a as usize], fates[b as usize], fates[c as usize], fates[d as usize]])
}
