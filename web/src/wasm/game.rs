//! What `www/engine/game.ts` calls: commands and tasks go in, and records come out.

use super::IS_APP;
use super::command::{Command, Recipe, step_of_cue};
use super::convert::{self, Thrown, read, write};
use super::documents::{Description, News};
use super::findings::{Fate, Why};
use super::records::{Area, Loss, Miniature, Place, RawFrame, Sample, Status, Tint};
use super::rule_info::RuleInfo;
use super::task::{Instant, Request, Slice};
use super::universe::RawUniverse;
use super::viewpoint::Viewpoint;
use crate::game::task::{Job, Output, Role};
use crate::game::{self, Game, Saved, export};
use js_sys::Uint8Array;
use serde::Deserialize;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use vida::analysis;
use vida::base::sliced::at_once;
use vida::universe::Universe;
use wasm_bindgen::prelude::*;

/// What is done with a pattern.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum Opening {
    /// It replaces the board, as the attributes shape it.
    Load,
    /// The same, but a file that names its own board opens as it was saved.
    Open,
    /// It comes from a link or a saved record, which hold the plane's home area.
    Reopen { columns: f64, rows: f64, view: Option<Area>, follow: bool, soup: Option<Recipe> },
    /// It is the board just reopened, as its run had left it.
    Resume,
    /// It is what the author sent, of which the board just reopened is a reader's copy.
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Original,
    /// It hovers over the board, to be placed.
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Float,
    /// The author's board comes back, with this added.
    Place { x: f64, y: f64, setup: bool, rule: Option<String> },
}

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum Layer {
    Cells,
    /// With trails of so many generations, which may be infinite.
    Trails(f64),
    Floating,
    /// The marks of a prediction.
    Sheet,
    /// Each byte is an index into `fates()`.
    Fates,
    /// The objects of the last census that have this code.
    Species(String),
    /// Not the view, but an area, or else all of the board or the pattern.
    #[serde(rename_all = "camelCase")]
    Picture {
        cell_size: f64,
        max_pixels: f64,
        area: Option<Area>,
        trail: Option<f64>,
    },
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawGame {
    game: Rc<RefCell<Game>>,
}

impl RawGame {
    fn game(&self) -> RefMut<'_, Game> {
        self.game.borrow_mut()
    }
}

#[wasm_bindgen]
impl RawGame {
    pub fn create() -> Thrown<RawGame> {
        let game = Rc::new(RefCell::new(Game::new(Universe::new(1, 1)?)));
        Ok(Self { game })
    }

    pub fn universe(&self) -> RawUniverse {
        RawUniverse::of_game(self.game.clone())
    }

    /// Gives the id of the task that a large edit has become.
    pub fn apply(&self, command: Ts<Command>) -> Thrown<Option<u32>> {
        Ok(read(command)?.apply(&mut self.game())?)
    }

    pub fn open(&self, pattern: RawUniverse, opening: Ts<Opening>) -> Thrown<()> {
        let (pattern, mut game) = (pattern.into_universe()?, self.game());
        Ok(match read(opening)? {
            Opening::Load => game.load(pattern),
            Opening::Open => game.open(pattern),
            Opening::Reopen { columns, rows, view, follow, soup } => {
                let (home, view) = (convert::size(columns, rows)?, Area::rect_of(view)?);
                let soup = soup.map(Recipe::soup).transpose()?;
                game.reopen(pattern, Saved { home, view, follows: follow, soup })
            }
            Opening::Resume => game.document.resume(pattern),
            Opening::Place { x, y, setup, rule } => game
                .restore(
                    Some((&pattern, convert::point(x, y)?)),
                    rule.as_deref(),
                    step_of_cue(setup),
                )
                .map(drop),
            _ if !IS_APP => unreachable!(),
            Opening::Original => game.document.recall_author(&pattern),
            Opening::Float => game.float(&pattern),
        }?)
    }

    pub fn mirror(&self, leader: &RawGame, opens: bool) -> Thrown<()> {
        Ok(self.game().mirror(&leader.game(), opens)?)
    }

    pub fn count_differences(&self, other: &RawGame) -> Thrown<usize> {
        Ok(self.game().differences(&other.game())?.len())
    }

    /// Those in view.
    pub fn differences(&self, other: &RawGame) -> Thrown<Ts<RawFrame>> {
        let mut game = self.game();
        let cells = game.differences(&other.game())?;
        write(game.frame(game::Layer::Points(&cells))?.into())
    }

    /// What has happened since this was last asked.
    pub fn take_news(&self) -> Thrown<Vec<Ts<News>>> {
        self.game().news.drain(..).map(|news| write(news.into())).collect()
    }

    /// The open document or a parked one, if it is still held.
    pub fn describe(&self, id: u32) -> Thrown<Option<Ts<Description>>> {
        Description::of(&self.game(), id).map(write).transpose()
    }

    pub fn annotations(&self, id: u32) -> String {
        let game = self.game();
        let state = game.parked.get(Some(id)).map_or(game.document.state(), |it| &it.state);
        state.edition.annotations.text.to_string()
    }

    /// Gives the task's id.
    pub fn start(&self, request: Ts<Request>) -> Thrown<u32> {
        let mut game = self.game();
        let task = read(request)?.task(&game)?;
        Ok(game.scheduler.start(task))
    }

    /// Starts reading one of a file's patterns, and gives the task's id.
    pub fn start_reading(
        &self,
        content: Uint8Array,
        index: usize,
        rule_file: Option<String>,
    ) -> u32 {
        self.game().scheduler.start(Box::new(Job::new(Role::Reading, async move |meter| {
            let content = convert::bytes(&content, meter).await?;
            let pattern = Universe::parse_nth(&content, index, rule_file.as_deref(), meter).await?;
            Ok(Some(Output::Pattern(Box::new(pattern))))
        })))
    }

