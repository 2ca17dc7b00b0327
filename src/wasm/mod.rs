//! The only code that knows JavaScript. `www/engine` wraps it, and nothing here is public API.

mod convert;
mod editing;
mod game;
mod insight;
mod saving;
mod time;
mod universe;

/// A few kilobytes lighter than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
