//! What the canvas, or an exported picture, should show.

use super::Game;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::cells::tally::Tally;
use crate::cells::{Cells, Strip};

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
}

type Window = (Rect, u32, Frame<'static>);

impl Game {
    pub fn frame(&mut self) -> Result<Frame<'_>> {
        self.follow();
        let Some((window, level, place)) = self.window() else { return Ok(Frame::default()) };
        self.shade(window, level)?;
        Ok(Frame { shades: &self.shades, ..place })
    }

    /// The floating cells alone, over the same window.
    pub fn floating_frame(&mut self) -> Result<Frame<'_>> {
        let cells = self.floating.iter().flat_map(Cells::strips).flat_map(Strip::points);
        overlay(self.window(), &mut { cells }, &mut self.shades)
    }

    /// The cells of one species of the last census.
    pub fn species_frame(&mut self, code: &str) -> Result<Frame<'_>> {
        let Some(census) = &self.insight.census else { return Ok(Frame::default()) };
        overlay(self.window(), &mut census.cells_of(code), &mut self.shades)
    }

    /// Each cell's fate in place of its shade, or nothing where cells are smaller than a pixel.
    pub fn fates_frame(&mut self) -> Result<Frame<'_>> {
        let Some((window, 0, place)) = self.window() else { return Ok(Frame::default()) };
        self.universe.write_fates(window, &mut self.shades)?;
        Ok(Frame { shades: &self.shades, ..place })
    }

    /// The cells in view, the level of their blocks, and where those go.
    fn window(&self) -> Option<Window> {
        let (view, level) = (self.view(), self.view().level());
        let window = view.visible().intersection(self.universe.topology().extent())?;
        let Rect { x, y, columns, rows } = window.in_blocks(level);
        let (left, top) = view.pixel_of(x << level, y << level);
        let scale = view.zoom() * (1_u64 << level) as f64;
        Some((window, level, Frame { shades: &[], columns, rows, left, top, scale }))
    }

    /// An area at `cell_size` pixels a cell, or as near as `max_pixels` allows.
    pub fn picture(&mut self, area: Rect, cell_size: f64, max_pixels: f64) -> Result<Frame<'_>> {
        let mut level = 0;
        loop {
            let Rect { columns, rows, .. } = area.in_blocks(level);
            let (columns, rows) = (columns as f64, rows as f64);
            let largest =
                (max_pixels / (columns * rows)).sqrt().min(MAX_PICTURE_SIDE / columns.max(rows));
            if largest >= 1.0 {
                let scale = if level == 0 { cell_size.min(largest).floor() } else { 1.0 };
                return Ok(Frame { scale, ..self.shade(area, level)? });
            }
            level += 1;
        }
    }

    fn shade(&mut self, area: Rect, level: u32) -> Result<Frame<'_>> {
        if level == 0 {
            self.universe.write_cells(area, u8::MAX, &mut self.shades)?;
        } else {
            let mut tally = Tally::over(area, level)?;
            self.universe.tally(&mut tally);
            tally.write_shades(&mut self.shades)?;
        }
        let Rect { columns, rows, .. } = area.in_blocks(level);
        Ok(Frame { shades: &self.shades, columns, rows, ..Frame::default() })
    }
}

fn overlay<'a>(
    window: Option<Window>,
    cells: &mut dyn Iterator<Item = Point>,
    shades: &'a mut Vec<u8>,
) -> Result<Frame<'a>> {
    let Some((window, level, place)) = window else { return Ok(Frame::default()) };
    let blocks = window.in_blocks(level);
    memory::refill(shades, 0, (blocks.columns * blocks.rows) as usize)?;
    for (x, y) in cells.filter(|&(x, y)| window.contains(x, y)) {
        let (column, row) = ((x >> level) - blocks.x, (y >> level) - blocks.y);
        shades[(row * blocks.columns + column) as usize] = u8::MAX;
    }
    Ok(Frame { shades, ..place })
}
