//! The one place where text is mended, before any parser sees it. Lines keep their numbers.

use super::lines::{Lines, find};
use super::{check_length, rle};
use crate::base::error::Result;
use crate::base::memory;
use crate::text::{span, split};
use std::borrow::Cow;

/// What Windows puts where Latin-1 has control codes, from 0x80 to 0x9f.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
/// How forums, Markdown and HTML open and close a quoted pattern.
const WRAPPERS: [(&str, &str); 5] = [
    ("[code", "[/code]"),
    ("```", "```"),
    ("~~~", "~~~"),
    ("<code", "</code>"),
    ("<pre", "</pre>"),
];

/// Text in any usual encoding, with plain spaces and line ends.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if is_plain(bytes)
        && let Ok(text) = str::from_utf8(bytes)
    {
        return Ok(Cow::Borrowed(text));
    }
    let mut text = Mender::default();
    memory::reserve_text(&mut text.done, bytes.len())?;
    if let Some((width, big_endian)) = wide_units(bytes) {
        let unit = |bytes: &[u8]| {
            let value = bytes.iter().fold(0, |value, &byte| value << 8 | u32::from(byte));
            if big_endian { value } else { value.swap_bytes() >> (32 - 8 * width) }
        };
        let mut high = 0;
        for unit in bytes.chunks_exact(width).map(unit) {
            let code = match unit {
                0xd800..0xdc00 => {
                    high = unit & 0x3ff;
                    continue;
                }
                0xdc00..0xe000 => 0x10000 + (high << 10 | unit & 0x3ff),
                _ => unit,
            };
            text.add(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))?;
        }
    } else {
        for chunk in bytes.utf8_chunks() {
            chunk.valid().chars().try_for_each(|character| text.add(character))?;
            for &byte in chunk.invalid() {
                let windows = WINDOWS_1252.chars().zip(0x80..).find(|&(_, code)| code == byte);
                text.add(windows.map_or(byte.into(), |(character, _)| character))?;
            }
        }
    }
    Ok(Cow::Owned(text.done))
}

fn is_plain(bytes: &[u8]) -> bool {
    // No early exit within a piece, so that the compiler can test sixteen bytes at once.
    let plain = |byte: u8| (byte as i8 >= 32) | (byte == b'\n') | (byte == b'\t');
    bytes.chunks(256).all(|piece| piece.iter().fold(true, |all, &byte| all & plain(byte)))
}

/// The bytes to a unit of UTF-16 or UTF-32, and whether the high one comes first.
fn wide_units(bytes: &[u8]) -> Option<(usize, bool)> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => Some((4, false)),
        [0, 0, 0 | 0xfe, 1..=255, ..] => Some((4, true)),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some((2, false)),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some((2, true)),
        _ => None,
    }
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

/// What the first wrapper holds, or else the whole text, without the quote marks of e-mail.
pub fn unwrap(text: &str) -> Result<Cow<'_, str>> {
    let (mut lines, mut quoted) = (Lines::new(text), false);
    let (mut inside, mut lines_above) = (text, 0);
    loop {
        let from_here = lines.rest;
        let Some((number, line)) = lines.next() else { break };
        quoted |= line.starts_with('>');
        let bare = unquoted(line);
        if matches!(bare.bytes().next(), Some(b'#' | b'!')) {
            continue;
        }
        if let Some(wrapped) = wrapped(from_here, from_here.len() - lines.rest.len()) {
            (inside, lines_above) = (wrapped, number - 1);
            break;
        }
        if bare.starts_with("[M2]") || rle::find_header(bare).is_some() {
            break;
        }
    }
    if !quoted && lines_above == 0 {
        return Ok(Cow::Borrowed(inside));
    }
    let (mut kept, mut lines) = (String::new(), Lines::new(inside));
    memory::reserve_text(&mut kept, lines_above + inside.len() + 1)?;
    (0..lines_above).for_each(|_| kept.push('\n'));
    while let Some(line) = lines.next_whole() {
        kept += unquoted(line);
        kept.push('\n');
    }
    Ok(Cow::Owned(kept))
}

fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_ascii_start().strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// What lies inside a wrapper that opens within the first `length` bytes.
fn wrapped(text: &str, length: usize) -> Option<&str> {
    let line = text.get(..length)?;
    span(line, |byte| !matches!(byte, b'[' | b'`' | b'~' | b'<')).1.get(..1)?;
    let opened =
        |(open, close): (&str, &'static str)| Some((find(line, open)? + open.len(), close));
    let (start, close) = WRAPPERS.into_iter().chain([("`x", "`")]).find_map(opened)?;
    let rest = text.get(start - usize::from(close == "`")..)?;
    let rest = match close.as_bytes() {
        [b'[', ..] => split(rest, b']').1,
        [b'<', ..] => split(rest, b'>').1,
        // A fence may name its language.
        _ => match span(rest, |byte| {
            byte.is_ascii_alphabetic() || matches!(byte, b'`' | b'~' | b' ')
        }) {
            (_, after) if after.starts_with('\n') => after,
            _ => rest,
        },
    };
    rest.get(..find(rest, close).unwrap_or(rest.len()))
}
