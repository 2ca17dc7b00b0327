//! What the page follows of a pattern's LifeViewer script.

use super::records::Area;
use serde::Serialize;
use tsify::Tsify;
use vida::Universe;
use vida::format::script;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Script {
    labels: Vec<Label>,
    stop_at: Option<f64>,
    #[serde(rename = "loop")]
    repeat: Option<f64>,
    /// Pixels a cell, and the cell in the middle of the view, where either is given.
    zoom: Option<f64>,
    middle: Option<(f64, f64)>,
    /// Generations a second.
    rate: Option<f64>,
    has_grid: bool,
    follows: bool,
    starts: bool,
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Label {
    text: String,
    at: Area,
    to: Option<Area>,
    during: Option<(f64, f64)>,
}

impl Script {
    pub fn of(universe: &Universe) -> Option<Self> {
        let script::Script { labels, stop, repeat, zoom, offset, rate, has_grid, follows, starts } =
            script::Script::of(universe.comments())?;
        let bounds = universe.bounds()?;
        let (dx, dy) = universe.about().corner;
        let cell = |(x, y)| Area::cell((bounds.x + dx + x, bounds.y + dy + y));
        let labels = labels.into_iter().map(|it| Label {
            text: it.text,
            at: cell(it.at),
            to: it.to.map(cell),
            during: it.during.map(|(from, until)| (from as f64, until as f64)),
        });
        let middle = |first: i64, side: i64, offset| first as f64 + side as f64 / 2.0 + offset;
        Some(Self {
            labels: labels.collect(),
            stop_at: stop,
            repeat,
            zoom,
            middle: (zoom.is_some() || offset != (0.0, 0.0)).then(|| {
                (
                    middle(bounds.x, bounds.columns, offset.0),
                    middle(bounds.y, bounds.rows, offset.1),
                )
            }),
            rate,
            has_grid,
            follows,
            starts,
        })
    }
}
