//! Turning and mirroring cells.

use vida::base::error::{Reason, Result};
use vida::base::geometry::{Point, Rect};
use vida::base::sliced::Meter;
use vida::cells::sorter::CellSorter;
use vida::cells::{Cells, bands};
use vida::rule::{Role, Rule};

/// Turning goes cell by cell.
const MAX_TURNED: u64 = 1 << 24;
/// Units of budget for each.
const COST: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    Anticlockwise,
    LeftToRight,
    TopToBottom,
}

impl Turn {
    /// Four turns bring an area back to where it was.
    pub(super) fn area(self, area: Rect) -> Rect {
        let shift = (area.columns - area.rows) / 2;
        match self {
            Self::LeftToRight | Self::TopToBottom => area,
            _ => Rect::new(area.x + shift, area.y - shift, area.rows, area.columns),
        }
    }

    fn cell(self, (x, y): Point, from: Rect, to: Rect) -> Point {
        let (x, y) = (x - from.x, y - from.y);
        let (x, y) = match self {
            Self::Clockwise => (from.rows - 1 - y, x),
            Self::Anticlockwise => (y, from.columns - 1 - x),
            Self::LeftToRight => (from.columns - 1 - x, y),
            Self::TopToBottom => (x, from.rows - 1 - y),
        };
        (to.x + x, to.y + y)
    }

    /// An ant turns with its cell.
    fn state(self, state: u8, rule: &Rule) -> u8 {
        let Role::Ant { heading, .. } = rule.role(state) else { return state };
        let turned = match self {
            Self::Clockwise => heading + 1,
            Self::Anticlockwise => heading + 3,
            Self::LeftToRight => 4 - heading,
            Self::TopToBottom => 6 - heading,
        };
        state - heading + turned % 4
    }

    pub(super) async fn cells(
        self,
        rule: &Rule,
        cells: &Cells,
        from: Rect,
        to: Rect,
        meter: &Meter,
    ) -> Result<Cells> {
        if cells.population() > MAX_TURNED {
            return Err(Reason::SelectionTooLarge.into());
        }
        let Some(bounds) = cells.bounds() else { return Ok(Cells::default()) };
        let corners = [(bounds.x, bounds.y), (bounds.right() - 1, bounds.bottom() - 1)];
        let area = Rect::around(&corners.map(|corner| self.cell(corner, from, to))).unwrap_or(to);
        let (mut sorter, mut turned) = (
            CellSorter::up_to(if cells.highest_state() > 1 {
                (rule.states() - 1) as u8
            } else {
                1
            })?,
            Cells::default(),
        );
        for (done, strip) in cells.strips().enumerate() {
            let state = self.state(strip.state, rule);
            for (x, y) in strip.points().map(|cell| self.cell(cell, from, to)) {
                sorter.add((x - area.x, y - area.y), state)?;
            }
            meter.report(done as f64, cells.strip_count() as f64);
            meter.spend(COST * strip.bits.count_ones() as usize).await;
        }
        let cornered = Rect { x: 0, y: 0, ..area };
        bands::scan(&sorter, cornered, meter, &mut |strip| turned.push(strip)).await?;
        turned.translate(area.x, area.y);
        Ok(turned)
    }
}
