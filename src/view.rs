//! Which cells the canvas shows, and where. Lengths are device pixels.

use crate::geometry::{EXACT_LIMIT, Rect};

/// From this size up a cell is a whole number of pixels, so that grid lines are crisp and even.
const WHOLE_PIXELS_FROM: f64 = 4.0;

/// One direction of the view. Far out on the plane an `f64` alone could not hold a part of a cell.
#[derive(Clone, Copy, Debug, Default)]
struct Axis {
    length: f64,
    /// The cell under the canvas's first pixel, and how much of it lies before that pixel.
    cell: i64,
    fraction: f64,
}

impl Axis {
    fn pixel_of(&self, cell: i64, zoom: f64) -> f64 {
        (cell - self.cell) as f64 * zoom - (self.fraction * zoom + 0.5).floor()
    }

    fn cell_at(&self, pixel: f64, zoom: f64) -> i64 {
        let cells = ((pixel - self.pixel_of(self.cell, zoom)) / zoom).floor() as i64;
        self.cell.saturating_add(cells).clamp(1 - EXACT_LIMIT, EXACT_LIMIT - 1)
    }

    fn shift(&mut self, cells: f64) {
        let moved = self.fraction + cells;
        self.cell = self.cell.saturating_add(moved.floor() as i64);
        self.fraction = moved - moved.floor();
    }

    fn centre_on(&mut self, first: i64, cells: i64, zoom: f64) {
        (self.cell, self.fraction) = (first, 0.0);
        self.shift((cells as f64 - self.length / zoom) / 2.0);
    }
}

#[derive(Clone, Debug)]
pub struct View {
    x: Axis,
    y: Axis,
    /// Pixels a cell.
    zoom: f64,
}

impl Default for View {
    fn default() -> Self {
        let axis = Axis { length: 1.0, ..Axis::default() };
        Self { x: axis, y: axis, zoom: 1.0 }
    }
}

impl View {
    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    pub fn set_canvas(&mut self, width: f64, height: f64) {
        (self.x.length, self.y.length) = (width.max(1.0), height.max(1.0));
    }

    /// Shows all of `area`, centred and as large as it goes.
    pub fn fit(&mut self, area: Rect) {
        let zoom = (self.x.length / area.columns as f64).min(self.y.length / area.rows as f64);
        self.zoom = if zoom >= WHOLE_PIXELS_FROM { zoom.floor() } else { zoom };
        self.x.centre_on(area.x, area.columns, self.zoom);
        self.y.centre_on(area.y, area.rows, self.zoom);
    }

    pub fn cell_at(&self, x: f64, y: f64) -> (i64, i64) {
        (self.x.cell_at(x, self.zoom), self.y.cell_at(y, self.zoom))
    }

    /// The top-left corner of a cell.
    pub fn pixel_of(&self, x: i64, y: i64) -> (f64, f64) {
        (self.x.pixel_of(x, self.zoom), self.y.pixel_of(y, self.zoom))
    }

    /// Every cell that shows, even in part.
    pub fn visible(&self) -> Rect {
        let (left, top) = self.cell_at(0.0, 0.0);
        let (right, bottom) = self.cell_at(self.x.length - 0.001, self.y.length - 0.001);
        Rect::cell(left, top).union(Rect::cell(right, bottom))
    }
}
