//! Pattern files: one module a format. Nothing here knows an engine.

mod board;
mod lines;
pub mod rle;

pub use board::NamedBoard;

use crate::cells::Cells;
use crate::error::{Result, cause};
use crate::rule::Rule;

/// The most text that is read or written, in bytes.
pub const MAX_TEXT: usize = 256 << 20;

/// A text format that a universe can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, which keeps the rule, board, position and generation.
    Rle,
}

/// What a file says about its pattern.
#[derive(Clone, Debug, Default)]
pub struct About {
    pub name: Option<String>,
    pub author: Option<String>,
    pub comments: Vec<String>,
}

/// All that a file holds besides its cells.
#[derive(Clone, Debug, Default)]
pub struct Header {
    pub board: Option<NamedBoard>,
    pub rule: Rule,
    pub generation: u64,
    pub about: About,
}

/// A file's content. Where it names a board, its cells are counted from that board's corner.
#[derive(Debug)]
pub struct Pattern {
    pub header: Header,
    pub cells: Cells,
}

pub fn read(bytes: &[u8]) -> Result<Pattern> {
    check_length(bytes.len())?;
    let text = String::from_utf8_lossy(bytes);
    if text.trim_ascii().is_empty() {
        return Err(cause::EMPTY.error());
    }
    rle::read(&text)
}

pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_TEXT {
        return Err(cause::TEXT_TOO_LARGE.error().number((MAX_TEXT >> 20) as i64));
    }
    Ok(())
}
