//! Decides when HashLife steps the plane, from the work that each way has taken.
//!
//! Tiles cost about the same each generation. HashLife may be far faster or far slower, and only
//! trying tells. So it is given a share of the tiles' work, done and foreseen, to lose; whatever it
//! saves against them it may lose too.

/// The shares that HashLife may lose. Work counts for more once done, which pays for new trials.
const SHARE_OF_DONE: f64 = 1.0 / 4.0;
const SHARE_OF_FORESEEN: f64 = 1.0 / 16.0;
/// Over fewer generations it never gains.
const SHORTEST_LEAP: u64 = 32;
/// A trial is worth the changeover if it may cost this many generations of every tile.
const SHORTEST_TRIAL: f64 = 128.0;

/// Work is in units of budget.
#[derive(Clone, Debug)]
pub struct Race {
    /// How much of those shares is put up.
    stake: f64,
    /// What a generation takes in tiles, once that is known.
    pub pace: Option<f64>,
    credit: f64,
    /// Each trial must be twice as long as the last, since HashLife starts slowly.
    trials: u32,
}

impl Race {
    pub fn new(stake: f64) -> Self {
        Self { stake, pace: None, credit: 0.0, trials: 0 }
    }

    pub fn note_tiles(&mut self, work: usize) {
        self.pace = Some(work as f64);
        self.credit += work as f64 * SHARE_OF_DONE * self.stake;
    }

    pub fn note_hashlife(&mut self, work: usize, generations: u64) {
        self.credit += generations as f64 * self.pace.unwrap_or(0.0) - work as f64;
    }

    /// The work that HashLife may still do, with so many generations to go.
    pub fn allowance(&self, remaining: u64) -> f64 {
        if remaining < SHORTEST_LEAP {
            return 0.0;
        }
        self.credit + remaining as f64 * self.pace.unwrap_or(0.0) * SHARE_OF_FORESEEN * self.stake
    }

    /// Whether to leave so many tiles for HashLife now.
    #[inline(always)]
    pub fn starts_trial(&mut self, remaining: u64, tiles: usize) -> bool {
        let least = SHORTEST_TRIAL * tiles as f64 * f64::from(1_u32 << self.trials.min(16));
        let starts = self.allowance(remaining) > least;
        self.trials += u32::from(starts);
        starts
    }

    #[cfg(any(test, feature = "_testing"))]
    pub fn favouring_hashlife(is_favoured: bool) -> Self {
        Self { credit: if is_favoured { 1e12 } else { -1e12 }, ..Self::new(1.0) }
    }

    /// What HashLife has saved is not kept for a later trial, by when the pattern is another.
    pub fn end_trial(&mut self) {
        self.credit = self.credit.min(0.0);
    }
}
