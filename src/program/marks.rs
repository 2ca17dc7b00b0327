//! Finds the two marks that a printout's cells are written in.

use super::frames::Row;
use super::printout::{BLANK, BORDER, BREAK, is_line_drawing};
use std::collections::BTreeMap;

/// So many lines are enough to tell.
const LINES_JUDGED: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// Whatever lies between them is only a gap.
    Pair([char; 2]),
    /// Dead cells are spaces, so a cell is told by its place.
    Alone(char),
}

fn is_gap(mark: char) -> bool {
    mark.is_whitespace() || ",;|[]{}()'\"".contains(mark) || is_line_drawing(mark)
}

/// A line's marks in order, and how many cells they make, unless it has none or more than two.
fn marks_in(line: &str) -> Option<([char; 2], usize)> {
    let mut marks = line.chars().filter(|&mark| !is_gap(mark));
    let first = marks.next().filter(|_| line != BREAK && line != BORDER)?;
    marks.try_fold(([first; 2], 1), |([low, high], count), mark| match mark {
        _ if mark == low || mark == high => Some(([low, high], count + 1)),
        _ => (low == high).then_some(([low.min(mark), low.max(mark)], count + 1)),
    })
}

fn is_plainly_dead(mark: char) -> bool {
    [BLANK, '.', '·', '_', '-'].contains(&mark)
}

impl Marks {
    pub fn of(text: &str) -> Option<Self> {
        let lines = text.lines().filter(|&line| line != BORDER).take(LINES_JUDGED);
        let lines: Vec<_> = lines.map(|line| (line, marks_in(line))).collect();
        let (mut pairs, mut lone) = (BTreeMap::new(), BTreeMap::new());
        for (at, &(line, found)) in lines.iter().enumerate() {
            let Some((pair, count)) = found else { continue };
            // A heading may have only two marks too, but has no row like it above or below.
            let is_alike = |at: usize| {
                let other = lines.get(at).and_then(|line| line.1);
                other.is_some_and(|(marks, cells)| {
                    cells == count && marks.iter().all(|it| pair.contains(it))
                })
            };
            if pair[0] == pair[1] {
                *lone.entry(pair[0]).or_insert(0) += if line.contains(' ') { 3 } else { 1 };
            } else if is_alike(at.wrapping_sub(1)) || is_alike(at + 1) {
                *pairs.entry(pair).or_insert(0) += count;
            }
        }
        if let Some((pair, _)) = pairs.into_iter().max_by_key(|it| it.1) {
            return Some(Self::Pair(pair));
        }
        let (mark, _) = lone.into_iter().max_by_key(|it| it.1)?;
        let mut counts = lines
            .iter()
            .filter_map(|line| line.1)
            .filter(|it| it.0 == [mark; 2] && it.1 > 1)
            .map(|it| it.1);
        let first = counts.next();
        let is_empty_board =
            (mark == '0' || is_plainly_dead(mark)) && counts.all(|it| Some(it) == first);
        Some(if is_empty_board { Self::Pair([mark; 2]) } else { Self::Alone(mark) })
    }

    /// Whether a row's zeros are the live cells, if the marks leave no doubt.
    pub fn is_flipped(self) -> Option<bool> {
        match self {
            Self::Alone(_) | Self::Pair(['0', '1']) => Some(false),
            Self::Pair([low, high]) if low == high => Some(false),
            Self::Pair(pair) => match pair.map(is_plainly_dead) {
                [true, false] => Some(false),
                [false, true] => Some(true),
                _ => None,
            },
        }
    }

    /// Under `Alone`, it has a byte for each character.
    pub fn row(self, line: &str) -> Option<Row> {
        let found = marks_in(line);
        match self {
            Self::Pair(pair) => {
                found.filter(|(marks, _)| marks.iter().all(|it| pair.contains(it)))?;
                Some(
                    line.chars()
                        .filter(|&mark| !is_gap(mark))
                        .map(|mark| u8::from(mark != pair[0]))
                        .collect(),
                )
            }
            Self::Alone(alive) => {
                let inside = line
                    .trim()
                    .strip_prefix('[')
                    .and_then(|it| it.strip_suffix(']'))
                    .unwrap_or(line);
                let is_row = inside.chars().all(|mark| mark == alive || is_gap(mark));
                is_row.then(|| inside.chars().map(|mark| u8::from(mark == alive)).collect())
            }
        }
    }
}
