//! Many soups, each run for as long, and what was left of each.

use super::census::TRIAL;
use super::shapes::Shapes;
use super::{Census, Run, Species};
use crate::base::error::{Reason, Result};
use crate::base::geometry::Size;
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::engine::Symmetry;
use crate::format::apgcode::Apgcode;
use crate::rule::Rule;
use crate::topology::{Edges, Topology};
use crate::universe::Universe;

/// The most runs, on boards up to so many cells a side.
const LIMITS: [(u32, i64); 2] = [(64, 1_000_000), (512, 10_000)];
/// A longer run has its population counted at even strides.
const MAX_COUNTS: u64 = 10_000;
/// A run is tried for being over when its population has been the same at so many looks.
const STEADY_LOOKS: u32 = 3;
/// Looks lie at least so many generations apart: a multiple of [`TRIAL`].
const LEAST_STRIDE: u64 = 64;
/// With fewer generations to go, a census would cost more than it saves.
const LEAST_SAVED: u64 = 512;

#[derive(Clone, Debug)]
pub struct Experiment {
    pub size: Size,
    pub rule: Rule,
    pub edges: Vec<Edges>,
    /// In percent.
    pub densities: Vec<f64>,
    pub repeats: u32,
    pub generations: u64,
    /// That of the first repeat, at every density and edge. Each repeat takes the next.
    pub seed: u32,
    pub symmetry: Option<Symmetry>,
    pub has_census: bool,
    pub has_lifespan: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub edges: Edges,
    pub density: f64,
    pub seed: u32,
    pub population: u64,
    /// If it was asked for, and the run has settled by its last generation.
    pub lifespan: Option<u64>,
    pub census: Vec<(Species, Apgcode)>,
}

impl Experiment {
    pub fn runs(&self) -> u64 {
        (self.edges.len() * self.densities.len()) as u64 * u64::from(self.repeats)
    }
}

/// Makes an experiment's runs. None depends on which others it has made.
#[derive(Debug)]
pub struct Laboratory {
    experiment: Experiment,
    /// For each edge, with the shapes that its censuses have met.
    boards: Vec<(Universe, Option<Shapes>)>,
}

impl Laboratory {
    pub fn new(experiment: Experiment) -> Result<Self> {
        let Experiment { size, symmetry, .. } = experiment;
        let (side, runs) = (size.columns().max(size.rows()), experiment.runs() as i64);
        match LIMITS.into_iter().find(|&(most, _)| side <= most) {
            None => return Err(Reason::ExperimentBoard { limit: LIMITS[1].0.into() }.into()),
            Some((_, limit)) if runs > limit => {
                return Err(Reason::TooManyRuns { runs, limit }.into());
            }
            _ => symmetry.map_or(Ok(()), |symmetry| symmetry.check(size))?,
        }
        let mut boards = Vec::new();
        for &edges in &experiment.edges {
            boards.push((
                Universe::with(Topology::plain(size, edges), experiment.rule.clone())?,
                None,
            ));
        }
        Ok(Self { experiment, boards })
    }

    pub fn runs(&self) -> u64 {
        self.experiment.runs()
    }

    /// Runs are numbered by repeat, then edge, then density, so that a plot fills in evenly.
    pub async fn trial(&mut self, number: u64, meter: &Meter) -> Result<Trial> {
        let Experiment { ref densities, ref rule, generations, symmetry, .. } = self.experiment;
        let (density, group) =
            (densities[number as usize % densities.len()], number as usize / densities.len());
        let (repeat, edge) = (group / self.boards.len(), group % self.boards.len());
        let (seed, (board, shapes)) =
            (self.experiment.seed.wrapping_add(repeat as u32), &mut self.boards[edge]);
        board.fill_with_soup(density, seed, symmetry, meter).await?;
        meter.spend(100).await;
        let mut lifespan = None;
        if self.experiment.has_lifespan {
            let latest;
            (lifespan, latest) =
                Run::starting_with(board)?.lifespan_and_latest(generations, meter).await?;
            board.restore(&latest)?;
        }
        let mut counted = Box::pin(final_census(board, generations, shapes, meter)).await?;
        if counted.is_none() {
            board.run_to(generations, meter).await?;
        }
        let mut census = Vec::new();
        if self.experiment.has_census && rule.has_census() {
            let counted = match &mut counted {
                Some(counted) => counted,
                none => none.insert(Census::knowing(shapes.take(), board, meter).await?),
            };
            census.extend(counted.species().into_iter().map(|(it, code)| (it, code.clone())));
        }
        if let Some(counted) = counted {
            *shapes = counted.into_shapes();
        }
        let (edges, population) = (board.edges(), board.population());
        Ok(Trial { edges, density, seed, population, lifespan, census })
    }
}

/// Most of a run on the plane would go to flying its spaceships. So this stops short of `end` once
/// the census and the population are what they would be there, if that comes about.
async fn final_census(
    board: &mut Universe,
    end: u64,
    shapes: &mut Option<Shapes>,
    meter: &Meter,
) -> Result<Option<Census>> {
    let (mut population, mut steady, mut needed) = (board.population(), 0, STEADY_LOOKS);
    while board.surface().is_plane() && board.current_rule().has_census() {
        // A power of two, so that a pulsar, which cannot be proven, seldom looks steady.
        let stride = (board.generation() / 32).next_power_of_two().max(LEAST_STRIDE);
        let next = board.generation() + stride + (end - board.generation()) % TRIAL;
        if next + LEAST_SAVED > end {
            break;
        }
        board.run_to(next, meter).await?;
        steady = if population == board.population() { steady + 1 } else { 0 };
        population = board.population();
        if steady == needed {
            if let found @ Some(_) = Census::if_final(shapes, board, meter).await? {
                return Ok(found);
            }
            needed *= 2;
        }
    }
    Ok(None)
}

/// Each generation from the universe's up to `end`, with its population.
pub async fn populations(mut universe: Universe, end: u64, meter: &Meter) -> Result<Vec<[f64; 2]>> {
    let (start, mut counts) = (universe.generation(), Vec::new());
    let stride = (end - start).div_ceil(MAX_COUNTS);
    loop {
        memory::push(&mut counts, [universe.generation() as f64, universe.population_at_large()])?;
        if universe.generation() == end {
            return Ok(counts);
        }
        universe.run_to(end.min(universe.generation() + stride), meter).await?;
        meter.report((universe.generation() - start) as f64, (end - start) as f64);
    }
}
