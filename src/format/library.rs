//! The classic patterns. They are listed in `library.txt`, which `build.rs` condenses.

use super::{Pattern, read_text};
use crate::base::error::{Reason, Result};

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

pub fn entries() -> impl Iterator<Item = Entry> {
    TABLE.lines().map(|line| {
        let mut fields = line.split('|');
        let mut next = || fields.next().unwrap_or_default();
        Entry {
            id: next(),
            alias: next(),
            name: next(),
            spanish_name: next(),
            code: next(),
            rule: next(),
            rle: next(),
        }
    })
}

/// By id or alias, or by its name in either language. Case, spaces and punctuation do not matter.
pub fn named(name: &str) -> Result<Pattern> {
    let matches = |known: &str| !known.is_empty() && letters(known).eq(letters(name));
    let entry = entries()
        .find(|entry| {
            [entry.id, entry.alias, entry.name, entry.spanish_name].into_iter().any(matches)
        })
        .ok_or_else(|| Reason::UnknownPattern { name: name.into() })?;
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
