//! Live cells apart from any engine: what files, boards and the clipboard hand one another.

pub mod bands;
pub mod byte_tiles;
pub mod leaf;
pub mod sorter;
pub mod squares;
pub mod tally;
pub mod tree;

use crate::base::error::{Reason, Result};
use crate::base::geometry::{EXACT_LIMIT, Point, Rect, low_bits, set_bits};
use crate::base::memory;

pub const MAX_CELLS: u64 = 1 << 28;
pub const MAX_SPAN: i64 = 1 << 31;
/// 512 MB of strips. Only tens of millions of isolated cells get here before [`MAX_CELLS`].
const MAX_STRIPS: usize = 1 << 25;

/// Up to 64 cells of one row, in one state: bit `n` is the cell at `x + n`. At least one is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    pub x: i64,
    pub y: i64,
    pub bits: u64,
    pub state: u8,
}

impl Strip {
    /// In state 1.
    #[inline(always)]
    pub fn new(x: i64, y: i64, bits: u64) -> Self {
        Self { x, y, bits, state: 1 }
    }
    pub fn bounds(self) -> Rect {
        let (first, end) = (self.bits.trailing_zeros(), 64 - self.bits.leading_zeros());
        Rect::new(self.x + i64::from(first), self.y, (end - first).into(), 1)
    }

    pub fn cell(x: i64, y: i64) -> Self {
        Self::new(x, y, 1)
    }

    /// Up to 128 cells of a row, from `x` on, as far as they lie in `area`.
    #[inline(always)]
    pub fn visit_pair(x: i64, y: i64, words: [u64; 2], area: Rect, visit: Visit) -> Result<()> {
        for (x, word) in [(x, words[0]), (x + 64, words[1])] {
            let bits = word & area.column_mask(x);
            if bits != 0 {
                visit(Self::new(x, y, bits))?;
            }
        }
        Ok(())
    }

    /// Its cells in the aligned word that holds the first, and in the word after.
    #[inline]
    pub fn halves(self) -> [u64; 2] {
        let skipped = self.bits.trailing_zeros();
        let (bits, offset) = (self.bits >> skipped, (self.x + i64::from(skipped)) & 63);
        [bits << offset, (bits >> 1) >> (63 - offset)]
    }

    pub fn points(self) -> impl Iterator<Item = (i64, i64)> {
        set_bits(self.bits).map(move |bit| (self.x + bit, self.y))
    }

    pub fn clipped(self, area: Rect) -> Option<Self> {
        let bits = self.bits & area.column_mask(self.x);
        (bits != 0 && area.contains(area.x, self.y)).then_some(Self { bits, ..self })
    }
}

/// Receives strips. An error ends the scan.
pub type Visit<'a> = &'a mut dyn FnMut(Strip) -> Result<()>;

/// Live cells in any form, which an engine can take in.
pub trait CellSource {
    /// Visits the live cells of `area`, by row and then column.
    fn scan(&self, area: Rect, visit: Visit) -> Result<()>;
}

/// Other cells, moved by so much.
pub struct Moved<'a>(pub &'a dyn CellSource, pub Point);

impl CellSource for Moved<'_> {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        let &Self(cells, (dx, dy)) = self;
        cells.scan(area.moved(-dx, -dy), &mut |strip| {
            visit(Strip { x: strip.x + dx, y: strip.y + dy, ..strip })
        })
    }
}

/// Other cells, but for those in a state that a rule of so many lacks.
pub struct Below<'a>(pub &'a dyn CellSource, pub u16);

impl CellSource for Below<'_> {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        self.0.scan(area, &mut |strip| {
            if u16::from(strip.state) < self.1 { visit(strip) } else { Ok(()) }
        })
    }
}

/// A strip relative to the origin, at 16 bytes.
#[derive(Clone, Copy, Debug)]
struct Relative {
    x: i32,
    y: i32,
    bits: u64,
}

/// A set of live cells, added by row and then column.
///
/// # Guarantees
/// It holds at most [`MAX_CELLS`] cells, within [`MAX_SPAN`] a side.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    origin: (i64, i64),
    strips: Vec<Relative>,
    /// Those of the strips, up to the last that is not 1.
    states: Vec<u8>,
    bounds: Option<Rect>,
    population: u64,
}

impl Cells {
    pub fn bounds(&self) -> Option<Rect> {
        self.bounds
    }

    pub fn population(&self) -> u64 {
        self.population
    }

    pub fn highest_state(&self) -> u8 {
        self.states.iter().fold(1, |highest, &state| highest.max(state))
    }

    pub fn strip_count(&self) -> usize {
        self.strips.len()
    }

