//! apgcodes, such as `xq4_153`: an object's kind, and its cells in extended Wechsler format.

use super::claim::{Claim, Reader, Sureness};
use super::lines::{Lines, after, bad_character, span, word_starts};
use super::{Body, Header, Pattern};
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect, set_bits};
use crate::cells::Strip;
use crate::cells::leaf::Grain;
use crate::cells::tree::TreeBuilder;
use std::fmt;

/// Rows to a strip: a character holds one column of it.
const STRIP: i64 = 5;

/// What kind of object a code names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    StillLife { cells: u64 },
    Oscillator { period: u64 },
    Spaceship { period: u64 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Apgcode {
    /// With its cells, as [`spell`] gives them.
    Spelled(Class, String),
    Oversized(Class),
    /// What does not repeat.
    Active,
}

impl Apgcode {
    pub fn class(&self) -> Option<Class> {
        match *self {
            Self::Spelled(class, _) | Self::Oversized(class) => Some(class),
            Self::Active => None,
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StillLife { cells } => write!(f, "s{cells}"),
            Self::Oscillator { period } => write!(f, "p{period}"),
            Self::Spaceship { period } => write!(f, "q{period}"),
        }
    }
}

impl fmt::Display for Apgcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spelled(class, cells) => write!(f, "x{class}_{cells}"),
            Self::Oversized(class) => write!(f, "ov_{class}"),
            Self::Active => f.write_str("active"),
        }
    }
}

/// The first code in a text, alone or in a link.
pub fn claim(text: &str) -> Option<Claim<'_>> {
    let mut lines = Lines::new(Some(text).filter(|text| text.contains('_'))?);
    loop {
        let (from_line, line) = (lines.rest, lines.next_whole()?);
        if line.trim_ascii_start().starts_with(['#', '!']) {
            continue;
        }
        for tail in word_starts(line) {
            let (kind, rest) = span(tail, |byte| byte.is_ascii_alphanumeric());
            let (sureness, read): (_, fn(&str) -> _) = match kind.as_bytes() {
                _ if !rest.starts_with('_') => continue,
                [b'x', b's' | b'p' | b'q', b'0'..=b'9', ..] => (Sureness::Likely, read),
                [b'y', b'l', b'0'..=b'9', ..] | b"zz" | b"ov" => (Sureness::Doubtful, |code| {
                    Err(Reason::NoCellsCode { code: code.into() }.at_line(1))
                }),
                _ => continue,
            };
            let from_code = &from_line[line.len() - tail.len()..];
            let (text, rest) =
                span(from_code, |byte| byte.is_ascii_alphanumeric() || b"_/-".contains(&byte));
            return Some(Claim { sureness, text, read: Reader::Whole(read), rest });
        }
    }
}

pub fn read(text: &str) -> Result<Pattern> {
    let (text, line) = (text.split_once('_').map_or(text, |(_, code)| code), 1);
    let (code, rest) = span(text, |byte| byte.is_ascii_alphanumeric());
    let (mut header, mut builder) = (Header::default(), TreeBuilder::new(Grain::Bits)?);
    let rule =
        span(after(rest, "/").unwrap_or(""), |byte| byte.is_ascii_alphanumeric() || byte == b'-').0;
    if !rule.is_empty() {
        header.read_rule(rule, line)?;
    }
    let (mut x, mut y, mut gap) = (0, 0, false);
    for (at, character) in code.bytes().enumerate() {
        let digit = char::from(character).to_digit(36).filter(|_| !character.is_ascii_uppercase());
        let value = i64::from(digit.ok_or_else(|| bad_character(&code[at..], line))?);
        match character {
            _ if gap => (x, gap) = (x + 4 + value, false),
            b'w' | b'x' => x += value - 30,
            b'y' => gap = true,
            b'z' => (x, y) = (0, y + STRIP),
            _ => {
                set_bits(value as u64).try_for_each(|row| builder.add(Strip::cell(x, y + row)))?;
                x += 1;
            }
        }
    }
    if gap || code.is_empty() {
        return Err(Reason::CutOff.at_line(line));
    }
    Ok(Pattern { header, body: Body::Nested(builder.tree) })
}

/// What follows a code's underscore, for one of the eight ways to turn and flip some cells.
pub fn spell(cells: &[Point], orientation: u8) -> String {
    let turned = |&(x, y): &Point| {
        let (x, y) = if orientation & 4 == 0 { (x, y) } else { (y, x) };
        (if orientation & 1 == 0 { x } else { -x }, if orientation & 2 == 0 { y } else { -y })
    };
    let cells: Vec<_> = cells.iter().map(turned).collect();
    let mut text = String::new();
    let Some(Rect { x: left, y: top, columns, rows }) = Rect::around(&cells) else { return text };
    let mut values = vec![0_u8; (columns * ((rows - 1) / STRIP + 1)) as usize];
    for (x, y) in cells {
        values[((y - top) / STRIP * columns + x - left) as usize] |= 1 << ((y - top) % STRIP);
    }
    let digit = |value: u8| char::from_digit(value.into(), 36);
    let mut blanks = 0;
    for (at, value) in (0..).zip(values) {
        if at > 0 && at % columns == 0 {
            text.push('z');
            blanks = 0;
        }
        if value == 0 {
            blanks += 1;
            continue;
        }
        while blanks > 0 {
            let taken = blanks.min(39);
            text.push(['0', 'w', 'x', 'y'][taken.min(4) - 1]);
            if taken >= 4 {
                text.extend(digit(taken as u8 - 4));
            }
            blanks -= taken;
        }
        text.extend(digit(value));
    }
    text
}
