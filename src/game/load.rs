//! The board that the element's attributes ask for.

use crate::base::error::Result;
use crate::base::geometry::{Rect, Size};
use crate::rule::Rule;
use crate::topology::{Edges, Topology};
use crate::universe::Universe;

const DEFAULT_COLUMNS: u32 = 60;
const DEFAULT_ROWS: u32 = 40;
/// Room around a pattern whose file names no board.
const MARGIN: i64 = 20;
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
}

impl Settings {
    pub fn has_size(&self) -> bool {
        self.columns.is_some() || self.rows.is_some()
    }

    fn size_or(&self, columns: u32, rows: u32) -> Result<Size> {
        Size::new(self.columns.unwrap_or(columns).into(), self.rows.unwrap_or(rows).into())
    }

    pub fn empty(&self) -> Result<Universe> {
        let size = self.size_or(DEFAULT_COLUMNS, DEFAULT_ROWS)?;
        let edges = self.edges.unwrap_or(Edges::Torus);
        Universe::under(Topology::plain(size, edges), self.rule.clone().unwrap_or_default())
    }

    pub fn applied_to(&self, mut pattern: Universe) -> Result<Universe> {
        let (own, bounds) = (pattern.surface(), pattern.bounds());
        let natural = match bounds {
            Some(bounds) => Size::nearest(bounds.with_margin(MARGIN)),
            None => Size::new(DEFAULT_COLUMNS.into(), DEFAULT_ROWS.into())?,
        };
        let natural = own.with_home(natural).size;
        let size = self.size_or(natural.columns(), natural.rows())?;
        let topology = match self.edges {
            Some(edges) => Topology::plain(size, edges),
            None => own.resized(size)?,
        };
        let population = pattern.population_at_large();
        let stays = match (own.is_bounded(), topology.is_bounded()) {
            (true, _) => size == own.size,
            (false, true) => false,
            (false, false) => !self.has_size() || !own.is_plane() || population > MAX_MOVED,
        };
        let shift = bounds.filter(|_| !stays).map(|bounds| bounds.shift_to_centre(size.rect()));
        let rule = self.rule.as_ref().unwrap_or(pattern.law()).clone();
        pattern.transform(topology, rule, shift.unwrap_or((0, 0)))?;
        pattern.warn_of_losses(population);
        Ok(pattern)
    }
}
