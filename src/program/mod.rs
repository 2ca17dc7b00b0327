//! Judges what someone's own Life program has printed, and names the slip that explains it.

mod frames;
mod layout;
mod marks;
mod model;
mod printout;
mod slips;

pub use slips::Slip;

use crate::base::error::{Reason, Result};
use crate::base::geometry::Point;
use crate::base::memory;
use crate::base::sliced::at_once;
use crate::format::decode::decode;
use crate::{Edges, Rule, Topology, Universe};
use frames::{Doubt, Frames};
use model::{Miss, Model};

pub const MAX_OUTPUT: usize = 64 << 20;
const ALL_EDGES: [Edges; 3] = [Edges::Torus, Edges::Fixed, Edges::Infinite];

#[derive(Debug)]
pub struct Report {
    pub frames: usize,
    pub columns: usize,
    pub rows: usize,
    /// Those of the edges asked for under which it is right.
    pub edges: Vec<Edges>,
    /// Whether it would be right under every edge, and so has tested none.
    pub spares_edges: bool,
    pub mistake: Option<Mistake>,
}

/// The first wrong cell, under the edges that explain the most.
#[derive(Debug)]
pub struct Mistake {
    pub frame: usize,
    pub cell: Point,
    /// The frame before, from which the right one follows.
    pub before: Universe,
    pub got: Universe,
    pub slip: Option<Slip>,
}

/// What one reading of the text comes to.
struct Finding {
    frames: Frames,
    misses: [Option<Miss>; 3],
    slip: Option<Slip>,
    /// The lowest is believed, and of two alike, that which stays right the longer.
    rank: u8,
}

/// With no `edges`, any of the three will do.
pub fn check(output: &[u8], rule: &Rule, edges: Option<Edges>) -> Result<Report> {
    if output.len() > MAX_OUTPUT {
        return Err(Reason::OutputTooLarge { limit: (MAX_OUTPUT >> 20) as i64 }.into());
    }
    let adjacent = rule.adjacent().filter(|it| rule.states() == 2 && !it.has_b0());
    let transitions = &adjacent.ok_or_else(|| rule.refusal())?.transitions;
    let text = at_once(async |meter| decode(output, meter).await)?;
    memory::check_room(
        (12 * text.len()).saturating_add(text.matches('\n').count().saturating_mul(64)),
    )?;

    let allowed = edges.as_ref().map_or(&ALL_EDGES[..], std::slice::from_ref);
    let is_allowed = |at: &usize| allowed.contains(&ALL_EDGES[*at]);
    let mut best = None::<Finding>;
    let outcome = layout::readings(&text, &mut |frames, doubt| {
        let mut misses = [None; 3];
        for (miss, edges) in misses.iter_mut().zip(ALL_EDGES) {
            *miss = Model::of(transitions, edges).first_miss(&frames)?;
        }
        let is_right = (0..3).filter(is_allowed).any(|at| misses[at].is_none());
        let slip = if is_right { None } else { Slip::behind(&frames, transitions, allowed)? };
        let rank = match (is_right, &slip, doubt) {
            (true, _, Doubt::None | Doubt::Some) => 0,
            (true, _, Doubt::Grave) => 2,
            (_, Some(Slip::OtherRule(rule)), Doubt::None) => {
                3 + u8::from(rule.adjacent().is_some_and(|it| it.has_b0()))
            }
            (_, None, Doubt::None) => 5,
            (_, Some(Slip::OtherRule(_)) | None, _) => return Ok(false),
            (_, Some(_), _) => 1,
        };
        let lasts =
            |misses: &[Option<Miss>; 3]| misses.iter().flatten().map(|miss| miss.frame).max();
        if best.as_ref().is_none_or(|best| {
            rank < best.rank || rank == best.rank && lasts(&misses) > lasts(&best.misses)
        }) {
            best = Some(Finding { frames, misses, slip, rank });
        }
        Ok(rank == 0)
    });
    let Some(Finding { frames, misses, slip, .. }) = best else {
        return Err(outcome.err().unwrap_or(Reason::SingleFrame.into()));
    };

    let edges: Vec<_> = (0..3)
        .filter(|at| is_allowed(at) && misses[*at].is_none())
        .map(|at| ALL_EDGES[at])
        .collect();
    let latest = (0..3)
        .rev()
        .filter(is_allowed)
        .filter_map(|at| Some((misses[at]?, ALL_EDGES[at])))
        .max_by_key(|it| it.0);
    let mistake = match latest.filter(|_| edges.is_empty()) {
        Some((miss, edges)) => Some(Mistake::at(miss, &frames, rule, edges, slip)?),
        None => None,
    };
    let (columns, rows, spares_edges) = (frames.columns, frames.rows, misses == [None; 3]);
    Ok(Report { frames: frames.count(), columns, rows, edges, spares_edges, mistake })
}

impl Mistake {
    fn at(
        Miss { frame, cell }: Miss,
        frames: &Frames,
        rule: &Rule,
        edges: Edges,
        slip: Option<Slip>,
    ) -> Result<Self> {
        let board = |frame| frames.board(frame, Topology::plain(frames.size()?, edges), rule);
        // On the plane, cells beyond the window count too.
        let first = if edges == Edges::Infinite { 0 } else { frame - 1 };
        let mut before = board(first)?;
        before.step((frame - 1 - first) as u64)?;
        let cell = ((cell % frames.columns) as i64, (cell / frames.columns) as i64);
        Ok(Self { frame, cell, before, got: board(frame)?, slip })
    }
}
