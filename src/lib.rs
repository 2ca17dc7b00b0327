//! Conway's Game of Life on a SIMD engine, natively and in the browser.
//!
//! ```
//! use vida::Universe;
//!
//! let mut universe = Universe::new(50, 30)?;
//! universe.randomize(30.0, Some(7))?;
//! assert_eq!(universe.population(), 450);
//!
//! universe.step(100)?;
//! assert_eq!(universe.generation(), 100);
//! # Ok::<(), vida::Error>(())
//! ```

// These are open for Vida's own web crate. They are no part of the API, and change freely.
#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod base;
#[doc(hidden)]
pub mod cells;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
pub mod program;
#[doc(hidden)]
pub mod rule;
#[doc(hidden)]
pub mod topology;
#[doc(hidden)]
pub mod universe;

pub use analysis::{Cause, Explanation, Identity, Kind, Species};
pub use base::error::{Detail, Error, ErrorCode};
pub use base::geometry::Rect;
pub use engine::Symmetry;
pub use format::Format;
pub use rule::Rule;
pub use topology::{Edges, Topology};
pub use universe::{LiveCells, Orientation, Universe};
