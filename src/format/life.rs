//! Life 1.05 (blocks of dots and stars), Life 1.06 (a cell to a line), and XLife's forms of both.

use super::claim::{Claim, Place, Reader, Sureness};
use super::lines::{
    Lines, after, bad_character, integer_pair, is_prose, span, split_at_prose, split_at_second,
};
use super::{Body, Header, Pattern};
use crate::base::error::{Reason, Result};
use crate::base::geometry::Point;
use crate::cells::Strip;
use crate::cells::leaf::Grain;
use crate::cells::tree::TreeBuilder;

fn version(line: &str) -> Option<&str> {
    after(after(line, "#Life")?, "1.0")
}

/// Where a `#P` line puts the block below it.
fn block_corner(line: &str) -> Option<Point> {
    after(line, "#P").and_then(|at| if at.is_empty() { Some((0, 0)) } else { integer_pair(at) })
}

/// A row's cells, and what follows them.
fn split_row(line: &str) -> (&str, &str) {
    span(line, |byte| matches!(byte, b'.' | b'*' | b'O' | b'o'))
}

pub fn claim(Place { line, from_line, .. }: Place) -> Option<Claim> {
    let (text, _) = version(line).map(|_| split_at_prose(split_at_second(from_line, "#Life").0))?;
    let rest = &from_line[text.len()..];
    Some(Claim { sureness: Sureness::Certain, text, read: Reader::Whole(read), rest })
}

/// With no `#Life` line: blocks under `#P`, or a list of points under any `#` line.
pub fn claim_unsigned(text: &str) -> Option<Claim<'_>> {
    // Only prose may stand above the first `#` line.
    let mut lines = Lines::new(text);
    let from_header = loop {
        match (lines.rest, lines.next()?.1) {
            (from_line, line) if line.starts_with('#') => break from_line,
            (_, line) if line.is_empty() || is_prose(line) => {}
            _ => return None,
        }
    };
    let (text, rest) = split_at_prose(from_header);
    let (mut has_block, mut is_tagged_list) = (false, false);
    let (mut has_rows, mut has_points, mut is_unlike_grid) = (false, false, false);
    let (mut first, mut may_start_with_size) = (None::<Point>, true);
    for (_, line) in Lines::new(text).filter(|(_, line)| !line.is_empty()) {
        if line.starts_with('#') {
            has_block |= block_corner(line).is_some();
            is_tagged_list |= matches!(line, "#A" | "#R");
        } else if let Some((x, y)) = integer_pair(line) {
            may_start_with_size &= first
                .is_none_or(|(columns, rows)| (0..columns).contains(&x) && (0..rows).contains(&y));
            (has_points, first) = (true, first.or(Some((x, y))));
            is_unlike_grid |= line.contains(|mark| matches!(mark, '-' | '2'..='9'));
        } else {
            has_rows = (has_block && split_row(line).1.is_empty()).then_some(true)?;
        }
    }
    let is_ours = has_rows
        || has_points && (is_tagged_list || has_block || is_unlike_grid && !may_start_with_size);
    is_ours.then_some(Claim { sureness: Sureness::Certain, text, read: Reader::Whole(read), rest })
}

fn read(text: &str) -> Result<Pattern> {
    let (mut header, mut builder) = (Header::default(), TreeBuilder::new(Grain::Bits)?);
    let version = version(text.trim_ascii_start());
    let is_listed = version.is_some_and(|version| version.starts_with('6'));
    let ((mut left, mut top), mut y) = ((0, 0), 0);
    for (number, line) in Lines::new(text).skip(usize::from(version.is_some())) {
        let mut add = |x, y| builder.add(Strip::cell(x, y)).map_err(|error| error.at_line(number));
        if let Some(corner) = block_corner(line) {
            ((left, top), y) = (if is_listed { (0, 0) } else { corner }, corner.1);
        } else if after(line, "#P").is_some() && version.is_some() {
            return Err(Reason::BadPoint.at_line(number));
        } else if let Some(rule) = after(line, "#R ").filter(|_| version.is_some()) {
            header.read_rule(rule, number)?;
        } else if matches!(line, "" | "#N") || version.is_none() && matches!(line, "#A" | "#R") {
            // These name the normal rule, or the kind of list.
        } else if let Some(comment) = line.strip_prefix('#') {
            if comment.starts_with("I ") && !header.warnings.contains(&Reason::Includes) {
                header.warnings.push(Reason::Includes);
            }
            header.read_old_comment(comment, number)?;
        } else if let Some((x, y)) = integer_pair(line) {
            add(left + x, top + y)?;
        } else if is_listed
            || line.starts_with(|first: char| first.is_ascii_digit() || first == '-')
        {
            return Err(Reason::BadPoint.at_line(number));
        } else {
            let (row, rest) = split_row(line);
            if !rest.is_empty() {
                return Err(bad_character(rest, number));
            }
            for (x, _) in (left..).zip(row.bytes()).filter(|&(_, mark)| mark != b'.') {
                add(x, y)?;
            }
            y += 1;
        }
    }
    Ok(Pattern { header, body: Body::Nested(builder.tree) })
}
