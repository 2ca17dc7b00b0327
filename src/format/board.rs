//! The board that a rule's suffix names, as in `B3/S23:T30,20`.

use super::lines::{integer, integer_pair, leading_integer};
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::Size;
use crate::topology::{Edges, Topology};

/// Reads what follows the colon. `T0,0` names no bound at all.
pub fn read(suffix: &str) -> Result<Option<Topology>> {
    let refuse =
        |family: &str| Err(Reason::OddBoard { board: suffix.into(), family: family.into() }.into());
    let malformed = || Error::from(Reason::BadBoard { board: suffix.into() });
    let (kind, sides) = suffix.split_at_checked(1).ok_or_else(malformed)?;
    let sides = &without_zero_shifts(sides);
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

/// A shift of 0 is none.
fn without_zero_shifts(sides: &str) -> String {
    let unshifted = |side| match leading_integer(side) {
        Some((cells, shift)) if shift.starts_with(['+', '-']) && integer(shift) == Some(0) => {
            cells.to_string()
        }
        _ => side.to_owned(),
    };
    sides.split(',').take(3).map(str::trim_ascii).map(unshifted).collect::<Vec<_>>().join(",")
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
