//! The board as text, without holding up the page.

use super::Game;
use super::job::Job;
use crate::base::error::Result;
use crate::cells::MAX_SPAN;
use crate::format::{Format, png};
use crate::topology::Edges;

/// Up to this many cells, any format is written in well under a second.
const QUICK: f64 = 3e6;

impl Game {
    /// Whether a format can be written in good time. A large board suits RLE, which goes in
    /// slices, and a large pattern on the plane suits macrocell.
    pub fn suits(&self, format: Format) -> bool {
        let is_wide =
            self.universe.bounds().is_some_and(|area| area.columns.max(area.rows) > MAX_SPAN);
        let on_plane = self.universe.edges() == Edges::Infinite;
        format == if on_plane { Format::Macrocell } else { Format::Rle }
            || self.universe.population_at_large() <= QUICK && !is_wide
    }

    /// The text is `take_written`'s once the job is done.
    pub fn start_writing(&mut self, format: Format) -> Result<()> {
        self.job = None;
        match format {
            Format::Rle => self.job = Some(Job::Write(Box::new(self.universe.rle_writer()?))),
            _ => self.written = self.universe.format(format)?,
        }
        Ok(())
    }

    pub fn take_written(&mut self) -> String {
        std::mem::take(&mut self.written)
    }

    /// The exact board as text of at most `limit` bytes, if it can be had.
    pub fn text_within(&self, limit: usize) -> Option<String> {
        let format = match self.universe.edges() {
            _ if self.universe.population_at_large() <= QUICK && self.suits(Format::Rle) => {
                Format::Rle
            }
            Edges::Infinite => Format::Macrocell,
            _ => return None,
        };
        let text = |format| self.universe.format(format).ok().filter(|text| text.len() <= limit);
        let may_nest_better = format == Format::Rle && self.universe.edges() == Edges::Infinite;
        text(format).or_else(|| may_nest_better.then(|| text(Format::Macrocell)).flatten())
    }

    /// What an exported PNG carries, unless the board is too large for that.
    pub fn png_chunk(&self) -> Option<Vec<u8>> {
        self.text_within(png::MAX_CARRIED).map(|text| png::chunk(&text))
    }
}
