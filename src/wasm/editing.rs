//! What the element calls to undo, select and save.

use super::convert::{self, Record};
use super::game::{RawGame, frame_record};
use super::universe::RawUniverse;
use crate::error::Result;
use crate::game::Turn;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl RawGame {
    pub fn close_step(&self) {
        self.game().close_step();
    }

    pub fn forget(&self) {
        self.game().forget();
    }

    pub fn undo(&self) -> Result<()> {
        self.game().undo()
    }

    pub fn redo(&self) -> Result<()> {
        self.game().redo()
    }

    /// How many steps can be undone and redone, and the first and last generations of the run.
    #[wasm_bindgen(
        unchecked_return_type = "{ undos: number, redos: number, start: number, end: number }"
    )]
    pub fn history(&self) -> JsValue {
        let game = self.game();
        let history = game.history();
        Record::new()
            .number("undos", history.past.len() as f64)
            .number("redos", history.future.len() as f64)
            .number("start", game.run_start() as f64)
            .number("end", history.timeline.end.max(game.universe().generation()) as f64)
            .into()
    }

    pub fn start_going_to(&self, generation: f64) -> Result<()> {
        self.game().start_going_to(convert::generations(generation)?)
    }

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

    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn author(&self) -> JsValue {
        convert::text_or_null(self.game().universe().author())
    }

    /// Changes whenever the name, author or comments may have.
    pub fn about_id(&self) -> usize {
        self.game().universe().about_id()
    }

    pub fn suits(&self, format: &str) -> Result<bool> {
        Ok(self.game().suits(convert::format(format)?))
    }

    pub fn start_writing(&self, format: &str) -> Result<()> {
        self.game().start_writing(convert::format(format)?)
    }

    pub fn take_written(&self) -> Vec<u8> {
        self.game().take_written().into_bytes()
    }

    pub fn text_within(&self, limit: usize) -> Option<String> {
        self.game().text_within(limit)
    }

    pub fn png_chunk(&self) -> Option<Vec<u8>> {
        self.game().png_chunk()
    }
}

#[wasm_bindgen(typescript_custom_section)]
const AREA: &str = "type Area = { x: number, y: number, columns: number, rows: number } | null;";
