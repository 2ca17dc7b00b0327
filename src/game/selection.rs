//! The selection, and the floating cells of a paste or a stamp. No cell is ever pushed off the
//! board: what overhangs is moved in, and what cannot fit is refused.

use super::document::{Document, Group};
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect};
use crate::cells::Cells;
use crate::format::{Header, rle};
use crate::topology::Topology;
use crate::universe::Universe;

/// As many as the largest board has. More would hold up the page for seconds.
const MAX_STRIPS: usize = 1 << 22;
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

#[derive(Debug, Default)]
pub struct Selection {
    area: Option<Rect>,
    /// Cells that hover over the board until they are placed.
    floating: Option<Cells>,
}

impl Selection {
    pub fn area(&self) -> Option<Rect> {
        self.area
    }

    pub fn select(&mut self, area: Rect, topology: Topology) {
        self.area = area.intersection(topology.extent());
    }

    pub fn deselect(&mut self) {
        self.area = None;
    }

    fn cells(&self, universe: &Universe) -> Result<Cells> {
        self.area.map_or(Ok(Cells::default()), |area| editable(universe, area))
    }

    /// As RLE, for the clipboard.
    pub fn copy(&self, universe: &Universe) -> Result<String> {
        let mut cells = self.cells(universe)?;
        if let Some(Rect { x, y, .. }) = cells.bounds() {
            cells.translate(-x, -y);
        }
        let header = Header { rule: universe.rule_table().clone(), ..Header::default() };
        rle::Writer::new(&header, cells).finish()
    }

    pub fn delete(&self, document: &mut Document) -> Result<()> {
        exchange(document, &self.cells(document.universe())?, &Cells::default())
    }

    pub fn shift(&mut self, document: &mut Document, (dx, dy): Point) -> Result<()> {
        let (Some(from), universe) = (self.area, document.universe()) else { return Ok(()) };
        let (to, cells) =
            (moved_in(from.moved(dx, dy), universe.topology()), self.cells(universe)?);
        if to != from {
            let mut moved = self.cells(universe)?;
            moved.translate(to.x - from.x, to.y - from.y);
            exchange(document, &cells, &moved)?;
        }
        self.area = Some(to);
        Ok(())
    }

    /// Turns the floating cells if there are any, else the selection.
    pub fn turn(&mut self, document: &mut Document, turn: Turn) -> Result<()> {
        let topology = document.universe().topology();
        if let Some((cells, from)) = self.floating.as_ref().zip(self.floating_area()) {
            self.floating = Some(turn.cells(cells, from, moved_in(turn.area(from), topology))?);
        } else if let Some(from) = self.area {
            let (to, cells) =
                (moved_in(turn.area(from), topology), self.cells(document.universe())?);
            check_fits(to, topology)?;
            exchange(document, &cells, &turn.cells(&cells, from, to)?)?;
            self.area = Some(to);
        }
        Ok(())
    }

    pub fn float(&mut self, pattern: &Universe, topology: Topology) -> Result<()> {
        let cells = editable(pattern, Rect::EVERYWHERE)?;
        check_fits(cells.bounds().ok_or(Reason::NoPattern)?, topology)?;
        (self.floating, self.area) = (Some(cells), None);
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

    /// Adds the floating cells to the board, and selects them.
    pub fn place(&mut self, document: &mut Document) -> Result<()> {
        let Some((cells, area)) = self.floating.as_ref().zip(self.floating_area()) else {
            return Ok(());
        };
        check_fits(area, document.universe().topology())?;
        exchange(document, &Cells::default(), cells)?;
        (self.floating, self.area) = (None, Some(area));
        Ok(())
    }
}

fn exchange(document: &mut Document, removed: &Cells, added: &Cells) -> Result<()> {
    if removed.population() + added.population() == 0 {
        return Ok(());
    }
    document.edit(Group::Single, &mut |universe| {
        universe.paint(removed, false)?;
        universe.paint(added, true).or_else(|error| universe.paint(removed, true).and(Err(error)))
    })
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
