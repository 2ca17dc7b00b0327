//! The selection, and the floating cells of a paste or a stamp. No cell is ever pushed off the
//! board: what overhangs is moved in, and what cannot fit is refused.
//!
//! The board always shows a moved selection merged with what it covers. The selection remembers
//! the two apart, so that moving on leaves the covered cells as they were.

mod edit;
mod turn;

pub use edit::{Load, SelectionEdit};
pub use turn::Turn;

use super::document::Document;
use edit::{Fate, Layers};
use std::collections::VecDeque;
use std::rc::Rc;
use vida::base::error::{Reason, Result};
use vida::base::geometry::{Point, Rect};
use vida::base::sliced::{Meter, at_once};
use vida::cells::{Cells, bands};
use vida::format::{Header, rle};
use vida::topology::Topology;
use vida::universe::Universe;

/// As many as the largest board has. More would take too much memory.
const MAX_STRIPS: usize = 1 << 22;
/// A selection is advanced at once.
const MAX_ADVANCED: u64 = 1 << 20;
/// How many selections, and strips of theirs, are remembered for undo.
const MAX_REMEMBERED: usize = 500;
const MAX_REMEMBERED_STRIPS: usize = 1 << 20;

#[derive(Clone, Debug)]
struct Selected {
    area: Rect,
    /// Where turns would have left it with no edge in the way, so that they do not make it creep.
    unhindered: Rect,
    lifted: Option<Lifted>,
}

#[derive(Clone, Debug)]
struct Lifted {
    layers: Layers,
    /// The edition and generation of the board. Any other change puts the cells down.
    valid_for: (u32, u64),
}

impl Selected {
    fn layers(&self, document: &Document) -> Option<Layers> {
        self.lifted.clone().filter(|it| it.valid_for == state_of(document)).map(|it| it.layers)
    }

    /// Takes its cells as near to an area as they go.
    fn edit(&self, document: &Document, unhindered: Rect, fate: Fate) -> SelectionEdit {
        let to = moved_in(unhindered, document.universe().surface());
        SelectionEdit { from: self.area, lifted: self.layers(document), fate, to, unhindered }
    }

    fn strip_count(&self) -> usize {
        let layers = self.lifted.as_ref().map(|lifted| &lifted.layers);
        layers.map_or(0, |it| it.cells.strip_count() + it.covered.strip_count())
    }
}

#[derive(Debug, Default)]
pub struct Selection {
    selected: Option<Selected>,
    /// Cells that hover over the board until they are placed.
    floating: Option<Cells>,
    /// What was selected in the latest editions of the board, oldest first.
    remembered: VecDeque<(u32, Selected)>,
}

impl Selection {
    pub fn area(&self) -> Option<Rect> {
        self.selected.as_ref().map(|selected| selected.area)
    }

    pub fn select(&mut self, area: Rect, topology: Topology) {
        let area = area.intersection(topology.extent());
        self.selected = area.map(|area| Selected { area, unhindered: area, lifted: None });
    }

    pub fn deselect(&mut self) {
        self.selected = None;
    }

    /// Deselects, and drops what floats.
    pub fn put_away(&mut self) {
        (self.selected, self.floating) = (None, None);
    }

    /// After an undo or a redo, selects what was selected then.
    pub fn recall(&mut self, document: &Document) {
        let edition = document.edition().number;
        if let Some((_, selected)) = self.remembered.iter().rfind(|(of, _)| *of == edition) {
            self.selected = Some(selected.clone());
        }
    }

    /// Goes before a carry changes the board.
    pub fn remember(&mut self, document: &Document) {
        let edition = document.edition().number;
        self.remembered.retain(|(of, _)| *of != edition);
        self.remembered.extend(self.selected.clone().map(|selected| (edition, selected)));
        let mut strips: usize = self.remembered.iter().map(|(_, it)| it.strip_count()).sum();
        while self.remembered.len()
            > if strips > MAX_REMEMBERED_STRIPS { 2 } else { MAX_REMEMBERED }
        {
            strips -= self.remembered.pop_front().map_or(0, |(_, it)| it.strip_count());
        }
    }

