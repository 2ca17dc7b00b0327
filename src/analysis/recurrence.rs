//! Whether a universe's cells are some earlier ones again, perhaps moved.

use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::universe::{Imprint, Universe};

/// With more cells than this on a torus, no shift is looked for.
const MAX_SHIFTED: usize = 4096;

/// The shortest move, no faster than light, that turns some cells into the universe's.
pub fn shift_from(
    imprint: &Imprint,
    universe: &Universe,
    generations: u64,
) -> Result<Option<Point>> {
    let cells = &imprint.cells;
    if universe.repeats(imprint, (0, 0), generations) {
        return Ok(Some((0, 0)));
    }
    let surface = universe.surface();
    let is_torus = surface.wraps() && surface.confines().is_none();
    if universe.population() != cells.len() as u64 || is_torus && cells.len() > MAX_SHIFTED {
        return Ok(None);
    }
    // The first cell stays first, unless the seam has cut the pattern.
    let (left, top) = cells[0];
    let (half_x, half_y) = (i64::from(universe.columns() / 2), i64::from(universe.rows() / 2));
    let candidates =
        universe.live_cells()?.into_iter().take(if is_torus { MAX_SHIFTED } else { 1 });
    Ok(candidates
        .map(|(x, y)| (x - left + half_x, y - top + half_y))
        .map(|shift| if is_torus { surface.wrapped(shift) } else { shift })
        .map(|(dx, dy)| (dx - half_x, dy - half_y))
        .filter(|&(dx, dy)| dx.abs().max(dy.abs()) <= generations as i64 * universe.law().range())
        .filter(|&shift| universe.repeats(imprint, shift, generations))
        .min_by_key(|(dx, dy)| dx.abs() + dy.abs()))
}
