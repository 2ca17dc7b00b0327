//! Another document takes this one's place, and this one is parked as it is.

use super::{Document, Edition, Parked, Shape, State};
use crate::game::camera::Camera;
use crate::game::renderer::Miniature;
use vida::Universe;
use vida::base::error::Result;

impl Document {
    /// `own_shape` is what the pattern had before the attributes shaped it. Gives the one left.
    pub fn open(
        &mut self,
        universe: Universe,
        own_shape: Shape,
        edition: Edition,
        camera: Camera,
    ) -> Result<Parked> {
        let (cells, thumbnail) = (self.snapshot_before_change()?, self.thumbnail_to_keep());
        self.last_number += 1;
        let edition = Edition { number: self.last_number, is_authors: true, ..edition };
        let mut state = State::opening(&universe, own_shape, edition, camera);
        (self.universe, state.opened_from) = (universe, Some(self.state.id));
        self.state.history.end_gesture();
        self.count_edit(true);
        Ok(Parked { state: std::mem::replace(&mut self.state, state), cells, thumbnail })
    }

    /// Changes places with a parked document. If it fails, each stays where it was.
    pub fn exchange_with(
        &mut self,
        parked: &mut Parked,
        link: impl FnOnce(&mut State),
    ) -> Result<()> {
        let (cells, thumbnail) = (self.snapshot_before_change()?, self.thumbnail_to_keep());
        self.universe.restore(&parked.cells)?;
        link(&mut parked.state);
        parked.state.camera.take_canvas_of(&self.state.camera);
        self.state.history.end_gesture();
        std::mem::swap(&mut self.state, &mut parked.state);
        (parked.cells, parked.thumbnail) = (cells, thumbnail);
        self.count_edit(true);
        Ok(())
    }

    /// With no memory for a picture, the board is still worth keeping.
    pub(super) fn thumbnail_to_keep(&self) -> Miniature {
        Miniature::thumbnail(&self.universe).unwrap_or_default()
    }
}
