//! What the element calls to describe and save the pattern.

use super::convert;
use super::game::RawGame;
use crate::base::error::Result;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl RawGame {
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn author(&self) -> JsValue {
        convert::text_or_null(self.game().universe().about().author.as_deref())
    }

    /// Changes whenever the name, author or comments may have.
    pub fn about_id(&self) -> usize {
        std::sync::Arc::as_ptr(self.game().universe().about()).addr()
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