    /// As RLE, for the clipboard.
    pub fn copy(&self, document: &Document) -> Result<String> {
        let universe = document.universe();
        let rule = universe.current_rule().clone();
        let header =
            Header { generation: universe.generation() % rule.beat(), rule, ..Header::default() };
        at_once(async |meter| {
            let layers = match self.selected.as_ref().map(|it| (it.area, it.layers(document))) {
                Some((area, None)) => Layers::of(universe, area, meter).await?,
                Some((_, Some(layers))) => layers,
                None => Layers::default(),
            };
            let cells = at_origin(&layers.cells)?;
            rle::write(&header, &cells, cells.bounds(), rle::Layout::default(), 0, meter).await
        })
    }

    /// The selected cells, alone on the plane, at the board's generation.
    pub fn alone(&self, document: &Document) -> Result<Universe> {
        Ok(Universe::parse(self.copy(document)?)?.at_generation(document.universe().generation()))
    }

    pub fn deletion(&self, document: &Document) -> Option<SelectionEdit> {
        self.selected.as_ref().map(|it| it.edit(document, it.area, Fate::Deleted))
    }

    pub fn shift(&self, document: &Document, (dx, dy): Point) -> Option<SelectionEdit> {
        let selected = self.selected.as_ref()?;
        let to = moved_in(selected.area.moved(dx, dy), document.universe().surface());
        (to != selected.area).then(|| selected.edit(document, to, Fate::Moved))
    }

    /// Turns the floating cells if there are any, and else says how to turn the selection.
    pub fn turn(&mut self, document: &Document, turn: Turn) -> Result<Option<SelectionEdit>> {
        let topology = document.universe().surface();
        if let Some((cells, from)) = self.floating.as_ref().zip(self.floating_area()) {
            let to = moved_in(turn.area(from), topology);
            self.floating = Some(at_once(async |meter| {
                turn.cells(document.universe().current_rule(), cells, from, to, meter).await
            })?);
            return Ok(None);
        }
        let Some(selected) = &self.selected else { return Ok(None) };
        let to = turn.area(selected.unhindered);
        check_fits(to, topology)?;
        Ok(Some(selected.edit(document, to, Fate::Turned(turn))))
    }

    /// Takes the floating cells on a generation if there are any, and else says how to do that to
    /// the selection, which grows to hold them.
    pub fn advance(&mut self, document: &Document) -> Result<Option<SelectionEdit>> {
        let (universe, topology) = (document.universe(), document.universe().surface());
        if let Some(floating) = &self.floating {
            let mut cells = next_alone(floating, universe)?;
            if let Some(from) = cells.bounds() {
                check_fits(from, topology)?;
                let to = moved_in(from, topology);
                cells.translate(to.x - from.x, to.y - from.y);
            }
            self.floating = Some(cells).filter(|cells| cells.population() > 0);
            return Ok(None);
        }
        let Some(selected @ Selected { area, .. }) = &self.selected else { return Ok(None) };
        let layers = match selected.layers(document) {
            Some(layers) => layers,
            None => at_once(async |meter| Layers::of(universe, *area, meter).await)?,
        };
        let mut cells = next_alone(&layers.cells, universe)?;
        let to = cells.bounds().map_or(*area, |bounds| area.union(bounds.moved(area.x, area.y)));
        check_fits(to, topology)?;
        cells.translate(area.x - to.x, area.y - to.y);
        Ok(Some(SelectionEdit {
            lifted: Some(layers),
            ..selected.edit(document, to, Fate::Placed(Rc::new(cells)))
        }))
    }

    /// Follows a carry that the board has taken.
    pub fn settle(&mut self, document: &Document, edit: &SelectionEdit, load: Load) {
        // After a deletion, what was covered is simply selected.
        let lifted = Some(Lifted { layers: load.new, valid_for: state_of(document) })
            .filter(|_| !matches!(edit.fate, Fate::Deleted));
        self.selected = Some(Selected { area: edit.to, unhindered: edit.unhindered, lifted });
        self.floating.take_if(|_| matches!(edit.fate, Fate::Placed(_)));
        self.remember(document);
    }

