//! The surface that cells live on: which of them exist, and which lies beyond an edge.

use crate::base::geometry::{Point, Rect, Size};

/// What lies beyond the board's rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// Opposite edges are joined.
    Torus,
    /// Everything beyond the edge is always dead.
    Fixed,
    /// There is no edge. The board's rectangle remains as the home area.
    Infinite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topology {
    pub size: Size,
    pub edges: Edges,
}

impl Topology {
    /// The infinite plane, with a home area of some size.
    pub fn plane(size: Size) -> Self {
        Self { size, edges: Edges::Infinite }
    }

    pub fn is_bounded(self) -> bool {
        self.edges != Edges::Infinite
    }

    /// Whether its sides are joined.
    pub fn wraps(self) -> bool {
        self.edges == Edges::Torus
    }

    /// The board, or the plane's home area.
    pub fn home(self) -> Rect {
        self.size.rect()
    }

    /// Where cells can live.
    pub fn extent(self) -> Rect {
        if self.is_bounded() { self.home() } else { Rect::EVERYWHERE }
    }

    /// The rectangle beyond which all is dead, if there is one.
    pub fn walls(self) -> Option<Rect> {
        (self.edges == Edges::Fixed).then(|| self.home())
    }

    /// The same place, brought back across any joined sides.
    pub fn wrapped(self, (x, y): Point) -> Point {
        if !self.wraps() || self.home().contains(x, y) {
            return (x, y);
        }
        (x.rem_euclid(self.size.columns().into()), y.rem_euclid(self.size.rows().into()))
    }

    /// The cell at a place that may lie past an edge, if there is one.
    pub fn cell_at(self, place: Point) -> Option<Point> {
        Some(self.wrapped(place)).filter(|&(x, y)| self.extent().contains(x, y))
    }
}
