//! The infinite plane, which passes its cells between tiles and HashLife as it runs.

mod law;
mod race;
#[cfg(test)]
mod tests;

pub use law::Law;

use super::coverage::{self, Kernel};
use super::hashlife::HashLife;
use super::states::States;
use super::tiles::Tiles;
use super::{Costs, Engine, Soup, Stored, shared};
use crate::base::budget::Budget;
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::{Point, Rect, Size};
use crate::cells::byte_tiles::too_many_in_use;
use crate::cells::leaf::Grain;
use crate::cells::tally::Tally;
use crate::cells::tree::{MAX_OF_BYTES, Tree};
use crate::cells::{CellSource, Visit};
use crate::rule::Circuit;
use crate::topology::Topology;
use law::tile_work;
use race::Race;

#[derive(Debug)]
enum Tiled {
    Bits(Tiles),
    /// These take edits too.
    Bytes(Box<States>),
}

#[derive(Debug)]
pub struct Plane {
    law: Law,
    /// Holds the cells when there are no tiles.
    hashlife: HashLife,
    tiles: Option<Tiled>,
    /// The population that proved too much for tiles. They are tried again at half of it.
    too_many: f64,
    race: Race,
}

impl Plane {
    pub fn new(law: Law) -> Result<Self> {
        let (hashlife, race) = (HashLife::new(law.grain())?, law.race());
        let mut plane = Self { law, hashlife, tiles: None, too_many: f64::INFINITY, race };
        plane.tiles = plane.new_byte_tiles()?.map(Tiled::Bytes);
        Ok(plane)
    }

    /// Empty ones, under a rule of bytes.
    fn new_byte_tiles(&self) -> Result<Option<Box<States>>> {
        let Law::States(stepper) = &self.law else { return Ok(None) };
        States::new(Topology::plane(Size::nearest(Rect::cell(0, 0))), &stepper.rule)
            .map(|states| Some(Box::new(states)))
    }

    fn leave_tiles(&mut self) -> Result<()> {
        match &self.tiles {
            Some(Tiled::Bits(tiles)) => self.hashlife.replace(&tiles.to_tree()?)?,
            Some(Tiled::Bytes(states)) => {
                self.hashlife.replace(&Tree::of(&**states, Grain::Bytes)?)?
            }
            None => {}
        }
        self.tiles = None;
        Ok(())
    }

    /// Gives what that cost.
    fn take_to_tiles(&mut self) -> Result<usize> {
        let (tiles, cost) = if let Some(mut states) = self.new_byte_tiles()? {
            let (mut cells, mut cost) = (states.blank_tiles(), 0);
            self.hashlife.each_leaf(&mut |corner, leaf| {
                cost += 2;
                cells.add_leaf(corner, leaf)
            })?;
            states.replace(cells)?;
            (Tiled::Bytes(states), cost)
        } else {
            let mut tiles = Tiles::around(self.hashlife.bounds().unwrap_or(Rect::cell(0, 0)))?;
            self.hashlife.each_leaf(&mut |corner, leaf| tiles.add_leaf(corner, leaf))?;
            let cost = 8 * tiles.count();
            (Tiled::Bits(tiles), cost)
        };
        self.tiles = Some(tiles);
        self.race.end_trial();
        Ok(cost)
    }

    /// Stops as soon as there are too many for tiles.
    fn count_leaves(&self) -> usize {
        let (mut count, most) = (0, self.law.max_leaves());
        let _ = self.hashlife.each_leaf(&mut |_, _| {
            count += 1;
            if count > most { Err(Reason::PlaneFull.into()) } else { Ok(()) }
        });
        count
    }

    /// After a change that leaves nothing of the old cells.
    fn start_afresh(&mut self, tiles: Option<Box<States>>) {
        (self.tiles, self.too_many, self.race) =
            (tiles.map(Tiled::Bytes), f64::INFINITY, self.law.race());
    }

    /// Tiles of bytes take an edit while they have room, and HashLife takes any other.
    fn edit(
        &mut self,
        in_tiles: &dyn Fn(&mut States) -> Result<()>,
        in_tree: &dyn Fn(&mut HashLife) -> Result<()>,
    ) -> Result<()> {
        self.race = self.law.race();
        if let Some(Tiled::Bytes(states)) = &mut self.tiles {
            let Err(error) = in_tiles(states) else { return Ok(()) };
            self.too_many = rescued(states, error)?;
        }
        self.leave_tiles()?;
        in_tree(&mut self.hashlife)
    }

