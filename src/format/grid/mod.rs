//! Cells drawn as text: plaintext (`.cells`), and the grids of spreadsheets and programs.

mod size;
mod style;

use super::claim::{self, Claim, Sureness};
use super::header::kept;
use super::lines::{Lines, after, bad_character, split_at_second};
use super::{About, Header, Pattern, check_length};
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Rect, Size};
use crate::base::memory;
use crate::cells::{Cells, Runs};
use size::StatedSize;
pub use style::is_setting;
use style::{Style, Token, is_row};

/// So many rows are enough to tell a picture.
const ROWS_JUDGED: usize = 300;

/// The lines of a text with their white space, which may be cells.
#[derive(Clone)]
struct Rows<'a>(Lines<'a>);

impl<'a> Iterator for Rows<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.0.next_whole()?;
        // An array in a program begins with its variable.
        let value = line.split_once('=').map(|(_, value)| value.trim_ascii_start());
        let array = value.filter(|value| {
            value.starts_with(['[', '{']) && !line.trim_ascii_start().starts_with(['#', '!'])
        });
        Some((self.0.number, array.unwrap_or(line)))
    }
}

/// Almost any text can be tried as a picture. It is likely one if several rows are nothing but cells.
pub fn claim(text: &str) -> Option<Claim<'_>> {
    let (text, rest) = split_at_second(text, "!Name:");
    let is_plaintext =
        Some(text.trim_ascii_start()).filter(|text| !text.is_empty())?.starts_with('!');
    let (mut rows, mut live_marks, mut has_life) = (0, 0, false);
    let lines = Rows(Lines::new(text))
        .map(|(_, line)| line)
        .filter(|line| !line.trim_ascii().is_empty() && is_row(line));
    for (at, line) in lines.enumerate() {
        if at == ROWS_JUDGED || rows > 1 && has_life {
            has_life |= rows > 1;
            break;
        }
        let dead_mark = if line.contains(['-', '+']) { b'-' } else { b'b' };
        let style = Style { dead_mark: Some(dead_mark), nested: true, ..Style::default() };
        let (mut rest, mut cells, mut ends, mut alive) = (line, 0, 0, (0, false));
        while let Some(token) = style.next_token(&mut rest) {
            cells +=
                usize::from(matches!(token, Token::Mark(_) | Token::Value(_) | Token::Ellipsis));
            ends += usize::from(token == Token::RowEnd);
            alive = (
                alive.0 + usize::from(token == Token::Mark(true)),
                alive.1 || token == Token::Value(true),
            );
        }
        if rest.is_empty() && cells > 0 {
            rows += ends.saturating_sub(1).max(1);
            (live_marks, has_life) = (live_marks + alive.0, has_life || alive.0 > 0 || alive.1);
        }
    }
    let sureness = match (rows, live_marks) {
        (2.., _) if has_life => Sureness::Likely,
        _ if is_plaintext && (has_life || after(text.trim_ascii_start(), "!Name:").is_some()) => {
            Sureness::Likely
        }
        (_, 3..) => Sureness::Plausible,
        _ => Sureness::Doubtful,
    };
    Some(Claim { sureness, text, read: claim::Reader::Whole(read), rest })
}

fn read(text: &str) -> Result<Pattern> {
    // A spreadsheet's blank line is all delimiters.
    let is_blank = |line: &str| line.bytes().all(|byte| b" \t,;".contains(&byte));
    let rows = Rows(Lines::new(text)).filter(|(_, line)| !is_blank(line) && is_row(line));
    if let Some(size) = StatedSize::above(rows) {
        match read_below(text, size.last_line) {
            Ok((mut pattern, (columns, rows))) if size.matches(columns, rows) => {
                pattern.header.about.size = Size::new(columns, rows).ok();
                return Ok(pattern);
            }
            Ok((mut pattern, (columns @ 1.., rows)))
                if !size.may_be_cells || size.is_unlike_rows(columns) =>
            {
                let size = size.spelled().as_str().into();
                pattern.header.warnings.push(Reason::WrongSize { size, columns, rows });
                return Ok(pattern);
            }
            Err(error) if !size.may_be_cells => return Err(error),
            _ => {}
        }
    }
    read_below(text, 0).map(|(pattern, _)| pattern)
}

