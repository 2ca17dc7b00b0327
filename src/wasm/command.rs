//! What the page tells a game to do at once. Places and lengths on the canvas are in its pixels.

use super::convert;
use super::records::Area;
use super::viewpoint::Viewpoint;
use crate::base::error::Result;
use crate::format;
use crate::game::task::TaskId;
use crate::game::{self, Direction, Game, Group, Settings};
use crate::rule::Rule;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Sets what the next loads obey. A bad rule is left out, and reported.
    Configure(Attributes),
    LoadEmpty,
    /// The board and the view are now the author's.
    MarkOriginal,
    /// These attributes of the author's board have changed in place.
    AmendOriginal(Attributes),
    /// The latest edits were not the reader's.
    MarkUntouched,
    RestoreOriginal,
    RestoreOriginalView,
    Clear,
    /// Makes Clear and Random begin another board, and not overwrite this one.
    Spare,
    /// The board began as the soup of this seed.
    Seed(u32),
    /// Gives the pen a blank sheet to mark a prediction on, or takes it away.
    Predict(bool),
    Annotate {
        id: u32,
        edit: bool,
    },
    Resize {
        columns: u32,
        rows: u32,
        by: Resizer,
    },
    /// A size slider was let go.
    EndSlide,
    /// Takes plain edges, or a topology. On leaving the plane, the area becomes the board. Without
    /// one, the game chooses.
    SetSurface(String, #[tsify(type = "Area | null")] Option<Area>),
    /// Goes back to the one that the pattern came with.
    TakeOwnSurface,
    SetRule(String),
    ToggleCount {
        alive: bool,
        count: u32,
    },

    Undo,
    Redo,
    /// Undoes the last edit, with any run since.
    UndoEdit,
    /// Makes the present the earliest state that undo reaches.
    Forget,
    /// A script has finished changing the universe.
    Refresh,
    Pause,
    /// Ends all that the reader waits for, a load too.
    CancelForeground,
    Cancel(u32),

    /// The state that the pen draws.
    Ink(u8),
    Press(Pixel, Brush),
    Drag(Pixel),
    Release,
    AbandonStroke,
    PointAt(Pixel),
    MoveCursor(Move),
    ToggleAtCursor,
    /// A glider, from the cursor.
    Throw(Move),

    Select(Area),
    /// Also drops what floats.
    Deselect,
    DeleteSelection,
    MoveSelection(Move),
    Turn(Turn),
    /// Takes what floats, or the selection, on a generation by itself.
    AdvanceSelection,
    FloatToCursor,
    Place,

    Fit,
    /// Shows the author's view, or else fits the board.
    ShowFirstView,
    GlideTo(Area),
    /// Fits an area, with a margin.
    Show(Area),
    /// Glides to the objects of the last census that have this code.
    ShowSpecies(String),
    LookFrom(Viewpoint),
    Follow(bool),
    /// Stops keeping trails, which a frame with them begins.
    EndTrail,
    /// By a factor, around a place.
    Zoom(f64, Pixel),
    Pan(Pixel),
}

/// The author's attributes that shape a board.
#[derive(Debug, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Attributes {
    columns: Option<u32>,
    rows: Option<u32>,
    #[tsify(type = "Edges | null")]
    edges: Option<String>,
    rule: Option<String>,
    view: Option<Area>,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct Pixel(f64, f64);

