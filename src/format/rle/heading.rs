//! The header line, `x = 3, y = 3, rule = B3/S23`, and how to tell it from prose that reads alike.

use crate::base::error::{Reason, Result};
use crate::base::geometry::Point;
use crate::format::Header;
use crate::format::lines::{
    Lines, after, first_line, is_prose, leading_integer, span, word_starts,
};
use crate::rule::Rule;

/// So many look-alikes are tried on one line.
const MAX_TRIED: usize = 8;
/// Longer than any rule that is read.
const MAX_RULE: usize = 1100;

#[derive(Clone, Copy)]
pub struct Heading<'a> {
    pub columns: i64,
    pub rows: i64,
    /// The rest of its line: more fields, and the body too if a paste has lost its line breaks.
    fields: &'a str,
    /// Whether anything follows it at all.
    pub has_body: bool,
}

pub fn is_filler(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b' ' | b'\t' | b'"')
}

/// The key of the field that a text starts with, and all that follows its `=`.
fn field(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = span(span(text, is_filler).1, |byte| byte.is_ascii_alphabetic());
    Some((key, after(rest.trim_ascii_start(), "=")?)).filter(|_| !key.is_empty())
}

pub fn value_of<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    field(text).filter(|(key, _)| key.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
}

/// What follows a value that is not a rule. It may be a pair, such as `3,-4`.
fn past_value(value: &str) -> &str {
    let mut rest = span(value, |byte| !matches!(byte, b',' | b';' | b' ' | b'\t')).1;
    while let Some((_, tail)) = rest.strip_prefix(',').and_then(leading_integer) {
        rest = tail;
    }
    rest
}

/// Whether a text starts as runs of cells do.
pub fn is_body(text: &str) -> bool {
    let (runs, rest) = span(
        text,
        |byte| matches!(byte, b'0'..=b'9' | b'b' | b'o' | b'p'..=b'z' | b'A'..=b'X' | b'.' | b'$' | b' ' | b'\t'),
    );
    let has = |test: fn(u8) -> bool| runs.bytes().any(test);
    // These letters are rare in a pattern, and enough for a word.
    let is_wordy = has(|byte| matches!(byte, b'p'..=b'w')) && !has(|byte| byte == b'$');
    match rest.bytes().next() {
        Some(b'!') => !is_wordy,
        None | Some(b'#') => {
            has(|byte| byte.is_ascii_alphabetic() || byte == b'$')
                && !is_wordy
                && (has(|byte| byte == b'$' || byte.is_ascii_digit()) || !is_prose(runs))
        }
        Some(_) => false,
    }
}

impl<'a> Heading<'a> {
    /// A header may follow other words. In a comment it counts only if the whole pattern is there.
    pub fn find(line: &'a str, below: &str) -> Option<Self> {
        let is_all =
            || line.starts_with('#') && line.ends_with('!') && below.trim_ascii_start().is_empty();
        if !line.contains('=') || line.starts_with(['#', '!']) && !is_all() {
            return None;
        }
        let candidates = word_starts(line).enumerate().filter_map(|(place, tail)| {
            let (columns, rest) = leading_integer(value_of(tail, "x")?)?;
            let (rows, fields) = leading_integer(value_of(rest, "y")?)?;
            Some((place == 0, Self { columns, rows, fields, has_body: true }))
        });
        candidates.take(MAX_TRIED).find_map(|(is_first, heading)| heading.judged(is_first, below))
    }

    /// Prose may mention an x and a y, but no cells follow it.
    fn judged(self, starts_line: bool, below: &str) -> Option<Self> {
        let (mut rest, mut has_rule) = (self.fields, false);
        while let Some((key, value)) = field(rest) {
            (rest, has_rule) = (past_value(value), has_rule || key.eq_ignore_ascii_case("rule"));
        }
        let rest = span(rest, is_filler).1;
        let mut lines = Lines::new(below).map(|(_, line)| line);
        let next = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
        // A rule's name may have several words.
        let mut tails = word_starts(rest).take(if has_rule { 5 } else { 0 }).chain([rest]);
        // After other words, a lone `!` ends a sentence, and a row of dots is a picture's.
        let is_runs = |text: &str| {
            let is_counted = text.contains(|mark| matches!(mark, '1'..='9' | '$' | '!'));
            is_body(text) && (starts_line || has_rule || is_counted && !text.starts_with('!'))
        };
        let is_followed =
            tails.any(is_runs) || (has_rule || rest.is_empty()) && next.is_some_and(is_runs);
        let is_bare = has_rule
            || self.continued_by(below).is_some()
            || rest.is_empty()
                && next.is_none_or(|next| !is_prose(next) && value_of(next, "x").is_none());
        (is_followed || starts_line && is_bare)
            .then_some(Self { has_body: is_followed || next.is_some() || !rest.is_empty(), ..self })
    }

    /// The line below, if that holds the rule.
    pub fn continued_by(self, below: &str) -> Option<Heading<'_>> {
        let fields = first_line(below).trim_ascii();
        value_of(fields, "rule").map(|_| Heading {
            columns: self.columns,
            rows: self.rows,
            fields,
            has_body: true,
        })
    }

    /// Gives the position if it has one, whether it has a rule, and the end of the line, where that
    /// is already the body. Fields that we do not know are skipped.
    pub fn read(self, header: &mut Header, line: usize) -> Result<(Option<Point>, bool, &'a str)> {
        let (mut rest, mut position, mut has_rule) = (self.fields, None::<Point>, false);
        while let Some((key, value)) = field(rest) {
            rest = past_value(value);
            match (key, leading_integer(value)) {
                ("h" | "H", Some((x, _))) => position.get_or_insert_default().0 = x,
                ("v" | "V", Some((y, _))) => position.get_or_insert_default().1 = y,
                // Under a key that is misspelt or translated, a rule is still a rule.
                _ if key.eq_ignore_ascii_case("rule")
                    || !has_rule && is_rule(&value[..value.len() - rest.len()]) =>
                {
                    (rest, has_rule) = (read_rule(value, header, line)?, true)
                }
                _ => {}
            }
        }
        let rest = span(rest, is_filler).1;
        if !has_rule && is_prose(rest) && !is_body(rest) {
            return Err(Reason::BadHeader.at_line(line));
        }
        Ok((position, has_rule, rest))
    }
}

fn is_rule(value: &str) -> bool {
    value.starts_with(['B', 'b']) && value.contains('/') && Rule::is_meant(value)
}

/// Gives what follows the rule.
fn read_rule<'a>(text: &'a str, header: &mut Header, line: usize) -> Result<&'a str> {
    let mut bytes =
        text.bytes().take(MAX_RULE).take_while(|byte| !b"$!#".contains(byte)).enumerate();
    if let Some((end, _)) =
        bytes.find(|&(at, byte)| is_filler(byte) && field(&text[at..]).is_some())
    {
        return header.read_rule(&text[..end], line).map(|()| &text[end..]);
    }
    // A rule's name may have several words, so the longest reading wins.
    let (mut rest, mut outcome) = (text, Ok(text));
    for words in 0..5 {
        let (word, tail) = span(rest, |byte| !byte.is_ascii_whitespace());
        if word.is_empty() || words > 0 && word.contains(['$', '!', '#']) {
            break;
        }
        let rule = text[..text.len() - tail.len()]
            .trim_end_matches(|last: char| last.is_ascii() && is_filler(last as u8));
        rest = tail.trim_ascii_start();
        let reading = header.read_rule(rule, line).map(|()| rest);
        if reading.is_ok() || outcome.is_err() || words == 0 {
            outcome = reading;
        }
    }
    outcome
}
