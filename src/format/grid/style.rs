//! How a grid's rows are written, and the tokens that they are made of.

use crate::format::lines::{after, integer, is_prose, span};

const WORDS: [(&str, bool); 4] =
    [("true", true), ("false", false), ("verdadero", true), ("falso", false)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// A drawn cell, such as `O` or `.`.
    Mark(bool),
    /// A cell as a number or a word.
    Value(bool),
    /// WordPress turns three dots into one character.
    Ellipsis,
    Delimiter,
    Space,
    RowEnd,
    Ignored,
}

#[derive(Clone, Copy, Default)]
pub struct Style {
    /// What parts the fields of a spreadsheet, where an empty field is a dead cell.
    pub delimiter: Option<u8>,
    /// Rows end at a bracket, and not with their line.
    pub nested: bool,
    /// A dash or a `b`, in a picture that draws its dead cells so.
    pub dead_mark: Option<u8>,
    pub has_cells: bool,
    pub has_dots: bool,
    pub has_values: bool,
    pub has_zeros: bool,
}

impl Style {
    pub fn of<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Self {
        let mut style = Self { dead_mark: dead_mark(rows.clone()), ..Self::default() };
        let rank = |delimiter| {
            [Some(b','), Some(b'\t'), Some(b';')].iter().position(|&it| it == delimiter)
        };
        for mut rest in rows.filter(|row| is_row(row)) {
            let row = rest.trim_ascii_end();
            style.nested |= row.contains('[') || row.contains('{');
            for delimiter in [b',', b'\t', b';'] {
                if rank(Some(delimiter)) > rank(style.delimiter)
                    && row.contains(char::from(delimiter))
                {
                    style.delimiter = Some(delimiter);
                }
            }
            let (mut marks, mut values) = ([false; 2], [false; 2]);
            while let Some(token) = style.next_token(&mut rest) {
                match token {
                    Token::Mark(alive) => marks[usize::from(alive)] = true,
                    Token::Value(alive) => values[usize::from(alive)] = true,
                    Token::Ellipsis => marks[0] = true,
                    _ => {}
                }
            }
            style.has_dots |= marks[0];
            style.has_zeros |= values[0];
            style.has_values |= values[0] || values[1];
            style.has_cells |= marks[0] || marks[1] || style.has_values;
        }
        style
    }

    /// Stops at the end, or at what does not belong.
    #[inline(always)]
    pub fn next_token(&self, rest: &mut &str) -> Option<Token> {
        let token = match *rest.as_bytes() {
            [b'O' | b'o' | b'*' | b'X' | b'x' | b'#', ..] => Token::Mark(true),
            [b'.', ..] => Token::Mark(false),
            [b'0' | b'1', b'.' | b'e' | b'E', ..] => return self.rare_token(rest),
            [b'0' | b'1', b',', b'0', ..]
                if matches!(self.delimiter, Some(b';' | b'\t')) && !self.nested =>
            {
                return self.rare_token(rest);
            }
            [digit @ (b'0' | b'1'), ..] => Token::Value(digit == b'1'),
            [byte, ..] if Some(byte) == self.delimiter && !self.nested => Token::Delimiter,
            [b' ' | b'\t', ..] => Token::Space,
            [b',' | b';', ..] if self.nested || self.delimiter.is_none() => Token::Ignored,
            _ => return self.rare_token(rest),
        };
        *rest = rest.get(1..)?;
        Some(token)
    }

