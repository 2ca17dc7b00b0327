//! Makes the shades of an exported picture, a band of rows at a time.

use super::{Output, Picture, Poll, Role, Task};
use crate::game::camera;
use crate::game::document::Document;
use crate::game::renderer::{Frame, Renderer, picture_window};
use crate::game::view::Window;
use vida::base::budget::Budget;
use vida::base::error::Result;
use vida::base::geometry::Rect;
use vida::base::memory;

/// The page paints so many in a few milliseconds.
const BAND_PIXELS: f64 = (1 << 16) as f64;
/// A script may change the board in every frame.
const MAX_STARTS: u32 = 3;

#[derive(Debug)]
pub struct Picturing {
    /// Or else the board, or on the plane the pattern.
    area: Option<Rect>,
    cell_size: f64,
    max_pixels: f64,
    /// With the board's revision. If that changes, it starts again.
    window: Option<(Window, u64)>,
    starts: u32,
    /// In rows of shades.
    top: i64,
    renderer: Renderer,
}

impl Picturing {
    pub fn new(area: Option<Rect>, cell_size: f64, max_pixels: f64) -> Self {
        Self {
            area,
            cell_size,
            max_pixels,
            window: None,
            starts: 0,
            top: 0,
            renderer: Renderer::default(),
        }
    }
}

impl Task for Picturing {
    fn role(&self) -> Role {
        Role::Reading
    }

    fn advance(&mut self, document: &mut Document, _: &mut Budget) -> Result<Poll> {
        let (universe, now) = (document.universe(), document.revisions().board);
        let window = match self.window {
            Some((window, revision)) if revision == now || self.starts == MAX_STARTS => window,
            _ => {
                let window = picture_window(
                    camera::subject_or(self.area, universe)?,
                    self.cell_size,
                    self.max_pixels,
                );
                (self.window, self.top, self.starts) = (Some((window, now)), 0, self.starts + 1);
                window
            }
        };
        let Window { area, level, scale, .. } = window;
        let (blocks, top) = (area.in_blocks(level), self.top);
        let rows = (BAND_PIXELS / (blocks.columns as f64 * scale * scale)) as i64;
        self.top = blocks.rows.min(top + rows.max(1));
        // A tally's first row takes in squares that begin above it, so it is left out.
        let spare = top.min(1);
        let band = Rect {
            y: (blocks.y + top - spare) << level,
            rows: (self.top - top + spare) << level,
            ..area
        };
        let area = band.intersection(area).unwrap_or(area);
        let frame = self.renderer.cells(universe, Window { area, ..window })?;
        let shades = memory::copied(&frame.shades[(spare * blocks.columns) as usize..])?;
        let frame = Frame { rows: self.top - top, ..frame.without_shades() };
        let output = Output::Picture(Picture { shades, frame, rows_above: top });
        Ok(if self.top < blocks.rows { Poll::Output(output) } else { Poll::Done(Some(output)) })
    }

    fn progress(&self) -> Option<f64> {
        let (Window { area, level, .. }, _) = self.window?;
        Some(self.top as f64 / area.in_blocks(level).rows as f64)
    }
}
