//! What is true of a board between one edit and the next. Undo brings it back with the cells.

use std::rc::Rc;
use vida::base::geometry::Point;

#[derive(Clone, Debug, Default)]
pub struct Edition {
    /// No other edition of the game has it.
    pub number: u32,
    /// Whether it is still the board that the author gave, however far it has run.
    pub is_authors: bool,
    /// Whether it holds any edit, and whether the reader made one or wiped the author's board.
    pub has_work: bool,
    pub is_touched: bool,
    /// A pattern that names no board is only lent the plane, and a home area on it.
    pub has_lent_edges: bool,
    pub has_lent_size: bool,
    pub source: Source,
    /// What the board is, until it is drawn on.
    pub soup: Option<Soup>,
    pub annotations: Annotations,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// An empty board, or a soup.
    #[default]
    Chance,
    Hand,
    Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Soup {
    pub percent: f64,
    pub seed: u32,
    pub symmetry: Option<vida::Symmetry>,
}

/// The marks and the tour, as the page wrote them, and how far the cells have moved since.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    pub text: Rc<str>,
    pub shift: Point,
    /// That of the edition in which either last changed.
    pub number: u32,
}

impl Annotations {
    pub fn moved(self, (dx, dy): Point, number: u32) -> Self {
        match (dx, dy) == (0, 0) || self.text.is_empty() {
            true => self,
            false => Self { shift: (self.shift.0 + dx, self.shift.1 + dy), number, ..self },
        }
    }
}
