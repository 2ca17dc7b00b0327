//! HashLife: the infinite plane as a tree whose squares remember their futures.

mod collect;
mod edit;
mod kernel;
mod leap;
mod read;
mod store;
#[cfg(test)]
mod tests;
mod transfer;

use super::plane::Law;
use super::{Soup, Stored};
use crate::base::budget::Budget;
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::cells::CellSource;
use crate::cells::leaf::Grain;
use crate::cells::squares::Squares;
use crate::cells::tally::Tally;
use crate::cells::tree::{BASE_LEVEL, MAX_SQUARES, Tree, root_area};
use collect::Collection;
use leap::Leap;
use store::{Id, Store};

/// A plane that is stepped a generation at a time stays within about this many squares.
const SMALL_STORE: usize = 1 << 15;
/// Where memory is scarce, the store keeps to 96 MB for as long as the pattern lets it.
const THRIFTY_STORE: usize = (96 << 20) / 48;
/// A root from this level up reaches past the limit on coordinates.
const FAR_LEVEL: u32 = 54;

/// A square around the origin, as `root_area` places it.
#[derive(Clone, Copy, Debug)]
struct Root {
    id: Id,
    level: u32,
}

/// # Guarantees
/// Every node under the root has its population, and every cell lies within the limit.
#[derive(Debug)]
pub struct HashLife {
    store: Box<Store>,
    root: Root,
    /// The longest leap to try, as a power of two. It doubles while leaps leave memory to spare.
    stride: u32,
    /// How many squares there were after the last collection, and before the leap under way.
    survivors: usize,
    leap_start: usize,
    /// How far the store's limit may be raised.
    ceiling: usize,
    /// The futures in the store were found under another rule.
    is_stale: bool,
    /// A single generation has filled the store, and is being tried again in an emptier one.
    is_last_chance: bool,
    /// Cells have only been painted so far, so a collection would free next to nothing.
    is_unused: bool,
    collection: Option<Collection>,
}

impl HashLife {
    pub fn new(grain: Grain) -> Result<Self> {
        let limit = if memory::is_scarce() { THRIFTY_STORE } else { MAX_SQUARES };
        let store = Box::new(Store::new(grain, limit).ok_or(Reason::NoMemory)?);
        let root = Root { id: 0, level: BASE_LEVEL };
        Ok(Self {
            store,
            root,
            stride: 0,
            survivors: 0,
            leap_start: 0,
            ceiling: MAX_SQUARES,
            is_stale: false,
            is_last_chance: false,
            is_unused: true,
            collection: None,
        })
    }

    /// Leaps until `generation` gets to `target`, the budget is spent or a limit is met.
    pub fn advance(
        &mut self,
        law: &mut Law,
        generation: &mut u64,
        target: u64,
        budget: &mut Budget,
    ) -> Result<()> {
        if let Law::States(stepper) = law {
            stepper.prepare()?;
        }
        self.is_unused = false;
        while *generation < target && self.go_on_collecting(budget)? && !budget.is_spent() {
            if self.is_stale {
                self.begin_collection(false)?;
                continue;
            }
            // The odd generations go first, while the pattern is at its smallest.
            let exponent = self.stride.min((target - *generation).trailing_zeros());
            let future = self.leap(law, exponent, budget);
            let (used, limit) = (self.store.count - self.leap_start, self.store.limit);
            if self.store.overflowed {
                if std::mem::take(&mut self.is_last_chance) && !self.raise_limit() {
                    self.begin_collection(false)?;
                    return Err(Reason::PlaneFull.into());
                }
                (self.is_last_chance, self.stride) = (exponent == 0, exponent.saturating_sub(1));
                self.begin_collection(!self.is_last_chance)?;
            } else if let Some(future) = future {
                match self.set_root(future) {
                    Ok(()) => *generation += 1 << exponent,
                    Err(error) if exponent == 0 => return Err(error),
                    Err(_) => {
                        self.stride = exponent - 1;
                        continue;
                    }
                }
                self.is_last_chance = false;
                if used > limit / 4 {
                    self.stride = exponent.saturating_sub(1);
                } else if used < limit / 8 && exponent == self.stride {
                    self.stride += 1;
                }
                self.tidy(exponent)?;
            }
            budget.spend(std::mem::take(&mut self.store.work));
        }
        Ok(())
    }

    fn leap(&mut self, law: &mut Law, exponent: u32, budget: &Budget) -> Option<Root> {
        let store = &mut *self.store;
        // The margin is wide enough for anything that moves at the speed of light.
        let root = store.widened(self.root, self.root.level.max(exponent + 1) + 2);
        let deadline = (store.work + 1).saturating_add(budget.left());
        let mut leap = Leap { store, law, exponent, deadline, abandoned: false };
        let id = leap.future(root.id, root.level);
        let is_found = !leap.abandoned;
        store.work += root.level as usize;
        let future = store.narrowed(Root { id, level: root.level - 1 });
        // The count goes in slices too. The next attempt finds the leap remembered.
        let deadline = deadline.max(store.work + 100);
        (is_found
            && !store.overflowed
            && store.count_cells(future.id, future.level, deadline).is_some())
        .then_some(future)
    }

