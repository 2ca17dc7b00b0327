//! When each cell around the view last changed, for trails and the tint of young cells.

use super::document::Revisions;
use vida::base::error::Result;
use vida::base::geometry::{Rect, set_bits};
use vida::base::memory;
use vida::format::history::ENVELOPE;
use vida::topology::Topology;
use vida::universe::Universe;

/// A view of more cells shows no trails.
const MAX_SHOWN: i64 = 1 << 20;
/// Cells are remembered this far beyond the view, so that it can move without losing them.
const MARGIN: i64 = 128;
/// A cell is young for so many generations.
const YOUTH: u32 = 4;
/// A trail fades in so many shades.
const SHADES: u32 = 32;
/// A trail that never ends fades over so many generations, down to this shade.
const SETTLING: u32 = 16;
const LASTING_SHADE: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Generations(u32),
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Trail,
    Young,
    Mark,
}

/// How a cell is coloured. It travels as one byte.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    pub is_alive: bool,
    pub hue: Hue,
    /// From 0, for the plain colour, to 1.
    pub strength: f64,
    /// Whether it has just been born, or has just died.
    pub is_new: bool,
}

// The bytes. Those below are a trail's shades, and those after `BORN` the rest of youth.
const DIED: u32 = SHADES + 1;
const MARKED_DEAD: u32 = DIED + 1;
const MARKED_ALIVE: u32 = DIED + 2;
const BORN: u32 = DIED + 3;
const ALIVE: u32 = BORN + YOUTH;

impl Tint {
    /// By their bytes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=ALIVE).map(|byte| {
            let (hue, strength) = match byte {
                ..=DIED => (Hue::Trail, f64::from(byte.min(SHADES)) / f64::from(SHADES)),
                MARKED_DEAD | MARKED_ALIVE => (Hue::Mark, 1.0),
                _ => (Hue::Young, f64::from(ALIVE - byte) / f64::from(YOUTH)),
            };
            Self {
                is_alive: byte >= MARKED_ALIVE,
                hue,
                strength,
                is_new: matches!(byte, DIED | BORN),
            }
        })
    }
}

/// A trail's shades, in a form that needs no division and no branch: a soup defeats any guess.
#[derive(Clone, Copy)]
struct Fading {
    generations: u32,
    last_shade: u32,
    /// Shades a generation, in 32 bits of fraction.
    slope: u64,
}

impl Fading {
    fn of(length: Length) -> Self {
        let (generations, last_shade) = match length {
            Length::Generations(generations) => (generations, 0),
            Length::Endless => (SETTLING, LASTING_SHADE),
        };
        let slope = (u64::from(SHADES - last_shade) << 32) / u64::from(generations);
        Self { generations, last_shade, slope }
    }

    #[inline(always)]
    fn byte(self, is_alive: u32, has_changed: bool, age: u32) -> u8 {
        let left = u64::from(self.generations.saturating_sub(age));
        let shade = self.last_shade + ((left * self.slope + u64::from(u32::MAX)) >> 32) as u32;
        let dead = (shade + u32::from(age == 0)) * u32::from(has_changed);
        let alive = ALIVE - YOUTH.saturating_sub(age) * u32::from(has_changed);
        (is_alive * alive + (1 - is_alive) * dead) as u8
    }
}

#[derive(Debug)]
pub struct Trail {
    /// A whole number of words wide.
    area: Rect,
    /// A bit a cell, and room for the next reading.
    alive: Vec<u64>,
    spare: Vec<u64>,
    /// For each cell, the count of steps when one last changed it, or 0.
    changed_at: Vec<u32>,
    steps: u32,
    /// What `alive` was read from.
    revisions: Revisions,
    generation: u64,
    topology: Topology,
}

impl Trail {
    /// Whether a view of these cells can have trails. Where states have colours, tints would lie.
    pub fn suits(visible: Rect, universe: &Universe) -> bool {
        visible.columns * visible.rows <= MAX_SHOWN && !universe.current_rule().is_coloured()
    }

