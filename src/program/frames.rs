//! Frames of one size, and the ways to cut out of them what was printed only for show.

use crate::base::error::{Reason, Result};
use crate::base::geometry::Size;
use crate::base::memory;
use crate::{Rule, Topology, Universe};

const MAX_SIDE: usize = 2048;

/// A byte a cell: 0 for one mark, and 1 for the other.
pub type Row = Vec<u8>;

/// How far a reading strays from what the text plainly says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    None,
    /// It is believed only if it is right, or shows a slip that has a name.
    Some,
    /// The same, and any such slip in another reading is believed first.
    Grave,
}

#[derive(Debug)]
pub struct Frames {
    pub columns: usize,
    pub rows: usize,
    cells: Vec<u8>,
}

impl Frames {
    /// With `columns`, shorter rows are filled up.
    pub fn of(blocks: &[&[Row]], columns: Option<usize>) -> Result<Self> {
        let first = blocks.first().filter(|it| !it.is_empty()).ok_or(Reason::NoFrames)?;
        let size_of =
            |block: &[Row]| (columns.or(block.first().map(Vec::len)).unwrap_or(0), block.len());
        let spelled = |(columns, rows)| format!("{columns} × {rows}").as_str().into();
        let (size, mut cells) = (size_of(first), Vec::new());
        if size.0.max(size.1) > MAX_SIDE && blocks.len() > 1 {
            return Err(Reason::FrameTooLarge { limit: MAX_SIDE as i64 }.into());
        }
        for (frame, block) in (0..).zip(blocks) {
            let uneven = block.iter().position(|row| row.len() != block[0].len());
            if let (Some(row), None) = (uneven, columns) {
                return Err(Reason::UnequalRows { frame, row: row as i64 }.into());
            }
            if size_of(block) != size {
                return Err(Reason::UnequalFrames {
                    frame,
                    size: spelled(size_of(block)),
                    first: spelled(size),
                }
                .into());
            }
        }
        match (blocks.len(), size.0) {
            (_, 0) => return Err(Reason::NoFrames.into()),
            (1, _) => return Err(Reason::SingleFrame.into()),
            _ => memory::reserve(&mut cells, (size.0 * size.1).saturating_mul(blocks.len()))?,
        }
        for row in blocks.iter().copied().flatten() {
            cells.extend(row.iter().copied().chain(std::iter::repeat(0)).take(size.0));
        }
        Ok(Self { columns: size.0, rows: size.1, cells })
    }

    pub fn size(&self) -> Result<Size> {
        Size::new(self.columns as i64, self.rows as i64)
    }

    pub fn count(&self) -> usize {
        self.cells.len() / (self.columns * self.rows)
    }

    pub fn frame(&self, at: usize) -> &[u8] {
        &self.cells[at * self.columns * self.rows..][..self.columns * self.rows]
    }

    pub fn board(&self, at: usize, topology: Topology, rule: &Rule) -> Result<Universe> {
        let mut board = Universe::with(topology, rule.clone())?;
        for (cell, _) in self.frame(at).iter().enumerate().filter(|(_, alive)| **alive != 0) {
            board.set((cell % self.columns) as i64, (cell / self.columns) as i64, true)?;
        }
        Ok(board)
    }

    pub fn is_mostly_ones(&self) -> bool {
        2 * self.cells.iter().filter(|&&cell| cell != 0).count() > self.cells.len()
    }

    pub fn flipped(&self, flips: bool) -> Self {
        Self { cells: self.cells.iter().map(|cell| cell ^ u8::from(flips)).collect(), ..*self }
    }

    /// The columns in which a frame ever has a 1.
    pub fn marked_columns(&self) -> Vec<usize> {
        (0..self.columns)
            .filter(|&x| self.cells.chunks(self.columns).any(|row| row[x] != 0))
            .collect()
    }

    /// Whether each cell from that column on is printed twice over.
    pub fn is_doubled(&self, from: usize) -> bool {
        self.cells.chunks(self.columns).all(|row| {
            row[from.min(row.len())..].chunks(2).all(|pair| pair[0] == *pair.get(1).unwrap_or(&0))
        })
    }

    /// Whether all of each frame's first and last rows, and columns too if asked, have that mark.
    pub fn has_rim(&self, mark: u8, at_sides: bool) -> bool {
        (0..).zip(self.cells.chunks(self.columns)).all(|(y, row)| match y % self.rows {
            y if y == 0 || y == self.rows - 1 => row.iter().all(|&cell| cell == mark),
            _ => !at_sides || row[0] == mark && row[row.len() - 1] == mark,
        })
    }

    /// Those columns alone, and without so many rows at the top and at the bottom. A column past the last is blank.
    pub fn cut(&self, columns: impl Iterator<Item = usize> + Clone, rim: usize) -> Option<Self> {
        let (width, rows) = (columns.clone().count(), self.rows.saturating_sub(2 * rim));
        let kept = (0..)
            .zip(self.cells.chunks(self.columns))
            .filter(|(y, _)| (rim..rim + rows).contains(&(y % self.rows)));
        let cells =
            kept.flat_map(|(_, row)| columns.clone().map(|x| *row.get(x).unwrap_or(&0))).collect();
        (width > 0 && rows > 0).then_some(Self { columns: width, rows, cells })
    }
}
