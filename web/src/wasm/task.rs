//! The tasks that the page can start, and what it hears of them.

use super::command::Recipe;
use super::experiment::Trials;
use super::findings::{CensusRow, Forecast, Identification, Verdict};
use super::inquiry::Inquiry;
use super::records::{Area, RawFrame, Sample};
use super::universe::RawUniverse;
use super::{IS_APP, convert};
use crate::game::task::{self, Charting, Counting, Filming, Goal, Noticing, Pace, Shot, Stepping};
use crate::game::task::{Job, Picturing, Role, Task, TaskId};
use crate::game::{self, Game, export};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use vida::analysis::Roaming;
use vida::base::error::Result;
use vida::format::rle;
use wasm_bindgen::JsValue;

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum Request {
    /// After any task under way.
    Step(Ahead),
    /// One tick of a run, in strides of the number.
    Play(Ahead, f64),
    /// Runs on, in strides of the number, until it is cancelled.
    TopSpeed(Ahead, f64),
    GoTo(f64),
    /// As `goTo`, in one undo step with those that follow, up to the next `goTo`.
    ScrubTo(f64),
    /// As `goTo`, to where the author's board is first shown. It is no undo step.
    SetUp(f64),
    /// As `setUp`, to where a leader has got. Single steps leave their trail.
    Follow(f64),
    /// The board that the attributes ask for when they name no pattern.
    LoadSoup(Recipe),
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Write {
        #[tsify(type = "Format")]
        format: String,
        /// Whether RLE keeps the marks of a History file.
        marks: bool,
        /// In place of the pattern's own.
        name: Option<String>,
    },
    /// The board as text of at most `limit` bytes, if it can be had.
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Text {
        limit: u32,
        wrapped: bool,
        marks: bool,
        instant: Instant,
    },
    /// What an exported PNG carries.
    PngChunk,
    #[serde(rename_all = "camelCase")]
    Picture {
        cell_size: f64,
        max_pixels: f64,
        area: Option<Area>,
    },
    #[serde(rename_all = "camelCase")]
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Film {
        frames: u32,
        stride: f64,
        cell_size: f64,
        area: Option<Area>,
        trail: Option<f64>,
    },
    /// Writes a document for storage, as it is when this is asked.
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Keep(u32, Instant),
    Ask(Inquiry),
    /// These follow the board until they are cancelled.
    Chart,
    Count,
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Notice,
}

/// Some generations on. At `loop` the run starts again, from `from` if that is later than its start.
#[derive(Debug, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Ahead {
    generations: f64,
    #[serde(rename = "loop")]
    loop_at: Option<f64>,
    from: f64,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Instant {
    /// Of the run.
    Start,
    Present,
}

impl From<Instant> for game::Instant {
    fn from(instant: Instant) -> Self {
        match instant {
            Instant::Start => Self::Start,
            Instant::Present => Self::Present,
        }
    }
}

impl Ahead {
    fn goal(self) -> Result<Goal> {
        let generations = convert::generations(self.generations)?;
        let from = convert::generations(self.from)?;
        let end = self.loop_at.map(convert::generations).transpose()?;
        Ok(Goal::Ahead { generations, looped: end.map(|end| (from, end)) })
    }
}

