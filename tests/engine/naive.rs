//! Life by the book, a cell at a time: what the engine is held to.

use std::collections::{BTreeMap, BTreeSet};
use vida::{Edges, Universe};

#[derive(Clone, Debug)]
pub struct Naive {
    /// As `(y, x)`, which sorts the way `live_cells` does.
    cells: BTreeSet<(i64, i64)>,
    pub columns: i64,
    pub rows: i64,
    pub edges: Edges,
    pub birth: Vec<u8>,
    pub survival: Vec<u8>,
}

impl Naive {
    pub fn of(universe: &Universe) -> Self {
        Self {
            cells: universe.live_cells().unwrap().iter().map(|&(x, y)| (y, x)).collect(),
            columns: universe.columns().into(),
            rows: universe.rows().into(),
            edges: universe.edges(),
            birth: vec![3],
            survival: vec![2, 3],
        }
    }

    pub fn live(&self) -> Vec<(i64, i64)> {
        self.cells.iter().map(|&(y, x)| (x, y)).collect()
    }

    pub fn set(&mut self, x: i64, y: i64, alive: bool) {
        if alive {
            self.cells.insert((y, x))
        } else {
            self.cells.remove(&(y, x))
        };
    }

    /// Discards the cells that a bounded board has no room for.
    pub fn crop(&mut self) {
        let cells = std::mem::take(&mut self.cells);
        self.cells = cells.into_iter().filter(|&(y, x)| self.place(x, y) == Some((y, x))).collect();
    }

    fn place(&self, x: i64, y: i64) -> Option<(i64, i64)> {
        let on_board = (0..self.columns).contains(&x) && (0..self.rows).contains(&y);
        match self.edges {
            Edges::Torus => Some((y.rem_euclid(self.rows), x.rem_euclid(self.columns))),
            Edges::Fixed => on_board.then_some((y, x)),
            _ => Some((y, x)),
        }
    }

    pub fn step(&mut self, generations: u64) {
        for _ in 0..generations {
            let mut counts: BTreeMap<_, u8> = self.cells.iter().map(|&cell| (cell, 0)).collect();
            for &(y, x) in &self.cells {
                for (dx, dy) in
                    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
                {
                    if let Some(cell) = self.place(x + dx, y + dy) {
                        *counts.entry(cell).or_default() += 1;
                    }
                }
            }
            counts.retain(|cell, count| {
                if self.cells.contains(cell) { &self.survival } else { &self.birth }.contains(count)
            });
            self.cells = counts.into_keys().collect();
        }
    }
}
