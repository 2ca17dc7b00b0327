//! What forums, Markdown, HTML and e-mail put around a pattern.

use super::lines::{self, Lines, is_prose, span};
use crate::base::error::Result;
use crate::base::memory;

/// How each opens and closes. Of inline Markdown, only what starts like an RLE header is looked for.
const WRAPPERS: [(&str, &str); 6] = [
    ("[code", "[/code]"),
    ("```", "```"),
    ("~~~", "~~~"),
    ("<code", "</code>"),
    ("<pre", "</pre>"),
    ("`x", "`"),
];

const MARKS: [char; 4] = ['[', '`', '~', '<'];

#[derive(Clone, Copy, Debug)]
pub struct Wrapper<'a> {
    /// Where it opens in its line.
    pub start: usize,
    pub content: &'a str,
    pub rest: &'a str,
}

/// The first that opens on `line`, with which `text` begins. A comment holds none.
pub fn find<'a>(line: &str, text: &'a str) -> Option<Wrapper<'a>> {
    // Looking for one character is many times quicker than looking at each.
    if !MARKS.iter().any(|&mark| line.contains(mark))
        || line.trim_ascii_start().starts_with(['#', '!'])
    {
        return None;
    }
    let marks = line.bytes().enumerate().filter(|&(_, byte)| MARKS.contains(&byte.into()));
    let opens_at = |start: usize| {
        let opens = |(open, _): &(&str, &str)| lines::after(&line[start..], open).is_some();
        Some((start, WRAPPERS.into_iter().find(opens)?))
    };
    let (start, (open, close)) = marks.map(|(at, _)| at).find_map(opens_at)?;
    let rest = &text[start + open.len() - usize::from(close == "`")..];
    let past = |end: char| rest.split_once(end).map_or("", |(_, after)| after);
    let inside = match close.as_bytes() {
        [b'[', ..] => past(']'),
        [b'<', ..] => past('>'),
        // A fence may name its language, but a picture's first row may also follow it.
        _ => match span(rest, |byte| byte.is_ascii_alphabetic() || b"`~ +".contains(&byte)) {
            (word, _) if close == "`" || word.contains(['O', 'X']) && !is_prose(word) => rest,
            (_, after) if after.starts_with('\n') => after,
            _ => rest,
        },
    };
    let (content, closing) = inside.split_at(lines::find(inside, close).unwrap_or(inside.len()));
    let rest = closing.get(close.len()..).unwrap_or("");
    // A fence may be longer than three.
    Some(Wrapper { start, content, rest: rest.trim_start_matches(['`', '~']) })
}

/// A text without the quote marks of e-mail. Lines keep their numbers.
pub fn unquoted(text: &str) -> Result<String> {
    let (mut kept, mut lines) = (String::new(), Lines::new(text));
    memory::reserve_text(&mut kept, text.len() + 1)?;
    while let Some(mut line) = lines.next_whole() {
        while let Some(rest) = line.trim_ascii_start().strip_prefix('>') {
            line = rest.strip_prefix(' ').unwrap_or(rest);
        }
        kept += line;
        kept.push('\n');
    }
    Ok(kept)
}