/// In cells.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct Move(f64, f64);

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Brush {
    Draw,
    Erase,
    Opposite,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    Right,
    Left,
    Across,
    Over,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Resizer {
    /// A slider that is still held.
    Slider,
    Field,
    /// Anything else, which begins no run of size changes.
    Other,
}

impl From<Resizer> for Group {
    fn from(resizer: Resizer) -> Self {
        match resizer {
            Resizer::Slider => Self::Slide,
            Resizer::Field => Self::Resize,
            Resizer::Other => Self::Single,
        }
    }
}

impl Command {
    /// Gives the task that a large edit has become.
    pub fn apply(self, game: &mut Game, settings: &mut Settings) -> Result<Option<TaskId>> {
        // A large edit that is still being made is the last one, and so the one to undo.
        if matches!(self, Self::Undo) && game.cancel_rework() {
            return Ok(None);
        }
        let Game { document, sheet, camera, pen, selection, scheduler, .. } = game;
        let topology = document.universe().surface();
        let cell_at = |Pixel(x, y)| camera.view().cell_at(x, y);
        match self {
            Self::Configure(attributes) => attributes.apply(settings)?,
            Self::LoadEmpty => game.load_empty(settings)?,
            Self::MarkOriginal => game.mark_original(),
            Self::AmendOriginal(attributes) => {
                let mut amendments = Settings::default();
                attributes.apply(&mut amendments)?;
                game.amend_original(amendments);
            }
            Self::MarkUntouched => document.mark_untouched(),
            Self::RestoreOriginal => game.restore_original(None)?,
            Self::RestoreOriginalView => game.restore_original_view(),
            Self::Clear => game.drawn_on().clear()?,
            Self::Seed(seed) => document.note_seed(seed),
            Self::Predict(is_asked) => game.predict(is_asked)?,
            Self::Annotate { id, edit } => document.annotate(id, edit)?,
            Self::Spare => document.spare(),
            Self::Resize { columns, rows, by } => return game.resize(columns, rows, by.into()),
            Self::EndSlide => game.end_slide(),
            Self::SetSurface(surface, kept) => {
                let kept = Area::rect_of(kept)?;
                return game.set_surface(convert::surface(&surface, game.universe())?, kept);
            }
            Self::TakeOwnSurface => return game.take_own_surface(),
            Self::SetRule(rule) => game.edit(Group::Single, &mut |it| it.set_rule(&rule))?,
            Self::ToggleCount { alive, count } => {
                document.edit(Group::Single, &mut |universe| {
                    let toggled = universe.law().near().map(|near| near.toggled(alive, count));
                    toggled.map_or(Ok(()), |near| universe.apply_rule(Rule::Near(near.into())))
                })?
            }

            Self::Undo => game.travel(Direction::Undo)?,
            Self::Redo => game.travel(Direction::Redo)?,
            Self::UndoEdit => game.undo_edit()?,
            Self::Forget => document.forget_steps(),
            Self::Refresh => document.end_group(),
            Self::Pause => game.pause(),
            Self::CancelForeground => scheduler.cancel_foreground(),
            Self::Cancel(id) => _ = scheduler.cancel(id),

            Self::Ink(state) => pen.ink = state,
            Self::Press(at, brush) => {
                pen.press(sheet.as_ref().unwrap_or(document).universe(), cell_at(at), brush.into())
            }
            Self::Drag(to) => pen.drag(sheet.as_mut().unwrap_or(document), cell_at(to))?,
            Self::Release => pen.release(sheet.as_mut().unwrap_or(document))?,
            Self::AbandonStroke => game.abandon_stroke()?,
            Self::PointAt(at) => _ = pen.point_at(cell_at(at), topology),
            Self::MoveCursor(Move(dx, dy)) => _ = game.move_cursor(convert::point(dx, dy)?),
            Self::ToggleAtCursor => game.toggle_at_cursor()?,

            Self::Throw(Move(dx, dy)) => pen.throw(document, convert::point(dx, dy)?)?,

            Self::Select(area) => match area.rect()? {
                Some(area) => selection.select(area, topology),
                None => selection.deselect(),
            },
            Self::Deselect => selection.put_away(),
            Self::DeleteSelection => return game.delete_selection(),
            Self::MoveSelection(Move(dx, dy)) => {
                return game.move_selection(convert::point(dx, dy)?);
            }
            Self::Turn(turn) => return game.turn(turn.into()),
            Self::AdvanceSelection => return game.advance_selection(),
            Self::FloatToCursor => game.float_to_cursor(),
            Self::Place => return game.place(),

            Self::Fit => camera.fit(document.universe()),
            Self::ShowFirstView => {
                game.show_first_view(settings);
                game.mark_original_view();
            }
            Self::GlideTo(area) => {
                area.rect()?.into_iter().for_each(|area| camera.glide_to_show(area))
            }
            Self::Show(area) => {
                area.rect()?.into_iter().for_each(|area| camera.show_with_room(area))
            }
            Self::ShowSpecies(code) => game.show_species(&code),
            Self::LookFrom(viewpoint) => camera.look_from(viewpoint.checked()?, topology),
            Self::EndTrail => document.end_trail(),
            Self::Follow(following) => camera.following = following,
            Self::Zoom(factor, Pixel(x, y)) if factor > 0.0 && (factor + x + y).is_finite() => {
                camera.zoom_by(document.universe(), factor, x, y);
            }
            Self::Pan(Pixel(dx, dy)) if (dx + dy).is_finite() => {
                camera.pan(document.universe(), dx, dy)
            }
            // Two fingers on one spot, or a canvas of no size.
            Self::Zoom(..) | Self::Pan(_) => {}
        }
        Ok(None)
    }
}

impl Attributes {
    fn apply(self, settings: &mut Settings) -> Result<()> {
        let Self { columns, rows, edges, rule, view } = self;
        let view = Area::rect_of(view)?;
        let edges = edges.map(|edges| convert::edges(&edges)).transpose()?;
        *settings = Settings { columns, rows, edges, rule: None, view };
        settings.rule = rule.as_deref().map(format::read_rule).transpose()?;
        Ok(())
    }
}

impl From<Brush> for game::Brush {
    fn from(brush: Brush) -> Self {
        match brush {
            Brush::Draw => Self::Draw,
            Brush::Erase => Self::Erase,
            Brush::Opposite => Self::Opposite,
        }
    }
}

impl From<Turn> for game::Turn {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Right => Self::Clockwise,
            Turn::Left => Self::Anticlockwise,
            Turn::Across => Self::LeftToRight,
            Turn::Over => Self::TopToBottom,
        }
    }
}