    pub fn work(&self) -> Thrown<Ts<Slice>> {
        // Node and workers have no window, but have the same clock.
        let performance = js_sys::global().unchecked_into::<web_sys::Window>().performance();
        let performance = performance.ok_or_else(|| JsError::new("There is no clock."))?;
        write(self.game().work(&|| performance.now()).into())
    }

    pub fn status(&self) -> Thrown<Ts<Status>> {
        write(Status::of(&self.game()))
    }

    pub fn viewpoint(&self) -> Thrown<Ts<Viewpoint>> {
        write(self.game().camera().viewpoint().into())
    }

    pub fn set_canvas(&self, width: f64, height: f64) {
        self.game().document.look().0.set_canvas(width, height);
    }

    pub fn move_camera(&self, share: f64, is_playing: bool) {
        self.game().move_camera(share, is_playing);
    }

    pub fn frame(&self, layer: Ts<Layer>) -> Thrown<Ts<RawFrame>> {
        let mut game = self.game();
        let frame = match &read(layer)? {
            Layer::Cells => game.frame(game::Layer::Cells),
            &Layer::Trails(generations) => {
                game.frame(game::Layer::Trails(convert::trail(generations)))
            }
            Layer::Floating => game.frame(game::Layer::Floating),
            Layer::Sheet => game.frame(game::Layer::Sheet),
            Layer::Fates => game.frame(game::Layer::Fates),
            Layer::Species(code) => game.frame(game::Layer::Species(code)),
            &Layer::Picture { cell_size, max_pixels, area, trail } => {
                let area = Area::rect_of(area)?;
                game.picture(
                    area,
                    convert::cell_size(cell_size)?,
                    max_pixels,
                    trail.map(convert::trail),
                )
            }
        };
        write(frame?.into())
    }

    pub fn fates() -> Thrown<Vec<Ts<Fate>>> {
        (0..analysis::Fate::BYTES)
            .map(|byte| write(analysis::Fate::from_byte(byte).into()))
            .collect()
    }

    pub fn tints() -> Thrown<Vec<Ts<Tint>>> {
        game::Tint::all().map(|tint| write(tint.into())).collect()
    }

    pub fn cell_at(&self, x: f64, y: f64) -> Thrown<Option<Ts<Area>>> {
        let game = self.game();
        let (x, y) = game.camera().view().cell_at(x, y);
        game.universe()
            .surface()
            .extent()
            .contains(x, y)
            .then(|| write(Area::cell((x, y))))
            .transpose()
    }

    pub fn locate(&self, x: f64, y: f64) -> Thrown<Ts<Place>> {
        let ((x, y), game) = (convert::point(x, y)?, self.game());
        let (left, top) = game.camera().view().pixel_of(x, y);
        write(Place { left, top, size: game.camera().view().zoom() })
    }

    pub fn why(&self, x: f64, y: f64) -> Thrown<Ts<Why>> {
        write(Why::of(self.game().universe(), convert::point(x, y)?)?)
    }

    pub fn rule_info(&self) -> Thrown<Ts<RuleInfo>> {
        write(RuleInfo::of(self.game().universe()))
    }

    /// The run's population over time.
    pub fn samples(&self) -> Thrown<Vec<Ts<Sample>>> {
        let game = self.game();
        let samples = game.document.history().timeline.chart.samples().into_iter();
        samples
            .map(|(at, population)| write(Sample { generation: at as f64, population }))
            .collect()
    }

    pub fn wants_soup(&self) -> bool {
        self.game().document.wants_soup()
    }

    pub fn loss_to(&self, surface: &str) -> Thrown<Ts<Loss>> {
        let game = self.game();
        write(game.loss_to(convert::surface(surface, game.universe())?)?.into())
    }

    pub fn png_chunk(&self) -> Thrown<Vec<u8>> {
        let snapshot = self.game().document.snapshot()?;
        Ok(at_once(async |meter| export::png_chunk(&snapshot, meter).await)?)
    }
}

#[cfg(feature = "app")]
#[wasm_bindgen]
impl RawGame {
    pub fn thumbnail(&self, id: u32) -> Thrown<Ts<Miniature>> {
        let game = self.game();
        write(match game.parked.get(Some(id)) {
            Some(parked) => (&parked.thumbnail).into(),
            None => (&game::Miniature::thumbnail(game.universe())?).into(),
        })
    }

    pub fn glider_flies(&self) -> bool {
        self.game().glider_flies().unwrap_or(false)
    }

    pub fn copy_selection(&self) -> Thrown<String> {
        let game = self.game();
        Ok(game.selection.copy(&game.document)?)
    }

    pub fn suits(&self, format: &str) -> Thrown<bool> {
        Ok(export::suits(self.game().universe(), convert::format(format)?))
    }

    /// What the task `keep` gives, at once, if there are at most that many cells.
    pub fn text_to_keep(
        &self,
        id: u32,
        instant: Ts<Instant>,
        max_cells: f64,
    ) -> Thrown<Option<String>> {
        let snapshot = export::snapshot_to_keep(&self.game(), id, read(instant)?.into(), max_cells);
        Ok(at_once(async |meter| export::text_to_keep(&*snapshot?, meter).await).ok())
    }
}

#[wasm_bindgen(typescript_custom_section)]
const WORDS: &str = r#"
type Edges = "torus" | "fixed" | "infinite";
type Format = "rle" | "cells" | "macrocell" | "grid";
type SoupSymmetry = "C2" | "C4" | "D2" | "D4" | "D8";
"#;
