//! WireWorld as people type it, with or without a line for its size.

use super::claim::{Claim, Reader, Sureness};
use super::lines::{Lines, integer_pair};
use super::{Header, Pattern};
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Size};
use crate::cells::Runs;

/// Head, tail and wire. A space is empty.
const ALPHABETS: [&str; 2] = ["Ht.", "@~#"];
/// Fewer, with a head, are more likely a word.
const MIN_WIRES: usize = 3;

/// The stated size, the rows from the first that is not blank, and the alphabet that spells them.
fn split(text: &str) -> Option<(Option<Point>, &str, &'static str)> {
    let blank = text.len() - text.trim_ascii_start().len();
    let mut lines = Lines::new(&text[text[..blank].rfind('\n').map_or(0, |at| at + 1)..]);
    let whole = lines.rest;
    let size = integer_pair(lines.next()?.1);
    let rows = if size.is_some() { lines.rest } else { whole };
    let spells = |alphabet: &&str| {
        let count =
            |state: usize| rows.bytes().filter(|&it| it == alphabet.as_bytes()[state - 1]).count();
        rows.bytes().all(|it| it == b' ' || it == b'\n' || alphabet.as_bytes().contains(&it))
            && count(1) > 0
            && count(3) >= MIN_WIRES
    };
    Some((size, rows, ALPHABETS.into_iter().find(spells)?))
}

pub fn claim(text: &str) -> Option<Claim<'_>> {
    split(text).map(|_| Claim {
        sureness: Sureness::Likely,
        text,
        read: Reader::Whole(read),
        rest: "",
    })
}

fn read(text: &str) -> Result<Pattern> {
    let (size, rows, alphabet) = split(text).ok_or(Reason::NoPattern)?;
    let (mut header, mut runs) = (Header::default(), Runs::default());
    header.read_rule("WireWorld", 1)?;
    for (y, row) in (0..).zip(rows.lines()) {
        for (x, mark) in (0..).zip(row.chars()) {
            runs.add_in_state(x, y, 1, alphabet.find(mark).map_or(0, |at| at as u8 + 1))?;
        }
    }
    let cells = runs.finish()?;
    let holds_all = |size: &Size| cells.bounds().is_some_and(|bounds| size.rect().covers(bounds));
    header.about.size =
        size.and_then(|(columns, rows)| Size::new(columns, rows).ok()).filter(holds_all);
    Ok(Pattern::spelled(header, cells))
}
