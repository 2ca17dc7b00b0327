//! Opening a document, and going back to one that was left. Neither is an undo step.

use super::document::{Edition, Future, Parked, Shape, Source, State};
use super::task::{Job, Output, Role};
use super::{Camera, Direction, Framing, Game, News, Settings, Soup};
use vida::Universe;
use vida::base::error::Result;
use vida::base::geometry::{Rect, Size};

/// What a link or a kept board holds beside its pattern.
#[derive(Clone, Copy, Debug)]
pub struct Saved {
    /// The plane's home area.
    pub home: Size,
    pub view: Option<Rect>,
    pub follows: bool,
    pub soup: Option<Soup>,
}

impl Game {
    /// The board that the attributes ask for when they name no pattern.
    pub fn blank(&self) -> Result<Universe> {
        self.settings.shape().and_then(|shape| Universe::with(shape.topology, shape.rule))
    }

    /// Makes that board a soup, and then loads it.
    pub fn loading_soup(&self, soup: Soup) -> Result<Job> {
        let Shape { topology, rule, .. } = self.settings.shape()?;
        Ok(Job::new(Role::Load, async move |meter| {
            let mut universe = Universe::warmed(topology, rule, meter).await?;
            universe.fill_with_soup(soup.percent, soup.seed, soup.symmetry, meter).await?;
            Ok(Some(Output::Soup(Box::new(universe), soup)))
        }))
    }

    pub fn load_blank(&mut self, mut universe: Universe, soup: Option<Soup>) -> Result<()> {
        self.settings.flip(&mut universe)?;
        let soup = soup.filter(|_| self.settings.toggled.is_empty());
        let (edition, own) = (Edition { soup, ..Edition::default() }, Settings::default().shape()?);
        let camera = self.first_camera(&universe, &edition, &self.settings);
        self.begin(universe, own, edition, camera, News::Load)
    }

    /// As the attributes shape it.
    pub fn load(&mut self, pattern: Universe) -> Result<()> {
        self.open_with(pattern, &self.settings.clone(), News::Load)
    }

    /// The same, but a file that names its own board opens exactly as it was saved.
    pub fn open(&mut self, pattern: Universe) -> Result<()> {
        let settings = match pattern.surface().is_plane() {
            true => Settings { toggled: Vec::new(), ..self.settings.clone() },
            false => Settings { follows: self.settings.follows, ..Settings::default() },
        };
        self.open_with(pattern, &settings, News::Open)
    }

    fn open_with(
        &mut self,
        pattern: Universe,
        settings: &Settings,
        news: fn(u32) -> News,
    ) -> Result<()> {
        let (own, universe) = (Shape::of(&pattern), settings.applied_to(pattern)?);
        let edition = Edition {
            source: Source::Pattern,
            has_lent_edges: universe.surface().is_plane() && settings.edges.is_none(),
            has_lent_size: !universe.surface().is_bounded()
                && !settings.has_size()
                && universe.about().size.is_none(),
            ..Edition::default()
        };
        let camera = self.first_camera(&universe, &edition, settings);
        self.begin(universe, own, edition, camera, news)
    }

    pub fn reopen(&mut self, mut pattern: Universe, saved: Saved) -> Result<()> {
        let Saved { home, view, follows, soup } = saved;
        pattern.reshape(pattern.surface().with_home(home), (0, 0))?;
        // A pattern that was only lent its home lies outside it, or in the corner of a roomy one.
        let is_roomy = i64::from(home.columns().min(home.rows())) > 2 * super::settings::MARGIN;
        let is_inside = |it: Rect| home.rect().covers(it) && !(is_roomy && (it.x, it.y) == (0, 0));
        let is_lent = pattern.surface().is_plane()
            && soup.is_none()
            && !pattern.bounds().is_none_or(is_inside);
        let edition = Edition {
            source: if pattern.population() > 0 && soup.is_none() {
                Source::Pattern
            } else {
                Source::Chance
            },
            has_lent_edges: is_lent,
            has_lent_size: is_lent,
            soup,
            ..Edition::default()
        };
        let settings =
            Settings { follows: follows || self.settings.follows, ..Settings::default() };
        let mut camera = self.first_camera(&pattern, &edition, &settings);
        view.into_iter().for_each(|area| camera.frame(area, Framing::Chosen));
        let own = Shape::of(&pattern);
        self.begin(pattern.without_warnings(), own, edition, camera, News::Open)
    }

    pub(super) fn begin(
        &mut self,
        universe: Universe,
        own: Shape,
        edition: Edition,
        camera: Camera,
        news: fn(u32) -> News,
    ) -> Result<()> {
        self.document.open(universe, own, edition, camera).map(|left| self.leave(left, news))
    }

    fn leave(&mut self, left: Parked, news: fn(u32) -> News) {
        self.tell(news(left.state.id));
        self.parked.add(left);
        self.pen.put_down();
        self.selection.put_away();
        self.scheduler.cancel_foreground();
    }

    fn first_camera(&self, universe: &Universe, edition: &Edition, settings: &Settings) -> Camera {
        let mut camera = Camera::default();
        camera.take_canvas_of(self.camera());
        match settings.view {
            Some(area) => camera.show(area),
            None if edition.source == Source::Pattern
                && !settings.has_size()
                && universe.about().size.is_none() =>
            {
                camera.fit(universe)
            }
            None => camera.show(universe.surface().home()),
        }
        camera.following = settings.follows;
        camera
    }

    /// For when the attribute `view` has changed.
    pub fn show_authors_view(&mut self) {
        let camera = self.first_camera(self.universe(), self.document.edition(), &self.settings);
        self.document.scene().viewpoint = camera.viewpoint();
        *self.document.look().0 = camera;
    }

    /// Returns to the document that was left when this one was opened.
    pub fn go_back(&mut self) -> Result<()> {
        self.document.state().opened_from.map_or(Ok(()), |id| self.unpark(id, |_| {}))
    }

    /// Opens a parked document as one opens a kept board: Undo stays within it.
    pub fn open_parked(&mut self, id: u32) -> Result<()> {
        let left = Some(self.document.state().id);
        self.unpark(id, |state| {
            (state.opened_from, state.history.wiped_from, state.history.future.wiped_to) =
                (left, None, None);
        })
    }

    pub(super) fn cross_wipe(&mut self, id: u32, direction: Direction) -> Result<()> {
        let left = Some(self.document.state().id);
        self.unpark(id, |state| match direction {
            Direction::Undo => state.history.future = Future { steps: Vec::new(), wiped_to: left },
            Direction::Redo => state.history.wiped_from = left,
        })
    }

    /// `link` says where the document leads from now on.
    fn unpark(&mut self, id: u32, link: impl FnOnce(&mut State)) -> Result<()> {
        let Some(mut parked) = self.parked.take(id) else { return Ok(()) };
        match self.document.exchange_with(&mut parked, link) {
            Ok(()) => self.leave(parked, News::Return),
            Err(error) => {
                self.parked.add(parked);
                return Err(error);
            }
        }
        Ok(())
    }
}
