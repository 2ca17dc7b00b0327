//! Which cells the canvas shows, and where. Lengths are device pixels.

use vida::base::geometry::{EXACT_LIMIT, Rect};

/// From this size up a cell is a whole number of pixels, so that grid lines are crisp and even.
const WHOLE_PIXELS_FROM: f64 = 4.0;

const MAX_ZOOM: f64 = 256.0;
/// This much of the board stays on the canvas, however far it is dragged.
const HANDLE: f64 = 32.0;
/// A block of cells is drawn at least this large, so that scaling skips none.
const MIN_BLOCK_PIXELS: f64 = 1.25;

/// One direction of the view. Far out on the plane an `f64` alone could not hold a part of a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Axis {
    pub length: f64,
    /// The cell under the canvas's first pixel, and how much of it lies before that pixel.
    pub cell: i64,
    pub fraction: f64,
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

    fn keep_in_sight(&mut self, first: i64, end: i64, zoom: f64) {
        let handle = HANDLE.min((end - first) as f64 * zoom).min(self.length / 2.0);
        let short = (self.pixel_of(end, zoom) - handle).min(0.0);
        let beyond = (self.pixel_of(first, zoom) - (self.length - handle)).max(0.0);
        self.shift((short + beyond) / zoom);
    }

    fn bring_in(&mut self, first: i64, end: i64, zoom: f64) {
        let short = self.pixel_of(first, zoom).min(0.0);
        let beyond = (self.pixel_of(end, zoom) - self.length).max(0.0);
        self.shift((short + beyond) / zoom);
    }

    /// In cells, from this one's middle to that of another.
    fn gap_to(&self, zoom: f64, other: &Self, other_zoom: f64) -> f64 {
        let middle = |axis: &Self, zoom: f64| axis.fraction + axis.length / 2.0 / zoom;
        (other.cell - self.cell) as f64 + middle(other, other_zoom) - middle(self, zoom)
    }

    fn centre_on(&mut self, first: i64, cells: i64, zoom: f64) {
        (self.cell, self.fraction) = (first, 0.0);
        self.shift((cells as f64 - self.length / zoom) / 2.0);
    }
}

/// The cells that show, and where they go.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub area: Rect,
    /// They are shown in blocks of 2 to this power cells a side.
    pub level: u32,
    /// The first block's corner.
    pub left: f64,
    pub top: f64,
    /// Pixels a block.
    pub scale: f64,
}

#[derive(Clone, Debug)]
pub struct View {
    x: Axis,
    y: Axis,
    /// Pixels a cell.
    zoom: f64,
    /// The zoom before rounding, so that small turns of a wheel add up.
    wanted: f64,
}

impl Default for View {
    fn default() -> Self {
        let axis = Axis { length: 1.0, ..Axis::default() };
        Self { x: axis, y: axis, zoom: 1.0, wanted: 1.0 }
    }
}

impl View {
    pub fn at(x: Axis, y: Axis, zoom: f64) -> Self {
        Self { x, y, zoom, wanted: zoom }
    }

    pub fn axes(&self) -> (Axis, Axis) {
        (self.x, self.y)
    }

    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    /// Below a pixel a cell, the view shows blocks of 2 to this power cells a side.
    fn level(&self) -> u32 {
        let large_enough = |&level: &u32| self.zoom * (1_u64 << level) as f64 >= MIN_BLOCK_PIXELS;
        if self.zoom >= 1.0 { 0 } else { (1..56).find(large_enough).unwrap_or(56) }
    }

    /// Keeps the middle in place, and says whether the size changed.
    pub fn set_canvas(&mut self, width: f64, height: f64) -> bool {
        let (wider, taller) = (width.max(1.0) - self.x.length, height.max(1.0) - self.y.length);
        self.pan(wider / 2.0, taller / 2.0);
        (self.x.length, self.y.length) = (width.max(1.0), height.max(1.0));
        (wider, taller) != (0.0, 0.0)
    }

    pub fn zoom_to_fit(&self, area: Rect) -> f64 {
        (self.x.length / area.columns as f64).min(self.y.length / area.rows as f64)
    }

    /// Shows all of `area`, centred and as large as it goes.
    pub fn fit(&mut self, area: Rect) {
        self.look_at(area, self.zoom_to_fit(area));
    }

    /// Shows nothing but `area`, and as much of it as it can.
    pub fn cover(&mut self, area: Rect) {
        let zoom = (self.x.length / area.columns as f64).max(self.y.length / area.rows as f64);
        self.look_at(area, if zoom >= WHOLE_PIXELS_FROM { zoom.ceil() } else { zoom });
    }

