//! What the element calls to select, move and stamp cells.

use super::convert;
use super::game::{RawGame, frame_record};
use super::universe::RawUniverse;
use crate::base::error::Result;
use crate::game::Turn;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl RawGame {
    pub fn point_at(&self, x: f64, y: f64) {
        self.game().point_at(x, y);
    }

    #[wasm_bindgen(unchecked_return_type = "Area")]
    pub fn selection(&self) -> JsValue {
        convert::rect_or_null(self.game().selection())
    }

    /// Takes a rectangle's four numbers, or none.
    pub fn select(&self, area: &[f64]) -> Result<()> {
        self.game().select(convert::rect_of(area)?);
        Ok(())
    }

    pub fn copy_selection(&self) -> Result<String> {
        self.game().copy_selection()
    }

    pub fn delete_selection(&self) -> Result<()> {
        self.game().delete_selection()
    }

    pub fn move_selection(&self, dx: f64, dy: f64) -> Result<()> {
        let (dx, dy) = convert::point(dx, dy)?;
        self.game().move_selection(dx, dy)
    }

    pub fn turn(&self, turn: &str) -> Result<()> {
        let turns = [
            ("right", Turn::Clockwise),
            ("left", Turn::Anticlockwise),
            ("across", Turn::LeftToRight),
            ("over", Turn::TopToBottom),
        ];
        self.game().turn(convert::choice("turn", turn, &turns)?)
    }

    pub fn float(&self, pattern: RawUniverse) -> Result<()> {
        self.game().float(&pattern.read())
    }

    #[wasm_bindgen(unchecked_return_type = "Area")]
    pub fn floating_area(&self) -> JsValue {
        convert::rect_or_null(self.game().floating_area())
    }

    pub fn float_to_cursor(&self) {
        self.game().float_to_cursor();
    }

    pub fn floating_frame(&self) -> Result<JsValue> {
        self.game().floating_frame().map(frame_record)
    }

    pub fn place(&self) -> Result<()> {
        self.game().place()
    }

    pub fn drop_floating(&self) {
        self.game().drop_floating();
    }
}

#[wasm_bindgen(typescript_custom_section)]
const AREA: &str = "type Area = { x: number, y: number, columns: number, rows: number } | null;";
