//! Rule strings, in every spelling.

use super::{Rule, letters, names};
use crate::base::error::{Error, Reason, Result};

/// The longest rule that we run is under 150 characters.
const MAX_LENGTH: usize = 1000;

/// What a file's cells are under a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum States {
    #[default]
    Two,
    /// The rule ends in one of these. Odd states are alive, and even ones dead.
    History,
    Super,
}

impl Rule {
    pub fn parse(text: &str) -> Result<(Self, States)> {
        let text = text.trim_ascii();
        if text.len() > MAX_LENGTH {
            return Err(Reason::BadRule { rule: text.into() }.into());
        }
        let mut plain = text.as_bytes().to_ascii_lowercase();
        plain.retain(|byte| !byte.is_ascii_whitespace());
        let (plain, states) = match (plain.strip_suffix(b"history"), plain.strip_suffix(b"super")) {
            (Some(base), _) => (base, States::History),
            (_, Some(base)) => (base, States::Super),
            _ => (&plain[..], States::Two),
        };
        let named = str::from_utf8(plain)
            .ok()
            .and_then(names::rule_named)
            .map(|rule| rule.as_bytes().to_ascii_lowercase());
        let rule = from_halves(named.as_deref().unwrap_or(plain));
        match rule.ok_or_else(|| refusal(text, plain))? {
            rule if rule.next(false, 0) => Err(Reason::B0 { rule: text.into() }.into()),
            rule => Ok((rule, states)),
        }
    }

    /// Whether a text is meant as a rule, though it may be one that we do not run.
    pub fn is_meant(text: &str) -> bool {
        let is_unheard_of =
            |error: Error| matches!(error.reason_name(), "unknown-rule" | "bad-rule");
        !Self::parse(text).is_err_and(is_unheard_of)
    }
}

fn from_halves(plain: &[u8]) -> Option<Rule> {
    let tag = |half: &[u8]| half.first().filter(|tag| b"bs".contains(tag)).map(|&tag| tag == b's');
    let slash = plain.iter().position(|byte| b"/_".contains(byte));
    let (first, second) = match slash {
        Some(at) => (&plain[..at], &plain[at + 1..]),
        None => {
            tag(plain)?;
            let end = (1..plain.len()).find(|&at| tag(&plain[at..]).is_some());
            (&plain[..end.unwrap_or(plain.len())], &plain[end.unwrap_or(plain.len())..])
        }
    };
    // Bare digits put survival first.
    let first_survives = tag(first).or(tag(second).map(|survives| !survives)).unwrap_or(true);
    if tag(second) == Some(first_survives) {
        return None;
    }
    let mut rule = Rule::BARREN;
    for (half, alive) in [(first, first_survives), (second, !first_survives)] {
        add_counts(&mut rule, alive, &half[usize::from(tag(half).is_some())..])?;
    }
    Some(rule)
}

fn add_counts(rule: &mut Rule, alive: bool, mut text: &[u8]) -> Option<()> {
    while let [digit, rest @ ..] = text {
        let count = u32::from(digit.checked_sub(b'0').filter(|&count| count <= 8)?);
        let excluding = rest.first() == Some(&b'-');
        text = &rest[usize::from(excluding)..];
        let mut lettered = text.first().is_some_and(u8::is_ascii_alphabetic);
        if excluding && !lettered {
            return None;
        }
        if excluding || !lettered {
            rule.set_count(alive, count, true);
        }
        while lettered {
            let (_, ring) = letters::of(count).find(|&(letter, _)| letter == text[0])?;
            letters::symmetries(ring).for_each(|ring| rule.set(alive, ring, !excluding));
            text = &text[1..];
            lettered = text.first().is_some_and(u8::is_ascii_alphabetic);
        }
    }
    Some(())
}

/// Names the family of a rule that we do not run.
fn refusal(text: &str, plain: &[u8]) -> Error {
    let looks_counted = matches!(
        plain,
        [] | [b'0'..=b'9' | b'/', ..] | [b'b' | b's', b'0'..=b'9' | b'/' | b'_', ..]
    );
    let family = match plain {
        _ if text.contains(':') => return Reason::RuleWithBoard { rule: text.into() }.into(),
        [b'm', b'a', b'p', _, _, _, _, _, _, ..] => "MAP",
        [b'r', b'0'..=b'9', ..] if plain.contains(&b',') => "Larger than Life",
        [b'w', b'0'..=b'9', ..] => "one-dimensional",
        [b'g', b'0'..=b'9', ..] => "Generations",
        _ if names::is_table(text) => "rule table",
        _ if !looks_counted => {
            return Error::from(Reason::UnknownRule { rule: text.into() })
                .suggesting(names::nearest(text));
        }
        _ if plain.iter().filter(|&&byte| byte == b'/').count() == 2 => "Generations",
        [.., b'h'] => "hexagonal",
        [.., b'v'] => "von Neumann",
        _ => return Reason::BadRule { rule: text.into() }.into(),
    };
    Reason::OddRule { rule: text.into(), family: family.into() }.into()
}