    pub fn strips(&self) -> impl Iterator<Item = Strip> + '_ {
        self.strips_from(0)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        self.strips().flat_map(Strip::points)
    }

    fn strips_from(&self, first: usize) -> impl Iterator<Item = Strip> + '_ {
        let (left, top) = self.origin;
        (first..).zip(&self.strips[first..]).map(move |(at, &Relative { x, y, bits })| Strip {
            x: left + i64::from(x),
            y: top + i64::from(y),
            bits,
            state: self.states.get(at).copied().unwrap_or(1),
        })
    }

    pub fn push(&mut self, strip: Strip) -> Result<()> {
        let added = strip.bounds();
        if self.bounds.is_none() {
            self.origin = (added.x, added.y);
        }
        let bounds = self.bounds.map_or(added, |bounds| bounds.union(added));
        let population = self.population + u64::from(strip.bits.count_ones());
        check_spellable(population, bounds)?;
        if self.strips.len() == MAX_STRIPS {
            return Err(Reason::TooScattered { limit: MAX_STRIPS as i64 }.into());
        }
        let relative = Relative {
            x: (added.x - self.origin.0) as i32,
            y: (added.y - self.origin.1) as i32,
            bits: strip.bits >> strip.bits.trailing_zeros(),
        };
        if strip.state != 1 {
            let skipped = self.strips.len() - self.states.len();
            memory::reserve(&mut self.states, skipped + 1)?;
            self.states.resize(self.strips.len(), 1);
            self.states.push(strip.state);
        }
        memory::push(&mut self.strips, relative)?;
        (self.bounds, self.population) = (Some(bounds), population);
        Ok(())
    }

    pub fn translate(&mut self, dx: i64, dy: i64) {
        self.origin = (self.origin.0 + dx, self.origin.1 + dy);
        self.bounds = self.bounds.map(|area| area.moved(dx, dy));
    }
}

impl CellSource for Cells {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        let first =
            self.strips.partition_point(|strip| self.origin.1 + i64::from(strip.y) < area.y);
        let strips = self.strips_from(first).take_while(|strip| strip.y < area.bottom());
        strips.filter_map(|strip| strip.clipped(area)).try_for_each(visit)
    }
}

/// Refuses what is too large to be written, or held, cell by cell.
pub fn check_spellable(population: u64, bounds: Rect) -> Result<()> {
    if population > MAX_CELLS {
        Err(Reason::TooManyCells { limit: MAX_CELLS as i64 }.into())
    } else if bounds.columns.max(bounds.rows) > MAX_SPAN {
        Err(Reason::TooWide { limit: MAX_SPAN }.into())
    } else {
        Ok(())
    }
}

/// Gathers runs of live cells, given by row and then column, into strips.
#[derive(Debug)]
pub struct Runs {
    cells: Cells,
    open: Strip,
}

impl Default for Runs {
    fn default() -> Self {
        Self { cells: Cells::default(), open: Strip::new(0, i64::MIN, 0) }
    }
}

impl Runs {
    /// Takes dead runs too, so that a reader need not branch on every tag.
    #[inline(always)]
    pub fn add(&mut self, x: i64, y: i64, length: i64, alive: bool) -> Result<()> {
        let offset = x - self.open.x;
        if y == self.open.y && offset + length < 64 {
            self.open.bits |= ((u64::from(alive) << length) - u64::from(alive)) << offset;
            return Ok(());
        }
        if alive { self.add_in_new_strips(x, y, length, 1) } else { Ok(()) }
    }

    /// Once this has been called, `add` must not be.
    pub fn add_in_state(&mut self, x: i64, y: i64, length: i64, state: u8) -> Result<()> {
        match state {
            0 => Ok(()),
            _ if state == self.open.state && y == self.open.y && x + length - self.open.x < 64 => {
                self.add(x, y, length, true)
            }
            _ => self.add_in_new_strips(x, y, length, state),
        }
    }

    fn add_in_new_strips(&mut self, x: i64, y: i64, length: i64, state: u8) -> Result<()> {
        check_spellable(self.cells.population + length as u64, Rect::cell(x, y))?;
        if x.max(y) + length > EXACT_LIMIT {
            return Err(Reason::TooFar.into());
        }
        let mut done = 0;
        while done < length {
            self.close()?;
            self.open = Strip { x: x + done, y, bits: low_bits(length - done), state };
            done += 64;
        }
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        if self.open.bits == 0 { Ok(()) } else { self.cells.push(self.open) }
    }

    pub fn finish(mut self) -> Result<Cells> {
        self.close()?;
        Ok(self.cells)
    }
}