/// Skips the rows up to a line. Gives the columns and rows that were spelled too.
fn read_below(text: &str, skipped: usize) -> Result<(Pattern, (i64, i64))> {
    let rows = Rows(Lines::new(text)).filter(|&(number, line)| number > skipped || !is_row(line));
    let style = Style::of(rows.clone().map(|(_, line)| line));
    let mut reader = Reader { style, runs: Runs::default(), x: 0, y: 0, cells: 0, size: (0, 0) };
    let (mut header, mut is_plaintext) = (Header::default(), false);
    // A remark ends the picture, unless more cells follow: then it was a damaged row.
    let mut remark = None;
    for (number, line) in rows.clone() {
        let trimmed = line.trim_ascii();
        if let Some(comment) = trimmed.strip_prefix('!') {
            read_comment(&mut header.about, comment, !is_plaintext)?;
            is_plaintext = true;
        } else if is_row(line) {
            let before = reader.cells;
            // Below a remark, dashes begin a signature.
            reader.style.dead_mark =
                style.dead_mark.filter(|_| remark.is_none() || trimmed != "--");
            let outcome = reader.read_row(line, number);
            match remark {
                Some(error) if reader.cells > before => return Err(error),
                Some(_) => {}
                None if outcome.is_err() && !style.has_cells => {
                    return Err(Reason::NoPattern.into());
                }
                None => outcome?,
            }
        } else if let Some(comment) = trimmed.strip_prefix('#') {
            header.read_old_comment(comment, number)?;
        } else if reader.cells > 0 && remark.is_none() {
            remark = Some(Reason::NotARow { text: trimmed.into() }.at_line(number));
        }
    }
    if reader.cells == 0 && !is_plaintext {
        return Err(Reason::NoPattern.into());
    }
    let cells = reader.runs.finish()?;
    let uses =
        |marks: [char; 2]| rows.clone().any(|(_, line)| is_row(line) && line.contains(marks));
    if cells.population() == reader.size.0.saturating_mul(reader.size.1) as u64
        && !style.has_values
        && uses(['o', 'O'])
        && uses(['x', 'X'])
    {
        header.warnings.push(Reason::TwoLiveMarks);
    }
    let (columns, rows) = reader.size;
    if style.has_values || cells.bounds() != Some(Rect::new(0, 0, columns, rows)) {
        header.about.size = Size::new(columns, rows).ok();
    }
    Ok((Pattern::spelled(header, cells), reader.size))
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
    /// The columns and rows that they reach.
    size: (i64, i64),
}

impl Reader {
    fn read_row(&mut self, line: &str, number: usize) -> Result<()> {
        let Style { delimiter, nested, has_dots, has_values, has_zeros, .. } = self.style;
        let spaces_are_dead = !has_dots && !has_values && delimiter.is_none();
        let (mut rest, mut field_is_filled) = (line, false);
        while !rest.is_empty() {
            let here = rest;
            let Some(token) = self.style.next_token(&mut rest) else {
                return Err(bad_character(here, number));
            };
            match token {
                // Among dots, a zero may be meant as an O. And a field of 10 is not two cells.
                Token::Value(alive)
                    if has_dots && !alive
                        || field_is_filled && matches!(delimiter, Some(b',' | b';')) && !nested =>
                {
                    return Err(bad_character(here, number));
                }
                Token::Mark(alive) | Token::Value(alive) => {
                    self.runs.add(self.x, self.y, 1, alive)?;
                    (self.x, self.cells, field_is_filled) = (self.x + 1, self.cells + 1, true);
                    self.size =
                        (if self.x > self.size.0 { self.x } else { self.size.0 }, self.y + 1);
                }
                Token::Ellipsis => {
                    (self.x, self.cells, field_is_filled) = (self.x + 3, self.cells + 1, true);
                    self.size = (self.size.0.max(self.x), self.y + 1);
                }
                Token::Delimiter => {
                    (self.x, field_is_filled) = (self.x + i64::from(!field_is_filled), false)
                }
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
    draw(text, cells, cells.bounds().unwrap_or(Rect::new(0, 0, 0, 0)), *b".O")
}

/// Appends the rows of an area that holds all the cells.
pub fn draw(text: String, cells: &Cells, area: Rect, [dead, alive]: [u8; 2]) -> Result<String> {
    let Rect { x, y, columns, rows } = area;
    let (start, width) = (text.len(), columns + 1);
    let length = usize::try_from(width.saturating_mul(rows).saturating_add(start as i64))
        .unwrap_or(usize::MAX);
    check_length(length)?;
    let mut bytes = text.into_bytes();
    memory::lengthen(&mut bytes, dead, length)?;
    for row in 1..rows + 1 {
        bytes[start + (row * width) as usize - 1] = b'\n';
    }
    for (column, row) in cells.strips().flat_map(|strip| strip.points()) {
        bytes[start + ((row - y) * width + column - x) as usize] = alive;
    }
    Ok(String::from_utf8(bytes).unwrap_or_default())
}
