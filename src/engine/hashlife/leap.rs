//! HashLife's recursion: the future of a node's middle, from the futures of smaller nodes.

use super::kernel;
use super::store::{ID_BITS, ID_MASK, Id, Store};
use crate::cells::leaf::{Grain, Leaf};
use crate::cells::squares::Squares;
use crate::engine::plane::Law;
use crate::engine::states::middle_of;
use crate::rule::logic::Life;
use crate::rule::with_logic;

/// Units of budget for each future that is worked out.
const COST: usize = 6;

pub struct Leap<'a> {
    pub store: &'a mut Store,
    pub law: &'a mut Law,
    /// The leap is 2 to this power generations long.
    pub exponent: u32,
    /// When the store's work gets here the leap is abandoned. The futures found so far stay, so a
    /// new attempt is soon back where this one stopped.
    pub deadline: usize,
    pub abandoned: bool,
}

impl Leap<'_> {
    /// The middle of a node, after the leap or after as much of it as the node can foresee.
    #[inline(always)]
    pub fn future(&mut self, id: Id, level: u32) -> Id {
        if id == 0 {
            return 0;
        }
        let shorter = self.exponent + 2 < level;
        let known = self.store.future(id, shorter);
        if known >> ID_BITS == self.tag(shorter) {
            known & ID_MASK
        } else {
            self.work_out(id, level)
        }
    }

    #[inline(always)]
    fn tag(&self, shorter: bool) -> u32 {
        if shorter { self.exponent + 1 } else { 1 }
    }

    #[inline(never)]
    fn work_out(&mut self, id: Id, level: u32) -> Id {
        if self.store.work >= self.deadline || self.store.overflowed {
            self.abandoned = true;
            return 0;
        }
        let shorter = self.exponent + 2 < level;
        let future = if level == self.store.grain.level() + 1 {
            let [nw, ne, sw, se] = self.store.quadrants(id);
            let leaves = self.leaves(nw, ne, sw, se);
            let generations = 1 << self.exponent.min(level - 2);
            let leaf = match self.law {
                Law::Gates(circuit) => {
                    with_logic!(&*circuit, logic => kernel::advance(logic, &leaves, generations))
                }
                Law::States(stepper) => stepper.advance(&leaves, generations, &mut self.store.work),
            };
            self.store.add_leaf(leaf)
        } else {
            self.combine(id, level - 1, shorter)
        };
        if !self.abandoned && !self.store.overflowed {
            self.store.work += COST;
            self.store.set_future(id, shorter, self.tag(shorter) << ID_BITS | future);
        }
        future
    }

    /// Advances nine overlapping squares of `level`, and then the four that their futures make.
    #[inline(always)]
    fn combine(&mut self, id: Id, level: u32, shorter: bool) -> Id {
        let store = &mut *self.store;
        let [nw, ne, sw, se] = store.quadrants(id);
        let ([_, a, b, c], [d, _, e, f]) = (store.quadrants(nw), store.quadrants(ne));
        let ([g, h, _, i], [j, k, l, _]) = (store.quadrants(sw), store.quadrants(se));
        let (north, west) = (store.join(a, d, c, e), store.join(b, c, g, h));
        let middle = store.join(c, e, h, j);
        let (east, south) = (store.join(e, f, j, k), store.join(h, j, i, l));
        let mut nine = [nw, north, ne, west, middle, east, sw, south, se];
        for square in &mut nine {
            *square = self.future(*square, level);
        }
        let [a, b, c, d, e, f, g, h, i] = nine;
        let mut four = if shorter {
            [
                self.middle(a, b, d, e, level),
                self.middle(b, c, e, f, level),
                self.middle(d, e, g, h, level),
                self.middle(e, f, h, i, level),
            ]
        } else {
            let store = &mut *self.store;
            [
                store.join(a, b, d, e),
                store.join(b, c, e, f),
                store.join(d, e, g, h),
                store.join(e, f, h, i),
            ]
        };
        if !shorter {
            for square in &mut four {
                *square = self.future(*square, level);
            }
        }
        self.store.join(four[0], four[1], four[2], four[3])
    }

    /// The middle of the square of `level` that these quadrants would make.
    fn middle(&mut self, nw: Id, ne: Id, sw: Id, se: Id, level: u32) -> Id {
        if level == self.store.grain.level() + 1 {
            let leaves = self.leaves(nw, ne, sw, se);
            let leaf = match self.store.grain {
                Grain::Bits => kernel::advance(&Life, &leaves, 0),
                Grain::Bytes => middle_of(&leaves),
            };
            return self.store.add_leaf(leaf);
        }
        self.store.middle([nw, ne, sw, se])
    }

    #[inline(always)]
    fn leaves(&self, nw: Id, ne: Id, sw: Id, se: Id) -> [Leaf; 4] {
        [self.store.leaf(nw), self.store.leaf(ne), self.store.leaf(sw), self.store.leaf(se)]
    }
}

impl Store {
    /// The node that the inner corners of four nodes make.
    pub fn middle(&mut self, [nw, ne, sw, se]: [Id; 4]) -> Id {
        let (a, b) = (self.quadrants(nw)[3], self.quadrants(ne)[2]);
        self.join(a, b, self.quadrants(sw)[1], self.quadrants(se)[0])
    }
}
