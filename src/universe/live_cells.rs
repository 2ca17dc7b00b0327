//! The live cells one at a time, however many there are.

use super::Universe;
use crate::base::error::Reason;
use crate::base::geometry::{Point, Rect};

/// Whole rows are read ahead until they hold so many cells.
const BATCH: usize = 4096;

/// The iterator of [`Universe::iter`].
#[derive(Debug)]
pub struct LiveCells<'a> {
    universe: &'a Universe,
    /// The rows that have not been read yet.
    unread: Option<Rect>,
    batch: std::vec::IntoIter<Point>,
}

impl Iterator for LiveCells<'_> {
    type Item = (i64, i64);

    fn next(&mut self) -> Option<Point> {
        if let Some(area) = self.unread.take_if(|_| self.batch.len() == 0) {
            let mut cells = Vec::<Point>::new();
            // An error is how a scan is ended early.
            let _ = self.universe.scan(area, &mut |strip| {
                if cells.len() >= BATCH && cells.last().is_some_and(|&(_, y)| y < strip.y) {
                    self.unread = Some(Rect { y: strip.y, rows: area.bottom() - strip.y, ..area });
                    return Err(Reason::Empty.into());
                }
                cells.extend(strip.points());
                Ok(())
            });
            self.batch = cells.into_iter();
        }
        self.batch.next()
    }
}

impl Universe {
    /// The live cells as `(x, y)`, by row and then column. They are read as they are asked for.
    ///
    /// ```
    /// let blinker = vida::Universe::parse("3o!")?;
    /// assert!(blinker.iter().eq([(0, 0), (1, 0), (2, 0)]));
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn iter(&self) -> LiveCells<'_> {
        LiveCells { universe: self, unread: self.bounds(), batch: Default::default() }
    }
}

impl<'a> IntoIterator for &'a Universe {
    type Item = (i64, i64);
    type IntoIter = LiveCells<'a>;

    fn into_iter(self) -> LiveCells<'a> {
        self.iter()
    }
}
