//! Pattern files: one module a format. Nothing here knows an engine.

pub mod apgcode;
pub mod board;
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
mod mcell;
pub mod png;
pub mod rle;
mod wrappers;

pub use header::{About, Header};

use crate::base::error::{Reason, Result};
use crate::base::sliced::{Meter, at_once};
use crate::cells::Cells;
use crate::cells::mosaic::Mosaic;
use crate::cells::tree::Tree;
use crate::rule::Rule;
use crate::rule::{Table, table};
use lines::after;
use std::sync::Arc;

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
    /// They lie [`DROP`](crate::cells::tree::DROP) rows too high, as a tree's squares do.
    Tiled(Mosaic),
}

impl Pattern {
    fn spelled(header: Header, cells: Cells) -> Self {
        Self { header, body: Body::Spelled(cells) }
    }
}

/// Reads one of the patterns in a file, counted from 0. `table` serves if the file brings none.
pub async fn read(
    bytes: &[u8],
    index: usize,
    table: Option<Arc<Table>>,
    meter: &Meter,
) -> Result<Pattern> {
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
    let Some(table::Found { before, file, after }) = table::split(&text) else {
        return detect::read(&text, index, table, meter).await;
    };
    let lines_in = |text: &str| text.matches('\n').count();
    let table = Table::read(file).map_err(|error| error.below(lines_in(before)))?;
    let table = Arc::new(table);
    // The lines that follow it keep their numbers.
    crate::base::memory::check_room(text.len())?;
    let rest =
        [before, &"\n".repeat(if after.is_empty() { 0 } else { lines_in(file) }), after].concat();
    match detect::read(&rest, index, Some(table.clone()), meter).await {
        Err(error) if error == Reason::NoPattern.into() => Ok(without_cells(table)),
        Ok(pattern) if pattern.header.about.is_doubtful => Ok(without_cells(table)),
        outcome => outcome,
    }
}

/// A rule given apart from any pattern. Its text is mended as a file's is, so that a table which
/// is written after a pattern reads back the same.
pub fn read_rule(text: &str) -> Result<Rule> {
    let text = at_once(async |meter| decode::decode(text.as_bytes(), meter).await)?;
    Ok(Rule::parse(&text)?.0)
}

/// A rule file that came alone gives an empty plane under its rule.
fn without_cells(table: Arc<Table>) -> Pattern {
    let warnings = vec![Reason::RuleAlone { rule: table.name.as_str().into() }];
    let header = Header { rule: Rule::Table(table), warnings, ..Header::default() };
    Pattern::spelled(header, Cells::default())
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
