//! What each shape of cluster is made of. Most clusters have a shape that was seen before.

use super::sandbox::{MARGIN, Orbit, Sandbox};
use super::split::split;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::format::apgcode::Apgcode;
use crate::rule::Ring;
use crate::universe::Universe;
use rustc_hash::FxHashMap;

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
    /// The longer side of what its object covers in a period.
    pub span: i64,
    ring: Ring,
}

impl Role {
    /// Whether it repeats in place.
    pub fn is_fixed(self) -> bool {
        self.period > 0 && self.shift == (0, 0)
    }

    /// Whether the cell and its neighbours are as they should be after a multiple of the period.
    pub fn leads_to(self, (x, y): Point, generations: u64, later: &Universe) -> bool {
        let periods = (generations / self.period) as i64;
        let (x, y) = (x + periods * self.shift.0, y + periods * self.shift.1);
        later.is_alive(x, y) && later.ring(x, y) == self.ring
    }
}

#[derive(Debug)]
pub struct Shapes {
    sandbox: Sandbox,
    /// What an object must fit in, so as not to meet itself round a torus.
    room: Rect,
    /// For each shape, the roles of its cells.
    known: Vec<Vec<Role>>,
    /// Small shapes, by where their cells lie from their corner.
    by_offsets: FxHashMap<Vec<Point>, u32>,
    pub codes: Vec<Apgcode>,
}

impl Shapes {
    pub fn within(world: &Universe) -> Result<Self> {
        Ok(Self {
            sandbox: Sandbox::like(world)?,
            room: if world.surface().wraps() { world.surface().extent() } else { Rect::EVERYWHERE },
            known: vec![vec![Role::default()]],
            by_offsets: FxHashMap::default(),
            codes: vec![Apgcode::Active],
        })
    }

    pub fn are_few(&self) -> bool {
        self.known.len().max(self.by_offsets.len()) < 20_000 && self.codes.len() < 1000
    }

    pub fn roles(&self, shape: u32) -> &[Role] {
        &self.known[shape as usize]
    }

    pub async fn identify(&mut self, cells: &[Point], meter: &Meter) -> Result<u32> {
        let Some(bounds) = Rect::around(cells).filter(|_| cells.len() <= MAX_RUN) else {
            return Ok(ACTIVE);
        };
        let mut offsets = Vec::new();
        memory::reserve(&mut offsets, cells.len())?;
        offsets.extend(cells.iter().map(|&(x, y)| (x - bounds.x, y - bounds.y)));
        let is_remembered =
            cells.len() <= MAX_REMEMBERED && self.sandbox.walls.covers(bounds.with_margin(MARGIN));
        if is_remembered && let Some(&shape) = self.by_offsets.get(&offsets) {
            return Ok(shape);
        }
        let mut shape = ACTIVE;
        if let Some(roles) = Box::pin(self.take_apart(cells, meter)).await? {
            shape = self.known.len() as u32;
            memory::push(&mut self.known, roles)?;
        }
        if is_remembered {
            memory::insert(&mut self.by_offsets, offsets, shape)?;
        }
        Ok(shape)
    }

    /// Whether objects that repeat in place go on doing so when they are run together.
    pub async fn keep_their_roles(
        &mut self,
        cells: &[Point],
        roles: &[Role],
        generations: u64,
        meter: &Meter,
    ) -> Result<bool> {
        if !roles.iter().all(|role| role.is_fixed()) {
            return Ok(false);
        }
        let Some(area) = self.sandbox.fill(cells)? else { return Ok(true) };
        let together = &mut self.sandbox.universe;
        for generation in 1..=generations {
            together.run_to(generation, meter).await?;
            let holds_up = |(&(x, y), role): (&Point, &Role)| {
                !generation.is_multiple_of(role.period)
                    || role.leads_to((x - area.x, y - area.y), generation, together)
            };
            if !cells.iter().zip(roles).all(holds_up) {
                return Ok(false);
            }
            meter.spend(2 * cells.len()).await;
        }
        Ok(true)
    }

    async fn take_apart(&mut self, cells: &[Point], meter: &Meter) -> Result<Option<Vec<Role>>> {
        let fits = |orbit: &Orbit| self.room.covers(Rect { x: 0, y: 0, ..orbit.envelope });
        let Some(orbit) = self.sandbox.orbit(cells, meter).await?.filter(fits) else {
            return Ok(None);
        };
        let firsts = split(&self.sandbox, cells, orbit, meter).await?;
        let mut roles = memory::filled(Role::default(), cells.len())?;
        if firsts.iter().all(|&first| first == 0) {
            let Orbit { period, shift, envelope, into_sandbox: (dx, dy) } = orbit;
            for (role, &(x, y)) in roles.iter_mut().zip(cells) {
                *role = Role {
                    period,
                    shift,
                    span: envelope.columns.max(envelope.rows),
                    ring: self.sandbox.universe.ring(x + dx, y + dy),
                    ..*role
                };
            }
            let species = self.species_of(cells, orbit, meter).await?;
            roles.iter_mut().for_each(|role| role.species = species);
            return Ok(Some(roles));
        }
        let mut parts = memory::filled(Vec::new(), cells.len())?;
        for (place, &first) in firsts.iter().enumerate() {
            parts[first as usize].push(place);
        }
        for places in parts.iter().filter(|places| !places.is_empty()) {
            let own: Vec<_> = places.iter().map(|&place| cells[place]).collect();
            let shape = self.identify(&own, meter).await?;
            if shape == ACTIVE {
                return Ok(None);
            }
            for (&place, &role) in places.iter().zip(self.roles(shape)) {
                roles[place] = Role { first: places[role.first as usize] as u32, ..role };
            }
        }
        Ok(Some(roles))
    }

    async fn species_of(&mut self, cells: &[Point], orbit: Orbit, meter: &Meter) -> Result<usize> {
        let code = self.sandbox.code(cells, orbit, meter).await?;
        Ok(self.codes.iter().position(|known| *known == code).unwrap_or_else(|| {
            self.codes.push(code);
            self.codes.len() - 1
        }))
    }
}
