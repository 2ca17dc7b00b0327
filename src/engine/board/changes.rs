//! Where a step has left cells unlike those of two generations ago.

use super::layout::Tiles;
use crate::base::lanes::Lanes;

/// One value for a whole tile, and one for each of its sides.
pub struct Parts<T> {
    pub anywhere: T,
    pub top: T,
    pub bottom: T,
    pub west: T,
    pub east: T,
}

/// Gathers the changes of a band, in vectors, which cost a tile least. Each lane is for one half
/// of every tile, and has the bits of those that are unchanged.
pub struct Changes(Parts<Lanes>);

impl Changes {
    #[inline(always)]
    pub fn none() -> Self {
        let all = Lanes::splat(!0);
        Self(Parts { anywhere: all, top: all, bottom: all, west: all, east: all })
    }

    /// Notes the columns that changed in each part of a tile.
    #[inline(always)]
    pub fn note(&mut self, tile: Tiles, columns: &Parts<Lanes>) {
        let (Self(calm), others) = (self, Lanes::splat(!tile));
        calm.anywhere = calm.anywhere & (others | columns.anywhere.empty_lanes());
        calm.top = calm.top & (others | columns.top.empty_lanes());
        calm.bottom = calm.bottom & (others | columns.bottom.empty_lanes());
        calm.west = calm.west & (others | columns.west.empty_lanes());
        calm.east = calm.east & (others | columns.east.empty_lanes());
    }

    /// The tiles that changed in each part.
    #[inline(always)]
    pub fn tiles(&self) -> Parts<Tiles> {
        let Self(calm) = self;
        Parts {
            anywhere: changed(calm.anywhere),
            top: changed(calm.top),
            bottom: changed(calm.bottom),
            west: changed(calm.west),
            east: changed(calm.east),
        }
    }
}

#[inline(always)]
fn changed(calm: Lanes) -> Tiles {
    let [left, right] = calm.words();
    !(left & right)
}
