//! How long work is cut into slices without a clock.

/// Work that may still be done before handing control back. A unit is about 50 ns: one tile of a
/// board stepped under Life.
#[derive(Debug)]
pub struct Budget(i64);

impl Budget {
    pub fn of(units: i64) -> Self {
        Self(units)
    }

    /// About half a millisecond, so that the page can stop close to its deadline.
    pub fn slice() -> Self {
        Self::of(10_000)
    }

    pub fn unlimited() -> Self {
        Self(i64::MAX)
    }

    pub fn left(&self) -> usize {
        self.0.max(0).try_into().unwrap_or(usize::MAX)
    }

    #[inline(always)]
    pub fn spend(&mut self, units: usize) {
        self.0 -= units as i64;
    }

    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.0 <= 0
    }
}
