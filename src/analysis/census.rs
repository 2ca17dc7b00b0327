//! Separates a board into objects, and counts them by kind.

use super::cluster::{Cluster, place_among};
use super::course::Course;
use super::reunion::{NEAR, Reunion, Suspect};
use super::sandbox::MAX_PERIOD;
use super::shapes::{ACTIVE, Role, Shapes};
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::base::sliced::{Meter, Sliced, at_once};
use crate::format::apgcode::Apgcode;
use crate::format::library;
use crate::rule::Rule;
use crate::topology::Topology;
use crate::universe::Universe;

/// How far apart the cells of a cluster may lie, in each pass over those still unexplained. Wider
/// passes find oscillators whose parts draw apart; 1 finds what only brushes past something else;
/// the last pass counts what is left as active.
const REACHES: [i64; 6] = [NEAR, 4, 8, 16, 1, NEAR];
/// An object must come through this many generations on the real board too.
pub(super) const TRIAL: u64 = 4;
/// A larger cluster that does not repeat is active at once.
const MAX_RETRIED: usize = 400;
/// A board of more cells is not tried as one cluster.
const MAX_WHOLE: usize = 4096;
/// Cells times generations: on a fuller board, parts that lie apart are watched for a shorter time.
const MAX_REUNION: u64 = 1 << 26;
/// More spaceships are not compared with one another.
const MAX_SHIPS: usize = 256;

/// One kind of object in a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Species {
    /// Its apgcode, or `active` for clusters that have not settled.
    pub code: String,
    /// Its English name, if the library has it under this rule.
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
    shapes: Shapes,
    surface: Topology,
    rule: Rule,
}

impl Census {
    /// Counts the cells as they are now.
    pub fn begin(universe: &Universe) -> Result<Sliced<Self>> {
        let (census, board) = (Self::blank(None, universe)?, universe.duplicate()?);
        Ok(Sliced::new(async move |meter| census.completed(&board, meter).await))
    }

    pub async fn of(universe: &Universe, meter: &Meter) -> Result<Self> {
        Self::knowing(None, universe, meter).await
    }

    /// With the shapes of an earlier census, under the same rule and on the same surface.
    pub(super) async fn knowing(
        shapes: Option<Shapes>,
        universe: &Universe,
        meter: &Meter,
    ) -> Result<Self> {
        Box::pin(Self::blank(shapes, universe)?.completed(universe, meter)).await
    }

    /// As [`knowing`](Self::knowing), if every later multiple of [`TRIAL`] generations would have this
    /// census and this population. Either way, the board advances by `TRIAL`.
    pub(super) async fn if_final(
        shapes: &mut Option<Shapes>,
        board: &mut Universe,
        meter: &Meter,
    ) -> Result<Option<Self>> {
        let mut census = Self::blank(shapes.take(), board)?;
        board.run_to(board.generation() + TRIAL, meter).await?;
        census.separate(1, board, meter).await?;
        // A longer period has not been tried on the real board, or may call for a reunion.
        let is_proven =
            |role: Role| matches!(role.period, 1 | 2) || role.period == TRIAL && !role.is_fixed();
        if census.objects().all(|(.., role)| is_proven(role))
            && board.population() == census.cells.len() as u64
            && census.are_ships_gone()
        {
            return Ok(Some(census));
        }
        *shapes = census.into_shapes();
        Ok(None)
    }

    /// Unless they have grown too many to be worth keeping.
    pub(super) fn into_shapes(self) -> Option<Shapes> {
        Some(self.shapes).filter(Shapes::are_few)
    }

    fn blank(shapes: Option<Shapes>, universe: &Universe) -> Result<Self> {
        let shapes = shapes.map_or_else(|| Shapes::within(universe), Ok)?;
        let (cells, surface, rule) =
            (universe.live_cells()?, universe.surface(), universe.current_rule().clone());
        Ok(Self {
            marks: memory::filled(Mark::default(), cells.len())?,
            cells,
            shapes,
            surface,
            rule,
        })
    }

