//! Chooses the part of the plane that becomes the board, when it gets edges.

use vida::base::error::Result;
use vida::base::geometry::Rect;
use vida::universe::Universe;

/// What a change of edges would do to the cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    pub count: f64,
    /// What would become the board.
    pub kept: Rect,
}

/// All of the pattern if it fits, and else what is `visible` of it. Cells that lie in a home area
/// that someone chose stay where they are; others are centred.
pub fn area_to_keep(
    universe: &Universe,
    home: Rect,
    visible: Rect,
    has_home: bool,
) -> Result<Rect> {
    let Some(bounds) = universe.bounds() else { return Ok(home) };
    let fits = bounds.columns <= home.columns && bounds.rows <= home.rows;
    let wanted = if fits || visible.covers(bounds) {
        bounds
    } else {
        seen(universe, home, visible)?.unwrap_or(bounds)
    };
    if has_home && home.covers(wanted) {
        return Ok(home);
    }
    let (dx, dy) = wanted.shift_to_centre(home);
    Ok(home.moved(-dx, -dy))
}

/// The bounds of the cells in the middle of the view. From afar, all of it could be too many.
fn seen(universe: &Universe, home: Rect, visible: Rect) -> Result<Option<Rect>> {
    let reach = home.with_margin(home.columns.max(home.rows).min(1024));
    let (dx, dy) = reach.shift_to_centre(visible);
    let mut bounds = None::<Rect>;
    if let Some(area) = reach.moved(dx, dy).intersection(visible) {
        universe.scan(area, &mut |strip| {
            bounds = Some(bounds.map_or(strip.bounds(), |bounds| bounds.union(strip.bounds())));
            Ok(())
        })?;
    }
    Ok(bounds)
}
