//! Many soups, each run for as long, and what was left of each.

use super::{Census, Run, Species};
use crate::base::error::{Reason, Result};
use crate::base::geometry::Size;
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::format::apgcode::Apgcode;
use crate::rule::Rule;
use crate::topology::{Edges, Topology};
use crate::universe::Universe;

const MAX_RUNS: i64 = 10_000;
const MAX_SIDE: u32 = 512;
/// A longer run has its population counted at even strides.
const MAX_COUNTS: u64 = 10_000;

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
    pub fn checked(self) -> Result<Self> {
        if self.size.columns().max(self.size.rows()) > MAX_SIDE {
            return Err(Reason::ExperimentBoard { limit: MAX_SIDE.into() }.into());
        }
        match (self.edges.len() * self.densities.len()) as i64 * i64::from(self.repeats) {
            runs if runs > MAX_RUNS => Err(Reason::TooManyRuns { runs, limit: MAX_RUNS }.into()),
            _ => Ok(self),
        }
    }

    /// Repeats go outermost, so that a plot fills in evenly.
    pub async fn run(&self, meter: &Meter, report: &dyn Fn(Trial)) -> Result<()> {
        let mut boards = Vec::new();
        for &edges in &self.edges {
            boards.push(Universe::with(Topology::plain(self.size, edges), self.rule.clone())?);
        }
        for repeat in 0..self.repeats {
            let seed = self.seed.wrapping_add(repeat);
            for board in &mut boards {
                for &density in &self.densities {
                    report(self.trial(board, density, seed, meter).await?);
                }
            }
        }
        Ok(())
    }

    async fn trial(
        &self,
        board: &mut Universe,
        density: f64,
        seed: u32,
        meter: &Meter,
    ) -> Result<Trial> {
        board.fill_with_soup(density, seed, meter).await?;
        meter.spend(100).await;
        let lifespan = match self.has_lifespan {
            true => Run::starting_with(board)?.lifespan(self.generations, meter).await?,
            false => None,
        };
        board.run_to(self.generations, meter).await?;
        let mut census = Vec::new();
        if self.has_census && self.rule.has_census() {
            let counted = Census::of(board, meter).await?;
            census.extend(counted.species().into_iter().map(|(it, code)| (it, code.clone())));
        }
        let (edges, population) = (board.edges(), board.population());
        Ok(Trial { edges, density, seed, population, lifespan, census })
    }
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
