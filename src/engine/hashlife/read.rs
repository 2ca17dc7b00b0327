//! Reading the plane. The cost follows what is asked for, not what the plane holds.

use super::store::{Id, Store};
use super::{HashLife, Root};
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::cells::leaf::Leaf;
use crate::cells::squares::Squares;
use crate::cells::tally::Tally;
use crate::cells::tree::{quadrant, quadrant_holding, root_area};
use crate::cells::{CellSource, Visit};
use rustc_hash::FxHashMap;

/// By square and side.
type Margins = FxHashMap<(Id, usize), i64>;

impl CellSource for HashLife {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        self.store.scan_root(self.root.id, self.root.level, area, visit)
    }
}

/// Receives a leaf that is not empty, and its corner. An error ends the visit.
type VisitLeaf<'a> = &'a mut dyn FnMut(Point, Leaf) -> Result<()>;

impl HashLife {
    pub fn each_leaf(&self, visit: VisitLeaf) -> Result<()> {
        self.store.each_leaf(self.root.id, root_area(self.root.level), visit)
    }
}

impl Store {
    fn each_leaf(&self, id: Id, square: Rect, visit: VisitLeaf) -> Result<()> {
        match id {
            0 => Ok(()),
            _ if square.columns == self.grain.side() => visit((square.x, square.y), self.leaf(id)),
            _ => (0..4).try_for_each(|at| {
                self.each_leaf(self.quadrants(id)[at], quadrant(square, at), visit)
            }),
        }
    }

    pub(super) fn get(&self, Root { mut id, level }: Root, (x, y): Point) -> u8 {
        let square = root_area(level);
        if !square.contains(x, y) {
            return 0;
        }
        let (x, y) = (x - square.x, y - square.y);
        for level in (self.grain.level() + 1..level + 1).rev() {
            id = self.quadrants(id)[quadrant_holding(x, y, level)];
        }
        self.grain.state(self.leaf(id), (x, y))
    }

    pub(super) fn bounds(&self, Root { id, level }: Root) -> Option<Rect> {
        let (square, mut known) = (root_area(level), Margins::default());
        let mut margin = |side| self.margin(id, level, side, &mut known);
        (id != 0).then(|| {
            let [left, right, top, bottom] = [margin(0), margin(1), margin(2), margin(3)];
            let (columns, rows) = (square.columns - left - right, square.rows - top - bottom);
            Rect::new(square.x + left, square.y + top, columns, rows)
        })
    }

    /// The dead lines along a side of a square that is not empty: left, right, top or bottom.
    fn margin(&self, id: Id, level: u32, side: usize, known: &mut Margins) -> i64 {
        const NEAREST_FIRST: [[usize; 4]; 4] =
            [[0, 2, 1, 3], [1, 3, 0, 2], [0, 1, 2, 3], [2, 3, 0, 1]];
        if level == self.grain.level() {
            let leaf = self.grain.live(self.leaf(id));
            let line = |y| if side < 2 { leaf.row(y) } else { u64::from(leaf.row(y) != 0) << y };
            let lines = (0..16).fold(0, |lines, y| lines | line(y)) as u16;
            let (before, width) = (lines.trailing_zeros().into(), i64::from(lines.ilog2()) + 1);
            return if side & 1 == 0 { before } else { self.grain.side() - width };
        }
        if let Some(&margin) = known.get(&(id, side)) {
            return margin;
        }
        let (quadrants, mut margin) = (self.quadrants(id), i64::MAX);
        for (rank, at) in NEAREST_FIRST[side].into_iter().enumerate() {
            let offset = (rank as i64 / 2) << (level - 1);
            if quadrants[at] != 0 && offset < margin {
                margin = margin.min(offset + self.margin(quadrants[at], level - 1, side, known));
            }
        }
        // Without room for the note, the answer only takes longer.
        let _ = memory::insert(known, (id, side), margin);
        margin
    }

    // Squares lie a cell below the tally's blocks, which is less than a pixel from this far.

    pub fn tally(&self, id: Id, square: Rect, area: Rect, tally: &mut Tally) {
        let level = square.columns.trailing_zeros();
        if id == 0 || square.intersection(area).is_none() {
            return;
        }
        // A root lies across four blocks, however small it is.
        let is_root = square.x == -square.columns / 2;
        if level <= tally.level() && !is_root {
            tally.add(square.x, square.y.max(area.y), self.cells_in(id, level) as f32);
        } else if level == self.grain.level() {
            self.grain.live(self.leaf(id)).tally(square, area.y, tally);
        } else {
            for (at, id) in self.quadrants(id).into_iter().enumerate() {
                self.tally(id, quadrant(square, at), area, tally);
            }
        }
    }
}
