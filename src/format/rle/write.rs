//! Writes RLE.

use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::cells::{CellSource, Strip, bands};
use crate::format::header::TAGS;
use crate::format::{Header, MAX_TEXT, check_within};

const LINE_LENGTH: usize = 70;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The most bytes.
    pub limit: usize,
    /// Or else all the cells are on one line.
    pub is_wrapped: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self { limit: MAX_TEXT, is_wrapped: true }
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
    let stated = bounds.map_or(Rect::new(0, 0, 0, 0), |bounds| bounds.moved(-x, -y));
    let mut body = Body::after(preamble(header, stated), stated.moved(x, y), layout);
    // Growing a long text would copy it. Without the room, it grows all the same.
    let _ = memory::reserve_text(&mut body.text, expected_bytes.min(layout.limit));
    if let Some(bounds) = bounds {
        bands::scan(cells, bounds, meter, &mut |strip| body.add_strip(strip)).await?;
    }
    body.finish()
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
    limit: usize,
    left: i64,
    /// The cell after the last run, and how much of that run is still to be written.
    x: i64,
    y: i64,
    alive: i64,
}

impl Body {
    fn after(text: String, bounds: Rect, Layout { limit, is_wrapped }: Layout) -> Self {
        Self {
            line_start: text.len(),
            line_length: if is_wrapped { LINE_LENGTH } else { usize::MAX },
            limit,
            text,
            left: bounds.x,
            x: bounds.x,
            y: bounds.y,
            alive: 0,
        }
    }

    fn add_strip(&mut self, Strip { x, y, mut bits }: Strip) -> Result<()> {
        check_within(self.text.len(), self.limit)?;
        // All that a strip can need, so that no `push` has to allocate.
        memory::reserve_text(&mut self.text, 256)?;
        while bits != 0 {
            let start = bits.trailing_zeros();
            self.add_run(x + i64::from(start), y, (bits >> start).trailing_ones().into());
            bits &= bits.wrapping_add(1 << start);
        }
        Ok(())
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

    fn finish(mut self) -> Result<String> {
        self.item(self.alive, 'o');
        self.item(1, '!');
        self.text.push('\n');
        check_within(self.text.len(), self.limit).map(|()| self.text)
    }
}
