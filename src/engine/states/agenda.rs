//! The cells that a step must work out: at most one rectangle in each tile.

use super::seam::runs_off;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::cells::byte_tiles::rest_of_tile;
use crate::topology::Topology;
use rustc_hash::FxHashMap;

#[derive(Debug)]
pub struct Agenda {
    topology: Topology,
    extent: Rect,
    level: u32,
    range: i64,
    /// Those before `done` are done.
    areas: Vec<Rect>,
    done: usize,
    /// By tile, where its latest area is.
    places: FxHashMap<Point, u32>,
    /// Whether something may be missing from it.
    pub is_incomplete: bool,
}

impl Agenda {
    pub fn new(topology: Topology, level: u32, range: i64) -> Self {
        let (extent, areas, places) = (topology.extent(), Vec::new(), FxHashMap::default());
        Self { topology, extent, level, range, areas, done: 0, places, is_incomplete: false }
    }

    pub fn blank(&self) -> Self {
        Self::new(self.topology, self.level, self.range)
    }

    pub fn clear(&mut self) {
        self.areas.clear();
        self.places.clear();
        self.done = 0;
    }

    pub fn first(&self) -> Option<Rect> {
        self.areas.get(self.done).copied()
    }

    /// Takes so many rows off the top of the first.
    pub fn strike_off(&mut self, rows: i64) {
        match &mut self.areas[self.done] {
            area if area.rows > rows => (area.y, area.rows) = (area.y + rows, area.rows - rows),
            _ => self.done += 1,
        }
    }

    /// As much of it as is on the surface.
    pub fn wake(&mut self, area: Rect) -> Result<()> {
        let Some(area) = area.intersection(self.extent) else { return Ok(()) };
        let (level, mut y) = (self.level, area.y);
        while y < area.bottom() {
            let (rows, mut x) = (rest_of_tile(y, area.bottom(), level), area.x);
            while x < area.right() {
                let part = Rect { x, y, columns: rest_of_tile(x, area.right(), level), rows };
                match self.places.get(&(x >> level, y >> level)).map(|&at| at as usize) {
                    Some(at) if at >= self.done => self.areas[at] = self.areas[at].union(part),
                    _ => {
                        memory::push(&mut self.areas, part)?;
                        let at = self.areas.len() as u32 - 1;
                        memory::insert(&mut self.places, (x >> level, y >> level), at)?;
                    }
                }
                x += part.columns;
            }
            y += rows;
        }
        Ok(())
    }

    /// Every cell that has a neighbour in the area. On each surface, a cell is a neighbour of its
    /// own neighbours.
    pub fn wake_around(&mut self, area: Rect) -> Result<()> {
        let reach = area.with_margin(self.range);
        self.wake(reach)?;
        runs_off(self.topology, reach, self.range, self.level, &mut |run| self.wake(run.cells()))
    }
}
