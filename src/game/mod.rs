//! One element's game. Each part owns its state; what takes more than one part is done here.

mod bounding;
mod camera;
mod challenge;
mod document;
pub mod export;
mod history;
mod load;
mod original;
mod pen;
mod renderer;
mod rework;
mod selection;
pub mod task;
#[cfg(test)]
mod tests;
mod trail;
mod view;

pub use bounding::Loss;
pub use camera::{Framing, Viewpoint};
pub use document::{Change, Direction, Group, Instant, Provenance};
pub use load::Settings;
pub use pen::Brush;
pub use renderer::{Frame, Renderer};
pub use selection::Turn;
pub use trail::{Hue, Length, Tint};
pub use view::Axis;

use crate::analysis::Census;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect, Size};
use crate::topology::Topology;
use crate::universe::Universe;
use camera::Camera;
use document::{Document, Source};
use original::Authored;
use pen::Pen;
use renderer::picture_window;
use selection::Selection;
use std::rc::Rc;
use task::{Clock, Event, Output, Scheduler, Slice, TaskId};
use trail::Trail;

#[derive(Debug)]
pub struct Game {
    pub document: Document,
    /// The reader's prediction, while one is asked for.
    pub sheet: Option<Document>,
    pub camera: Camera,
    pub pen: Pen,
    pub selection: Selection,
    pub scheduler: Scheduler,
    renderer: Renderer,
    authored: Authored,
    /// The last that was completed.
    census: Option<Rc<Census>>,
    /// The live cells that a size change cut off, and the edition that it made.
    cropped: (f64, u32),
    /// The latest large edit, which may be under way.
    rework: TaskId,
    /// Whether a size slider is held.
    is_sliding: bool,
}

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
    /// Each cell's [`Fate`](crate::analysis::Fate), or nothing where cells are under a pixel.
    Fates,
    /// The objects of the last census that have this code.
    Species(&'a str),
}

impl Game {
    pub fn new(universe: Universe) -> Self {
        Self {
            document: Document::new(universe),
            sheet: None,
            camera: Camera::default(),
            pen: Pen::default(),
            selection: Selection::default(),
            scheduler: Scheduler::default(),
            renderer: Renderer::default(),
            authored: Authored::default(),
            census: None,
            cropped: (0.0, 0),
            rework: 0,
            is_sliding: false,
        }
    }

    pub fn universe(&self) -> &Universe {
        self.document.universe()
    }

    /// Any edit that may change the topology.
    pub fn edit(&mut self, group: Group, change: Change) -> Result<()> {
        let before = self.universe().surface();
        self.document.edit(group, change)?;
        self.follow_topology(before);
        Ok(())
    }

    fn follow_topology(&mut self, before: Topology) {
        let now = self.universe().surface();
        if now.size != before.size || now.is_bounded() && !before.is_bounded() {
            self.selection.deselect();
            self.camera.show(now.home());
        }
    }

    /// The live cells that the last edit cut off, if it was a size change.
    pub fn cropped(&self) -> f64 {
        let (count, edition) = self.cropped;
        if edition == self.document.provenance().edition { count } else { 0.0 }
    }

    pub fn loss_to(&self, to: Topology) -> Result<Loss> {
        let (universe, kept) = (self.universe(), self.area_kept_by(to)?);
        let (from, extent) = (universe.surface().extent(), to.extent().moved(kept.x, kept.y));
        let count = match extent.covers(from) {
            true => 0.0,
            false => universe.population_at_large() - universe.population_in(extent)? as f64,
        };
        Ok(Loss { count, kept })
    }

    fn area_kept_by(&self, to: Topology) -> Result<Rect> {
        let from = self.universe().surface();
        if from.is_bounded() || to.extent().covers(from.extent()) {
            return Ok(to.home());
        }
        let has_home = self.document.provenance().has_home;
        bounding::area_to_keep(self.universe(), to.home(), self.camera.view().visible(), has_home)
    }

    pub fn load_empty(&mut self, settings: &Settings) -> Result<()> {
        self.replace(settings.empty()?, Source::Chance, true)?;
        self.document.begin(Group::Load);
        self.authored.own_surface = None;
        self.show_first_view(settings);
        Ok(())
    }

    pub fn load(&mut self, pattern: Universe, settings: &Settings) -> Result<()> {
        let (own, universe) = (pattern.surface(), settings.applied_to(pattern)?);
        let has_home = universe.surface().is_bounded() || settings.has_size();
        self.replace(universe, Source::Pattern, has_home)?;
        self.authored.own_surface = Some(own);
        self.show_first_view(settings);
        Ok(())
    }

    /// As `load`, but a file that names its own board opens exactly as it was saved.
    pub fn open(&mut self, pattern: Universe, settings: &Settings) -> Result<()> {
        let has_board = !pattern.surface().is_plane();
        self.load(pattern, &if has_board { Settings::default() } else { settings.clone() })
    }

    /// Opens a link or a saved record, which hold the plane's home area beside the pattern.
    pub fn reopen(&mut self, mut pattern: Universe, home: Size, view: Option<Rect>) -> Result<()> {
        pattern.reshape(pattern.surface().with_home(home), (0, 0))?;
        // A pattern that was only lent its home lies in the corner, or outside.
        let is_inside = |bounds: Rect| home.rect().covers(bounds) && (bounds.x, bounds.y) != (0, 0);
        let has_home = pattern.surface().is_bounded() || pattern.bounds().is_none_or(is_inside);
        let source = if pattern.population() > 0 { Source::Pattern } else { Source::Chance };
        self.replace(pattern.without_warnings(), source, has_home)?;
        match view {
            Some(area) => self.camera.frame(area, Framing::Chosen),
            None => self.show_first_view(&Settings::default()),
        }
        Ok(())
    }

