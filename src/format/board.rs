//! The board that a rule's suffix names, as in `B3/S23:T30,20`.

use super::lines::{integer, integer_pair};
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::{Rect, Size};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedBoard {
    pub size: Size,
    pub torus: bool,
}

impl NamedBoard {
    /// Reads what follows the colon. `T0,0` names no bound at all.
    pub fn parse(suffix: &str) -> Result<Option<Self>> {
        let refuse = |family: &str| {
            Err(Reason::OddBoard { board: suffix.into(), family: family.into() }.into())
        };
        let malformed = || Error::from(Reason::BadBoard { board: suffix.into() });
        let (kind, sides) = suffix.split_at_checked(1).ok_or_else(malformed)?;
        let torus = match kind.as_bytes()[0].to_ascii_uppercase() {
            b'T' if sides.bytes().any(|byte| matches!(byte, b'+' | b'-')) => {
                return refuse("shifted torus");
            }
            b'T' => true,
            b'P' => false,
            b'K' => return refuse("Klein bottle"),
            b'C' => return refuse("cross-surface"),
            b'S' => return refuse("sphere"),
            _ => return Err(malformed()),
        };
        let square = integer(sides).map(|side| (side, side));
        match square.or_else(|| integer_pair(sides)).ok_or_else(malformed)? {
            (0, 0) => Ok(None),
            (0, _) | (_, 0) => refuse(if torus { "unbounded tube" } else { "unbounded strip" }),
            (columns, rows) => Ok(Some(Self { size: Size::new(columns, rows)?, torus })),
        }
    }

    /// The cell that Golly calls 0, 0.
    pub fn centre(self) -> (i64, i64) {
        ((self.size.columns() / 2).into(), (self.size.rows() / 2).into())
    }
}

impl fmt::Display for NamedBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.torus { "T" } else { "P" };
        let Rect { columns, rows, .. } = self.size.rect();
        write!(f, ":{kind}{columns},{rows}")
    }
}
