//! Gates for any rule at all, however it tells arrangements of neighbours apart. Without SIMD a
//! table would be read a cell at a time, so there the rule is run by its exceptions.

#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "lookup.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", target_feature = "simd128")), path = "exceptions.rs")]
mod backend;

pub use backend::Arranged;

use super::{NEIGHBOURS, Ring};

/// A neighbourhood as three rows of three bits.
fn rows_of(alive: bool, ring: Ring) -> [u8; 3] {
    let mut rows = [0, u8::from(alive) << 1, 0];
    for (bit, (dx, dy)) in NEIGHBOURS.into_iter().enumerate() {
        rows[(dy + 1) as usize] |= (ring >> bit & 1) << (dx + 1);
    }
    rows
}
