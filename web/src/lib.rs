//! What stands between the library and the page: a game's documents, and the bindings.

pub mod game;
#[cfg(target_arch = "wasm32")]
mod wasm;
