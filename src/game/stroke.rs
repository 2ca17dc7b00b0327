//! Drawing, by pointer and by keyboard.

use super::{Game, Step};
use crate::base::error::Result;
use crate::base::geometry::Rect;

/// A drag across more cells than this, far out on the plane, leaves a dotted line.
const MAX_LINE: i64 = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A click toggles, and a drag paints live cells.
    Draw,
    /// A click or drag paints dead cells.
    Erase,
    /// A tap toggles, and a drag paints the opposite of the first cell.
    Opposite,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    brush: Brush,
    alive: bool,
    last: (i64, i64),
    dragged: bool,
}

impl Game {
    pub fn press(&mut self, x: f64, y: f64, brush: Brush) {
        let last = self.view().cell_at(x, y);
        let alive = match brush {
            Brush::Draw => true,
            Brush::Erase => false,
            Brush::Opposite => self.universe.get(last.0, last.1) != Ok(true),
        };
        self.stroke = Some(Stroke { brush, alive, last, dragged: false });
    }

    pub fn drag(&mut self, x: f64, y: f64) -> Result<()> {
        let to = self.view().cell_at(x, y);
        let Some(stroke) = self.stroke.filter(|stroke| stroke.last != to) else { return Ok(()) };
        self.stroke = Some(Stroke { last: to, dragged: true, ..stroke });
        self.paint_line(stroke.last, to, stroke.alive)
    }

    pub fn release(&mut self) -> Result<()> {
        if let Some(Stroke { brush, last, dragged: false, .. }) = self.stroke.take() {
            let alive = brush != Brush::Erase && self.universe.get(last.0, last.1) == Ok(false);
            self.paint_line(last, last, alive)?;
        }
        self.open_step.take_if(|step| *step == Step::Stroke);
        Ok(())
    }

    /// Ends a stroke that turned out to be a scroll or a pinch.
    pub fn abandon_stroke(&mut self) -> Result<()> {
        self.stroke = None;
        self.retract(Step::Stroke)
    }

    fn paint_line(&mut self, from: (i64, i64), to: (i64, i64), alive: bool) -> Result<()> {
        let extent = self.universe.topology().extent();
        if !line(from, to)
            .any(|(x, y)| extent.contains(x, y) && self.universe.get(x, y) != Ok(alive))
        {
            return Ok(());
        }
        self.edit(Step::Stroke, &mut |universe| {
            line(from, to)
                .filter(|&(x, y)| extent.contains(x, y))
                .try_for_each(|(x, y)| universe.set(x, y, alive))
        })
    }

    pub fn cursor(&self) -> Option<(i64, i64)> {
        self.cursor.filter(|&(x, y)| self.universe.topology().extent().contains(x, y))
    }

    /// Moves the cell cursor, which starts in the middle of the view and stops at the edges.
    pub fn move_cursor(&mut self, dx: i64, dy: i64) {
        let (visible, extent) = (self.view().visible(), self.universe.topology().extent());
        let middle = (visible.x + visible.columns / 2, visible.y + visible.rows / 2);
        let (x, y) = self.cursor.filter(|&(x, y)| visible.contains(x, y)).unwrap_or(middle);
        let x = (x + dx).clamp(extent.x, extent.right() - 1);
        let y = (y + dy).clamp(extent.y, extent.bottom() - 1);
        self.cursor = Some((x, y));
        if !visible.contains(x, y) {
            self.reveal(Rect::cell(x, y));
        }
    }

    /// Puts the cell cursor under a point of the canvas, or as near as the board goes.
    pub fn point_at(&mut self, x: f64, y: f64) {
        let ((x, y), extent) = (self.view().cell_at(x, y), self.universe.topology().extent());
        self.cursor =
            Some((x.clamp(extent.x, extent.right() - 1), y.clamp(extent.y, extent.bottom() - 1)));
    }

    pub fn toggle_at_cursor(&mut self) -> Result<()> {
        self.move_cursor(0, 0);
        self.cursor
            .map_or(Ok(()), |(x, y)| self.edit(Step::Single, &mut |universe| universe.toggle(x, y)))
    }
}

/// The cells from one end to the other, each touching the one before.
fn line(from: (i64, i64), to: (i64, i64)) -> impl Iterator<Item = (i64, i64)> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let steps = dx.abs().max(dy.abs()).clamp(1, MAX_LINE);
    (0..=steps).map(move |step| {
        let part = |whole: i64| (whole as f64 * step as f64 / steps as f64 + 0.5).floor() as i64;
        (from.0 + part(dx), from.1 + part(dy))
    })
}
