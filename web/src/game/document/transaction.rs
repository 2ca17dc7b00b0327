//! A whole change to a document, declared before it happens. Undo, storage and the view follow from it.

use super::edition::{Annotations, Edition, Soup, Source};
use crate::game::selection::{Load, SelectionEdit};
use std::rc::Rc;
use vida::base::error::Result;
use vida::base::geometry::Point;
use vida::base::sliced::Meter;
use vida::universe::{CellList, Snapshot};
use vida::{Orientation, Rule, Topology, Universe};

/// Up to so many live cells, and boards of so many cells, are changed at once. A soup is dearer.
const QUICK_POPULATION: f64 = 200_000.0;
const QUICK_AREA: u32 = 1 << 24;
const QUICK_SOUP: u32 = 1 << 18;

#[derive(Debug)]
pub struct Transaction {
    pub change: Change,
    pub step: Step,
    pub by: Actor,
}

/// Its place in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// An undo step of its own.
    Own,
    /// It shares one with those of the same gesture, until that ends.
    Joins(Gesture),
    /// The same, but it is made to the board as the gesture found it.
    Replaces(Gesture),
    /// The author is still setting the stage, so it is no step. Once there is a history, it is one.
    Setup,
    /// It begins another document, and leaves this one as it was. Undo comes back.
    Wipe,
}

