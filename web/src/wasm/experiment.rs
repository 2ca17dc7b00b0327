//! An experiment's plan and its runs, and the way in for a worker.

use super::convert::{self, Thrown, read, write};
use super::findings::CensusRow;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use vida::analysis::{self, Experiment, Laboratory};
use vida::base::error::Result;
use vida::base::sliced::at_once;
use wasm_bindgen::prelude::*;

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Plan {
    columns: f64,
    rows: f64,
    rule: String,
    #[tsify(type = "Edges[]")]
    edges: Vec<String>,
    densities: Vec<f64>,
    repeats: u32,
    generations: u32,
    seed: u32,
    #[tsify(type = "SoupSymmetry | null")]
    symmetry: Option<String>,
    has_census: bool,
    has_lifespan: bool,
}

impl Plan {
    pub fn laboratory(self) -> Result<Laboratory> {
        Laboratory::new(Experiment {
            size: convert::size(self.columns, self.rows)?,
            rule: self.rule.parse()?,
            edges: self.edges.iter().map(|edges| convert::edges(edges)).collect::<Result<_>>()?,
            densities: self.densities,
            repeats: self.repeats,
            generations: self.generations.into(),
            seed: self.seed,
            symmetry: convert::symmetry(self.symmetry.as_deref())?,
            has_census: self.has_census,
            has_lifespan: self.has_lifespan,
        })
    }
}

/// One run of an experiment.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Trial {
    #[tsify(type = "Edges")]
    edges: &'static str,
    density: f64,
    seed: u32,
    population: f64,
    lifespan: Option<f64>,
    /// A place among the species that it comes with, and a count.
    objects: Vec<(u32, f64)>,
}

/// Some runs in their order, with each species that they left told once.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Trials {
    runs: Vec<Trial>,
    species: Vec<CensusRow>,
}

impl From<Vec<analysis::Trial>> for Trials {
    fn from(trials: Vec<analysis::Trial>) -> Self {
        let (mut all, mut codes) = (Self::default(), Vec::new());
        for analysis::Trial { edges, density, seed, population, lifespan, census } in trials {
            let mut objects = Vec::new();
            for (species, code) in census {
                let place = codes.iter().position(|known| *known == code).unwrap_or(codes.len());
                objects.push((place as u32, species.count as f64));
                if place == codes.len() {
                    all.species.push((species, &code).into());
                    codes.push(code);
                }
            }
            all.runs.push(Trial {
                edges: convert::edges_name(edges),
                density,
                seed,
                population: population as f64,
                lifespan: lifespan.map(|it| it as f64),
                objects,
            });
        }
        all
    }
}

/// Makes runs at once, where no page waits.
#[cfg(feature = "app")]
#[wasm_bindgen]
pub struct RawLaboratory(Laboratory);

#[cfg(feature = "app")]
#[wasm_bindgen]
impl RawLaboratory {
    #[wasm_bindgen(constructor)]
    pub fn new(plan: Ts<Plan>) -> Thrown<Self> {
        Ok(Self(read(plan)?.laboratory()?))
    }

    pub fn trials(&mut self, first: u32, count: u32) -> Thrown<Ts<Trials>> {
        let mut trials = Vec::new();
        for number in first..first + count {
            trials.push(at_once(async |meter| self.0.trial(number.into(), meter).await)?);
        }
        write(trials.into())
    }
}
