//! The only code that knows JavaScript. `www/engine` wraps it, and nothing here is public API.

// The tag's build leaves out calls, and lets the linker drop what only they reached.
#![cfg_attr(not(feature = "app"), allow(unused))]

mod command;
mod convert;
mod documents;
mod experiment;
mod findings;
mod game;
mod inquiry;
#[cfg(feature = "app")]
mod program;
mod records;
mod rule_info;
mod script;
mod task;
mod universe;
mod viewpoint;

/// Match arms below a test of this are not in the tag's build, which cannot be sent their variants.
const IS_APP: bool = cfg!(feature = "app");

/// A few kilobytes lighter than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A served build tells where it panicked. A shipped one only traps.
#[cfg(debug_assertions)]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Asked before each call that may keep memory, and before the glue copies an argument in.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn has_room(bytes: f64) -> bool {
    vida::base::memory::has_room(bytes as usize)
}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn set_memory_scarce(is_scarce: bool) {
    vida::base::memory::set_scarce(is_scarce);
}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn crc32(bytes: &[u8]) -> u32 {
    crc32fast::hash(bytes)
}

/// For tests: a bit for each kernel that has run since the last call, under one that marks their count.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn kernels_reached() -> u32 {
    vida::engine::coverage::take() | 1 << vida::engine::coverage::KERNELS
}
