//! Spells out a tree whose leaves are 2 × 2 states, since no engine runs such a tree.

use crate::base::error::Result;
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::cells::Strip;
use crate::cells::byte_tiles::{ByteTiles, LEAST_LEVEL, MAX_IN_USE, too_many_in_use};

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// States at level 1, and above that the numbers of nodes, from 1.
    quadrants: [u32; 4],
    /// How many tiles its cells take.
    tiles: f32,
}

#[derive(Debug, Default)]
pub struct StateTree(Vec<Node>);

impl StateTree {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn node(&self, number: u32) -> Node {
        number.checked_sub(1).map_or_else(Node::default, |at| self.0[at as usize])
    }

    /// Gives its number, or 0 if it is empty.
    pub fn add(&mut self, level: u32, quadrants: [u32; 4]) -> Result<u32> {
        let tiles = if level > LEAST_LEVEL {
            quadrants.iter().map(|&it| self.node(it).tiles).sum()
        } else {
            1.0
        };
        memory::push(&mut self.0, Node { quadrants, tiles })?;
        Ok(if quadrants == [0; 4] { 0 } else { self.0.len() as u32 })
    }

    /// The root's quadrants meet at the origin.
    pub async fn spelled(&self, root: u32, level: u32, meter: &Meter) -> Result<ByteTiles> {
        let tiles = self.node(root).tiles;
        if tiles > (MAX_IN_USE >> (2 * LEAST_LEVEL)) as f32 {
            return Err(too_many_in_use());
        }
        let (mut byte_tiles, corner) = (ByteTiles::default(), -1 << (level - 1));
        let mut squares = vec![(corner, corner, level, root)];
        while let Some((x, y, level, node)) = squares.pop() {
            if level == 0 {
                byte_tiles.add(Strip { state: node as u8, ..Strip::cell(x, y) })?;
            } else if level == LEAST_LEVEL && byte_tiles.offset(x, y) == 0 {
                self.fill(byte_tiles.tile_mut((x >> level, y >> level))?, level, node);
                meter.report(byte_tiles.tile_count() as f64, tiles.into());
                meter.spend(100).await;
            } else {
                let half = 1 << (level - 1);
                let quadrants = (0..).zip(self.node(node).quadrants).filter(|&(_, it)| it != 0);
                squares.extend(
                    quadrants.map(|(at, it)| (x + at % 2 * half, y + at / 2 * half, level - 1, it)),
                );
            }
        }
        Ok(byte_tiles)
    }

    /// The square at the start of some cells of a tile.
    fn fill(&self, cells: &mut [u8], level: u32, node: u32) {
        for (at, quadrant) in self.node(node).quadrants.into_iter().enumerate() {
            let cells = &mut cells[(((at / 2) << LEAST_LEVEL) + at % 2) << (level - 1)..];
            match level {
                1 => cells[0] = quadrant as u8,
                _ if quadrant != 0 => self.fill(cells, level - 1, quadrant),
                _ => {}
            }
        }
    }
}
