//! What the page reads of a game. Their TypeScript types are generated from these.

use super::convert;
use super::findings::Ending;
use vida::base::error::Result;
use vida::base::geometry::{Point, Rect};

use crate::game::{self, Direction, Game};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use vida::format::{self, library};

#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
pub struct Area {
    x: f64,
    y: f64,
    columns: f64,
    rows: f64,
}

impl Area {
    pub fn cell((x, y): Point) -> Self {
        Rect::cell(x, y).into()
    }

    pub fn rect_of(area: Option<Self>) -> Result<Option<Rect>> {
        Ok(area.map(Self::rect).transpose()?.flatten())
    }

    /// As much of it as cells can live in.
    pub fn rect(self) -> Result<Option<Rect>> {
        Ok(convert::rect(self.x, self.y, self.columns, self.rows)?.intersection(Rect::EVERYWHERE))
    }
}

impl From<Rect> for Area {
    fn from(Rect { x, y, columns, rows }: Rect) -> Self {
        Self { x: x as f64, y: y as f64, columns: columns as f64, rows: rows as f64 }
    }
}

/// All that costs nothing to read.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Status {
    /// It grows with each change to the board.
    revision: f64,
    /// The same, stepping and rewinding aside.
    edits: f64,
    /// Each has a number of its own: the author's scene, the document, and its present edition.
    scene: u32,
    document: u32,
    edition: u32,
    /// The document that was left when this one was opened, while it is held.
    way_back: Option<u32>,
    /// Whether the board differs from the author's, by more than running.
    is_edited: bool,
    /// Whether that is the reader's doing.
    is_touched: bool,
    /// The edition of what the pen draws on: the board, or the sheet of a prediction.
    drawing: u32,
    has_sheet: bool,
    /// That of the soup that the board began as.
    seed: Option<u32>,
    /// The live cells that the latest size changes have cut off.
    cropped: f64,
    undos: u32,
    redos: u32,
    /// The first and last generations of the run.
    run_start: f64,
    run_end: f64,
    ending: Option<Ending>,
    /// Whether the greatest of the samples is surely the greatest population of the run.
    knows_peak: bool,
    following: bool,
    is_gliding: bool,
    /// Whether the reader has moved the view.
    is_moved: bool,
    /// The area in view, if someone chose it: this reader, or whoever made the link.
    chosen_view: Option<Area>,
    /// What the view is meant to show, whoever chose it.
    framed_view: Area,
    /// What it does show, which on a canvas of another shape is more.
    visible: Area,
    /// The board, as far as it goes on an endless axis, or the plane's home area.
    outline: Area,
    cursor: Option<Area>,
    /// Whether a prediction has marked that cell.
    is_cursor_marked: bool,
    selection: Option<Area>,
    /// Where a paste or a stamp hovers.
    floating: Option<Area>,
    /// Whether the reader waits for a task, and whether that fills a new board.
    busy: bool,
    loading: bool,
    /// Whether it moves the board through time.
    running: bool,
    /// Whether it has run long enough to deserve a progress bar.
    slow: bool,
    progress: Option<f64>,
}

