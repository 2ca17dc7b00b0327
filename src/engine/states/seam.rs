//! The places just off a surface, in straight runs that each stand for cells of one tile.

use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::topology::Topology;

#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// The first place, and the step to each next one.
    pub place: Point,
    pub along: Point,
    /// The same for the cells that they stand for.
    pub cell: Point,
    pub step: Point,
    pub length: i64,
}

impl Run {
    pub fn cells(self) -> Rect {
        let ((x, y), (dx, dy), last) = (self.cell, self.step, self.length - 1);
        Rect::cell(x, y).union(Rect::cell(x + dx * last, y + dy * last))
    }
}

/// Visits those of an area that lie within a range of joined sides.
pub fn runs_off(
    topology: Topology,
    area: Rect,
    range: i64,
    level: u32,
    visit: &mut dyn FnMut(Run) -> Result<()>,
) -> Result<()> {
    let extent = topology.extent();
    if !topology.wraps() || extent.covers(area) {
        return Ok(());
    }
    let above = Rect { rows: range, ..extent.with_margin(range) };
    let left = Rect { x: above.x, columns: range, ..extent };
    let (below, right) = (Rect { y: extent.bottom(), ..above }, Rect { x: extent.right(), ..left });
    for (side, along) in [(above, (1, 0)), (below, (1, 0)), (left, (0, 1)), (right, (0, 1))] {
        let Some(Rect { x, y, columns, rows }) = side.intersection(area) else { continue };
        let (lines, length) = if along.0 == 1 { (rows, columns) } else { (columns, rows) };
        for line in 0..lines {
            let mut done = 0;
            while done < length {
                let place = if along.0 == 1 { (x + done, y + line) } else { (x + line, y + done) };
                let run = run_from(topology, place, along, level);
                let run = Run { length: run.length.min(length - done), ..run };
                visit(run)?;
                done += run.length;
            }
        }
    }
    Ok(())
}

/// Every seam keeps a line straight, until it meets the end of a side.
fn run_from(topology: Topology, place: Point, along: Point, level: u32) -> Run {
    let (cell, extent) = (topology.wrapped(place), topology.extent());
    let next = topology.wrapped((place.0 + along.0, place.1 + along.1));
    let (step, within) = ((next.0 - cell.0, next.1 - cell.1), (1 << level) - 1);
    let length = 1 + match step {
        (1, 0) => (!cell.0 & within).min(extent.right() - 1 - cell.0),
        (0, 1) => (!cell.1 & within).min(extent.bottom() - 1 - cell.1),
        (-1, 0) => cell.0 & within,
        (0, -1) => cell.1 & within,
        _ => 0,
    };
    Run { place, along, cell, step, length }
}