impl Request {
    pub fn task(self, game: &Game) -> Result<Box<dyn Task>> {
        let stepping = |goal, pace| Box::new(Stepping::new(goal, pace));
        let exactly = |generation| convert::generations(generation).map(Goal::Generation);
        Ok(match self {
            Self::Step(ahead) => stepping(ahead.goal()?, Pace::Step),
            Self::Play(ahead, stride) => {
                stepping(ahead.goal()?, Pace::Play { one_by_one: stride == 1.0 })
            }
            Self::TopSpeed(ahead, stride) => stepping(
                ahead.goal()?,
                Pace::TopSpeed { stride: convert::generations(stride)?.max(1) },
            ),
            Self::GoTo(generation) => stepping(exactly(generation)?, Pace::Jump),
            Self::ScrubTo(generation) => stepping(exactly(generation)?, Pace::Scrub),
            Self::SetUp(generation) => stepping(exactly(generation)?, Pace::Setup),
            Self::Follow(generation) => stepping(exactly(generation)?, Pace::Follow),
            Self::LoadSoup(recipe) => Box::new(game.loading_soup(recipe.soup()?)?),
            Self::PngChunk => Box::new(export::png_chunk_job(&game.document)?),
            Self::Picture { cell_size, max_pixels, area } => Box::new(Picturing::new(
                Area::rect_of(area)?,
                convert::cell_size(cell_size)?,
                max_pixels,
            )),
            Self::Ask(inquiry) => inquiry.task(game)?,
            Self::Chart => Box::new(Charting::default()),
            Self::Count => Box::new(Counting::default()),
            _ if !IS_APP => unreachable!(),
            Self::Write { format, marks, name } => {
                Box::new(export::writing(&game.document, convert::format(&format)?, marks, name)?)
            }
            Self::Text { limit, wrapped, marks, instant } => {
                let snapshot = export::snapshot_to_publish(&game.document, instant.into())?;
                let layout =
                    rle::Layout { limit: limit as usize, is_wrapped: wrapped, has_history: marks };
                Box::new(Job::new(Role::Side, async move |meter| {
                    let Some(snapshot) = snapshot else { return Ok(None) };
                    let text = export::text_within(&snapshot, layout, meter).await;
                    Ok(text.map(|text| task::Output::Bytes(text.into())))
                }))
            }
            Self::Film { frames, stride, cell_size, area, trail } => Box::new(Filming::new(Shot {
                frames: frames.max(1).into(),
                stride: convert::generations(stride)?.max(1),
                area: Area::rect_of(area)?,
                trail: trail.map(convert::trail),
                cell_size: convert::cell_size(cell_size)?,
            })),
            Self::Keep(id, instant) => {
                let snapshot = export::snapshot_to_keep(game, id, instant.into(), f64::INFINITY)?;
                Box::new(Job::new(Role::Side, async move |meter| {
                    Ok(Some(task::Output::Bytes(
                        export::text_to_keep(&snapshot, meter).await?.into(),
                    )))
                }))
            }

            Self::Notice => Box::new(Noticing::default()),
        })
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Slice {
    events: Vec<Event>,
    ran_foreground: bool,
    /// Milliseconds until there is more to do, unless all waits for a change.
    rest: Option<f64>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum Event {
    Progress {
        id: u32,
        done: f64,
    },
    Output {
        id: u32,
        output: Output,
    },
    Done {
        id: u32,
        output: Option<Output>,
    },
    Cancelled {
        id: u32,
    },
    Failed {
        id: u32,
        #[serde(with = "serde_wasm_bindgen::preserve")]
        #[tsify(type = "Error")]
        error: JsValue,
    },
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum Output {
    /// The board is a new one, or an edited one.
    Board,
    Pattern {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        #[tsify(type = "RawUniverse")]
        pattern: JsValue,
    },
    /// A file, or the next piece of one.
    Bytes {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        #[tsify(type = "Uint8Array<ArrayBuffer>")]
        bytes: Uint8Array,
    },
    /// No rows if there are too many cells.
    Census {
        rows: Option<Vec<CensusRow>>,
        revision: f64,
    },
    Timeline,
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Identification {
        identification: Identification,
    },
    /// The room that all its phases take, unless they leave the view; and whether all of it does.
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Roaming {
        room: Option<Area>,
        departs: bool,
    },
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Forecast {
        forecast: Forecast,
    },
    /// The cells that an attempt at a challenge uses, each as x, y and state; and the generation at
    /// which it stands.
    Checked {
        used: Vec<f64>,
        generation: f64,
        verdict: Option<Verdict>,
    },
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Trials {
        trials: Trials,
    },
    Populations {
        samples: Vec<Sample>,
    },
    Picture {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        shades: Uint8Array,
        frame: RawFrame,
        #[serde(rename = "rowsAbove")]
        rows_above: u32,
    },
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Film {
        frames: f64,
        period: Option<f64>,
    },
}

impl From<task::Slice> for Slice {
    fn from(task::Slice { events, ran_foreground, rest }: task::Slice) -> Self {
        Self { events: events.into_iter().map(Event::from).collect(), ran_foreground, rest }
    }
}

impl From<(TaskId, task::Event)> for Event {
    fn from((id, event): (TaskId, task::Event)) -> Self {
        match event {
            task::Event::Progress(done) => Self::Progress { id, done },
            task::Event::Output(output) => Self::Output { id, output: output.into() },
            task::Event::Done(output) => Self::Done { id, output: output.map(Output::from) },
            task::Event::Cancelled => Self::Cancelled { id },
            task::Event::Failed(error) => {
                Self::Failed { id, error: convert::Exception::from(error).into() }
            }
        }
    }
}

impl From<task::Output> for Output {
    fn from(output: task::Output) -> Self {
        match output {
            task::Output::Soup(..) | task::Output::Made(_) => Self::Board,
            task::Output::Pattern(pattern) => {
                Self::Pattern { pattern: RawUniverse::owning(*pattern).into() }
            }
            task::Output::Bytes(bytes) => Self::Bytes { bytes: bytes.as_slice().into() },

            task::Output::Census { census, revision } => Self::Census {
                rows: census.map(|it| it.species().into_iter().map(CensusRow::from).collect()),
                revision: revision as f64,
            },
            task::Output::Populations(counts) => Self::Populations {
                samples: counts
                    .into_iter()
                    .map(|[generation, population]| Sample { generation, population })
                    .collect(),
            },
            task::Output::Timeline => Self::Timeline,
            task::Output::Checked { used, generation, verdict } => Self::Checked {
                used: used
                    .iter()
                    .flat_map(|&((x, y), state)| [x as f64, y as f64, state.into()])
                    .collect(),
                generation: generation as f64,
                verdict: verdict.map(Verdict::from),
            },
            task::Output::Picture(task::Picture { shades, frame, rows_above }) => Self::Picture {
                shades: shades.as_slice().into(),
                frame: frame.into(),
                rows_above: rows_above as u32,
            },
            _ if !IS_APP => unreachable!(),
            task::Output::Roaming(roaming) => Self::Roaming {
                room: if let Roaming::Within(room) = roaming { Some(room.into()) } else { None },
                departs: roaming == Roaming::Departs,
            },
            task::Output::Identification(identification) => {
                Self::Identification { identification: (*identification).into() }
            }
            task::Output::Forecast(forecast) => Self::Forecast { forecast: forecast.into() },
            task::Output::Trials(trials) => Self::Trials { trials: trials.into() },
            task::Output::Film { frames, period } => {
                Self::Film { frames: frames as f64, period: period.map(|period| period as f64) }
            }
        }
    }
}
