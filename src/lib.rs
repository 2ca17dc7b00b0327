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

// What only the page uses is unreachable natively; the wasm build checks for dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "_page")), allow(dead_code, unused_imports))]

mod analysis;
mod base;
mod cells;
mod engine;
mod format;
mod game;
mod rule;
mod topology;
mod universe;
#[cfg(all(target_arch = "wasm32", feature = "_page"))]
mod wasm;

pub use analysis::{Cause, Explanation, Identity, Kind, Species};
pub use base::error::{Detail, Error, ErrorCode};
pub use base::geometry::Rect;
pub use format::Format;
pub use topology::Edges;
pub use universe::{Orientation, Universe};
