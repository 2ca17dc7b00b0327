//! A board that starts from another's cells, and where the two have come to differ.

use super::document::{Actor, Change, Edition, Restoration, Shape, Transaction};
use super::{Camera, Changed, Game, Instant, News, Step};
use std::rc::Rc;
use vida::Universe;
use vida::analysis::differences;
use vida::base::error::Result;
use vida::base::geometry::Point;
use vida::base::memory;

impl Game {
    /// Takes the board at which the leader's run began, as its own attributes shape it. Unless it
    /// `opens`, the view stays.
    pub fn mirror(&mut self, leader: &Self, opens: bool) -> Result<()> {
        let mut board = leader.document.snapshot_at(Instant::Start)?.revived()?.without_warnings();
        let (own, settings) = (Shape::of(&board), &self.settings);
        let changed = Changed { size: settings.has_size(), edges: true, rule: true };
        let Shape { topology, rule, .. } = settings.amended(&own, &own, changed)?;
        board.transform(topology, rule, (0, 0))?;
        settings.flip(&mut board)?;
        if opens || board.surface() != self.universe().surface() {
            let mut camera = Camera::default();
            camera.take_canvas_of(self.camera());
            match settings.view {
                Some(area) => camera.show(area),
                None if board.surface() != own.topology => camera.show(board.surface().home()),
                None if own.topology.is_bounded() && !opens => camera.show(own.topology.home()),
                None => camera.look_from(leader.document.scene().viewpoint, own.topology),
            }
            camera.following |= settings.follows;
            let edition =
                Edition { source: leader.document.edition().source, ..Edition::default() };
            return self.begin(board, own, edition, camera, News::Load);
        }
        let restoration = Restoration {
            shape: Shape::of(&board),
            board: Rc::new(board.snapshot()?),
            edition: self.document.edition().clone(),
            added: None,
        };
        let change = Change::Restore(Box::new(restoration));
        self.commit(Transaction { change, step: Step::Setup, by: Actor::Author }, None)
    }

    /// The cells that are not in the same state on both boards.
    pub fn differences(&self, other: &Self) -> Result<Vec<Point>> {
        unlike(self.universe(), other.universe())
    }
}

pub(super) fn unlike(own: &Universe, other: &Universe) -> Result<Vec<Point>> {
    let theirs = other.cell_list()?;
    let mut cells = differences(&own.live_cells()?, &theirs.cells)?;
    if own.states().max(other.states()) > 2 {
        for ((x, y), state) in theirs.each() {
            if own.get_state(x, y).is_ok_and(|it| it != 0 && it != state) {
                memory::push(&mut cells, (x, y))?;
            }
        }
    }
    Ok(cells)
}
