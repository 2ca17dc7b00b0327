//! Separates a board into objects, and counts them by kind.

use super::cluster::Cluster;
use super::shapes::{ACTIVE, Role, Shapes};
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::memory;
use crate::base::sliced::{Meter, Sliced, at_once};
use crate::format::apgcode::Apgcode;
use crate::format::library;
use crate::universe::Universe;

/// How far apart the cells of a cluster may lie, in each pass over those still unexplained. Wider
/// passes find oscillators whose parts draw apart; 1 finds what only brushes past something else;
/// the last pass counts what is left as active.
const REACHES: [i64; 6] = [NEAR, 4, 8, 16, 1, NEAR];
/// Cells further apart than this share no neighbour.
const NEAR: i64 = 2;
/// An object must come through this many generations on the real board too.
const TRIAL: u64 = 4;
/// A larger cluster that does not repeat is active at once.
const MAX_RETRIED: usize = 400;

/// One kind of object in a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Species {
    /// Its apgcode, or `active` for clusters that have not settled.
    pub code: String,
    /// Its English name, if it has one and the rule is B3/S23.
    pub name: Option<String>,
    /// How many there are.
    pub count: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    /// The pass that last gathered the cell, from 1.
    pass: u8,
    /// Whether it is the one cell by which its object is counted.
    leads: bool,
    /// Its shape and its place in that, once it is explained.
    shape: Option<u32>,
    place: u32,
}

#[derive(Debug)]
pub struct Census {
    cells: Vec<Point>,
    marks: Vec<Mark>,
    /// The board, [`TRIAL`] generations on.
    later: Universe,
    shapes: Shapes,
}

impl Census {
    /// Counts the cells as they are now.
    pub fn begin(universe: &Universe) -> Result<Sliced<Self>> {
        let census = Self::blank(universe)?;
        Ok(Sliced::new(async move |meter| census.completed(meter).await))
    }

    fn blank(universe: &Universe) -> Result<Self> {
        let (cells, later) = (universe.live_cells()?, universe.duplicate()?);
        Ok(Self {
            marks: memory::filled(Mark::default(), cells.len())?,
            shapes: Shapes::within(universe)?,
            cells,
            later: later.restarted(),
        })
    }

    async fn completed(mut self, meter: &Meter) -> Result<Self> {
        while self.later.generation() < TRIAL {
            meter.repeat(&mut |budget| self.later.advance_to(TRIAL, budget).map(Some)).await?;
            meter.spend(1).await;
        }
        for (pass, reach) in (1..).zip(REACHES) {
            for seed in 0..self.cells.len() {
                let mark = &mut self.marks[seed];
                if mark.shape.is_none() && std::mem::replace(&mut mark.pass, pass) != pass {
                    let mut cluster = Cluster::default();
                    cluster.add(seed, self.cells[seed])?;
                    while cluster.searched < cluster.members.len() {
                        meter.spend(1 + 3 * self.grow(&mut cluster, pass, reach)? as usize).await;
                    }
                    self.judge(&cluster, pass, meter).await?;
                }
                if seed % 256 == 0 {
                    meter.spend(64).await;
                }
            }
        }
        // For listing the species.
        memory::check_room(1024 * self.shapes.codes.len()).map(|()| self)
    }

    /// Adds the neighbours of one more member, and gives how far it looked for them.
    fn grow(&mut self, cluster: &mut Cluster, pass: u8, reach: i64) -> Result<i64> {
        let member = cluster.members[cluster.searched] as usize;
        let own_reach = if self.marks[member].shape.is_some() { NEAR } else { reach };
        cluster.grow(&self.cells, self.later.topology(), own_reach, &mut |at| {
            let mark = &mut self.marks[at];
            // A wide pass takes in known objects, which may be parts of something larger.
            let is_open = mark.shape.is_none_or(|shape| shape != ACTIVE && reach > NEAR);
            is_open && std::mem::replace(&mut mark.pass, pass) != pass
        })?;
        Ok(own_reach)
    }

