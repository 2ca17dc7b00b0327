//! The public face of the engine.

mod files;
mod read;
mod snapshot;
mod world;

pub(crate) use snapshot::Snapshot;

use crate::base::budget::Budget;
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::{EXACT_LIMIT, Edges, Size};
use crate::cells::Cells;
use crate::engine::board::{Board, Density, Soup};
use crate::format::About;
use crate::rule::{Circuit, Rule};
use std::sync::Arc;
use world::World;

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
    world: World,
    size: Size,
    rule: Rule,
    circuit: Circuit,
    generation: u64,
    about: Arc<About>,
    warnings: Vec<Error>,
}

impl Universe {
    /// An empty torus under B3/S23. Each side is from 1 to 16,384.
    pub fn new(columns: u32, rows: u32) -> Result<Self> {
        Self::empty(Size::new(columns.into(), rows.into())?, Edges::Torus)
    }

    pub(crate) fn empty(size: Size, edges: Edges) -> Result<Self> {
        Ok(Self::around(World::new(size, edges)?, size, Rule::default()))
    }

    fn around(world: World, size: Size, rule: Rule) -> Self {
        let (circuit, about, warnings) = (Circuit::of(&rule), Arc::default(), Vec::new());
        Self { world, size, rule, circuit, generation: 0, about, warnings }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The board's width.
    pub fn columns(&self) -> u32 {
        self.size.columns()
    }

    /// The board's height.
    pub fn rows(&self) -> u32 {
        self.size.rows()
    }

    /// How many generations have passed.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// What lies beyond the board.
    pub fn edges(&self) -> Edges {
        self.world.edges()
    }

    /// Changes the edges. Cells keep their coordinates, and those off a bounded board are discarded.
    pub fn set_edges(&mut self, edges: Edges) -> Result<()> {
        self.reshape(self.size, edges, (0, 0))
    }

    /// Changes the size and the edges, and moves the cells.
    pub(crate) fn reshape(&mut self, size: Size, edges: Edges, shift: (i64, i64)) -> Result<()> {
        match (&mut self.world, edges, shift) {
            (World::Plane(_), Edges::Infinite, (0, 0)) => {}
            (World::Board(board), Edges::Torus | Edges::Fixed, (0, 0)) if size == self.size => {
                board.set_torus(edges == Edges::Torus);
            }
            (world, ..) => *world = world.converted(size, edges, shift)?,
        }
        self.size = size;
        Ok(())
    }

    /// The rule in its canonical spelling, such as `B3/S23`.
    pub fn rule(&self) -> String {
        self.rule.to_string()
    }

    /// Takes any spelling of a Life-like or Hensel rule, or a common name such as `HighLife`.
    pub fn set_rule(&mut self, rule: &str) -> Result<()> {
        self.apply_rule(Rule::parse(rule)?.0);
        Ok(())
    }

    pub(crate) fn rule_table(&self) -> &Rule {
        &self.rule
    }

    pub(crate) fn apply_rule(&mut self, rule: Rule) {
        (self.circuit, self.rule) = (Circuit::of(&rule), rule);
        self.world.rule_changed();
    }

    /// Changes the board's size. Cells keep their coordinates, and those off a bounded board are
    /// discarded.
    pub fn resize(&mut self, columns: u32, rows: u32) -> Result<()> {
        self.reshape(Size::new(columns.into(), rows.into())?, self.edges(), (0, 0))
    }

    /// Advances exactly that many generations. If memory or a limit runs out on the way, it fails
    /// and stays at the last whole generation.
    pub fn step(&mut self, generations: u64) -> Result<()> {
        let target = self.generation_after(generations)?;
        self.advance_to(target, &mut Budget::unlimited())
    }

    pub(crate) fn generation_after(&self, generations: u64) -> Result<u64> {
        let target = self.generation.saturating_add(generations);
        if target < EXACT_LIMIT as u64 { Ok(target) } else { Err(Reason::TooLate.into()) }
    }

    /// Steps towards `target` while the budget lasts, and always rests on a whole generation.
    pub(crate) fn advance_to(&mut self, target: u64, budget: &mut Budget) -> Result<()> {
        let Self { circuit, generation, .. } = self;
        match &mut self.world {
            World::Board(board) => {
                *generation += board.advance(circuit, target - *generation, budget)?
            }
            World::Plane(plane) => plane.advance(circuit, generation, target, budget)?,
        }
        Ok(())
    }

    /// Whether a cell is alive.
    pub fn get(&self, x: i64, y: i64) -> Result<bool> {
        self.check_cell(x, y)?;
        Ok(self.world.get(x, y))
    }

    /// Makes a cell alive or dead.
    pub fn set(&mut self, x: i64, y: i64, alive: bool) -> Result<()> {
        self.check_cell(x, y)?;
        self.world.set(x, y, alive)
    }

    /// Those off a bounded board are left out.
    pub(crate) fn paint(&mut self, cells: &Cells, alive: bool) -> Result<()> {
        self.world.paint(cells, alive)
    }

    /// Turns a live cell dead, and a dead one alive.
    pub fn toggle(&mut self, x: i64, y: i64) -> Result<()> {
        self.set(x, y, !self.get(x, y)?)
    }

    fn check_cell(&self, x: i64, y: i64) -> Result<()> {
        if self.extent().contains(x, y) {
            return Ok(());
        }
        if self.edges() == Edges::Infinite {
            return Err(Reason::TooFar.into());
        }
        let (columns, rows) = (self.columns().into(), self.rows().into());
        Err(Reason::OffBoard { x, y, columns, rows }.into())
    }

    /// Kills every cell, and returns to generation 0.
    pub fn clear(&mut self) {
        self.world.clear();
        self.start_afresh();
    }

    /// Replaces the cells with exactly `percent` of the board alive, at generation 0, and returns
    /// the seed. A seed gives the same board on every platform and in every version.
    pub fn randomize(&mut self, percent: f64, seed: Option<u32>) -> Result<u32> {
        let seed = seed.unwrap_or_else(fresh_seed);
        let mut soup = self.start_soup(percent, seed)?;
        soup.advance(&mut Budget::unlimited());
        self.take_soup(&mut soup)?;
        Ok(seed)
    }

    /// The cells stay as they are until the soup is taken.
    pub(crate) fn start_soup(&mut self, percent: f64, seed: u32) -> Result<Soup> {
        let density = Density::from_percent(percent)?;
        let memory = match &mut self.world {
            World::Board(board) => board.lend_spare(),
            World::Plane(_) => Vec::new(),
        };
        Soup::new(self.size, density, seed, memory)
    }

    pub(crate) fn take_soup(&mut self, soup: &mut Soup) -> Result<()> {
        if let World::Board(board) = &mut self.world {
            board.take_soup(soup);
        } else {
            let mut board = Box::new(Board::new(self.size, false)?);
            board.take_soup(soup);
            self.world = World::Board(board).converted(self.size, Edges::Infinite, (0, 0))?;
        }
        self.start_afresh();
        Ok(())
    }

    /// The same cells at generation 0.
    pub(crate) fn restarted(self) -> Self {
        Self { generation: 0, ..self }
    }

    fn start_afresh(&mut self) {
        (self.generation, self.about, self.warnings) = (0, Arc::default(), Vec::new());
    }
}

pub(crate) fn fresh_seed() -> u32 {
    // Without a source of entropy, a repeated board is better than none.
    getrandom::u32().unwrap_or(0)
}
