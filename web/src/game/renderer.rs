//! Turns cells into the bytes that the canvas, or an exported picture, shows.

use super::trail::{Length, Trail};
use super::view::Window;
use vida::base::error::Result;
use vida::base::geometry::{Point, Rect, Size};
use vida::base::memory;
use vida::cells::tally::Tally;
use vida::universe::Universe;

const MAX_PICTURE_SIDE: f64 = 16_384.0;

/// A window of the universe, and where it goes on the canvas.
#[derive(Debug, Default)]
pub struct Frame<'a> {
    /// From 0 for dead to 255 for alive: a byte a cell, or a byte a block of cells from afar.
    pub shades: &'a [u8],
    pub columns: i64,
    pub rows: i64,
    pub left: f64,
    pub top: f64,
    /// Pixels to each side of a byte.
    pub scale: f64,
    /// The cell, or the block, of the first byte.
    pub corner: Point,
    /// A block is 2 to this power cells a side.
    pub level: u32,
    /// Whether the bytes are those of [`Tint`](super::Tint)s.
    pub is_tinted: bool,
    /// Whether they are states.
    pub has_states: bool,
}

impl Frame<'_> {
    pub fn without_shades(self) -> Frame<'static> {
        let Self { columns, rows, left, top, scale, corner, level, is_tinted, has_states, .. } =
            self;
        Frame { shades: &[], columns, rows, left, top, scale, corner, level, is_tinted, has_states }
    }
}

#[derive(Debug, Default)]
pub struct Renderer {
    /// The bytes of the last frame.
    shades: Vec<u8>,
}

impl Renderer {
    pub fn cells(&mut self, universe: &Universe, window: Window) -> Result<Frame<'_>> {
        if window.level > 0 || !universe.current_rule().is_coloured() {
            return self.shades(universe, window);
        }
        universe.write_cells(window.area, None, &mut self.shades)?;
        Ok(Frame { has_states: true, ..self.frame(window) })
    }

    fn shades(&mut self, universe: &Universe, window: Window) -> Result<Frame<'_>> {
        if window.level == 0 {
            universe.write_cells(window.area, Some(u8::MAX), &mut self.shades)?;
        } else {
            let mut tally = Tally::over(window.area, window.level)?;
            universe.tally(&mut tally);
            tally.write_shades(&mut self.shades)?;
        }
        Ok(self.frame(window))
    }

    pub fn tints(
        &mut self,
        trail: &Trail,
        length: Length,
        universe: &Universe,
        window: Window,
    ) -> Result<Frame<'_>> {
        trail.write_tints(window.area, length, universe, &mut self.shades)?;
        Ok(Frame { is_tinted: true, ..self.frame(window) })
    }

    pub fn fates(&mut self, universe: &Universe, window: Window) -> Result<Frame<'_>> {
        if window.level > 0 {
            return Ok(Frame::default());
        }
        universe.write_fates(window.area, &mut self.shades)?;
        Ok(self.frame(window))
    }

    pub fn points(
        &mut self,
        cells: &mut dyn Iterator<Item = Point>,
        window: Window,
    ) -> Result<Frame<'_>> {
        let Window { area, level, .. } = window;
        let blocks = area.in_blocks(level);
        memory::refill(&mut self.shades, 0, (blocks.columns * blocks.rows) as usize)?;
        for (x, y) in cells.filter(|&(x, y)| area.contains(x, y)) {
            let (column, row) = ((x >> level) - blocks.x, (y >> level) - blocks.y);
            self.shades[(row * blocks.columns + column) as usize] = u8::MAX;
        }
        Ok(self.frame(window))
    }

    pub fn picture(
        &mut self,
        universe: &Universe,
        area: Rect,
        cell_size: f64,
        max_pixels: f64,
    ) -> Result<Frame<'_>> {
        self.shades(universe, picture_window(area, cell_size, max_pixels))
    }

    fn frame(&self, Window { area, level, left, top, scale }: Window) -> Frame<'_> {
        let Rect { x, y, columns, rows } = area.in_blocks(level);
        Frame {
            shades: &self.shades,
            columns,
            rows,
            left,
            top,
            scale,
            corner: (x, y),
            level,
            is_tinted: false,
            has_states: false,
        }
    }
}

/// An area at `cell_size` pixels a cell, or as near as `max_pixels` allows.
pub fn picture_window(area: Rect, cell_size: f64, max_pixels: f64) -> Window {
    let mut level = 0;
    loop {
        let Rect { columns, rows, .. } = area.in_blocks(level);
        let (columns, rows) = (columns as f64, rows as f64);
        let largest =
            (max_pixels / (columns * rows)).sqrt().min(MAX_PICTURE_SIDE / columns.max(rows));
        if largest >= 1.0 {
            let scale = if level == 0 { cell_size.min(largest).floor() } else { 1.0 };
            return Window { area, level, left: 0.0, top: 0.0, scale };
        }
        level += 1;
    }
}

/// A small picture of the live cells.
#[derive(Clone, Debug, Default)]
pub struct Miniature {
    pub shades: Vec<u8>,
    pub columns: i64,
}

impl Miniature {
    pub fn of(universe: &Universe, max_cells: f64) -> Result<Self> {
        let (mut renderer, area) = (Renderer::default(), universe.bounds());
        let frame = renderer.picture(universe, area.unwrap_or(Rect::cell(0, 0)), 1.0, max_cells)?;
        Ok(Self { columns: frame.columns, shades: renderer.shades })
    }

    pub fn thumbnail(universe: &Universe) -> Result<Self> {
        Self::of(universe, Size::CLASSIC.area().into())
    }
}
