//! Decides where the view is: where the reader put it, or where the pattern leads.

use super::view::{Axis, View};
use vida::base::error::Result;
use vida::base::geometry::{Point, Rect};
use vida::topology::Topology;
use vida::universe::Universe;

/// Pixels a cell from which an object can be made out.
const LEGIBLE_ZOOM: f64 = 4.0;
/// A pattern that has drawn away from a glide in so many frames running is too fast for one.
const MAX_LAGGING: u32 = 3;
/// The view looks so many of a spaceship's latest moves ahead of it, and never lets it this near a side.
const MOVES_AHEAD: i64 = 4;
const LEAST_ROOM: i64 = 3;

/// Why an area stays fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// It is the board, or what the author's tag asks for.
    Given,
    /// It is the pattern, and the view should not lose a spaceship.
    Escort,
    /// It is where someone had moved the view, on another screen.
    Chosen,
}

/// All that is needed to put the view back exactly.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    pub x: Axis,
    pub y: Axis,
    pub zoom: f64,
    pub framed: Option<(Rect, Framing)>,
    pub following: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Camera {
    view: View,
    /// The area that stays fitted as the canvas changes size, until the reader moves the view.
    framed: Option<(Rect, Framing)>,
    pub following: bool,
    /// Whether a given area fills the canvas, and so is cropped.
    covers: bool,
    /// Where the view is gliding to.
    destination: Option<View>,
    lagging: u32,
    /// Where the pattern was in the last frame, if it was followed and all in view.
    followed: Option<Rect>,
}

impl Camera {
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn is_gliding(&self) -> bool {
        self.destination.is_some()
    }

    pub fn is_moved(&self) -> bool {
        self.framed.is_none()
    }

    /// The area in view, if someone chose it.
    pub fn chosen_view(&self) -> Option<Rect> {
        match self.framed {
            Some((area, framing)) => (framing == Framing::Chosen).then_some(area),
            None => Some(self.view.shown()),
        }
    }

    pub fn framed_view(&self) -> Rect {
        self.framed.map_or(self.view.shown(), |(area, _)| area)
    }

    pub fn viewpoint(&self) -> Viewpoint {
        let (x, y) = self.view.axes();
        Viewpoint { x, y, zoom: self.view.zoom(), framed: self.framed, following: self.following }
    }

    /// On a canvas of another size, the middle stays in place.
    pub fn look_from(&mut self, viewpoint: Viewpoint, topology: Topology) {
        let (Viewpoint { x, y, zoom, framed, following }, canvas) = (viewpoint, self.view.axes());
        *self = Self {
            view: View::at(x, y, zoom),
            framed,
            following,
            covers: self.covers,
            ..Self::default()
        };
        self.set_canvas(canvas.0.length, canvas.1.length);
        self.refit();
        if self.view.visible().intersection(topology.extent()).is_none() {
            self.show(topology.home());
        }
    }

    pub fn take_canvas_of(&mut self, other: &Self) {
        let (across, down) = other.view.axes();
        self.covers = other.covers;
        self.set_canvas(across.length, down.length);
    }

    pub fn set_canvas(&mut self, width: f64, height: f64) {
        self.destination.iter_mut().for_each(|view| _ = view.set_canvas(width, height));
        if self.view.set_canvas(width, height) {
            self.refit();
        }
    }

    pub fn cover(&mut self, covers: bool) {
        if std::mem::replace(&mut self.covers, covers) != covers {
            self.refit();
        }
    }

    fn refit(&mut self) {
        let view = self.destination.as_mut().unwrap_or(&mut self.view);
        match self.framed {
            Some((area, Framing::Given)) if self.covers => view.cover(area),
            Some((area, _)) => view.fit(area),
            None => {}
        }
    }

    pub fn fit(&mut self, universe: &Universe) {
        let framing =
            if universe.surface().is_bounded() { Framing::Given } else { Framing::Escort };
        self.frame(whole(universe), framing);
    }

    /// Whether the view shows some of the pattern, if there is one.
    pub fn shows_any_life(&self, universe: &Universe) -> bool {
        universe.bounds().is_none_or(|bounds| bounds.intersection(self.view.visible()).is_some())
    }

    /// Goes before a frame. A glide covers that share of the way that it has left. Unasked, the view
    /// moves only once the whole pattern has left, and never under a stroke.
    pub fn advance(&mut self, universe: &Universe, share: f64, is_playing: bool, is_drawing: bool) {
        let before = self.followed.take();
        if let Some(bounds) = self.following.then(|| universe.bounds()).flatten() {
            // After one jump the view glides, but it never falls behind a run.
            let patience = if is_playing && before.is_some() { 0 } else { MAX_LAGGING };
            return self.follow(bounds, before, universe.surface().extent(), share, patience);
        }
        let is_escort = matches!(self.framed, Some((_, Framing::Escort)));
        if is_escort && !self.following && !is_drawing && !self.shows_any_life(universe) {
            self.fit(universe);
        }
        self.glide(share);
    }

