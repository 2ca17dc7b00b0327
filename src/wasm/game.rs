//! What the element calls. `www/engine/game.ts` declares the records that these return.

use super::convert::{self, Record};
use super::universe::RawUniverse;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::game::{Brush, Frame, Game, Settings, Step};
use crate::rule::Rule;
use crate::universe::Universe;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawGame {
    game: Rc<RefCell<Game>>,
    settings: Settings,
}

impl RawGame {
    fn around(universe: Universe) -> Self {
        Self { game: Rc::new(RefCell::new(Game::new(universe))), settings: Settings::default() }
    }

    #[inline(never)]
    pub(super) fn game(&self) -> RefMut<'_, Game> {
        self.game.borrow_mut()
    }
}

#[wasm_bindgen]
impl RawGame {
    pub fn create() -> Result<RawGame> {
        Universe::new(60, 40).map(Self::around)
    }

    /// A game of its own, which starts from this one's board.
    pub fn duplicate(&self) -> Result<RawGame> {
        self.game().universe().duplicate().map(Self::around)
    }

    pub fn has_cells_of(&self, other: &RawGame) -> bool {
        let (ours, theirs) = (self.game.borrow(), other.game.borrow());
        let (ours, theirs) = (ours.universe(), theirs.universe());
        ours.population() == theirs.population()
            && theirs.live_cells().is_ok_and(|cells| ours.holds(&cells, (0, 0)))
    }

    pub fn universe(&self) -> RawUniverse {
        RawUniverse::of_game(self.game.clone())
    }

    /// Sets what the next loads obey. A bad rule is left out, and reported.
    pub fn configure(
        &mut self,
        columns: Option<u32>,
        rows: Option<u32>,
        edges: Option<String>,
        rule: Option<String>,
        view: &[f64],
    ) -> Result<()> {
        let view = convert::rect_of(view)?;
        let edges = edges.map(|edges| convert::edges(&edges)).transpose()?;
        self.settings = Settings { columns, rows, edges, rule: None, view };
        self.settings.rule = rule.map(|rule| Rule::parse(&rule)).transpose()?.map(|(rule, _)| rule);
        Ok(())
    }

    pub fn load_empty(&self) -> Result<()> {
        self.game().load_empty(&self.settings)
    }

    pub fn load_soup(&self, percent: f64, seed: Option<f64>) -> Result<()> {
        self.load_empty()?;
        self.game().start_soup(percent, convert::seed(seed)?, Step::Load)
    }

    pub fn load(&self, pattern: RawUniverse) -> Result<()> {
        self.game().load(pattern.into_universe()?, &self.settings)
    }

    pub fn open(&self, pattern: RawUniverse) -> Result<()> {
        self.game().open(pattern.into_universe()?, &self.settings)
    }

    pub fn reopen(
        &self,
        pattern: RawUniverse,
        columns: f64,
        rows: f64,
        view: &[f64],
    ) -> Result<()> {
        self.game().reopen(
            pattern.into_universe()?,
            convert::size(columns, rows)?,
            convert::rect_of(view)?,
        )
    }

    pub fn clear(&self) -> Result<()> {
        self.game().clear()
    }

    pub fn resize(&self, columns: u32, rows: u32, sliding: bool) -> Result<()> {
        self.game().resize(columns, rows, if sliding { Step::Slide } else { Step::Single })
    }

    pub fn set_edges(&self, edges: &str) -> Result<()> {
        self.game().set_edges(convert::edges(edges)?)
    }

    pub fn cells_lost_to(&self, edges: &str) -> Result<f64> {
        self.game().cells_lost_to(convert::edges(edges)?)
    }

    /// For birth and then survival, with 0 to 8 neighbours: 0 never, 1 sometimes, 2 always.
    pub fn rule_shares(&self) -> Vec<u8> {
        let game = self.game();
        (0..18).map(|at| game.universe().rule_table().share(at >= 9, at % 9) as u8).collect()
    }

    pub fn toggle_count(&self, alive: bool, count: u32) -> Result<()> {
        self.game().edit(Step::Single, &mut |universe| {
            universe.apply_rule(universe.rule_table().toggled(alive, count));
            Ok(())
        })
    }

    pub fn wants_soup(&self) -> bool {
        self.game().wants_soup()
    }

