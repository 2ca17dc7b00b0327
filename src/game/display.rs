//! What the canvas should show.

use super::Game;
use crate::error::Result;
use crate::view::View;

/// A window of the universe, a byte a cell, and where it goes on the canvas.
#[derive(Debug, Default)]
pub struct Frame<'a> {
    pub shades: &'a [u8],
    pub columns: i64,
    pub rows: i64,
    pub left: f64,
    pub top: f64,
    /// Pixels to each side of a byte.
    pub scale: f64,
}

impl Game {
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn set_canvas(&mut self, width: f64, height: f64) {
        self.view.set_canvas(width, height);
        self.fit();
    }

    pub fn fit(&mut self) {
        self.view.fit(self.universe.extent());
    }

    pub fn frame(&mut self) -> Result<Frame<'_>> {
        let view = self.view.clone();
        self.frame_of(&view)
    }

    /// The whole board at `cell_size` pixels a cell, or as near as an exported picture may be.
    pub fn picture(&mut self, cell_size: f64) -> Result<Frame<'_>> {
        const MAX_PIXELS: f64 = 16_777_216.0;
        const MAX_SIDE: f64 = 16_384.0;
        let area = self.universe.extent();
        let (columns, rows) = (area.columns as f64, area.rows as f64);
        let largest = (MAX_PIXELS / (columns * rows)).sqrt().min(MAX_SIDE / columns.max(rows));
        let scale = cell_size.min(largest).floor().max(1.0);
        self.universe.write_cells(area, &mut self.shades)?;
        Ok(Frame {
            shades: &self.shades,
            columns: area.columns,
            rows: area.rows,
            scale,
            ..Frame::default()
        })
    }

    fn frame_of(&mut self, view: &View) -> Result<Frame<'_>> {
        let Some(window) = view.visible().intersection(self.universe.extent()) else {
            return Ok(Frame::default());
        };
        self.universe.write_cells(window, &mut self.shades)?;
        let (left, top) = view.pixel_of(window.x, window.y);
        let (columns, rows) = (window.columns, window.rows);
        Ok(Frame { shades: &self.shades, columns, rows, left, top, scale: view.zoom() })
    }
}
