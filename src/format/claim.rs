//! What a format says of a text that it is shown: how sure it is, and how to read it.

use super::Pattern;
use crate::base::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    /// It can be read, or be refused with a better reason, but so can much that is no pattern.
    Doubtful,
    /// A pattern, if someone has put a wrapper round it.
    Plausible,
    Likely,
    /// It carries the format's own marks.
    Certain,
}

/// The formats that large files come in are read in slices.
#[derive(Clone, Copy, Debug)]
pub enum Reader {
    Rle,
    Macrocell,
    MCell,
    Whole(fn(&str) -> Result<Pattern>),
}

/// What a format makes of a text.
#[derive(Clone, Copy, Debug)]
pub struct Claim<'a> {
    pub sureness: Sureness,
    pub text: &'a str,
    pub read: Reader,
    /// Where another pattern may follow.
    pub rest: &'a str,
}

/// A line that may be a signature. All but `line` reach to the end of the text.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    /// Trimmed, and up to any wrapper that opens on it.
    pub line: &'a str,
    pub from_line: &'a str,
    pub below: &'a str,
    /// From the first line above that may be about this pattern.
    pub from_preamble: &'a str,
}