    async fn judge(
        &mut self,
        Cluster { members, cells, .. }: &Cluster,
        pass: u8,
        meter: &Meter,
    ) -> Result<()> {
        let is_last = usize::from(pass) == REACHES.len();
        let shape = if is_last { ACTIVE } else { self.shapes.identify(cells, meter).await? };
        let roles = self.shapes.roles(shape);
        let holds_up = |(&cell, role): (&Point, &Role)| {
            !TRIAL.is_multiple_of(role.period) || role.leads_to(cell, TRIAL, &self.later)
        };
        meter.spend(2 * cells.len()).await;
        let is_settled = shape != ACTIVE && cells.iter().zip(roles).all(holds_up);
        if !is_settled && !is_last && (pass > 1 || cells.len() <= MAX_RETRIED) {
            return Ok(());
        }
        for (place, &member) in (0..).zip(members) {
            let mark = &mut self.marks[member as usize];
            (mark.shape, mark.place, mark.leads) = if is_settled {
                (Some(shape), place, roles[place as usize].first == place)
            } else {
                (Some(ACTIVE), 0, place == 0)
            };
        }
        Ok(())
    }

    fn objects(&self) -> impl Iterator<Item = (Point, bool, Role)> {
        self.cells.iter().zip(&self.marks).map(|(&cell, mark)| {
            (cell, mark.leads, self.shapes.roles(mark.shape.unwrap_or(ACTIVE))[mark.place as usize])
        })
    }

    /// Most common first.
    pub fn species(&self) -> Vec<(Species, &Apgcode)> {
        let mut counts = vec![0_u64; self.shapes.codes.len()];
        self.objects().for_each(|(_, leads, role)| counts[role.species] += u64::from(leads));
        let is_life = self.later.rule_table().is_life();
        let found = self.shapes.codes.iter().zip(counts).filter(|&(_, count)| count > 0);
        let mut list: Vec<_> = found
            .map(|(apgcode, count)| {
                let code = apgcode.to_string();
                let entry = library::entries().find(|entry| is_life && entry.code == code);
                let name = entry.map(|entry| entry.name.to_ascii_lowercase());
                (Species { code, name, count }, apgcode)
            })
            .collect();
        list.sort_unstable_by(|(a, _), (b, _)| b.count.cmp(&a.count).then(a.code.cmp(&b.code)));
        list
    }

    pub fn cells_of(&self, code: &str) -> impl Iterator<Item = Point> {
        let species = self.shapes.codes.iter().position(|known| known.to_string() == code);
        self.objects()
            .filter(move |(.., role)| Some(role.species) == species)
            .map(|(cell, ..)| cell)
    }

    /// If all has settled: a common period, how many spaceships there are, and whether every one is a glider.
    pub fn departures(&self) -> Option<(u64, u64, bool)> {
        let (mut common, mut ships, mut are_gliders) =
            (1_u64, 0, self.later.rule_table().is_life());
        for (_, leads, Role { species, period, shift, .. }) in self.objects() {
            common = (1..period + 1)
                .map(|times| times * common)
                .find(|&all| all % period == 0)
                .filter(|&all| all < 1 << 24)?;
            if leads && shift != (0, 0) {
                (ships, are_gliders) =
                    (ships + 1, are_gliders && self.shapes.codes[species].to_string() == "xq4_153");
            }
        }
        Some((common, ships, are_gliders))
    }

    /// Whether `later` is what the objects become alone, after a multiple of their periods.
    pub fn foretells(&self, later: &Universe, generations: u64) -> bool {
        later.population() == self.cells.len() as u64
            && self.objects().all(|(cell, _, role)| role.leads_to(cell, generations, later))
    }
}

impl Universe {
    /// Separates the live cells into objects and counts them by kind, most common first. The limit
    /// is 10 million cells.
    ///
    /// ```
    /// let mut universe = vida::Universe::named("r-pentomino")?;
    /// universe.step(1103)?;
    /// let commonest = &universe.census()?[0];
    /// assert_eq!((commonest.name.as_deref(), commonest.count), (Some("block"), 8));
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn census(&self) -> Result<Vec<Species>> {
        let census = at_once(async |meter| Census::blank(self)?.completed(meter).await)?;
        Ok(census.species().into_iter().map(|(species, _)| species).collect())
    }
}
