//! The selection, and the floating cells of a paste or a stamp. No cell is ever pushed off the
//! board: what overhangs is moved in, and what cannot fit is refused.

use super::{Game, Step};
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect};
use crate::cells::Cells;
use crate::format::{Header, rle};
use crate::topology::Edges;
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

impl Game {
    pub fn selection(&self) -> Option<Rect> {
        self.selection
    }

    pub fn select(&mut self, area: Option<Rect>) {
        self.selection = area.and_then(|area| area.intersection(self.universe.topology().extent()));
    }

    fn selected(&self) -> Result<Cells> {
        self.selection.map_or(Ok(Cells::default()), |area| editable(&self.universe, area))
    }

    /// As RLE, for the clipboard.
    pub fn copy_selection(&self) -> Result<String> {
        let mut cells = self.selected()?;
        if let Some(Rect { x, y, .. }) = cells.bounds() {
            cells.translate(-x, -y);
        }
        rle::Writer::new(
            &Header { rule: self.universe.rule_table().clone(), ..Header::default() },
            cells,
        )
        .finish()
    }

    pub fn delete_selection(&mut self) -> Result<()> {
        self.exchange(&self.selected()?, &Cells::default())
    }

    pub fn move_selection(&mut self, dx: i64, dy: i64) -> Result<()> {
        let Some(from) = self.selection else { return Ok(()) };
        let (to, cells) = (self.moved_in(from.moved(dx, dy)), self.selected()?);
        if to != from {
            let mut moved = self.selected()?;
            moved.translate(to.x - from.x, to.y - from.y);
            self.exchange(&cells, &moved)?;
        }
        self.selection = Some(to);
        Ok(())
    }

    /// Turns the floating cells if there are any, else the selection.
    pub fn turn(&mut self, turn: Turn) -> Result<()> {
        if let Some((cells, from)) = self.floating.as_ref().zip(self.floating_area()) {
            self.floating = Some(turn.cells(cells, from, self.moved_in(turn.area(from)))?);
        } else if let Some(from) = self.selection {
            let (to, cells) = (self.moved_in(turn.area(from)), self.selected()?);
            self.check_fits(to)?;
            self.exchange(&cells, &turn.cells(&cells, from, to)?)?;
            self.selection = Some(to);
        }
        Ok(())
    }

    /// Lifts a pattern to the middle of the view.
    pub fn float(&mut self, pattern: &Universe) -> Result<()> {
        let cells = editable(pattern, Rect::EVERYWHERE)?;
        self.check_fits(cells.bounds().ok_or(Reason::NoPattern)?)?;
        (self.floating, self.selection, self.cursor) = (Some(cells), None, None);
        self.move_cursor(0, 0);
        self.float_to_cursor();
        Ok(())
    }

    pub fn floating_area(&self) -> Option<Rect> {
        self.floating.as_ref()?.bounds()
    }

    pub fn float_to_cursor(&mut self) {
        let Some((from, (x, y))) = self.floating_area().zip(self.cursor) else { return };
        let (dx, dy) = from.shift_to_centre(Rect::cell(x, y));
        let to = self.moved_in(from.moved(dx, dy));
        if let Some(cells) = &mut self.floating {
            cells.translate(to.x - from.x, to.y - from.y);
        }
    }

    /// Adds the floating cells to the board, and selects them.
    pub fn place(&mut self) -> Result<()> {
        self.float_to_cursor();
        let Some(area) = self.floating_area() else { return Ok(()) };
        self.check_fits(area)?;
        let cells = self.floating.take().unwrap_or_default();
        if let Err(error) = self.exchange(&Cells::default(), &cells) {
            self.floating = Some(cells);
            return Err(error);
        }
        self.selection = Some(area);
        Ok(())
    }

    pub fn drop_floating(&mut self) {
        self.floating = None;
    }

    fn exchange(&mut self, removed: &Cells, added: &Cells) -> Result<()> {
        if removed.population() + added.population() == 0 {
            return Ok(());
        }
        self.edit(Step::Single, &mut |universe| {
            universe.paint(removed, false)?;
            universe
                .paint(added, true)
                .or_else(|error| universe.paint(removed, true).and(Err(error)))
        })
    }

    /// The nearest place on the board.
    fn moved_in(&self, area: Rect) -> Rect {
        let extent = self.universe.topology().extent();
        let x = area.x.min(extent.right() - area.columns).max(extent.x);
        Rect { x, y: area.y.min(extent.bottom() - area.rows).max(extent.y), ..area }
    }

    fn check_fits(&self, area: Rect) -> Result<()> {
        if self.universe.edges() == Edges::Infinite
            || self.universe.topology().extent().covers(self.moved_in(area))
        {
            return Ok(());
        }
        Err(Reason::DoesNotFit { columns: area.columns, rows: area.rows }.into())
    }
}

fn editable(universe: &Universe, area: Rect) -> Result<Cells> {
    let mut cells = Cells::default();
    universe.scan(area, &mut |strip| match cells.strip_count() {
        MAX_STRIPS => Err(Reason::SelectionTooLarge.into()),
        _ => cells.push(strip),
    })?;
    Ok(cells)
}
