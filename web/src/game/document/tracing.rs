//! Keeps the trail in step with the board.

use super::Document;
use crate::game::trail::Trail;
use vida::base::error::Result;
use vida::base::geometry::Rect;
use vida::universe::Universe;

impl Document {
    pub(super) fn catch_trail_up(&mut self) {
        self.trail = self.trail.take().and_then(|it| it.caught_up(&self.universe, self.revisions));
        if self.trail.is_none() {
            let area =
                self.traced.and_then(|area| area.intersection(self.universe.surface().extent()));
            self.trail = area
                .and_then(|area| Trail::around(area, &self.universe, self.revisions, None).ok());
        }
    }

    pub(super) fn extend_trail(&mut self, is_single_step: bool) {
        let trail = self.trail.take().filter(|_| is_single_step);
        self.trail = trail.and_then(|it| it.stepped(&self.universe, self.revisions));
    }

    pub fn has_trail(&self) -> bool {
        self.traced.is_some()
    }

    pub fn restart_trail(&mut self) {
        self.trail = None;
    }

    pub fn end_trail(&mut self) {
        (self.trail, self.traced) = (None, None);
    }

    pub fn copy_of_trail(&mut self, area: Rect) -> Result<Trail> {
        self.catch_trail_up();
        Trail::around(area, &self.universe, self.revisions, self.trail.as_ref())
    }

    /// The trail, which from now on covers these cells of the board.
    pub fn trail_over(&mut self, visible: Rect) -> Result<(&Trail, &Universe)> {
        self.traced = Some(visible);
        self.catch_trail_up();
        let trail = match self.trail.take() {
            Some(trail) if trail.covers(visible) => trail,
            earlier => Trail::around(visible, &self.universe, self.revisions, earlier.as_ref())?,
        };
        Ok((self.trail.insert(trail), &self.universe))
    }
}
