//! What `www/engine/universe.ts` calls.

use super::convert::{self, Exception, Thrown, write};
use super::findings::{Explanation, Identity, Species};
use super::records::{About, Area, Miniature};
use super::script::Script;
use crate::game::{self, Game};
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use tsify::Ts;
use vida::analysis::MAX_LIFESPAN;
use vida::base::error::{Reason, Result};
use vida::base::memory;
use vida::base::sliced::at_once;
use vida::topology::{Edges, Topology};
use vida::universe::{Orientation, Universe};
use wasm_bindgen::prelude::*;

#[derive(Debug)]
enum Owner {
    Caller(Box<RefCell<Universe>>),
    Element(Rc<RefCell<Game>>),
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawUniverse {
    owner: Owner,
    /// What `cells_ptr` last pointed at.
    snapshot: Vec<u8>,
}

impl RawUniverse {
    pub(super) fn of_game(game: Rc<RefCell<Game>>) -> Self {
        Self { owner: Owner::Element(game), snapshot: Vec::new() }
    }

    pub(super) fn owning(universe: Universe) -> Self {
        Self { owner: Owner::Caller(Box::new(RefCell::new(universe))), snapshot: Vec::new() }
    }

    pub(super) fn into_universe(self) -> Result<Universe> {
        match self.owner {
            Owner::Caller(universe) => Ok(universe.into_inner()),
            Owner::Element(_) => Err(Reason::NoPattern.into()),
        }
    }

    #[inline(never)]
    fn read(&self) -> Ref<'_, Universe> {
        match &self.owner {
            Owner::Caller(universe) => universe.borrow(),
            Owner::Element(game) => Ref::map(game.borrow(), Game::universe),
        }
    }

    #[inline(never)]
    fn change(&self, change: &mut dyn FnMut(&mut Universe) -> Result<()>) -> Result<()> {
        match &self.owner {
            Owner::Caller(universe) => change(&mut universe.borrow_mut()),
            Owner::Element(game) => {
                game.borrow_mut().script(&mut |universe| change(universe).map(|()| true))
            }
        }
    }
}

#[wasm_bindgen]
impl RawUniverse {
    pub fn create(columns: f64, rows: f64) -> Thrown<RawUniverse> {
        Ok(Universe::empty(Topology::plain(convert::size(columns, rows)?, Edges::Torus))
            .map(Self::owning)?)
    }

    pub fn parse(content: &[u8], index: usize, rule_file: Option<String>) -> Thrown<RawUniverse> {
        Ok(at_once(async |meter| {
            Universe::parse_nth(content, index, rule_file.as_deref(), meter).await
        })
        .map(Self::owning)?)
    }

    pub fn named(name: &str) -> Thrown<RawUniverse> {
        Ok(Universe::named(name).map(Self::owning)?)
    }

    pub fn columns(&self) -> u32 {
        self.read().columns()
    }

    pub fn rows(&self) -> u32 {
        self.read().rows()
    }

    pub fn generation(&self) -> f64 {
        self.read().generation() as f64
    }

    pub fn population(&self) -> f64 {
        self.read().population_at_large()
    }

    pub fn bounds(&self) -> Thrown<Option<Ts<Area>>> {
        self.read().bounds().map(|bounds| write(bounds.into())).transpose()
    }

    #[wasm_bindgen(unchecked_return_type = "Edges")]
    pub fn edges(&self) -> JsValue {
        convert::edges_name(self.read().edges()).into()
    }

    pub fn set_edges(&self, edges: &str) -> Thrown<()> {
        Ok(self.change(&mut |universe| universe.set_edges(convert::edges(edges)?))?)
    }

    pub fn rule(&self) -> String {
        self.read().rule()
    }

    pub fn set_rule(&self, rule: &str) -> Thrown<()> {
        Ok(self.change(&mut |universe| universe.set_rule(rule))?)
    }

    /// The file of its table, unless that is built in.
    pub fn rule_file(&self) -> Option<String> {
        self.read().current_rule().file().map(str::to_owned)
    }

    pub fn states(&self) -> u32 {
        self.read().states()
    }

    pub fn topology(&self) -> String {
        self.read().topology()
    }

    pub fn set_topology(&self, topology: &str) -> Thrown<()> {
        Ok(self.change(&mut |universe| universe.set_topology(topology))?)
    }

    pub fn get_state(&self, x: f64, y: f64) -> Thrown<u8> {
        let (x, y) = convert::point(x, y)?;
        Ok(self.read().get_state(x, y)?)
    }

    pub fn set_state(&self, x: f64, y: f64, state: f64) -> Thrown<()> {
        let (x, y) = convert::point(x, y)?;
        let state = convert::whole_within("state", state, 0, i64::from(self.states()) - 1)?;
        Ok(self.change(&mut |universe| universe.set_state(x, y, state as u8))?)
    }

