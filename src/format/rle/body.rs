//! Reads the runs of an RLE body.

use crate::base::error::{Reason, Result};
use crate::base::geometry::EXACT_LIMIT;
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::cells::{Cells, Runs};
use crate::format::history::{self, HistoryRun, HistoryStates, WALL};
use crate::format::lines::{bad_character, first_line};
use crate::format::{Header, PIECE, PIECE_COST};
use crate::rule::Marking;

/// Gives the cells, and what follows the end mark. `line` is the number of the body's first, and
/// `promised` the header's count of rows.
pub async fn read<'a>(
    body: &'a str,
    line: usize,
    promised: i64,
    header: &mut Header,
    meter: &Meter,
) -> Result<(Cells, &'a str)> {
    let mut reader = Reader { line, ..Reader::default() };
    while reader.at < body.len() && !reader.has_end {
        reader.read_piece(body, header)?;
        meter.report(reader.at as f64, body.len() as f64);
        meter.spend(PIECE_COST * reader.at.min(PIECE) / PIECE).await;
    }
    let Reader {
        at,
        line,
        runs,
        marked,
        x,
        y,
        count,
        capitals_line,
        has_others,
        has_walls,
        has_too_many_marks,
        has_end,
    } = reader;
    if count > 0 {
        return Err(Reason::CutOff.at_line(line));
    }
    if let Some(line) = capitals_line.filter(|_| has_others) {
        return Err(Reason::ManyStates.at_line(line));
    }
    header.about.history =
        HistoryStates::of(marked, header.marking).filter(|_| !has_too_many_marks);
    header.warnings.extend(has_too_many_marks.then_some(Reason::TooManyMarks));
    header.about.bytes += header.about.history.as_ref().map_or(0, HistoryStates::bytes);
    let rows = y + i64::from(x > 0);
    header.warnings.extend(has_walls.then_some(Reason::Walls));
    header
        .warnings
        .extend((!has_end && rows < promised).then_some(Reason::MissingRows { rows, promised }));
    Ok((runs.finish()?, &body[at..]))
}

#[derive(Default)]
struct Reader {
    at: usize,
    line: usize,
    runs: Runs,
    marked: Vec<HistoryRun>,
    x: i64,
    y: i64,
    count: i64,
    /// `B` and `O` stand for `b` and `o` only in a body that has no other tags.
    capitals_line: Option<usize>,
    has_others: bool,
    has_walls: bool,
    has_too_many_marks: bool,
    has_end: bool,
}

impl Reader {
    fn read_piece(&mut self, body: &str, header: &mut Header) -> Result<()> {
        // What each byte touches stays in locals.
        let Self { mut at, mut line, mut x, mut y, mut count, mut has_others, .. } = *self;
        let (bytes, has_states) = (body.as_bytes(), header.rule.states() > 2);
        let piece = &bytes[..bytes.len().min(at + PIECE)];
        while let Some(&byte) = piece.get(at) {
            at += 1;
            if byte.is_ascii_digit() {
                count = EXACT_LIMIT.min(count * 10 + i64::from(byte - b'0'));
                continue;
            }
            let length = count.max(1);
            let state = if byte == b'o' || byte == b'b' {
                has_others = true;
                u16::from(byte == b'o')
            } else {
                let rest = body.get(at..).unwrap_or("");
                let state = match byte {
                    b' ' | b'\t' | b'\n' => {
                        line += usize::from(byte == b'\n' && !rest.is_empty());
                        continue;
                    }
                    b'#' => {
                        let comment = first_line(rest);
                        header.about.read_tagged(comment)?;
                        at += comment.len();
                        continue;
                    }
                    b'$' => {
                        (x, y, count) = (0, EXACT_LIMIT.min(y + length), 0);
                        continue;
                    }
                    b'!' => {
                        (count, self.has_end) = (0, true);
                        break;
                    }
                    b'.' => 0,
                    b'A'..=b'X' => u16::from(byte - b'@'),
                    b'p'..=b'y' if matches!(bytes.get(at), Some(b'A'..=b'X')) => {
                        at += 1;
                        u16::from(bytes[at - 1] - b'@') + 24 * u16::from(byte - b'o')
                    }
                    b'x'..=b'z' => 1,
                    _ => return Err(bad_character(body.get(at - 1..).unwrap_or(""), line)),
                };
                match (header.marking, byte) {
                    _ if has_states => {
                        _ = header.check_state(state.into()).map_err(|it| it.at_line(line))?
                    }
                    (Marking::History | Marking::Super, _) => {
                        let state = state.min(u8::MAX.into()) as u8;
                        self.has_walls |= state == WALL;
                        if state > 1 && x.max(y) + length <= EXACT_LIMIT && !self.has_too_many_marks
                        {
                            let run = HistoryRun { x, y, end: x + length, state };
                            self.has_too_many_marks = self.marked.len() == history::MAX_RUNS
                                || memory::push(&mut self.marked, run).is_err();
                        }
                    }
                    (_, b'B' | b'O') => self.capitals_line = self.capitals_line.or(Some(line)),
                    _ if state > 1 => return Err(Reason::ManyStates.at_line(line)),
                    _ => has_others = true,
                }
                state
            };
            if has_states {
                self.runs.add_in_state(x, y, length, state as u8)
            } else {
                self.runs.add(x, y, length, state % 2 == 1)
            }
            .map_err(|error| error.at_line(line))?;
            (x, count) = (EXACT_LIMIT.min(x + length), 0);
        }
        (self.at, self.line, self.x, self.y) = (at, line, x, y);
        (self.count, self.has_others) = (count, has_others);
        Ok(())
    }
}
