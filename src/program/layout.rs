//! Each way in which a printout can be read as frames, the plainest first.

use super::frames::{Doubt, Frames, Row};
use super::marks::Marks;
use super::printout::{BORDER, tidy};
use crate::base::error::{Reason, Result};
use std::collections::BTreeMap;

/// Frames with nothing sure between them are looked for up to this height, in up to so many cells.
const TALLEST_GUESS: usize = 128;
const MOST_GUESSED: usize = 1 << 17;
/// The most characters from one cell to the next.
const WIDEST_CELL: usize = 4;

/// Says whether the search may end.
type Visit<'a> = &'a mut dyn FnMut(Frames, Doubt) -> Result<bool>;

/// Rows in a row, between headings. Under `Marks::Alone`, an empty line is one too.
type Block = Vec<Row>;

/// An error tells what is wrong with the plainest reading. Others may have been visited even so.
pub fn readings(text: &str, visit: Visit) -> Result<()> {
    let mut tidied = tidy(text, false);
    let mut marks = Marks::of(&tidied);
    if text.contains('\u{1b}') && !matches!(marks, Some(Marks::Pair([low, high])) if low != high) {
        let coloured = tidy(text, true);
        if let Some(Marks::Pair(pair)) =
            Marks::of(&coloured).filter(|it| matches!(it, Marks::Pair([low, high]) if low != high))
        {
            (tidied, marks) = (coloured, Some(Marks::Pair(pair)));
        }
    }
    let marks = marks.ok_or(Reason::NoFrames)?;
    let blocks = blocks_in(&tidied, marks);
    let mut search = Search { marks, visit, is_ragged: false, is_over: false };
    match marks {
        Marks::Pair(_) => search.paired(&blocks),
        Marks::Alone(_) => search.spaced(&blocks),
    }
}

fn blocks_in(text: &str, marks: Marks) -> Vec<Block> {
    let mut lines: Vec<_> = text.lines().map(|line| (line == BORDER, marks.row(line))).collect();
    if let Marks::Pair(pair) = marks {
        let widths: Vec<_> = lines.iter().map(|(_, row)| row.as_ref().map(Vec::len)).collect();
        let mut tally = BTreeMap::new();
        widths.iter().flatten().for_each(|width| *tally.entry(*width).or_insert(0) += 1);
        let usual = tally.into_iter().max_by_key(|it| it.1).map(|it| it.0);
        // A rule of dashes, or a generation's number, may be made of the cells' own marks.
        for (at, (_, row)) in lines.iter_mut().enumerate().filter(|(at, _)| widths[*at] != usual) {
            let beside = [at.wrapping_sub(1), at + 1].map(|at| widths.get(at).copied().flatten());
            let is_number = |row: &Row| {
                row.len() < 6 && row.iter().all(|&cell| pair[usize::from(cell)].is_ascii_digit())
            };
            let is_rule = |row: &Row| row.iter().all(|&cell| cell == row[0]);
            row.take_if(|row| !beside.contains(&widths[at]) && (is_number(row) || is_rule(row)));
        }
    }
    // Some print a border between every two rows.
    let is_filled = |line: &(bool, Option<Row>)| line.1.as_ref().is_some_and(|row| !row.is_empty());
    let is_lattice = !lines.windows(2).any(|two| two.iter().all(is_filled));
    let (mut blocks, mut was_border) = (vec![Block::new()], false);
    for (is_border, row) in lines {
        match (row, blocks.last_mut()) {
            (Some(row), Some(block)) if !(is_lattice && was_border && row.is_empty()) => {
                block.push(row)
            }
            _ if is_border && is_lattice && !was_border => {}
            (_, Some(block)) if block.is_empty() => {}
            _ => blocks.push(Block::new()),
        }
        was_border = is_border;
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}

fn has_life(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.contains(&1))
}

struct Search<'a> {
    marks: Marks,
    visit: Visit<'a>,
    /// Whether the ends of lines are gone, so that the board may be wider than any.
    is_ragged: bool,
    is_over: bool,
}

