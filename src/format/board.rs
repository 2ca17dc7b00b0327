//! The board that a rule's suffix names, as in `B3/S23:T30,20`.

use super::lines::{integer, integer_pair};
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::Size;
use crate::topology::{Edges, Topology};

/// Reads what follows the colon. `T0,0` names no bound at all.
pub fn read(suffix: &str) -> Result<Option<Topology>> {
    let refuse =
        |family: &str| Err(Reason::OddBoard { board: suffix.into(), family: family.into() }.into());
    let malformed = || Error::from(Reason::BadBoard { board: suffix.into() });
    let (kind, sides) = suffix.split_at_checked(1).ok_or_else(malformed)?;
    let edges = match kind.as_bytes()[0].to_ascii_uppercase() {
        b'T' if sides.contains(['+', '-']) => return refuse("shifted torus"),
        b'T' => Edges::Torus,
        b'P' => Edges::Fixed,
        b'K' => return refuse("Klein bottle"),
        b'C' => return refuse("cross-surface"),
        b'S' => return refuse("sphere"),
        _ => return Err(malformed()),
    };
    let square = integer(sides).map(|side| (side, side));
    match square.or_else(|| integer_pair(sides)).ok_or_else(malformed)? {
        (0, 0) => Ok(None),
        (0, _) | (_, 0) if edges == Edges::Torus => refuse("unbounded tube"),
        (0, _) | (_, 0) => refuse("unbounded strip"),
        (columns, rows) => Ok(Some(Topology { size: Size::new(columns, rows)?, edges })),
    }
}

/// The suffix with its colon. The plane has none.
pub fn write(Topology { size, edges }: Topology) -> String {
    let kind = match edges {
        Edges::Torus => 'T',
        Edges::Fixed => 'P',
        Edges::Infinite => return String::new(),
    };
    format!(":{kind}{},{}", size.columns(), size.rows())
}
