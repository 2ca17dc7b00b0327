//! The infinite plane, which passes its cells between tiles and HashLife as it runs.

mod race;
#[cfg(test)]
mod tests;

use super::coverage::{self, Kernel};
use super::hashlife::HashLife;
use super::tiles::{MAX_TILES, Tiles};
use super::{Costs, Engine, Soup, Stored, shared};
use crate::base::budget::Budget;
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect};
use crate::cells::tally::Tally;
use crate::cells::{CellSource, Visit};
use crate::rule::Circuit;
use crate::topology::Topology;
use race::Race;

/// A pattern of more leaves stays in HashLife. Dense, it fills half of the tiles.
const MAX_LEAVES: usize = 2 * MAX_TILES;

#[derive(Debug)]
pub struct Plane {
    circuit: Circuit,
    /// Holds the cells when there are no tiles, and takes every edit.
    hashlife: HashLife,
    tiles: Option<Tiles>,
    /// The population that proved too much for tiles. They are tried again at half of it.
    too_many: f64,
    race: Race,
}

impl Plane {
    pub fn new(circuit: Circuit) -> Result<Self> {
        let (hashlife, race) = (HashLife::new()?, Race::default());
        Ok(Self { circuit, hashlife, tiles: None, too_many: f64::INFINITY, race })
    }

    fn leave_tiles(&mut self) -> Result<()> {
        if let Some(tiles) = &self.tiles {
            self.hashlife.replace(&tiles.to_tree()?)?;
        }
        self.tiles = None;
        Ok(())
    }

    fn take_to_tiles(&mut self) -> Result<()> {
        let mut tiles = Tiles::around(self.hashlife.bounds().unwrap_or(Rect::cell(0, 0)))?;
        self.hashlife.each_leaf(&mut |corner, leaf| tiles.add_leaf(corner, leaf))?;
        self.tiles = Some(tiles);
        self.race.end_trial();
        Ok(())
    }

    /// Stops as soon as there are too many for tiles.
    fn count_leaves(&self) -> usize {
        let mut count = 0;
        let _ = self.hashlife.each_leaf(&mut |_, _| {
            count += 1;
            if count > MAX_LEAVES { Err(Reason::PlaneFull.into()) } else { Ok(()) }
        });
        count
    }

    /// After a change that leaves nothing of the old cells.
    fn start_afresh(&mut self) {
        self.tiles = None;
        (self.too_many, self.race) = (f64::INFINITY, Race::default());
    }

    fn edit(&mut self) -> Result<&mut HashLife> {
        self.leave_tiles()?;
        self.race = Race::default();
        Ok(&mut self.hashlife)
    }

