//! What the page tells a game to do at once. Places and lengths on the canvas are in its pixels.

use super::records::Area;
use super::viewpoint::Viewpoint;
use super::{IS_APP, convert};
use crate::game::{self, Changed, Direction, Dispatched, Game, Gesture, Settings, Soup, Step};
use serde::Deserialize;
use tsify::Tsify;
use vida::base::error::Result;
use vida::universe::fresh_seed;
use vida::{Rule, Topology};

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Sets what the next loads obey. A bad rule is left out, and reported.
    Configure(Attributes),
    /// These of them have changed in place.
    Amend {
        size: bool,
        edges: bool,
        rule: bool,
    },
    LoadEmpty,
    /// Back to the author's board. As a setup, it is no undo step.
    Restore {
        setup: bool,
        #[tsify(optional)]
        rule: Option<String>,
    },
    RestoreView,
    /// To the document that was left when this one was opened.
    GoBack,
    #[cfg_attr(not(feature = "app"), serde(skip))]
    OpenParked(u32),
    /// With the size and edges for a pattern that brought its own.
    Clear(Usual),
    Random(Usual, Recipe),
    /// Gives the pen a blank sheet to mark a prediction on, or takes it away.
    Predict(bool),
    Annotate {
        text: String,
        setup: bool,
    },
    /// `held` is whether a slider is.
    Resize {
        columns: u32,
        rows: u32,
        held: bool,
    },
    /// A size slider was let go.
    EndSlide,
    /// Takes plain edges, or a topology. On leaving the plane, the area becomes the board. Without
    /// one, the game chooses.
    SetSurface(String, #[tsify(type = "Area | null")] Option<Area>),
    #[cfg_attr(not(feature = "app"), serde(skip))]
    SetRule(String),
    #[cfg_attr(not(feature = "app"), serde(skip))]
    ToggleCount {
        alive: bool,
        count: u32,
    },

    Undo,
    Redo,
    /// Undoes the last edit, with any run since.
    UndoEdit,
    /// A script has finished changing the universe.
    Refresh,
    Pause,
    /// Ends all that the reader waits for, a load too.
    CancelForeground,
    Cancel(u32),

    /// The state that the pen draws.
    Ink(u8),
    /// Draws cells, each given as x, y and state, as one undo step.
    Paint(Vec<f64>),
    Press(Pixel, Brush),
    Drag(Pixel),
    Release,
    AbandonStroke,
    PointAt(Pixel),
    MoveCursor(Move),
    ToggleAtCursor,
    EraseAtCursor,
    /// A glider, from the cursor.
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Throw(Move),

    #[cfg_attr(not(feature = "app"), serde(skip))]
    Select(Area),
    /// Also drops what floats.
    Deselect,
    #[cfg_attr(not(feature = "app"), serde(skip))]
    DeleteSelection,
    #[cfg_attr(not(feature = "app"), serde(skip))]
    MoveSelection(Move),
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Turn(Turn),
    /// Takes what floats, or the selection, on a generation by itself.
    #[cfg_attr(not(feature = "app"), serde(skip))]
    AdvanceSelection,
    #[cfg_attr(not(feature = "app"), serde(skip))]
    FloatToCursor,
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Place,

    Fit,
    /// Shows the author's view, or else fits the board.
    ShowAuthorsView,
    GlideTo(Area),
    BringIn(Area),
    /// Fits an area, with a margin.
    Show(Area),
    /// Glides to the objects of the last census that have this code.
    ShowSpecies(String),
    LookFrom(Viewpoint),
    Follow(bool),
    /// Whether the board fills the canvas.
    Cover(bool),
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
    follow: bool,
    toggle: Vec<Move>,
}

#[derive(Debug, Deserialize, Tsify)]
pub struct Usual {
    columns: f64,
    rows: f64,
    #[tsify(type = "Edges")]
    edges: String,
}

/// Without a seed, it gets a fresh one.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Recipe {
    percent: f64,
    seed: Option<f64>,
    #[tsify(optional, type = "SoupSymmetry")]
    symmetry: Option<String>,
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

