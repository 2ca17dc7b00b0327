//! The one kind of hash map: each further kind would add kilobytes to the wasm.

use crate::base::error::{Result, cause};
use rustc_hash::FxHashMap;

#[derive(Debug, Default)]
pub struct Memo(FxHashMap<u64, u64>);

impl Memo {
    #[inline(never)]
    pub fn get(&self, key: u64) -> Option<u64> {
        self.0.get(&key).copied()
    }

    /// Gives the value back.
    #[inline(never)]
    pub fn keep(&mut self, key: u64, value: u64) -> Result<u64> {
        self.0.try_reserve(1).map_err(|_| cause::NO_MEMORY.error())?;
        self.0.insert(key, value);
        Ok(value)
    }
}
