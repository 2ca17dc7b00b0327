//! Splits a repeating cluster wherever its parts would evolve the same alone.
//!
//! Each cell carries a label through one period. Labels are joined where cells touch, and wherever
//! a cell's fate differs from what the labels around it would each bring about alone.

use super::sandbox::{Orbit, Sandbox};
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::rule::ring_of;

/// Cells times generations. Past it, a cluster stays whole.
const MAX_WORK: i64 = 1 << 22;

/// Sets of labels. 0 stands for a dead cell.
struct Labels {
    parents: Vec<u32>,
    joined: bool,
}

impl Labels {
    fn root(&mut self, mut label: u32) -> u32 {
        while self.parents[label as usize] != label {
            let parent = self.parents[self.parents[label as usize] as usize];
            (self.parents[label as usize], label) = (parent, parent);
        }
        label
    }

    fn join(&mut self, first: u32, second: u32) {
        let (first, second) = (self.root(first), self.root(second));
        if first != second && first.min(second) != 0 {
            (self.parents[first.max(second) as usize], self.joined) = (first.min(second), true);
        }
    }
}

/// For each cell, the index of the first cell of its part.
pub async fn split(
    sandbox: &Sandbox,
    cells: &[Point],
    orbit: Orbit,
    meter: &Meter,
) -> Result<Vec<u32>> {
    let area = orbit.envelope.with_margin(2);
    let mut parts = memory::filled(0, cells.len())?;
    if area.columns * area.rows * orbit.period as i64 > MAX_WORK {
        return Ok(parts);
    }
    let place = |x: i64, y: i64| ((y - area.y) * area.columns + x - area.x) as usize;
    let blank = || memory::filled(0_u32, (area.columns * area.rows) as usize);
    let inside = area.with_margin(-1).intersection(sandbox.walls).unwrap_or(orbit.envelope);
    let rule = &sandbox.gates;
    let mut labels = Labels { parents: (0..cells.len() as u32 + 1).collect(), joined: true };

    // The first round only joins what touches, so that no half-made part decides anything.
    let mut generations = 0;
    while std::mem::take(&mut labels.joined) {
        let mut grid = blank()?;
        for (label, &(x, y)) in (1..).zip(cells) {
            grid[place(x, y)] = label;
        }
        for _ in 0..generations.max(1) {
            let mut next = blank()?;
            for at in 0..inside.columns * inside.rows {
                let (x, y) = (inside.x + at % inside.columns, inside.y + at / inside.columns);
                if x == inside.x {
                    meter.spend(2 * inside.columns as usize).await;
                }
                let mut near = [0; 9];
                for (index, label) in (0..).zip(&mut near) {
                    *label = labels.root(grid[place(x + index % 3 - 1, y + index / 3 - 1)]);
                }
                // Under the label 0, every cell counts.
                let lives = |only: u32| {
                    let counts = |dx: i64, dy: i64| {
                        let label = near[(3 * dy + dx + 4) as usize];
                        label != 0 && (only == 0 || label == only)
                    };
                    rule.next(counts(0, 0), ring_of(counts))
                };
                let some = near.iter().fold(0, |some, &label| label.max(some));
                let is_alive = some != 0 && lives(0);
                let is_mixed = near.iter().any(|&label| label != 0 && label != some);
                let interact = || is_alive || near.iter().any(|&label| label != 0 && lives(label));
                if is_mixed && (near[4] != 0 || generations > 0 && interact()) {
                    near.iter().for_each(|&label| labels.join(some, label));
                }
                next[place(x, y)] = if is_alive { some } else { 0 };
            }
            grid = next;
        }
        if generations == 0 {
            (generations, labels.joined) = (orbit.period, true);
            continue;
        }
        // A spark belongs to whatever makes it again.
        for (label, &(x, y)) in (1..).zip(cells) {
            labels.join(label, grid[place(x + orbit.shift.0, y + orbit.shift.1)]);
        }
    }
    for (label, part) in (1..).zip(&mut parts) {
        *part = labels.root(label) - 1;
    }
    Ok(parts)
}