    async fn completed(mut self, board: &Universe, meter: &Meter) -> Result<Self> {
        let mut later = board.duplicate()?.restarted()?;
        later.run_to(TRIAL, meter).await?;
        for pass in 1..=REACHES.len() as u8 {
            self.separate(pass, &later, meter).await?;
        }
        self.judge_as_one(&later, meter).await?;
        drop(later);
        self.reunite(board, meter).await?;
        // For listing the species.
        memory::check_room(1024 * self.shapes.codes.len()).map(|()| self)
    }

    /// Gathers the cells that are still unexplained into clusters, and judges each. `later` is the
    /// board, [`TRIAL`] generations on.
    async fn separate(&mut self, pass: u8, later: &Universe, meter: &Meter) -> Result<()> {
        let (reach, mut cluster) = (REACHES[usize::from(pass) - 1], Cluster::default());
        for seed in 0..self.cells.len() {
            let mark = &mut self.marks[seed];
            if mark.shape.is_none() && std::mem::replace(&mut mark.pass, pass) != pass {
                cluster.clear();
                cluster.add(seed, self.cells[seed])?;
                while cluster.searched < cluster.members.len() {
                    meter.spend(1 + 3 * self.grow(&mut cluster, pass, reach)? as usize).await;
                }
                self.judge(&cluster, pass, later, meter).await?;
            }
            if seed % 256 == 0 {
                meter.spend(64).await;
            }
        }
        Ok(())
    }

