//! A reader's attempt at a challenge: their edits of the author's board, or their marks over it.

use super::mirroring::unlike;
use super::task::{Job, Output, Role};
use super::{Document, Game, Instant};
use vida::analysis::Goal;
use vida::base::error::{Reason, Result};
use vida::base::geometry::Point;
use vida::base::sliced::Meter;
use vida::universe::Universe;

/// The cells that differ are counted after every stroke.
const MAX_CELLS: u64 = 100_000;

/// Copies of all that is judged, so that the reader may go on meanwhile.
#[derive(Debug)]
struct Attempt {
    board: Universe,
    is_edited: bool,
    original: Universe,
    marks: Option<Vec<Point>>,
}

impl Attempt {
    /// Brings both boards to the generation that the author shows first, and gives the cells used,
    /// each in its new state.
    async fn used(&mut self, start_at: u64, meter: &Meter) -> Result<Vec<(Point, u8)>> {
        if !self.is_edited {
            self.board.run_to(start_at, meter).await?;
        }
        if let Some(marks) = &self.marks {
            return Ok(marks.iter().map(|&cell| (cell, 1)).collect());
        }
        self.original.run_to(start_at.min(self.board.generation()), meter).await?;
        let cells = unlike(&self.board, &self.original)?.into_iter();
        Ok(cells.map(|(x, y)| ((x, y), self.board.get_state(x, y).unwrap_or(0))).collect())
    }
}

impl Game {
    /// While a prediction is asked for, the pen marks a blank sheet, and leaves the board alone.
    pub fn predict(&mut self, is_asked: bool) -> Result<()> {
        let blank = || Universe::empty(self.universe().surface()).map(Document::new);
        self.sheet = is_asked.then(blank).transpose()?;
        Ok(())
    }

    pub fn drawn_on(&mut self) -> &mut Document {
        self.sheet.as_mut().unwrap_or(&mut self.document)
    }

    /// Counts the cells that the reader has used, and judges them if there is a goal.
    pub fn checking(&self, goal: Option<Goal>, start_at: u64) -> Result<Job> {
        let (board, original) =
            (self.document.snapshot_at(Instant::Start)?, self.document.restoration()?.board);
        if board.population.max(original.population) > MAX_CELLS as f64 {
            return Err(Reason::ChallengeTooLarge { limit: MAX_CELLS as i64 }.into());
        }
        let mut attempt = Attempt {
            board: board.revived()?,
            is_edited: !self.document.edition().is_authors,
            original: self.authors_board()?,
            marks: self.sheet.as_ref().map(|sheet| sheet.universe().live_cells()).transpose()?,
        };
        Ok(Job::new(Role::Side, async move |meter| {
            let used = attempt.used(start_at, meter).await?;
            let (generation, marks) =
                (attempt.board.generation(), attempt.marks.unwrap_or_default());
            let verdict = match goal {
                Some(goal) => Some(Box::pin(goal.judge(attempt.board, &marks, meter)).await?),
                None => None,
            };
            Ok(Some(Output::Checked { used, generation, verdict }))
        }))
    }
}
