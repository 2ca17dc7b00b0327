//! Analysis that runs beside the game, in slices: the census, and noticing how the run ends.

use super::Game;
use crate::analysis::{Census, Ending, EndingSearch};
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::topology::Edges;

/// Past these populations, on a board and on the plane, the run is not watched.
const MAX_WATCHED: [u64; 2] = [2_000_000, 200_000];

#[derive(Debug, Default)]
pub(super) struct Insight {
    pub scout: Option<Box<EndingSearch>>,
    counting: Option<Box<Census>>,
    /// The last that was completed.
    pub census: Option<Box<Census>>,
}

impl Game {
    /// Does a slice of the census under way, or begins one. It gives the census once it is done.
    pub fn count(&mut self) -> Result<Option<&Census>> {
        let mut census = match self.insight.counting.take() {
            Some(census) => census,
            None => Box::new(Census::of(&self.universe)?),
        };
        if census.advance(&mut Budget::slice())? {
            return Ok(Some(self.insight.census.insert(census)));
        }
        self.insight.counting = Some(census);
        Ok(None)
    }

    pub fn stop_counting(&mut self) {
        self.insight.counting = None;
    }

    /// What is known of the present generation.
    pub fn ending(&self) -> Option<Ending> {
        let now = self.universe.generation();
        self.history.timeline.ending.filter(|ending| ending.since <= now && now <= ending.until)
    }

    /// Does a slice of noticing, and says whether there is more to do.
    pub fn watch(&mut self) -> bool {
        let (timeline, now) = (&mut self.history.timeline, self.universe.generation());
        let Some(start) = timeline.start() else { return false };
        let unknown_from = timeline.unknown_from.max(start);
        if self.insight.scout.is_none() {
            let limit = MAX_WATCHED[usize::from(self.universe.edges() == Edges::Infinite)];
            if now < unknown_from || self.universe.population() > limit {
                return false;
            }
            self.insight.scout = EndingSearch::of(&self.universe, unknown_from).ok().map(Box::new);
            return self.insight.scout.is_some();
        }
        let Some(mut scout) = self.insight.scout.take() else { return false };
        match scout.advance(&|generation| timeline.mark_before(generation), &mut Budget::slice()) {
            Ok(false) => self.insight.scout = Some(scout),
            Ok(true) => {
                timeline.ending = scout.ending;
                timeline.unknown_from =
                    scout.ending.map_or(scout.unknown_from, |it| it.until.saturating_add(1));
            }
            // Nobody asked, so a copy that meets a limit is no cause for an error.
            Err(_) => timeline.unknown_from = now + 1,
        }
        true
    }
}