    pub fn start_advance(&self, generations: f64) -> Result<()> {
        self.game().start_advance(convert::generations(generations)?)
    }

    pub fn start_run(&self, stride: f64) -> Result<()> {
        self.game().start_run(convert::generations(stride)?.max(1));
        Ok(())
    }

    pub fn start_soup(&self, percent: f64) -> Result<()> {
        self.game().start_soup(percent, None, Step::Single)
    }

    pub fn work(&self) -> Result<bool> {
        self.game().work()
    }

    pub fn cancel(&self) {
        self.game().cancel();
    }

    pub fn progress(&self) -> Option<f64> {
        self.game().progress()
    }

    pub fn press(&self, x: f64, y: f64, brush: &str) -> Result<()> {
        let brushes =
            [("draw", Brush::Draw), ("erase", Brush::Erase), ("opposite", Brush::Opposite)];
        self.game().press(x, y, convert::choice("brush", brush, &brushes)?);
        Ok(())
    }

    pub fn drag(&self, x: f64, y: f64) -> Result<()> {
        self.game().drag(x, y)
    }

    pub fn release(&self) -> Result<()> {
        self.game().release()
    }

    pub fn abandon_stroke(&self) -> Result<()> {
        self.game().abandon_stroke()
    }

    pub fn move_cursor(&self, dx: i32, dy: i32) {
        self.game().move_cursor(dx.into(), dy.into());
    }

    pub fn toggle_at_cursor(&self) -> Result<()> {
        self.game().toggle_at_cursor()
    }

    #[wasm_bindgen(unchecked_return_type = "Area")]
    pub fn cursor(&self) -> JsValue {
        convert::rect_or_null(self.game().cursor().map(|(x, y)| Rect::cell(x, y)))
    }

    pub fn set_canvas(&self, width: f64, height: f64) {
        self.game().set_canvas(width, height);
    }

    pub fn fit(&self) {
        self.game().fit();
    }

    /// Shows the author's view, or else fits the board.
    pub fn show_first_view(&self) {
        self.game().show_first_view(&self.settings);
    }

    pub fn is_following(&self) -> bool {
        self.game().is_following()
    }

    pub fn set_following(&self, following: bool) {
        self.game().set_following(following);
    }

    /// The area in view, if the reader has moved it.
    pub fn moved_view(&self) -> Vec<f64> {
        let game = self.game();
        let Rect { x, y, columns, rows } = game.view().shown();
        if game.view_is_moved() {
            [x, y, columns, rows].map(|number| number as f64).to_vec()
        } else {
            Vec::new()
        }
    }

    pub fn zoom_by(&self, factor: f64, x: f64, y: f64) {
        if factor > 0.0 && (factor + x + y).is_finite() {
            self.game().zoom_by(factor, x, y);
        }
    }

    pub fn pan(&self, dx: f64, dy: f64) {
        if (dx + dy).is_finite() {
            self.game().pan(dx, dy);
        }
    }

    /// Where a cell lies on the canvas.
    #[wasm_bindgen(unchecked_return_type = "{ left: number, top: number, size: number }")]
    pub fn locate(&self, x: f64, y: f64) -> Result<JsValue> {
        let ((x, y), game) = (convert::point(x, y)?, self.game());
        let (left, top) = game.view().pixel_of(x, y);
        Ok(Record::new()
            .number("left", left)
            .number("top", top)
            .number("size", game.view().zoom())
            .into())
    }

    pub fn frame(&self) -> Result<JsValue> {
        self.game().frame().map(frame_record)
    }

    /// Takes an area's four numbers, or none for the board or the pattern.
    pub fn picture(&self, area: &[f64], cell_size: f64, max_pixels: f64) -> Result<JsValue> {
        let cell_size = convert::whole_within("cellSize", cell_size, 1, 16_384)? as f64;
        let mut game = self.game();
        let area = convert::rect_of(area)?.unwrap_or(game.subject());
        game.picture(area, cell_size, max_pixels).map(frame_record)
    }
}

pub(super) fn frame_record(frame: Frame) -> JsValue {
    Record::new()
        .number("pointer", frame.shades.as_ptr().addr() as f64)
        .number("columns", frame.columns as f64)
        .number("rows", frame.rows as f64)
        .number("left", frame.left)
        .number("top", frame.top)
        .number("scale", frame.scale)
        .into()
}
