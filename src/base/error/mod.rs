//! The one error type. Each reason has an English sentence here and a Spanish one on the page.

mod reason;

pub use reason::Reason;

use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

const NEAREST: &str = "nearest";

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
    /// The rule belongs to a family that is not run, or the call has no meaning under it.
    UnsupportedRule,
    /// The rule does not run on that surface.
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
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => f.write_str(text),
        }
    }
}

impl From<&i64> for Detail {
    fn from(number: &i64) -> Self {
        Self::Number(*number)
    }
}

impl From<&Excerpt> for Detail {
    fn from(text: &Excerpt) -> Self {
        Self::Text(text.0.clone())
    }
}

/// As much of a text as a sentence can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        const MAX_CHARACTERS: usize = 60;
        Self(match text.char_indices().nth(MAX_CHARACTERS) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        })
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Why a call could not be done. `Display` gives an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Report>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Report {
    reason: Reason,
    /// The reason's fields, kept so that they can be lent out.
    details: Vec<(&'static str, Detail)>,
    line: Option<usize>,
}

impl Error {
    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.0.reason.code()
    }

    /// The line of the file where it lies, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The values that the message mentions, by name.
    pub fn details(&self) -> impl Iterator<Item = (&'static str, &Detail)> {
        self.0.details.iter().map(|(name, detail)| (*name, detail))
    }

    #[doc(hidden)]
    pub fn reason_name(&self) -> &'static str {
        self.0.reason.name()
    }

    /// Adds the name that was probably meant, if there is one.
    pub(crate) fn suggesting(mut self, nearest: Option<&str>) -> Self {
        self.0.details.extend(nearest.map(|name| (NEAREST, Detail::Text(name.to_owned()))));
        self
    }

    /// For a passage that has so many lines above it.
    pub(crate) fn below(mut self, lines: usize) -> Self {
        self.0.line = self.0.line.map(|line| line + lines);
        self
    }

    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }
}

impl Reason {
    pub fn at_line(self, line: usize) -> Error {
        Error::from(self).at_line(line)
    }
}

#[doc(hidden)]
impl From<Reason> for Error {
    #[cold]
    fn from(reason: Reason) -> Self {
        Self(Box::new(Report { details: reason.details(), reason, line: None }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.0.line {
            write!(f, "Line {line}: ")?;
        }
        self.0.reason.fmt(f)?;
        match self.details().find(|&(name, _)| name == NEAREST) {
            Some((_, nearest)) => write!(f, " Did you mean “{nearest}”?"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}