    pub fn float(&mut self, pattern: &Universe, onto: &Universe) -> Result<()> {
        let cells = at_once(async |meter| editable(pattern, Rect::EVERYWHERE, meter).await)?;
        let of_other_rule = |_| Reason::OtherStates { rule: pattern.rule().as_str().into() };
        onto.check_states_up_to(cells.highest_state()).map_err(of_other_rule)?;
        check_fits(cells.bounds().ok_or(Reason::NoPattern)?, onto.surface())?;
        (self.floating, self.selected) = (Some(cells), None);
        Ok(())
    }

    pub fn floating_area(&self) -> Option<Rect> {
        self.floating.as_ref()?.bounds()
    }

    pub fn floating_cells(&self) -> impl Iterator<Item = Point> {
        self.floating.iter().flat_map(Cells::points)
    }

    /// Centres the floating cells on one.
    pub fn float_to(&mut self, (x, y): Point, topology: Topology) {
        let Some((from, cells)) = self.floating_area().zip(self.floating.as_mut()) else { return };
        let (dx, dy) = from.shift_to_centre(Rect::cell(x, y));
        let to = moved_in(from.moved(dx, dy), topology);
        cells.translate(to.x - from.x, to.y - from.y);
    }

    /// How to add the floating cells to the board, where they stay selected and lifted.
    pub fn placing(&mut self, onto: &Universe) -> Result<Option<SelectionEdit>> {
        let Some((floating, area)) = self.floating.as_ref().zip(self.floating_area()) else {
            return Ok(None);
        };
        let topology = onto.surface();
        // The rule may have changed under them.
        onto.check_states_up_to(floating.highest_state())?;
        check_fits(area, topology)?;
        let (to, fate) = (moved_in(area, topology), Fate::Placed(Rc::new(at_origin(floating)?)));
        self.selected = None;
        Ok(Some(SelectionEdit {
            from: to,
            lifted: Some(Layers::default()),
            fate,
            to,
            unhindered: area,
        }))
    }
}

/// The next generation of some cells, with nothing around them, under the rule of `world`.
fn next_alone(cells: &Cells, world: &Universe) -> Result<Cells> {
    if cells.population() > MAX_ADVANCED {
        return Err(Reason::SelectionTooLarge.into());
    }
    world.check_states_up_to(cells.highest_state())?;
    let mut plane = world.empty_plane()?;
    at_once(async |meter| plane.paint(cells, (0, 0), true, meter).await)?;
    plane.step(1)?;
    plane.copy(Rect::EVERYWHERE)
}

/// A copy whose bounds begin at 0, 0.
fn at_origin(cells: &Cells) -> Result<Cells> {
    let (mut copy, Rect { x, y, .. }) =
        (Cells::default(), cells.bounds().unwrap_or(Rect::cell(0, 0)));
    cells.strips().try_for_each(|strip| copy.push(strip))?;
    copy.translate(-x, -y);
    Ok(copy)
}

fn state_of(document: &Document) -> (u32, u64) {
    (document.edition().number, document.universe().generation())
}

/// The nearest place on the board.
fn moved_in(area: Rect, topology: Topology) -> Rect {
    let extent = topology.extent();
    let x = area.x.min(extent.right() - area.columns).max(extent.x);
    Rect { x, y: area.y.min(extent.bottom() - area.rows).max(extent.y), ..area }
}

fn check_fits(area: Rect, topology: Topology) -> Result<()> {
    if topology.is_plane() || topology.extent().covers(moved_in(area, topology)) {
        return Ok(());
    }
    Err(Reason::DoesNotFit { columns: area.columns, rows: area.rows }.into())
}

async fn editable(universe: &Universe, area: Rect, meter: &Meter) -> Result<Cells> {
    let mut cells = Cells::default();
    bands::scan(universe.source(), area, meter, &mut |strip| match cells.strip_count() {
        MAX_STRIPS => Err(Reason::SelectionTooLarge.into()),
        _ => cells.push(strip),
    })
    .await?;
    Ok(cells)
}
