//! Decides where the view is: where the reader put it, or where the pattern leads.

use super::view::View;
use crate::base::geometry::Rect;
use crate::universe::Universe;

#[derive(Debug, Default)]
pub struct Camera {
    view: View,
    /// The area that stays fitted as the canvas changes size, until the reader moves the view.
    framed: Option<Rect>,
    pub following: bool,
    /// Whether the view was fitted to the pattern, and so should not lose a spaceship.
    escorting: bool,
}

impl Camera {
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The area in view, if the reader has moved it.
    pub fn moved_view(&self) -> Option<Rect> {
        self.framed.is_none().then(|| self.view.shown())
    }

    pub fn set_canvas(&mut self, width: f64, height: f64) {
        if self.view.set_canvas(width, height)
            && let Some(area) = self.framed
        {
            self.view.fit(area);
        }
    }

    pub fn fit(&mut self, universe: &Universe) {
        self.show(whole(universe));
        self.escorting = !universe.topology().is_bounded();
    }

    /// Whether the view shows some of the pattern, if there is one.
    pub fn shows_any_life(&self, universe: &Universe) -> bool {
        universe.bounds().is_none_or(|bounds| bounds.intersection(self.view.visible()).is_some())
    }

    /// Keeps the pattern in view. The view rests while it can, so that an oscillator never shakes it.
    /// Unasked, it moves only once the whole pattern has left, and never under a stroke.
    pub fn follow(&mut self, universe: &Universe, is_drawing: bool) {
        if !self.following {
            if self.escorting && !is_drawing && !self.shows_any_life(universe) {
                self.fit(universe);
            }
        } else if universe.bounds().is_some_and(|bounds| self.view.pursue(with_room(bounds))) {
            self.framed = None;
        }
    }

    pub fn show(&mut self, area: Rect) {
        self.view.fit(area);
        (self.framed, self.escorting) = (Some(area), false);
    }

    pub fn zoom_by(&mut self, universe: &Universe, factor: f64, x: f64, y: f64) {
        let topology = universe.topology();
        // On the plane there is room to see where things are heading.
        let spare = if topology.is_bounded() { 4.0 } else { 64.0 };
        self.view.zoom_by(factor, x, y, whole(universe).union(topology.home()), spare);
        self.reveal(topology.extent());
    }

    pub fn pan(&mut self, universe: &Universe, dx: f64, dy: f64) {
        self.view.pan(dx, dy);
        self.reveal(universe.topology().extent());
    }

    /// Moves the view, if need be, until some of `area` shows.
    pub fn reveal(&mut self, area: Rect) {
        self.view.keep_in_sight(area);
        (self.framed, self.following, self.escorting) = (None, false, false);
    }
}

/// What a picture covers: the board, or on the plane the pattern.
pub fn subject(universe: &Universe) -> Rect {
    let topology = universe.topology();
    if topology.is_bounded() {
        topology.home()
    } else {
        universe.bounds().unwrap_or(topology.home())
    }
}

/// The board, or on the plane the pattern with a margin.
fn whole(universe: &Universe) -> Rect {
    let subject = subject(universe);
    if universe.topology().is_bounded() { subject } else { with_room(subject) }
}

fn with_room(bounds: Rect) -> Rect {
    bounds.with_margin(6 + bounds.columns.max(bounds.rows) / 12)
}
