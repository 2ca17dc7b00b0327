//! Adding one universe's cells to another.

use super::{CellList, Universe};
use crate::base::error::Result;
use crate::base::geometry::{EXACT_LIMIT, Point, Rect};
use crate::cells::sorter::CellSorter;

/// How a pattern lies when it is placed. The default is as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    /// Whether it is first mirrored left to right.
    pub flip: bool,
    /// How many quarter turns clockwise it is then given.
    pub turn: i64,
}

impl Universe {
    /// Adds the live cells of `pattern` in their states, with the top-left of their bounds at `x`,
    /// `y`. They wrap across joined sides. Past a fixed edge, or the corner of a sphere or a
    /// cross-surface, it fails. The limit is 10 million cells.
    ///
    /// ```
    /// use vida::{Orientation, Universe};
    ///
    /// let mut universe = Universe::new(10, 10)?;
    /// let row = Universe::parse("3o!")?;
    /// universe.place(&row, 4, 9, Orientation { flip: false, turn: 1 })?;
    /// assert_eq!(universe.live_cells()?, [(4, 0), (4, 1), (4, 9)]);
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn place(
        &mut self,
        pattern: &Self,
        x: i64,
        y: i64,
        orientation: Orientation,
    ) -> Result<()> {
        self.place_cells(&pattern.cell_list()?, (x, y), orientation)
    }

    /// Puts cells in their states. Those that come alive change all at once or not at all, and then
    /// so do those that die.
    #[doc(hidden)]
    pub fn set_states(&mut self, cells: &[(Point, u8)]) -> Result<()> {
        let highest = cells.iter().fold(0, |highest, &(_, state)| highest.max(state));
        self.check_states_up_to(highest)?;
        let (mut living, mut dying) = (CellSorter::up_to(highest)?, CellSorter::up_to(1)?);
        for &((x, y), state) in cells {
            self.check_cell(x, y)?;
            if state == 0 { dying.add((x, y), 1) } else { living.add((x, y), state) }?;
        }
        if highest > 0 {
            self.engine.paint(&living, true)?;
        }
        if cells.iter().any(|&(_, state)| state == 0) {
            self.engine.paint(&dying, false)?;
        }
        Ok(())
    }

    #[doc(hidden)]
    pub fn place_cells(
        &mut self,
        cell_list: &CellList,
        (left, top): Point,
        Orientation { flip, turn }: Orientation,
    ) -> Result<()> {
        let Some(bounds) = Rect::around(&cell_list.cells) else { return Ok(()) };
        let [left, top] = [left, top].map(|it| it.clamp(-EXACT_LIMIT, EXACT_LIMIT));
        self.check_states_up_to(cell_list.highest_state())?;
        let mut sorter = CellSorter::up_to(cell_list.highest_state())?;
        for ((x, y), state) in cell_list.each() {
            let (before, after) = (x - bounds.x, bounds.right() - 1 - x);
            let (from_left, from_right) = if flip { (after, before) } else { (before, after) };
            let (from_top, from_bottom) = (y - bounds.y, bounds.bottom() - 1 - y);
            let (dx, dy) = match turn.rem_euclid(4) {
                0 => (from_left, from_top),
                1 => (from_bottom, from_left),
                2 => (from_right, from_bottom),
                _ => (from_top, from_right),
            };
            let place = (left + dx, top + dy);
            let (x, y) = if self.topology.is_past_corner(place) {
                place
            } else {
                self.topology.wrapped(place)
            };
            self.check_cell(x, y)?;
            sorter.add((x, y), state)?;
        }
        self.engine.paint(&sorter, true)
    }
}
