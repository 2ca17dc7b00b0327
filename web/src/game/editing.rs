//! What a reader does by hand: drawing, the selection, and Undo.

use super::document::{Change, Transaction};
use super::selection::SelectionEdit;
use super::{Direction, Dispatched, Game, Gesture, News, Step, Turn};
use vida::Topology;
use vida::Universe;
use vida::base::error::Result;
use vida::base::geometry::Size;
use vida::base::geometry::{Point, Rect};

impl Game {
    /// On the sheet of a prediction, if there is one.
    fn draw(&mut self, transaction: Option<Transaction>) -> Result<()> {
        match (transaction, &mut self.sheet) {
            (Some(mut transaction), Some(sheet)) => sheet.commit(&mut transaction, None).map(drop),
            (Some(transaction), None) => self.dispatch(transaction).map(drop),
            (None, _) => Ok(()),
        }
    }

    /// All of them, or none.
    pub fn paint(&mut self, cells: Vec<(Point, u8)>) -> Result<()> {
        self.draw(Some(Transaction::new(Change::Paint(cells), Step::Own)))
    }

    pub fn drag_pen(&mut self, to: Point) -> Result<()> {
        let line = self.pen.drag(self.sheet.as_ref().unwrap_or(&self.document).universe(), to);
        self.draw(line?)
    }

    pub fn release_pen(&mut self) -> Result<()> {
        let click = self.pen.release(self.sheet.as_ref().unwrap_or(&self.document).universe());
        let outcome = click.and_then(|click| self.draw(click));
        self.drawn_on().end(Gesture::Stroke);
        outcome
    }

    /// Ends a stroke that turned out to be a scroll or a pinch.
    pub fn abandon_stroke(&mut self) -> Result<()> {
        self.pen.lift();
        self.tell(News::Edit);
        self.drawn_on().cancel(Gesture::Stroke)
    }

    pub fn move_cursor(&mut self, by: Point) -> Point {
        let (camera, universe) = self.document.look();
        let (x, y) = self.pen.move_cursor(by, camera.view().visible(), universe.surface());
        if !camera.view().visible().contains(x, y) {
            camera.reveal(Rect::cell(x, y));
        }
        (x, y)
    }

    pub fn toggle_at_cursor(&mut self) -> Result<()> {
        let cell = self.move_cursor((0, 0));
        let toggle =
            self.pen.toggle(self.sheet.as_ref().unwrap_or(&self.document).universe(), cell);
        self.draw(Some(toggle))
    }

    pub fn erase_at_cursor(&mut self) -> Result<()> {
        let cell = self.move_cursor((0, 0));
        self.draw(Some(Transaction::new(Change::Paint(vec![(cell, 0)]), Step::Own)))
    }

    /// Whether the rule lets it fly in each of the ways that it can be thrown.
    pub fn glider_flies(&self) -> Result<bool> {
        let rule = self.universe().current_rule();
        let mut plane = Universe::with(Topology::plane(Size::CLASSIC), rule.clone())?;
        for (dx, dy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let cells = super::pen::GLIDER.map(|(x, y)| (x * dx, y * dy));
            plane.clear();
            cells.iter().try_for_each(|&(x, y)| plane.set_state(x, y, 1))?;
            plane.step(4)?;
            if plane.population() != 5 || !cells.iter().all(|(x, y)| plane.is_alive(x + dx, y + dy))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn throw_glider(&mut self, way: Point) -> Dispatched {
        self.pen.throw(self.universe().surface(), way).map_or(Ok(None), |it| self.dispatch(it))
    }

    /// Lifts a pattern to the middle of the view.
    pub fn float(&mut self, pattern: &Universe) -> Result<()> {
        self.selection.float(pattern, self.document.universe())?;
        self.pen.put_down();
        self.move_cursor((0, 0));
        self.float_to_cursor();
        Ok(())
    }

    pub fn float_to_cursor(&mut self) {
        let topology = self.universe().surface();
        if let Some(cell) = self.pen.last_pointed() {
            self.selection.float_to(cell, topology);
        }
    }

    pub fn delete_selection(&mut self) -> Dispatched {
        self.edit_selection(self.selection.deletion(&self.document))
    }

    pub fn move_selection(&mut self, by: Point) -> Dispatched {
        self.edit_selection(self.selection.shift(&self.document, by))
    }

    /// Turns the floating cells if there are any, else the selection.
    pub fn turn(&mut self, turn: Turn) -> Dispatched {
        let edit = self.selection.turn(&self.document, turn)?;
        self.edit_selection(edit)
    }

    pub fn advance_selection(&mut self) -> Dispatched {
        let edit = self.selection.advance(&self.document)?;
        self.edit_selection(edit)
    }

    pub fn place(&mut self) -> Dispatched {
        self.float_to_cursor();
        let edit = self.selection.placing(self.document.universe())?;
        self.edit_selection(edit)
    }

    fn edit_selection(&mut self, edit: Option<SelectionEdit>) -> Dispatched {
        edit.map_or(Ok(None), |it| {
            self.dispatch(Transaction::new(Change::SelectionEdit(it, None), Step::Own))
        })
    }

    /// The marks and the tour, as the page spells them.
    pub fn annotate(&mut self, text: &str, step: Step) -> Dispatched {
        self.dispatch(Transaction::new(Change::Annotate(text.into()), step))
    }

    /// The parked document that Undo or Redo leads to once this one's own steps run out.
    pub fn across_wipe(&self, direction: Direction) -> Option<u32> {
        let history = self.document.history();
        let id =
            if direction == Direction::Undo { history.wiped_from } else { history.future.wiped_to };
        self.parked.get(id).and(id).filter(|_| self.sheet.is_none())
    }

    /// Undoes or redoes.
    pub fn travel(&mut self, direction: Direction) -> Result<()> {
        self.pen.lift();
        if let Some(sheet) = &mut self.sheet {
            return sheet.travel(direction).map(drop);
        }
        let (before, edition) = (self.universe().surface(), self.document.edition().number);
        if !self.document.travel(direction)? {
            return self.across_wipe(direction).map_or(Ok(()), |id| self.cross_wipe(id, direction));
        }
        self.tell(News::Edit);
        if self.universe().surface() != before {
            self.selection.deselect();
        }
        if self.document.edition().number != edition {
            self.selection.recall(&self.document);
        }
        let (camera, universe) = self.document.look();
        if universe.surface() != before || !camera.shows_any_life(universe) {
            camera.fit(universe);
        }
        Ok(())
    }

    /// Undoes the last edit, with any run since.
    pub fn undo_edit(&mut self) -> Result<()> {
        let edition = self.drawn_on().edition().number;
        while self.drawn_on().edition().number == edition && self.steps(Direction::Undo) > 0 {
            self.travel(Direction::Undo)?;
        }
        Ok(())
    }

    /// How many there are to undo or redo. All that lies across a wipe counts as one.
    pub fn steps(&self, direction: Direction) -> usize {
        let history = self.sheet.as_ref().unwrap_or(&self.document).history();
        let own = if direction == Direction::Undo { &history.past } else { &history.future.steps };
        own.len() + usize::from(self.across_wipe(direction).is_some())
    }
}
