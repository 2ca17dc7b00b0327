//! Steps a rule table a cell at a time. Few neighbourhoods ever occur, so the answers are remembered.

use super::window::Window;
use crate::base::error::Result;
use crate::base::memory;
use crate::rule::{NEIGHBOURS, Table};
use std::sync::Arc;

/// There is room for 2 to this power answers.
const ROOM: u32 = 14;
/// Which byte of a key holds each neighbour, clockwise from north.
const BYTES: [usize; 8] = [1, 2, 7, 5, 4, 3, 6, 0];

/// A blank one is true too: nothing comes of nothing.
#[derive(Clone, Copy, Debug, Default)]
struct Answer {
    key: u64,
    state: u8,
    next: u8,
}

#[derive(Debug)]
pub struct Lookup {
    table: Arc<Table>,
    /// The bytes of a key that count.
    mask: u64,
    answers: Vec<Answer>,
}

impl Lookup {
    pub fn of(table: &Arc<Table>) -> Result<Self> {
        let counted = (0..NEIGHBOURS.len()).filter(|at| table.neighbourhood >> at & 1 != 0);
        let mask = counted.map(|at| 0xff << (8 * BYTES[at])).sum();
        Ok(Self {
            table: table.clone(),
            mask,
            answers: memory::filled(Answer::default(), 1 << ROOM)?,
        })
    }

    pub fn most_rows(&self) -> i64 {
        1 + 2048 / self.table.cost() as i64
    }

    #[inline(never)]
    pub fn step(&mut self, window: &Window, next: &mut [u8]) -> usize {
        let (&Window { stride, columns, .. }, mut misses) = (window, 0);
        for (y, next) in next.chunks_mut(columns).enumerate() {
            let (cells, mut x) = (&window.reachable()[y * stride..], 0);
            while x < next.len() {
                let (above, level) = (three(cells, x), three(cells, x + stride));
                let key = above
                    | three(cells, x + 2 * stride) << 24
                    | (level & 0xff) << 48
                    | (level >> 16) << 56;
                let (key, state) = (key & self.mask, (level >> 8) as u8);
                let hash = (key ^ u64::from(state) << 20).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                let answer = &mut self.answers.as_mut_slice()[(hash >> (64 - ROOM)) as usize];
                if answer.key != key || answer.state != state {
                    let around = BYTES.map(|byte| key.to_le_bytes()[byte]);
                    *answer = Answer { key, state, next: self.table.next(state, around) };
                    misses += 1;
                }
                next[x] = answer.next;
                x += 1;
            }
        }
        next.len() / 12 + misses * self.table.cost()
    }
}

/// Three cells in a row, the first in the lowest byte.
#[inline(always)]
fn three(cells: &[u8], at: usize) -> u64 {
    u64::from(u32::from_le_bytes(cells[at..at + 4].as_chunks().0[0]) & 0xff_ffff)
}
