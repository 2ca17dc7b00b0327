//! Which tiles a step must compute.
//!
//! A step overwrites the generation before the current one. Where a tile and the cells around it
//! are as they were two generations ago, what it would write is already there, so empty, still
//! and period-2 regions sleep.

use super::changes::{Changes, Parts};
use super::layout::{Layout, Tiles};
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::memory;

#[derive(Clone, Copy, Debug, Default)]
struct Band {
    /// Awake in even steps and in odd ones.
    awake: [Tiles; 2],
    /// Every tile with a live cell in either generation, and perhaps more.
    occupied: Tiles,
}

#[derive(Debug)]
pub struct Activity {
    bands: Box<[Band]>,
    last_tile: Tiles,
    parity: usize,
}

impl Activity {
    pub fn new(layout: &Layout) -> Result<Self> {
        let bands = memory::filled(Band::default(), layout.bands)?.into();
        Ok(Self { bands, last_tile: 1 << ((layout.tiles_across - 1) >> layout.pairing), parity: 0 })
    }

    #[inline(always)]
    pub fn awake(&self, band: usize) -> Tiles {
        self.bands[band].awake[self.parity & 1]
    }

    /// The first band from this one down that has a tile awake.
    #[inline(always)]
    pub fn next_awake(&self, mut band: usize) -> Option<usize> {
        while band < self.bands.len() {
            if self.awake(band) != 0 {
                return Some(band);
            }
            band += 1;
        }
        None
    }

    #[inline(always)]
    pub fn occupied(&self, band: usize) -> Tiles {
        self.bands[band].occupied
    }

    pub fn clear(&mut self) {
        self.bands.fill(Band::default());
    }

    /// Notes that cells of `area` were written from outside a step.
    pub fn edited(&mut self, layout: &Layout, area: Rect) {
        let tiles = layout.tiles_of(area);
        for band in Layout::bands_of(area) {
            self.bands[band].occupied |= tiles;
            self.wake_around(band, tiles);
        }
    }

    /// Notes that the rule or the edges changed, so that nothing computed so far predicts a step.
    pub fn wake_all(&mut self) {
        for band in 0..self.bands.len() {
            self.wake_around(band, self.occupied(band));
        }
    }

    /// Wakes for two steps: neither stored generation follows from the other any more.
    fn wake_around(&mut self, band: usize, tiles: Tiles) {
        let around = tiles | self.beside(tiles, tiles);
        for band in self.with_neighbours(band) {
            self.bands[band].awake = self.bands[band].awake.map(|awake| awake | around);
        }
    }

    /// Wakes, for the next step, the tiles that these changes reach.
    #[inline(always)]
    pub fn stepped(&mut self, band: usize, changes: &Changes) {
        let Parts { anywhere, top, bottom, west, east } = changes.tiles();
        let next = !self.parity & 1;
        let [above, _, below] = self.with_neighbours(band);
        self.bands[above].awake[next] |= top | self.beside(top & west, top & east);
        self.bands[band].awake[next] |= anywhere | self.beside(west, east);
        self.bands[below].awake[next] |= bottom | self.beside(bottom & west, bottom & east);
        self.bands[band].occupied |= anywhere;
    }

    /// Moves on to the next step, and says whether any tile is awake in it.
    pub fn finish_step(&mut self) -> bool {
        let done = self.parity & 1;
        self.parity ^= 1;
        let mut any = 0;
        for band in &mut *self.bands {
            band.awake[done] = 0;
            any |= band.awake[done ^ 1];
        }
        any != 0
    }

    // Waking across the seam is harmless at a fixed edge, so both kinds wrap.
    #[inline(always)]
    fn with_neighbours(&self, band: usize) -> [usize; 3] {
        let last = self.bands.len() - 1;
        [if band == 0 { last } else { band - 1 }, band, if band == last { 0 } else { band + 1 }]
    }

    /// The tiles to the west of `west` and to the east of `east`.
    #[inline(always)]
    fn beside(&self, west: Tiles, east: Tiles) -> Tiles {
        let wrapped_west = if west & 1 != 0 { self.last_tile } else { 0 };
        let wrapped_east = Tiles::from(east & self.last_tile != 0);
        (west >> 1) | wrapped_west | ((east & !self.last_tile) << 1) | wrapped_east
    }
}
