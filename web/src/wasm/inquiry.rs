//! The tasks that study a board, and leave it as it is.

use super::experiment::Plan;
use super::{IS_APP, convert};
use crate::game::task::{Experimenting, Job, Output, Role, Task};
use crate::game::{Game, Instant};
use serde::Deserialize;
use tsify::Tsify;
use vida::analysis::{self, Identification, Roaming, Run};
use vida::base::error::Result;

/// How many generations Identify runs ahead.
const HORIZON: u64 = 100_000;

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum Inquiry {
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Identify(Subject),
    #[cfg_attr(not(feature = "app"), serde(skip))]
    RunAhead(Subject),
    /// Without a goal it only counts the cells used.
    #[serde(rename_all = "camelCase")]
    Check { goal: Option<Goal>, start_at: f64 },
    /// From that run on.
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Experiment(Plan, u32),
    /// Whether the pattern stays in view.
    #[cfg_attr(not(feature = "app"), serde(skip))]
    Roaming,
    /// The run's population at each generation, up to this one, or as far as it has got.
    Populations(#[tsify(type = "number | null")] Option<f64>),
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    Board,
    Selection,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Goal {
    kind: GoalKind,
    number: Option<u32>,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GoalKind {
    Predict,
    Still,
    Oscillator,
    Spaceship,
    Extinct,
    Lasts,
}

impl Subject {
    fn run(self, game: &Game) -> Result<Run> {
        match self {
            Self::Board => game.document.run(),
            Self::Selection => Run::starting_with(&game.selection.alone(&game.document)?),
        }
    }
}

impl From<Goal> for analysis::Goal {
    fn from(Goal { kind, number }: Goal) -> Self {
        let number = number.map(u64::from);
        match kind {
            GoalKind::Predict => Self::Predict,
            GoalKind::Still => Self::Still,
            GoalKind::Oscillator => Self::Oscillator(number),
            GoalKind::Spaceship => Self::Spaceship,
            GoalKind::Extinct => Self::Extinct(number.unwrap_or(1)),
            GoalKind::Lasts => Self::Lasts(number.unwrap_or(1)),
        }
    }
}

impl Inquiry {
    pub fn task(self, game: &Game) -> Result<Box<dyn Task>> {
        Ok(Box::new(match self {
            Self::Check { goal, start_at } => {
                game.checking(goal.map(Into::into), convert::generations(start_at)?)?
            }
            Self::Populations(to) => {
                let start = game.document.snapshot_at(Instant::Start)?.revived()?;
                let reached =
                    game.document.history().timeline.end.max(game.universe().generation());
                let end = to.map_or(Ok(reached), convert::generations)?.max(start.generation());
                Job::new(Role::Side, async move |meter| {
                    Ok(Some(Output::Populations(analysis::populations(start, end, meter).await?)))
                })
            }
            _ if !IS_APP => unreachable!(),
            Self::Identify(subject) => {
                let run = subject.run(game)?;
                Job::new(Role::Side, async move |meter| {
                    Ok(Some(Output::Identification(Box::new(
                        Identification::of(&run, meter).await?,
                    ))))
                })
            }
            Self::RunAhead(subject) => {
                let run = subject.run(game)?;
                Job::new(Role::Side, async move |meter| {
                    Ok(Some(Output::Forecast(run.forecast(HORIZON, meter).await?)))
                })
            }
            Self::Roaming => {
                let (copy, frame) = (game.universe().duplicate()?, game.camera().framed_view());
                Job::new(Role::Side, async move |meter| {
                    Ok(Some(Output::Roaming(Roaming::of(copy, frame, meter).await?)))
                })
            }
            Self::Experiment(plan, first) => {
                return Ok(Box::new(Experimenting::new(plan.laboratory()?, first.into())));
            }
        }))
    }
}
