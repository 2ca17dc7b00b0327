//! The board that the element's attributes ask for.

use super::document::Shape;
use vida::base::error::Result;
use vida::base::geometry::{Point, Rect, Size};
use vida::rule::Rule;
use vida::topology::{Edges, Topology};
use vida::universe::Universe;

/// Room around a pattern whose file names no board.
pub(super) const MARGIN: i64 = 20;
/// A larger pattern is not spelled out just to centre it on the plane's home area.
const MAX_MOVED: f64 = 1e6;

/// What the author set, which wins over what a pattern's file says.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub columns: Option<u32>,
    pub rows: Option<u32>,
    pub edges: Option<Edges>,
    pub rule: Option<Rule>,
    pub view: Option<Rect>,
    pub follows: bool,
    pub toggled: Vec<Point>,
}

/// Which of the attributes that apply in place have changed.
#[derive(Clone, Copy, Debug)]
pub struct Changed {
    pub size: bool,
    pub edges: bool,
    pub rule: bool,
}

impl Settings {
    pub fn has_size(&self) -> bool {
        self.columns.is_some() || self.rows.is_some()
    }

    fn size_or(&self, size: Size) -> Result<Size> {
        Size::new(
            self.columns.unwrap_or(size.columns()).into(),
            self.rows.unwrap_or(size.rows()).into(),
        )
    }

    /// That of a board with no pattern.
    pub fn shape(&self) -> Result<Shape> {
        let topology =
            Topology::plain(self.size_or(Size::CLASSIC)?, self.edges.unwrap_or(Edges::Torus));
        Ok(Shape { topology, rule: self.rule.clone().unwrap_or_default(), shift: (0, 0) })
    }

    /// What a shape becomes when some attributes change in place. `own` stands in for those removed.
    pub fn amended(&self, shape: &Shape, own: &Shape, changed: Changed) -> Result<Shape> {
        let (from, mut size) = (shape.topology, shape.topology.size);
        if changed.size {
            let asked = self.size_or(size)?;
            size = from.size_for(asked.columns(), asked.rows())?;
        }
        let topology = match (changed.edges, self.edges) {
            (true, Some(edges)) => Topology::plain(size, edges),
            (true, None) => own.topology.resized(size)?,
            (false, _) => from.resized(size)?,
        };
        let rule = if changed.rule { self.rule.as_ref().unwrap_or(&own.rule) } else { &shape.rule };
        Ok(Shape { topology, rule: rule.clone(), shift: shape.shift })
    }

    pub fn applied_to(&self, mut pattern: Universe) -> Result<Universe> {
        let (own, bounds) = (pattern.surface(), pattern.bounds());
        let around = bounds.map_or(Size::CLASSIC, |it| Size::nearest(it.with_margin(MARGIN)));
        let natural = pattern.about().size.unwrap_or(around);
        let natural = own.with_home(natural).size;
        let size = self.size_or(natural)?;
        let topology = match self.edges {
            Some(edges) => Topology::plain(size, edges),
            None => own.resized(size)?,
        };
        let population = pattern.population_at_large();
        let stays = match (own.is_bounded(), topology.is_bounded()) {
            _ if pattern.about().size == Some(size) => true,
            (true, _) => size == own.size,
            (false, true) => false,
            (false, false) => !self.has_size() || !own.is_plane() || population > MAX_MOVED,
        };
        let shift = bounds.filter(|_| !stays).map(|bounds| bounds.shift_to_centre(size.rect()));
        let rule = self.rule.as_ref().unwrap_or(pattern.current_rule()).clone();
        pattern.transform(topology, rule, shift.unwrap_or((0, 0)))?;
        pattern.warn_of_losses(population);
        self.flip(&mut pattern)?;
        Ok(pattern)
    }

    /// Toggles those of the author's cells that are on the board.
    pub fn flip(&self, board: &mut Universe) -> Result<()> {
        let extent = board.surface().extent();
        let mut cells = self.toggled.iter().filter(|&&(x, y)| extent.contains(x, y));
        cells.try_for_each(|&(x, y)| board.toggle(x, y))
    }
}
