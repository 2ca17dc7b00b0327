//! The classic patterns. They are listed in `library.txt`, which `build.rs` condenses.

use super::{Pattern, apgcode, rle};
use crate::base::error::{Error, Reason, Result};
use crate::base::names;
use crate::base::sliced::at_once;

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
    let matches = |known: &str| names::are_alike(known, name);
    let entry = entries()
        .find(|entry| {
            [entry.id, entry.alias, entry.name, entry.spanish_name].into_iter().any(matches)
        })
        .ok_or_else(|| {
            let names = entries().flat_map(|it| [it.id, it.alias, it.spanish_name]);
            Error::from(Reason::UnknownPattern { name: name.into() })
                .suggesting(names::nearest(name, names))
        })?;
    let mut pattern = match entry.rle {
        "" => apgcode::read(entry.code)?,
        runs => at_once(async |meter| rle::read(runs, meter).await)?,
    };
    if !entry.rule.is_empty() {
        pattern.header.read_rule(entry.rule, 1)?;
    }
    pattern.header.about.name = Some(entry.name.to_owned());
    Ok(pattern)
}
