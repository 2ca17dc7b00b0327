//! Writes RLE.

use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::cells::{CellSource, Strip, bands};
use crate::format::header::TAGS;
use crate::format::history::{HistoryRun, HistoryStates};
use crate::format::{Header, MAX_TEXT, check_within};

const LINE_LENGTH: usize = 70;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The most bytes.
    pub limit: usize,
    /// Or else all the cells are on one line.
    pub is_wrapped: bool,
    /// Whether any marks are written too, under a History or Super rule.
    pub has_history: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self { limit: MAX_TEXT, is_wrapped: true, has_history: false }
    }
}

/// `bounds` are those of the cells, in the board's coordinates.
pub async fn write(
    header: &Header,
    cells: &dyn CellSource,
    bounds: Option<Rect>,
    layout: Layout,
    expected_bytes: usize,
    meter: &Meter,
) -> Result<String> {
    let (x, y) = header.origin();
    let history = header
        .about
        .history
        .as_ref()
        .filter(|_| layout.has_history && HistoryStates::suit(&header.rule));
    let extent = header.board.map_or(Rect::EVERYWHERE, |board| board.extent());
    let marked = history.map(|history| history.list(extent)).transpose()?.unwrap_or_default();
    let rule = match history.filter(|_| !marked.is_empty()) {
        Some(history) => history.rule_name(&header.rule) + &header.board_suffix(),
        None => header.rule_and_board(),
    };
    let all = marked.iter().map(|run| Rect::new(run.x, run.y, run.end - run.x, 1)).chain(bounds);
    let stated =
        all.reduce(Rect::union).map_or(Rect::new(0, 0, 0, 0), |bounds| bounds.moved(-x, -y));
    let mut body = Body::after(preamble(header, &rule, stated), stated.moved(x, y), marked, layout);
    body.has_states |= header.rule.states() > 2;
    // Growing a long text would copy it. Without the room, it grows all the same.
    let _ = memory::reserve_text(&mut body.text, expected_bytes.min(layout.limit));
    if let Some(bounds) = bounds {
        bands::scan(cells, bounds, meter, &mut |strip| body.add_strip(strip)).await?;
    }
    let mut text = body.finish()?;
    header.append_table(&mut text, layout.limit).map(|()| text)
}

fn preamble(header: &Header, rule: &str, bounds: Rect) -> String {
    let Header { board, generation, about, .. } = header;
    let Rect { x, y, columns, rows } = bounds;
    let mut text = String::new();
    // Golly reads this line only at the very top.
    if *generation > 0 {
        text += &format!("#CXRLE Pos={x},{y} Gen={generation}\n");
    } else if (x, y) != (0, 0) || (board.is_some() && columns > 0) {
        text += &format!("#CXRLE Pos={x},{y}\n");
    }
    about.write(TAGS, &mut text);
    text + &format!("x = {columns}, y = {rows}, rule = {rule}\n")
}

#[derive(Debug)]
struct Body {
    text: String,
    line_start: usize,
    line_length: usize,
    limit: usize,
    left: i64,
    /// The cell after the last run, and how much of that run is still to be written.
    x: i64,
    y: i64,
    length: i64,
    state: u8,
    /// What is left of the marks, the first at the end.
    marked: Vec<HistoryRun>,
    has_states: bool,
}

impl Body {
    fn after(text: String, bounds: Rect, mut marked: Vec<HistoryRun>, layout: Layout) -> Self {
        marked.reverse();
        Self {
            line_start: text.len(),
            line_length: if layout.is_wrapped { LINE_LENGTH } else { usize::MAX },
            limit: layout.limit,
            text,
            left: bounds.x,
            x: bounds.x,
            y: bounds.y,
            length: 0,
            state: 1,
            has_states: !marked.is_empty(),
            marked,
        }
    }

    /// For all that a strip can need, so that no `push` has to allocate.
    fn make_room(&mut self) -> Result<()> {
        check_within(self.text.len(), self.limit)?;
        memory::reserve_text(&mut self.text, 256)
    }

    fn add_strip(&mut self, Strip { x, y, mut bits, state }: Strip) -> Result<()> {
        self.make_room()?;
        while bits != 0 {
            let start = bits.trailing_zeros();
            let mut from = x + i64::from(start);
            let to = from + i64::from((bits >> start).trailing_ones());
            if self.has_states {
                self.add_marks_before((from, y), None)?;
                self.add_marks_before((to, y), Some(&mut from))?;
            }
            self.add_run(from, y, to - from, state);
            bits &= bits.wrapping_add(1 << start);
        }
        Ok(())
    }

    /// They are dead, unless there are live cells from a column on, which then follows them.
    fn add_marks_before(&mut self, (x, y): Point, mut alive_from: Option<&mut i64>) -> Result<()> {
        while let Some(run) = self.marked.pop_if(|run| (run.y, run.x) < (y, x)) {
            let end = if run.y == y { run.end.min(x) } else { run.end };
            self.make_room()?;
            if let Some(from) = alive_from.as_deref_mut() {
                self.add_run(*from, y, run.x - *from, 1);
                *from = end;
            }
            self.add_run(run.x, run.y, end - run.x, run.state_if(alive_from.is_some()));
            self.marked.extend((end < run.end).then_some(HistoryRun { x: end, ..run }));
        }
        Ok(())
    }

    fn add_run(&mut self, x: i64, y: i64, length: i64, state: u8) {
        if length == 0 {
            return;
        }
        if (x, y, state) != (self.x, self.y, self.state) {
            self.end_run();
            self.item(y - self.y, None, b'$');
            let dead = if self.has_states { b'.' } else { b'b' };
            self.item(x - if y == self.y { self.x } else { self.left }, None, dead);
        }
        (self.x, self.y, self.length, self.state) = (x + length, y, self.length + length, state);
    }

    fn end_run(&mut self) {
        let length = std::mem::take(&mut self.length);
        if !self.has_states {
            return self.item(length, None, b'o');
        }
        let (prefix, letter) = ((self.state - 1) / 24, (self.state - 1) % 24);
        self.item(length, (prefix > 0).then_some(b'o' + prefix), b'A' + letter);
    }

    /// Nearly all of a soup's are a letter, or a digit and a letter, and these take no call.
    #[inline(always)]
    fn item(&mut self, count: i64, prefix: Option<u8>, letter: u8) {
        if count > 9 || prefix.is_some() || self.text.len() - self.line_start + 2 > self.line_length
        {
            return self.long_item(count, prefix, letter);
        }
        if count > 1 {
            self.text.push(char::from(b'0' + count as u8));
        }
        if count > 0 {
            self.text.push(char::from(letter));
        }
    }

    fn long_item(&mut self, count: i64, prefix: Option<u8>, letter: u8) {
        if count == 0 {
            return;
        }
        let mut buffer = itoa::Buffer::new();
        let digits = if count == 1 { "" } else { buffer.format(count) };
        let length = digits.len() + usize::from(prefix.is_some()) + 1;
        if self.text.len() - self.line_start + length > self.line_length {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text.push_str(digits);
        prefix.into_iter().chain([letter]).for_each(|mark| self.text.push(mark.into()));
    }

    fn finish(mut self) -> Result<String> {
        self.add_marks_before((0, i64::MAX), None)?;
        self.end_run();
        self.long_item(1, None, b'!');
        self.text.push('\n');
        check_within(self.text.len(), self.limit).map(|()| self.text)
    }
}
