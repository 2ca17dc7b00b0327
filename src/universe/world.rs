//! The two engines, and what they both do.

use crate::base::error::Result;
use crate::base::geometry::{Edges, Rect, Size};
use crate::cells::tally::Tally;
use crate::cells::tree::Tree;
use crate::cells::{Cells, Strip, Visit};
use crate::engine::board::Board;
use crate::engine::hashlife::HashLife;

#[derive(Debug)]
pub enum World {
    Board(Box<Board>),
    Plane(HashLife),
}

macro_rules! either {
    ($world:expr, $engine:ident => $body:expr) => {
        match $world {
            World::Board($engine) => $body,
            World::Plane($engine) => $body,
        }
    };
}

impl World {
    pub fn new(size: Size, edges: Edges) -> Result<Self> {
        Ok(match edges {
            Edges::Infinite => Self::Plane(HashLife::new()?),
            _ => Self::Board(Box::new(Board::new(size, edges == Edges::Torus)?)),
        })
    }

    /// Another world with these cells, moved. Those off a bounded board are left out.
    pub fn converted(&self, size: Size, edges: Edges, (dx, dy): (i64, i64)) -> Result<Self> {
        let mut world = Self::new(size, edges)?;
        if let Self::Board(board) = &mut world {
            self.scan(size.rect().moved(-dx, -dy), &mut |strip| {
                board.paint(Strip { x: strip.x + dx, y: strip.y + dy, ..strip }, true);
                Ok(())
            })?;
        } else {
            let mut cells = self.copy(Rect::EVERYWHERE)?;
            cells.translate(dx, dy);
            world.paint(&cells, true)?;
        }
        Ok(world)
    }

    pub fn edges(&self) -> Edges {
        match self {
            Self::Board(board) if board.is_torus() => Edges::Torus,
            Self::Board(_) => Edges::Fixed,
            Self::Plane(_) => Edges::Infinite,
        }
    }

    /// Exact below 2⁵³.
    pub fn population(&self) -> f64 {
        match self {
            Self::Board(board) => board.population() as f64,
            Self::Plane(plane) => plane.population(),
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        either!(self, engine => engine.bounds())
    }

    pub fn get(&self, x: i64, y: i64) -> bool {
        either!(self, engine => engine.get(x as _, y as _))
    }

    pub fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        either!(self, engine => engine.scan(area, visit))
    }

    pub fn tally(&self, tally: &mut Tally) {
        either!(self, engine => engine.tally(tally));
    }

    pub fn copy(&self, area: Rect) -> Result<Cells> {
        let mut cells = Cells::default();
        self.scan(area, &mut |strip| cells.push(strip))?;
        Ok(cells)
    }

    pub fn clear(&mut self) {
        either!(self, engine => engine.clear());
    }

    pub fn rule_changed(&mut self) {
        match self {
            Self::Board(board) => board.wake_all(),
            Self::Plane(plane) => plane.rule_changed(),
        }
    }

    pub fn set(&mut self, x: i64, y: i64, alive: bool) -> Result<()> {
        match self {
            Self::Board(board) => board.paint(Strip::cell(x, y), alive),
            Self::Plane(plane) => plane.set(x, y, alive)?,
        }
        Ok(())
    }

    /// Cells off a bounded board are left out.
    pub fn paint(&mut self, cells: &Cells, alive: bool) -> Result<()> {
        match self {
            Self::Board(board) => cells.strips().for_each(|strip| board.paint(strip, alive)),
            Self::Plane(plane) => plane.paint(&Tree::of(cells)?, alive)?,
        }
        Ok(())
    }
}