    pub fn name(&self) -> Option<String> {
        self.read().name().map(str::to_owned)
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn comments(&self) -> Thrown<Vec<JsValue>> {
        let (universe, mut lines) = (self.read(), Vec::new());
        memory::reserve(&mut lines, universe.comments().len())?;
        lines.extend(universe.comments().iter().map(JsValue::from));
        Ok(lines)
    }

    #[wasm_bindgen(unchecked_return_type = "Error[]")]
    pub fn warnings(&self) -> Vec<JsValue> {
        self.read().warnings().iter().cloned().map(|it| Exception::from(it).into()).collect()
    }

    pub fn step(&self, generations: f64) -> Thrown<()> {
        let generations = convert::generations(generations)?;
        Ok(match &self.owner {
            Owner::Caller(universe) => universe.borrow_mut().step(generations),
            Owner::Element(game) => game.borrow_mut().document.step(generations),
        }?)
    }

    pub fn get(&self, x: f64, y: f64) -> Thrown<bool> {
        let (x, y) = convert::point(x, y)?;
        Ok(self.read().get(x, y)?)
    }

    pub fn set(&self, x: f64, y: f64, alive: bool) -> Thrown<()> {
        let (x, y) = convert::point(x, y)?;
        Ok(self.change(&mut |universe| universe.set(x, y, alive))?)
    }

    pub fn place(
        &self,
        pattern: &RawUniverse,
        x: f64,
        y: f64,
        flip: bool,
        turn: f64,
    ) -> Thrown<()> {
        let (corner, turn) = (convert::point(x, y)?, convert::whole("turn", turn)?);
        // It may be this very universe, so its cells are read first.
        let cells = pattern.read().cell_list()?;
        Ok(self.change(&mut |universe| {
            universe.place_cells(&cells, corner, Orientation { flip, turn })
        })?)
    }

    pub fn randomize(
        &self,
        percent: f64,
        seed: Option<f64>,
        symmetry: Option<String>,
    ) -> Thrown<u32> {
        let mut used = 0;
        self.change(&mut |universe| {
            used = universe.randomize_with(
                percent,
                convert::seed(seed)?,
                convert::symmetry(symmetry.as_deref())?,
            )?;
            Ok(())
        })?;
        Ok(used)
    }

    pub fn clear(&self) -> Thrown<()> {
        Ok(self.change(&mut |universe| {
            universe.clear();
            Ok(())
        })?)
    }

    pub fn resize(&self, columns: f64, rows: f64) -> Thrown<()> {
        let size = convert::size(columns, rows)?;
        Ok(self.change(&mut |universe| universe.resize(size.columns(), size.rows()))?)
    }

    pub fn cells_ptr(&mut self, x: f64, y: f64, columns: f64, rows: f64) -> Thrown<usize> {
        let window = convert::rect(x, y, columns, rows)?;
        let mut snapshot = std::mem::take(&mut self.snapshot);
        let written = self.read().write_cells(window, None, &mut snapshot);
        self.snapshot = snapshot;
        Ok(written.map(|()| self.snapshot.as_ptr().addr())?)
    }

    pub fn live_cells(&self) -> Thrown<Vec<f64>> {
        let points = self.read().live_cells()?;
        let mut numbers = Vec::new();
        memory::reserve(&mut numbers, 2 * points.len())?;
        for (x, y) in points {
            numbers.extend([x as f64, y as f64]);
        }
        Ok(numbers)
    }

    pub fn explain(&self, x: f64, y: f64) -> Thrown<Ts<Explanation>> {
        let (x, y) = convert::point(x, y)?;
        write(self.read().explain(x, y)?.into())
    }

    pub fn census(&self) -> Thrown<Vec<Ts<Species>>> {
        self.read().census()?.into_iter().map(|species| write(species.into())).collect()
    }

    pub fn identify(&self) -> Thrown<Ts<Identity>> {
        write(self.read().identify()?.into())
    }

    pub fn lifespan(&self, limit: f64) -> Thrown<Option<f64>> {
        let limit = convert::whole_within("limit", limit, 0, MAX_LIFESPAN as i64)?;
        Ok(self.read().lifespan(limit as u64)?.map(|generations| generations as f64))
    }

    pub fn duplicate(&self) -> Thrown<RawUniverse> {
        Ok(self.read().duplicate().map(Self::owning)?)
    }

    /// A picture of at most that many cells.
    pub fn about(&self) -> Thrown<Ts<About>> {
        write(About::of(self.read().about()))
    }

    pub fn format(&self, kind: &str) -> Thrown<String> {
        Ok(self.read().format(convert::format(kind)?)?)
    }
}

#[cfg(feature = "app")]
#[wasm_bindgen]
impl RawUniverse {
    pub fn miniature(&self, max_cells: f64) -> Thrown<Ts<Miniature>> {
        write((&game::Miniature::of(&self.read(), max_cells)?).into())
    }

    pub fn script(&self) -> Thrown<Option<Ts<Script>>> {
        Script::of(&self.read()).map(write).transpose()
    }
}
