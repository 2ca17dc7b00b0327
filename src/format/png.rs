//! The text chunk in which an exported PNG carries its pattern.

use super::{PIECE, PIECE_COST, gzip};
use crate::base::error::{Reason, Result};
use crate::base::memory;
use crate::base::sliced::Meter;
use flate2::bufread::ZlibDecoder;
use flate2::{Compress, Compression, FlushCompress};

pub const MAGIC: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The chunk's type and keyword, whether its text is compressed, and that it has no language.
const PLAIN: &[u8] = b"iTXtvida\0\0\0\0\0";
const COMPRESSED: &[u8] = b"iTXtvida\0\x01\0\0\0";
/// A longer text is compressed.
pub const MAX_PLAIN: usize = 4 << 20;

pub async fn chunk(text: &str, meter: &Meter) -> Result<Vec<u8>> {
    memory::check_room(1 << 20)?;
    let mut packer = (text.len() > MAX_PLAIN).then(|| Compress::new(Compression::fast(), true));
    let mut chunk = [&[0; 4][..], if packer.is_some() { COMPRESSED } else { PLAIN }].concat();
    // Growing a long chunk would copy it. Without the room, it grows all the same.
    let _ = memory::reserve(&mut chunk, text.len() / 2);
    let (mut crc, last) = (crc32fast::Hasher::new(), text.len().div_ceil(PIECE));
    crc.update(&chunk[4..]);
    // No piece doubles in packing, so the packer always takes all of it.
    let mut packed = Vec::with_capacity(2 * PIECE);
    for (number, mut piece) in (1..).zip(text.as_bytes().chunks(PIECE)) {
        if let Some(packer) = &mut packer {
            let flush = if number == last { FlushCompress::Finish } else { FlushCompress::Sync };
            packed.clear();
            packer.compress_vec(piece, &mut packed, flush).map_err(|_| Reason::NoMemory)?;
            piece = &packed;
        }
        memory::reserve(&mut chunk, piece.len() + 4)?;
        chunk.extend_from_slice(piece);
        crc.update(piece);
        meter.report(number as f64, last as f64);
        meter.spend(4 * PIECE_COST).await;
    }
    let length = chunk.len() as u32 - 8;
    chunk[..4].copy_from_slice(&length.to_be_bytes());
    chunk.extend_from_slice(&crc.finalize().to_be_bytes());
    Ok(chunk)
}

pub async fn carried(png: &[u8], meter: &Meter) -> Result<Vec<u8>> {
    let mut rest = &png[MAGIC.len()..];
    while !rest.is_empty() {
        let (chunk, crc);
        (chunk, crc, rest) = next_chunk(rest).ok_or(Reason::BadPng)?;
        let (plain, packed) = (chunk.strip_prefix(PLAIN), chunk.strip_prefix(COMPRESSED));
        if plain.or(packed).is_some() && crc32fast::hash(chunk) != crc {
            return Err(Reason::BadPng.into());
        }
        if let Some(text) = plain {
            return memory::copied(text);
        }
        if let Some(packed) = packed {
            let mut text = Vec::new();
            gzip::inflate(&mut ZlibDecoder::new(packed), &mut text, Reason::BadPng, meter).await?;
            return Ok(text);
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
