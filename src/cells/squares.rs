//! Reads a quadtree by row and then column, wherever its squares are kept.

use super::byte_tiles::visit_row;
use super::leaf::{Grain, Leaf};
use super::tree::root_area;
use super::{MAX_CELLS, Strip, Visit};
use crate::base::error::{Reason, Result};
use crate::base::geometry::Rect;
use crate::base::memory;

/// The most squares that a scan lines up side by side.
const MAX_ABREAST: usize = 1 << 24;

/// Squares by their numbers. 0 is empty at every level.
pub trait Squares {
    fn grain(&self) -> Grain;

    fn quadrants(&self, square: u32) -> [u32; 4];
    fn leaf(&self, square: u32) -> Leaf;

    fn scan_root(&self, root: u32, level: u32, area: Rect, visit: Visit) -> Result<()> {
        let corner = root_area(level);
        self.scan_band(&[(corner.x, root)], corner.y, level, area, visit)
    }

    /// Scans squares that lie side by side, each given with its left column.
    fn scan_band(
        &self,
        band: &[(i64, u32)],
        top: i64,
        level: u32,
        area: Rect,
        visit: Visit,
    ) -> Result<()> {
        if level == self.grain().level() {
            let rows = top..top + self.grain().side();
            return match self.grain() {
                Grain::Bits => {
                    scan_abreast(band, rows, |leaf, y| self.leaf(leaf).row(y), area, visit)
                }
                Grain::Bytes => {
                    for y in top.max(area.y)..rows.end.min(area.bottom()) {
                        for &(left, leaf) in band {
                            let row = self.leaf(leaf).bytes().quarters()[(y - top) as usize];
                            visit_row(left, y, &row.to_le_bytes(), &mut |strip| {
                                strip.clipped(area).map_or(Ok(()), &mut *visit)
                            })?;
                        }
                    }
                    Ok(())
                }
            };
        }
        let (half, mut halves) = (1 << (level - 1), Vec::new());
        for row in [0, 1] {
            let y = top + half * row as i64;
            halves.clear();
            for &(left, id) in band {
                for column in [0, 1] {
                    let (x, id) =
                        (left + half * column as i64, self.quadrants(id)[2 * row + column]);
                    if id != 0 && area.intersection(Rect::new(x, y, half, half)).is_some() {
                        memory::push(&mut halves, (x, id))?;
                    }
                }
            }
            if halves.len() > MAX_ABREAST {
                return Err(Reason::TooManyCells { limit: MAX_CELLS as i64 }.into());
            }
            if !halves.is_empty() {
                self.scan_band(&halves, y, level - 1, area, visit)?;
            }
        }
        Ok(())
    }
}

/// Joins the rows of narrow squares, given from left to right with their left columns, into strips.
pub fn scan_abreast<Square: Copy>(
    band: &[(i64, Square)],
    rows: std::ops::Range<i64>,
    row_of: impl Fn(Square, i64) -> u64,
    area: Rect,
    visit: Visit,
) -> Result<()> {
    for y in rows.start.max(area.y)..rows.end.min(area.bottom()) {
        for squares in band.chunk_by(|left, right| left.0 >> 6 == right.0 >> 6) {
            let mut strip = Strip::new(squares[0].0 & !63, y, 0);
            for &(x, square) in squares {
                strip.bits |= row_of(square, y - rows.start) << (x & 63);
            }
            if strip.bits != 0
                && let Some(strip) = strip.clipped(area)
            {
                visit(strip)?;
            }
        }
    }
    Ok(())
}