    fn rare_token(&self, rest: &mut &str) -> Option<Token> {
        let mut characters = rest.chars();
        let character = characters.next()?;
        let mut tail = characters.as_str();
        let token = match character {
            '◼' | '■' | '⬛' | '█' | '●' => Token::Mark(true),
            '◻' | '□' | '⬜' | '○' | '·' => Token::Mark(false),
            '+' if self.dead_mark == Some(b'-') => Token::Mark(true),
            '…' => Token::Ellipsis,
            _ if self
                .dead_mark
                .is_some_and(|mark| character.to_ascii_lowercase() == mark.into()) =>
            {
                Token::Mark(false)
            }
            '0' | '1' => {
                let decimals = tail.strip_prefix('.').or_else(|| tail.strip_prefix(','));
                if let Some(decimals) = decimals.filter(|decimals| decimals.starts_with('0')) {
                    tail = span(decimals, |byte| byte == b'0').1;
                } else if self.nested
                    && tail.starts_with('.')
                    && tail[1..].starts_with([' ', ',', ']'])
                {
                    // NumPy prints 1. for 1.0.
                    tail = &tail[1..];
                }
                // NumPy writes 1.000000e+00.
                if let Some(exponent) = after(tail, "e+0") {
                    tail = span(exponent, |byte| byte == b'0').1;
                }
                Token::Value(character == '1')
            }
            ']' | '}' => Token::RowEnd,
            '[' | '{' | '"' | '\'' => Token::Ignored,
            _ => {
                let (word, alive) =
                    WORDS.into_iter().find(|(word, _)| after(rest, word).is_some())?;
                tail = rest.get(word.len()..)?;
                Token::Value(alive)
            }
        };
        *rest = tail;
        Some(token)
    }
}

/// A dash may also underline a title, and a `b` begin a word. They are cells only in a picture that
/// has no other dead mark, and where they share a row with live cells or fill rows as long as theirs.
fn dead_mark<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Option<u8> {
    let picture = rows
        .skip_while(|row| !is_row(row) || row.trim_ascii().is_empty())
        .take_while(|row| is_row(row));
    [b'-', b'b'].into_iter().find(|&mark| {
        let style = Style { dead_mark: Some(mark), nested: true, ..Style::default() };
        let (mut count, mut is_mixed, mut seen) = (0, false, [false; 2]);
        let (mut length, mut is_rectangle) = (None, true);
        for row in picture.clone() {
            let (mut rest, mut kinds) = (row, [false; 2]);
            while let (first, Some(token)) = (rest.bytes().next(), style.next_token(&mut rest)) {
                match token {
                    Token::Mark(true) => kinds[1] = true,
                    Token::Mark(false)
                        if first.is_some_and(|first| first.eq_ignore_ascii_case(&mark)) =>
                    {
                        kinds[0] = true
                    }
                    Token::Mark(false) | Token::Ellipsis | Token::Value(_) => return false,
                    _ => {}
                }
            }
            if kinds != [false; 2] {
                is_rectangle &=
                    *length.get_or_insert(row.trim_ascii().len()) == row.trim_ascii().len();
                seen = [seen[0] || kinds[0], seen[1] || kinds[1]];
                (count, is_mixed) = (count + 1, is_mixed || kinds == [true; 2]);
            }
        }
        (is_mixed || is_rectangle && seen == [true; 2]) && (count > 1 || mark == b'-')
    })
}

/// A few words such as "Look" or "Hi Bob,", which are mostly letters that could be cells.
fn is_words(line: &str) -> bool {
    let words = line.trim_end_matches([',', ':', '!', '.']);
    matches!(words.as_bytes(), [b'A'..=b'N' | b'P'..=b'W' | b'Y' | b'Z', b'a'..=b'z', ..])
        && words.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ')
        && (words.len() < 4 || !words.bytes().all(|byte| b"Bbo ".contains(&byte)))
}

/// A line such as `>10`, which tells a course's program how many generations to run.
pub fn is_setting(line: &str) -> bool {
    after(line, ">").and_then(integer).is_some()
}

/// Whether a line is meant as cells, and is no comment, title or remark.
pub fn is_row(line: &str) -> bool {
    let trimmed = line.trim_ascii();
    let is_tagged =
        trimmed.starts_with('#') && trimmed.bytes().any(|byte| byte.is_ascii_alphanumeric());
    // A grid's first row is no title, though a field of it reads #N/A.
    let ends_in_fields = matches!(
        trimmed.as_bytes(),
        [.., b',' | b';' | b'\t', b'0' | b'1', b',' | b';' | b'\t', b'0' | b'1']
    ) && after(trimmed, "#C ").is_none();
    let is_all_tokens = || {
        let mut rest = line;
        while Style::default().next_token(&mut rest).is_some() {}
        rest.is_empty()
    };
    !trimmed.starts_with('!')
        && !is_setting(trimmed)
        && (ends_in_fields
            || !is_tagged && !is_prose(trimmed) && !is_words(trimmed)
            || is_all_tokens())
}
