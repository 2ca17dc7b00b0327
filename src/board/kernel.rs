//! Steps the tiles that are awake, band by band.

use super::Board;
use super::activity::Changes;
use super::layout::{TILE_ROWS, Tiles};
use super::prefetch::Prefetch;
use super::tile;
use crate::budget::Budget;
use crate::rule::{Circuit, with_logic};

impl Board {
    /// Writes the next generation into `spare`, and says whether it got to the end.
    #[inline(never)]
    pub(super) fn step_bands(&mut self, circuit: &Circuit, budget: &mut Budget) -> bool {
        if self.sides.torus {
            self.join_top_and_bottom();
        }
        let cost = circuit.cost();
        while let Some(band) = self.activity.next_awake(self.next_band) {
            if budget.is_spent() {
                return false;
            }
            budget.spend(self.step_band(circuit, band) * cost);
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
    fn step_band(&mut self, circuit: &Circuit, band: usize) -> usize {
        let Self { layout, sides, cells, spare, activity, .. } = self;
        let (source, target): (&[u64], &mut [u64]) = (cells, spare);
        let top = band * TILE_ROWS;
        let rows = if top + TILE_ROWS < layout.rows { TILE_ROWS } else { layout.rows - top };
        let band_start = layout.word(0, top);

        let mut changes = Changes::default();
        let awake = activity.awake(band);
        let mut stepped = 0;
        let mut ahead = Prefetch::of(layout, band + 1, awake);
        for index in layout.each_tile(awake) {
            let start = band_start + 2 * index;
            macro_rules! step_tile {
                ($logic:ident, $first:literal, $last:literal) => {
                    tile::step::<_, $first, $last>($logic, sides, source, target, start, rows)
                };
            }
            let changed = with_logic!(circuit, logic => {
                match (index == 0, index + 1 == layout.tiles_across) {
                    (false, false) => step_tile!(logic, false, false),
                    (true, false) => step_tile!(logic, true, false),
                    (false, true) => step_tile!(logic, false, true),
                    (true, true) => step_tile!(logic, true, true),
                }
            });
            let bit = |side: u32| Tiles::from(changed & side != 0) << (index >> layout.pairing);
            changes.anywhere |= bit(tile::ANYWHERE);
            changes.top |= bit(tile::TOP);
            changes.bottom |= bit(tile::BOTTOM);
            changes.west |= bit(tile::WEST);
            changes.east |= bit(tile::EAST);
            stepped += 1;
            ahead.advance(source, target);
        }
        activity.stepped(band, &changes);
        stepped
    }
}
