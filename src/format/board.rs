//! The board that a rule's suffix names, as in `B3/S23:T30,20`.

use super::lines::{after, leading_integer};
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::Size;
use crate::rule::Rule;
use crate::topology::{Axis, Edges, Shape, Topology};

/// Golly's side for a board of Larger than Life that gives none.
const WIDE_SIDE: &str = "400";

#[derive(Clone, Copy)]
struct Side {
    /// 0 is endless.
    cells: i64,
    is_twisted: bool,
    shift: i64,
}

fn read_side(text: &str) -> Option<(Side, &str)> {
    let (cells, rest) = leading_integer(text)?;
    let (is_twisted, rest) = after(rest, "*").map_or((false, rest), |rest| (true, rest));
    let (shift, rest) =
        if rest.starts_with(['+', '-']) { leading_integer(rest)? } else { (0, rest) };
    Some((Side { cells, is_twisted, shift }, rest))
}

fn read_sides(text: &str) -> Option<(Side, Side)> {
    match read_side(text.trim_ascii())? {
        (side, "") => Some((side, Side { is_twisted: false, shift: 0, ..side })),
        (width, rest) => match read_side(after(rest, ",").unwrap_or(rest))? {
            (height, "") => Some((width, height)),
            _ => None,
        },
    }
}

/// Reads what follows the colon. `T0,0` names no bound at all. An endless side is given one cell.
pub fn read(suffix: &str, rule: &Rule) -> Result<Option<Topology>> {
    let malformed = || Error::from(Reason::BadBoard { board: suffix.into() });
    let (kind, sides) = suffix.split_at_checked(1).ok_or_else(malformed)?;
    let is_wide = matches!(rule, Rule::Ranged(_));
    // Golly takes a missing width for 0.
    let sides = match sides.trim_ascii() {
        "" if is_wide => WIDE_SIDE.into(),
        sides if sides.is_empty() || sides.starts_with(',') => format!("0{sides}"),
        sides => sides.into(),
    };
    let (width, height) = read_sides(&sides).ok_or_else(malformed)?;
    let is_width_special = width.is_twisted || width.shift != 0;
    let (axis, side, other) = if is_width_special {
        (Axis::Horizontal, width, height)
    } else {
        (Axis::Vertical, height, width)
    };
    let (is_finite, is_plain) =
        (width.cells != 0 && height.cells != 0, !side.is_twisted && side.shift == 0);
    let kind = kind.as_bytes()[0].to_ascii_uppercase();
    let shape = match kind {
        _ if other.is_twisted || other.shift != 0 => return Err(malformed()),
        b'T' | b'P' if is_plain && (is_finite || is_wide) => Shape::Plain,
        b'T' | b'P' if is_plain && width.cells == height.cells => return Ok(None),
        b'T' | b'P' if is_plain && width.cells == 0 => Shape::Endless(Axis::Horizontal),
        b'T' | b'P' if is_plain => Shape::Endless(Axis::Vertical),
        b'T' if is_finite && !side.is_twisted => Shape::Shifted(axis, side.shift),
        b'K' if is_finite => Shape::Klein(axis, side.shift % side.cells != 0),
        b'C' if is_finite && is_plain => Shape::Cross,
        b'S' if is_finite && is_plain && width.cells == height.cells => Shape::Sphere,
        _ => return Err(malformed()),
    };
    let [columns, rows] = [width, height].map(|side| if side.cells == 0 { 1 } else { side.cells });
    let (size, edges) =
        (Size::new(columns, rows)?, if kind == b'P' { Edges::Fixed } else { Edges::Torus });
    suited(Topology { size, edges, shape }.resized(size)?, rule).map(Some)
}

/// As in Golly, Larger than Life takes only plain surfaces, and widens a side to twice its range.
pub fn suited(topology: Topology, rule: &Rule) -> Result<Topology> {
    if !matches!(rule, Rule::Ranged(_)) || topology.is_plane() {
        return Ok(topology);
    }
    if topology.shape != Shape::Plain {
        return Err(Reason::OddBoard { board: write(topology).as_str().into() }.into());
    }
    let (home, least) = (topology.home(), 2 * rule.range());
    topology.resized(Size::new(home.columns.max(least), home.rows.max(least))?)
}

/// The suffix without its colon. The plane has none.
pub fn write(Topology { size, edges, shape }: Topology) -> String {
    let side = |own: Axis, cells: u32| match shape {
        Shape::Endless(axis) if axis == own => "0".into(),
        Shape::Shifted(axis, shift) if axis == own => format!("{cells}{shift:+}"),
        Shape::Klein(axis, true) if axis == own => format!("{cells}*+1"),
        Shape::Klein(axis, false) if axis == own => format!("{cells}*"),
        _ => cells.to_string(),
    };
    let kind = match (edges, shape) {
        (Edges::Infinite, _) => return String::new(),
        (_, Shape::Sphere) => return format!("S{}", size.columns()),
        (_, Shape::Klein(..)) => 'K',
        (_, Shape::Cross) => 'C',
        (Edges::Fixed, _) => 'P',
        (Edges::Torus, _) => 'T',
    };
    format!(
        "{kind}{},{}",
        side(Axis::Horizontal, size.columns()),
        side(Axis::Vertical, size.rows())
    )
}

/// With or without its colon. The empty text is the plane.
impl std::str::FromStr for Topology {
    type Err = Error;

    fn from_str(suffix: &str) -> Result<Self> {
        named(suffix, &Rule::default(), Size::CLASSIC)
    }
}

impl std::fmt::Display for Topology {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&write(*self))
    }
}

/// A suffix that is given apart from a rule. Wherever its surface is endless, it gets that home area.
pub fn named(suffix: &str, rule: &Rule, home: Size) -> Result<Topology> {
    let named = match suffix.trim_ascii().trim_start_matches(':') {
        "" => None,
        suffix => read(suffix, rule)?,
    };
    Ok(named.map_or(Topology::plane(home), |named| named.with_home(home)))
}
