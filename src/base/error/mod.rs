//! The one error type. Each cause has an English sentence here and a Spanish one on the page.

pub(crate) mod cause;

use crate::text::{self, Number};
use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// An argument is outside what the call takes.
    InvalidArgument,
    /// A cell lies off a bounded board.
    OutOfBounds,
    /// A limit would be passed.
    TooLarge,
    /// The memory could not be had.
    OutOfMemory,
    /// The text is damaged, or holds no pattern.
    BadPattern,
    /// The file is in a format that is recognised but not read.
    UnsupportedFormat,
    /// The text is not a rule.
    BadRule,
    /// The rule belongs to a family that is not run.
    UnsupportedRule,
    /// The file names a board other than a plain torus or plane.
    UnsupportedBoard,
    /// The library has no pattern of that name.
    UnknownPattern,
}

impl ErrorCode {
    /// The code as JavaScript spells it, such as `"too-large"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::InvalidArgument => "invalid-argument",
            Self::OutOfBounds => "out-of-bounds",
            Self::TooLarge => "too-large",
            Self::OutOfMemory => "out-of-memory",
            Self::BadPattern => "bad-pattern",
            Self::UnsupportedFormat => "unsupported-format",
            Self::BadRule => "bad-rule",
            Self::UnsupportedRule => "unsupported-rule",
            Self::UnsupportedBoard => "unsupported-board",
            Self::UnknownPattern => "unknown-pattern",
        }
    }
}

/// A value that an [`Error`] mentions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// A count, coordinate or limit.
    Number(i64),
    /// A name, or a piece of the input.
    Text(String),
}

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => Number(*number).fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// One thing that can go wrong. `{name}` in the sentence stands for a detail.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    code: ErrorCode,
    reason: &'static str,
    sentence: &'static str,
}

impl Cause {
    #[inline(never)]
    pub fn error(&'static self) -> Error {
        Error(Box::new(Report { cause: self, details: Vec::new(), line: None }))
    }
}

/// Why a call could not be done. `Display` gives an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Report>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Report {
    cause: &'static Cause,
    details: Vec<Detail>,
    line: Option<usize>,
}

impl Error {
    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.0.cause.code
    }

    /// The line of the file where it lies, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The values that the message mentions, by name.
    pub fn details(&self) -> impl Iterator<Item = (&'static str, &Detail)> {
        let mut rest = self.0.cause.sentence;
        self.0.details.iter().map(move |detail| (next_blank(&mut rest).1, detail))
    }

    pub(crate) fn reason(&self) -> &'static str {
        self.0.cause.reason
    }

    /// Fills the sentence's next blank.
    #[inline(never)]
    pub(crate) fn number(mut self, number: i64) -> Self {
        self.0.details.push(Detail::Number(number));
        self
    }

    /// Fills the sentence's next blank, with no more of `text` than a sentence can hold.
    #[inline(never)]
    pub(crate) fn text(mut self, text: &str) -> Self {
        let mut shown = String::new();
        for (count, character) in text.chars().enumerate().take(61) {
            shown.push(if count < 60 { character } else { '…' });
        }
        self.0.details.push(Detail::Text(shown));
        self
    }

    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.0.line {
            write!(f, "Line {}: ", Number(line as i64))?;
        }
        let mut rest = self.0.cause.sentence;
        for detail in &self.0.details {
            f.write_str(next_blank(&mut rest).0)?;
            detail.fmt(f)?;
        }
        f.write_str(rest)
    }
}

/// Takes the words before a sentence's next blank, and the blank's name.
fn next_blank(rest: &mut &'static str) -> (&'static str, &'static str) {
    let (words, blank) = text::split(rest, b'{');
    let (name, after) = text::split(blank, b'}');
    *rest = after;
    (words, name)
}

impl std::error::Error for Error {}
