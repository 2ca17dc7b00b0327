//! The selection, and the floating cells of a paste or a stamp. No cell is ever pushed off the
//! board: what overhangs is moved in, and what cannot fit is refused.
//!
//! The board always shows a moved selection merged with what it covers. The selection remembers
//! the two apart, so that moving on leaves the covered cells as they were.

use super::document::{Document, Group};
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect};
use crate::cells::{Cells, Moved};
use crate::format::{Header, rle};
use crate::topology::Topology;
use crate::universe::Universe;
use std::collections::VecDeque;
use std::rc::Rc;

/// As many as the largest board has. More would hold up the page for seconds.
const MAX_STRIPS: usize = 1 << 22;
/// How many selections, and strips of theirs, are remembered for undo.
const MAX_REMEMBERED: usize = 500;
const MAX_REMEMBERED_STRIPS: usize = 1 << 20;
/// Turning goes cell by cell.
const MAX_TURNED: u64 = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    Anticlockwise,
    LeftToRight,
    TopToBottom,
}

impl Turn {
    /// Four turns bring an area back to where it was.
    fn area(self, area: Rect) -> Rect {
        let shift = (area.columns - area.rows) / 2;
        match self {
            Self::LeftToRight | Self::TopToBottom => area,
            _ => Rect::new(area.x + shift, area.y - shift, area.rows, area.columns),
        }
    }

    fn cells(self, cells: &Cells, from: Rect, to: Rect) -> Result<Cells> {
        if cells.population() > MAX_TURNED {
            return Err(Reason::SelectionTooLarge.into());
        }
        let Some(bounds) = cells.bounds() else { return Ok(Cells::default()) };
        let turned = |(x, y): Point| {
            let (x, y) = (x - from.x, y - from.y);
            let (x, y) = match self {
                Self::Clockwise => (from.rows - 1 - y, x),
                Self::Anticlockwise => (y, from.columns - 1 - x),
                Self::LeftToRight => (from.columns - 1 - x, y),
                Self::TopToBottom => (x, from.rows - 1 - y),
            };
            (to.x + x, to.y + y)
        };
        let corners = [(bounds.x, bounds.y), (bounds.right() - 1, bounds.bottom() - 1)];
        let bounds = Rect::around(&corners.map(turned)).unwrap_or(to);
        Cells::sorted(cells.points().map(turned), cells.population() as usize, bounds)
    }
}

#[derive(Clone, Debug)]
struct Selected {
    area: Rect,
    /// Where turns would have left it with no edge in the way, so that they do not make it creep.
    unhindered: Rect,
    lifted: Option<Lifted>,
}

#[derive(Clone, Debug)]
struct Lifted {
    /// Counted from the area's corner.
    cells: Rc<Cells>,
    /// The board's own cells in the area.
    covered: Rc<Cells>,
    /// The edition and generation of the board. Any other change puts the cells down.
    valid_for: (u32, u64),
}

impl Selected {
    /// Its cells, and those that it covers.
    fn parts(&self, document: &Document) -> Result<(Rc<Cells>, Rc<Cells>)> {
        if let Some(lifted) = self.lifted.clone().filter(|it| it.valid_for == state_of(document)) {
            return Ok((lifted.cells, lifted.covered));
        }
        let mut cells = editable(document.universe(), self.area)?;
        cells.translate(-self.area.x, -self.area.y);
        Ok((Rc::new(cells), Rc::default()))
    }

    fn strip_count(&self) -> usize {
        self.lifted.as_ref().map_or(0, |it| it.cells.strip_count() + it.covered.strip_count())
    }
}

#[derive(Debug, Default)]
pub struct Selection {
    selected: Option<Selected>,
    /// Cells that hover over the board until they are placed.
    floating: Option<Cells>,
    /// What was selected in the latest editions of the board, oldest first.
    remembered: VecDeque<(u32, Selected)>,
}

impl Selection {
    pub fn area(&self) -> Option<Rect> {
        self.selected.as_ref().map(|selected| selected.area)
    }

    pub fn select(&mut self, area: Rect, topology: Topology) {
        let area = area.intersection(topology.extent());
        self.selected = area.map(|area| Selected { area, unhindered: area, lifted: None });
    }

    pub fn deselect(&mut self) {
        self.selected = None;
    }

    /// Deselects, and drops what floats.
    pub fn put_away(&mut self) {
        (self.selected, self.floating) = (None, None);
    }

    /// After an undo or a redo, selects what was selected then.
    pub fn recall(&mut self, document: &Document) {
        let edition = document.provenance().edition;
        if let Some((_, selected)) = self.remembered.iter().rfind(|(of, _)| *of == edition) {
            self.selected = Some(selected.clone());
        }
    }

    fn remember(&mut self, document: &Document) {
        let edition = document.provenance().edition;
        self.remembered.retain(|(of, _)| *of != edition);
        self.remembered.extend(self.selected.clone().map(|selected| (edition, selected)));
        let mut strips: usize = self.remembered.iter().map(|(_, it)| it.strip_count()).sum();
        while self.remembered.len()
            > if strips > MAX_REMEMBERED_STRIPS { 2 } else { MAX_REMEMBERED }
        {
            strips -= self.remembered.pop_front().map_or(0, |(_, it)| it.strip_count());
        }
    }

    /// As RLE, for the clipboard.
    pub fn copy(&self, document: &Document) -> Result<String> {
        let (cells, _) =
            self.selected.as_ref().map(|it| it.parts(document)).transpose()?.unwrap_or_default();
        let header = Header { rule: document.universe().rule_table().clone(), ..Header::default() };
        rle::Writer::new(&header, at_origin(&cells)?).finish()
    }

