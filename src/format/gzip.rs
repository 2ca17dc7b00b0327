//! gzip, which may wrap any format.

use super::{MAX_TEXT, check_length};
use crate::base::error::{Reason, Result};
use crate::base::memory;
use flate2::bufread::GzDecoder;
use std::io::{ErrorKind, Read};

pub const MAGIC: &[u8] = &[0x1f, 0x8b];

/// Joins the members, and ignores whatever pads the file after them.
pub fn unpack(mut packed: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while packed.starts_with(MAGIC) {
        let mut member = GzDecoder::new(&mut packed).take((MAX_TEXT + 1 - bytes.len()) as u64);
        member.read_to_end(&mut bytes).map_err(|error| match error.kind() {
            ErrorKind::OutOfMemory => Reason::NoMemory,
            _ => Reason::BadGzip,
        })?;
        check_length(bytes.len())?;
        memory::check_room(0)?;
    }
    Ok(bytes)
}
