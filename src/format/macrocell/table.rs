//! A rule's file after a macrocell. Golly takes any line there for a node, unless it is a comment.

use crate::base::error::Result;
use crate::base::memory;
use std::borrow::Cow;

/// What begins each line of the file, and each further piece of a line too long for Golly.
const LINE: &str = "#| ";
const MORE: &str = "#+ ";
const MAX_PIECE: usize = 2000;

pub fn quoted(file: &str) -> impl Iterator<Item = [&str; 3]> {
    file.lines().flat_map(|line| {
        let mut rest = Some(line);
        std::iter::from_fn(move || {
            let left = rest?;
            let end = left.char_indices().nth(MAX_PIECE).map_or(left.len(), |(at, _)| at);
            rest = Some(&left[end..]).filter(|rest| !rest.is_empty());
            Some([if left.len() == line.len() { LINE } else { MORE }, &left[..end], "\n"])
        })
    })
}

/// The same text, with any such file as plain lines.
pub fn unquoted(text: &str) -> Result<Cow<'_, str>> {
    let Some(at) = text.contains('@').then(|| text.find("\n#| @RULE")).flatten() else {
        return Ok(text.into());
    };
    let mut plain = String::new();
    memory::reserve_text(&mut plain, text.len())?;
    plain += &text[..at];
    for line in text[at + 1..].split('\n') {
        // An editor may have trimmed an empty line's space.
        let own = line.strip_prefix(LINE).or(line.strip_prefix(LINE.trim_ascii_end()));
        plain
            .extend(line.strip_prefix(MORE).map_or(["\n", own.unwrap_or(line)], |more| ["", more]));
    }
    Ok(plain.into())
}
