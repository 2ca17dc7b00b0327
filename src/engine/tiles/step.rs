//! Steps the tiles that are awake.

use super::tile::{self, CENTRE};
use super::{MISSING, Tiles, beside};
use crate::base::error::Result;
use crate::rule::logic::Logic;
use crate::rule::{Circuit, with_logic};

impl Tiles {
    /// Goes on a generation, and says how many tiles that took. If it fails, the cells are as they
    /// were, and the tiles are worn.
    pub fn step(&mut self, circuit: &Circuit) -> Result<usize> {
        self.is_worn = true;
        if std::mem::take(&mut self.is_new) {
            for at in 1..self.slots.len() {
                self.wake(at, self.slots[at].cells[0].reach())?;
            }
            // They are awake for two steps.
            self.awake.clone_from(&self.waking);
        }
        let stepped = with_logic!(circuit, logic => self.step_awake(logic))?;
        std::mem::swap(&mut self.awake, &mut self.waking);
        if self.count() > self.sweep_at {
            self.sweep()?;
        }
        (self.parity, self.is_worn) = (self.parity ^ 1, false);
        Ok(stepped)
    }

    /// Goes on any number of generations, after a step that took no tile.
    pub fn sleep(&mut self, generations: u64) {
        self.parity ^= generations as usize % 2;
    }

    #[inline(never)]
    fn step_awake(&mut self, logic: &impl Logic) -> Result<usize> {
        let (now, mut stepped) = (self.parity & 1, 0);
        for word in 0..self.awake.len() {
            let mut awake = std::mem::replace(&mut self.awake.as_mut_slice()[word], 0);
            stepped += awake.count_ones() as usize;
            while awake != 0 {
                let at = 64 * word + awake.trailing_zeros() as usize;
                awake &= awake - 1;
                let slots = self.slots.as_mut_slice();
                let around = &slots[at].around;
                macro_rules! tiles {
                    ($($place:literal)*) => { [$(&slots[around[$place] as usize].cells[now]),*] };
                }
                let next = tile::step(logic, tiles!(0 1 2 3 4 5 6 7 8));
                let reach = slots[at].cells[now ^ 1].overwrite(next);
                self.wake(at, reach)?;
            }
        }
        Ok(stepped)
    }

    /// Wakes, for the step after this one, the tiles that a change in one reaches.
    #[inline(always)]
    fn wake(&mut self, at: usize, mut reach: u32) -> Result<()> {
        while reach != 0 {
            let place = (reach.trailing_zeros() as usize).min(2 * CENTRE);
            reach &= reach - 1;
            let mut other = self.slots.as_slice()[at].around[place];
            if other == MISSING {
                other = self.make(beside(self.slots[at].corner, place))?;
            }
            self.waking.as_mut_slice()[other as usize / 64] |= 1 << (other % 64);
        }
        Ok(())
    }
}
