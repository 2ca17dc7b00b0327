//! What a universe's cells mean: the fate of one, the objects they form, and how a run ends.

mod census;
mod cluster;
mod course;
mod departure;
mod ending;
mod experiment;
mod explain;
mod goal;
mod gun;
mod identification;
mod identify;
mod recurrence;
mod regime;
mod reunion;
mod roaming;
mod run;
mod sandbox;
mod shapes;
mod split;

pub use census::{Census, Species};
pub use ending::{Ending, Outcome};
pub use experiment::{Experiment, Laboratory, Trial, populations};
pub use explain::{Cause, Explanation, Fate, Reasoning};
pub use goal::{Goal, Verdict, differences};
pub use identification::Identification;
pub use identify::{Identity, Kind};
pub use roaming::Roaming;
pub use run::{Forecast, MAX_LIFESPAN, Run};
