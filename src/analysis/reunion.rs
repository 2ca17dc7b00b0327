//! Finds the parts of a board that recur together, however far apart they lie.
//!
//! It runs the real board and keeps every cell that has lived. Where such cells, with all that lie
//! near them, are exactly as they began, nothing outside has touched them, and they have recurred.
//! Those cells are gathered only when a part seems to recur without them: more could only spoil that.

use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::cells::bands;
use crate::universe::Universe;
use rustc_hash::FxHashMap;

/// Cells further apart than this share no neighbour.
pub const NEAR: i64 = 2;

/// A set of cells, in words of 64 along a row.
#[derive(Debug, Default)]
struct Bitmap(FxHashMap<Point, u64>);

impl Bitmap {
    fn has(&self, (x, y): Point) -> bool {
        self.0.get(&(x >> 6, y)).is_some_and(|word| word >> (x & 63) & 1 != 0)
    }

    fn add_word(&mut self, place: Point, bits: u64) -> Result<()> {
        match self.0.get_mut(&place) {
            Some(word) => *word |= bits,
            None => memory::insert(&mut self.0, place, bits)?,
        }
        Ok(())
    }

    fn add(&mut self, (x, y): Point) -> Result<()> {
        self.add_word((x >> 6, y), 1 << (x & 63))
    }

    async fn add_all(&mut self, universe: &Universe, meter: &Meter) -> Result<()> {
        let area = universe.bounds().unwrap_or(Rect::cell(0, 0));
        bands::scan(universe.source(), area, meter, &mut |strip| {
            let words = (strip.bounds().x >> 6..).zip(strip.halves());
            words
                .filter(|&(_, bits)| bits != 0)
                .try_for_each(|(x, bits)| self.add_word((x, strip.y), bits))
        })
        .await
    }
}

/// Something that may be a part of a larger whole.
#[derive(Clone, Copy, Debug)]
pub struct Suspect {
    pub cell: Point,
    /// It can be as it began only at multiples of this.
    pub period: u64,
    /// A cell of its whole that began alive, and was last found dead. It is the first to look at.
    pub witness: Point,
}

#[derive(Debug)]
pub struct Reunion {
    /// It counts generations from the start.
    board: Universe,
    start: Bitmap,
    /// The cells that have lived, up to the generation of `behind`.
    ever: Bitmap,
    /// A second board, which catches up only when they are needed.
    behind: Universe,
    /// In this generation: the cells that were searched, and those of them that have recurred.
    searched: Bitmap,
    recurred: Bitmap,
}

impl Reunion {
    pub async fn of(board: Universe, meter: &Meter) -> Result<Self> {
        let mut start = Bitmap::default();
        start.add_all(&board, meter).await?;
        memory::check_room(32 * start.0.capacity())?;
        let (ever, searched, recurred) =
            (Bitmap(start.0.clone()), Bitmap::default(), Bitmap::default());
        let board = board.restarted()?;
        Ok(Self { behind: board.duplicate()?, board, start, ever, searched, recurred })
    }

    pub fn population(&self) -> u64 {
        self.board.population()
    }

    pub async fn step(&mut self, meter: &Meter) -> Result<()> {
        self.searched.0.clear();
        self.recurred.0.clear();
        self.board.run_to(self.board.generation() + 1, meter).await
    }

    /// Whether it lies in a whole that has been given in this generation.
    pub fn has_recurred(&self, suspect: &Suspect) -> bool {
        self.recurred.has(suspect.cell)
    }

    /// The live cells of the suspect's whole, unrolled around it, if that has recurred.
    pub async fn whole_of(
        &mut self,
        suspect: &mut Suspect,
        meter: &Meter,
    ) -> Result<Option<Vec<Point>>> {
        loop {
            let whole = self.region_of(suspect, meter).await?;
            if whole.is_none() || self.behind.generation() == self.board.generation() {
                let topology = self.board.surface();
                whole
                    .iter()
                    .flatten()
                    .try_for_each(|&cell| self.recurred.add(topology.wrapped(cell)))?;
                return Ok(whole);
            }
            while self.behind.generation() < self.board.generation() {
                self.behind.run_to(self.behind.generation() + 1, meter).await?;
                self.ever.add_all(&self.behind, meter).await?;
            }
            self.searched.0.clear();
        }
    }

    /// The same, if only the cells gathered so far had lived.
    async fn region_of(
        &mut self,
        suspect: &mut Suspect,
        meter: &Meter,
    ) -> Result<Option<Vec<Point>>> {
        let (Suspect { cell, period, witness: (x, y) }, topology) =
            (*suspect, self.board.surface());
        if !self.board.generation().is_multiple_of(period)
            || !self.board.is_alive(x, y)
            || self.searched.has(cell)
        {
            return Ok(None);
        }
        let (mut region, mut own, mut at) = (vec![cell], Bitmap::default(), 0);
        own.add(cell)?;
        while let Some(&(x, y)) = region.get(at) {
            let place = topology.wrapped((x, y));
            let began_alive = self.start.has(place);
            if began_alive != self.board.is_alive(x, y) || self.searched.has(place) {
                if began_alive {
                    suspect.witness = place;
                }
                return Ok(None);
            }
            self.searched.add(place)?;
            for near in (-NEAR..=NEAR).flat_map(|dy| (-NEAR..=NEAR).map(move |dx| (x + dx, y + dy)))
            {
                let place = topology.wrapped(near);
                if self.ever.has(place) && !own.has(place) {
                    own.add(place)?;
                    memory::push(&mut region, near)?;
                }
            }
            at += 1;
            meter.spend(10).await;
        }
        region.retain(|&cell| self.start.has(topology.wrapped(cell)));
        Ok(Some(region))
    }
}
