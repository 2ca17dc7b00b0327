//! `identify`, against a naive stepper and the published periods.

use crate::library::entries;
use crate::naive::Naive;
use crate::support::*;
use proptest::prelude::*;
use std::collections::BTreeSet;
use vida::{Edges, Kind, Universe};

type Found = (Kind, Option<u64>, i64, i64);

fn identified(universe: &Universe) -> Found {
    let found = universe.identify().unwrap();
    (found.kind, found.period, found.dx, found.dy)
}

/// Tries, at each generation, every move that takes the first cell to a live one.
fn by_brute_force(universe: &Universe) -> Found {
    let mut naive = Naive::of(universe);
    let (start, is_torus) = (naive.live(), naive.edges == Edges::Torus);
    let Some(&first) = start.first() else { return (Kind::Empty, None, 0, 0) };
    let (columns, rows) = (naive.columns, naive.rows);
    let near = |at: i64, side: i64| {
        if is_torus { (at + side / 2).rem_euclid(side) - side / 2 } else { at }
    };
    let moved = |cells: &[(i64, i64)], (dx, dy): (i64, i64)| -> BTreeSet<_> {
        cells.iter().map(|&(x, y)| (near(x + dx, columns), near(y + dy, rows))).collect()
    };
    for period in 1..=1024 {
        naive.step(1);
        let now = naive.live();
        let moves = now
            .iter()
            .filter(|_| now.len() == start.len())
            .map(|&(x, y)| (near(x - first.0, columns), near(y - first.1, rows)));
        let flies_alone = |step| {
            let mut alone = Naive::of(&plane_with(&start));
            alone.step(period);
            moved(&alone.live(), (0, 0)) == moved(&start, step)
        };
        let found = moves
            .filter(|&(dx, dy)| dx.abs().max(dy.abs()) <= period as i64)
            .filter(|&step| moved(&start, step) == moved(&now, (0, 0)))
            .filter(|&step| naive.edges != Edges::Fixed || step == (0, 0) || flies_alone(step))
            .min_by_key(|(dx, dy)| dx.abs() + dy.abs());
        match found {
            Some((0, 0)) if period == 1 => return (Kind::Still, Some(1), 0, 0),
            Some((0, 0)) => return (Kind::Oscillator, Some(period), 0, 0),
            Some((dx, dy)) => return (Kind::Spaceship, Some(period), dx, dy),
            None => {}
        }
    }
    (Kind::Unsettled, None, 0, 0)
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn prop_identify_agrees_with_brute_force(
        columns in 3..9_u32, rows in 3..9_u32, seed: u32, generations in prop::sample::select(&[0, 3, 40, 200]),
    ) {
        for edges in [Edges::Torus, Edges::Fixed, Edges::Infinite] {
            let mut universe = soup(columns, rows, edges, seed);
            universe.step(generations).unwrap();
            let before = live(&universe);
            prop_assert_eq!(identified(&universe), by_brute_force(&universe), "{:?}", edges);
            prop_assert_eq!((live(&universe), universe.generation()), (before, generations));
        }
    }
}

#[test]
fn the_library_is_what_its_entries_claim() {
    for entry in entries() {
        let number = |key, at| {
            entry.get(key).map(|it: &&str| it.split(' ').nth(at).unwrap().parse::<i64>().unwrap())
        };
        let (dx, dy) = (number("moves", 0).unwrap_or(0), number("moves", 1).unwrap_or(0));
        let (kind, period) = match number("period", 0) {
            Some(1) if (dx, dy) == (0, 0) => (Kind::Still, Some(1)),
            Some(period) if (dx, dy) == (0, 0) => (Kind::Oscillator, Some(period)),
            Some(period) => (Kind::Spaceship, Some(period)),
            None if entry["group"] == "gun" => (Kind::Gun, number("grows", 0)),
            None => (Kind::Unsettled, None),
        };
        let expected = (kind, period.map(|period| period as u64), dx, dy);
        assert_eq!(identified(&Universe::named(entry["id"]).unwrap()), expected, "{}", entry["id"]);
    }
}

#[test]
fn a_gun_is_one_in_every_phase_unless_its_stream_is_blocked() {
    let mut gun = Universe::named("gosper-glider-gun").unwrap();
    for phase in 0..130 {
        assert_eq!(identified(&gun), (Kind::Gun, Some(30), 0, 0), "{phase}");
        gun.step(1).unwrap();
    }
    let bounds = gun.bounds().unwrap();
    let (x, y) = live(&gun).pop().unwrap();
    assert_eq!(y, bounds.y + bounds.rows - 1);
    gun.place(&Universe::named("block").unwrap(), x + 400, y + 400, Default::default()).unwrap();
    assert_eq!(identified(&gun).0, Kind::Unsettled);
}

#[test]
fn a_glider_on_a_torus_is_a_spaceship_across_the_seam() {
    let mut universe = with_cells(7, 6, &GLIDER);
    for _ in 0..100 {
        assert_eq!(identified(&universe), (Kind::Spaceship, Some(4), 1, 1));
        universe.step(1).unwrap();
    }
}
