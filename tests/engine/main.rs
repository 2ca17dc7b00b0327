//! Tests of the crate's public API.

mod board;
mod golly;
mod naive;
mod plane;
mod rle;
mod rules;
mod seeds;
mod support;