    fn replace(&mut self, universe: Universe, source: Source, has_home: bool) -> Result<()> {
        self.document.replace(universe, source, has_home)?;
        self.pen.put_down();
        self.selection.put_away();
        self.scheduler.cancel_foreground();
        Ok(())
    }

    pub fn show_first_view(&mut self, settings: &Settings) {
        let universe = self.document.universe();
        match settings.view {
            Some(area) => self.camera.show(area),
            None if self.document.provenance().source == Source::Pattern
                && !settings.has_size() =>
            {
                self.camera.fit(universe)
            }
            None => self.camera.show(universe.surface().home()),
        }
    }

    /// Undoes or redoes.
    pub fn travel(&mut self, direction: Direction) -> Result<()> {
        if let Some(sheet) = &mut self.sheet {
            self.pen.lift();
            return sheet.travel(direction).map(drop);
        }
        let (before, Provenance { board, edition, .. }) =
            (self.universe().surface(), self.document.provenance());
        if !self.document.travel(direction)? {
            return Ok(());
        }
        self.pen.lift();
        let universe = self.document.universe();
        if universe.surface() != before || self.document.provenance().board != board {
            self.selection.deselect();
        }
        if self.document.provenance().edition != edition {
            self.selection.recall(&self.document);
        }
        if universe.surface() != before || !self.camera.shows_any_life(universe) {
            self.camera.fit(universe);
        }
        Ok(())
    }

    /// Undoes the last edit, with any run since.
    pub fn undo_edit(&mut self) -> Result<()> {
        let edition = self.drawn_on().provenance().edition;
        while self.drawn_on().provenance().edition == edition
            && !self.drawn_on().history().past.is_empty()
        {
            self.travel(Direction::Undo)?;
        }
        Ok(())
    }

    /// Takes back the open group as if it had never been.
    fn retract(&mut self, group: Group) -> Result<()> {
        if self.drawn_on().is_open(group) {
            self.travel(Direction::Undo)?;
            self.drawn_on().forget_future();
        }
        Ok(())
    }

    /// Ends a stroke that turned out to be a scroll or a pinch.
    pub fn abandon_stroke(&mut self) -> Result<()> {
        self.pen.lift();
        self.retract(Group::Stroke)
    }

    pub fn move_cursor(&mut self, by: Point) -> Point {
        let topology = self.universe().surface();
        let (x, y) = self.pen.move_cursor(by, self.camera.view().visible(), topology);
        if !self.camera.view().visible().contains(x, y) {
            self.camera.reveal(Rect::cell(x, y));
        }
        (x, y)
    }

    pub fn toggle_at_cursor(&mut self) -> Result<()> {
        let (x, y) = self.move_cursor((0, 0));
        let ink = self.pen.ink;
        self.drawn_on().draw(Group::Single, &mut |universe| {
            universe.set_state(x, y, pen::toggled(universe, (x, y), ink))
        })
    }

    /// Lifts a pattern to the middle of the view.
    pub fn float(&mut self, pattern: &Universe) -> Result<()> {
        self.selection.float(pattern, self.document.universe())?;
        self.pen.put_down();
        self.move_cursor((0, 0));
        self.float_to_cursor();
        Ok(())
    }

    pub fn float_to_cursor(&mut self) {
        let topology = self.universe().surface();
        if let Some(cell) = self.pen.last_pointed() {
            self.selection.float_to(cell, topology);
        }
    }

    /// Stops all that the reader waits for but a load, and ends the undo step of the run.
    pub fn pause(&mut self) {
        self.scheduler.pause();
        if !self.scheduler.is_loading() && !self.document.is_open(Group::Resize) {
            self.document.end_group();
        }
    }

    /// Gives one task a few milliseconds.
    pub fn work(&mut self, clock: Clock) -> Slice {
        let mut slice = self.scheduler.work(&mut self.document, clock);
        for (_, event) in &mut slice.events {
            let topology = self.universe().surface();
            match event {
                Event::Done(Some(Output::Soup)) if !topology.is_bounded() => {
                    self.camera.show(topology.home());
                }
                Event::Output(Output::Census { census, .. }) => self.census.clone_from(census),
                Event::Done(output) => {
                    if let Some(Output::Reworked(reworked)) =
                        output.take_if(|it| matches!(it, Output::Reworked(_)))
                        && let Err(error) = self.take_reworked(*reworked)
                    {
                        *event = Event::Failed(error);
                    }
                }
                _ => {}
            }
        }
        slice
    }

    /// Goes before a frame. A glide covers that share of the way that it has left.
    pub fn move_camera(&mut self, share: f64) {
        self.camera.follow(self.document.universe(), self.pen.is_down());
        self.camera.glide(share);
    }

    /// Glides to the objects of the last census that have this code.
    pub fn show_species(&mut self, code: &str) {
        if let Some(census) = &self.census {
            let extent = self.document.universe().surface().extent();
            self.camera.seek(&mut census.cells_of(code), extent);
        }
    }

    pub fn frame(&mut self, layer: Layer) -> Result<Frame<'_>> {
        let Self { document, sheet, camera, selection, renderer, census, .. } = self;
        let Some(window) = camera.view().window(document.universe().surface().extent()) else {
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
