//! Steps a rule of the eight nearest cells, sixteen cells at a time, by byte shuffles of its table.

use super::kernel::Ageing;
use super::window::Window;
use crate::base::lanes::Lanes;
use crate::rule::{ByRows, Transitions};

#[derive(Debug)]
pub struct Rings {
    table: ByRows,
    ageing: Ageing,
}

impl Rings {
    pub fn of(transitions: &Transitions, ageing: Ageing) -> Self {
        Self { table: ByRows::of(transitions), ageing }
    }

    /// A bit for each of three cells in a row that is in state 1, from the west.
    #[inline(always)]
    fn triples(&self, cells: &[u8], at: usize) -> Lanes {
        let (cells, ones, bits) = (&cells[at..at + 18], self.ageing.ones, &self.table.bits);
        (Lanes::load_bytes(cells, 0).equal_bytes(ones) & ones)
            | (Lanes::load_bytes(cells, 1).equal_bytes(ones) & bits[1])
            | (Lanes::load_bytes(cells, 2).equal_bytes(ones) & bits[2])
    }

    pub fn step(&self, window: &Window, next: &mut [u8]) -> usize {
        let (cells, &Window { stride, columns, .. }) = (&window.cells[..], window);
        for x in (0..columns).step_by(16) {
            let (mut from, mut to) = (x + stride, x);
            let (mut above, mut middle) = (self.triples(cells, x), self.triples(cells, from));
            while to < next.len() {
                let below = self.triples(cells, from + stride);
                let fails = self.table.fails(above | below << 3, middle);
                self.ageing.next(Lanes::load_bytes(cells, from + 1), fails).store_bytes(next, to);
                (above, middle, from, to) = (middle, below, from + stride, to + columns);
            }
        }
        next.len() / 96
    }
}
