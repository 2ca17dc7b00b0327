//! The surface that cells live on: which of them exist, and which lies beyond an edge.

use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect, Size};

/// What lies beyond the board's rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// Edges are joined: opposite ones, unless the topology says otherwise.
    Torus,
    /// Everything beyond the edge is always dead.
    Fixed,
    /// There is no edge. The board's rectangle remains as the home area.
    Infinite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

/// How a surface departs from the three that its edges name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Plain,
    /// A tube, or with fixed edges a strip. The size along it is only that of the home area.
    Endless(Axis),
    /// What crosses the sides that lie along the axis moves so many cells along them.
    Shifted(Axis, i64),
    /// Those sides are joined in reverse, and shifted by one cell or not.
    Klein(Axis, bool),
    /// Both pairs are joined in reverse.
    Cross,
    /// The top is joined to the left, and the right to the bottom.
    Sphere,
}

/// A surface with its size. It is read and shown as Golly's suffix.
///
/// ```
/// let bottle: vida::Topology = "k30*,20".parse()?;
/// assert_eq!((bottle.to_string().as_str(), bottle.is_bounded()), ("K30*,20", true));
/// # Ok::<(), vida::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Topology {
    #[doc(hidden)]
    pub size: Size,
    #[doc(hidden)]
    pub edges: Edges,
    #[doc(hidden)]
    pub shape: Shape,
}

impl Topology {
    /// Whether it has only so many cells.
    pub fn is_bounded(self) -> bool {
        !self.is_plane() && !matches!(self.shape, Shape::Endless(_))
    }

    /// The board, or the home area of an endless surface.
    pub fn home(self) -> Rect {
        self.size.rect()
    }
}

#[doc(hidden)]
impl Topology {
    pub fn plain(size: Size, edges: Edges) -> Self {
        Self { size, edges, shape: Shape::Plain }
    }

    /// The infinite plane, with a home area of some size.
    pub fn plane(size: Size) -> Self {
        Self::plain(size, Edges::Infinite)
    }

    /// The same kind of surface. As in Golly, a shift is kept as far as the new size has room for it.
    pub fn resized(self, size: Size) -> Result<Self> {
        let side =
            |axis| i64::from(if axis == Axis::Horizontal { size.columns() } else { size.rows() });
        let shape = match self.shape {
            Shape::Shifted(axis, shift) if shift % side(axis) == 0 => Shape::Plain,
            Shape::Shifted(axis, shift) => Shape::Shifted(axis, shift % side(axis)),
            Shape::Klein(axis, is_shifted) => Shape::Klein(axis, is_shifted && side(axis) % 2 == 0),
            Shape::Sphere if size.columns() != size.rows() => {
                return Err(Reason::UnevenSphere.into());
            }
            shape => shape,
        };
        Ok(Self { size, shape, ..self })
    }

    /// The same surface, with that home area wherever it is endless.
    pub fn with_home(self, home: Size) -> Self {
        let size = match self.shape {
            Shape::Endless(Axis::Horizontal) => home.with_rows_of(self.size),
            Shape::Endless(Axis::Vertical) => self.size.with_rows_of(home),
            _ if self.is_plane() => home,
            _ => self.size,
        };
        Self { size, ..self }
    }

    pub fn is_plane(self) -> bool {
        self.edges == Edges::Infinite
    }

    /// Whether it goes on for ever across, and down.
    pub fn endless_axes(self) -> [bool; 2] {
        [Axis::Horizontal, Axis::Vertical]
            .map(|axis| self.is_plane() || self.shape == Shape::Endless(axis))
    }

    /// Whether its sides are joined.
    pub fn wraps(self) -> bool {
        self.edges == Edges::Torus
    }

    /// Where cells can live.
    pub fn extent(self) -> Rect {
        let Rect { columns, rows, .. } = self.home();
        match self.shape {
            _ if self.is_plane() => Rect::EVERYWHERE,
            Shape::Endless(Axis::Horizontal) => Rect { y: 0, rows, ..Rect::EVERYWHERE },
            Shape::Endless(Axis::Vertical) => Rect { x: 0, columns, ..Rect::EVERYWHERE },
            _ => self.home(),
        }
    }

    /// The rectangle beyond which all is dead, if there is one.
    pub fn walls(self) -> Option<Rect> {
        (self.edges == Edges::Fixed).then(|| self.extent())
    }

    /// The rectangle that a spaceship cannot leave as it was, if there is one: a wall stops it, and
    /// a twisted seam turns it.
    pub fn confines(self) -> Option<Rect> {
        let is_twisted = matches!(self.shape, Shape::Klein(..) | Shape::Cross | Shape::Sphere);
        self.walls().or(is_twisted.then(|| self.home()))
    }

    /// Whether a place lies aslant past a corner of a surface that has no cells there.
    pub fn is_past_corner(self, (x, y): Point) -> bool {
        let home = self.home();
        matches!(self.shape, Shape::Cross | Shape::Sphere)
            && !home.contains(x, 0)
            && !home.contains(0, y)
    }

    /// The size that a change of either side asks for. On a sphere it takes the other along.
    pub fn size_for(self, columns: u32, rows: u32) -> Result<Size> {
        let side = if columns == self.size.columns() { rows } else { columns };
        let (columns, rows) =
            if self.shape == Shape::Sphere { (side, side) } else { (columns, rows) };
        Size::new(columns.into(), rows.into())
    }

    /// The same place, brought back across any joined sides.
    pub fn wrapped(self, (x, y): Point) -> Point {
        let (columns, rows) = (i64::from(self.size.columns()), i64::from(self.size.rows()));
        if !self.wraps() || x >= 0 && x < columns && y >= 0 && y < rows {
            return (x, y);
        }
        let (across, down) = (x.div_euclid(columns), y.div_euclid(rows));
        let (x_on, y_on) = (x - across * columns, y - down * rows);
        // In two's complement, `!n` is the mirror image of `n`, once it is wrapped.
        let mirrored =
            |at: i64, crossings: i64, shift| if crossings % 2 == 0 { at } else { !at - shift };
        let (x, y) = match self.shape {
            Shape::Plain => return (x_on, y_on),
            Shape::Endless(Axis::Horizontal) => return (x, y_on),
            Shape::Endless(Axis::Vertical) => return (x_on, y),
            Shape::Cross | Shape::Sphere if across != 0 && down != 0 => {
                return (x.clamp(0, columns - 1), y.clamp(0, rows - 1));
            }
            Shape::Shifted(Axis::Horizontal, shift) => (x + shift * (down % columns), y),
            Shape::Shifted(Axis::Vertical, shift) => (x, y + shift * (across % rows)),
            Shape::Klein(Axis::Horizontal, shift) => (mirrored(x, down, shift.into()), y),
            Shape::Klein(Axis::Vertical, shift) => (x, mirrored(y, across, shift.into())),
            Shape::Cross => (mirrored(x, down, 0), mirrored(y, across, 0)),
            Shape::Sphere if down != 0 => (!y, x),
            Shape::Sphere => (y, !x),
        };
        (x.rem_euclid(columns), y.rem_euclid(rows))
    }

    /// The cell at a place that may lie past an edge, if there is one.
    pub fn cell_at(self, place: Point) -> Option<Point> {
        Some(self.wrapped(place)).filter(|&(x, y)| self.extent().contains(x, y))
    }
}
