//! What the page reads of an analysis. Their TypeScript types are generated from these.

use super::records::{Area, spanish_name};
use serde::Serialize;
use tsify::Tsify;
use vida::analysis::{self, Outcome};
use vida::base::error::Result;
use vida::base::geometry::{Point, Rect};
use vida::format::apgcode::{Apgcode, Class};
use vida::format::library::Entry;
use vida::rule::{Rule, Transition};
use vida::universe::Universe;

#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Species {
    code: String,
    name: Option<String>,
    count: f64,
}

impl From<analysis::Species> for Species {
    fn from(analysis::Species { code, name, count, .. }: analysis::Species) -> Self {
        Self { code, name, count: count as f64 }
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CensusKind {
    StillLife,
    Oscillator,
    Spaceship,
    Active,
}

/// A species, as the page lists it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct CensusRow {
    species: Species,
    spanish_name: Option<&'static str>,
    kind: CensusKind,
    /// A still life's cells, or else the period.
    number: f64,
    /// Whether its code spells its cells.
    has_cells: bool,
}

impl From<(analysis::Species, &Apgcode)> for CensusRow {
    fn from((species, code): (analysis::Species, &Apgcode)) -> Self {
        let (kind, number) = match code.class() {
            Some(Class::StillLife { cells }) => (CensusKind::StillLife, cells),
            Some(Class::Oscillator { period }) => (CensusKind::Oscillator, period),
            Some(Class::Spaceship { period }) => (CensusKind::Spaceship, period),
            None => (CensusKind::Active, 0),
        };
        Self {
            spanish_name: species.name.as_deref().and_then(spanish_name),
            species: species.into(),
            kind,
            number: number as f64,
            has_cells: matches!(code, Apgcode::Spelled(..)),
        }
    }
}

/// How a run ends.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Ending {
    #[tsify(type = r#""dead" | "still" | "repeats" | "moves" | "leaves" | "fires""#)]
    outcome: &'static str,
    since: f64,
    period: f64,
    /// How far the whole pattern moves in a period.
    dx: f64,
    dy: f64,
    /// The spaceships that leave or are fired, where the rule lets them be counted.
    ships: Option<f64>,
    are_gliders: bool,
}

impl From<analysis::Ending> for Ending {
    fn from(analysis::Ending { outcome, period, since, .. }: analysis::Ending) -> Self {
        let (outcome, (dx, dy), ships) = match outcome {
            Outcome::Dead => ("dead", (0, 0), None),
            Outcome::Still => ("still", (0, 0), None),
            Outcome::Repeats => ("repeats", (0, 0), None),
            Outcome::Moves(shift) => ("moves", shift, None),
            Outcome::Leaves(ships) => ("leaves", (0, 0), Some(ships)),
            Outcome::Fires(ships) => ("fires", (0, 0), Some(ships)),
        };
        Self {
            outcome,
            since: since as f64,
            period: period as f64,
            dx: dx as f64,
            dy: dy as f64,
            ships: ships.and_then(|ships| ships.count).map(|count| count as f64),
            are_gliders: ships.is_some_and(|ships| ships.are_gliders()),
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Fate {
    alive: bool,
    neighbours: u32,
    next: bool,
}

impl From<analysis::Fate> for Fate {
    fn from(analysis::Fate { alive, neighbours, next }: analysis::Fate) -> Self {
        Self { alive, neighbours, next }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Explanation {
    alive: bool,
    neighbours: u32,
    next: bool,
    #[tsify(
        type = r#""survival" | "birth" | "empty" | "loneliness" | "overpopulation" | "death""#
    )]
    cause: &'static str,
}

impl From<analysis::Explanation> for Explanation {
    fn from(
        analysis::Explanation { alive, neighbours, next, cause, .. }: analysis::Explanation,
    ) -> Self {
        Self { alive, neighbours, next, cause: cause.as_str() }
    }
}

/// A larger neighbourhood is not marked.
const MAX_MARKED_RANGE: i64 = 20;

/// All that Why? shows of a cell.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Why {
    /// In which only state 1 is alive.
    explanation: Explanation,
    state: u8,
    next: u8,
    /// Why, unless it lives or dies by its neighbours.
    #[tsify(
        type = r#""fades" | "ends" | "empty" | "head" | "tail" | "sparks" | "idles" | "walks" | "waits" | "visited" | "stays" | "becomes" | null"#
    )]
    transition: Option<&'static str>,
    /// Whether the number of neighbours does not decide alone, as under a Hensel rule.
    by_arrangement: bool,
    /// Those that are on the board: each alone, or by rows.
    neighbours: Vec<Area>,
}

