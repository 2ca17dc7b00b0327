//! Edits that go over many cells: of the size, the edges and the selection. A large one is made on
//! a copy, in slices, and takes the board's place once it is whole. Each then gives its task.

use super::selection::{Carry, Load};
use super::task::{Job, Output, TaskId};
use super::{Game, Group, Turn};
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::base::sliced::{Meter, at_once};
use crate::topology::Topology;
use crate::universe::{Snapshot, Universe};
use std::rc::Rc;

/// Up to so many live cells, and boards of so many cells, are edited at once.
const QUICK_POPULATION: f64 = 200_000.0;
const QUICK_AREA: u32 = 1 << 24;

#[derive(Debug)]
pub struct Reworked {
    /// What it was made from. While this is held, undo needs no other copy.
    source: Rc<Snapshot>,
    universe: Universe,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    Resized(Group),
    Edged,
    Carried(Carry, Load),
}

impl Game {
    /// In a run of size changes each is cut from the board as it was, so going back loses nothing.
    pub fn resize(&mut self, columns: u32, rows: u32, group: Group) -> Result<Option<TaskId>> {
        let from = self.universe().surface();
        let size = from.size_for(columns, rows)?;
        let topology = from.resized(size)?;
        self.is_sliding = group == Group::Slide;
        let uncut = self.document.before_resizing().filter(|_| group != Group::Single);
        if let Some(task) = self.reshape_aside(uncut, topology, (0, 0), Kind::Resized(group)) {
            return Ok(Some(task));
        }
        if group != Group::Single {
            self.retract(Group::Slide)?;
            self.retract(Group::Resize)?;
            if size == self.universe().surface().size {
                return Ok(None);
            }
        }
        let before = self.universe().population_at_large();
        self.edit(group, &mut |universe| universe.resize(size.columns(), size.rows()))?;
        self.note_cropped(before);
        Ok(None)
    }

    pub fn end_slide(&mut self) {
        self.is_sliding = false;
        self.document.regroup(Group::Slide, Group::Resize);
    }

    /// Says whether a large edit was under way.
    pub fn cancel_rework(&mut self) -> bool {
        self.scheduler.cancel(self.rework)
    }

    fn note_cropped(&mut self, before: f64) {
        let lost = before - self.universe().population_at_large();
        self.cropped = (lost, self.document.provenance().edition);
    }

    /// On leaving the plane, `kept` becomes the board.
    pub fn set_surface(
        &mut self,
        topology: Topology,
        kept: Option<Rect>,
    ) -> Result<Option<TaskId>> {
        let Rect { x, y, .. } = kept.map_or_else(|| self.area_kept_by(topology), Ok)?;
        if let Some(task) = self.reshape_aside(None, topology, (-x, -y), Kind::Edged) {
            return Ok(Some(task));
        }
        self.edit(Group::Single, &mut |universe| universe.reshape(topology, (-x, -y)))?;
        Ok(None)
    }

    /// Starts nothing where the edit is quick, or there is no memory for a copy.
    fn reshape_aside(
        &mut self,
        source: Option<Rc<Snapshot>>,
        to: Topology,
        shift: Point,
        kind: Kind,
    ) -> Option<TaskId> {
        self.cancel_rework();
        let (from, population) = match &source {
            Some(source) => (source.topology, source.population),
            None => (self.universe().surface(), self.universe().population_at_large()),
        };
        let area = |topology: Topology| topology.is_bounded().then(|| topology.size.area());
        let cells_stay = from.shape == to.shape
            && from.is_bounded() == to.is_bounded()
            && (!to.is_bounded() || from.size == to.size);
        if cells_stay
            || population <= QUICK_POPULATION && area(from).max(area(to)) <= Some(QUICK_AREA)
        {
            return None;
        }
        self.has_room_for_copy().then(|| {
            self.start_rework(source, async move |source, meter| {
                Ok(Reworked { universe: source.reshaped(to, shift, meter).await?, source, kind })
            })
        })
    }

    pub fn delete_selection(&mut self) -> Result<Option<TaskId>> {
        self.carry(self.selection.deletion(&self.document))
    }

    pub fn move_selection(&mut self, by: Point) -> Result<Option<TaskId>> {
        self.carry(self.selection.shift(&self.document, by))
    }

    /// Turns the floating cells if there are any, else the selection.
    pub fn turn(&mut self, turn: Turn) -> Result<Option<TaskId>> {
        let carry = self.selection.turn(&self.document, turn)?;
        self.carry(carry)
    }

    pub fn advance_selection(&mut self) -> Result<Option<TaskId>> {
        let carry = self.selection.advance(&self.document)?;
        self.carry(carry)
    }

    pub fn place(&mut self) -> Result<Option<TaskId>> {
        self.float_to_cursor();
        let carry = self.selection.placing(self.document.universe())?;
        self.carry(carry)
    }

    fn carry(&mut self, carry: Option<Carry>) -> Result<Option<TaskId>> {
        let Some(carry) = carry else { return Ok(None) };
        if carry.weight(self.universe().population_at_large()) > QUICK_POPULATION
            && self.has_room_for_copy()
        {
            return Ok(Some(self.start_rework(None, async move |source, meter| {
                meter.stage(0.1);
                let mut universe = source.reshaped(source.topology, (0, 0), meter).await?;
                let mut load = carry.lift(&universe, meter).await?;
                carry.put_down(&mut load, &mut universe, meter).await?;
                Ok(Reworked { source, universe, kind: Kind::Carried(carry, load) })
            })));
        }
        let mut load = at_once(async |meter| carry.lift(self.universe(), meter).await)?;
        if !load.is_empty() {
            self.selection.remember(&self.document);
            self.document.draw(Group::Single, &mut |universe| {
                at_once(async |meter| carry.put_down(&mut load, universe, meter).await)
            })?;
        }
        self.selection.settle(&self.document, &carry, load);
        Ok(None)
    }

    /// Without it, an edit in place may still be possible.
    fn has_room_for_copy(&self) -> bool {
        memory::has_room(3 * self.universe().bytes_to_snapshot())
    }

    fn start_rework(
        &mut self,
        source: Option<Rc<Snapshot>>,
        work: impl AsyncFnOnce(Rc<Snapshot>, &Meter) -> Result<Reworked> + 'static,
    ) -> TaskId {
        let job = Job::on_board(&self.document, source, async |source, meter| {
            Ok(Output::Reworked(Box::new(work(source, meter).await?)))
        });
        self.cancel_rework();
        self.rework = self.scheduler.start(Box::new(job));
        self.rework
    }

    pub(super) fn take_reworked(&mut self, reworked: Reworked) -> Result<()> {
        let Reworked { source, mut universe, kind } = reworked;
        let swap = &mut |own: &mut Universe| {
            own.swap_cells(&mut universe);
            Ok(())
        };
        match kind {
            Kind::Edged => self.edit(Group::Single, swap)?,
            Kind::Resized(group) => {
                let group =
                    if group == Group::Slide && !self.is_sliding { Group::Resize } else { group };
                if group != Group::Single {
                    self.document.regroup(Group::Slide, group);
                    self.document.regroup(Group::Resize, group);
                }
                self.edit(group, swap)?;
                self.note_cropped(source.population);
            }
            Kind::Carried(carry, load) => {
                if !load.is_empty() {
                    self.selection.remember(&self.document);
                    self.document.draw(Group::Single, swap)?;
                }
                self.selection.settle(&self.document, &carry, load);
            }
        }
        Ok(())
    }
}