impl Status {
    pub fn of(game: &Game) -> Self {
        let Game { document, pen, selection, scheduler, .. } = game;
        let (state, edition, camera) = (document.state(), document.edition(), game.camera());
        let (universe, drawn_on) = (document.universe(), game.sheet.as_ref().unwrap_or(document));
        let (history, surface) = (document.history(), universe.surface());
        Self {
            revision: document.revisions().board as f64,
            edits: document.revisions().edits as f64,
            scene: document.scene().number,
            document: state.id,
            edition: edition.number,
            way_back: game.parked.get(state.opened_from).and(state.opened_from),
            is_edited: !edition.is_authors,
            is_touched: edition.is_touched || drawn_on.edition().is_touched,
            drawing: drawn_on.edition().number,
            seed: edition.soup.map(|soup| soup.seed),
            is_cursor_marked: (game.sheet.as_ref().zip(pen.cursor(universe.surface())))
                .is_some_and(|(sheet, (x, y))| sheet.universe().is_alive(x, y)),
            cropped: game.cropped(),
            undos: game.steps(Direction::Undo) as u32,
            redos: game.steps(Direction::Redo) as u32,
            run_start: document.run_start() as f64,
            run_end: history.timeline.end.max(universe.generation()) as f64,
            ending: document.ending().map(Ending::from),
            knows_peak: history.timeline.knows_peak(),
            following: camera.following,
            is_gliding: camera.is_gliding(),
            is_moved: camera.is_moved(),
            chosen_view: camera.chosen_view().map(Area::from),
            framed_view: camera.framed_view().into(),
            visible: camera.view().visible().into(),
            has_sheet: game.sheet.is_some(),
            outline: if surface.is_plane() { surface.home() } else { surface.extent() }.into(),
            cursor: pen.cursor(surface).map(Area::cell),
            selection: selection.area().map(Area::from),
            floating: selection.floating_area().map(Area::from),
            busy: scheduler.is_busy(),
            loading: scheduler.is_loading(),
            running: scheduler.is_running(),
            slow: scheduler.is_slow(),
            progress: scheduler.progress(),
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct About {
    name: Option<String>,
    /// If the name is the library's.
    spanish_name: Option<&'static str>,
    author: Option<String>,
    /// Whether its text may well not have been meant as a pattern.
    is_doubtful: bool,
    /// Whether it came with the marks of a History file.
    has_history: bool,
    /// How many lines of comments it has.
    comments: usize,
}

impl About {
    pub fn of(about: &format::About) -> Self {
        let spanish_name = about.name.as_deref().and_then(spanish_name);
        Self {
            name: about.name.clone(),
            spanish_name,
            author: about.author.clone(),
            is_doubtful: about.is_doubtful,
            has_history: about.history.is_some(),
            comments: about.comments.len(),
        }
    }
}

pub fn spanish_name(name: &str) -> Option<&'static str> {
    Some(library::all_named().find(|entry| entry.name.eq_ignore_ascii_case(name))?.spanish_name)
}

/// Bytes in the engine's memory, and where they go on a canvas.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RawFrame {
    pointer: u32,
    columns: u32,
    rows: u32,
    left: f64,
    top: f64,
    scale: f64,
    block: f64,
    x: f64,
    y: f64,
    is_tinted: bool,
    has_states: bool,
}

impl From<game::Frame<'_>> for RawFrame {
    fn from(frame: game::Frame) -> Self {
        let game::Frame {
            shades,
            columns,
            rows,
            left,
            top,
            scale,
            corner: (x, y),
            level,
            is_tinted,
            has_states,
        } = frame;
        let (pointer, x, y) = (shades.as_ptr().addr() as u32, x as f64, y as f64);
        Self {
            pointer,
            columns: columns as u32,
            rows: rows as u32,
            left,
            top,
            scale,
            block: (1_u64 << level) as f64,
            x,
            y,
            is_tinted,
            has_states,
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tint {
    is_alive: bool,
    #[tsify(type = r#""trail" | "young" | "mark""#)]
    hue: &'static str,
    /// From 0, for the plain colour, to 1.
    strength: f64,
    /// Whether it has just been born, or has just died.
    is_new: bool,
}

impl From<game::Tint> for Tint {
    fn from(game::Tint { is_alive, hue, strength, is_new }: game::Tint) -> Self {
        let hue = match hue {
            game::Hue::Trail => "trail",
            game::Hue::Young => "young",
            game::Hue::Mark => "mark",
        };
        Self { is_alive, hue, strength, is_new }
    }
}

/// A small picture of the live cells.
#[derive(Debug, Serialize, Tsify)]
pub struct Miniature {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    shades: Uint8Array,
    columns: u32,
}

impl From<&game::Miniature> for Miniature {
    fn from(game::Miniature { shades, columns }: &game::Miniature) -> Self {
        Self { shades: shades.as_slice().into(), columns: *columns as u32 }
    }
}

/// What a change of edges would do to the cells.
#[derive(Debug, Serialize, Tsify)]
pub struct Loss {
    count: f64,
    /// What would become the board.
    kept: Area,
}

impl From<game::Loss> for Loss {
    fn from(game::Loss { count, kept }: game::Loss) -> Self {
        Self { count, kept: kept.into() }
    }
}

/// Where a cell lies on the canvas.
#[derive(Debug, Serialize, Tsify)]
pub struct Place {
    pub left: f64,
    pub top: f64,
    pub size: f64,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Sample {
    pub generation: f64,
    pub population: f64,
}
