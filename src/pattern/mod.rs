//! Pattern files: one module a format. Nothing here knows an engine.

mod board;
mod header;
mod lines;
pub mod macrocell;
pub mod rle;

pub use board::NamedBoard;
pub use header::{About, Header};

use crate::cells::Cells;
use crate::error::{Result, cause};
use crate::tree::Tree;

/// The most text that is read or written, in bytes.
pub const MAX_TEXT: usize = 256 << 20;

/// A text format that a universe can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, which keeps the rule, board, position and generation.
    Rle,
    /// Golly's quadtree format, which keeps the same, and holds patterns of any population.
    Macrocell,
}

/// A file's content.
#[derive(Debug)]
pub struct Pattern {
    pub header: Header,
    pub body: Body,
}

/// The live cells, in Golly's coordinates: see [`Header::origin`].
#[derive(Debug)]
pub enum Body {
    Spelled(Cells),
    Nested(Tree),
}

pub fn read(bytes: &[u8]) -> Result<Pattern> {
    check_length(bytes.len())?;
    let text = String::from_utf8_lossy(bytes);
    if text.trim_ascii().is_empty() {
        return Err(cause::EMPTY.error());
    }
    if text.starts_with("[M2]") { macrocell::read(&text) } else { rle::read(&text) }
}

pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_TEXT {
        return Err(cause::TEXT_TOO_LARGE.error().number((MAX_TEXT >> 20) as i64));
    }
    Ok(())
}
