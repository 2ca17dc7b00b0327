//! What the element calls to explain, count and notice.

use super::convert::{self, Record};
use super::game::{RawGame, frame_record};
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::rule::NEIGHBOURS;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl RawGame {
    /// The cell cursor's neighbours that are on the board.
    #[wasm_bindgen(unchecked_return_type = "NonNullable<Area>[]")]
    pub fn neighbours(&self) -> JsValue {
        let game = self.game();
        let (universe, (x, y)) = (game.universe(), game.cursor().unwrap_or_default());
        let cells = NEIGHBOURS
            .iter()
            .map(|&(dx, dy)| universe.topology().wrapped((x + i64::from(dx), y + i64::from(dy))));
        let on_board = cells.filter(|&(x, y)| universe.topology().extent().contains(x, y));
        convert::list(on_board.map(|(x, y)| convert::rect_or_null(Some(Rect::cell(x, y)))))
    }

    pub fn fates_frame(&self) -> Result<JsValue> {
        self.game().fates_frame().map(frame_record)
    }

    /// Null until the census is done.
    pub fn count(&self) -> Result<JsValue> {
        Ok(self.game().count()?.map_or(JsValue::NULL, |census| {
            convert::species(census.species().into_iter().map(|it| it.0).collect())
        }))
    }

    pub fn stop_counting(&self) {
        self.game().stop_counting();
    }

    pub fn species_frame(&self, code: &str) -> Result<JsValue> {
        self.game().species_frame(code).map(frame_record)
    }

    pub fn watch(&self) -> bool {
        self.game().watch()
    }

    pub fn ending(&self) -> JsValue {
        self.game().ending().map_or(JsValue::NULL, |ending| {
            Record::point(ending.shift)
                .number("since", ending.since as f64)
                .number("period", ending.period as f64)
                .number("leaving", ending.leaving as f64)
                .flag("areGliders", ending.are_gliders)
                .into()
        })
    }

    /// Pairs of generation and population.
    pub fn samples(&self) -> Vec<f64> {
        self.game().history().timeline.samples.as_flattened().to_vec()
    }
}
