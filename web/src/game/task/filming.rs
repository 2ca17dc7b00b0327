//! Films a copy of the board. A rehearsal finds the period, so that the film can loop without a
//! seam, and on the plane the area that the pattern covers.

use super::{Output, Picture, Poll, Role, Task};
use crate::game::document::{Document, Revisions};
use crate::game::renderer::{Renderer, picture_window};
use crate::game::trail::{Length, Trail};
use vida::base::budget::Budget;
use vida::base::error::Result;
use vida::base::geometry::Rect;
use vida::base::memory;
use vida::universe::{CellList, Universe};

const MAX_FRAME_PIXELS: f64 = (1 << 20) as f64;
/// A small board is rehearsed this long, however few generations were asked for.
const PATIENCE: u64 = 256;
const SMALL_POPULATION: u64 = 50_000;
/// A loop with trails is run this long first, so that its first frame has them too.
const LEAD: u64 = 64;
/// Cells of room around a pattern on the plane.
const MARGIN: i64 = 2;
/// The rehearsal's share of the progress.
const REHEARSAL: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// At least this many are filmed, and more if that completes a period.
    pub frames: u64,
    /// Generations a frame.
    pub stride: u64,
    pub cell_size: f64,
    /// Or else the board, or on the plane all that the pattern covers.
    pub area: Option<Rect>,
    pub trail: Option<Length>,
}

#[derive(Debug)]
pub struct Filming {
    shot: Shot,
    stage: Stage,
}

#[derive(Debug)]
enum Stage {
    Waiting,
    Rehearsing(Box<Rehearsal>),
    Rolling(Box<Take>),
}

/// Both universes count their generations from the film's start.
#[derive(Debug)]
struct Rehearsal {
    start: Universe,
    /// None if there are too many to compare.
    start_cells: Option<CellList>,
    universe: Universe,
    /// In frames.
    length: u64,
    stride: u64,
    /// On the plane, the bounds of each frame so far.
    bounds: Vec<Option<Rect>>,
}

#[derive(Debug)]
struct Take {
    universe: Universe,
    area: Rect,
    period: Option<u64>,
    frames: u64,
    filmed: u64,
    /// Frames that are run before the first is filmed, and how many have been in all.
    lead: u64,
    reached: u64,
    trail: Option<Trail>,
}

impl Filming {
    pub fn new(shot: Shot) -> Self {
        Self { shot, stage: Stage::Waiting }
    }
}

impl Rehearsal {
    fn of(board: &Universe, shot: Shot) -> Result<Self> {
        let patience = if board.population() < SMALL_POPULATION { PATIENCE } else { 0 };
        Ok(Self {
            start: board.duplicate()?.restarted()?,
            start_cells: None,
            universe: board.duplicate()?.restarted()?,
            length: shot.frames.max(if shot.stride == 1 { patience } else { 0 }),
            stride: shot.stride,
            bounds: Vec::new(),
        })
    }

    /// Once it is over, gives the period if there is one.
    fn advance(&mut self, budget: &mut Budget) -> Result<Option<Option<u64>>> {
        let universe = &mut self.universe;
        let frame = universe.generation() / self.stride + 1;
        let next = universe.generation_after(frame * self.stride - universe.generation())?;
        if self.bounds.len() < frame as usize {
            self.bounds
                .push((!universe.surface().is_bounded()).then(|| universe.bounds()).flatten());
        }
        universe.advance_to(next, budget)?;
        if universe.generation() < next {
            return Ok(None);
        }
        if universe.population() == self.start.population() {
            self.start_cells = self.start_cells.take().or_else(|| self.start.cell_list().ok());
            if self.start_cells.as_ref().is_some_and(|cells| universe.repeats(cells, (0, 0), next))
            {
                return Ok(Some(Some(frame)));
            }
        }
        Ok((frame >= self.length).then_some(None))
    }

    fn into_take(self, shot: Shot, period: Option<u64>) -> Result<Take> {
        let frames = shot.frames.next_multiple_of(period.unwrap_or(1));
        let covered = self.bounds.into_iter().take(frames as usize).flatten().reduce(Rect::union);
        let area = covered.and_then(|area| area.with_margin(MARGIN).intersection(Rect::EVERYWHERE));
        let area =
            self.start.part_on_board(shot.area.or(area).unwrap_or(self.start.surface().home()))?;
        let has_trail = shot.trail.is_some() && shot.stride == 1 && Trail::suits(area, &self.start);
        let trail = has_trail
            .then(|| Trail::around(area, &self.start, Revisions::default(), None))
            .transpose()?;
        let lead = period.filter(|_| has_trail).map_or(0, |period| LEAD.next_multiple_of(period));
        Ok(Take { universe: self.start, area, period, frames, filmed: 0, lead, reached: 0, trail })
    }
}

impl Take {
    fn advance(&mut self, shot: Shot, budget: &mut Budget) -> Result<Poll> {
        if self.filmed == self.frames {
            return Ok(Poll::Done(Some(Output::Film { frames: self.frames, period: self.period })));
        }
        let generation = self.reached.saturating_mul(shot.stride);
        self.universe.generation_after(generation - self.universe.generation())?;
        self.universe.advance_to(generation, budget)?;
        if self.universe.generation() < generation {
            return Ok(Poll::More);
        }
        self.trail =
            self.trail.take().and_then(|it| it.stepped(&self.universe, Revisions::default()));
        self.reached += 1;
        if self.reached <= self.lead {
            return Ok(Poll::More);
        }
        self.filmed += 1;
        let mut renderer = Renderer::default();
        let window = picture_window(self.area, shot.cell_size, MAX_FRAME_PIXELS);
        let frame = match self.trail.as_ref().zip(shot.trail).filter(|_| window.level == 0) {
            Some((trail, length)) => renderer.tints(trail, length, &self.universe, window)?,
            None => renderer.cells(&self.universe, window)?,
        };
        let shades = memory::copied(frame.shades)?;
        Ok(Poll::Output(Output::Picture(Picture {
            shades,
            frame: frame.without_shades(),
            rows_above: 0,
        })))
    }
}

impl Task for Filming {
    fn role(&self) -> Role {
        Role::Side
    }

    fn advance(&mut self, document: &mut Document, budget: &mut Budget) -> Result<Poll> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Waiting) {
            Stage::Waiting => {
                Stage::Rehearsing(Box::new(Rehearsal::of(document.universe(), self.shot)?))
            }
            Stage::Rehearsing(mut rehearsal) => match rehearsal.advance(budget)? {
                Some(period) => Stage::Rolling(Box::new(rehearsal.into_take(self.shot, period)?)),
                None => Stage::Rehearsing(rehearsal),
            },
            Stage::Rolling(mut take) => {
                let poll = take.advance(self.shot, budget);
                self.stage = Stage::Rolling(take);
                return poll;
            }
        };
        Ok(Poll::More)
    }

    fn progress(&self) -> Option<f64> {
        Some(match &self.stage {
            Stage::Waiting => 0.0,
            Stage::Rehearsing(it) => REHEARSAL * it.bounds.len() as f64 / it.length as f64,
            Stage::Rolling(it) => {
                REHEARSAL + (1.0 - REHEARSAL) * it.filmed as f64 / it.frames as f64
            }
        })
    }
}
