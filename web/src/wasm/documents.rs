//! What storage hears and reads of a game's documents, open or parked.

use super::records::{About, Area};
use super::viewpoint::Viewpoint;
use crate::game::{self, Game, Instant};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct News {
    #[tsify(type = r#""edit" | "wipe" | "load" | "open" | "return""#)]
    kind: &'static str,
    /// The document that was left.
    left: Option<u32>,
}

impl From<game::News> for News {
    fn from(news: game::News) -> Self {
        let (kind, left) = match news {
            game::News::Edit => ("edit", None),
            game::News::Wipe(left) => ("wipe", Some(left)),
            game::News::Load(left) => ("load", Some(left)),
            game::News::Open(left) => ("open", Some(left)),
            game::News::Return(left) => ("return", Some(left)),
        };
        Self { kind, left }
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Description {
    edition: u32,
    has_work: bool,
    is_touched: bool,
    /// Whether its run began with no cell, and it has no annotation.
    is_empty: bool,
    generation: f64,
    run_start: f64,
    columns: u32,
    rows: u32,
    /// The density, the seed and the symmetry, if it is a soup.
    #[tsify(type = "[number, number, SoupSymmetry | null] | null")]
    soup: Option<(f64, u32, Option<&'static str>)>,
    /// A number that changes with the annotations, and how far they have moved.
    annotations: (u32, f64, f64),
    viewpoint: Viewpoint,
    is_moved: bool,
    chosen_view: Option<Area>,
    about: About,
}

impl Description {
    pub fn of(game: &Game, id: u32) -> Option<Self> {
        let (document, universe) = (&game.document, game.universe());
        let (state, topology, generation, about, first_cells) = match game.parked.get(Some(id)) {
            Some(parked) => {
                let (cells, start) = (&parked.cells, parked.snapshot_at(Instant::Start));
                (&parked.state, cells.topology, cells.generation, &cells.about, start.population)
            }
            None if id == document.state().id => (
                document.state(),
                universe.surface(),
                universe.generation(),
                universe.about(),
                document.population_at(Instant::Start),
            ),
            None => return None,
        };
        let (edition, annotations) = (&state.edition, &state.edition.annotations);
        Some(Self {
            edition: edition.number,
            has_work: edition.has_work,
            is_touched: edition.is_touched,
            is_empty: first_cells == 0.0 && annotations.text.is_empty(),
            generation: generation as f64,
            run_start: state.history.timeline.start().unwrap_or(generation) as f64,
            columns: topology.size.columns(),
            rows: topology.size.rows(),
            soup: edition.soup.map(|soup| {
                (soup.percent, soup.seed, soup.symmetry.map(super::convert::symmetry_name))
            }),
            annotations: (
                annotations.number,
                annotations.shift.0 as f64,
                annotations.shift.1 as f64,
            ),
            viewpoint: state.camera.viewpoint().into(),
            is_moved: state.camera.is_moved(),
            chosen_view: state.camera.chosen_view().map(Area::from),
            about: About::of(about),
        })
    }
}
