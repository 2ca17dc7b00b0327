//! The public face of the engine.

mod files;
mod live_cells;
mod place;
mod read;
mod rule_and_surface;
mod snapshot;

pub use live_cells::LiveCells;
pub use place::Orientation;
pub use read::{CellList, MAX_LISTED};
pub use snapshot::Snapshot;

use crate::base::budget::Budget;
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::{EXACT_LIMIT, Point, Rect, Size};
use crate::base::memory;
use crate::base::sliced::{Meter, at_once};
use crate::cells::sorter::CellSorter;
use crate::cells::{Cells, Moved, bands};
use crate::engine::{self, Costs, Density, Engine, Soup, Symmetry};
use crate::format::{About, board};
use crate::rule::Rule;
use crate::topology::{Edges, Topology};
use std::sync::Arc;

/// A world of cells, with its edges and its generation.
///
/// `x` is the column and `y` the row, counted from the board's top-left cell. A call that fails
/// leaves the universe as it was.
///
/// ```
/// use vida::Universe;
///
/// let mut universe = Universe::new(5, 5)?;
/// for x in 1..=3 {
///     universe.set(x, 2, true)?;
/// }
/// universe.step(1)?;
/// assert_eq!(universe.live_cells()?, [(2, 1), (2, 2), (2, 3)]);
/// # Ok::<(), vida::Error>(())
/// ```
#[derive(Debug)]
pub struct Universe {
    engine: Box<dyn Engine>,
    topology: Topology,
    rule: Rule,
    generation: u64,
    about: Arc<About>,
    warnings: Vec<Error>,
}

impl Universe {
    /// An empty torus under B3/S23. Each side is from 1 to 16,384.
    pub fn new(columns: u32, rows: u32) -> Result<Self> {
        Self::empty(Topology::plain(Size::new(columns.into(), rows.into())?, Edges::Torus))
    }

    #[doc(hidden)]
    pub fn empty(topology: Topology) -> Result<Self> {
        Self::with(topology, Rule::default())
    }

    /// An empty one on any surface, under any rule.
    ///
    /// ```
    /// let universe = vida::Universe::with("K30*,20".parse()?, "WireWorld".parse()?)?;
    /// assert_eq!((universe.columns(), universe.states()), (30, 4));
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn with(topology: Topology, rule: Rule) -> Result<Self> {
        let topology = board::suited(topology, &rule)?;
        Ok(Self {
            engine: engine::choose(topology, &rule)?,
            topology,
            rule,
            generation: 0,
            about: Arc::default(),
            warnings: Vec::new(),
        })
    }

    /// These cells alone on the plane, under this universe's rule.
    #[doc(hidden)]
    pub fn empty_plane(&self) -> Result<Self> {
        let rule = self.rule.counted_from(self.generation);
        Self::with(Topology::plane(self.topology.size), rule)
    }

    /// These cells of it alone, in their states, on the same surface and at the same generation.
    pub(crate) fn with_only(&self, cells: &[Point]) -> Result<Self> {
        let mut sorter = CellSorter::up_to((self.states() - 1) as u8)?;
        cells.iter().try_for_each(|&cell| sorter.add(cell, self.engine.get(cell)))?;
        let mut alone = Self::with(self.topology, self.rule.clone())?;
        alone.engine.paint(&sorter, true)?;
        Ok(Self { generation: self.generation, ..alone })
    }

    /// As `with`, where the memory of a large board would take long to come by.
    #[doc(hidden)]
    pub async fn warmed(topology: Topology, rule: Rule, meter: &Meter) -> Result<Self> {
        if meter.is_sliced() && topology.is_bounded() {
            memory::warm(topology.size.area() as usize / 4, meter).await;
        }
        Self::with(topology, rule)
    }

    /// The surface itself, where [`topology`](Self::topology) gives its spelling.
    pub fn surface(&self) -> Topology {
        self.topology
    }

    #[doc(hidden)]
    pub fn costs(&self) -> Costs {
        self.engine.costs()
    }

    /// The board's width.
    pub fn columns(&self) -> u32 {
        self.topology.size.columns()
    }

    /// The board's height.
    pub fn rows(&self) -> u32 {
        self.topology.size.rows()
    }

    /// How many generations have passed.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Advances exactly that many generations. If memory or a limit runs out on the way, it fails
    /// and stays at the last whole generation.
    pub fn step(&mut self, generations: u64) -> Result<()> {
        let target = self.generation_after(generations)?;
        self.advance_to(target, &mut Budget::unlimited())
    }

    #[doc(hidden)]
    pub fn generation_after(&self, generations: u64) -> Result<u64> {
        let target = self.generation.saturating_add(generations);
        if target < EXACT_LIMIT as u64 { Ok(target) } else { Err(Reason::TooLate.into()) }
    }

    /// Steps towards `target` while the budget lasts, and always rests on a whole generation.
    #[doc(hidden)]
    pub fn advance_to(&mut self, target: u64, budget: &mut Budget) -> Result<()> {
        self.engine.advance(&mut self.generation, target, budget)
    }

    /// As `advance_to`, all the way.
    #[doc(hidden)]
    pub async fn run_to(&mut self, target: u64, meter: &Meter) -> Result<()> {
        self.generation_after(target.saturating_sub(self.generation))?;
        while self.generation < target {
            meter.repeat(&mut |budget| self.advance_to(target, budget).map(Some)).await?;
            meter.spend(1).await;
        }
        Ok(())
    }

    /// Whether a cell is in any state but 0.
    pub fn get(&self, x: i64, y: i64) -> Result<bool> {
        self.get_state(x, y).map(|state| state != 0)
    }

