//! All that Identify tells of a pattern.

use super::ending::Spaceships;
use super::sandbox::Sandbox;
use super::{Census, Identity, Kind, Outlook, Run};
use crate::base::error::Result;
use crate::base::sliced::Meter;
use crate::format::apgcode::Apgcode;
use crate::format::library::{self, Entry};
use crate::universe::{Orientation, Universe};

#[derive(Debug)]
pub struct Portrait {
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
    pub settled: Option<Outlook>,
}

impl Portrait {
    pub async fn of(run: &Run, meter: &Meter) -> Result<Self> {
        let mut universe = run.present().revived()?;
        let (identity, gun) = Identity::of(&universe, meter).await?;
        let mut portrait = Self {
            identity,
            entry: None,
            code: None,
            parts: 0,
            populations: None,
            fired: None,
            settled: None,
        };
        if let Some(gun) = gun {
            portrait.entry = gun.entry(&universe, meter).await?;
            portrait.fired = Spaceships::among(&gun.come, meter).await?.kind;
        }
        if identity.kind == Kind::Unsettled {
            let outlook = run.outlook(0, meter).await?;
            let has_ended = outlook.ending.is_some_and(|it| it.is_true_of(universe.generation()));
            portrait.settled = has_ended.then_some(outlook);
        }
        let Some(period) = identity.period.filter(|_| identity.kind != Kind::Gun) else {
            return Ok(portrait);
        };
        if universe.current_rule().has_census() {
            let census = Census::of(&universe, meter).await?;
            let species = census.species();
            portrait.parts = species.iter().map(|(species, _)| species.count).sum();
            portrait.code = match species[..] {
                [(_, code)] if portrait.parts == 1 => Some(code.clone()),
                _ => code_of_whole(&universe, meter).await?,
            }
            .filter(|code| matches!(code, Apgcode::Spelled(..)));
            portrait.entry = portrait
                .code
                .as_ref()
                .and_then(|code| library::coded(code, universe.current_rule()));
        }
        let (mut least, mut most) = (u64::MAX, 0);
        let is_rival =
            |entry: &Entry| portrait.parts == 0 && entry.runs_under(universe.current_rule());
        let known = library::entries().filter(is_rival).map(|it| Ok((it, Universe::named(it.id)?)));
        let known: Vec<_> = known.collect::<Result<_>>()?;
        for _ in 0..period {
            for (entry, pattern) in &known {
                if is_laid_as(&universe, pattern)? {
                    portrait.entry = Some(*entry);
                }
            }
            (least, most) = (least.min(universe.population()), most.max(universe.population()));
            universe.run_to(universe.generation() + 1, meter).await?;
        }
        Ok(Self { populations: Some((least, most)), ..portrait })
    }
}

/// Whether the cells are those of a pattern, lying in any way. It names what has no apgcode.
fn is_laid_as(universe: &Universe, pattern: &Universe) -> Result<bool> {
    let is_as_full = universe.population() == pattern.population();
    let Some(bounds) = is_as_full.then(|| universe.bounds()).flatten() else { return Ok(false) };
    for way in 0..8 {
        let mut laid = universe.plane_with(&[])?;
        laid.place(pattern, 0, 0, Orientation { flip: way > 3, turn: way % 4 })?;
        if universe.repeats(&laid.imprint()?, (bounds.x, bounds.y), 0) {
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
