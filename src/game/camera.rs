//! Moving the view.

use super::Game;
use crate::base::geometry::Rect;
use crate::game::view::View;
use crate::topology::Edges;

#[derive(Debug, Default)]
pub(super) struct Camera {
    pub view: View,
    /// The area that stays fitted as the canvas changes size, until the reader moves the view.
    framed: Option<Rect>,
    pub following: bool,
    /// Whether the view was fitted to the pattern, and so should not lose a spaceship.
    escorting: bool,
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
            self.camera.view.fit(area);
        }
    }

    pub fn fit(&mut self) {
        self.show(self.whole());
        self.camera.escorting = self.universe.edges() == Edges::Infinite;
    }

    /// The board, or on the plane the pattern with a margin.
    fn whole(&self) -> Rect {
        match self.subject() {
            subject if self.universe.edges() == Edges::Infinite => framed(subject),
            board => board,
        }
    }

    /// What a picture covers: the board, or on the plane the pattern.
    pub fn subject(&self) -> Rect {
        let on_plane = self.universe.edges() == Edges::Infinite;
        on_plane
            .then(|| self.universe.bounds())
            .flatten()
            .unwrap_or(self.universe.topology().home())
    }

    /// Whether the view shows some of the pattern, if there is one.
    pub(super) fn shows_any_life(&self) -> bool {
        self.universe
            .bounds()
            .is_none_or(|bounds| bounds.intersection(self.view().visible()).is_some())
    }

    pub fn is_following(&self) -> bool {
        self.camera.following
    }

    pub fn set_following(&mut self, following: bool) {
        self.camera.following = following;
    }

    /// Keeps the pattern in view. The view rests while it can, so that an oscillator never shakes it.
    /// Unasked, it moves only once the whole pattern has left.
    pub(super) fn follow(&mut self) {
        if !self.camera.following {
            if self.camera.escorting && self.stroke.is_none() && !self.shows_any_life() {
                self.fit();
            }
        } else if self
            .universe
            .bounds()
            .is_some_and(|bounds| self.camera.view.pursue(framed(bounds)))
        {
            self.camera.framed = None;
        }
    }

    pub fn show(&mut self, area: Rect) {
        self.camera.view.fit(area);
        (self.camera.framed, self.camera.escorting) = (Some(area), false);
    }

    pub fn zoom_by(&mut self, factor: f64, x: f64, y: f64) {
        let whole = self.whole().union(self.universe.topology().home());
        // On the plane there is room to see where things are heading.
        let spare = if self.universe.edges() == Edges::Infinite { 64.0 } else { 4.0 };
        self.camera.view.zoom_by(factor, x, y, whole, spare);
        self.reveal(self.universe.topology().extent());
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        self.camera.view.pan(dx, dy);
        self.reveal(self.universe.topology().extent());
    }

    /// Moves the view, if need be, until some of `area` shows.
    pub(super) fn reveal(&mut self, area: Rect) {
        self.camera.view.keep_in_sight(area);
        (self.camera.framed, self.camera.following) = (None, false);
        self.camera.escorting = false;
    }
}

fn framed(bounds: Rect) -> Rect {
    bounds.with_margin(6 + bounds.columns.max(bounds.rows) / 12)
}
