//! The text chunk in which an exported PNG carries its pattern.

use crate::base::error::{Reason, Result};

pub const MAGIC: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The chunk's type and keyword. The zeros say that its text is uncompressed and has no language.
const START: &[u8] = b"iTXtvida\0\0\0\0\0";
/// The most text that a picture carries.
pub const MAX_CARRIED: usize = 4 << 20;

pub fn chunk(text: &str) -> Vec<u8> {
    let length = (START.len() - 4 + text.len()) as u32;
    let mut chunk = length.to_be_bytes().to_vec();
    chunk.extend_from_slice(START);
    chunk.extend_from_slice(text.as_bytes());
    chunk.extend_from_slice(&crc32fast::hash(&chunk[4..]).to_be_bytes());
    chunk
}

pub fn carried(png: &[u8]) -> Result<&[u8]> {
    let mut rest = &png[MAGIC.len()..];
    while !rest.is_empty() {
        let (chunk, crc);
        (chunk, crc, rest) = next_chunk(rest).ok_or(Reason::BadPng)?;
        if let Some(text) = chunk.strip_prefix(START) {
            return if crc32fast::hash(chunk) == crc {
                Ok(text)
            } else {
                Err(Reason::BadPng.into())
            };
        }
    }
    Err(Reason::PlainPng.into())
}

/// A chunk's type and data, its CRC, and what follows.
fn next_chunk(bytes: &[u8]) -> Option<(&[u8], u32, &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (chunk, rest) =
        rest.split_at_checked(u32::from_be_bytes(*length).checked_add(4)? as usize)?;
    let (crc, rest) = rest.split_first_chunk()?;
    Some((chunk, u32::from_be_bytes(*crc), rest))
}
