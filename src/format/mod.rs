//! Pattern files: one module a format. Nothing here knows an engine.

pub mod apgcode;
mod board;
mod dblife;
mod decode;
mod detect;
pub mod grid;
mod gzip;
mod header;
pub mod library;
mod life;
mod lines;
pub mod macrocell;
pub mod marks;
pub mod png;
pub mod rle;
mod wrappers;

pub use header::{About, Header};

use crate::base::error::{Reason, Result};
use crate::base::sliced::Meter;
use crate::cells::Cells;
use crate::cells::tree::Tree;
use lines::after;

/// The most text that is read or written, in bytes.
pub const MAX_TEXT: usize = 256 << 20;

/// Bytes of text that are read between two looks at the budget, and the units that they cost.
const PIECE: usize = 1 << 16;
const PIECE_COST: usize = PIECE / 8;

/// A text format that a universe can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, which keeps the rule, board, position and generation.
    Rle,
    /// Plaintext: a picture of dots and `O`s, with no rule or position.
    Cells,
    /// Golly's quadtree format, which keeps what RLE does, for patterns of any population.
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

impl Pattern {
    fn spelled(header: Header, cells: Cells) -> Self {
        Self { header, body: Body::Spelled(cells) }
    }
}

/// Reads one of the patterns in a file, counted from 0.
pub async fn read(bytes: &[u8], index: usize, meter: &Meter) -> Result<Pattern> {
    let unpacked;
    let bytes = if bytes.starts_with(gzip::MAGIC) {
        unpacked = gzip::unpack(bytes, meter).await?;
        &unpacked
    } else if bytes.starts_with(png::MAGIC) {
        png::carried(bytes)?
    } else {
        bytes
    };
    check_length(bytes.len())?;
    if let Some(format) = foreign_format(bytes) {
        return Err(Reason::OddFormat { format: format.into() }.into());
    }
    let text = decode::decode(bytes, meter).await?;
    let start = text.trim_ascii_start();
    if start.is_empty() {
        return Err(Reason::Empty.into());
    }
    if after(start, "<!doctype").or(after(start, "<html")).is_some() {
        return Err(Reason::WebPage.into());
    }
    detect::read(&text, index, meter).await
}

fn foreign_format(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] => "ZIP",
        [b'%', b'P', b'D', b'F', ..] => "PDF",
        [b'{', b'\\', b'r', b't', b'f', ..] => "RTF",
        [b'G', b'I', b'F', b'8', ..] => "GIF",
        [0xff, 0xd8, 0xff, ..] => "JPEG",
        _ => return None,
    })
}

pub fn check_length(bytes: usize) -> Result<()> {
    check_within(bytes, MAX_TEXT)
}

fn check_within(bytes: usize, limit: usize) -> Result<()> {
    if bytes > limit {
        return Err(Reason::TextTooLarge { limit: (limit >> 20) as i64 }.into());
    }
    Ok(())
}
