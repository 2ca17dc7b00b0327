//! Cells drawn as text: plaintext (`.cells`), and the grids of spreadsheets and programs.

use super::header::kept;
use super::lines::{Lines, after, bad_character, is_prose, span};
use super::{About, Body, Header, Pattern, check_length};
use crate::base::error::{Reason, Result};
use crate::base::geometry::Rect;
use crate::base::memory;
use crate::cells::{Cells, Runs};

const WORDS: [(&str, bool); 4] =
    [("true", true), ("false", false), ("verdadero", true), ("falso", false)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    /// A drawn cell, such as `O` or `.`.
    Mark(bool),
    /// A cell as a number or a word.
    Value(bool),
    Delimiter,
    Space,
    RowEnd,
    Ignored,
}

/// How the rows are written.
#[derive(Default)]
struct Style {
    /// What parts the fields of a spreadsheet, where an empty field is a dead cell.
    delimiter: Option<char>,
    /// Rows end at a bracket, and not with their line.
    nested: bool,
    has_cells: bool,
    has_dots: bool,
    has_values: bool,
    has_zeros: bool,
}

impl Style {
    fn of(rows: Rows) -> Self {
        let mut style = Self::default();
        let rank =
            |delimiter| [Some(','), Some('\t'), Some(';')].iter().position(|&it| it == delimiter);
        for (_, mut rest) in rows.filter(|(_, row)| is_row(row)) {
            for character in rest.trim_ascii_end().chars() {
                style.nested |= matches!(character, '[' | '{');
                if rank(Some(character)) > rank(style.delimiter) {
                    style.delimiter = Some(character);
                }
            }
            while let Some(token) = style.next_token(&mut rest) {
                style.has_cells |= matches!(token, Token::Mark(_) | Token::Value(_));
                style.has_dots |= token == Token::Mark(false);
                style.has_values |= matches!(token, Token::Value(_));
                style.has_zeros |= token == Token::Value(false);
            }
        }
        style
    }

    /// Stops at the end, or at what does not belong.
    fn next_token(&self, rest: &mut &str) -> Option<Token> {
        let mut characters = rest.chars();
        let character = characters.next()?;
        let mut tail = characters.as_str();
        let token = match character {
            'O' | 'o' | '*' | 'X' | 'x' | '#' | '◼' | '■' | '⬛' | '█' | '●' => {
                Token::Mark(true)
            }
            '.' | '◻' | '□' | '⬜' | '○' | '·' | '…' => Token::Mark(false),
            '0' | '1' => {
                let decimals = tail.strip_prefix('.').or_else(|| {
                    tail.strip_prefix(',').filter(|_| matches!(self.delimiter, Some(';' | '\t')))
                });
                if let Some(decimals) = decimals.filter(|decimals| decimals.starts_with('0')) {
                    tail = span(decimals, |byte| byte == b'0').1;
                }
                // NumPy writes 1.000000e+00.
                if let Some(exponent) = after(tail, "e+0") {
                    tail = span(exponent, |byte| byte == b'0').1;
                }
                Token::Value(character == '1')
            }
            ']' | '}' => Token::RowEnd,
            _ if Some(character) == self.delimiter && !self.nested => Token::Delimiter,
            ' ' | '\t' => Token::Space,
            ',' | ';' if self.nested || self.delimiter.is_none() => Token::Ignored,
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

/// The lines of a text with their white space, which may be cells.
#[derive(Clone)]
struct Rows<'a>(Lines<'a>);

impl<'a> Iterator for Rows<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.0.next_whole()?;
        Some((self.0.number, line))
    }
}

/// Whether a line is meant as cells, and is no comment, title or remark.
fn is_row(line: &str) -> bool {
    let (line, mut rest) = (line.trim_ascii(), line);
    while Style::default().next_token(&mut rest).is_some() {}
    let is_tagged = line.starts_with('#') && line.bytes().any(|byte| byte.is_ascii_alphanumeric());
    // A grid's first row is no title, though a field of it reads #N/A.
    let ends_in_fields = matches!(
        line.as_bytes(),
        [.., b',' | b';' | b'\t', b'0' | b'1', b',' | b';' | b'\t', b'0' | b'1']
    ) && after(line, "#C ").is_none();
    !line.starts_with('!') && (rest.is_empty() || ends_in_fields || !is_tagged && !is_prose(line))
}