    /// Collects when most of the store is the past. Longer leaps gain more from remembering it.
    fn tidy(&mut self, exponent: u32) -> Result<()> {
        let (count, limit) = (self.store.count, self.store.limit);
        let roomy = (SMALL_STORE.max(8 * self.survivors) as u64) << exponent.min(24);
        self.leap_start = count;
        if count as u64 > roomy || count > self.survivors + (limit - self.survivors) / 4 * 3 {
            self.begin_collection(true)?;
        }
        Ok(())
    }

    /// Says whether it could.
    fn raise_limit(&mut self) -> bool {
        let limit = self.ceiling.min(2 * self.store.limit);
        std::mem::replace(&mut self.store.limit, limit) < limit
    }

    fn set_root(&mut self, root: Root) -> Result<()> {
        if root.level >= FAR_LEVEL
            && self.store.bounds(root).is_some_and(|bounds| !Rect::EVERYWHERE.covers(bounds))
        {
            return Err(Reason::TooFar.into());
        }
        self.store.count_cells(root.id, root.level, usize::MAX);
        self.root = root;
        Ok(())
    }
}

/// What the plane asks of it, as `Engine` describes.
impl HashLife {
    pub fn population(&self) -> f64 {
        self.store.population(self.root.id)
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.store.bounds(self.root)
    }

    pub fn get(&self, cell: Point) -> u8 {
        self.store.get(self.root, cell)
    }

    pub fn tally(&self, tally: &mut Tally) {
        self.store.tally(self.root.id, root_area(self.root.level), tally.area(), tally);
    }

    pub fn set(&mut self, cell: Point, state: u8) -> Result<()> {
        self.overlay(state != 0, &mut |store| Ok(store.lone_cell(cell, state.max(1))))
    }

    pub fn paint(&mut self, cells: &dyn CellSource, alive: bool) -> Result<()> {
        let tree = Tree::of(cells, self.store.grain)?;
        let is_unused = self.is_unused && alive;
        self.overlay(alive, &mut |store| store.import(&tree))?;
        self.note_unused(is_unused);
        Ok(())
    }

    pub fn clear(&mut self) {
        self.root.id = 0;
        if let Ok(fresh) = Self::new(self.store.grain) {
            *self = fresh;
        }
    }

    pub fn rule_changed(&mut self) {
        (self.is_stale, self.stride) = (true, 0);
    }

    pub fn store(&self) -> Result<Stored> {
        self.to_tree().map(Stored::Tree)
    }

    pub fn restore(&mut self, stored: &Stored) -> Result<()> {
        match stored {
            Stored::Tree(tree) if tree.grain == self.store.grain => self.replace(tree),
            other => self.replace(&Tree::of(other, self.store.grain)?),
        }
    }

    pub fn take_soup(&mut self, soup: &mut Soup) -> Result<()> {
        *self = Self::of(&Tree::of(soup, self.store.grain)?)?;
        Ok(())
    }
}

impl Store {
    /// The same cells, in a root of at least `level`.
    fn widened(&mut self, mut root: Root, level: u32) -> Root {
        while root.level < level {
            let [nw, ne, sw, se] = self.quadrants(root.id);
            let (nw, ne) = (self.join(0, 0, 0, nw), self.join(0, 0, ne, 0));
            let (sw, se) = (self.join(0, sw, 0, 0), self.join(se, 0, 0, 0));
            root = Root { id: self.join(nw, ne, sw, se), level: root.level + 1 };
        }
        root
    }

    /// The same cells, in the smallest root.
    fn narrowed(&mut self, mut root: Root) -> Root {
        while root.level > BASE_LEVEL {
            let quadrants = self.quadrants(root.id);
            let outer =
                |at: usize| at % 4 != 3 - at / 4 && self.quadrants(quadrants[at / 4])[at % 4] != 0;
            if (0..16).any(outer) {
                break;
            }
            root = Root { id: self.middle(quadrants), level: root.level - 1 };
        }
        root
    }

    /// Gives up when the work gets to the deadline. What is counted by then stays so.
    fn count_cells(&mut self, id: Id, level: u32, deadline: usize) -> Option<f64> {
        if level > self.grain.level() && id != 0 && self.population(id) == 0.0 {
            let mut population = (self.work < deadline).then_some(0.0)?;
            for quadrant in self.quadrants(id) {
                population += self.count_cells(quadrant, level - 1, deadline)?;
            }
            self.set_population(id, population);
            self.work += 2;
        }
        Some(self.cells_in(id, level))
    }

    #[inline(always)]
    fn cells_in(&self, id: Id, level: u32) -> f64 {
        if level == self.grain.level() {
            self.grain.live(self.leaf(id)).population().into()
        } else {
            self.population(id)
        }
    }
}