    /// Puts a cell in state 1, or in state 0.
    pub fn set(&mut self, x: i64, y: i64, alive: bool) -> Result<()> {
        self.check_cell(x, y)?;
        self.engine.set((x, y), alive.into())
    }

    /// A cell's state, under any rule.
    pub fn get_state(&self, x: i64, y: i64) -> Result<u8> {
        self.check_cell(x, y)?;
        Ok(self.engine.get((x, y)))
    }

    /// Puts a cell in one of the rule's [`states`](Self::states).
    ///
    /// ```
    /// let mut wire = vida::Universe::new(3, 3)?;
    /// wire.set_rule("WireWorld")?;
    /// wire.set_state(1, 1, 2)?;
    /// wire.step(1)?;
    /// assert_eq!(wire.get_state(1, 1)?, 3);
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn set_state(&mut self, x: i64, y: i64, state: u8) -> Result<()> {
        self.check_cell(x, y)?;
        if u32::from(state) >= self.states() {
            let max = i64::from(self.states()) - 1;
            return Err(Reason::OutOfRange { name: "state".into(), min: 0, max }.into());
        }
        self.engine.set((x, y), state)
    }

    /// Paints cells moved by so much. Those off a bounded board are left out. In slices, a failure
    /// may leave some of them painted.
    #[doc(hidden)]
    pub async fn paint(
        &mut self,
        cells: &Cells,
        (dx, dy): Point,
        alive: bool,
        meter: &Meter,
    ) -> Result<()> {
        let Some(area) = cells.bounds().map(|bounds| bounds.moved(dx, dy)) else { return Ok(()) };
        bands::each(&Moved(cells, (dx, dy)), area, meter, &mut |band| {
            self.engine.paint(band, alive)
        })
        .await
    }

    /// Turns a live cell dead, and a dead one alive.
    pub fn toggle(&mut self, x: i64, y: i64) -> Result<()> {
        self.set(x, y, !self.get(x, y)?)
    }

    /// It fails if there is none.
    #[doc(hidden)]
    pub fn part_on_board(&self, area: Rect) -> Result<Rect> {
        match area.intersection(self.topology.extent()) {
            Some(part) => Ok(part),
            None => self.check_cell(area.x, area.y).map(|()| area),
        }
    }

    fn check_cell(&self, x: i64, y: i64) -> Result<()> {
        if self.topology.extent().contains(x, y) {
            return Ok(());
        }
        if !Rect::EVERYWHERE.contains(x, y) && !self.topology.is_bounded() {
            return Err(Reason::TooFar.into());
        }
        let (columns, rows) = (self.columns().into(), self.rows().into());
        Err(Reason::OffBoard { x, y, columns, rows }.into())
    }

    /// Kills every cell, and returns to generation 0.
    pub fn clear(&mut self) {
        self.engine.clear();
        self.start_afresh();
    }

    /// Replaces the cells with exactly `percent` of the board alive, at generation 0, and returns
    /// the seed. A seed gives the same board on every platform and in every version.
    pub fn randomize(&mut self, percent: f64, seed: Option<u32>) -> Result<u32> {
        self.randomize_with(percent, seed, None)
    }

    /// As [`randomize`](Self::randomize). With a symmetry, the population is the nearest that it
    /// allows.
    ///
    /// ```
    /// let mut universe = vida::Universe::new(16, 16)?;
    /// universe.randomize_with(30.0, Some(7), Some(vida::Symmetry::D4))?;
    /// assert_eq!(universe.population(), 76);
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn randomize_with(
        &mut self,
        percent: f64,
        seed: Option<u32>,
        symmetry: Option<Symmetry>,
    ) -> Result<u32> {
        let seed = seed.unwrap_or_else(fresh_seed);
        at_once(async |meter| self.fill_with_soup(percent, seed, symmetry, meter).await)
            .map(|()| seed)
    }

    /// The cells stay as they are until the soup is whole.
    #[doc(hidden)]
    pub async fn fill_with_soup(
        &mut self,
        percent: f64,
        seed: u32,
        symmetry: Option<Symmetry>,
        meter: &Meter,
    ) -> Result<()> {
        let density = Density::from_percent(percent)?;
        let mut soup =
            Soup::new(self.topology.size, density, seed, symmetry, self.engine.lend_memory())?;
        let work = &mut |budget: &mut Budget| {
            let is_whole = soup.advance(budget);
            meter.report(soup.progress(), 1.0);
            Ok(is_whole.then_some(()))
        };
        meter.repeat(work).await?;
        self.engine.take_soup(&mut soup)?;
        self.start_afresh();
        Ok(())
    }

    #[cfg(any(test, feature = "_testing"))]
    #[doc(hidden)]
    pub fn change_over(&mut self) {
        self.engine.change_over();
    }

    #[doc(hidden)]
    pub fn at_generation(self, generation: u64) -> Self {
        Self { generation, ..self }
    }

    /// The same cells at generation 0.
    #[doc(hidden)]
    pub fn restarted(mut self) -> Result<Self> {
        let rule = self.rule.counted_from(self.generation);
        if rule != self.rule {
            self.apply_rule(rule)?;
        }
        Ok(Self { generation: 0, ..self })
    }

    fn start_afresh(&mut self) {
        (self.generation, self.about, self.warnings) = (0, Arc::default(), Vec::new());
    }
}

pub fn fresh_seed() -> u32 {
    // Without a source of entropy, a repeated board is better than none.
    getrandom::u32().unwrap_or(0)
}
