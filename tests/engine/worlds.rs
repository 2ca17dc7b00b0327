//! Every family of rules on every surface, against `bgolly` or a naive stepper.

use crate::families::Dice;
use crate::golly::{algorithm_for, bgolly_by, scratch, scratch_folder};
use crate::support::*;
use proptest::prelude::*;
use vida::{Edges, ErrorCode, Format, Universe};

fn world(rule: &str, surface: &str) -> Universe {
    let mut universe = Universe::new(40, 30).unwrap();
    universe.set_rule(rule).unwrap_or_else(|error| panic!("{rule}: {error}"));
    universe.set_topology(surface).unwrap();
    universe
}

/// Steps and edits it twice over, so that what sleeps must wake. Golly gets the rule as it was typed.
fn assert_agrees(name: &str, rule: &str, dice: &mut Dice) {
    let table = if rule.starts_with('@') { rule } else { "" };
    scratch(&format!("{name}.rule"), table);
    let mut universe = world(rule, &dice.surface(rule.contains("..")));
    dice.fill(&mut universe);
    let (canonical, algorithm) = (universe.rule(), algorithm_for(&universe.rule()));
    let typed = if table.is_empty() { rule } else { name };
    for generations in [1 + dice.below(9), 1 + dice.below(20)] {
        let is_tree = matches!(algorithm, "Generations" | "RuleLoader") && dice.below(3) == 0;
        let text = universe.format(if is_tree { Format::Macrocell } else { Format::Rle }).unwrap();
        let read = Universe::parse(&text).unwrap();
        assert_eq!(read.format(Format::Rle), universe.format(Format::Rle));

        let pattern = text.split("@RULE").next().unwrap().replacen(&canonical, typed, 1);
        universe.step(generations as u64).unwrap();
        let file = scratch(name, &pattern);
        let written = bgolly_by(algorithm, &file, scratch_folder(), universe.generation());
        let expected = Universe::parse(written + table).unwrap();
        let case = format!("{rule} on {}, at {}", universe.topology(), universe.generation());
        assert!(coloured_shape(&universe) == coloured_shape(&expected), "{case}");
        assert_eq!((expected.rule(), expected.topology()), (universe.rule(), universe.topology()));
        universe.toggle(dice.below(4) as i64, dice.below(4) as i64).unwrap();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(80) })]

    #[test]
    fn golly_agrees_under_two_states(mut dice in any::<u64>().prop_map(Dice::new)) {
        assert_agrees("Two", &dice.two_states(), &mut dice);
    }

    #[test]
    fn golly_agrees_under_generations(mut dice in any::<u64>().prop_map(Dice::new)) {
        assert_agrees("Generations", &dice.generations(), &mut dice);
    }

    #[test]
    fn golly_agrees_under_larger_than_life(mut dice in any::<u64>().prop_map(Dice::new)) {
        assert_agrees("Larger", &dice.larger_than_life(), &mut dice);
    }

    #[test]
    fn golly_agrees_under_tables(mut dice in any::<u64>().prop_map(Dice::new)) {
        assert_agrees("Table", &dice.table("Table"), &mut dice);
    }

    #[test]
    fn golly_agrees_under_trees(mut dice in any::<u64>().prop_map(Dice::new)) {
        assert_agrees("Tree", &dice.tree("Tree"), &mut dice);
    }

    /// Golly 3.3 has no HROT.
    #[test]
    fn prop_lists_of_counts_match_the_naive_stepper(
        range in 1..4_i64, states in 2..5_u8, outline in "[MNC]", masks: [u64; 2], wraps: bool, seed: u64,
    ) {
        let is_near = |&(i, j): &(i64, i64)| (i, j) != (0, 0) && match outline.as_str() {
            "N" => i.abs() + j.abs() <= range,
            "C" => i * i + j * j <= range * range + range,
            _ => true,
        };
        let square = (-range..=range).flat_map(|i| (-range..=range).map(move |j| (i, j)));
        let offsets: Vec<_> = square.filter(is_near).collect();
        let lives = |alive: u8, count: usize| (masks[alive as usize] & !u64::from(alive == 0)) >> count & 1 != 0;
        let list = |alive| {
            let counts = (0..=offsets.len()).filter(|&count| lives(alive, count));
            counts.map(|count| count.to_string()).collect::<Vec<_>>().join(",")
        };
        let rule = format!("R{range},C{states},S{},B{},N{outline}", list(1), list(0));
        let mut universe = world(&rule, if wraps { "T70,9" } else { "P70,9" });
        Dice::new(seed).fill(&mut universe);
        universe.set_rule(&universe.rule()).unwrap();
        for _ in 0..4 {
            let cells = universe.cells().unwrap();
            let is_alive = |x: i64, y: i64| {
                let place = (x.rem_euclid(70), y.rem_euclid(9));
                (wraps || place == (x, y)) && cells[(70 * place.1 + place.0) as usize] == 1
            };
            let next = |(at, &state): (i64, &u8)| {
                let count = offsets.iter().filter(|(i, j)| is_alive(at % 70 + i, at / 70 + j)).count();
                if state < 2 && lives(state, count) { 1 } else if state == 0 { 0 } else { (state + 1) % states }
            };
            let expected: Vec<_> = (0..).zip(&cells).map(next).collect();
            universe.step(1).unwrap();
            prop_assert_eq!(universe.cells().unwrap(), expected, "{}", rule);
        }
    }
}