impl Why {
    pub fn of(universe: &Universe, (x, y): Point) -> Result<Self> {
        let analysis::Reasoning { state, next, explanation, by_arrangement } =
            universe.reason(x, y)?;
        let surface = universe.surface();
        let on_board = |row: Rect| match universe.current_rule() {
            Rule::Ranged(_) => row.intersection(surface.extent()).map(Area::from),
            _ => surface.cell_at((row.x, row.y)).map(Area::cell),
        };
        let rows = universe
            .rows_around(x, y)
            .filter(|_| universe.current_rule().range() <= MAX_MARKED_RANGE);
        let neighbours = rows.filter_map(on_board).collect();
        let transition = universe.current_rule().transition(state, next).map(|it| match it {
            Transition::Fades => "fades",
            Transition::Ends => "ends",
            Transition::Empty => "empty",
            Transition::Head => "head",
            Transition::Tail => "tail",
            Transition::Sparks => "sparks",
            Transition::Idles => "idles",
            Transition::Walks => "walks",
            Transition::Waits => "waits",
            Transition::Visited => "visited",
            Transition::Stays => "stays",
            Transition::Becomes => "becomes",
        });
        Ok(Self {
            explanation: explanation.into(),
            state,
            next,
            transition,
            by_arrangement,
            neighbours,
        })
    }
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Identity {
    #[tsify(type = r#""empty" | "still" | "oscillator" | "spaceship" | "gun" | "unsettled""#)]
    kind: &'static str,
    period: Option<f64>,
    dx: f64,
    dy: f64,
    heat: Option<f64>,
    volatility: Option<f64>,
}

impl From<analysis::Identity> for Identity {
    fn from(identity: analysis::Identity) -> Self {
        let analysis::Identity { kind, period, dx, dy, heat, volatility, .. } = identity;
        Self {
            heat,
            volatility,
            kind: kind.as_str(),
            period: period.map(|it| it as f64),
            dx: dx as f64,
            dy: dy as f64,
        }
    }
}

/// All that Identify tells.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Identification {
    identity: Identity,
    /// In English and in Spanish.
    name: Option<(&'static str, &'static str)>,
    fired: Option<(&'static str, &'static str)>,
    code: Option<String>,
    parts: f64,
    /// The least and the greatest.
    populations: Option<(f64, f64)>,
    /// How its run has ended, if it is of no kind and yet has settled.
    settled: Option<Forecast>,
}

impl From<analysis::Identification> for Identification {
    fn from(identification: analysis::Identification) -> Self {
        let names = |entry: Entry| (entry.name, entry.spanish_name);
        Self {
            identity: identification.identity.into(),
            name: identification.entry.map(names),
            fired: identification.fired.map(names),
            code: identification.code.map(|code| code.to_string()),
            parts: identification.parts as f64,
            settled: identification.settled.map(Forecast::from),
            populations: identification
                .populations
                .map(|(least, most)| (least as f64, most as f64)),
        }
    }
}

/// What running ahead has found.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Forecast {
    ending: Option<Ending>,
    /// The generation at which the run began, and the last that was tried.
    start: f64,
    tried: f64,
}

impl From<analysis::Forecast> for Forecast {
    fn from(analysis::Forecast { ending, start, tried }: analysis::Forecast) -> Self {
        Self { ending: ending.map(Ending::from), start: start as f64, tried: tried as f64 }
    }
}

/// How an attempt at a challenge has done.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Verdict {
    is_met: bool,
    /// The first of the cells that go wrong, and how many do.
    culprit: Option<Area>,
    wrong: u32,
    identity: Option<Identity>,
    forecast: Option<Forecast>,
}

impl From<analysis::Verdict> for Verdict {
    fn from(verdict: analysis::Verdict) -> Self {
        Self {
            is_met: verdict.is_met,
            culprit: verdict.culprit.map(Area::cell),
            wrong: verdict.wrong as u32,
            identity: verdict.identity.map(Identity::from),
            forecast: verdict.forecast.map(Forecast::from),
        }
    }
}
