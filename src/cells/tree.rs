//! Cells as a quadtree, apart from any engine: what a macrocell file and a copy of the plane hold.

use crate::base::error::{Reason, Result};
use crate::base::geometry::{Rect, low_bits};
use crate::base::memory;
use crate::cells::byte_tiles::too_many_in_use;
use crate::cells::leaf::{Grain, Leaf};
use crate::cells::squares::Squares;
use crate::cells::{CellSource, Strip, Visit, check_spellable};

/// The level of a new root, and the least that one is narrowed to. It has 2⁵ cells a side.
pub const BASE_LEVEL: u32 = 5;

/// What the plane's memory allows it, and so the most that is worth reading.
pub const MAX_SQUARES: usize = (512 << 20) / 48;

/// The most cells of which a tree of bytes is made at once.
pub const MAX_OF_BYTES: u64 = 1 << 23;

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

/// Squares refer to their quadrants by index, and may share them. Index 0 is empty at any level.
#[derive(Clone, Debug)]
pub struct Tree {
    pub grain: Grain,
    pub leaves: Vec<Leaf>,
    pub nodes: Vec<[u32; 4]>,
    pub root: u32,
    pub level: u32,
}

impl Tree {
    pub fn empty(grain: Grain) -> Self {
        Self {
            grain,
            leaves: vec![Leaf::default()],
            nodes: vec![[0; 4]],
            root: 0,
            level: BASE_LEVEL,
        }
    }

    pub fn of(cells: &dyn CellSource, grain: Grain) -> Result<Self> {
        let (mut builder, mut population) = (TreeBuilder::new(grain)?, 0);
        cells.scan(Rect::UNLIMITED, &mut |strip| {
            population += u64::from(strip.bits.count_ones());
            if grain == Grain::Bytes && population > MAX_OF_BYTES {
                Err(too_many_in_use())
            } else {
                builder.add(strip)
            }
        })?;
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
    fn grain(&self) -> Grain {
        self.grain
    }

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
    pub fn new(grain: Grain) -> Result<Self> {
        let mut tree = Tree::empty(grain);
        tree.root = tree.add_node([0; 4])?;
        Ok(Self { tree, bounds: None, recent: memory::filled((i64::MIN, 0, 0), 1024)? })
    }

    pub fn add(&mut self, strip: Strip) -> Result<()> {
        let (mut x, y, mut bits) = (strip.x, strip.y - DROP, strip.bits);
        let grain = self.tree.grain;
        let (level, last) = (grain.level(), grain.side() - 1);
        while bits != 0 {
            let (taken, piece) = (last + 1 - (x & last), bits << (x & last) & low_bits(last + 1));
            if piece != 0 {
                let (column, row) = (x >> level, y >> level);
                let at = ((column + row) & 1023) as usize;
                if (self.recent[at].0, self.recent[at].1) != (column, row) {
                    let first = (x & !last) + i64::from(piece.trailing_zeros());
                    self.recent[at] = (column, row, self.leaf_at(Rect::cell(first, strip.y))?);
                }
                let leaf = &mut self.tree.leaves[self.recent[at].2 as usize];
                grain.add(leaf, y & last, piece, strip.state);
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
        // Tiles of bytes may lie any distance apart.
        if tree.grain == Grain::Bits {
            check_spellable(0, bounds)?;
        }
        while !root_area(tree.level).covers(cell) {
            for index in 0..4 {
                let mut quadrants = [0; 4];
                quadrants[3 - index] = tree.nodes[tree.root as usize][index];
                tree.nodes[tree.root as usize][index] = tree.add_node(quadrants)?;
            }
            tree.level += 1;
        }
        let (corner, mut at) = (root_area(tree.level), tree.root);
        let lowest = tree.grain.level() + 1;
        for level in (lowest..tree.level + 1).rev() {
            let (parent, index) =
                (at as usize, quadrant_holding(cell.x - corner.x, cell.y - corner.y, level));
            at = match tree.nodes[parent][index] {
                0 if level == lowest => tree.add_leaf(Leaf::default())?,
                0 => tree.add_node([0; 4])?,
                child => child,
            };
            tree.nodes[parent][index] = at;
        }
        Ok(at)
    }
}
