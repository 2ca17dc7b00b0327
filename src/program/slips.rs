//! The usual mistakes. One is named only if it gives every cell of every frame.

use super::frames::Frames;
use super::model::{ALL_SIDES, Model, Rim, ring_around};
use crate::base::error::Result;
use crate::rule::{Ring, Share, Transitions};
use crate::{Edges, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    InPlace,
    CountsItself,
    FrozenBorder,
    OneWayWrap,
    OtherRule(Rule),
}

impl Slip {
    pub fn name(&self) -> &'static str {
        match self {
            Self::InPlace => "in-place",
            Self::CountsItself => "counts-itself",
            Self::FrozenBorder => "frozen-border",
            Self::OneWayWrap => "one-way-wrap",
            Self::OtherRule(_) => "other-rule",
        }
    }

    /// The first that explains frames which should have followed that rule, under one of those edges.
    pub(super) fn behind(
        frames: &Frames,
        right: &Transitions,
        edges: &[Edges],
    ) -> Result<Option<Self>> {
        let lives = |alive, count| count < 9 && right.share(alive, count) == Share::All;
        let with_itself = Transitions::of(right.neighbourhood, &|alive, ring| match alive {
            true => lives(true, ring.count_ones() + 1),
            false => right.next(false, ring),
        });
        let walled = Model::of(right, Edges::Fixed);
        let bounded =
            edges.iter().map(|&edges| Model::of(right, edges)).filter(|it| it.wraps.is_some());
        let mut suspects: Vec<_> =
            bounded.map(|it| (Self::InPlace, Model { is_in_place: true, ..it })).collect();
        suspects.extend(
            edges.iter().map(|&edges| (Self::CountsItself, Model::of(&with_itself, edges))),
        );
        suspects.extend(
            [Rim::Kept, Rim::Blank].map(|rim| (Self::FrozenBorder, Model { rim, ..walled })),
        );
        suspects.extend(
            (1..ALL_SIDES).map(|sides| (Self::OneWayWrap, Model { wraps: Some(sides), ..walled })),
        );
        for (slip, model) in suspects {
            if model.first_miss(frames)?.is_none() {
                return Ok(Some(slip));
            }
        }

        let mut nearest = None::<(usize, Rule)>;
        for &edges in edges {
            let Some((changes, other)) = rule_seen(frames, right, edges) else { continue };
            let model = Model::of(&other, edges);
            let can_run = model.wraps.is_some() || !other.next(false, 0);
            if can_run
                && nearest.as_ref().is_none_or(|it| changes < it.0)
                && model.first_miss(frames)?.is_none()
            {
                nearest = Some((changes, model.rule()));
            }
        }
        Ok(nearest.map(|(_, rule)| Self::OtherRule(rule)))
    }
}

/// The Life-like rule that the frames show, which is the right one wherever they show nothing; and in
/// how many counts the two differ.
fn rule_seen(frames: &Frames, right: &Transitions, edges: Edges) -> Option<(usize, Transitions)> {
    let (mut seen, wraps) = ([[None; 9]; 2], Model::of(right, edges).wraps);
    let is_inside = |cell: usize| {
        (1..frames.columns - 1).contains(&(cell % frames.columns))
            && (1..frames.rows - 1).contains(&(cell / frames.columns))
    };
    for frame in 1..frames.count() {
        let (old, new) = (frames.frame(frame - 1), frames.frame(frame));
        // On the plane, an outer cell may have neighbours that were not printed.
        for cell in (0..old.len()).filter(|&cell| wraps.is_some() || frame == 1 || is_inside(cell))
        {
            let count =
                ring_around(frames, cell, wraps.unwrap_or(0), |other| old[other]).count_ones();
            let lives = new[cell] != 0;
            if *seen[usize::from(old[cell])][count as usize].get_or_insert(lives) != lives {
                return None;
            }
        }
    }
    let usual = |alive, count| right.share(alive, count) == Share::All;
    let lives = |alive: bool, count: u32| {
        seen[usize::from(alive)][count as usize].unwrap_or_else(|| usual(alive, count))
    };
    let changes =
        (0..18).filter(|at| lives(at % 2 == 1, at / 2) != usual(at % 2 == 1, at / 2)).count();
    let counts = [false, true]
        .map(|alive| std::array::from_fn::<_, 9, _>(|count| lives(alive, count as u32)));
    Some((
        changes,
        Transitions::of(Ring::MAX, &|alive, ring| {
            counts[usize::from(alive)][ring.count_ones() as usize]
        }),
    ))
}