    /// Steps the tiles until it is time to leave them, and says whether it is.
    fn run_tiles(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> bool {
        let circuit = &self.circuit;
        let Some(tiles) = self.tiles.as_mut().filter(|tiles| !tiles.is_worn) else { return true };
        coverage::note(Kernel::Tiles(circuit));
        while *generation < target && !budget.is_spent() {
            let Ok(stepped) = tiles.step(circuit) else {
                self.too_many = tiles.population();
                return true;
            };
            let work = tile_work(circuit, stepped);
            budget.spend(work + 1 + tiles.count() / 1024);
            *generation += 1;
            self.race.note_tiles(work);
            if stepped == 0 {
                tiles.sleep(target - std::mem::replace(generation, target));
            } else if self.race.starts_trial(target - *generation, tiles.count()) {
                return true;
            }
        }
        false
    }

    /// Leaps for as long as HashLife is allowed to, or else takes to tiles.
    fn run_hashlife(
        &mut self,
        generation: &mut u64,
        target: u64,
        budget: &mut Budget,
    ) -> Result<()> {
        let population = self.hashlife.population();
        if 2.0 * population >= self.too_many {
            return self.hashlife.advance(&self.circuit, generation, target, budget);
        }
        let mut leaves = None;
        if self.race.pace.is_none() {
            let leaves = *leaves.insert(self.count_leaves());
            self.race.pace = Some(tile_work(&self.circuit, leaves.div_ceil(3)) as f64);
        }
        let allowance = self.race.allowance(target - *generation);
        if allowance < 1.0 {
            if leaves.unwrap_or_else(|| self.count_leaves()) > MAX_LEAVES
                || self.take_to_tiles().is_err()
            {
                self.too_many = population;
            }
            budget.spend(self.tiles.as_ref().map_or(MAX_LEAVES, |tiles| 8 * tiles.count()));
            return Ok(());
        }
        let (start, granted) = (*generation, (allowance as usize).min(budget.left()).min(1 << 30));
        let mut part = Budget::of(granted as i64);
        let outcome = self.hashlife.advance(&self.circuit, generation, target, &mut part);
        budget.spend(granted - part.left());
        if *generation > start {
            coverage::note(Kernel::HashLife(&self.circuit));
        }
        self.race.note_hashlife(granted - part.left(), *generation - start);
        outcome
    }
}

/// These tiles are a third of the size of a board's, and take longer to reach.
fn tile_work(circuit: &Circuit, tiles: usize) -> usize {
    tiles * circuit.cost().div_ceil(2)
}

/// Reads from whichever holds the cells.
macro_rules! read {
    ($plane:ident.$method:ident($($argument:expr),*)) => {
        match &$plane.tiles {
            Some(tiles) => tiles.$method($($argument),*),
            None => $plane.hashlife.$method($($argument),*),
        }
    };
}

impl CellSource for Plane {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        read!(self.scan(area, visit))
    }
}

impl Engine for Plane {
    fn population(&self) -> f64 {
        read!(self.population())
    }

    fn bounds(&self) -> Option<Rect> {
        read!(self.bounds())
    }

    fn get(&self, cell: Point) -> u8 {
        read!(self.get(cell)).into()
    }

    fn tally(&self, tally: &mut Tally) {
        read!(self.tally(tally))
    }

    fn set(&mut self, cell: Point, state: u8) -> Result<()> {
        self.edit()?.set(cell, state != 0)
    }

    fn paint(&mut self, cells: &dyn CellSource, alive: bool) -> Result<()> {
        self.edit()?.paint(cells, alive)
    }

    fn clear(&mut self) {
        self.start_afresh();
        self.hashlife.clear();
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        while *generation < target && !budget.is_spent() {
            if self.tiles.is_none() {
                self.run_hashlife(generation, target, budget)?;
            } else if self.run_tiles(generation, target, budget) {
                budget.spend(self.tiles.as_ref().map_or(0, |tiles| 16 * tiles.count()));
                self.leave_tiles()?;
            }
        }
        Ok(())
    }

    fn rewire(&mut self, circuit: Circuit) -> bool {
        self.circuit = circuit;
        self.tiles.iter_mut().for_each(|tiles| tiles.is_worn = true);
        self.race = Race::default();
        self.hashlife.rule_changed();
        true
    }

    fn adapt(&mut self, topology: Topology) -> bool {
        topology.is_plane()
    }

    fn store(&self) -> Result<Stored> {
        match &self.tiles {
            Some(tiles) => shared(&tiles.to_tree()?).map(Stored::Tree),
            None => self.hashlife.store(),
        }
    }

    fn restore(&mut self, stored: &Stored) -> Result<()> {
        self.hashlife.restore(stored).map(|()| self.start_afresh())
    }

    fn take_soup(&mut self, soup: &mut Soup) -> Result<()> {
        self.hashlife.take_soup(soup).map(|()| self.start_afresh())
    }

    fn costs(&self) -> Costs {
        Costs { least_stride: 1, max_watched: 200_000, stores_tree: true }
    }

    #[cfg(any(test, feature = "_testing"))]
    fn change_over(&mut self) {
        if self.tiles.is_some() { self.leave_tiles() } else { self.take_to_tiles() }.unwrap();
        self.race = Race::favouring_hashlife(self.tiles.is_none());
    }
}
