//! Pattern files: one module a format. Nothing here knows an engine.

pub mod apgcode;
pub mod board;
mod claim;
mod dblife;
pub(crate) mod decode;
mod detect;
pub mod grid;
mod gzip;
mod header;
pub mod history;
pub mod library;
mod life;
mod lines;
pub mod macrocell;
mod mcell;
pub mod png;
mod points;
pub mod rle;
pub mod script;
mod wireworld;
mod wrappers;

pub use header::{About, Header};

use crate::base::error::{Error, Reason, Result};
use crate::base::sliced::{Meter, at_once};
use crate::cells::Cells;

use crate::cells::tree::Tree;
use crate::rule::Rule;
use crate::rule::table::{self, RuleFile};
use lines::after;
use std::str::FromStr;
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
    /// The whole board, uncropped, as rows of `0` and `1`.
    Grid,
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

/// Reads one of the patterns in a file, counted from 0. It may name the rule of `rule_file`.
pub async fn read(
    bytes: &[u8],
    index: usize,
    rule_file: Option<&str>,
    meter: &Meter,
) -> Result<Pattern> {
    let unpacked;
    let bytes = if bytes.starts_with(gzip::MAGIC) {
        unpacked = gzip::unpack(bytes, meter).await?;
        &unpacked
    } else if bytes.starts_with(png::MAGIC) {
        unpacked = png::carried(bytes, meter).await?;
        &unpacked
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
    let text = macrocell::unquoted(&text)?;
    let (rest, own) = table::split(&text)?.unzip();
    let (_, given) = table::split(rule_file.unwrap_or_default())?.unzip();
    let files = own.into_iter().chain(given).flatten().collect::<Arc<[_]>>();
    let outcome = detect::read(rest.as_deref().unwrap_or(&text), index, &files, meter).await;
    let has_none = match &outcome {
        Ok(pattern) => pattern.header.about.is_doubtful,
        Err(error) => *error == Reason::NoPattern.into(),
    };
    if has_none && rest.is_some() {
        return without_cells(&files);
    }
    // A file's fault is at a line of its own, and not at that of the header that named it.
    outcome.map_err(|error| files.iter().find_map(RuleFile::fault).unwrap_or(error))
}

/// A rule given apart from any pattern. Its text is mended as a file's is, so that a table which
/// is written after a pattern reads back the same.
pub fn read_rule(text: &str) -> Result<Rule> {
    let text = at_once(async |meter| decode::decode(text.as_bytes(), meter).await)?;
    Ok(Rule::parse(&text)?.0)
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_rule(text)
    }
}

/// A rule file that came alone gives an empty plane under its rule.
fn without_cells(files: &[RuleFile]) -> Result<Pattern> {
    let name = files[0].table()?.name.clone();
    let (rule, _) = Rule::parse_beside(&name, files)?;
    let warnings = vec![Reason::RuleAlone { rule: name.as_str().into() }];
    Ok(Pattern::spelled(Header { rule, warnings, ..Header::default() }, Cells::default()))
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
