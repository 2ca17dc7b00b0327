//! `explain` and `census`.

use crate::library::entries;
use crate::support::*;
use proptest::prelude::*;
use vida::{Cause, Edges, Species, Universe};

const EDGES: [Edges; 3] = [Edges::Torus, Edges::Fixed, Edges::Infinite];

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn prop_explain_agrees_with_step(
        columns in 1..20_u32, rows in 1..20_u32, edges in prop::sample::select(&EDGES), rule in any_rule(), seed: u32,
    ) {
        let mut universe = soup(columns, rows, edges, seed);
        universe.set_rule(&rule).unwrap();
        let margin = i64::from(edges == Edges::Infinite);
        let span = |side: u32| -margin..i64::from(side) + margin;
        let cells: Vec<_> = span(rows).flat_map(|y| span(columns).map(move |x| (x, y))).collect();
        let fates: Vec<_> = cells.iter().map(|&(x, y)| universe.explain(x, y).unwrap()).collect();
        universe.step(1).unwrap();
        for ((x, y), fate) in cells.into_iter().zip(fates) {
            prop_assert_eq!(fate.next, universe.get(x, y).unwrap());
            prop_assert_eq!(fate.next, matches!(fate.cause, Cause::Birth | Cause::Survival));
        }
    }
}

#[test]
fn a_death_is_named_by_the_counts_that_survive() {
    for (rule, cause) in [
        ("B3/S45", Cause::Loneliness),
        ("B3/S12", Cause::Overpopulation),
        ("B3/S24", Cause::Death),
        ("B3/S3-a", Cause::Death),
        ("B2/S", Cause::Death),
        ("B3/S3", Cause::Survival),
    ] {
        let block = Universe::parse(format!("x = 2, y = 2, rule = {rule}\n2o$2o!")).unwrap();
        let fate = block.explain(0, 0).unwrap();
        assert_eq!((fate.alive, fate.neighbours, fate.cause), (true, 3, cause), "{rule}");
    }
}

/// Such as "8 block, 1 xs4_33".
fn counted(universe: &Universe) -> String {
    let census = universe.census().unwrap().into_iter();
    census
        .map(|it| format!("{} {}", it.count, it.name.unwrap_or(it.code)))
        .collect::<Vec<_>>()
        .join(", ")
}

fn counted_in(text: &str) -> String {
    counted(&Universe::parse(text).unwrap())
}

#[test]
fn the_r_pentomino_leaves_its_published_objects() {
    let mut universe = Universe::named("r-pentomino").unwrap();
    universe.step(1103).unwrap();
    assert_eq!(
        counted(&universe),
        "8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf"
    );
}

#[test]
fn every_named_object_is_one_object_in_every_phase() {
    let named: Vec<_> =
        entries().into_iter().filter(|entry| entry.contains_key("period")).collect();
    assert!(named.len() >= 50);
    for entry in named.iter().filter(|entry| !entry.contains_key("parts")) {
        let mut universe = Universe::named(entry["id"]).unwrap();
        if universe.states() > 2 || universe.rule().starts_with('R') {
            assert!(universe.census().is_err());
            continue;
        }
        let expected =
            [(1, Some(universe.name().unwrap().to_lowercase()), entry["code"].to_owned())];
        for phase in 0..entry["period"].parse().unwrap() {
            let census = universe.census().unwrap().into_iter();
            let found: Vec<_> = census.map(|it| (it.count, it.name, it.code)).collect();
            assert_eq!(found, expected, "phase {phase}");
            universe.step(1).unwrap();
        }
    }
}

#[test]
fn parts_are_split_only_where_they_would_evolve_the_same_alone() {
    assert_eq!(counted_in("2b3o2$o5bo$o5bo$o5bo2$2b3o!"), "4 blinker");
    assert_eq!(counted_in("2ob2o$2ob2o!"), "2 block");
    assert_eq!(counted_in("2o$2o2$4o$o2bo!"), "1 block on table");
    assert_eq!(counted_in("3o2b3o!"), "2 blinker");
    assert_eq!(counted_in("o2bo$o2bo$o2bo!"), "2 active");
    assert_eq!(counted_in("b2o20b2o$2o21b2o$bo!"), "1 active, 1 block");
    assert_eq!(counted_in("x = 0, y = 0\n!"), "");
}

/// A glider between two pentadecathlons, across the seam: each of the three would repeat alone.
#[test]
fn parts_that_recur_only_together_are_one_object() {
    let relay = Universe::named("relay").unwrap();
    let mut board = Universe::new(90, 70).unwrap();
    board.place(&relay, 80, 65, Default::default()).unwrap();
    board.place(&Universe::named("pulsar").unwrap(), 40, 30, Default::default()).unwrap();
    for phase in 0..60 {
        let census = counted(&board);
        assert!(
            census.starts_with("1 pulsar, 1 ") && census.matches(',').count() == 1,
            "{phase}: {census}"
        );
        assert!(board.census().unwrap()[1].code.starts_with("xp60_"));
        board.step(1).unwrap();
    }
}

#[test]
fn a_lattice_of_blocks_counts_each_one() {
    let row = "2ob".repeat(128);
    assert_eq!(counted_in(&(format!("{row}${row}2$").repeat(128) + "!")), "16384 block");
}

#[test]
fn an_object_across_the_seam_is_one_object() {
    assert_eq!(counted(&with_cells(12, 9, &[(0, 0), (11, 0), (0, 8), (11, 8)])), "1 block");
    let mut universe = with_cells(7, 6, &GLIDER);
    for _ in 0..200 {
        assert_eq!(counted(&universe), "1 glider");
        universe.step(1).unwrap();
    }
}

#[test]
fn a_name_holds_only_under_its_own_rule() {
    assert_eq!(counted_in("x = 2, y = 2, rule = B36/S23\n2o$2o!"), "1 xs4_33");
    assert_eq!(counted_in("x = 2, y = 2, rule = B2/S\no$bo!"), "1 duoplet");
}

/// Over a whole number of every period, each object has its mean population.
#[test]
fn the_census_accounts_for_every_cell_of_a_settled_soup() {
    const PERIODS: u64 = 120;
    let total = |mut universe: Universe| -> u64 {
        (0..PERIODS).map(|_| (universe.population(), universe.step(1).unwrap()).0).sum()
    };
    let mut checked = 0;
    for seed in 0..300 {
        let edges = EDGES[seed as usize % 3];
        let side = if edges == Edges::Infinite { 16 } else { 48 };
        let mut universe = soup(side, side, edges, seed);
        universe.step(30_000).unwrap();
        let census = universe.census().unwrap();
        assert!(census.iter().all(|species| species.code != "active"), "seed {seed}");
        // An oscillator that leans on a wall cannot be run alone.
        let leans = |species: &Species| species.name.is_none() && !species.code.starts_with("xs");
        if edges == Edges::Fixed && census.iter().any(leans) {
            continue;
        }
        let cells_of = |species: &Species| match Universe::parse(&species.code).unwrap() {
            still if species.code.starts_with("xs") => species.count * PERIODS * still.population(),
            moving => species.count * total(moving),
        };
        assert_eq!(census.iter().map(cells_of).sum::<u64>(), total(universe), "seed {seed}");
        checked += 1;
    }
    assert!(checked > 250, "{checked}");
}