pub fn read(text: &str) -> Result<Pattern> {
    let rows = Rows(Lines::new(text));
    let mut reader =
        Reader { style: Style::of(rows.clone()), runs: Runs::new(), x: 0, y: 0, cells: 0 };
    let (mut about, mut is_plaintext) = (About::default(), false);
    // A remark ends the picture, unless more cells follow: then it was a damaged row.
    let mut remark = None;
    for (number, line) in rows {
        let trimmed = line.trim_ascii();
        if let Some(comment) = trimmed.strip_prefix('!') {
            read_comment(&mut about, comment, !is_plaintext)?;
            is_plaintext = true;
        } else if is_row(line) {
            let before = reader.cells;
            let outcome = reader.read_row(line, number);
            match remark {
                Some(error) if reader.cells > before => return Err(error),
                Some(_) => {}
                None if outcome.is_err() && !reader.style.has_cells => {
                    return Err(Reason::NoPattern.into());
                }
                None => outcome?,
            }
        } else if let Some(comment) = trimmed.strip_prefix('#') {
            about.read_tagged(comment)?;
        } else if reader.cells > 0 && remark.is_none() {
            remark = Some(Reason::NotARow { text: trimmed.into() }.at_line(number));
        }
    }
    if reader.cells == 0 && !is_plaintext {
        return Err(Reason::NoPattern.into());
    }
    Ok(Pattern {
        header: Header { about, ..Header::default() },
        body: Body::Spelled(reader.runs.finish()?),
    })
}

fn read_comment(about: &mut About, comment: &str, is_first: bool) -> Result<()> {
    let comment = comment.trim_ascii_start();
    match (after(comment, "Name:"), after(comment, "Author:")) {
        (Some(name), _) if is_first => about.name = kept(name),
        (_, Some(author)) if about.author.is_none() && about.comments.is_empty() => {
            about.author = kept(author)
        }
        _ => about.add_comment(comment)?,
    }
    Ok(())
}

struct Reader {
    style: Style,
    runs: Runs,
    x: i64,
    y: i64,
    /// How many have been spelled so far, alive or dead.
    cells: usize,
}

impl Reader {
    fn read_row(&mut self, line: &str, number: usize) -> Result<()> {
        let Style { delimiter, nested, has_dots, has_values, has_zeros, .. } = self.style;
        let spaces_are_dead = !has_dots && !has_values && delimiter.is_none();
        let (mut rest, mut field_is_filled) = (line, false);
        while !rest.is_empty() {
            let here = rest;
            match self.style.next_token(&mut rest).ok_or_else(|| bad_character(here, number))? {
                // Among dots, a zero may be meant as an O. And a field of 10 is not two cells.
                Token::Value(alive)
                    if has_dots && !alive
                        || field_is_filled && matches!(delimiter, Some(',' | ';')) && !nested =>
                {
                    return Err(bad_character(here, number));
                }
                Token::Mark(alive) | Token::Value(alive) => {
                    self.runs.add(self.x, self.y, 1, alive)?;
                    // WordPress turns three dots into an ellipsis.
                    self.x += if here.starts_with('…') { 3 } else { 1 };
                    (self.cells, field_is_filled) = (self.cells + 1, true);
                }
                Token::Delimiter => self.x += i64::from(!std::mem::take(&mut field_is_filled)),
                Token::Space => self.x += i64::from(spaces_are_dead),
                Token::RowEnd => (self.x, self.y) = (0, self.y + i64::from(self.x > 0)),
                Token::Ignored => {}
            }
        }
        // A blank line is a dead row, but not in a grid that spells its dead cells.
        let is_spacing =
            self.x == 0 && has_zeros || self.cells == 0 && line.trim_ascii().is_empty();
        if !nested {
            (self.x, self.y) = (0, self.y + i64::from(!is_spacing));
        }
        Ok(())
    }
}

pub fn write(about: &About, cells: &Cells) -> Result<String> {
    // copy.sh/life needs a first comment, and a first comment is read as the name.
    let mut text = String::from(if about.name.is_none() { "!Name:\n" } else { "" });
    about.write(["!Name: ", "!Author: ", "!"], &mut text);
    let Rect { x, y, columns, rows } = cells.bounds().unwrap_or(Rect::new(0, 0, 0, 0));
    let (start, width) = (text.len(), columns + 1);
    let length = usize::try_from(width * rows + start as i64).unwrap_or(usize::MAX);
    check_length(length)?;
    let mut bytes = text.into_bytes();
    memory::lengthen(&mut bytes, b'.', length)?;
    for row in 1..rows + 1 {
        bytes[start + (row * width) as usize - 1] = b'\n';
    }
    for (column, row) in cells.strips().flat_map(|strip| strip.points()) {
        bytes[start + ((row - y) * width + column - x) as usize] = b'O';
    }
    Ok(String::from_utf8(bytes).unwrap_or_default())
}
