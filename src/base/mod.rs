//! Values and tools that every layer uses.

pub mod budget;
pub mod error;
pub mod geometry;
pub mod lanes;
pub mod memory;
pub mod names;
pub mod sliced;