    /// Adds the neighbours of one more member, and gives how far it looked for them.
    fn grow(&mut self, cluster: &mut Cluster, pass: u8, reach: i64) -> Result<i64> {
        let member = cluster.members[cluster.searched] as usize;
        let own_reach = if self.marks[member].shape.is_some() { NEAR } else { reach };
        cluster.grow(&self.cells, self.surface, own_reach, &mut |at| {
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
        later: &Universe,
        meter: &Meter,
    ) -> Result<()> {
        let is_last = usize::from(pass) == REACHES.len();
        let shape = if is_last { ACTIVE } else { self.shapes.identify(cells, meter).await? };
        let roles = self.shapes.roles(shape);
        let holds_up = |(&cell, role): (&Point, &Role)| {
            !TRIAL.is_multiple_of(role.period) || role.leads_to(cell, TRIAL, later)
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

    /// A large spaceship has parts that lie apart, and never returns to its place.
    async fn judge_as_one(&mut self, later: &Universe, meter: &Meter) -> Result<()> {
        if self.cells.len() > MAX_WHOLE || self.marks.iter().all(|mark| mark.shape != Some(ACTIVE))
        {
            return Ok(());
        }
        let mut all = Cluster::default();
        self.cells.iter().enumerate().try_for_each(|(member, &cell)| all.add(member, cell))?;
        self.judge(&all, 2, later, meter).await
    }

    /// Joins parts that recur together, but not as they would alone.
    async fn reunite(&mut self, board: &Universe, meter: &Meter) -> Result<()> {
        // What has kept a period of 1 or 2 through the trial cannot be the one that disturbs others.
        let (mut suspects, are_ships_gone) = (Vec::new(), self.are_ships_gone());
        for (cell, _, role) in self.objects().filter(|&(_, leads, role)| {
            leads && if role.is_fixed() { role.period > 2 } else { !are_ships_gone }
        }) {
            let period = if role.is_fixed() { role.period } else { 1 };
            memory::push(&mut suspects, Suspect { cell, period, witness: cell })?;
        }
        if suspects.is_empty() {
            return Ok(());
        }
        let (mut reunion, mut work) = (Reunion::of(board.duplicate()?, meter).await?, 0);
        for generation in 1..=MAX_PERIOD {
            work += reunion.population();
            if suspects.is_empty() || work > MAX_REUNION {
                break;
            }
            reunion.step(meter).await?;
            for suspect in &mut suspects {
                if let Some(whole) = reunion.whole_of(suspect, meter).await? {
                    self.rejudge(&whole, generation, meter).await?;
                }
                meter.spend(1).await;
            }
            suspects.retain(|suspect| !reunion.has_recurred(suspect));
        }
        Ok(())
    }

    /// Whether all that does not repeat in place is spaceships that will never meet anything.
    fn are_ships_gone(&self) -> bool {
        let (mut courses, mut ash) = (Vec::new(), None::<Rect>);
        for ((x, y), leads, role @ Role { period, shift, span, .. }) in self.objects() {
            // A spaceship moves by fits and starts, so it may stray by a span from a steady glide.
            let room = Rect::cell(x, y).with_margin(2 * span + 1);
            if role.is_fixed() {
                ash = Some(ash.map_or(room, |ash| ash.union(room)));
            } else if period == 0 || courses.len() > MAX_SHIPS {
                return false;
            } else if leads {
                courses.push(Course { room, period, shift });
            }
        }
        courses.extend(ash.map(|room| Course { room, period: 1, shift: (0, 0) }));
        self.surface.is_plane()
            && courses.iter().enumerate().all(|(at, &one)| {
                let misses =
                    |&other| one.keeps_pace_with(other) || one.parts_from(other, [true; 2]);
                courses[..at].iter().all(misses)
            })
    }

    /// Takes cells that are as they began after so many generations.
    async fn rejudge(&mut self, cells: &[Point], generations: u64, meter: &Meter) -> Result<()> {
        let (mut members, mut before) = (Vec::new(), Vec::new());
        for &cell in cells {
            let member = place_among(&self.cells, self.surface.wrapped(cell));
            memory::push(&mut members, member)?;
            memory::push(&mut before, self.role(self.marks[member]))?;
        }
        if self.shapes.keep_their_roles(cells, &before, generations, meter).await? {
            return Ok(());
        }
        let shape = self.shapes.identify(cells, meter).await?;
        let roles = self.shapes.roles(shape);
        // Round a torus, a spaceship returns too.
        if roles.iter().all(|role| role.is_fixed() && generations.is_multiple_of(role.period)) {
            for (place, (&member, role)) in (0..).zip(members.iter().zip(roles)) {
                let mark = &mut self.marks[member];
                (mark.shape, mark.place, mark.leads) = (Some(shape), place, role.first == place);
            }
        }
        Ok(())
    }

    fn role(&self, mark: Mark) -> Role {
        self.shapes.roles(mark.shape.unwrap_or(ACTIVE))[mark.place as usize]
    }

    fn objects(&self) -> impl Iterator<Item = (Point, bool, Role)> {
        self.cells.iter().zip(&self.marks).map(|(&cell, &mark)| (cell, mark.leads, self.role(mark)))
    }

    /// Most common first.
    pub fn species(&self) -> Vec<(Species, &Apgcode)> {
        let mut counts = vec![0_u64; self.shapes.codes.len()];
        self.objects().for_each(|(_, leads, role)| counts[role.species] += u64::from(leads));

        let found = self.shapes.codes.iter().zip(counts).filter(|&(_, count)| count > 0);
        let mut list: Vec<_> = found
            .map(|(apgcode, count)| {
                let entry = library::coded(apgcode, &self.rule);
                let name = entry.map(|entry| entry.name.to_ascii_lowercase());
                (Species { code: apgcode.to_string(), name, count }, apgcode)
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
}

impl Universe {
    /// Separates the live cells into objects and counts them by kind, most common first. The limit
    /// is 10 million cells. It takes a rule of two states and the nearest neighbours, under which
    /// the background does not flash.
    ///
    /// ```
    /// let mut universe = vida::Universe::named("r-pentomino")?;
    /// universe.step(1103)?;
    /// let commonest = &universe.census()?[0];
    /// assert_eq!((commonest.name.as_deref(), commonest.count), (Some("block"), 8));
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn census(&self) -> Result<Vec<Species>> {
        let census = at_once(async |meter| Census::of(self, meter).await)?;
        Ok(census.species().into_iter().map(|(species, _)| species).collect())
    }
}
