//! Changes to the whole board: its size, surface and rule; Clear, Random and Restore.

use super::bounding::{self, Loss};
use super::document::{Actor, Change, Restoration, Shape, Transaction};
use super::{Changed, Dispatched, Game, Gesture, Soup, Step};
use vida::base::error::Result;
use vida::base::geometry::{Point, Rect};
use vida::format::board;
use vida::{Rule, Topology, Universe};

impl Game {
    /// In a run of size changes each is cut from the board as it was, so going back loses nothing.
    pub fn resize(&mut self, columns: u32, rows: u32) -> Dispatched {
        let now = Shape::of(self.universe());
        let before = self.document.before(Gesture::Sizing).map_or(now.topology, |it| it.topology);
        let topology =
            board::suited(before.resized(now.topology.size_for(columns, rows)?)?, &now.rule)?;
        if topology == now.topology {
            self.cancel_large();
            return Ok(None);
        }
        if topology != before {
            let change = Change::Reshape(Shape { topology, ..now });
            return self.dispatch(Transaction::new(change, Step::Replaces(Gesture::Sizing)));
        }
        self.cancel_large();
        self.document.cancel(Gesture::Sizing)?;
        self.follow(super::Outcome::Nothing, now.topology);
        Ok(None)
    }

    /// The live cells that the size changes under way have cut off.
    pub fn cropped(&self) -> f64 {
        let before = self.document.before(Gesture::Sizing);
        let before = before.filter(|it| it.generation == self.universe().generation());
        before.map_or(0.0, |it| it.population - self.universe().population_at_large())
    }

    /// On leaving the plane, `kept` becomes the board.
    pub fn set_surface(&mut self, topology: Topology, kept: Option<Rect>) -> Dispatched {
        let Rect { x, y, .. } = kept.map_or_else(|| self.area_kept_by(topology), Ok)?;
        self.reshape(
            Shape { topology, shift: (-x, -y), ..Shape::of(self.universe()) },
            Actor::Reader,
        )
    }

    pub fn set_rule(&mut self, rule: Rule) -> Dispatched {
        self.reshape(Shape { rule, ..Shape::of(self.universe()) }, Actor::Reader)
    }

    /// Follows attributes that have changed in place, on the board and in the author's scene.
    pub fn amend(&mut self, changed: Changed) -> Dispatched {
        let (own, authored) = {
            let scene = self.document.scene();
            (scene.own_shape.clone(), scene.shape.clone())
        };
        let mut authored = self.settings.amended(&authored, &own, changed)?;
        let mut shape = self.settings.amended(&Shape::of(self.universe()), &own, changed)?;
        let Rect { x, y, .. } = self.area_kept_by(shape.topology)?;
        (shape.shift, authored.shift) = ((-x, -y), (authored.shift.0 - x, authored.shift.1 - y));
        let task = self.reshape(shape, Actor::Author)?;
        self.document.scene().shape = authored;
        Ok(task)
    }

    /// A rule or a surface that drops cells is a wipe.
    fn reshape(&mut self, mut shape: Shape, by: Actor) -> Dispatched {
        shape.topology = board::suited(shape.topology, &shape.rule)?;
        let (universe, Shape { topology, rule, shift: (dx, dy) }) = (self.universe(), &shape);
        let from = universe.surface();
        if from == *topology && universe.current_rule() == rule {
            return Ok(None);
        }
        let is_other_surface = from.resized(topology.size).ok() != Some(*topology);
        let drops = universe.has_states_beyond(rule)
            || is_other_surface
                && universe
                    .bounds()
                    .is_some_and(|it| !topology.extent().covers(it.moved(*dx, *dy)));
        let step = if drops { Step::Wipe } else { Step::Own };
        self.dispatch(Transaction { change: Change::Reshape(shape), step, by })
    }

    pub fn loss_to(&self, to: Topology) -> Result<Loss> {
        let (universe, kept) = (self.universe(), self.area_kept_by(to)?);
        let (from, extent) = (universe.surface().extent(), to.extent().moved(kept.x, kept.y));
        let count = match extent.covers(from) {
            true => 0.0,
            false => universe.population_at_large() - universe.population_in(extent)? as f64,
        };
        Ok(Loss { count, kept })
    }

    fn area_kept_by(&self, to: Topology) -> Result<Rect> {
        let from = self.universe().surface();
        if from.is_bounded() || to.extent().covers(from.extent()) {
            return Ok(to.home());
        }
        let (visible, has_home) =
            (self.camera().view().visible(), !self.document.edition().has_lent_size);
        bounding::area_to_keep(self.universe(), to.home(), visible, has_home)
    }

    /// Clears the board, or fills it with a soup. What a pattern was only lent gives way to `usual`.
    pub fn wipe(&mut self, usual: Topology, soup: Option<Soup>) -> Dispatched {
        if let (Some(sheet), None) = (&mut self.sheet, soup) {
            let change = Change::Blank(sheet.universe().surface(), None);
            return sheet.commit(&mut Transaction::new(change, Step::Own), None).map(|_| None);
        }
        let (now, edition) = (self.universe().surface(), self.document.edition());
        let size = if edition.has_lent_size { usual.size } else { now.size };
        let topology = match now.is_plane() {
            true => {
                Topology::plain(size, if edition.has_lent_edges { usual.edges } else { now.edges })
            }
            false => now,
        };
        let topology = board::suited(topology, self.universe().current_rule())?;
        self.dispatch(Transaction::new(Change::Blank(topology, soup), Step::Wipe))
    }

    /// A copy of the author's board.
    pub fn authors_board(&self) -> Result<Universe> {
        self.document.restoration()?.board()
    }

    /// Returns to the author's board, with a pattern added and under another rule if a cue asks for
    /// them. The run that it then makes shares its step.
    pub fn restore(
        &mut self,
        added: Option<(&Universe, Point)>,
        rule: Option<&str>,
        step: Step,
    ) -> Dispatched {
        let added =
            added.map(|(pattern, at)| pattern.cell_list().map(|cells| (cells, at))).transpose()?;
        let mut restoration = Restoration { added, ..self.document.restoration()? };
        if let Some(rule) = rule {
            restoration.shape.rule = self.universe().rule_named(rule)?;
        }
        let change = Change::Restore(Box::new(restoration));
        self.document.end(Gesture::Run);
        self.predict(self.sheet.is_some())?;
        self.dispatch(Transaction { change, step, by: Actor::Author })
    }

    pub fn restore_view(&mut self) {
        let viewpoint = self.document.scene().viewpoint;
        let (camera, universe) = self.document.look();
        camera.look_from(viewpoint, universe.surface());
    }
}
