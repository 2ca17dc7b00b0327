//! Run-length encoding (`.rle`), as Golly reads and writes it.

mod body;
mod write;

pub use write::write;

use super::lines::{Lines, after, integer, integer_pair, leading_integer};
use super::{Body, Header, Pattern};
use crate::error::{Result, cause};

/// What the lines above the body say.
#[derive(Default)]
struct Preamble<'a> {
    header: Header,
    /// The rule with its line.
    rule: Option<(usize, &'a str)>,
    position: Option<(i64, i64)>,
    claimed_size: (i64, i64),
}

pub fn read(text: &str) -> Result<Pattern> {
    let mut preamble = Preamble::default();
    let mut lines = Lines::new(text);
    let body = loop {
        let (number, line) = lines.next().ok_or_else(|| cause::NO_PATTERN.error())?;
        if is_header(line) {
            preamble
                .read_header(number, line)
                .ok_or_else(|| cause::BAD_HEADER.error().at_line(number))?;
            break lines;
        }
        if let Some(comment) = line.strip_prefix('#') {
            preamble.read_comment(comment);
        }
    };
    if let Some((line, text)) = preamble.rule {
        preamble.header.read_rule(text, line)?;
    }
    let mut cells = body::read(body.rest, body.number + 1)?;
    let (x, y) = preamble.corner();
    cells.translate(x, y);
    Ok(Pattern { header: preamble.header, body: Body::Spelled(cells) })
}

fn is_header(line: &str) -> bool {
    after(line, "x").is_some_and(|rest| rest.starts_with('='))
}

impl<'a> Preamble<'a> {
    fn read_header(&mut self, number: usize, line: &'a str) -> Option<()> {
        let value = |text, key| after(after(after(text, ",").unwrap_or(text), key)?, "=");
        let (columns, rest) = leading_integer(value(line, "x")?)?;
        let (rows, rest) = leading_integer(value(rest, "y")?)?;
        self.claimed_size = (columns, rows);
        if !rest.is_empty() {
            self.rule = Some((number, value(rest, "rule")?));
        }
        Some(())
    }

    fn read_comment(&mut self, comment: &str) {
        if let Some(fields) = after(comment, "CXRLE") {
            for field in fields.split_ascii_whitespace() {
                self.position = after(field, "Pos=").and_then(integer_pair).or(self.position);
                if let Some(generation) = after(field, "Gen=").and_then(integer) {
                    self.header.generation = generation.max(0) as u64;
                }
            }
        } else {
            self.header.about.read_tagged(comment);
        }
    }

    /// Where Golly puts the body's top-left corner.
    fn corner(&self) -> (i64, i64) {
        let ((x, y), (columns, rows)) = (self.header.origin(), self.claimed_size);
        self.position.unwrap_or(match self.header.board {
            Some(board) if board.size.rect().contains(columns - 1, rows - 1) => {
                (-columns / 2, -rows / 2)
            }
            _ => (-x, -y),
        })
    }
}
