//! Which neighbourhoods give life.

pub mod logic;

use crate::error::{Result, cause};

/// Refuses any rule but Conway's.
pub fn require_life(text: &str) -> Result<()> {
    if ["B3/S23", "23/3", "Life"].iter().any(|life| text.eq_ignore_ascii_case(life)) {
        return Ok(());
    }
    Err(cause::UNKNOWN_RULE.error().text(text))
}
