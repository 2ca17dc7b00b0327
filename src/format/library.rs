//! The classic patterns. They are listed in `library.toml`, which `build.rs` condenses.

use super::apgcode::{self, Apgcode};
use super::{Header, Pattern, rle};
use crate::base::error::{Error, Reason, Result};
use crate::base::names;
use crate::base::sliced::at_once;
use crate::rule::Rule;
use std::sync::LazyLock;

const TABLE: &str = include_str!(concat!(env!("OUT_DIR"), "/library.txt"));

/// The commonest objects of Life's ash that are not listed there: a code and two names to a line.
const ASH: &str = include_str!("ash.txt");

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub id: &'static str,
    alias: &'static str,
    pub name: &'static str,
    pub spanish_name: &'static str,
    code: &'static str,
    rule: &'static str,
    rle: &'static str,
    /// The period with which it grows, or 0.
    pub growth: u64,
}

impl Entry {
    pub fn runs_under(&self, rule: &Rule) -> bool {
        if self.rule.is_empty() { rule.is_life() } else { self.rule == rule.to_string() }
    }
}

/// The entry of an object that a census has found.
pub fn coded(code: &Apgcode, rule: &Rule) -> Option<Entry> {
    let code = code.to_string();
    all_named().find(|entry| entry.code == code && entry.runs_under(rule))
}

/// The entries, and then the objects that have only a name.
pub fn all_named() -> impl Iterator<Item = Entry> {
    static NAMED: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let ash = ASH.lines().map(|line| {
            let mut fields = line.split('|');
            let mut next = || fields.next().unwrap_or_default();
            let code = next();
            Entry { id: code, code, name: next(), spanish_name: next(), ..Entry::default() }
        });
        entries().chain(ash).collect()
    });
    NAMED.iter().copied()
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
            growth: next().split(' ').next().and_then(|period| period.parse().ok()).unwrap_or(0),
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
    let mut header = Header::default();
    if !entry.rule.is_empty() {
        header.read_rule(entry.rule, 1)?;
    }
    header.about.name = Some(entry.name.to_owned());
    match entry.rle {
        "" => Ok(Pattern { header, ..apgcode::read(entry.code)? }),
        runs => at_once(async |meter| rle::read(runs, header, meter).await),
    }
}
