//! Run-length encoding (`.rle`), as Golly reads and writes it.

mod body;
mod write;

pub use write::Writer;

use super::lines::{
    Lines, after, first_line, integer, integer_pair, is_prose, leading_integer, span, word_starts,
};
use super::{Body, Header, Pattern};
use crate::base::error::{Reason, Result};

/// `x = 3, y = 3`, and what follows it on its line.
pub struct Size<'a> {
    columns: i64,
    rows: i64,
    rest: &'a str,
}

/// A header may follow other words, as when a paste has lost its line breaks.
pub fn find_header(line: &str) -> Option<Size<'_>> {
    word_starts(line).find_map(|tail| {
        let (columns, rest) = leading_integer(value_of(tail, "x")?)?;
        let (rows, rest) = leading_integer(value_of(rest, "y")?)?;
        Some(Size { columns, rows, rest })
    })
}

fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    after(after(span(text, is_filler).1, key)?, "=")
}

fn is_filler(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b' ' | b'\t' | b'"')
}

/// Whether this is the header's line. A comment is, only where the whole pattern is on its line.
pub fn ends_preamble(line: &str, below: &str) -> bool {
    let is_comment = matches!(line.bytes().next(), Some(b'#' | b'!'));
    let is_all =
        || line.starts_with('#') && line.ends_with('!') && below.trim_ascii_start().is_empty();
    (!is_comment || is_all()) && find_header(line).is_some()
}

/// Whether a text with no sound header is RLE all the same.
pub fn is_headless(text: &str) -> bool {
    let mut lines = Lines::new(text).map(|(_, line)| line).filter(|line| !line.is_empty());
    let is_body =
        |line: &&str| value_of(line, "x").is_some() || !line.starts_with('#') && !is_prose(line);
    let Some(first) = lines.find(is_body) else { return false };
    let (runs, rest) =
        span(first, |byte| matches!(byte, b'0'..=b'9' | b'b' | b'o' | b'B' | b'O' | b'$' | b' '));
    let has = |test: fn(&u8) -> bool| runs.as_bytes().iter().any(test);
    let is_counted = has(|byte| matches!(byte, b'1'..=b'9' | b'$')) || rest.starts_with('!');
    value_of(first, "x").is_some()
        || is_counted
            && has(u8::is_ascii_alphabetic)
            && matches!(rest.bytes().next(), None | Some(b'!'))
}

/// What the lines above the body say.
#[derive(Default)]
struct Preamble<'a> {
    header: Header,
    /// A rule that the header's own would replace, with its line.
    rule: Option<(&'a str, usize)>,
    position: Option<(i64, i64)>,
    claimed_size: (i64, i64),
}

pub fn read(text: &str) -> Result<Pattern> {
    let has_header = {
        let mut lines = Lines::new(text);
        std::iter::from_fn(|| Some(ends_preamble(lines.next()?.1, lines.rest))).any(|ends| ends)
    };
    let (mut preamble, mut lines) = (Preamble::default(), Lines::new(text));
    let body = loop {
        let from_here = lines.rest;
        let (number, line) = lines.next().ok_or(Reason::NoPattern)?;
        if let Some(size) = find_header(line).filter(|_| ends_preamble(line, lines.rest)) {
            let unread = preamble.read_header(size, number)?.len();
            let line_end = first_line(from_here).trim_ascii_end().len();
            break &from_here[line_end - unread..];
        } else if let Some(comment) = line.strip_prefix('#') {
            preamble.read_comment(comment, number)?;
        } else if !has_header && value_of(line, "x").is_some() {
            return Err(Reason::BadHeader.at_line(number));
        } else if !has_header && !line.is_empty() && !is_prose(line) {
            break from_here;
        }
    };
    if let Some((rule, line)) = preamble.rule {
        preamble.header.read_rule(rule, line)?;
    }
    let (mut cells, notes) = body::read(body, lines.number, &mut preamble.header)?;
    let (x, y) = preamble.corner();
    cells.translate(x, y);
    for (_, line) in Lines::new(notes).take_while(|(_, line)| !ends_preamble(line, "")) {
        match line.strip_prefix('#') {
            Some(comment) => preamble.header.about.read_tagged(comment)?,
            None if line.bytes().all(is_filler) => {}
            None => preamble.header.about.add_comment(line)?,
        }
    }
    Ok(Pattern { header: preamble.header, body: Body::Spelled(cells) })
}

impl<'a> Preamble<'a> {
    /// Gives the end of the line, where that is already the body.
    fn read_header(&mut self, size: Size<'a>, line: usize) -> Result<&'a str> {
        self.claimed_size = (size.columns, size.rows);
        let Some(text) = value_of(size.rest, "rule") else {
            let rest = span(size.rest, is_filler).1;
            return if is_prose(rest) { Err(Reason::BadHeader.at_line(line)) } else { Ok(rest) };
        };
        // A rule's name may have several words, so the longest reading wins.
        let (mut rest, mut outcome) = (text, Ok(text));
        for words in 0..5 {
            let (word, tail) = span(rest, |byte| !byte.is_ascii_whitespace());
            if word.is_empty()
                || word.bytes().any(|byte| matches!(byte, b'$' | b'!' | b'#')) && words > 0
            {
                break;
            }
            let rule =
                text[..text.len() - tail.len()].trim_end_matches(|last| is_filler(last as u8));
            rest = tail.trim_ascii_start();
            let reading = self.header.read_rule(rule, line).map(|()| rest);
            if reading.is_ok() || outcome.is_err() || words == 0 {
                (outcome, self.rule) = (reading, None);
            }
        }
        outcome
    }

    fn read_comment(&mut self, comment: &'a str, line: usize) -> Result<()> {
        let value = |tag| after(comment, tag);
        if let Some(fields) = value("CXRLE") {
            for field in word_starts(fields).filter_map(|tail| tail.split(' ').next()) {
                self.position = after(field, "Pos=").and_then(integer_pair).or(self.position);
                if let Some(generation) = after(field, "Gen=").and_then(integer) {
                    self.header.generation = generation.max(0) as u64;
                }
            }
        } else if let Some(position) = value("P ").or(value("R ")).and_then(integer_pair) {
            self.position = self.position.or(Some(position));
        } else if let Some(rule) = value("r ") {
            self.rule = Some((rule, line));
        } else {
            self.header.about.read_tagged(comment)?;
        }
        Ok(())
    }

    /// Where Golly puts the body's top-left corner.
    fn corner(&self) -> (i64, i64) {
        let ((x, y), (columns, rows)) = (self.header.origin(), self.claimed_size);
        self.position.unwrap_or(match self.header.board {
            Some(board) if board.home().contains(columns - 1, rows - 1) => {
                (-columns / 2, -rows / 2)
            }
            _ => (-x, -y),
        })
    }
}
