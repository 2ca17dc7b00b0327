//! Replacing the board, as the element's attributes ask.

use super::Game;
use crate::error::Result;
use crate::geometry::{Edges, Rect, Size};
use crate::rule::Rule;
use crate::universe::Universe;

const DEFAULT_COLUMNS: u32 = 60;
const DEFAULT_ROWS: u32 = 40;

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
    fn size_or(&self, columns: u32, rows: u32) -> Result<Size> {
        Size::new(self.columns.unwrap_or(columns).into(), self.rows.unwrap_or(rows).into())
    }
}

impl Game {
    pub fn load_empty(&mut self, settings: &Settings) -> Result<()> {
        let size = settings.size_or(DEFAULT_COLUMNS, DEFAULT_ROWS)?;
        self.replace(
            Universe::empty(size, settings.edges.unwrap_or(Edges::Torus))?,
            settings,
            false,
        )
    }

    pub fn load(&mut self, opened: Universe, settings: &Settings) -> Result<()> {
        let size = settings.size_or(opened.columns(), opened.rows())?;
        let edges = settings.edges.unwrap_or(opened.edges());
        self.replace(opened.centred_on(size, edges)?, settings, true)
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
        self.edit(&mut |universe| {
            std::mem::swap(universe, &mut opened);
            Ok(())
        })?;
        (self.from_pattern, self.stroke, self.cursor) = (from_pattern, None, None);
        self.show_first_view(settings);
        Ok(())
    }

    pub fn show_first_view(&mut self, settings: &Settings) {
        match settings.view {
            Some(area) => self.show(area),
            None => self.fit(),
        }
    }
}
