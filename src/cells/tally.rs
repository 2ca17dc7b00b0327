//! Live cells counted in square blocks, which a view from afar shows as shades.

use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::memory;

/// The shade of a block with hardly any life. A lone glider must still be seen.
const FAINTEST: f32 = 125.0;

#[derive(Debug)]
pub struct Tally {
    /// A block is 2 to this power cells a side, and lies on a multiple of that.
    level: u32,
    /// The window, in blocks.
    blocks: Rect,
    counts: Vec<f32>,
}

impl Tally {
    /// The blocks that `area` touches.
    pub fn over(area: Rect, level: u32) -> Result<Self> {
        let blocks = area.in_blocks(level);
        Ok(Self {
            level,
            blocks,
            counts: memory::filled(0.0, (blocks.columns * blocks.rows) as usize)?,
        })
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    /// The window, in cells.
    pub fn area(&self) -> Rect {
        let (Rect { x, y, columns, rows }, level) = (self.blocks, self.level);
        Rect::new(x << level, y << level, columns << level, rows << level)
    }

    /// Counts cells in the block that holds `x`, `y`, if it is in the window.
    #[inline(always)]
    pub fn add(&mut self, x: i64, y: i64, count: f32) {
        let (column, row) = ((x >> self.level) - self.blocks.x, (y >> self.level) - self.blocks.y);
        if (column as u64) < self.blocks.columns as u64 && (row as u64) < self.blocks.rows as u64 {
            self.counts[(row * self.blocks.columns + column) as usize] += count;
        }
    }

    /// A byte a block: 0 where it is empty, up to 255 where it is half full.
    pub fn write_shades(&self, shades: &mut Vec<u8>) -> Result<()> {
        memory::refill(shades, 0, self.counts.len())?;
        let gain = (255.0 - FAINTEST) * std::f32::consts::SQRT_2 / (1_u64 << self.level) as f32;
        for (shade, &count) in shades.iter_mut().zip(&self.counts) {
            if count > 0.0 {
                *shade = (FAINTEST + gain * count.sqrt()) as u8;
            }
        }
        Ok(())
    }
}
