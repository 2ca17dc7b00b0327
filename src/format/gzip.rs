//! gzip, which may wrap any format.

use super::crc::crc32;
use super::{MAX_TEXT, check_length};
use crate::base::error::{Result, cause};
use crate::base::memory;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

pub const MAGIC: &[u8] = &[0x1f, 0x8b];

pub fn unpack(mut packed: &[u8]) -> Result<Vec<u8>> {
    let damaged = || cause::BAD_GZIP.error();
    let (mut bytes, mut length) = (Vec::new(), 0);
    while packed.starts_with(MAGIC) {
        packed = after_header(packed).ok_or_else(damaged)?;
        let (start, mut state) = (length, DecompressorOxide::new());
        loop {
            let flags = TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
            let (status, read, written) = decompress(&mut state, packed, &mut bytes, length, flags);
            (packed, length) = (&packed[read..], length + written);
            check_length(length)?;
            match status {
                TINFLStatus::Done => break,
                TINFLStatus::HasMoreOutput => {
                    memory::lengthen(&mut bytes, 0, (2 * length + 4096).min(MAX_TEXT + 1))?;
                }
                _ => return Err(damaged()),
            }
        }
        let trailer = u64::from(crc32(&bytes[start..length])) | ((length - start) as u64) << 32;
        packed = packed.strip_prefix(&trailer.to_le_bytes()).ok_or_else(damaged)?;
    }
    bytes.truncate(length);
    Ok(bytes)
}

fn after_header(member: &[u8]) -> Option<&[u8]> {
    let [_, _, 8, flags, _, _, _, _, _, _, rest @ ..] = member else { return None };
    let (has_crc, has_extra) = (flags & 2 != 0, flags & 4 != 0);
    let mut rest = rest;
    if has_extra {
        rest = rest.get(2 + usize::from(u16::from_le_bytes(*rest.first_chunk()?))..)?;
    }
    // The file's name and a comment, each closed by a zero.
    for _ in 0..(flags & 24).count_ones() {
        rest = rest.get(rest.iter().position(|&byte| byte == 0)? + 1..)?;
    }
    rest.get(2 * usize::from(has_crc)..)
}
