//! Moving the view.

use super::Game;
use crate::geometry::Rect;
use crate::view::View;

#[derive(Debug, Default)]
pub(super) struct Camera {
    pub view: View,
    /// The area that stays fitted as the canvas changes size, until the reader moves the view.
    framed: Option<Rect>,
}

impl Game {
    pub fn view(&self) -> &View {
        &self.camera.view
    }

    pub fn view_is_moved(&self) -> bool {
        self.camera.framed.is_none()
    }

    pub fn set_canvas(&mut self, width: f64, height: f64) {
        if self.camera.view.set_canvas(width, height)
            && let Some(area) = self.camera.framed
        {
            self.show(area);
        }
    }

    pub fn fit(&mut self) {
        self.show(self.universe.extent());
    }

    pub fn show(&mut self, area: Rect) {
        self.camera.view.fit(area);
        self.camera.framed = Some(area);
    }

    pub fn zoom_by(&mut self, factor: f64, x: f64, y: f64) {
        self.camera.view.zoom_by(factor, x, y, self.universe.extent());
        self.reveal(self.universe.extent());
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        self.camera.view.pan(dx, dy);
        self.reveal(self.universe.extent());
    }

    /// Moves the view, if need be, until some of `area` shows.
    pub(super) fn reveal(&mut self, area: Rect) {
        self.camera.view.keep_in_sight(area);
        self.camera.framed = None;
    }
}
