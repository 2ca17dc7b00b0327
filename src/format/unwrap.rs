//! Takes a pattern out of what forums, Markdown, HTML and e-mail put around it. Lines keep their
//! numbers.

use super::lines::{Lines, find, span};
use super::rle;
use crate::base::error::Result;
use crate::base::memory;
use std::borrow::Cow;

/// How forums, Markdown and HTML open and close a quoted pattern.
const WRAPPERS: [(&str, &str); 5] = [
    ("[code", "[/code]"),
    ("```", "```"),
    ("~~~", "~~~"),
    ("<code", "</code>"),
    ("<pre", "</pre>"),
];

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
    let past = |end: char| rest.split_once(end).map_or("", |(_, after)| after);
    let rest = match close.as_bytes() {
        [b'[', ..] => past(']'),
        [b'<', ..] => past('>'),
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
