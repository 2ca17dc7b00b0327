//! What each shape of cluster is made of. Most clusters have a shape that was seen before.

use super::dish::{Dish, MARGIN, Orbit};
use super::split::split;
use crate::budget::Budget;
use crate::error::Result;
use crate::geometry::{Edges, Point, Rect};
use crate::memo::Memo;
use crate::memory;
use crate::rule::Ring;
use crate::universe::Universe;

/// The shape, and the species, of whatever does not repeat.
pub const ACTIVE: u32 = 0;
const MAX_RUN: usize = 1 << 16;
const MAX_REMEMBERED: usize = 64;

/// What one cell of a shape belongs to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Role {
    /// The place in the shape of its object's first cell.
    pub first: u32,
    /// An index into the codes.
    pub species: usize,
    pub period: u64,
    pub shift: Point,
    ring: Ring,
}

impl Role {
    /// Whether the cell and its neighbours are as they should be after a multiple of the period.
    pub fn leads_to(self, (x, y): Point, generations: u64, later: &Universe) -> bool {
        let periods = (generations / self.period) as i64;
        let (x, y) = (x + periods * self.shift.0, y + periods * self.shift.1);
        later.is_alive(x, y) && later.ring(x, y) == self.ring
    }
}

#[derive(Debug)]
struct Shape {
    offsets: Vec<Point>,
    /// Empty if it does not repeat.
    roles: Vec<Role>,
}

#[derive(Debug)]
pub struct Shapes {
    dish: Dish,
    /// What an object must fit in, so as not to meet itself round a torus.
    room: Rect,
    known: Vec<Shape>,
    by_hash: Memo,
    pub codes: Vec<String>,
}

impl Shapes {
    pub fn within(world: &Universe) -> Result<Self> {
        Ok(Self {
            dish: Dish::like(world)?,
            room: if world.edges() == Edges::Torus { world.extent() } else { Rect::EVERYWHERE },
            known: vec![Shape { offsets: Vec::new(), roles: vec![Role::default()] }],
            by_hash: Memo::default(),
            codes: vec!["active".to_owned()],
        })
    }

    pub fn roles(&self, shape: u32) -> &[Role] {
        &self.known[shape as usize].roles
    }

    pub fn identify(&mut self, cells: &[Point], budget: &mut Budget) -> Result<u32> {
        let Some(bounds) = Rect::around(cells).filter(|_| cells.len() <= MAX_RUN) else {
            return Ok(ACTIVE);
        };
        let offsets: Vec<_> = cells.iter().map(|&(x, y)| (x - bounds.x, y - bounds.y)).collect();
        let mix = |hash: u64, &(x, y): &Point| {
            (hash.rotate_left(5) ^ (x << 16 | y) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = offsets.iter().fold(0, mix);
        let is_remembered =
            cells.len() <= MAX_REMEMBERED && self.dish.walls.covers(bounds.with_margin(MARGIN));
        let shape = match self.by_hash.get(hash) {
            Some(shape) if is_remembered && self.known[shape as usize].offsets == offsets => {
                shape as u32
            }
            _ => {
                let roles = self.take_apart(cells, budget)?.unwrap_or_default();
                if is_remembered {
                    self.by_hash.keep(hash, self.known.len() as u64)?;
                } else if roles.is_empty() {
                    return Ok(ACTIVE);
                }
                memory::push(&mut self.known, Shape { offsets, roles })?;
                self.known.len() as u32 - 1
            }
        };
        Ok(if self.roles(shape).is_empty() { ACTIVE } else { shape })
    }

    fn take_apart(&mut self, cells: &[Point], budget: &mut Budget) -> Result<Option<Vec<Role>>> {
        let fits = |orbit: &Orbit| self.room.covers(Rect { x: 0, y: 0, ..orbit.envelope });
        let Some(orbit) = self.dish.orbit(cells, budget)?.filter(fits) else { return Ok(None) };
        let firsts = split(&self.dish, cells, orbit)?;
        let mut roles = memory::filled(Role::default(), cells.len())?;
        for (place, &first) in
            firsts.iter().enumerate().filter(|&(place, &first)| place == first as usize)
        {
            let places: Vec<_> =
                (place..cells.len()).filter(|&other| firsts[other] == first).collect();
            let own: Vec<_> = places.iter().map(|&place| cells[place]).collect();
            let Some(orbit) = self.dish.orbit(&own, budget)? else { return Ok(None) };
            let (Orbit { period, shift, into_dish: (dx, dy), .. }, species) =
                (orbit, self.codes.len());
            for &place in &places {
                let ring = self.dish.universe.ring(cells[place].0 + dx, cells[place].1 + dy);
                roles[place] = Role { first, species, period, shift, ring };
            }
            let code = self.dish.code(&own, orbit)?;
            budget.spend(500 * period as usize);
            match self.codes.iter().position(|known| *known == code) {
                Some(known) => places.iter().for_each(|&place| roles[place].species = known),
                None => self.codes.push(code),
            }
        }
        Ok(Some(roles))
    }
}
