//! Life 1.05 (blocks of dots and stars) and Life 1.06 (a cell to a line).

use super::lines::{Lines, after, bad_character, integer_pair, span};
use super::{Body, Header, Pattern};
use crate::base::error::{Reason, Result};
use crate::cells::Strip;
use crate::cells::tree::TreeBuilder;

pub fn read(lines: Lines, listed: bool) -> Result<Pattern> {
    let (mut header, mut builder) = (Header::default(), TreeBuilder::new()?);
    let (mut left, mut y) = (0, 0);
    for (number, line) in lines {
        let point = |text| integer_pair(text).ok_or_else(|| Reason::BadPoint.at_line(number));
        let mut add = |x, y| builder.add(Strip::cell(x, y)).map_err(|error| error.at_line(number));
        if let Some(position) = after(line, "#P") {
            (left, y) = if position.is_empty() { (0, 0) } else { point(position)? };
        } else if let Some(rule) = after(line, "#R ") {
            header.read_rule(rule, number)?;
        } else if line.is_empty() || line == "#N" {
            // This is the normal rule here, and not a name.
        } else if let Some(comment) = line.strip_prefix('#') {
            header.about.read_tagged(comment)?;
        } else if listed {
            let (x, y) = point(line)?;
            add(x, y)?;
        } else {
            let (row, rest) = span(line, |byte| matches!(byte, b'.' | b'*' | b'O' | b'o'));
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
