//! gzip, which may wrap any format.

use super::{PIECE, PIECE_COST, check_length};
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
        let mut member = GzDecoder::new(&mut packed);
        loop {
            // In a full list, `read_to_end` would abort for want of memory.
            memory::reserve(&mut bytes, 2 * PIECE)?;
            let piece = member.by_ref().take(PIECE as u64).read_to_end(&mut bytes);
            let length = piece.map_err(|_| Reason::BadGzip)?;
            check_length(bytes.len())?;
            if length < PIECE {
                break;
            }
            meter.spend(PIECE_COST).await;
        }
    }
    Ok(bytes)
}
