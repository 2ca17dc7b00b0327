//! Cells as a quadtree, apart from any engine: what a macrocell file and a copy of the plane hold.

use crate::base::error::{Reason, Result};
use crate::base::geometry::{Rect, low_bits};
use crate::base::memory;
use crate::cells::squares::Squares;
use crate::cells::tally::Tally;
use crate::cells::{CellSource, Strip, Visit, check_spellable};

/// A square of level `n` has 2ⁿ cells a side.
pub const LEAF_LEVEL: u32 = 4;
/// The smallest root: four leaves.
pub const BASE_LEVEL: u32 = 5;
/// What the plane's memory allows it, and so the most that is worth reading.
pub const MAX_SQUARES: usize = (512 << 20) / 48;

/// A root's corner lies this far below where symmetry would put it, as in Golly.
pub const DROP: i64 = 1;

/// The cells that a root of some level covers.
pub fn root_area(level: u32) -> Rect {
    let half = 1 << (level - 1);
    Rect::new(-half, DROP - half, 2 * half, 2 * half)
}

/// The lowest level of a root that covers `area`.
pub fn level_around(area: Rect) -> u32 {
    (BASE_LEVEL..61).find(|&level| root_area(level).covers(area)).unwrap_or(61)
}

/// North-west, north-east, south-west or south-east, for 0 to 3.
#[inline]
pub fn quadrant(square: Rect, index: usize) -> Rect {
    let half = square.columns / 2;
    Rect::new(
        square.x + half * (index as i64 & 1),
        square.y + half * (index as i64 / 2),
        half,
        half,
    )
}

/// The quadrant of a square of `level` that holds a cell, counted from the root's corner.
#[inline]
pub fn quadrant_holding(x: i64, y: i64, level: u32) -> usize {
    (x >> (level - 1) & 1 | (y >> (level - 1) & 1) << 1) as usize
}

/// 16 × 16 cells. Word `n` holds rows `n`, `n + 4`, `n + 8` and `n + 12`, which spares the stepper
/// nearly all shuffling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leaf(pub [u64; 4]);

impl Leaf {
    #[inline]
    pub fn row(&self, y: i64) -> u64 {
        self.0[y as usize % 4] >> (y / 4 * 16) & 0xffff
    }

    #[inline]
    pub fn add_to_row(&mut self, y: i64, bits: u64) {
        self.0[y as usize % 4] |= (bits & 0xffff) << (y / 4 * 16);
    }

    #[inline]
    pub fn population(&self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// For blocks of 2 to 16 cells a side. Rows above `highest` count as that row.
    pub fn tally(&self, square: Rect, highest: i64, tally: &mut Tally) {
        if tally.level() == LEAF_LEVEL {
            return tally.add(square.x, square.y.max(highest), self.population() as f32);
        }
        let block = 1 << tally.level();
        let mut top = 0;
        while top < 16 {
            let rows = block.min(4);
            let mut cells =
                (0..rows).fold(0, |cells, row| cells | self.row(top + row) << (16 * row));
            let y = square.y + top;
            while cells != 0 {
                let x = i64::from(cells.trailing_zeros() % 16) & -block;
                let mask = (low_bits(block) << x) * 0x0001_0001_0001_0001;
                let y = if y + rows > highest { y.max(highest) } else { y };
                tally.add(square.x + x, y, (cells & mask).count_ones() as f32);
                cells &= !mask;
            }
            top += rows;
        }
    }
}

/// Squares refer to their quadrants by index, and may share them. Index 0 is empty at any level.
#[derive(Clone, Debug)]
pub struct Tree {
    pub leaves: Vec<Leaf>,
    pub nodes: Vec<[u32; 4]>,
    pub root: u32,
    pub level: u32,
}

impl Tree {
    pub fn empty() -> Self {
        Self { leaves: vec![Leaf::default()], nodes: vec![[0; 4]], root: 0, level: BASE_LEVEL }
    }

    pub fn of(cells: &dyn CellSource) -> Result<Self> {
        let mut builder = TreeBuilder::new()?;
        cells.scan(Rect::UNLIMITED, &mut |strip| builder.add(strip))?;
        Ok(builder.tree)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.leaves[..]) + size_of_val(&self.nodes[..])
    }

