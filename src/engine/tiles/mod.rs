//! The plane as small tiles, which are made and dropped as a pattern moves.
//!
//! A step overwrites the generation before the current one. A tile sleeps while it and the cells
//! around it are as they were two generations ago, and a missing tile is one that sleeps empty.

mod read;
mod step;
mod tile;

use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::cells::leaf::Leaf;
use crate::cells::tree::DROP;
use rustc_hash::FxHashMap;
use tile::{Around, CENTRE, SIDE, Tile};

/// A generation cannot be cut into slices, and that of so many takes a few milliseconds.
pub const MAX_TILES: usize = 1 << 16;
/// Cells stay within twice this of one another, so that a tree can be built from them.
const MAX_SPAN: i64 = 1 << 29;
/// The slot that stands for every missing tile. It stays empty.
const MISSING: u32 = 0;

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    /// The even generation and the odd one.
    cells: [Tile; 2],
    /// The centre is the slot itself, unless it is free.
    around: Around<u32>,
    corner: Point,
}

#[derive(Debug)]
pub struct Tiles {
    slots: Vec<Slot>,
    free: Vec<u32>,
    by_corner: FxHashMap<u64, u32>,
    /// A bit a slot: those that the next step must compute, and room for the step after.
    awake: Vec<u64>,
    waking: Vec<u64>,
    parity: usize,
    /// Until the first step, neither generation follows from the other.
    is_new: bool,
    /// They can be read but not stepped, since a step failed or the rule changed.
    pub is_worn: bool,
    /// Where tiles may be made.
    range: Rect,
    /// How many tiles there may be before the empty ones are dropped.
    sweep_at: usize,
}

impl Tiles {
    /// Empty tiles for a pattern with these bounds, unless it is too wide.
    pub fn around(bounds: Rect) -> Result<Self> {
        let range = Some(bounds.with_margin(MAX_SPAN / 2))
            .filter(|_| bounds.columns.max(bounds.rows) <= MAX_SPAN)
            .and_then(|range| range.intersection(Rect::EVERYWHERE));
        Ok(Self {
            range: range.ok_or(Reason::TooWide { limit: MAX_SPAN })?,
            slots: vec![Slot::default()],
            free: Vec::new(),
            by_corner: FxHashMap::default(),
            awake: vec![0],
            waking: vec![0],
            parity: 0,
            is_new: true,
            is_worn: false,
            sweep_at: 0,
        })
    }

    /// Only before the first step.
    pub fn add_leaf(&mut self, (x, y): Point, leaf: Leaf) -> Result<()> {
        let (left, top) = corner_of((x, y));
        let slot = match self.slot_at((left, top)) {
            MISSING => self.make((left, top))?,
            slot => slot,
        };
        self.slots[slot as usize].cells[0].add_leaf(x - left, y - top, leaf);
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.by_corner.len()
    }

    #[inline(always)]
    fn slot_at(&self, corner: Point) -> u32 {
        match self.by_corner.get(&key(corner)) {
            Some(&slot) if self.slots[slot as usize].corner == corner => slot,
            _ => MISSING,
        }
    }

    fn make(&mut self, corner: Point) -> Result<u32> {
        if self.count() == MAX_TILES || !self.range.covers(square(corner)) {
            return Err(Reason::PlaneFull.into());
        }
        if self.free.is_empty() {
            memory::push(&mut self.slots, Slot::default())?;
            self.free.push(self.slots.len() as u32 - 1);
            self.awake.resize(self.slots.len().div_ceil(64), 0);
            self.waking.resize(self.awake.len(), 0);
        }
        let made = self.free.pop().unwrap_or(MISSING);
        memory::insert(&mut self.by_corner, key(corner), made)?;
        self.slots[made as usize].corner = corner;
        for place in 0..9 {
            let other = self.slot_at(beside(corner, place));
            if other != MISSING {
                self.slots[made as usize].around[place] = other;
                self.slots[other as usize].around[8 - place] = made;
            }
        }
        Ok(made)
    }

    /// Drops the tiles that sleep empty.
    fn sweep(&mut self) -> Result<()> {
        for at in 1..self.slots.len() {
            let Slot { cells: [even, odd], around, corner } = &self.slots[at];
            let is_awake = self.awake[at / 64] >> (at % 64) & 1 != 0;
            if !is_awake && around[CENTRE] != MISSING && even.population() + odd.population() == 0 {
                memory::push(&mut self.free, at as u32)?;
                self.by_corner.remove(&key(*corner));
                for (place, other) in std::mem::take(&mut self.slots[at].around).iter().enumerate()
                {
                    self.slots[*other as usize].around[8 - place] = MISSING;
                }
            }
        }
        self.sweep_at = self.count() + self.count() / 4 + 16;
        Ok(())
    }
}

/// Tiles lie on the grid of a tree's leaves.
fn corner_of((x, y): Point) -> Point {
    (x & -SIDE, ((y - DROP) & -SIDE) + DROP)
}

/// No two tiles of a range have the same, and it is quicker to hash than a corner.
#[inline(always)]
fn key((x, y): Point) -> u64 {
    (y as u64) << 32 | u64::from(x as u32)
}

fn beside((x, y): Point, place: usize) -> Point {
    (x + SIDE * (place as i64 % 3 - 1), y + SIDE * (place as i64 / 3 - 1))
}

#[inline(always)]
fn square((x, y): Point) -> Rect {
    Rect::new(x, y, SIDE, SIDE)
}
