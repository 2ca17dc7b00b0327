//! Gathers the live cells that lie near one another, across a torus's seam too.

use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::memory;
use crate::topology::Topology;

/// A cluster, while it grows a cell at a time.
#[derive(Debug, Default)]
pub struct Cluster {
    /// Indices into the board's list of cells.
    pub members: Vec<u32>,
    /// Where each lies if the torus is unrolled around the first.
    pub cells: Vec<Point>,
    /// How many members have had their neighbours added.
    pub searched: usize,
}

impl Cluster {
    pub fn clear(&mut self) {
        self.members.clear();
        self.cells.clear();
        self.searched = 0;
    }

    pub fn add(&mut self, member: usize, cell: Point) -> Result<()> {
        memory::push(&mut self.members, member as u32)?;
        memory::push(&mut self.cells, cell)
    }

    /// Adds what lies within `reach` of the next member, and that `admits` lets in. `all` is by
    /// row and then column.
    pub fn grow(
        &mut self,
        all: &[Point],
        topology: Topology,
        reach: i64,
        admits: &mut dyn FnMut(usize) -> bool,
    ) -> Result<()> {
        let (x, y) = self.cells[self.searched];
        self.searched += 1;
        for y in y - reach..y + reach + 1 {
            let mut from = x - reach;
            while from <= x + reach {
                let (column, row) = topology.wrapped((from, y));
                let mut length = x + reach + 1 - from;
                if topology.wraps() {
                    // Past a twisted seam, the next place need not be the next cell.
                    let is_straight = topology.confines().is_none() || (column, row) == (from, y);
                    length = length.min(if is_straight {
                        topology.extent().right() - column
                    } else {
                        1
                    });
                }
                let mut at = place_among(all, (column, row));
                while let Some(&(found, _)) =
                    all.get(at).filter(|&&(x, y)| y == row && x < column + length)
                {
                    if admits(at) {
                        self.add(at, (from + found - column, y))?;
                    }
                    at += 1;
                }
                from += length;
            }
        }
        Ok(())
    }
}

/// Where a cell is, or would be, among cells that are by row and then column.
pub fn place_among(cells: &[Point], (column, row): Point) -> usize {
    // Compiled for size, `partition_point` makes two calls at each halving.
    let (mut low, mut high) = (0, cells.len());
    while low < high {
        let middle = (low + high) / 2;
        let (x, y) = cells[middle];
        (low, high) =
            if (y < row) | (y == row) & (x < column) { (middle + 1, high) } else { (low, middle) };
    }
    low
}
