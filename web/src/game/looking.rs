//! What the page sees of a game: its frames and its pictures.

use super::renderer::{Frame, picture_window};
use super::trail::{Length, Trail};
use super::{Document, Game, camera};
use vida::base::error::Result;
use vida::base::geometry::{Point, Rect};

/// What a frame shows of the cells in view.
#[derive(Clone, Copy, Debug)]
pub enum Layer<'a> {
    Cells,
    /// The cells with their trails, where each has a pixel or more.
    Trails(Length),
    /// The cells of a paste or a stamp.
    Floating,
    /// The marks of a prediction.
    Sheet,
    /// Each cell's [`Fate`](vida::analysis::Fate), or nothing where cells are under a pixel.
    Fates,
    /// The objects of the last census that have this code.
    Species(&'a str),
    Points(&'a [Point]),
}

impl Game {
    /// Goes before a frame. A glide covers that share of the way that it has left.
    pub fn move_camera(&mut self, share: f64, is_playing: bool) {
        let (camera, universe) = self.document.look();
        camera.advance(universe, share, is_playing, self.pen.is_down());
    }

    /// Glides to the objects of the last census that have this code.
    pub fn show_species(&mut self, code: &str) {
        if let Some(census) = &self.census {
            let (camera, universe) = self.document.look();
            camera.seek(&mut census.cells_of(code), universe.surface().extent());
        }
    }

    pub fn frame(&mut self, layer: Layer) -> Result<Frame<'_>> {
        let Self { document, sheet, selection, renderer, census, .. } = self;
        let Some(window) =
            document.state().camera.view().window(document.universe().surface().extent())
        else {
            return Ok(Frame::default());
        };
        // With no memory for a trail, the cells still show.
        if let Layer::Trails(length) = layer
            && window.level == 0
            && Trail::suits(window.area, document.universe())
            && let Ok((trail, universe)) = document.trail_over(window.area)
        {
            return renderer.tints(trail, length, universe, window);
        }
        let universe = document.universe();
        match layer {
            Layer::Cells | Layer::Trails(_) => renderer.cells(universe, window),
            Layer::Sheet => match sheet
                .as_ref()
                .map(Document::universe)
                .filter(|it| it.surface() == universe.surface())
            {
                Some(marks) => renderer.cells(marks, window),
                None => Ok(Frame::default()),
            },
            Layer::Points(cells) => renderer.points(&mut cells.iter().copied(), window),
            Layer::Fates => renderer.fates(universe, window),
            Layer::Floating => renderer.points(&mut selection.floating_cells(), window),
            Layer::Species(code) => {
                renderer.points(&mut census.iter().flat_map(|census| census.cells_of(code)), window)
            }
        }
    }

    /// An area, or else the board, or on the plane the pattern.
    pub fn picture(
        &mut self,
        area: Option<Rect>,
        cell_size: f64,
        max_pixels: f64,
        trail: Option<Length>,
    ) -> Result<Frame<'_>> {
        let universe = self.document.universe();
        let area = camera::subject_or(area, universe)?;
        let window = picture_window(area, cell_size, max_pixels);
        match trail.filter(|_| window.level == 0 && Trail::suits(area, universe)) {
            Some(length) => {
                let trail = self.document.copy_of_trail(area)?;
                self.renderer.tints(&trail, length, self.document.universe(), window)
            }
            None => self.renderer.cells(universe, window),
        }
    }
}