    /// It keeps what an earlier one, which must be up to date, knows of its area.
    pub fn around(
        visible: Rect,
        universe: &Universe,
        revisions: Revisions,
        earlier: Option<&Self>,
    ) -> Result<Self> {
        let topology = universe.surface();
        let wanted = visible.with_margin(MARGIN).intersection(topology.extent()).unwrap_or(visible);
        let x = wanted.x & !63;
        let area = Rect { x, columns: (wanted.right() - x + 63) & !63, ..wanted };
        let cells = (area.columns * area.rows) as usize;
        let mut trail = Self {
            area,
            alive: memory::filled(0, cells / 64)?,
            spare: memory::filled(0, cells / 64)?,
            changed_at: memory::filled(0, cells)?,
            steps: earlier.map_or(0, |earlier| earlier.steps),
            revisions,
            generation: universe.generation(),
            topology,
        };
        trail.read(universe, 0)?;
        if let Some(earlier) = earlier
            && let Some(both) = area.intersection(earlier.area)
        {
            for y in both.y..both.bottom() {
                let row = trail.row(both, y);
                trail.changed_at[row].copy_from_slice(&earlier.changed_at[earlier.row(both, y)]);
            }
        }
        Ok(trail)
    }

    pub fn covers(&self, visible: Rect) -> bool {
        self.area.covers(visible)
    }

    /// Where one row of a part of the area lies among the cells.
    fn row(&self, part: Rect, y: i64) -> std::ops::Range<usize> {
        let start = ((y - self.area.y) * self.area.columns + part.x - self.area.x) as usize;
        start..start + part.columns as usize
    }

    /// Stamps the cells that have changed since the last reading.
    fn read(&mut self, universe: &Universe, stamp: u32) -> Result<()> {
        let (area, words) = (self.area, &mut self.spare);
        words.fill(0);
        universe.scan(area, &mut |strip| {
            let first = strip.bounds().x - area.x;
            let at = (((strip.y - area.y) * area.columns + first) / 64) as usize;
            for (word, bits) in words[at..].iter_mut().zip(strip.halves()) {
                *word |= bits;
            }
            Ok(())
        })?;
        for (at, (before, now)) in self.alive.iter().zip(&self.spare).enumerate() {
            for bit in set_bits(before ^ now) {
                self.changed_at[64 * at + bit as usize] = stamp;
            }
        }
        std::mem::swap(&mut self.alive, &mut self.spare);
        Ok(())
    }

    /// Takes in edits, which leave no trace. After any other change there is no trail left.
    pub fn caught_up(mut self, universe: &Universe, revisions: Revisions) -> Option<Self> {
        let is_same_moment = (self.generation, self.topology, self.revisions.breaks)
            == (universe.generation(), universe.surface(), revisions.breaks);
        is_same_moment.then_some(())?;
        if std::mem::replace(&mut self.revisions, revisions).edits != revisions.edits {
            self.read(universe, 0).ok()?;
        }
        Some(self)
    }

    /// It must have caught up before the step, which may not be complete yet.
    pub fn stepped(mut self, universe: &Universe, revisions: Revisions) -> Option<Self> {
        self.revisions = revisions;
        if universe.generation() > self.generation {
            (self.generation, self.steps) = (universe.generation(), self.steps.checked_add(1)?);
            self.read(universe, self.steps).ok()?;
        }
        Some(self)
    }

    /// The byte of each cell's [`Tint`], in a window that it covers.
    pub fn write_tints(
        &self,
        window: Rect,
        length: Length,
        universe: &Universe,
        bytes: &mut Vec<u8>,
    ) -> Result<()> {
        memory::refill(bytes, 0, (window.columns * window.rows) as usize)?;
        let (fading, steps) = (Fading::of(length), self.steps);
        for (y, bytes) in (window.y..).zip(bytes.chunks_mut(window.columns as usize)) {
            let row = self.row(window, y);
            let (start, stamps) = (row.start, &self.changed_at[row]);
            let mut offset = 0;
            while offset < bytes.len() {
                let (at, stamp) = (start + offset, stamps[offset]);
                let is_alive = (self.alive[at / 64] >> (at % 64)) as u32 & 1;
                bytes[offset] = fading.byte(is_alive, stamp != 0, steps - stamp);
                offset += 1;
            }
        }
        for run in universe.about().history.iter().flat_map(|states| states.within(window)) {
            let start = ((run.y - window.y) * window.columns + run.x - window.x) as usize;
            for byte in &mut bytes[start..start + (run.end - run.x) as usize] {
                *byte = match (run.state, u32::from(*byte)) {
                    (ENVELOPE, byte) => byte.max(LASTING_SHADE),
                    (_, MARKED_ALIVE..) => MARKED_ALIVE,
                    _ => MARKED_DEAD,
                } as u8;
            }
        }
        Ok(())
    }
}