    /// Steps the tiles until it is time to leave them, and says whether it is.
    fn run_tiles(
        &mut self,
        generation: &mut u64,
        target: u64,
        budget: &mut Budget,
    ) -> Result<bool> {
        match (&mut self.tiles, &self.law) {
            (Some(Tiled::Bits(tiles)), Law::Gates(circuit)) if !tiles.is_worn => {
                coverage::note(Kernel::Tiles(circuit));
                while *generation < target && !budget.is_spent() {
                    let Ok(stepped) = tiles.step(circuit) else {
                        self.too_many = tiles.population();
                        return Ok(true);
                    };
                    let work = tile_work(circuit, stepped);
                    budget.spend(work + 1 + tiles.count() / 1024);
                    *generation += 1;
                    self.race.note_tiles(work);
                    if stepped == 0 {
                        tiles.sleep(target - std::mem::replace(generation, target));
                    } else if self.race.starts_trial(target - *generation, tiles.count()) {
                        budget.spend(16 * tiles.count());
                        return Ok(true);
                    }
                }
            }
            (Some(Tiled::Bytes(states)), _) => {
                while *generation < target && !budget.is_spent() {
                    let start = *generation;
                    let end = if states.is_asleep() { target } else { start + 1 };
                    if let Err(error) = states.advance(generation, end, budget) {
                        self.too_many = rescued(states, error)?;
                        return Ok(true);
                    }
                    if *generation > start {
                        self.race.note_tiles(std::mem::take(&mut states.work));
                        let size = states.bytes_to_store() / 128;
                        // With more cells, the changeover would be long, and there might be no way back.
                        if self.race.starts_trial(target - *generation, size)
                            && states.population() <= self.law.max_leaves() as f64
                        {
                            budget.spend(16 * size);
                            return Ok(true);
                        }
                    }
                }
            }
            _ => return Ok(true),
        }
        Ok(false)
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
            return self.hashlife.advance(&mut self.law, generation, target, budget);
        }
        let mut leaves = None;
        if self.race.pace.is_none() {
            let leaves = *leaves.insert(self.count_leaves());
            self.race.pace = Some(self.law.pace_of(leaves) as f64);
        }
        let allowance = self.race.allowance(target - *generation);
        if allowance < 1.0 {
            let (leaves, most) =
                (leaves.unwrap_or_else(|| self.count_leaves()), self.law.max_leaves());
            let cost = if leaves > most { None } else { self.take_to_tiles().ok() };
            if cost.is_none() {
                self.too_many = population;
            }
            budget.spend(cost.unwrap_or(most));
            return Ok(());
        }
        let (start, granted) = (*generation, (allowance as usize).min(budget.left()).min(1 << 30));
        let mut part = Budget::of(granted as i64);
        let outcome = self.hashlife.advance(&mut self.law, generation, target, &mut part);
        budget.spend(granted - part.left());
        if *generation > start {
            coverage::note(self.law.hashlife_kernel());
        }
        self.race.note_hashlife(granted - part.left(), *generation - start);
        outcome
    }
}

/// The population of tiles that have failed, if HashLife can take over from them.
fn rescued(states: &States, error: Error) -> Result<f64> {
    let population = states.population();
    if error == too_many_in_use() && population <= MAX_OF_BYTES as f64 {
        Ok(population)
    } else {
        Err(error)
    }
}

/// Reads from whichever holds the cells.
macro_rules! read {
    ($plane:ident.$method:ident($($argument:expr),*)) => {
        match &$plane.tiles {
            Some(Tiled::Bits(tiles)) => tiles.$method($($argument),*),
            Some(Tiled::Bytes(states)) => states.$method($($argument),*),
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
        read!(self.get(cell))
    }

    fn tally(&self, tally: &mut Tally) {
        read!(self.tally(tally))
    }

    fn set(&mut self, cell: Point, state: u8) -> Result<()> {
        self.edit(&|states| states.set(cell, state), &|tree| tree.set(cell, state))
    }

    fn paint(&mut self, cells: &dyn CellSource, alive: bool) -> Result<()> {
        self.edit(&|states| states.paint(cells, alive), &|tree| tree.paint(cells, alive))
    }

    fn clear(&mut self) {
        self.start_afresh(None);
        self.hashlife.clear();
        // Without memory for tiles, HashLife will do.
        self.start_afresh(self.new_byte_tiles().unwrap_or(None));
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        while *generation < target && !budget.is_spent() {
            if self.tiles.is_none() {
                self.run_hashlife(generation, target, budget)?;
            } else if self.run_tiles(generation, target, budget)? {
                self.leave_tiles()?;
            }
        }
        Ok(())
    }

    fn rewire(&mut self, circuit: Circuit) -> bool {
        let Law::Gates(own) = &mut self.law else { return false };
        *own = circuit;
        if let Some(Tiled::Bits(tiles)) = &mut self.tiles {
            tiles.is_worn = true;
        }
        self.race = self.law.race();
        self.hashlife.rule_changed();
        true
    }

    fn adapt(&mut self, topology: Topology) -> bool {
        topology.is_plane()
    }

    fn store(&self) -> Result<Stored> {
        match &self.tiles {
            Some(Tiled::Bits(tiles)) => shared(&tiles.to_tree()?).map(Stored::Tree),
            Some(Tiled::Bytes(states)) => states.store(),
            None => self.hashlife.store(),
        }
    }

    fn bytes_to_store(&self) -> usize {
        if let Some(Tiled::Bytes(states)) = &self.tiles { states.bytes_to_store() } else { 0 }
    }

    fn restore(&mut self, stored: &Stored) -> Result<()> {
        let is_tree = matches!(stored, Stored::Tree(tree) if tree.grain == Grain::Bytes);
        if !is_tree && let Some(Tiled::Bytes(states)) = &mut self.tiles {
            self.race = self.law.race();
            return states.restore(stored);
        }
        let mut tiles = if is_tree { None } else { self.new_byte_tiles()? };
        tiles.as_mut().map_or_else(|| self.hashlife.restore(stored), |it| it.restore(stored))?;
        self.start_afresh(tiles);
        Ok(())
    }

    fn take_soup(&mut self, soup: &mut Soup) -> Result<()> {
        let mut tiles = self.new_byte_tiles()?;
        match &mut tiles {
            Some(states) => states.take_soup(soup)?,
            None => self.hashlife.take_soup(soup)?,
        }
        self.start_afresh(tiles);
        Ok(())
    }

    fn costs(&self) -> Costs {
        Costs {
            least_stride: 1,
            max_watched: 200_000,
            leaps: self.law.grain() == Grain::Bits,
            stores_tree: !matches!(self.tiles, Some(Tiled::Bytes(_))),
        }
    }

    #[cfg(any(test, feature = "_testing"))]
    fn change_over(&mut self) {
        if self.tiles.is_some() { self.leave_tiles() } else { self.take_to_tiles().map(drop) }
            .unwrap();
        self.race = Race::favouring_hashlife(self.tiles.is_none());
    }
}
