//! Tells a rule's family from its text, and names the families that are not run.

use super::ranged::MAX_RANGE;
use super::table::RuleFile;
use super::{Adjacent, Ranged, Rule, Table, names, table};
use crate::base::error::{Error, Reason, Result};
use std::sync::Arc;

/// Only a list of hundreds of counts comes near this.
const MAX_LENGTH: usize = 1000;

/// What a file's states stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Marking {
    /// The rule's own.
    #[default]
    None,
    /// The rule ends in one of these. Odd states are alive, and even ones dead.
    History,
    Super,
}

#[doc(hidden)]
impl Rule {
    /// Reads a rule's string or name, or a rule file.
    pub fn parse(text: &str) -> Result<(Self, Marking)> {
        match table::split(text)?.as_ref().map(|(_, files)| &files[..]) {
            Some(files @ [first, ..]) => first.table().and(Self::parse_beside(first.name(), files)),
            _ => Self::parse_beside(text, &[]),
        }
    }

    /// Reads a string or a name, which may be that of a file that came with it.
    pub fn parse_beside(text: &str, files: &[RuleFile]) -> Result<(Self, Marking)> {
        let text = text.trim_ascii();
        let file = files.iter().find(|file| file.name().eq_ignore_ascii_case(text));
        match (read(text), file) {
            (outcome @ (Ok((_, Marking::None)) | Err(_)), Some(file)) => match file.table() {
                // A file may give only colours, to a rule that is known anyway.
                Err(error) if error.reason_name() == "no-table" && outcome.is_ok() => outcome,
                table => Ok((Self::Table(table?), Marking::None)),
            },
            (outcome, _) => outcome,
        }
    }

    /// Whether a text is meant as a rule, though it may be one that we do not run.
    pub fn is_meant(text: &str) -> bool {
        let is_unheard_of =
            |error: Error| matches!(error.reason_name(), "unknown-rule" | "bad-rule");
        !Self::parse_beside(text, &[]).is_err_and(is_unheard_of)
    }
}

fn read(text: &str) -> Result<(Rule, Marking)> {
    if text.len() > MAX_LENGTH {
        return Err(Reason::BadRule { rule: text.into() }.into());
    }
    let solid = text.replace(|mark: char| mark.is_ascii_whitespace(), "");
    let plain = solid.to_ascii_lowercase();
    let (plain, marking) = match (plain.strip_suffix("history"), plain.strip_suffix("super")) {
        // A MAP rule's own letters may spell either word.
        _ if Adjacent::read(&solid, &plain).is_some() => (&plain[..], Marking::None),
        (Some(base), _) => (base, Marking::History),
        (_, Some(base)) => (base, Marking::Super),
        _ => (&plain[..], Marking::None),
    };
    // Other punctuation does not matter, but `Conway++` is not Conway's.
    if plain.starts_with(char::is_alphabetic)
        && !plain.contains(['/', ','])
        && !plain.starts_with("map")
        && (plain.contains(['+', '*']) || plain.ends_with('-'))
    {
        return Err(refusal(text, plain));
    }
    let wolfram = ["rule", "regla"].iter().find_map(|word| plain.strip_prefix(word));
    let wolfram = wolfram.filter(|it| it.parse::<u8>().is_ok()).map(|number| format!("w{number}"));
    let spelled = match plain {
        "" if marking != Marking::None => "B3/S23",
        _ => names::rule_named(plain).or(wolfram.as_deref()).unwrap_or(&solid[..plain.len()]),
    };
    let lowered = spelled.to_ascii_lowercase();
    let rule = if let Some(table) = Table::built_in(plain) {
        Rule::Table(Arc::new(table))
    } else if let Some(near) = Adjacent::read(spelled, &lowered) {
        Rule::Adjacent(Arc::new(near))
    } else {
        Rule::Ranged(Arc::new(Ranged::read(&lowered).ok_or_else(|| refusal(text, plain))?))
    };
    let fills_space = match &rule {
        Rule::Adjacent(near) => {
            near.has_b0() && (near.generations.is_some() || lowered.starts_with('w'))
        }
        Rule::Ranged(ranged) => ranged.next(false, 0),
        Rule::Table(_) => false,
    };
    match marking {
        _ if fills_space => Err(Reason::B0 { rule: text.into() }.into()),
        Marking::None => Ok((rule, marking)),
        _ if rule.states() == 2 => Ok((rule, marking)),
        _ => Err(Reason::BadRule { rule: text.into() }.into()),
    }
}

/// Names the family of a rule that we do not run.
fn refusal(text: &str, plain: &str) -> Error {
    let (rule, bytes) = (text.into(), plain.as_bytes());
    let looks_counted = matches!(
        bytes,
        [] | [b'0'..=b'9' | b'/', ..] | [b'b' | b's' | b'g' | b'w', b'0'..=b'9' | b'/' | b'_', ..]
    ) || plain.starts_with("map") && plain.len() > 8;
    let outline = plain.split_once(",n").and_then(|(_, outline)| outline.chars().next());
    let family = match bytes {
        _ if text.contains(':') => return Reason::RuleWithBoard { rule }.into(),
        [b'm', b's' | b'0'..=b'9', ..] if plain.contains([',', ';']) => "Margolus",
        [b'r' | b'0'..=b'9', ..] if plain.contains(',') => match outline {
            None | Some('m' | 'n' | 'c') => {
                return Reason::BadWideRule { rule, limit: MAX_RANGE.into() }.into();
            }
            Some('w' | 'g') => "weighted",
            Some('l') => "triangular",
            Some(_) => "other neighbourhoods",
        },
        _ if ["jvn29", "jvn-29", "nobili32", "hutton32"].contains(&plain) => "JvN",
        _ if plain.ends_with("investigator") => "Investigator",
        _ if !looks_counted => {
            return Error::from(Reason::UnknownRule { rule }).suggesting(names::nearest(text));
        }
        [.., b'l'] | [.., b'l', b'e' | b'v' | b'i' | b'o'] => "triangular",
        [.., b'h'] if plain.contains(['o', 'm', 'p']) => "isotropic hexagonal",
        _ => return Reason::BadRule { rule }.into(),
    };
    Reason::OddRule { rule, family: family.into() }.into()
}
