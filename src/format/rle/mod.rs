//! Run-length encoding (`.rle`), as Golly reads and writes it.

mod body;
mod heading;
mod write;

pub use write::{Layout, write};

use super::claim::{Claim, Place, Reader, Sureness};
use super::lines::{Lines, after, first_line, integer, integer_pair, is_prose, span, word_starts};
use super::{About, Header, Pattern};
use crate::base::error::{Reason, Result};
use crate::base::geometry::Point;
use crate::base::sliced::Meter;
use heading::{Heading, is_body, is_filler, value_of};

const MAX_CXRLE_WORDS: usize = 32;

pub fn claim(Place { line, from_line, below, from_preamble }: Place) -> Option<Claim> {
    let has_body = Heading::find(line, below)?.has_body;
    let (sureness, rest) = match has_body {
        // The header's own line is no comment, whatever it starts with.
        true => (Sureness::Certain, past_end_mark(from_line.split_once('=')?.1)),
        false => (Sureness::Doubtful, below),
    };
    Some(Claim { sureness, text: from_preamble, read: Reader::Rle, rest })
}

fn past_end_mark(mut body: &str) -> &str {
    while let Some((before, after)) = body.split_once('!') {
        let last_line = before.rsplit_once('\n').map_or(before, |(_, line)| line);
        if !last_line.contains('#') {
            return after;
        }
        body = after.split_once('\n').map_or("", |(_, below)| below);
    }
    ""
}

/// Runs on lines of their own, with no sound header above them.
pub fn claim_headless(text: &str) -> Option<Claim<'_>> {
    let mut lines = Lines::new(text);
    let (from_line, first) = loop {
        let (from_line, (_, line)) = (lines.rest, lines.next()?);
        if value_of(line, "x").is_some() {
            // A damaged header, if cells follow it.
            let (sureness, rest) = match is_body(first_line(lines.rest)) {
                true => (Sureness::Likely, past_end_mark(lines.rest)),
                false => (Sureness::Doubtful, lines.rest),
            };
            return Some(Claim { sureness, text, read: Reader::Rle, rest });
        }
        if !line.is_empty() && !line.starts_with('#') && !is_prose(line) {
            break (from_line, line);
        }
    };
    let (runs, end) =
        span(first, |byte| matches!(byte, b'0'..=b'9' | b'b' | b'o' | b'B' | b'O' | b'$' | b' '));
    let has = |test: fn(u8) -> bool| runs.bytes().any(test);
    let is_counted = has(|byte| matches!(byte, b'1'..=b'9' | b'$'));
    let sureness = match end.bytes().next() {
        _ if !has(|byte| byte.is_ascii_alphabetic()) => return None,
        Some(b'!') if is_counted => Sureness::Likely,
        Some(b'!') => Sureness::Plausible,
        None if is_counted && from_line.contains(['$', '!']) => Sureness::Likely,
        None if is_counted => Sureness::Plausible,
        _ => return None,
    };
    Some(Claim { sureness, text, read: Reader::Rle, rest: past_end_mark(from_line) })
}

/// Runs as one word of a sentence.
pub fn claim_inline(text: &str) -> Option<Claim<'_>> {
    text.match_indices('!').find_map(|(end, _)| {
        let before =
            text[..end].trim_end_matches(|mark| matches!(mark, '0'..='9' | 'b' | 'o' | '$'));
        let runs = &text[before.len()..=end];
        // Where something else comes right before, these are only the end of a damaged pattern.
        let is_word = before.bytes().next_back().is_none_or(|last| b" \t\n`\"'(:>".contains(&last));
        (is_word
            && runs.contains('$')
            && runs.contains('o')
            && !before.trim_ascii_end().ends_with(['$', '?']))
        .then(|| Claim {
            sureness: Sureness::Likely,
            text: runs,
            read: Reader::Rle,
            rest: &text[end + 1..],
        })
    })
}

/// What the lines above the body say.
#[derive(Default)]
struct Preamble<'a> {
    header: Header,
    /// A rule that the header's own would replace, with its line.
    rule: Option<(&'a str, usize)>,
    /// Golly's `#CXRLE` position, and XLife's or dblife's, which Golly does not know.
    position: Option<Point>,
    old_position: Option<Point>,
    claimed_size: (i64, i64),
}