impl Command {
    pub fn apply(self, game: &mut Game) -> Dispatched {
        let (universe, view) = (game.universe(), game.camera().view());
        let (topology, cell_at) = (universe.surface(), |Pixel(x, y)| view.cell_at(x, y));
        match self {
            Self::Configure(attributes) => attributes.apply(&mut game.settings)?,
            Self::Amend { size, edges, rule } => return game.amend(Changed { size, edges, rule }),
            Self::LoadEmpty => game.load_blank(game.blank()?, None)?,
            Self::Restore { setup, rule } => {
                return game.restore(None, rule.as_deref(), step_of_cue(setup));
            }
            Self::RestoreView => game.restore_view(),
            Self::GoBack => game.go_back()?,

            Self::Clear(usual) => return game.wipe(usual.topology()?, None),
            Self::Random(usual, recipe) => {
                return game.wipe(usual.topology()?, Some(recipe.soup()?));
            }
            Self::Predict(is_asked) => game.predict(is_asked)?,
            Self::Annotate { text, setup } => {
                return game.annotate(&text, if setup { Step::Setup } else { Step::Own });
            }
            Self::Resize { columns, rows, held } => {
                game.document.is_held = held;
                return game.resize(columns, rows);
            }
            Self::EndSlide => game.document.is_held = false,
            Self::SetSurface(surface, kept) => {
                return game
                    .set_surface(convert::surface(&surface, universe)?, Area::rect_of(kept)?);
            }

            // A large edit that is still being made is the last one, and so the one to undo.
            Self::Undo => {
                if !game.cancel_large() {
                    game.travel(Direction::Undo)?;
                }
            }
            Self::Redo => game.travel(Direction::Redo)?,
            Self::UndoEdit => game.undo_edit()?,
            Self::Refresh => game.document.end(Gesture::Script),
            Self::Pause => game.pause(),
            Self::CancelForeground => game.scheduler.cancel_foreground(),
            Self::Cancel(id) => _ = game.scheduler.cancel(id),

            Self::Ink(state) => game.pen.ink = state,
            Self::Paint(numbers) => {
                let cell = |&[x, y, state]: &[f64; 3]| {
                    Ok((
                        convert::point(x, y)?,
                        convert::whole_within("state", state, 0, 255)? as u8,
                    ))
                };
                game.paint(numbers.as_chunks().0.iter().map(cell).collect::<Result<_>>()?)?;
            }
            Self::Press(at, brush) => {
                let cell = cell_at(at);
                game.pen.press(
                    game.sheet.as_ref().unwrap_or(&game.document).universe(),
                    cell,
                    brush.into(),
                )
            }
            Self::Drag(to) => {
                let cell = cell_at(to);
                game.drag_pen(cell)?;
            }
            Self::Release => game.release_pen()?,
            Self::AbandonStroke => game.abandon_stroke()?,
            Self::PointAt(at) => {
                let cell = cell_at(at);
                game.pen.point_at(cell, topology);
            }
            Self::MoveCursor(Move(dx, dy)) => _ = game.move_cursor(convert::point(dx, dy)?),
            Self::EraseAtCursor => game.erase_at_cursor()?,
            Self::ToggleAtCursor => game.toggle_at_cursor()?,

            Self::Deselect => game.selection.put_away(),
            Self::ShowAuthorsView => game.show_authors_view(),
            Self::ShowSpecies(code) => game.show_species(&code),
            Self::EndTrail => game.document.end_trail(),
            edit if IS_APP => return edit.edit(game),
            looking => looking.look(game)?,
        }
        Ok(None)
    }

    /// What only the app asks for.
    fn edit(self, game: &mut Game) -> Dispatched {
        let (universe, topology) = (game.universe(), game.universe().surface());
        match self {
            Self::Select(area) => match area.rect()? {
                Some(area) => game.selection.select(area, topology),
                None => game.selection.deselect(),
            },
            Self::DeleteSelection => return game.delete_selection(),
            Self::MoveSelection(Move(dx, dy)) => {
                return game.move_selection(convert::point(dx, dy)?);
            }
            Self::Turn(turn) => return game.turn(turn.into()),
            Self::AdvanceSelection => return game.advance_selection(),
            Self::FloatToCursor => game.float_to_cursor(),
            Self::Place => return game.place(),

            Self::ToggleCount { alive, count } => {
                let toggled = universe
                    .current_rule()
                    .adjacent()
                    .map(|adjacent| adjacent.toggled(alive, count));
                return toggled
                    .map_or(Ok(None), |adjacent| game.set_rule(Rule::Adjacent(adjacent.into())));
            }
            Self::Throw(Move(dx, dy)) => return game.throw_glider(convert::point(dx, dy)?),
            Self::SetRule(rule) => return game.set_rule(universe.rule_named(&rule)?),
            Self::OpenParked(id) => game.open_parked(id)?,
            looking => looking.look(game)?,
        }
        Ok(None)
    }

    fn look(self, game: &mut Game) -> Result<()> {
        let (camera, universe) = game.document.look();
        match self {
            Self::Fit => camera.fit(universe),
            Self::GlideTo(area) => {
                area.rect()?.into_iter().for_each(|area| camera.glide_to_show(area))
            }
            Self::BringIn(area) => area
                .rect()?
                .into_iter()
                .for_each(|it| camera.bring_in(it, universe.surface().extent())),
            Self::Show(area) => {
                area.rect()?.into_iter().for_each(|area| camera.show_with_room(area))
            }
            Self::LookFrom(viewpoint) => camera.look_from(viewpoint.checked()?, universe.surface()),
            Self::Cover(covers) => camera.cover(covers),
            Self::Follow(following) => camera.following = following,
            // Not for two fingers on one spot, or a canvas of no size.
            Self::Zoom(factor, Pixel(x, y)) if factor > 0.0 && (factor + x + y).is_finite() => {
                camera.zoom_by(universe, factor, x, y);
            }
            Self::Pan(Pixel(dx, dy)) if (dx + dy).is_finite() => camera.pan(universe, dx, dy),
            _ => {}
        }
        Ok(())
    }
}

/// A cue's return to the author's board shares a step with its run.
pub fn step_of_cue(is_setup: bool) -> Step {
    if is_setup { Step::Setup } else { Step::Joins(Gesture::Run) }
}

impl Attributes {
    fn apply(self, settings: &mut Settings) -> Result<()> {
        let Self { columns, rows, edges, rule, view, follow, toggle } = self;
        let toggled =
            toggle.into_iter().map(|Move(x, y)| convert::point(x, y)).collect::<Result<_>>()?;
        let view = Area::rect_of(view)?;
        let edges = edges.map(|edges| convert::edges(&edges)).transpose()?;
        *settings = Settings { columns, rows, edges, rule: None, view, follows: follow, toggled };
        settings.rule = rule.as_deref().map(str::parse).transpose()?;
        Ok(())
    }
}

impl Usual {
    fn topology(&self) -> Result<Topology> {
        Ok(Topology::plain(convert::size(self.columns, self.rows)?, convert::edges(&self.edges)?))
    }
}

impl Recipe {
    pub fn soup(self) -> Result<Soup> {
        Ok(Soup {
            percent: self.percent,
            seed: convert::seed(self.seed)?.unwrap_or_else(fresh_seed),
            symmetry: convert::symmetry(self.symmetry.as_deref())?,
        })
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
