//! Turns a file's bytes into plain text, before any parser sees it. Lines keep their numbers.

use super::{PIECE, PIECE_COST, check_length};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::sliced::Meter;
use std::borrow::Cow;
use yore::code_pages::CP1252;

/// Hands a mender some more characters, and says whether that was all.
type Feed<'a> = Box<dyn FnMut(&mut Mender) -> Result<bool> + 'a>;

/// Text in any usual encoding, with plain spaces and line ends.
pub async fn decode<'a>(bytes: &'a [u8], meter: &Meter) -> Result<Cow<'a, str>> {
    if is_plain(bytes, meter).await
        && let Ok(text) = str::from_utf8(bytes)
    {
        meter.spend(bytes.len() / 64).await;
        return Ok(Cow::Borrowed(text));
    }
    let mut feed = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0 | 0xfe, 1..=255, ..] => utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_windows(bytes),
    };
    let mut text = Mender::default();
    memory::reserve_text(&mut text.done, bytes.len())?;
    while !feed(&mut text)? {
        meter.spend(PIECE_COST).await;
    }
    Ok(Cow::Owned(text.done))
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Feed<'_> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    feeding(units.filter_map(char::from_u32))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Feed<'_> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    feeding(char::decode_utf16(units).flatten())
}

/// A file that several editors have saved may hold both.
fn utf8_or_windows(bytes: &[u8]) -> Feed<'_> {
    let windows = |&byte| match CP1252.decode_byte(byte) {
        unassigned if unassigned.is_control() => ' ',
        character => character,
    };
    let chunks = bytes.utf8_chunks();
    feeding(chunks.flat_map(move |it| it.valid().chars().chain(it.invalid().iter().map(windows))))
}

fn feeding<'a>(mut characters: impl Iterator<Item = char> + 'a) -> Feed<'a> {
    Box::new(move |text| {
        for _ in 0..PIECE {
            let Some(character) = characters.next() else { return Ok(true) };
            text.add(character)?;
        }
        Ok(false)
    })
}

async fn is_plain(bytes: &[u8], meter: &Meter) -> bool {
    for piece in bytes.chunks(PIECE) {
        if !is_plain_piece(piece) {
            return false;
        }
        meter.spend(piece.len() / 128).await;
    }
    true
}

#[inline(never)]
fn is_plain_piece(bytes: &[u8]) -> bool {
    // No early exit within a piece, so that the compiler can test sixteen bytes at once.
    let plain = |byte: u8| (byte as i8 >= 32) | (byte == b'\n') | (byte == b'\t');
    bytes.chunks(256).all(|piece| piece.iter().fold(true, |all, &byte| all & plain(byte)))
}

#[derive(Default)]
struct Mender {
    done: String,
    /// Carriage returns that are line ends unless a line feed follows.
    returns: usize,
}

impl Mender {
    #[inline(always)]
    fn add(&mut self, character: char) -> Result<()> {
        if (' '..='~').contains(&character)
            && self.returns == 0
            && self.done.len() < self.done.capacity()
        {
            self.done.push(character);
            return Ok(());
        }
        self.mend(character)
    }

    #[inline(never)]
    fn mend(&mut self, character: char) -> Result<()> {
        let mended = match character {
            '\r' => {
                self.returns += 1;
                return Ok(());
            }
            '\n' => {
                self.returns = 0;
                '\n'
            }
            '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            '\u{2212}' => '-',
            // A joiner holds an emoji or a script together.
            '\u{200c}' | '\u{200d}' if self.done.ends_with(|last| last > '\u{600}') => character,
            '\0'
            | '\x1a'
            | '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'
            | '\u{fe0e}'
            | '\u{fe0f}'
            | '\u{feff}' => return Ok(()),
            _ => character,
        };
        check_length(self.done.len() + self.returns)?;
        memory::reserve_text(&mut self.done, self.returns + 4)?;
        for _ in 0..std::mem::take(&mut self.returns) {
            self.done.push('\n');
        }
        self.done.push(mended);
        Ok(())
    }
}
