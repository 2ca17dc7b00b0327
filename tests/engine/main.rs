//! Tests of the crate's public API.

mod analysis;
mod board;
mod classroom;
mod collection;
mod encodings;
mod families;
mod formats;
mod golly;
mod identify;
mod library;
mod naive;
mod plane;
mod posts;
mod rle;
mod rules;
mod seeds;
mod support;
mod surface;
mod tables;
mod worlds;