    pub fn add_leaf(&mut self, leaf: Leaf) -> Result<u32> {
        self.check_room()?;
        memory::push(&mut self.leaves, leaf)?;
        Ok(self.leaves.len() as u32 - 1)
    }

    pub fn add_node(&mut self, quadrants: [u32; 4]) -> Result<u32> {
        self.check_room()?;
        memory::push(&mut self.nodes, quadrants)?;
        Ok(self.nodes.len() as u32 - 1)
    }

    fn check_room(&self) -> Result<()> {
        if self.leaves.len() + self.nodes.len() < MAX_SQUARES {
            return Ok(());
        }
        Err(Reason::PlaneFull.into())
    }
}

impl Squares for Tree {
    fn quadrants(&self, square: u32) -> [u32; 4] {
        self.nodes[square as usize]
    }

    #[inline(always)]
    fn leaf(&self, square: u32) -> Leaf {
        self.leaves[square as usize]
    }
}

impl CellSource for Tree {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        self.scan_root(self.root, self.level, area, visit)
    }
}

/// Grows a tree from cells given in any order.
#[derive(Debug)]
pub struct TreeBuilder {
    pub tree: Tree,
    bounds: Option<Rect>,
    /// The leaves last met along a row or a column, so that only a leaf's first cells descend the tree.
    recent: Vec<(i64, i64, u32)>,
}

impl TreeBuilder {
    pub fn new() -> Result<Self> {
        let mut tree = Tree::empty();
        tree.root = tree.add_node([0; 4])?;
        Ok(Self { tree, bounds: None, recent: memory::filled((i64::MIN, 0, 0), 1024)? })
    }

    pub fn add(&mut self, strip: Strip) -> Result<()> {
        let (mut x, y, mut bits) = (strip.x, strip.y - DROP, strip.bits);
        while bits != 0 {
            let (taken, piece) = (16 - (x & 15), bits << (x & 15) & 0xffff);
            if piece != 0 {
                let at = (((x >> 4) + (y >> 4)) & 1023) as usize;
                if (self.recent[at].0, self.recent[at].1) != (x >> 4, y >> 4) {
                    let first = (x & !15) + i64::from(piece.trailing_zeros());
                    self.recent[at] = (x >> 4, y >> 4, self.leaf_at(Rect::cell(first, strip.y))?);
                }
                self.tree.leaves[self.recent[at].2 as usize].add_to_row(y & 15, piece);
            }
            (x, bits) = (x + taken, bits >> taken);
        }
        Ok(())
    }

    /// The square must be empty so far, and one of the tree's own.
    pub fn add_leaf(&mut self, square: Rect, leaf: Leaf) -> Result<()> {
        let at = self.leaf_at(Rect::cell(square.x, square.y))?;
        self.tree.leaves[at as usize] = leaf;
        Ok(())
    }

    fn leaf_at(&mut self, cell: Rect) -> Result<u32> {
        let tree = &mut self.tree;
        let bounds = *self.bounds.insert(self.bounds.map_or(cell, |bounds| bounds.union(cell)));
        check_spellable(0, bounds)?;
        while !root_area(tree.level).covers(cell) {
            for index in 0..4 {
                let mut quadrants = [0; 4];
                quadrants[3 - index] = tree.nodes[tree.root as usize][index];
                tree.nodes[tree.root as usize][index] = tree.add_node(quadrants)?;
            }
            tree.level += 1;
        }
        let (corner, mut at) = (root_area(tree.level), tree.root);
        for level in (BASE_LEVEL..tree.level + 1).rev() {
            let (parent, index) =
                (at as usize, quadrant_holding(cell.x - corner.x, cell.y - corner.y, level));
            at = match tree.nodes[parent][index] {
                0 if level == BASE_LEVEL => tree.add_leaf(Leaf::default())?,
                0 => tree.add_node([0; 4])?,
                child => child,
            };
            tree.nodes[parent][index] = at;
        }
        Ok(at)
    }
}
