//! The lists of programming courses: a few lone numbers, the last a count, and then so many pairs.

use super::claim::{Claim, Reader, Sureness};
use super::lines::{Lines, integer, integer_pair};
use super::{Body, Header, Pattern};
use crate::base::error::{Reason, Result};
use crate::base::geometry::Point;
use crate::cells::Strip;
use crate::cells::leaf::Grain;
use crate::cells::tree::TreeBuilder;

const MAX_LONE_NUMBERS: usize = 5;

/// The count, and each line below it as a pair, with its number.
fn split(text: &str) -> Option<(i64, impl Iterator<Item = (usize, Option<Point>)>)> {
    let mut lines =
        Lines::new(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).peekable();
    let lone =
        std::iter::from_fn(|| integer(lines.next_if(|(_, line)| integer(line).is_some())?.1));
    let count = lone.take(MAX_LONE_NUMBERS).last()?;
    Some((count, lines.map(|(number, line)| (number, integer_pair(line)))))
}

pub fn claim(text: &str) -> Option<Claim<'_>> {
    let ((count, lines), mut pairs, mut is_unlike_grid) = (split(text)?, 0, false);
    for (_, pair) in lines {
        let (x, y) = pair?;
        (pairs, is_unlike_grid) = (pairs + 1, is_unlike_grid || (x | y) & !1 != 0);
    }
    let sureness = if pairs == count { Sureness::Likely } else { Sureness::Plausible };
    is_unlike_grid.then_some(Claim { sureness, text, read: Reader::Whole(read), rest: "" })
}

fn read(text: &str) -> Result<Pattern> {
    let ((count, lines), mut pairs) = (split(text).ok_or(Reason::NoPattern)?, 0);
    let mut builder = TreeBuilder::new(Grain::Bits)?;
    for (number, pair) in lines {
        let (x, y) = pair.ok_or_else(|| Reason::BadPoint.at_line(number))?;
        builder.add(Strip::cell(x, y)).map_err(|error| error.at_line(number))?;
        pairs += 1;
    }
    if pairs != count {
        return Err(Reason::WrongCount { count, pairs }.into());
    }
    let header = Header { warnings: vec![Reason::PairsAsXy], ..Header::default() };
    Ok(Pattern { header, body: Body::Nested(builder.tree) })
}
