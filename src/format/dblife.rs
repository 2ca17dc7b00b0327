//! David Bell's dblife: plaintext in which a number repeats the next mark.

use super::claim::{Claim, Reader, Sureness};
use super::lines::{Lines, span, split_at_prose};
use super::{Header, Pattern};
use crate::base::error::{Reason, Result};
use crate::base::geometry::EXACT_LIMIT;
use crate::cells::Runs;

/// A line such as `2k@!` only moves the origin.
fn is_move(line: &str) -> bool {
    line.ends_with("@!") && !line.starts_with('!')
}

pub fn claim(text: &str) -> Option<Claim<'_>> {
    text.bytes().find(|byte| matches!(byte, b'1'..=b'9' | b'@'))?;
    let (text, rest) = split_at_prose(text);
    let (mut is_ours, mut has_life, mut has_comment) = (false, false, false);
    for (_, line) in Lines::new(text) {
        has_comment |= line.starts_with('!');
        is_ours |= is_move(line);
        if line.starts_with('!') || is_move(line) {
            continue;
        }
        let (mut has_count, mut has_dot) = (false, false);
        for mark in line.bytes() {
            match mark {
                b'0'..=b'9' => has_count = true,
                b'.' => has_dot = true,
                b'O' | b'o' | b'*' => has_life = true,
                _ => return None,
            }
        }
        // A count needs a mark after it, and no count begins with 0. Without dots it could be RLE.
        let mut counts = line.split(|mark: char| !mark.is_ascii_digit());
        if has_count
            && (line.ends_with(|last: char| last.is_ascii_digit())
                || counts.any(|it| it.starts_with('0')))
        {
            return None;
        }
        is_ours |= has_count && (has_dot || has_comment);
    }
    (is_ours && has_life).then_some(Claim {
        sureness: Sureness::Likely,
        text,
        read: Reader::Whole(read),
        rest,
    })
}

fn read(text: &str) -> Result<Pattern> {
    let (mut header, mut runs, mut y) = (Header::default(), Runs::default(), 0);
    for (number, mut line) in Lines::new(text).filter(|(_, line)| !is_move(line)) {
        if let Some(comment) = line.strip_prefix('!') {
            header.about.add_comment(comment)?;
            continue;
        }
        let mut x = 0;
        y += i64::from(y > 0 || !line.is_empty());
        while !line.is_empty() {
            let (digits, marks) = span(line, |byte| byte.is_ascii_digit());
            let count = if digits.is_empty() {
                1
            } else {
                digits.parse().map_or(EXACT_LIMIT, |count| EXACT_LIMIT.min(count))
            };
            let (mark, rest) =
                marks.split_at_checked(1).ok_or_else(|| Reason::CutOff.at_line(number))?;
            runs.add(x, y - 1, count, mark != ".").map_err(|error| error.at_line(number))?;
            (x, line) = (EXACT_LIMIT.min(x + count), rest);
        }
    }
    Ok(Pattern::spelled(header, runs.finish()?))
}
