//! The classic patterns. They are listed in `library.txt`, which `build.rs` condenses.

use super::lines::Lines;
use super::{Pattern, read_text};
use crate::base::error::{Result, cause};
use crate::text::split;

const TABLE: &str = include_str!(concat!(env!("OUT_DIR"), "/library.txt"));

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    id: &'static str,
    alias: &'static str,
    pub name: &'static str,
    pub spanish_name: &'static str,
    pub code: &'static str,
    rule: &'static str,
    rle: &'static str,
}

pub fn find(test: &dyn Fn(&Entry) -> bool) -> Option<Entry> {
    let entries = Lines::new(TABLE).map(|(_, mut line)| {
        let mut next = || {
            let field;
            (field, line) = split(line, b'|');
            field
        };
        Entry {
            id: next(),
            alias: next(),
            name: next(),
            spanish_name: next(),
            code: next(),
            rule: next(),
            rle: next(),
        }
    });
    entries.into_iter().find(test)
}

/// By id or alias, or by its name in either language. Case, spaces and punctuation do not matter.
pub fn named(name: &str) -> Result<Pattern> {
    let matches = |known: &str| !known.is_empty() && letters(known).eq(letters(name));
    let entry = find(&|entry| {
        [entry.id, entry.alias, entry.name, entry.spanish_name].into_iter().any(matches)
    })
    .ok_or_else(|| cause::UNKNOWN_PATTERN.error().text(name))?;
    let mut pattern = read_text(if entry.rle.is_empty() { entry.code } else { entry.rle })?;
    if !entry.rule.is_empty() {
        pattern.header.read_rule(entry.rule, 1)?;
    }
    pattern.header.about.name = Some(entry.name.to_owned());
    Ok(pattern)
}

fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
}