    /// Centres an area, at so many pixels a cell.
    pub fn look_at(&mut self, area: Rect, zoom: f64) {
        (self.zoom, self.wanted) = (snapped(zoom), snapped(zoom));
        self.centre_on(area);
    }

    /// Moves, and zooms out, as little as shows all of `area`. Says whether it had to.
    pub fn pursue(&mut self, area: Rect) -> bool {
        if self.visible().covers(area) {
            return false;
        }
        if self.zoom_to_fit(area) < self.zoom {
            self.fit(area);
        }
        self.x.bring_in(area.x, area.right(), self.zoom);
        self.y.bring_in(area.y, area.bottom(), self.zoom);
        true
    }

    /// Covers a share of the way to another view, and says whether it has arrived.
    pub fn approach(&mut self, to: &Self, share: f64) -> bool {
        let (dx, dy) =
            (self.x.gap_to(self.zoom, &to.x, to.zoom), self.y.gap_to(self.zoom, &to.y, to.zoom));
        // The cells across the canvas grow evenly, so that what is in both views stays in sight.
        self.wanted = 1.0 / ((1.0 - share) / self.wanted + share / to.zoom);
        let is_near = (1.0 - share) * dx.abs().max(dy.abs()) * to.zoom < 0.5;
        if is_near && (self.wanted / to.zoom - 1.0).abs() < 0.01 {
            *self = to.clone();
            return true;
        }
        let zoom = if self.wanted < WHOLE_PIXELS_FROM { self.wanted } else { self.wanted.round() };
        for (axis, gap) in [(&mut self.x, dx), (&mut self.y, dy)] {
            axis.shift(share * gap + axis.length / 2.0 * (1.0 / self.zoom - 1.0 / zoom));
        }
        self.zoom = zoom;
        false
    }

    fn centre_on(&mut self, area: Rect) {
        self.x.centre_on(area.x, area.columns, self.zoom);
        self.y.centre_on(area.y, area.rows, self.zoom);
    }

    /// Zooms around a point of the canvas, no further out than `spare` times `extent`.
    pub fn zoom_by(&mut self, factor: f64, x: f64, y: f64, extent: Rect, spare: f64) {
        let whole = self.zoom_to_fit(extent);
        self.wanted =
            (self.wanted * factor).max(self.zoom.min(whole / spare)).min(MAX_ZOOM.max(whole));
        let zoom = snapped(self.wanted);
        self.x.shift(x / self.zoom - x / zoom);
        self.y.shift(y / self.zoom - y / zoom);
        self.zoom = zoom;
    }

    /// Moves the cells across the canvas.
    pub fn pan(&mut self, dx: f64, dy: f64) {
        self.x.shift(-dx / self.zoom);
        self.y.shift(-dy / self.zoom);
    }

    pub fn keep_in_sight(&mut self, area: Rect) {
        self.x.keep_in_sight(area.x, area.right(), self.zoom);
        self.y.keep_in_sight(area.y, area.bottom(), self.zoom);
    }

    pub fn cell_at(&self, x: f64, y: f64) -> (i64, i64) {
        (self.x.cell_at(x, self.zoom), self.y.cell_at(y, self.zoom))
    }

    /// The top-left corner of a cell.
    pub fn pixel_of(&self, x: i64, y: i64) -> (f64, f64) {
        (self.x.pixel_of(x, self.zoom), self.y.pixel_of(y, self.zoom))
    }

    /// The area that `fit` would show as it is shown now.
    pub fn shown(&self) -> Rect {
        let (x, y) = self.cell_at(self.zoom / 2.0, self.zoom / 2.0);
        let cells = |axis: Axis| ((axis.length / self.zoom) as i64).max(1);
        Rect::new(x, y, cells(self.x), cells(self.y))
    }

    /// What shows of `extent`, if anything does.
    pub fn window(&self, extent: Rect) -> Option<Window> {
        let (area, level) = (self.visible().intersection(extent)?, self.level());
        let Rect { x, y, .. } = area.in_blocks(level);
        let (left, top) = self.pixel_of(x << level, y << level);
        Some(Window { area, level, left, top, scale: self.zoom * (1_u64 << level) as f64 })
    }

    /// Every cell that shows, even in part.
    pub fn visible(&self) -> Rect {
        let (left, top) = self.cell_at(0.0, 0.0);
        let (right, bottom) = self.cell_at(self.x.length - 0.001, self.y.length - 0.001);
        Rect::cell(left, top).union(Rect::cell(right, bottom))
    }
}

fn snapped(zoom: f64) -> f64 {
    if zoom >= WHOLE_PIXELS_FROM { zoom.floor() } else { zoom }
}
