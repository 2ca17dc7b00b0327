//! The innermost loop: one tile, 128 cells wide, from one generation to the next. It knows nothing
//! of where a tile's rows are kept.

use crate::base::lanes::Lanes;
use crate::rule::arranged::{Arranged, Blocks, Pair};
use crate::rule::logic::{Logic, Row};

/// A place in a tile, which starts on its first row and moves down.
pub trait RowCursor {
    /// These three read the present generation, beyond the tile too.
    fn above(&self) -> Row;
    fn here(&self) -> Row;
    fn below(&self) -> Row;

    /// So many rows under `below`. Past the row under the tile it gives any cells.
    fn further(&self, rows: usize) -> Row;

    /// Writes this row's next generation, and gives the columns that differ from what it overwrote.
    fn write(&mut self, cells: Lanes) -> Lanes;

    /// What the first row of the generation being written holds now.
    fn first_written(&self) -> Lanes;

    /// Moves to the next row, unless this is the last.
    fn move_down(&mut self) -> bool;
}

/// The columns where a step's cells differ from those that it overwrote.
#[derive(Clone, Copy, Debug)]
pub struct ChangedColumns {
    pub anywhere: Lanes,
    pub top: Lanes,
    pub bottom: Lanes,
}

#[inline(always)]
pub fn step_tile(logic: &impl Logic, mut rows: impl RowCursor) -> ChangedColumns {
    if let Some(table) = logic.table() {
        return step_by_table(table, rows);
    }
    let old_top = rows.first_written();
    let (mut upper, mut middle, mut anywhere) = (rows.above(), rows.here(), Lanes::zero());
    // Two rows a turn share gates, and bring the registers back to their places.
    let bottom = loop {
        let lower = rows.below();
        let lowest = rows.further(1);
        let [first, second] = logic.next([&upper, &middle, &lower, &lowest]);
        let changed = rows.write(first);
        anywhere = anywhere | changed;
        if !rows.move_down() {
            break changed;
        }
        let changed = rows.write(second);
        anywhere = anywhere | changed;
        if !rows.move_down() {
            break changed;
        }
        (upper, middle) = (lower, lowest);
    };
    ChangedColumns { anywhere, top: old_top ^ rows.first_written(), bottom }
}

/// All the blocks of eight rows are found before any is looked up, so that neither waits for the other.
#[inline(always)]
fn step_by_table(table: &Arranged, mut rows: impl RowCursor) -> ChangedColumns {
    let (old_top, mut anywhere) = (rows.first_written(), Lanes::zero());
    let (mut upper, mut blocks) = (Pair::of(&rows.above(), &rows.here()), [Blocks::default(); 4]);
    let bottom = 'tile: loop {
        let mut at = 0;
        while at < blocks.len() {
            let lower = Pair::of(&rows.further(2 * at), &rows.further(2 * at + 1));
            blocks[at] = Blocks::of(&upper, &lower);
            (upper, at) = (lower, at + 1);
        }
        for blocks in &blocks {
            let [first, second] = table.decide(blocks);
            macro_rules! write {
                ($cells:expr) => {
                    let changed = rows.write($cells);
                    anywhere = anywhere | changed;
                    if !rows.move_down() {
                        break 'tile changed;
                    }
                };
            }
            write!(first);
            write!(second);
        }
    };
    ChangedColumns { anywhere, top: old_top ^ rows.first_written(), bottom }
}
