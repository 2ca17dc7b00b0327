//! Writes the board as text. It has its own copy of the cells, and so outlives edits.

use super::{Output, Poll, Role, Task};
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::format::{Format, rle};
use crate::game::document::Document;

#[derive(Debug)]
pub struct Writing {
    format: Format,
    writer: Option<rle::Writer>,
}

impl Writing {
    pub fn new(format: Format) -> Self {
        Self { format, writer: None }
    }
}

impl Task for Writing {
    fn role(&self) -> Role {
        Role::Command
    }

    fn advance(&mut self, document: &mut Document, budget: &mut Budget) -> Result<Poll> {
        let text = match (self.format, &mut self.writer) {
            (_, Some(writer)) => writer.advance(budget)?,
            (Format::Rle, none) => {
                none.insert(document.universe().rle_writer()?).advance(budget)?
            }
            (format, _) => Some(document.universe().format(format)?),
        };
        Ok(text.map_or(Poll::More, |text| Poll::Done(Some(Output::Text(text)))))
    }

    fn progress(&self) -> Option<f64> {
        self.writer.as_ref().map(rle::Writer::progress)
    }
}
