//! A Life program, right or wrong, written as a student would: a cell at a time.

use super::frames::Frames;
use crate::base::error::Result;
use crate::rule::{Adjacent, NEIGHBOURS, Ring, Transitions};
use crate::{Edges, Rule, Topology};

/// A bit for each side past which a cell finds the opposite one: left, right, top and bottom.
pub const ALL_SIDES: u8 = 15;

/// Of two, the later is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Miss {
    pub frame: usize,
    /// Counted in reading order.
    pub cell: usize,
}

/// What becomes of the outer cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rim {
    Updated,
    Kept,
    /// As in a new array, of which only the inside is filled.
    Blank,
}

#[derive(Clone, Copy, Debug)]
pub struct Model<'a> {
    pub transitions: &'a Transitions,
    /// None on the plane.
    pub wraps: Option<u8>,
    pub is_in_place: bool,
    pub rim: Rim,
}

impl<'a> Model<'a> {
    pub fn of(transitions: &'a Transitions, edges: Edges) -> Self {
        let wraps =
            (edges != Edges::Infinite).then_some(if edges == Edges::Torus { ALL_SIDES } else { 0 });
        Self { transitions, wraps, is_in_place: false, rim: Rim::Updated }
    }

    pub fn rule(&self) -> Rule {
        Rule::Adjacent(Adjacent::of(self.transitions.clone()).into())
    }

    pub fn first_miss(&self, frames: &Frames) -> Result<Option<Miss>> {
        let Some(wraps) = self.wraps else { return self.first_miss_on_plane(frames) };
        let (columns, rows) = (frames.columns, frames.rows);
        for frame in 1..frames.count() {
            let (old, new) = (frames.frame(frame - 1), frames.frame(frame));
            let is_wrong = |&cell: &usize| {
                let (x, y) = (cell % columns, cell / columns);
                let is_outer = x == 0 || y == 0 || x == columns - 1 || y == rows - 1;
                // Up to here the new frame is right, so it holds what has been overwritten.
                let seen = |other: usize| {
                    if self.is_in_place && other < cell { new[other] } else { old[other] }
                };
                let next = match self.rim {
                    Rim::Kept if is_outer => old[cell] != 0,
                    Rim::Blank if is_outer => false,
                    _ => self
                        .transitions
                        .next(old[cell] != 0, ring_around(frames, cell, wraps, seen)),
                };
                next != (new[cell] != 0)
            };
            if let Some(cell) = (0..old.len()).find(is_wrong) {
                return Ok(Some(Miss { frame, cell }));
            }
        }
        Ok(None)
    }

    fn first_miss_on_plane(&self, frames: &Frames) -> Result<Option<Miss>> {
        let mut plane = frames.board(0, Topology::plane(frames.size()?), &self.rule())?;
        for frame in 1..frames.count() {
            plane.step(1)?;
            if let Some(cell) =
                plane.cells()?.iter().zip(frames.frame(frame)).position(|(own, got)| own != got)
            {
                return Ok(Some(Miss { frame, cell }));
            }
        }
        Ok(None)
    }
}

pub fn ring_around(frames: &Frames, cell: usize, wraps: u8, seen: impl Fn(usize) -> u8) -> Ring {
    let moved = |at: usize, by: i8, side: usize, wraps: u8| match at.checked_add_signed(by.into()) {
        None => (wraps & 1 != 0).then_some(side - 1),
        Some(to) if to == side => (wraps & 2 != 0).then_some(0),
        to => to,
    };
    let (x, y, mut ring) = (cell % frames.columns, cell / frames.columns, 0);
    for (bit, &(dx, dy)) in NEIGHBOURS.iter().enumerate() {
        if let (Some(x), Some(y)) =
            (moved(x, dx, frames.columns, wraps), moved(y, dy, frames.rows, wraps >> 2))
        {
            ring |= seen(y * frames.columns + x) << bit;
        }
    }
    ring
}
