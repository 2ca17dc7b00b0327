//! Some cells with all their neighbours, laid out flat, so that a kernel knows no tile and no edge.

use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::lanes::Lanes;
use crate::base::memory;
use crate::cells::mosaic::Mosaic;
use crate::topology::Topology;

/// A kernel may read so many bytes past the last cell.
const SLACK: usize = 16;

#[derive(Debug)]
pub struct Window {
    /// Row by row, with a margin of the range on every side.
    pub cells: Vec<u8>,
    pub stride: usize,
    pub range: usize,
    /// Without the margin.
    pub columns: usize,
    pub rows: usize,
}

impl Window {
    pub fn new(range: i64) -> Self {
        Self { cells: Vec::new(), stride: 0, range: range as usize, columns: 0, rows: 0 }
    }

    pub fn gather(&mut self, mosaic: &Mosaic, topology: Topology, area: Rect) -> Result<()> {
        let (all, level) = (area.with_margin(self.range as i64), mosaic.level());
        (self.columns, self.rows, self.stride) =
            (area.columns as usize, area.rows as usize, all.columns as usize);
        let length = self.stride * all.rows as usize + SLACK;
        if self.cells.len() < length {
            memory::lengthen(&mut self.cells, 0, length)?;
        }
        let (cells, stride) = (&mut self.cells[..length], self.stride);
        let at = |x: i64, y: i64| (y - all.y) as usize * stride + (x - all.x) as usize;
        cells.fill(0);

        let tiles = all.in_blocks(level);
        for row in tiles.y..tiles.bottom() {
            for column in tiles.x..tiles.right() {
                if let Some(tile) = mosaic.tile((column, row))
                    && let Some(Rect { x, y, columns, rows }) =
                        all.intersection(mosaic.square((column, row)))
                {
                    let (from, to) = (&tile[mosaic.offset(x, y)..], &mut cells[at(x, y)..]);
                    copy(from, 1 << level, to, stride, columns as usize, rows as usize);
                }
            }
        }

        if !topology.wraps() || topology.extent().covers(all) {
            return Ok(());
        }
        let (mut last, mut tile) = ((i64::MAX, 0), None);
        places_off(all, topology.extent(), self.range as i64, |place| {
            let (x, y) = topology.wrapped(place);
            if x >> level != last.0 || y >> level != last.1 {
                last = (x >> level, y >> level);
                tile = mosaic.tile(last);
            }
            if let Some(tile) = tile {
                cells[at(place.0, place.1)] = tile[mosaic.offset(x, y)];
            }
            Ok(())
        })
    }
}

/// Rows are too short for `memcpy`, which in a browser is a call out of the module.
fn copy(
    from: &[u8],
    from_stride: usize,
    to: &mut [u8],
    to_stride: usize,
    columns: usize,
    rows: usize,
) {
    let mut x = 0;
    while x < columns {
        let (mut source, mut target, end) = (x, x, x + rows * to_stride);
        let is_wide = x + 16 <= columns;
        while target < end {
            if is_wide {
                Lanes::load_bytes(from, source).store_bytes(to, target);
            } else {
                to[target] = from[source];
            }
            (source, target) = (source + from_stride, target + to_stride);
        }
        x += if is_wide { 16 } else { 1 };
    }
}

/// Visits the places of an area that lie off the surface, but within a range of it.
#[inline(always)]
pub fn places_off(
    area: Rect,
    extent: Rect,
    range: i64,
    mut visit: impl FnMut(Point) -> Result<()>,
) -> Result<()> {
    let above = Rect { rows: range, ..extent.with_margin(range) };
    let left = Rect { x: above.x, columns: range, ..extent };
    let sides =
        [above, Rect { y: extent.bottom(), ..above }, left, Rect { x: extent.right(), ..left }];
    for side in sides {
        let Some(Rect { x: left, y: top, columns, rows }) = side.intersection(area) else {
            continue;
        };
        let (mut x, mut y) = (left, top);
        while y < top + rows {
            visit((x, y))?;
            (x, y) = if x + 1 < left + columns { (x + 1, y) } else { (left, y + 1) };
        }
    }
    Ok(())
}
