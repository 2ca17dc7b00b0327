//! One edit of the selection: its cells are lifted, changed, and put down.

use super::{Turn, editable};
use std::rc::Rc;
use vida::base::error::Result;
use vida::base::geometry::Rect;
use vida::base::sliced::Meter;
use vida::cells::Cells;
use vida::universe::Universe;

#[derive(Clone, Debug, Default)]
pub struct Layers {
    /// Counted from the corner of the selection.
    pub cells: Rc<Cells>,
    /// The board's own cells in its area.
    pub covered: Rc<Cells>,
}

impl Layers {
    pub async fn of(universe: &Universe, area: Rect, meter: &Meter) -> Result<Self> {
        let mut cells = editable(universe, area, meter).await?;
        cells.translate(-area.x, -area.y);
        Ok(Self { cells: Rc::new(cells), covered: Rc::default() })
    }
}

#[derive(Debug)]
pub enum Fate {
    Moved,
    Deleted,
    Turned(Turn),
    /// Other cells are put down.
    Placed(Rc<Cells>),
}

#[derive(Debug)]
pub struct SelectionEdit {
    pub(super) from: Rect,
    /// What is there, if it is lifted already.
    pub(super) lifted: Option<Layers>,
    pub(super) fate: Fate,
    pub(super) to: Rect,
    /// Where it would go with no edge in the way.
    pub(super) unhindered: Rect,
}

/// What is lifted, and the cells that take its place.
#[derive(Debug)]
pub struct Load {
    old: Layers,
    pub(super) new: Layers,
}

impl Load {
    pub fn is_empty(&self) -> bool {
        self.old.cells.population() + self.new.cells.population() == 0
    }
}

impl SelectionEdit {
    /// The most cells that it can touch, on a board of that population.
    pub fn weight(&self, population: f64) -> f64 {
        let placed = if let Fate::Placed(cells) = &self.fate { cells.population() } else { 0 };
        population.min(self.to.columns as f64 * self.to.rows as f64) + placed as f64
    }

    pub async fn lift(&self, universe: &Universe, meter: &Meter) -> Result<Load> {
        meter.stage(0.2);
        let old = match self.lifted.clone() {
            Some(layers) => layers,
            None => Layers::of(universe, self.from, meter).await?,
        };
        let cornered = |area| Rect { x: 0, y: 0, ..area };
        let cells = match &self.fate {
            Fate::Moved => old.cells.clone(),
            Fate::Deleted => Rc::default(),
            Fate::Turned(turn) => {
                meter.stage(0.6);
                Rc::new(
                    turn.cells(
                        universe.current_rule(),
                        &old.cells,
                        cornered(self.from),
                        cornered(self.to),
                        meter,
                    )
                    .await?,
                )
            }
            Fate::Placed(cells) => cells.clone(),
        };
        Ok(Load { old, new: Layers { cells, covered: Rc::default() } })
    }

    pub async fn put_down(
        &self,
        load: &mut Load,
        universe: &mut Universe,
        meter: &Meter,
    ) -> Result<()> {
        let (Load { old, new }, from) = (load, (self.from.x, self.from.y));
        let is_everything = old.cells.population() == universe.population().max(1);
        meter.stage(0.8);
        universe.paint(&old.cells, from, false, meter).await?;
        let outcome = async {
            universe.paint(&old.covered, (0, 0), true, meter).await?;
            new.covered = Rc::new(editable(universe, self.to, meter).await?);
            meter.stage(1.0);
            universe.paint(&new.cells, (self.to.x, self.to.y), true, meter).await
        }
        .await;
        if outcome.is_err() {
            universe.paint(&old.cells, from, true, meter).await?;
        } else if is_everything {
            // A file's marks go with its pattern, and make no sense once that is turned or gone.
            match self.fate {
                Fate::Moved => universe.move_history((self.to.x - from.0, self.to.y - from.1)),
                _ => universe.drop_history(),
            }
        }
        outcome
    }
}
