//! Names as people type them: case, spaces and punctuation do not matter.

/// Below this Jaro–Winkler likeness, a suggestion would puzzle more than help.
const MIN_LIKENESS: f64 = 0.85;
const MAX_LETTERS: usize = 60;

fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
}

pub fn are_alike(known: &str, typed: &str) -> bool {
    !known.is_empty() && letters(known).eq(letters(typed))
}

/// The name that was probably meant.
pub fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name: &str| letters(name).take(MAX_LETTERS).map(char::from).collect::<String>();
    let typed = plain(typed);
    let scored = known.map(|name| (strsim::jaro_winkler(&typed, &plain(name)), name));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    (best.0 >= MIN_LIKENESS && !typed.is_empty()).then_some(best.1)
}