    /// The view rests while it can, so that an oscillator never shakes it.
    fn follow(
        &mut self,
        bounds: Rect,
        before: Option<Rect>,
        extent: Rect,
        share: f64,
        patience: u32,
    ) {
        let on_board = |area: Rect| area.intersection(extent).unwrap_or(bounds);
        let (area, shown) = (with_room(bounds), self.view.shown());
        let old = before.unwrap_or(bounds);
        // Both sides have gone that way, and there is room to spare.
        let lead = |first: i64, last: i64, spare: i64| {
            let moved = 0.clamp(first.min(last), first.max(last));
            moved.saturating_mul(MOVES_AHEAD).clamp(-spare.max(0) / 2, spare.max(0) / 2)
        };
        let dx = lead(bounds.x - old.x, bounds.right() - old.right(), shown.columns - area.columns);
        let dy = lead(bounds.y - old.y, bounds.bottom() - old.bottom(), shown.rows - area.rows);
        let area = on_board(area.union(area.moved(dx, dy)));

        let mut destination = self.destination.as_ref().unwrap_or(&self.view).clone();
        let has_moved = destination.pursue(area);
        if has_moved {
            self.glide_to(destination);
        }
        self.glide(share);
        let is_clear =
            |view: &View| view.visible().covers(on_board(bounds.with_margin(LEAST_ROOM)));
        self.lagging = if has_moved && !is_clear(&self.view) { self.lagging + 1 } else { 0 };
        if self.lagging > patience {
            self.view.pursue(area);
        }
        self.followed = is_clear(&self.view).then_some(bounds);
    }

    /// Glides until an area is in view, with some room, unless it is already.
    pub fn bring_in(&mut self, area: Rect, extent: Rect) {
        if !self.view.shown().covers(area) {
            let room = area.with_margin(LEAST_ROOM).union(self.framed_view());
            self.glide_to_show(room.intersection(extent).unwrap_or(area));
        }
    }

    fn glide_to(&mut self, destination: View) {
        (self.destination, self.framed) = (Some(destination), None);
    }

    pub fn glide_to_show(&mut self, area: Rect) {
        self.glide_to(self.view.clone());
        (self.framed, self.following) = (Some((area, Framing::Given)), false);
        self.refit();
    }

    fn glide(&mut self, share: f64) {
        self.destination.take_if(|destination| self.view.approach(destination, share));
    }

    /// Glides to some cells: to all, if they can be made out together, and else to the nearest.
    pub fn seek(&mut self, cells: &mut dyn Iterator<Item = Point>, extent: Rect) {
        let visible = self.view.visible();
        let distance = |(x, y): Point| {
            let (dx, dy) = Rect::cell(x, y).shift_to_centre(visible);
            dx.abs().max(dy.abs())
        };
        let Some(mut nearest) = cells.next() else { return };
        let mut all = Rect::cell(nearest.0, nearest.1);
        for cell in cells {
            all = all.union(Rect::cell(cell.0, cell.1));
            nearest = if distance(cell) < distance(nearest) { cell } else { nearest };
        }
        if visible.covers(all) && self.view.zoom() >= LEGIBLE_ZOOM {
            return;
        }
        let (mut destination, close) =
            (self.view.clone(), self.view.zoom().max(3.0 * LEGIBLE_ZOOM));
        let all = with_room(all).intersection(extent).unwrap_or(all);
        match self.view.zoom_to_fit(all) {
            zoom @ LEGIBLE_ZOOM.. => destination.look_at(all, zoom.min(close)),
            _ => destination.look_at(Rect::cell(nearest.0, nearest.1), close),
        }
        self.following = false;
        self.glide_to(destination);
    }

    pub fn show(&mut self, area: Rect) {
        self.frame(area, Framing::Given);
    }

    pub fn show_with_room(&mut self, area: Rect) {
        self.show(with_room(area));
    }

    pub fn frame(&mut self, area: Rect, framing: Framing) {
        (self.framed, self.destination) = (Some((area, framing)), None);
        self.refit();
    }

    pub fn zoom_by(&mut self, universe: &Universe, factor: f64, x: f64, y: f64) {
        let topology = universe.surface();
        // On the plane there is room to see where things are heading.
        let spare = if topology.is_bounded() { 4.0 } else { 64.0 };
        self.view.zoom_by(factor, x, y, whole(universe).union(topology.home()), spare);
        self.reveal(topology.extent());
    }

    pub fn pan(&mut self, universe: &Universe, dx: f64, dy: f64) {
        self.view.pan(dx, dy);
        self.reveal(universe.surface().extent());
    }

    /// Moves the view, if need be, until some of `area` shows.
    pub fn reveal(&mut self, area: Rect) {
        self.view.keep_in_sight(area);
        (self.framed, self.following, self.destination) = (None, false, None);
    }
}

/// What a picture covers: the part of an area that is on the board, if one is asked for.
pub fn subject_or(area: Option<Rect>, universe: &Universe) -> Result<Rect> {
    area.map_or_else(|| Ok(subject(universe)), |area| universe.part_on_board(area))
}

/// The board, or on the plane the pattern.
fn subject(universe: &Universe) -> Rect {
    let topology = universe.surface();
    if topology.is_bounded() {
        topology.home()
    } else {
        universe.bounds().unwrap_or(topology.home())
    }
}

/// The board, or on the plane the pattern with a margin.
fn whole(universe: &Universe) -> Rect {
    let subject = subject(universe);
    if universe.surface().is_bounded() { subject } else { with_room(subject) }
}

fn with_room(bounds: Rect) -> Rect {
    bounds.with_margin(6 + bounds.columns.max(bounds.rows) / 12)
}
