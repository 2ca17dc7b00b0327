//! Some cells with all their neighbours, laid out flat, so that a kernel knows no tile and no edge.

use super::seam::runs_off;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::lanes::Lanes;
use crate::base::memory;
use crate::cells::byte_tiles::{ByteTiles, rest_of_tile};
use crate::topology::Topology;

#[derive(Debug)]
pub struct Window {
    /// Row by row, with a margin of the range above and below, and of `side` to the left and right.
    pub cells: Vec<u8>,
    pub stride: usize,
    pub range: usize,
    /// The range, rounded up so that all is copied sixteen cells at a time.
    pub side: usize,
    /// Without the margin.
    pub columns: usize,
    pub rows: usize,
}

impl Window {
    pub fn new(range: i64) -> Self {
        let (range, side) = (range as usize, (range as usize).next_multiple_of(16));
        Self { cells: Vec::new(), stride: 0, range, side, columns: 0, rows: 0 }
    }

    /// From the north-west corner of the first cell's neighbourhood.
    pub fn reachable(&self) -> &[u8] {
        &self.cells[self.side - self.range..]
    }

    /// The area begins and ends at multiples of sixteen columns.
    #[inline(never)]
    pub fn gather(&mut self, byte_tiles: &ByteTiles, topology: Topology, area: Rect) -> Result<()> {
        let (range, side, level) = (self.range as i64, self.side as i64, byte_tiles.level());
        let reach = area.with_margin(range);
        let all = Rect { x: area.x - side, columns: area.columns + 2 * side, ..reach };
        (self.columns, self.rows, self.stride) =
            (area.columns as usize, area.rows as usize, all.columns as usize);
        // A kernel may read a little past the last row.
        let length = self.stride * all.rows as usize + 32;
        if self.cells.len() < length {
            memory::lengthen(&mut self.cells, 0, length)?;
        }
        let (cells, stride) = (&mut self.cells[..], self.stride);
        let at = |x: i64, y: i64| (y - all.y) as usize * stride + (x - all.x) as usize;
        let mut y = all.y;
        while y < all.y + all.rows {
            let (rows, mut x) = (rest_of_tile(y, all.y + all.rows, level), all.x);
            while x < all.x + all.columns {
                let columns = rest_of_tile(x, all.x + all.columns, level);
                let (from, from_stride) = match byte_tiles.tile((x >> level, y >> level)) {
                    Some(tile) => (&tile[byte_tiles.offset(x, y)..], 1 << level),
                    None => (&[0; 512][..], 0),
                };
                copy(
                    from,
                    from_stride,
                    &mut cells[at(x, y)..],
                    stride,
                    (columns as usize, rows as usize),
                );
                x += columns;
            }
            y += rows;
        }
        runs_off(topology, reach, range, level, &mut |run| {
            let ((x, y), (dx, dy)) = (run.cell, run.step);
            let Some(tile) = byte_tiles.tile((x >> level, y >> level)) else { return Ok(()) };
            let (mut from, mut to) = (byte_tiles.offset(x, y), at(run.place.0, run.place.1));
            let (step, along) =
                (((dy << level) + dx) as isize, if run.along.0 == 1 { 1 } else { stride });
            let end = to + along * run.length as usize;
            if (step, along) == (1, 1) {
                cells[to..end].copy_from_slice(&tile[from..][..end - to]);
                return Ok(());
            }
            while to < end {
                cells[to] = tile[from];
                (from, to) = (from.wrapping_add_signed(step), to + along);
            }
            Ok(())
        })
    }
}

/// Rows are too short for `memcpy`, which in a browser is a call out of the module.
#[inline(never)]
pub fn copy(
    from: &[u8],
    from_stride: usize,
    to: &mut [u8],
    to_stride: usize,
    (columns, rows): (usize, usize),
) {
    let (from, to, mut x) = (from.as_chunks().0, to.as_chunks_mut().0, 0);
    let (from_stride, to_stride) = (from_stride / 16, to_stride / 16);
    // So many sixteens of each row go together.
    macro_rules! strips {
        ($count:literal: $($at:literal)*) => {
            while columns / 16 - x >= $count {
                let (mut source, mut target, end) = (x, x, x + rows * to_stride);
                while target < end {
                    $(to[target + $at] = Lanes::of_bytes(&from[source + $at]).bytes();)*
                    (source, target) = (source + from_stride, target + to_stride);
                }
                x += $count;
            }
        };
    }
    strips!(4: 0 1 2 3);
    strips!(2: 0 1);
    strips!(1: 0);
}
