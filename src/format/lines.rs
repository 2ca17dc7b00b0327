//! Small tools that every text format needs.

use crate::base::error::{Error, Reason};

/// The lines of a text, trimmed, each with its number from 1.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    pub rest: &'a str,
    /// The number of the line given last.
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
    }

    /// The next line with its white space.
    pub fn next_whole(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        (self.rest, self.number) = (rest, self.number + 1);
        Some(line)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.next_whole()?;
        Some((self.number, line.trim_ascii()))
    }
}

/// The start of `text` whose bytes pass the test, and the rest. The test must judge every byte
/// beyond ASCII alike.
pub fn span(text: &str, test: impl Fn(u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !test(byte)).unwrap_or(text.len()))
}

pub fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

/// What follows `prefix`, in any case, and the white space after it.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then(|| rest.trim_ascii_start())
}

/// Past every limit, yet far from overflow in sums of a few numbers.
const HUGE: i64 = 1 << 58;

/// The signed integer that `text` starts with, and the rest. Huge values are held at [`HUGE`].
pub fn leading_integer(text: &str) -> Option<(i64, &str)> {
    let unsigned = after(text, "-").or(after(text, "+")).unwrap_or(text);
    let (digits, rest) = span(unsigned, |byte| byte.is_ascii_digit());
    let value = digits.parse().map_or(HUGE, |value| HUGE.min(value));
    let signed = if text.starts_with('-') { -value } else { value };
    (!digits.is_empty()).then(|| (signed, rest.trim_ascii_start()))
}

pub fn integer(text: &str) -> Option<i64> {
    leading_integer(text).and_then(|(value, rest)| rest.is_empty().then_some(value))
}

/// Two integers apart by white space or a comma, and nothing else.
pub fn integer_pair(text: &str) -> Option<(i64, i64)> {
    let (first, rest) = leading_integer(text)?;
    Some((first, integer(after(rest, ",").unwrap_or(rest))?))
}

/// Where `word` first stands in `text`, in any case.
pub fn find(text: &str, word: &str) -> Option<usize> {
    text.as_bytes()
        .windows(word.len())
        .position(|bytes| bytes.eq_ignore_ascii_case(word.as_bytes()))
}

/// The tails of a line, from the start of each of its words.
pub fn word_starts(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let tail = span(rest, |byte| !byte.is_ascii_alphanumeric()).1;
        rest = span(tail, |byte| byte.is_ascii_alphanumeric()).1;
        (!tail.is_empty()).then_some(tail)
    })
}

/// Whether a line is a title or a remark: more letters than cells could account for.
pub fn is_prose(line: &str) -> bool {
    // A table, since branches on a soup's cells would be guessed wrong half the time.
    const KINDS: [u8; 256] = {
        let (mut kinds, mut byte) = ([0; 256], 0);
        while byte < 128 {
            kinds[byte] = match (byte as u8).to_ascii_lowercase() {
                b'o' | b'x' | b'b' | b'.' | b'*' | b'$' => 1,
                b'a'..=b'z' => 2,
                _ => 0,
            };
            byte += 1;
        }
        kinds
    };
    let (mut letters, mut marks) = (0_usize, 0_usize);
    for &byte in line.as_bytes() {
        let kind = usize::from(KINDS[usize::from(byte)]);
        (letters, marks) = (letters + kind / 2, marks + kind % 2);
    }
    letters > marks && letters > 1
}

/// Splits a text where prose begins below a blank line, as when a post goes on under a pattern.
/// If cells go on below the prose, it is damage, and is left for the reader to refuse.
pub fn split_at_prose(text: &str) -> (&str, &str) {
    let (mut lines, mut follows_blank, mut from_prose) = (Lines::new(text), false, None);
    loop {
        let from_line = lines.rest;
        let Some((_, line)) = lines.next() else { break };
        let is_remark = (follows_blank || from_prose.is_some())
            && !line.starts_with(['#', '!'])
            && is_prose(line);
        if is_remark {
            from_prose = from_prose.or(Some(from_line));
        } else if from_prose.is_some() && !line.is_empty() {
            let is_cells = line.starts_with("#P")
                || line.bytes().all(|byte| b".*Oo$ -0123456789".contains(&byte));
            if !is_cells {
                break;
            }
            from_prose = None;
        }
        follows_blank = line.is_empty();
    }
    text.split_at(text.len() - from_prose.map_or(0, str::len))
}

/// Splits a text at the second line that starts with `mark`, as where two files were joined.
pub fn split_at_second<'a>(text: &'a str, mark: &str) -> (&'a str, &'a str) {
    let first = mark.chars().next().unwrap_or_default();
    let is_marked =
        |&at: &usize| text[at..].starts_with(mark) && (at == 0 || text[..at].ends_with('\n'));
    text.split_at(
        text.match_indices(first).map(|(at, _)| at).filter(is_marked).nth(1).unwrap_or(text.len()),
    )
}

pub fn bad_character(rest: &str, line: usize) -> Error {
    let end = rest.chars().next().map_or(0, char::len_utf8);
    Reason::BadCharacter { character: rest[..end].into() }.at_line(line)
}
