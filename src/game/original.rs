//! The author's board and view, to which Restore and cues return.

use super::task::TaskId;
use super::{Game, Settings, Viewpoint};
use crate::base::error::Result;
use crate::base::geometry::{Point, Size};
use crate::topology::{Edges, Topology};
use crate::universe::{Orientation, Universe};

/// What belongs to the author's board beside its cells, which the document keeps.
#[derive(Debug, Default)]
pub struct Authored {
    viewpoint: Option<Viewpoint>,
    /// What the attributes have changed in place since it was loaded.
    amendments: Settings,
    /// The surface that the pattern came with, and whether the attributes have gone back to it.
    pub(super) own_surface: Option<Topology>,
    has_own_surface: bool,
}

impl Authored {
    fn own_surface_at(&self, size: Size) -> Result<Topology> {
        self.own_surface.map_or(Ok(Topology::plain(size, Edges::Torus)), |own| own.resized(size))
    }

    fn amend(&self, universe: &mut Universe) -> Result<()> {
        let Settings { columns, rows, edges, rule, .. } = &self.amendments;
        let (columns, rows) =
            (columns.unwrap_or(universe.columns()), rows.unwrap_or(universe.rows()));
        let size = universe.surface().size_for(columns, rows)?;
        universe.resize(size.columns(), size.rows())?;
        edges.map_or(Ok(()), |edges| universe.set_edges(edges))?;
        if self.has_own_surface {
            universe.reshape(self.own_surface_at(size)?, (0, 0))?;
        }
        rule.clone().map_or(Ok(()), |rule| universe.apply_rule(rule))
    }
}

impl Game {
    /// A copy of the author's board.
    pub fn original(&self) -> Result<Universe> {
        let mut universe = self.document.original_snapshot()?.revived()?;
        self.authored.amend(&mut universe).map(|()| universe)
    }

    pub fn mark_original(&mut self) {
        self.document.mark_original();
        self.authored = Authored { own_surface: self.authored.own_surface, ..Authored::default() };
        self.mark_original_view();
    }

    pub fn mark_original_view(&mut self) {
        self.authored.viewpoint = Some(self.camera.viewpoint());
    }

    /// For when the attribute that chose the edges is removed.
    pub fn take_own_surface(&mut self) -> Result<Option<TaskId>> {
        let surface = self.authored.own_surface_at(self.universe().surface().size)?;
        self.authored.has_own_surface = true;
        self.set_surface(surface, None)
    }

    pub fn amend_original(&mut self, Settings { columns, rows, edges, rule, .. }: Settings) {
        self.authored.has_own_surface &= edges.is_none();
        let earlier = std::mem::take(&mut self.authored.amendments);
        self.authored.amendments = Settings {
            columns: columns.or(earlier.columns),
            rows: rows.or(earlier.rows),
            edges: edges.or(earlier.edges),
            rule: rule.or(earlier.rule),
            view: None,
        };
    }

    /// With the cells of another pattern added, if there is one.
    pub fn restore_original(&mut self, added: Option<(&Universe, Point)>) -> Result<()> {
        self.document.restore_original(&mut |universe| {
            self.authored.amend(universe)?;
            added.map_or(Ok(()), |(pattern, (x, y))| {
                universe.place(pattern, x, y, Orientation::default())
            })
        })?;
        self.pen.lift();
        self.selection.put_away();
        Ok(())
    }

    pub fn restore_original_view(&mut self) {
        if let Some(viewpoint) = self.authored.viewpoint {
            self.camera.look_from(viewpoint, self.document.universe().surface());
        }
    }
}