    pub fn delete(&mut self, document: &mut Document) -> Result<()> {
        let Some(area) = self.area() else { return Ok(()) };
        self.carry(document, area, |_| Ok(Rc::default()))?;
        // What it covered is now simply selected.
        self.select(area, document.universe().topology());
        self.remember(document);
        Ok(())
    }

    pub fn shift(&mut self, document: &mut Document, (dx, dy): Point) -> Result<()> {
        let Some(from) = self.area() else { return Ok(()) };
        let to = moved_in(from.moved(dx, dy), document.universe().topology());
        if to == from { Ok(()) } else { self.carry(document, to, Ok) }
    }

    /// Turns the floating cells if there are any, else the selection.
    pub fn turn(&mut self, document: &mut Document, turn: Turn) -> Result<()> {
        let topology = document.universe().topology();
        if let Some((cells, from)) = self.floating.as_ref().zip(self.floating_area()) {
            self.floating = Some(turn.cells(cells, from, moved_in(turn.area(from), topology))?);
        } else if let Some(Selected { unhindered: from, .. }) = self.selected {
            let to = turn.area(from);
            check_fits(to, topology)?;
            let cornered = |area| Rect { x: 0, y: 0, ..area };
            self.carry(document, to, |cells| {
                turn.cells(&cells, cornered(from), cornered(to)).map(Rc::new)
            })?;
        }
        Ok(())
    }

    /// Lifts the selected cells, if any, and shows what they become as near to an area as it goes.
    fn carry(
        &mut self,
        document: &mut Document,
        unhindered: Rect,
        reshape: impl FnOnce(Rc<Cells>) -> Result<Rc<Cells>>,
    ) -> Result<()> {
        let area = moved_in(unhindered, document.universe().topology());
        let (old_cells, old_covered) = match &self.selected {
            Some(selected) => selected.parts(document)?,
            None => Default::default(),
        };
        let (from, cells) = (self.area().unwrap_or(area), reshape(old_cells.clone())?);
        let (old, new) = (Moved(&*old_cells, (from.x, from.y)), Moved(&*cells, (area.x, area.y)));
        let mut covered = Cells::default();
        if old_cells.population() + cells.population() > 0 {
            self.remember(document);
            document.draw(Group::Single, &mut |universe| {
                universe.paint(&old, false)?;
                let outcome = universe.paint(&*old_covered, true).and_then(|()| {
                    covered = editable(universe, area)?;
                    universe.paint(&new, true)
                });
                outcome.or_else(|error| universe.paint(&old, true).and(Err(error)))
            })?;
        }
        let lifted = Lifted { cells, covered: Rc::new(covered), valid_for: state_of(document) };
        self.selected = Some(Selected { area, unhindered, lifted: Some(lifted) });
        self.remember(document);
        Ok(())
    }

    pub fn float(&mut self, pattern: &Universe, topology: Topology) -> Result<()> {
        let cells = editable(pattern, Rect::EVERYWHERE)?;
        check_fits(cells.bounds().ok_or(Reason::NoPattern)?, topology)?;
        (self.floating, self.selected) = (Some(cells), None);
        Ok(())
    }

    pub fn floating_area(&self) -> Option<Rect> {
        self.floating.as_ref()?.bounds()
    }

    pub fn floating_cells(&self) -> impl Iterator<Item = Point> {
        self.floating.iter().flat_map(Cells::points)
    }

    /// Centres the floating cells on one.
    pub fn float_to(&mut self, (x, y): Point, topology: Topology) {
        let Some((from, cells)) = self.floating_area().zip(self.floating.as_mut()) else { return };
        let (dx, dy) = from.shift_to_centre(Rect::cell(x, y));
        let to = moved_in(from.moved(dx, dy), topology);
        cells.translate(to.x - from.x, to.y - from.y);
    }

    /// Adds the floating cells to the board, where they stay selected and lifted.
    pub fn place(&mut self, document: &mut Document) -> Result<()> {
        let Some((floating, area)) = self.floating.as_ref().zip(self.floating_area()) else {
            return Ok(());
        };
        check_fits(area, document.universe().topology())?;
        let cells = at_origin(floating)?;
        self.selected = None;
        self.carry(document, area, |_| Ok(Rc::new(cells)))?;
        self.floating = None;
        Ok(())
    }
}

/// A copy whose bounds begin at 0, 0.
fn at_origin(cells: &Cells) -> Result<Cells> {
    let (mut copy, Rect { x, y, .. }) =
        (Cells::default(), cells.bounds().unwrap_or(Rect::cell(0, 0)));
    cells.strips().try_for_each(|strip| copy.push(strip))?;
    copy.translate(-x, -y);
    Ok(copy)
}

fn state_of(document: &Document) -> (u32, u64) {
    (document.provenance().edition, document.universe().generation())
}

/// The nearest place on the board.
fn moved_in(area: Rect, topology: Topology) -> Rect {
    let extent = topology.extent();
    let x = area.x.min(extent.right() - area.columns).max(extent.x);
    Rect { x, y: area.y.min(extent.bottom() - area.rows).max(extent.y), ..area }
}

fn check_fits(area: Rect, topology: Topology) -> Result<()> {
    if !topology.is_bounded() || topology.extent().covers(moved_in(area, topology)) {
        return Ok(());
    }
    Err(Reason::DoesNotFit { columns: area.columns, rows: area.rows }.into())
}

fn editable(universe: &Universe, area: Rect) -> Result<Cells> {
    let mut cells = Cells::default();
    universe.scan(area, &mut |strip| match cells.strip_count() {
        MAX_STRIPS => Err(Reason::SelectionTooLarge.into()),
        _ => cells.push(strip),
    })?;
    Ok(cells)
}
