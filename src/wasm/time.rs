//! What the element calls to undo and rewind.

use super::convert::{self, Record};
use super::game::RawGame;
use crate::base::error::Result;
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
}