impl Search<'_> {
    fn paired(&mut self, blocks: &[Block]) -> Result<()> {
        // The digits of a size, or of a menu, may come first.
        let tallest = blocks.iter().map(Vec::len).max().unwrap_or(0);
        let frames: Vec<_> = blocks
            .iter()
            .map(Vec::as_slice)
            .filter(|block| block.len() > 1 || tallest == 1)
            .collect();
        if let [only] = frames[..] {
            self.guess_heights(only, None)?;
        }
        self.columns(&Frames::of(&frames, None)?, Doubt::None)
    }

    fn spaced(&mut self, blocks: &[Block]) -> Result<()> {
        let lengths = || blocks.iter().flatten().map(Vec::len).filter(|&length| length > 0);
        let width = lengths().max();
        let has_blank_rows =
            blocks.iter().flatten().any(|row| !row.is_empty() && !row.contains(&1));
        self.is_ragged = !has_blank_rows || lengths().min() != width;

        let parted: Vec<_> = blocks
            .iter()
            .flat_map(|block| block.split(Vec::is_empty))
            .filter(|it| !it.is_empty())
            .collect();
        let by_empty_lines = Frames::of(&parted, width);
        let is_whole = has_blank_rows || lengths().min() == width;
        if let (Ok(frames), true) = (&by_empty_lines, is_whole) {
            self.columns(frames, Doubt::None)?;
        }
        // Otherwise an empty line may be a row, whose spaces were trimmed.
        let height = blocks.iter().filter(|it| has_life(it)).map(Vec::len).max().unwrap_or(0);
        let sections: Vec<_> =
            blocks.iter().filter(|it| has_life(it) || it.len() == height).collect();
        if let [only] = sections[..] {
            self.guess_heights(only, width)?;
        } else if sections.iter().rev().skip(1).all(|it| it.len() == height) {
            let filled: Vec<Block> = sections
                .iter()
                .map(|it| {
                    it.iter().cloned().chain(std::iter::repeat(Row::new())).take(height).collect()
                })
                .collect();
            for (above, below) in [(0, 0), (0, 1), (1, 0), (1, 1), (0, 2)] {
                let is_spare = |block: &Block| {
                    height > above + below
                        && !has_life(&block[..above])
                        && !has_life(&block[height - below..])
                };
                if filled.iter().all(is_spare) {
                    let frames: Vec<_> =
                        filled.iter().map(|block| &block[above..height - below]).collect();
                    let doubt = if above + below == 0 && !has_blank_rows {
                        Doubt::None
                    } else {
                        Doubt::Some
                    };
                    self.columns(&Frames::of(&frames, width)?, doubt)?;
                }
            }
        }
        self.columns(&by_empty_lines?, Doubt::Some)
    }

    /// For frames that follow one another directly, or after a line that may be a row.
    fn guess_heights(&mut self, rows: &[Row], width: Option<usize>) -> Result<()> {
        if rows.len().saturating_mul(width.unwrap_or(rows[0].len())) > MOST_GUESSED {
            return Ok(());
        }
        let is_plain = |row: &Row| row.iter().all(|&cell| cell == row[0]);
        for (height, gap) in (3..=TALLEST_GUESS).flat_map(|height| [(height, 1), (height, 0)]) {
            let mut parts: Vec<Block> = rows.chunks(height + gap).map(<[Row]>::to_vec).collect();
            if width.is_some() {
                parts
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.resize(height.max(last.len()), Row::new()));
            }
            let is_even = parts
                .iter()
                .all(|part| part.get(height..).is_some_and(|gap| gap.iter().all(is_plain)));
            // Two could be a single picture, with a shape that comes twice.
            let is_lively =
                parts.len() > 2 && parts[..3].iter().all(|part| !part.iter().all(is_plain));
            let frames: Vec<_> = parts.iter().filter_map(|part| part.get(..height)).collect();
            if is_even
                && is_lively
                && !self.is_over
                && let Ok(frames) = Frames::of(&frames, width)
            {
                self.columns(&frames, Doubt::Some)?;
            }
        }
        Ok(())
    }

    /// A cell may take several characters.
    fn columns(&mut self, frames: &Frames, mut doubt: Doubt) -> Result<()> {
        let (marked, is_spaced) = (frames.marked_columns(), matches!(self.marks, Marks::Alone(_)));
        let first = marked.first().copied().unwrap_or(0);
        let fits = |&step: &usize| match step {
            1 => true,
            _ if is_spaced
                && marked.len() > 1
                && marked.iter().all(|x| x % step == first % step) =>
            {
                true
            }
            _ => {
                step == 2
                    && marked.len() > 2
                    && frames.is_doubled(if is_spaced { first % 2 } else { 0 })
            }
        };
        for step in (1..=WIDEST_CELL).rev().filter(fits) {
            let from = if is_spaced { first % step } else { 0 };
            let width = frames.columns;
            let mut spans = vec![(from, width)];
            if self.is_ragged {
                spans.extend([(from, width + step), (from, width + 2 * step)]);
            }
            // A border may have a space inside it.
            if is_spaced && first > 0 && marked.last() < Some(&(width - 1)) {
                spans.extend(
                    [(from.max(1), width - 1)].into_iter().filter(|it| it.0 % step == from),
                );
            }
            for (from, end) in spans {
                if let Some(cut) =
                    frames.cut((from..end).step_by(step), 0).filter(|_| !self.is_over)
                {
                    self.polarities(&cut, doubt)?;
                }
            }
            doubt = doubt.max(Doubt::Some);
        }
        Ok(())
    }

    fn polarities(&mut self, frames: &Frames, doubt: Doubt) -> Result<()> {
        let (known, usual) = (self.marks.is_flipped(), frames.is_mostly_ones());
        for flips in
            [usual, !usual].into_iter().filter(|&flips| known.is_none_or(|known| known == flips))
        {
            let frames = frames.flipped(flips);
            let has_dashes =
                matches!(self.marks, Marks::Pair(pair) if "-_=".contains(pair[usize::from(flips)]));
            // A border may be drawn with the cells' own marks.
            let peeled = if frames.has_rim(1, true) {
                frames.cut(1..frames.columns - 1, 1).map(|it| (it, Doubt::Some))
            } else if frames.has_rim(1, false) || has_dashes && frames.has_rim(0, false) {
                frames.cut(0..frames.columns, 1).map(|it| (it, Doubt::Grave))
            } else {
                None
            };
            for (frames, own) in [(frames, doubt)].into_iter().chain(peeled) {
                self.is_over = self.is_over || (self.visit)(frames, own.max(doubt))?;
            }
        }
        Ok(())
    }
}
