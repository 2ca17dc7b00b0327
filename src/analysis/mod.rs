//! What a universe's cells mean: the fate of one, the objects they form, and how a run ends.

mod census;
mod cluster;
mod dish;
mod explain;
mod scout;
mod shapes;
mod split;

pub use census::{Census, Species};
pub use explain::{Cause, Explanation};
pub use scout::{Finding, Scout};
