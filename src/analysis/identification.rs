//! All that Identify tells of a pattern.

use super::ending::Spaceships;
use super::sandbox::Sandbox;
use super::{Census, Forecast, Identity, Kind, Run};
use crate::base::error::Result;
use crate::base::sliced::Meter;
use crate::format::apgcode::Apgcode;
use crate::format::library::{self, Entry};
use crate::universe::{Orientation, Universe};

#[derive(Debug)]
pub struct Identification {
    pub identity: Identity,
    pub entry: Option<Entry>,
    pub code: Option<Apgcode>,
    /// How many objects a census finds in what repeats.
    pub parts: u64,
    /// The least and the greatest, over a period of what repeats.
    pub populations: Option<(u64, u64)>,
    /// What a gun fires, if the library has it.
    pub fired: Option<Entry>,
    /// How its run has ended, if it is of no kind and yet has settled.
    pub settled: Option<Forecast>,
}

impl Identification {
    pub async fn of(run: &Run, meter: &Meter) -> Result<Self> {
        let mut universe = run.present().revived()?;
        let (identity, gun) = Identity::of(&universe, meter).await?;
        let mut identification = Self {
            identity,
            entry: None,
            code: None,
            parts: 0,
            populations: None,
            fired: None,
            settled: None,
        };
        if let Some(gun) = gun {
            identification.entry = gun.entry(&universe, meter).await?;
            identification.fired = Spaceships::among(&gun.come, meter).await?.kind;
        }
        if identity.kind == Kind::Unsettled {
            let forecast = run.forecast(0, meter).await?;
            let has_ended = forecast.ending.is_some_and(|it| it.is_true_of(universe.generation()));
            identification.settled = has_ended.then_some(forecast);
        }
        let Some(period) = identity.period.filter(|_| identity.kind != Kind::Gun) else {
            return Ok(identification);
        };
        if universe.current_rule().has_census() {
            let census = Census::of(&universe, meter).await?;
            let species = census.species();
            identification.parts = species.iter().map(|(species, _)| species.count).sum();
            identification.code = match species[..] {
                [(_, code)] if identification.parts == 1 => Some(code.clone()),
                _ => code_of_whole(&universe, meter).await?,
            }
            .filter(|code| matches!(code, Apgcode::Spelled(..)));
            identification.entry = identification
                .code
                .as_ref()
                .and_then(|code| library::coded(code, universe.current_rule()));
        }
        let (mut least, mut most) = (u64::MAX, 0);
        let is_rival =
            |entry: &Entry| identification.parts == 0 && entry.runs_under(universe.current_rule());
        let known = library::entries().filter(is_rival).map(|it| Ok((it, Universe::named(it.id)?)));
        let known: Vec<_> = known.collect::<Result<_>>()?;
        for _ in 0..period {
            for (entry, pattern) in &known {
                if is_laid_as(&universe, pattern)? {
                    identification.entry = Some(*entry);
                }
            }
            (least, most) = (least.min(universe.population()), most.max(universe.population()));
            universe.run_to(universe.generation() + 1, meter).await?;
        }
        Ok(Self { populations: Some((least, most)), ..identification })
    }
}

/// Whether the cells are those of a pattern, lying in any way. It names what has no apgcode.
fn is_laid_as(universe: &Universe, pattern: &Universe) -> Result<bool> {
    let is_as_full = universe.population() == pattern.population();
    let Some(bounds) = is_as_full.then(|| universe.bounds()).flatten() else { return Ok(false) };
    for way in 0..8 {
        let mut laid = universe.empty_plane()?;
        laid.place(pattern, 0, 0, Orientation { flip: way > 3, turn: way % 4 })?;
        if universe.repeats(&laid.cell_list()?, (bounds.x, bounds.y), 0) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn code_of_whole(universe: &Universe, meter: &Meter) -> Result<Option<Apgcode>> {
    let (mut sandbox, cells) = (Sandbox::like(universe)?, universe.live_cells()?);
    match sandbox.orbit(&cells, meter).await? {
        Some(orbit) => sandbox.code(&cells, orbit, meter).await.map(Some),
        None => Ok(None),
    }
}
