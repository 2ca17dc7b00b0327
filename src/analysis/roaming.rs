//! How much room a small pattern needs, for whoever frames it.

use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::sliced::Meter;
use crate::universe::Universe;

/// An oscillator is given the room of so many phases.
const PHASES: u64 = 150;
/// What leaves the frame is run on for so long, to see whether all of it goes.
const TRIAL: u64 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roaming {
    Within(Rect),
    /// Some of it leaves the frame, or all.
    Spreads,
    Departs,
}

impl Roaming {
    pub async fn of(mut universe: Universe, frame: Rect, meter: &Meter) -> Result<Self> {
        let mut room = universe.bounds().unwrap_or(frame);
        for _ in 0..PHASES {
            universe.run_to(universe.generation() + 1, meter).await?;
            let Some(bounds) = universe.bounds() else { break };
            if !frame.covers(bounds) {
                universe.run_to(universe.generation() + TRIAL, meter).await?;
                let has_left = universe.bounds().is_some_and(|it| it.intersection(frame).is_none());
                return Ok(if has_left { Self::Departs } else { Self::Spreads });
            }
            room = room.union(bounds);
        }
        Ok(Self::Within(room))
    }
}
