//! The camera's whole state, as a kept board stores it.

use super::convert;
use super::records::Area;
use crate::game::{self, Axis, Framing};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use vida::base::error::{Reason, Result};

#[derive(Debug, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Viewpoint {
    /// Each is the first cell on the canvas, the part of it that is cut off, and the canvas's pixels.
    x: (f64, f64, f64),
    y: (f64, f64, f64),
    zoom: f64,
    /// The area that stays fitted, unless the reader has moved the view.
    framed: Option<Area>,
    chosen: bool,
    escorting: bool,
    following: bool,
}

impl From<game::Viewpoint> for Viewpoint {
    fn from(game::Viewpoint { x, y, zoom, framed, following }: game::Viewpoint) -> Self {
        let axis = |Axis { cell, fraction, length }| (cell as f64, fraction, length);
        let framing = framed.map(|(_, framing)| framing);
        Self {
            x: axis(x),
            y: axis(y),
            zoom,
            framed: framed.map(|(area, _)| area.into()),
            chosen: framing == Some(Framing::Chosen),
            escorting: framing == Some(Framing::Escort),
            following,
        }
    }
}

impl Viewpoint {
    /// Storage may hand back anything.
    pub fn checked(self) -> Result<game::Viewpoint> {
        let within = |value: f64, min: f64, max: f64| -> Result<f64> {
            let refused = || Reason::NotWhole { name: "view".into() }.into();
            (min..=max).contains(&value).then_some(value).ok_or_else(refused)
        };
        let axis = |(cell, fraction, length)| -> Result<Axis> {
            let (fraction, length) = (within(fraction, 0.0, 1.0)?, within(length, 1.0, 1e6)?);
            Ok(Axis { cell: convert::whole("view", cell)?, fraction, length })
        };
        let framing = match self {
            Self { chosen: true, .. } => Framing::Chosen,
            Self { escorting: true, .. } => Framing::Escort,
            _ => Framing::Given,
        };
        Ok(game::Viewpoint {
            x: axis(self.x)?,
            y: axis(self.y)?,
            zoom: within(self.zoom, 1e-17, 1e6)?,
            framed: Area::rect_of(self.framed)?.map(|area| (area, framing)),
            following: self.following,
        })
    }
}
