//! Steps the tiles that are awake, band by band.

use super::Board;
use super::band::Band;
use super::changes::Changes;
use super::layout::TILE_ROWS;
use super::prefetch::prefetch;
use crate::base::budget::Budget;

impl Board {
    /// Writes the next generation into `spare`, and says whether it got to the end.
    #[inline(never)]
    pub(super) fn step_bands(&mut self, budget: &mut Budget) -> bool {
        if self.sides.torus {
            self.join_top_and_bottom();
        }
        let cost = self.circuit.cost();
        while let Some(band) = self.activity.next_awake(self.next_band) {
            if budget.is_spent() {
                return false;
            }
            budget.spend(self.step_band(band) * cost);
            self.next_band = band + 1;
        }
        budget.spend(1 + self.layout.bands / 32);
        self.next_band = 0;
        true
    }

    fn join_top_and_bottom(&mut self) {
        let (stride, rows) = (self.layout.stride, self.layout.rows);
        let (top, bottom) = (self.layout.word(0, 0), self.layout.word(0, rows - 1));
        self.cells.copy_within(top..top + stride, bottom + stride);
        self.cells.copy_within(bottom..bottom + stride, top - stride);
    }

    /// Returns how many tiles it stepped.
    #[inline(always)]
    fn step_band(&mut self, band: usize) -> usize {
        let Self { circuit, layout, sides, cells, spare, activity, .. } = self;
        let top = band * TILE_ROWS;
        let rows = if top + TILE_ROWS < layout.rows { TILE_ROWS } else { layout.rows - top };
        let awake = activity.awake(band);
        prefetch(layout, band, awake, [cells, spare]);
        let mut tiles = Band::new(sides, cells, spare, layout.word(0, top), rows);
        let mut changes = Changes::none();
        for tile in layout.each_tile(awake) {
            changes.note(1 << (tile >> layout.pairing), &tiles.step(circuit, tile));
        }
        activity.stepped(band, &changes);
        layout.tile_count(awake)
    }
}
