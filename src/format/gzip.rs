//! gzip, which may wrap any format.

use super::{MAX_TEXT, PIECE, PIECE_COST, check_length};
use crate::base::error::{Reason, Result};
use crate::base::memory;
use crate::base::sliced::Meter;
use flate2::bufread::GzDecoder;
use std::io::Read;

pub const MAGIC: &[u8] = &[0x1f, 0x8b];

/// Joins the members, and ignores whatever pads the file after them.
pub async fn unpack(mut packed: &[u8], meter: &Meter) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while packed.starts_with(MAGIC) {
        inflate(&mut GzDecoder::new(&mut packed), &mut bytes, Reason::BadGzip, meter).await?;
    }
    Ok(bytes)
}

/// Appends all that a decoder gives, up to the limit on text.
pub(super) async fn inflate(
    decoder: &mut dyn Read,
    bytes: &mut Vec<u8>,
    damaged: Reason,
    meter: &Meter,
) -> Result<()> {
    loop {
        // In a full list, `read_to_end` would abort for want of memory.
        // Doubling all the way to the limit would take four times as much memory.
        let is_long = bytes.len() > MAX_TEXT / 8;
        memory::reserve(bytes, 2 * PIECE + if is_long { MAX_TEXT - bytes.len() } else { 0 })?;
        let length = decoder.take(PIECE as u64).read_to_end(bytes).map_err(|_| damaged.clone())?;
        check_length(bytes.len())?;
        if length < PIECE {
            return Ok(());
        }
        meter.spend(PIECE_COST).await;
    }
}
