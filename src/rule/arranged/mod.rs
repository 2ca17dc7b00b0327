//! Gates for any rule at all, however it tells arrangements of neighbours apart.

mod exceptions;
// Without SIMD a table would be read a cell at a time.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod lookup;

use super::Transitions;
use super::logic::{Logic, Row};
use crate::base::lanes::Lanes;
use exceptions::Exceptions;

#[derive(Clone, Debug)]
pub struct Arranged {
    exceptions: Exceptions,
    /// Where that is quicker.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    table: Option<lookup::Lookup>,
}

impl Arranged {
    pub fn of(rule: &Transitions) -> Self {
        let exceptions = Exceptions::of(rule);
        Self {
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            table: (exceptions.cost() > lookup::COST).then(|| lookup::Lookup::of(rule)),
            exceptions,
        }
    }

    pub fn cost(&self) -> usize {
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if self.table.is_some() {
            return lookup::COST;
        }
        self.exceptions.cost()
    }

    pub fn reads_table(&self) -> bool {
        self.cost() < self.exceptions.cost()
    }
}

impl Logic for Arranged {
    #[inline(always)]
    fn next(&self, above: &Row, middle: &Row, below: &Row) -> Lanes {
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if let Some(table) = &self.table {
            return table.next(above, middle, below);
        }
        self.exceptions.next(above, middle, below)
    }
}
