//! Finds the rule files within a text. None is read until a pattern names it.

use super::Table;
use crate::base::error::{Error, Result};
use crate::base::memory;
use std::sync::{Arc, OnceLock};

/// Any more are taken for the end of the last.
const MAX_FILES: usize = 100;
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
    lines_above: usize,
    table: OnceLock<Result<Arc<Table>>>,
}

impl RuleFile {
    pub fn name(&self) -> &str {
        self.text.lines().next().and_then(|line| line.split_ascii_whitespace().nth(1)).unwrap_or("")
    }

    pub fn table(&self) -> Result<Arc<Table>> {
        let read =
            || Table::read(self.name(), &self.text).map_err(|error| error.below(self.lines_above));
        self.table.get_or_init(|| read().map(Arc::new)).clone()
    }

    /// What was wrong with it, if it has been read.
    pub fn fault(&self) -> Option<Error> {
        self.table.get()?.as_ref().err().cloned()
    }
}

/// Takes each file out of a text, whose other lines keep their numbers. A file runs from its
/// `@RULE` line to the next, or to the end of the text or of its block of code.
pub fn split(text: &str) -> Result<Option<(String, Vec<RuleFile>)>> {
    if !text.contains('@') || !text.contains("@RULE") {
        return Ok(None);
    }
    memory::check_room(3 * text.len())?;
    let (mut rest, mut files) = (String::with_capacity(text.len()), Vec::<RuleFile>::new());
    let (mut closing, mut is_within) = (None::<&str>, false);
    for (lines_above, line) in text.split_inclusive('\n').enumerate() {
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