impl Step {
    pub fn gesture(self) -> Option<Gesture> {
        if let Self::Joins(gesture) | Self::Replaces(gesture) = self { Some(gesture) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Run,
    Stroke,
    /// Size changes in a row.
    Sizing,
    /// Calls on the element's `universe`.
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Reader,
    /// The page's attributes and scripts.
    Author,
}

#[derive(Debug)]
pub enum Change {
    /// Cells, each with its state.
    Paint(Vec<(Point, u8)>),
    /// An edit of the selection, and what it has lifted once it is made.
    SelectionEdit(SelectionEdit, Option<Load>),
    Reshape(Shape),
    /// An empty board under the same rule, or a soup.
    Blank(Topology, Option<Soup>),
    Restore(Box<Restoration>),
    Annotate(Rc<str>),
}

/// A surface and a rule, and how far the cells move to get there.
#[derive(Clone, Debug)]
pub struct Shape {
    pub topology: Topology,
    pub rule: Rule,
    pub shift: Point,
}

/// The author's board, with a pattern added at a place if a cue asks for one.
#[derive(Debug)]
pub struct Restoration {
    pub board: Rc<Snapshot>,
    pub edition: Edition,
    pub shape: Shape,
    pub added: Option<(CellList, Point)>,
}

impl Transaction {
    pub fn new(change: Change, step: Step) -> Self {
        Self { change, step, by: Actor::Reader }
    }

    /// The edition that follows from another, on a board of that topology.
    pub(super) fn edition_after(&self, old: &Edition, from: Topology, number: u32) -> Edition {
        let is_touched = old.is_touched || self.by == Actor::Reader;
        let edited =
            Edition { number, is_authors: false, has_work: true, is_touched, ..old.clone() };
        match &self.change {
            Change::Paint(_) | Change::SelectionEdit(..) => {
                let source = if old.source == Source::Chance { Source::Hand } else { old.source };
                Edition { source, soup: None, ..edited }
            }
            Change::Reshape(Shape { topology, shift, .. }) => Edition {
                has_lent_edges: old.has_lent_edges && topology.is_plane(),
                has_lent_size: old.has_lent_size
                    && topology.is_plane()
                    && topology.size == from.size,
                soup: old.soup.filter(|_| topology.size == from.size && self.step != Step::Wipe),
                annotations: old.annotations.clone().moved(*shift, number),
                ..edited
            },
            &Change::Blank(_, soup) => Edition { number, is_touched, soup, ..Edition::default() },
            Change::Restore(restoration) => {
                let Restoration { edition, shape, .. } = &**restoration;
                let annotations = edition.annotations.clone().moved(shape.shift, number);
                Edition { number, has_work: old.has_work, annotations, ..edition.clone() }
            }
            Change::Annotate(text) => {
                let annotations = Annotations { text: text.clone(), shift: (0, 0), number };
                let base = if self.step == Step::Setup { old.clone() } else { edited };
                Edition { number, annotations, ..base }
            }
        }
    }
}

impl Change {
    /// Whether it would hold up the page, on a board of that topology and population.
    pub fn is_large(&self, from: Topology, population: f64) -> bool {
        let area = |topology: Topology| topology.is_bounded().then(|| topology.size.area());
        match self {
            Self::SelectionEdit(edit, _) => edit.weight(population) > QUICK_POPULATION,
            &Self::Reshape(Shape { topology: to, .. }) => {
                let cells_stay = from.shape == to.shape
                    && area(from).is_some() == area(to).is_some()
                    && (!to.is_bounded() || from.size == to.size);
                !cells_stay
                    && (population > QUICK_POPULATION
                        || area(from).max(area(to)) > Some(QUICK_AREA))
            }
            Self::Blank(topology, soup) => soup.is_some() && topology.size.area() > QUICK_SOUP,
            _ => false,
        }
    }

    /// Says whether it may have changed anything. If it fails, the universe is as it was.
    pub async fn apply(&mut self, universe: &mut Universe, meter: &Meter) -> Result<bool> {
        match self {
            Self::Paint(cells) => universe.set_states(cells)?,
            Self::SelectionEdit(edit, load) => {
                let load = load.insert(edit.lift(universe, meter).await?);
                edit.put_down(load, universe, meter).await?;
                return Ok(!load.is_empty());
            }
            Self::Reshape(shape) => shape.apply(universe)?,
            &mut Self::Blank(topology, soup) => {
                let mut other = match topology == universe.surface() {
                    true => None,
                    false => Some(Universe::with(topology, universe.current_rule().clone())?),
                };
                let board = other.as_mut().unwrap_or(universe);
                match soup {
                    Some(Soup { percent, seed, symmetry }) => {
                        board.fill_with_soup(percent, seed, symmetry, meter).await?
                    }
                    None => board.clear(),
                }
                super::stocking::stock(board, meter).await?;
                other.into_iter().for_each(|other| *universe = other);
            }
            Self::Restore(restoration) => *universe = restoration.board()?,
            Self::Annotate(_) => {}
        }
        Ok(true)
    }

    /// The same change, made aside on a copy, so that it can rest and be cancelled.
    pub async fn made_from(
        &mut self,
        source: &Snapshot,
        meter: &Meter,
    ) -> Result<(Universe, bool)> {
        // The copy is made as near to the outcome as copying can take it.
        let (topology, shift) = match self {
            Self::Reshape(shape) => (shape.topology, std::mem::take(&mut shape.shift)),
            Self::Blank(topology, _) => (*topology, (0, 0)),
            _ => (source.topology, (0, 0)),
        };
        meter.stage(if matches!(self, Self::Reshape(_)) { 1.0 } else { 0.1 });
        let mut copy = match self {
            Self::Blank(..) => Universe::warmed(topology, source.rule.clone(), meter).await?,
            _ => source.reshaped(topology, shift, meter).await?,
        };
        if let Self::Blank(..) = self {
            meter.stage(1.0);
        }
        let has_changed = self.apply(&mut copy, meter).await?;
        if let Self::Reshape(shape) = self {
            shape.shift = shift;
        }
        Ok((copy, has_changed))
    }
}

impl Restoration {
    pub fn board(&self) -> Result<Universe> {
        let mut board = self.board.revived()?;
        self.shape.apply(&mut board)?;
        if let Some((cells, corner)) = &self.added {
            board.place_cells(cells, *corner, Orientation::default())?;
        }
        Ok(board)
    }
}

impl Shape {
    pub fn of(universe: &Universe) -> Self {
        Self { topology: universe.surface(), rule: universe.current_rule().clone(), shift: (0, 0) }
    }

    fn apply(&self, universe: &mut Universe) -> Result<()> {
        universe.transform(self.topology, self.rule.clone(), self.shift)
    }
}
