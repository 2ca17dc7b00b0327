//! Watches the run for how it ends, and notes that in its timeline.

use super::{Output, Poll, Role, Task};
use crate::game::document::Document;
use vida::analysis::{Ending, Forecast};
use vida::base::budget::Budget;
use vida::base::error::Result;
use vida::base::sliced::Sliced;

#[derive(Debug, Default)]
pub struct Noticing {
    search: Option<Sliced<Found>>,
    /// The count of edits when the search began, and the generation. Another edit begins another run.
    began: (u64, u64),
}

/// What was looked for: the run's end, and a spaceship's flight towards a wall.
type Found = (Option<Forecast>, Option<Ending>);

impl Task for Noticing {
    fn role(&self) -> Role {
        Role::Spare
    }

    fn advance(&mut self, document: &mut Document, budget: &mut Budget) -> Result<Poll> {
        let present @ (edits, now) = (document.revisions().edits, document.universe().generation());
        let Some(search) = self.search.as_mut().filter(|_| self.began.0 == edits) else {
            let is_new = std::mem::replace(&mut self.began, present) != present;
            self.search = is_new.then(|| begin(document).ok()).flatten().flatten();
            return Ok(if self.search.is_some() { Poll::More } else { Poll::Idle });
        };
        let timeline = document.timeline_mut();
        match search.advance(budget) {
            Ok(None) => return Ok(Poll::More),
            Ok(Some((forecast, flight))) => {
                timeline.flight = flight;
                if let Some(Forecast { ending, tried, .. }) = forecast {
                    // What has swollen is tried again only once its run is twice as long.
                    let next = if tried < self.began.1 { 2 * self.began.1 } else { tried + 1 };
                    (timeline.ending, timeline.unknown_from) = (ending, next);
                }
            }
            // Nobody asked, so a copy that meets a limit is no cause for an error.
            Err(_) => timeline.unknown_from = 2 * now + 1,
        }
        self.search = None;
        Ok(Poll::Output(Output::Timeline))
    }
}

fn begin(document: &Document) -> Result<Option<Sliced<Found>>> {
    let (universe, timeline) = (document.universe(), &document.history().timeline);
    let (now, most_cells) = (universe.generation(), universe.costs().max_watched);
    let is_too_full = universe.population() > most_cells && universe.surface().is_bounded();
    let seeks_ending = timeline.ending.is_none() && now >= timeline.unknown_from;
    let may_fly =
        universe.surface().confines().is_some() && universe.population() <= Ending::MAX_FLYING;
    if timeline.start().is_none()
        || document.ending().is_some()
        || is_too_full
        || !(seeks_ending || may_fly)
    {
        return Ok(None);
    }
    let mut run = document.run()?;
    run.most_cells = most_cells;
    Ok(Some(Sliced::new(async move |meter| {
        let forecast = if seeks_ending { Some(run.forecast(0, meter).await?) } else { None };
        let flight =
            if may_fly { Ending::flight(run.present().revived()?, meter).await? } else { None };
        Ok((forecast, flight))
    })))
}
