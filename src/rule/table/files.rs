//! Finds the rule files within a text. None is read until a pattern names it.

use super::Table;
use crate::base::error::{Error, Result};
use crate::base::memory;
use std::sync::{Arc, OnceLock};

/// Any more are taken for the end of the last.
const MAX_FILES: usize = 100;
/// The lines in which a bare table must begin.
const MAX_PREAMBLE: usize = 1000;
/// What opens a post's block of code, and what closes it.
const WRAPPERS: [(&str, &str); 6] = [
    ("[code", "[/code]"),
    ("[CODE", "[/CODE]"),
    ("<code", "</code>"),
    ("<pre", "</pre>"),
    ("```", "```"),
    ("~~~", "~~~"),
];

#[derive(Debug)]
pub struct RuleFile {
    text: String,
    /// It is below 0 for a bare table, which is given the lines that it lacks.
    lines_above: isize,
    table: OnceLock<Result<Arc<Table>>>,
}

impl RuleFile {
    pub fn name(&self) -> &str {
        self.text.lines().next().and_then(|line| line.split_ascii_whitespace().nth(1)).unwrap_or("")
    }

    pub fn table(&self) -> Result<Arc<Table>> {
        let read = || {
            Table::read(self.name(), &self.text).map_err(|error| match error.line() {
                Some(line) => error.at_line(line.saturating_add_signed(self.lines_above).max(1)),
                None => error,
            })
        };
        self.table.get_or_init(|| read().map(Arc::new)).clone()
    }

    /// What was wrong with it, if it has been read.
    pub fn fault(&self) -> Option<Error> {
        self.table.get()?.as_ref().err().cloned()
    }
}

/// Takes each file out of a text, whose other lines keep their numbers. A file runs from its
/// `@RULE` line to the next, to a pattern below its table, or to the end of the text or of its block of code.
pub fn split(text: &str) -> Result<Option<(String, Vec<RuleFile>)>> {
    if !text.contains('@') || !text.contains("@RULE") {
        return bare(text);
    }
    memory::check_room(3 * text.len())?;
    let (mut rest, mut files) = (String::with_capacity(text.len()), Vec::<RuleFile>::new());
    let (mut closing, mut is_within) = (None::<&str>, false);
    let (mut has_table, mut at, mut comments_end) = (false, 0, 0);
    for (lines_above, line) in (0..).zip(text.split_inclusive('\n')) {
        // A pattern may stand in a file's description too, but that comes before its table.
        if is_within && has_table && at >= comments_end {
            let tagged = text[at..].split_inclusive('\n').take_while(|line| is_tagged(line));
            comments_end = at + tagged.map(str::len).sum::<usize>();
            is_within = !opens_pattern(&text[comments_end..]);
        }
        at += line.len();
        has_table = has_table && !line.contains("@RULE")
            || ["@TABLE", "@TREE"].contains(&line.trim_ascii());
        let start =
            line.find("@RULE").filter(|&at| files.len() < MAX_FILES && opens_file(&line[..at]));
        if start.is_some() {
            files.push(RuleFile { text: String::new(), lines_above, table: OnceLock::new() });
        }
        let (before, line) = line.split_at(start.unwrap_or(if is_within { 0 } else { line.len() }));
        closing = closing_after(before, closing);
        let end = closing.and_then(|closing| line.find(closing));
        let (own, after) = line.split_at(end.unwrap_or(line.len()));
        (is_within, closing) = (!line.is_empty() && end.is_none(), closing_after(after, closing));
        files.last_mut().into_iter().for_each(|file| file.text.push_str(own));
        rest.extend([before, after, if own.ends_with('\n') { "\n" } else { "" }]);
    }
    Ok((!files.is_empty()).then_some((rest, files)))
}

/// A `.table` or a `.tree`, as Golly had them before rule files.
fn bare(text: &str) -> Result<Option<(String, Vec<RuleFile>)>> {
    let lacking = |line: &str| match line.trim_ascii() {
        "@TABLE" | "@TREE" => Some(""),
        line if super::lines::heading(line).is_some() => Some("@TABLE\n"),
        line => line.starts_with("num_states").then_some("@TREE\n"),
    };
    let mut lines = text.lines().take(MAX_PREAMBLE).enumerate();
    let found = lines.find_map(|(above, line)| Some((above, lacking(line)?)));
    let Some((above, title)) = found.filter(|_| !text.lines().any(opens_pattern)) else {
        return Ok(None);
    };
    memory::check_room(2 * text.len())?;
    let added = format!("@RULE Unnamed\n{title}");
    let lines_above = above as isize - added.lines().count() as isize;
    let text = [&*added].into_iter().chain(text.split_inclusive('\n').skip(above)).collect();
    Ok(Some((String::new(), vec![RuleFile { text, lines_above, table: OnceLock::new() }])))
}

/// Whether it is one of the comments that stand above an RLE.
fn is_tagged(line: &str) -> bool {
    ["#C", "#N ", "#O "].iter().any(|tag| line.starts_with(tag))
}

fn opens_pattern(text: &str) -> bool {
    let solid = text.bytes().take(20).filter(|byte| *byte != b' ');
    matches!(solid.take(3).collect::<Vec<_>>()[..], [b'x', b'=', b'0'..=b'9'] | [b'[', b'M', b'2'])
}

fn is_comment(line: &str) -> bool {
    line.trim_ascii_start().starts_with(['#', '!'])
}

/// Whether a line that begins so may go on with a file.
fn opens_file(start: &str) -> bool {
    start.trim_ascii().is_empty() || !is_comment(start) && start.trim_ascii().ends_with([']', '>'])
}

/// What would close the block of code that is open after some text.
fn closing_after<'a>(mut text: &str, mut closing: Option<&'a str>) -> Option<&'a str> {
    if closing.is_none() && is_comment(text) {
        return None;
    }
    while let Some(at) = text.find(['[', '<', '`', '~']) {
        text = &text[at..];
        let opened = WRAPPERS.into_iter().find(|(opening, _)| text.starts_with(opening));
        let (length, now) = match (closing, opened) {
            (Some(mark), _) if text.starts_with(mark) => (mark.len(), None),
            (None | Some("</pre>"), Some((opening, mark))) => (opening.len(), Some(mark)),
            _ => (1, closing),
        };
        (text, closing) = (&text[length..], now);
    }
    closing
}