/// `header` holds what is known beforehand.
pub async fn read(text: &str, header: Header, meter: &Meter) -> Result<Pattern> {
    let has_header = {
        let mut lines = Lines::new(text);
        std::iter::from_fn(|| Some(Heading::find(lines.next()?.1, lines.rest).is_some()))
            .any(|is| is)
    };
    // Under a rule that is already known to have them, the letters of states are no prose.
    let is_named = header.rule.states() > 2;
    let (mut preamble, mut lines) = (Preamble { header, ..Preamble::default() }, Lines::new(text));
    let body = loop {
        let from_here = lines.rest;
        let (number, line) = lines.next().ok_or(Reason::NoPattern)?;
        if let Some(heading) = Heading::find(line, lines.rest) {
            let (mut from_here, mut unread) =
                (from_here, preamble.read_heading(heading, number)?.len());
            // Mail may have wrapped it.
            if let Some(continued) = heading.continued_by(lines.rest).filter(|_| unread == 0) {
                from_here = lines.rest;
                lines.next();
                unread = preamble.read_heading(continued, number + 1)?.len();
            }
            let line_end = first_line(from_here).trim_ascii_end().len();
            break &from_here[line_end - unread..];
        } else if let Some(comment) = line.strip_prefix('#') {
            preamble.read_comment(comment, number)?;
        } else if !has_header && value_of(line, "x").is_some() {
            return Err(Reason::BadHeader.at_line(number));
        } else if !has_header && !line.is_empty() && (!is_prose(line) || is_named && is_body(line))
        {
            break from_here;
        }
    };
    if let Some((rule, line)) = preamble.rule {
        preamble.header.read_rule(rule, line)?;
    }
    let (mut cells, notes) =
        body::read(body, lines.number, preamble.claimed_size.1, &mut preamble.header, meter)
            .await?;
    preamble.header.about.corner = cells.bounds().map_or((0, 0), |it| (-it.x, -it.y));
    let (x, y) = preamble.corner();
    cells.translate(x, y);
    preamble.header.about.history.iter_mut().for_each(|marks| marks.translate((x, y)));
    read_notes(notes, &mut preamble.header.about)?;
    Ok(Pattern::spelled(preamble.header, cells))
}

/// What follows the end mark is comment, up to the next pattern and the comments right above it.
fn read_notes(notes: &str, about: &mut About) -> Result<()> {
    let (mut lines, mut from_comments) = (Lines::new(notes), notes);
    let next = loop {
        let Some((_, line)) = lines.next() else { break "" };
        if Heading::find(line, lines.rest).is_some() {
            break from_comments;
        }
        if !line.starts_with('#') || lines.number == 1 {
            from_comments = lines.rest;
        }
    };
    for (_, line) in Lines::new(&notes[..notes.len() - next.len()]) {
        match line.strip_prefix('#') {
            Some(comment) => about.read_tagged(comment)?,
            None if line.bytes().all(is_filler) => {}
            None => about.add_comment(line)?,
        }
    }
    Ok(())
}

impl<'a> Preamble<'a> {
    /// Gives the end of the line, where that is already the body.
    fn read_heading(&mut self, heading: Heading<'a>, line: usize) -> Result<&'a str> {
        let (position, has_rule, rest) = heading.read(&mut self.header, line)?;
        self.claimed_size = (heading.columns, heading.rows);
        self.old_position = self.old_position.or(position);
        self.rule = self.rule.filter(|_| !has_rule);
        Ok(rest)
    }

    fn read_comment(&mut self, comment: &'a str, line: usize) -> Result<()> {
        let value = |tag| after(comment, tag);
        if let Some(fields) = value("CXRLE") {
            for field in
                word_starts(fields).take(MAX_CXRLE_WORDS).filter_map(|tail| tail.split(' ').next())
            {
                self.position = after(field, "Pos=").and_then(integer_pair).or(self.position);
                if let Some(generation) = after(field, "Gen=").and_then(integer) {
                    self.header.generation = generation.max(0) as u64;
                }
            }
        } else if let Some(position) = value("P ").or(value("R ")).and_then(integer_pair) {
            self.old_position = self.old_position.or(Some(position));
        } else if let Some(rule) = value("r ") {
            self.rule = Some((rule, line));
        } else {
            self.header.about.read_tagged(comment)?;
        }
        Ok(())
    }

    /// Where Golly puts the body's top-left corner.
    fn corner(&self) -> Point {
        let ((x, y), (columns, rows)) = (self.header.origin(), self.claimed_size);
        self.position.unwrap_or(match self.header.board {
            None => self.old_position.unwrap_or_default(),
            Some(board)
                if columns.min(rows) > 0 && board.extent().contains(columns - 1, rows - 1) =>
            {
                (-columns / 2, -rows / 2)
            }
            Some(_) => (-x, -y),
        })
    }
}
