//! The author's scene: what the attributes, a link or `load()` gave. No reader changes it.

use super::edition::Edition;
use super::transaction::Shape;
use crate::game::Viewpoint;
use std::rc::Rc;
use vida::universe::Snapshot;

#[derive(Debug)]
pub struct Scene {
    /// That of the document that it opened as.
    pub number: u32,
    /// It is copied only once that document is about to change.
    pub(super) board: Option<(Rc<Snapshot>, Edition)>,
    /// What the attributes make of it now, and what the pattern has when they say nothing.
    pub shape: Shape,
    pub own_shape: Shape,
    pub viewpoint: Viewpoint,
}