#[test]
fn golly_agrees_once_most_of_a_board_sleeps() {
    for surface in ["K90*,70", "K90,70*+1", "C90,70", "S80", "T90-7,70", "T0,70"] {
        let mut universe = world("Life", surface);
        universe.randomize(30.0, Some(4)).unwrap();
        crate::golly::assert_agrees("sleepy", universe, 1501);
    }
}

#[test]
fn a_rule_with_fewer_states_clears_those_that_it_lacks() {
    let mut universe = Universe::parse("x = 3, y = 1, rule = 345/2/4:T3,1\nABC!").unwrap();
    assert_eq!((universe.states(), universe.population()), (4, 3));
    assert_eq!(universe.format(Format::Cells).unwrap_err().code(), ErrorCode::UnsupportedRule);
    assert_eq!(universe.census().unwrap_err().code(), ErrorCode::UnsupportedRule);
    for (rule, cells) in [("Brian's Brain", [1, 2, 0]), ("Life", [1, 0, 0])] {
        universe.set_rule(rule).unwrap();
        assert_eq!(universe.cells().unwrap(), cells);
    }
    assert_eq!(universe.set_state(0, 0, 2).unwrap_err().code(), ErrorCode::InvalidArgument);
}

#[test]
fn edges_name_the_nearest_plain_surface() {
    for (surface, edges, plain) in [
        ("K30*,20", Edges::Torus, "T30,20"),
        ("S9", Edges::Torus, "T9,9"),
        ("P0,20", Edges::Fixed, "P40,20"),
        ("", Edges::Infinite, ""),
    ] {
        let mut universe = world("Life", surface);
        assert_eq!((universe.topology().as_str(), universe.edges()), (surface, edges));
        universe.set_edges(edges).unwrap();
        assert_eq!(universe.topology(), plain);
    }
}

#[test]
fn a_soup_fills_the_home_area_of_an_endless_surface() {
    for (rule, surface) in [("/2/3", ""), ("Bosco", ""), ("Life", "T0,30")] {
        let mut universe = world(rule, surface);
        universe.resize(100, 30).unwrap();
        universe.randomize(50.0, Some(1)).unwrap();
        assert_eq!(universe.population(), 1500, "{rule}");
    }
}

#[test]
fn identify_keeps_the_beat_of_a_flashing_background_and_gives_up_on_a_flood() {
    let mut pair = Universe::parse("x = 2, y = 1, rule = B013/S2\n2o!").unwrap();
    for _ in 0..2 {
        assert_eq!(pair.identify().unwrap().period, Some(2));
        pair.step(1).unwrap();
    }
    let flood = Universe::parse("x = 1, y = 1, rule = R5,C0,M1,S1..5,B1..3,NM\no!").unwrap();
    assert_eq!(flood.identify().unwrap().kind, vida::Kind::Unsettled);
}

#[test]
fn nothing_is_placed_past_the_corner_of_a_sphere() {
    let (mut sphere, glider) = (world("Life", "S20"), Universe::named("glider").unwrap());
    let refusal = sphere.place(&glider, 19, 19, Default::default()).unwrap_err();
    sphere.place(&glider, 19, 5, Default::default()).unwrap();
    assert_eq!((refusal.code(), sphere.population()), (ErrorCode::OutOfBounds, 5));
}
