//! What a universe's cells mean: the fate of one, the objects they form, and how a run ends.

mod census;
mod cluster;
mod ending;
mod explain;
mod sandbox;
mod shapes;
mod split;

pub use census::{Census, Species};
pub use ending::{Ending, EndingSearch};
pub use explain::{Cause, Explanation, Fate};
