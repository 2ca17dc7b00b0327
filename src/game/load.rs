//! Replacing the board, as the element's attributes ask.

use super::{Game, Step};
use crate::base::error::Result;
use crate::base::geometry::{Rect, Size};
use crate::rule::Rule;
use crate::topology::Edges;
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
    fn has_size(&self) -> bool {
        self.columns.is_some() || self.rows.is_some()
    }

    fn size_or(&self, columns: u32, rows: u32) -> Result<Size> {
        Size::new(self.columns.unwrap_or(columns).into(), self.rows.unwrap_or(rows).into())
    }
}

impl Game {
    pub fn load_empty(&mut self, settings: &Settings) -> Result<()> {
        let size = settings.size_or(DEFAULT_COLUMNS, DEFAULT_ROWS)?;
        self.replace(
            Universe::empty(crate::topology::Topology {
                size,
                edges: settings.edges.unwrap_or(Edges::Torus),
            })?,
            settings,
            false,
        )?;
        self.open_step = Some(Step::Load);
        Ok(())
    }

    pub fn load(&mut self, mut opened: Universe, settings: &Settings) -> Result<()> {
        let (bounds, population) = (opened.bounds(), opened.population_at_large());
        let natural = match bounds {
            _ if opened.edges() != Edges::Infinite => opened.topology().size,
            Some(bounds) => Size::nearest(bounds.with_margin(MARGIN)),
            None => Size::new(DEFAULT_COLUMNS.into(), DEFAULT_ROWS.into())?,
        };
        let size = settings.size_or(natural.columns(), natural.rows())?;
        let edges = settings.edges.unwrap_or(opened.edges());
        let stays = match (opened.edges(), edges) {
            (Edges::Infinite, Edges::Infinite) => !settings.has_size() || population > MAX_MOVED,
            (Edges::Infinite, _) => false,
            _ => size == opened.topology().size,
        };
        let shift = bounds.filter(|_| !stays).map(|bounds| bounds.shift_to_centre(size.rect()));
        opened.reshape(crate::topology::Topology { size, edges }, shift.unwrap_or((0, 0)))?;
        opened.warn_of_losses(population);
        self.replace(opened, settings, true)
    }

    /// As `load`, but a file that names its own board opens exactly as it was saved.
    pub fn open(&mut self, opened: Universe, settings: &Settings) -> Result<()> {
        if opened.edges() == Edges::Infinite {
            return self.load(opened, settings);
        }
        self.load(opened, &Settings::default())
    }

    /// Opens a link or a saved record, which hold the plane's home area beside the pattern.
    pub fn reopen(&mut self, mut opened: Universe, home: Size, view: Option<Rect>) -> Result<()> {
        if opened.edges() == Edges::Infinite {
            opened.reshape(
                crate::topology::Topology { size: home, edges: Edges::Infinite },
                (0, 0),
            )?;
        }
        let from_pattern = opened.population() > 0;
        self.replace(opened, &Settings { view, ..Settings::default() }, from_pattern)
    }

    fn replace(
        &mut self,
        mut opened: Universe,
        settings: &Settings,
        from_pattern: bool,
    ) -> Result<()> {
        if let Some(rule) = &settings.rule {
            opened.apply_rule(rule.clone());
        }
        self.edit(Step::Single, &mut |universe| {
            std::mem::swap(universe, &mut opened);
            Ok(())
        })?;
        (self.from_pattern, self.stroke, self.cursor, self.job) = (from_pattern, None, None, None);
        (self.selection, self.floating) = (None, None);
        self.show_first_view(settings);
        Ok(())
    }

    pub fn show_first_view(&mut self, settings: &Settings) {
        match settings.view {
            Some(area) => self.show(area),
            None if settings.has_size() => self.show(self.universe.topology().home()),
            None if !self.from_pattern => self.show(self.universe.topology().home()),
            None => self.fit(),
        }
    }
}
