//! Drawing, by pointer and by keyboard.

use super::document::{Change, Gesture, Step, Transaction};
use vida::base::error::Result;
use vida::base::geometry::{Point, Rect};
use vida::base::memory;
use vida::topology::Topology;
use vida::universe::Universe;

/// A drag across more cells than this, far out on the plane, leaves a dotted line.
const MAX_LINE: i64 = 1 << 15;

/// Around its middle, flying right and down.
pub(super) const GLIDER: [Point; 5] = [(0, -1), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A click toggles, and a drag paints live cells.
    Draw,
    /// A click or drag paints dead cells.
    Erase,
    /// A tap toggles, and a drag paints the opposite of the first cell.
    Opposite,
}

#[derive(Clone, Copy, Debug)]
struct Stroke {
    brush: Brush,
    state: u8,
    last: Point,
    dragged: bool,
}

#[derive(Debug, Default)]
pub struct Pen {
    stroke: Option<Stroke>,
    /// The cell that the keyboard acts on.
    cursor: Option<Point>,
    /// The state that it draws, where the rule has it; else it draws state 1.
    pub ink: u8,
}

impl Pen {
    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn press(&mut self, universe: &Universe, (x, y): Point, brush: Brush) {
        let state = match brush {
            Brush::Draw => usable(universe, self.ink),
            Brush::Erase => 0,
            Brush::Opposite => toggled(universe, (x, y), self.ink),
        };
        self.stroke = Some(Stroke { brush, state, last: (x, y), dragged: false });
    }

    pub fn drag(&mut self, universe: &Universe, to: Point) -> Result<Option<Transaction>> {
        let Some(stroke) = self.stroke.filter(|stroke| stroke.last != to) else { return Ok(None) };
        self.stroke = Some(Stroke { last: to, dragged: true, ..stroke });
        paint_line(universe, stroke.last, to, stroke.state)
    }

    pub fn release(&mut self, universe: &Universe) -> Result<Option<Transaction>> {
        let Some(Stroke { brush, last, dragged: false, .. }) = self.stroke.take() else {
            return Ok(None);
        };
        let state = if brush == Brush::Erase { 0 } else { toggled(universe, last, self.ink) };
        paint_line(universe, last, last, state)
    }

    pub fn toggle(&self, universe: &Universe, cell: Point) -> Transaction {
        Transaction::new(Change::Paint(vec![(cell, toggled(universe, cell, self.ink))]), Step::Own)
    }

    /// Puts a glider at the cursor, flying the way of a move's signs. The cells that touch it are
    /// cleared, or it would not be one.
    pub fn throw(&self, topology: Topology, (dx, dy): Point) -> Option<Transaction> {
        let middle = self.cursor(topology)?;
        let patch = Rect::cell(0, 0).with_margin(2);
        // Against a wall, it moves in until it is whole.
        let (x, y) = match topology.walls().map(|walls| walls.with_margin(-1)) {
            Some(room) => (
                middle.0.min(room.right() - 1).max(room.x),
                middle.1.min(room.bottom() - 1).max(room.y),
            ),
            None => middle,
        };
        let (across, down) = (if dx < 0 { -1 } else { 1 }, if dy < 0 { -1 } else { 1 });
        let cells = patch.points().filter_map(|(dx, dy)| {
            Some((
                topology.cell_at((x + dx * across, y + dy * down))?,
                GLIDER.contains(&(dx, dy)).into(),
            ))
        });
        Some(Transaction::new(Change::Paint(cells.collect()), Step::Own))
    }

    /// Ends the stroke, and forgets the cursor.
    pub fn put_down(&mut self) {
        (self.stroke, self.cursor) = (None, None);
    }

    /// Ends the stroke without a click.
    pub fn lift(&mut self) {
        self.stroke = None;
    }

    pub fn cursor(&self, topology: Topology) -> Option<Point> {
        self.cursor.filter(|&(x, y)| topology.extent().contains(x, y))
    }

    /// As `cursor`, even if the board has since shrunk away from it.
    pub fn last_pointed(&self) -> Option<Point> {
        self.cursor
    }

    /// The cursor starts in the middle of what is visible.
    pub fn move_cursor(&mut self, (dx, dy): Point, visible: Rect, topology: Topology) -> Point {
        let middle = (visible.x + visible.columns / 2, visible.y + visible.rows / 2);
        let (x, y) = self.cursor.filter(|&(x, y)| visible.contains(x, y)).unwrap_or(middle);
        self.point_at((x + dx, y + dy), topology)
    }

    /// Puts the cursor on a cell, or as near as the board goes.
    pub fn point_at(&mut self, (x, y): Point, topology: Topology) -> Point {
        let extent = topology.extent();
        let cell = (x.clamp(extent.x, extent.right() - 1), y.clamp(extent.y, extent.bottom() - 1));
        *self.cursor.insert(cell)
    }
}

fn usable(universe: &Universe, ink: u8) -> u8 {
    if (1..universe.states()).contains(&ink.into()) { ink } else { 1 }
}

/// What a click makes of a cell: the ink, unless it has that already.
fn toggled(universe: &Universe, (x, y): Point, ink: u8) -> u8 {
    let ink = usable(universe, ink);
    if universe.get_state(x, y) == Ok(ink) { 0 } else { ink }
}

fn paint_line(
    universe: &Universe,
    from: Point,
    to: Point,
    state: u8,
) -> Result<Option<Transaction>> {
    let differs = |&(x, y): &Point| universe.get_state(x, y).is_ok_and(|now| now != state);
    let mut cells = Vec::new();
    line(from, to).filter(differs).try_for_each(|cell| memory::push(&mut cells, (cell, state)))?;
    Ok((!cells.is_empty())
        .then(|| Transaction::new(Change::Paint(cells), Step::Joins(Gesture::Stroke))))
}

/// The cells from one end to the other, each touching the one before.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let steps = dx.abs().max(dy.abs()).clamp(1, MAX_LINE);
    (0..=steps).map(move |step| {
        let part = |whole: i64| (whole as f64 * step as f64 / steps as f64 + 0.5).floor() as i64;
        (from.0 + part(dx), from.1 + part(dy))
    })
}
