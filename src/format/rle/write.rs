//! Writes RLE.

use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::cells::Cells;
use crate::format::header::TAGS;
use crate::format::{Header, check_length};

const LINE_LENGTH: usize = 70;

/// Writes in slices, since the text of a large board takes seconds.
#[derive(Debug)]
pub struct Writer {
    cells: Cells,
    strips_done: usize,
    body: Body,
}

impl Writer {
    pub fn new(header: &Header, cells: Cells) -> Self {
        let bounds = cells.bounds().unwrap_or(Rect::new(0, 0, 0, 0));
        Self { cells, strips_done: 0, body: Body::after(preamble(header, bounds), bounds) }
    }

    /// Keeps all the cells on one line.
    pub fn unwrapped(mut self) -> Self {
        self.body.line_length = usize::MAX;
        self
    }

    /// Gives the text once it is whole.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<Option<String>> {
        for strip in self.cells.strips_from(self.strips_done) {
            if budget.is_spent() {
                return Ok(None);
            }
            self.body.make_room()?;
            let mut bits = strip.bits;
            while bits != 0 {
                let start = bits.trailing_zeros();
                let length = (bits >> start).trailing_ones();
                self.body.add_run(strip.x + i64::from(start), strip.y, length.into());
                bits &= bits.wrapping_add(1 << start);
            }
            self.strips_done += 1;
            budget.spend(8);
        }
        self.body.finish().map(Some)
    }

    pub fn progress(&self) -> f64 {
        self.strips_done as f64 / self.cells.strip_count().max(1) as f64
    }

    pub fn finish(mut self) -> Result<String> {
        Ok(self.advance(&mut Budget::unlimited())?.unwrap_or_default())
    }
}

fn preamble(header: &Header, bounds: Rect) -> String {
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
    text + &format!("x = {columns}, y = {rows}, rule = {}\n", header.rule_and_board())
}

#[derive(Debug)]
struct Body {
    text: String,
    line_start: usize,
    line_length: usize,
    left: i64,
    /// The cell after the last run, and how much of that run is still to be written.
    x: i64,
    y: i64,
    alive: i64,
}

impl Body {
    fn after(text: String, bounds: Rect) -> Self {
        Self {
            line_start: text.len(),
            line_length: LINE_LENGTH,
            text,
            left: bounds.x,
            x: bounds.x,
            y: bounds.y,
            alive: 0,
        }
    }

    fn add_run(&mut self, x: i64, y: i64, length: i64) {
        if (x, y) != (self.x, self.y) {
            self.item(self.alive, 'o');
            self.item(y - self.y, '$');
            self.item(x - if y == self.y { self.x } else { self.left }, 'b');
            self.alive = 0;
        }
        (self.x, self.y, self.alive) = (x + length, y, self.alive + length);
    }

    fn item(&mut self, count: i64, tag: char) {
        if count == 0 {
            return;
        }
        let mut buffer = itoa::Buffer::new();
        let digits = if count == 1 { "" } else { buffer.format(count) };
        if self.text.len() - self.line_start + digits.len() >= self.line_length {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text.push_str(digits);
        self.text.push(tag);
    }

    /// Reserves what one more strip can need, so that no `push` has to allocate.
    fn make_room(&mut self) -> Result<()> {
        check_length(self.text.len())?;
        crate::base::memory::reserve_text(&mut self.text, 256)
    }

    fn finish(&mut self) -> Result<String> {
        self.item(self.alive, 'o');
        self.item(1, '!');
        self.text.push('\n');
        check_length(self.text.len())?;
        Ok(std::mem::take(&mut self.text))
    }
}
