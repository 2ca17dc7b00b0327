//! Tells whether two things that move steadily can ever meet.

use crate::base::geometry::{Point, Rect};

/// A rectangle that glides along by so much in a period.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub room: Rect,
    pub period: u64,
    pub shift: Point,
}

impl Course {
    pub fn keeps_pace_with(self, other: Self) -> bool {
        (self.period, self.shift) == (other.period, other.shift)
    }

    /// Whether one lies wholly to one side of the other, along one of these axes, and never gains on it.
    pub fn parts_from(self, other: Self, [across, down]: [bool; 2]) -> bool {
        let trails = |behind: Self, ahead: Self| {
            let lags =
                |own: i64, theirs: i64| own * ahead.period as i64 <= theirs * behind.period as i64;
            across && behind.room.right() <= ahead.room.x && lags(behind.shift.0, ahead.shift.0)
                || down
                    && behind.room.bottom() <= ahead.room.y
                    && lags(behind.shift.1, ahead.shift.1)
        };
        trails(self, other) || trails(other, self)
    }
}
