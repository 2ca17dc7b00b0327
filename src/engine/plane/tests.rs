use super::*;
use crate::base::geometry::EXACT_LIMIT;
use crate::engine::tests::{CellSet, cells_of, naive_step};
use crate::rule::{Rule, Transitions};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const RULES: [&str; 5] = ["B3/S23", "B36/S23", "B2/S", "B3678/S34678", "B2-a4c/S2-i35e"];
const ORIGINS: [Point; 4] = [(0, 0), (-70, -33), (1 << 45, -(1 << 50)), (-EXACT_LIMIT + 900, 31)];

#[derive(Clone, Debug)]
enum Action {
    Step(u64),
    Changeover,
    Set(Point, bool),
    Rule(usize),
    Store,
    Restore,
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        6 => (1..6_u64).prop_map(Action::Step),
        3 => Just(Action::Changeover),
        1 => ((-20..20_i64, -20..20_i64), any::<bool>()).prop_map(|(at, is)| Action::Set(at, is)),
        1 => (0..RULES.len()).prop_map(Action::Rule),
        1 => Just(Action::Store),
        1 => Just(Action::Restore),
    ]
}

fn holding(cells: impl IntoIterator<Item = Point>) -> Plane {
    let mut plane = Plane::new(Law::Gates(Circuit::of(&Transitions::life()))).unwrap();
    cells.into_iter().for_each(|cell| plane.set(cell, 1).unwrap());
    plane
}

fn glider((x, y): Point) -> [Point; 5] {
    [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].map(|(dx, dy)| (x + dx, y + dy))
}

fn run(plane: &mut Plane, generations: u64) -> Result<()> {
    plane.advance(&mut 0, generations, &mut Budget::unlimited())
}

fn shades(engine: &dyn Engine, area: Rect, level: u32) -> Vec<u8> {
    let (mut tally, mut shades) = (Tally::over(area, level).unwrap(), Vec::new());
    engine.tally(&mut tally);
    tally.write_shades(&mut shades).map(|()| shades).unwrap()
}

#[test]
fn a_glider_plays_on_a_few_tiles_and_jumps_in_hashlife() {
    let mut plane = holding(glider((0, 0)));
    (0..40_000).for_each(|_| run(&mut plane, 1).unwrap());
    assert!(matches!(&plane.tiles, Some(Tiled::Bits(tiles)) if tiles.count() < 32));
    run(&mut plane, 1 << 40).unwrap();
    assert!(plane.tiles.is_none());
    let far = 10_000 + (1 << 38);
    assert_eq!(cells_of(&plane), glider((far, far)).into());
}

#[test]
fn a_sleeping_blinker_keeps_its_phase() {
    let mut plane = holding([(31, 0), (32, 0), (33, 0)]);
    for generations in [1, 1, 1, 1, 1, 1, 1 << 50, 7] {
        run(&mut plane, generations).unwrap();
    }
    assert!(plane.tiles.is_some());
    assert_eq!(cells_of(&plane), [(32, -1), (32, 0), (32, 1)].into());
}

#[test]
fn a_glider_that_plays_up_to_the_limit_stops_whole() {
    let mut plane = holding(glider((EXACT_LIMIT - 200, 0)));
    let lasted = (0..1000).take_while(|_| run(&mut plane, 1).is_ok()).count();
    assert!((780..800).contains(&lasted), "{lasted}");
    assert_eq!(plane.population(), 5.0);
}

#[test]
fn a_pattern_too_wide_for_tiles_plays_in_hashlife() {
    let mut plane = holding([glider((0, 0)), glider((1 << 40, 0))].concat());
    run(&mut plane, 4).unwrap();
    assert_eq!(
        cells_of(&plane),
        [glider((1, 1)), glider(((1 << 40) + 1, 1))].concat().into_iter().collect()
    );
}

proptest! {
    #![proptest_config(Config {
        cases: 60, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn prop_changing_over_at_any_moment_matches_the_naive_stepper(
        (x, y) in prop::sample::select(&ORIGINS[..]),
        offsets in prop::collection::vec((-12..12_i64, -12..12_i64), 0..250),
        actions in prop::collection::vec(action(), 1..30),
    ) {
        let mut cells: CellSet = offsets.iter().map(|(dx, dy)| (x + dx, y + dy)).collect();
        let (mut plane, mut rule) = (holding(cells.clone()), Transitions::life());
        let mut kept = (plane.store().unwrap(), cells.clone());
        for action in actions {
            match action {
                Action::Step(generations) => {
                    let (circuit, budget) = (Circuit::of(&rule), &mut Budget::unlimited());
                    match plane.tiles {
                        Some(_) => plane.advance(&mut 0, generations, budget).unwrap(),
                        None => plane.hashlife.advance(&mut Law::Gates(circuit), &mut 0, generations, budget).unwrap(),
                    }
                    for _ in 0..generations {
                        cells = naive_step(&cells, |alive, ring| rule.next(alive, ring));
                    }
                }
                Action::Changeover if plane.tiles.is_some() => plane.leave_tiles().unwrap(),
                Action::Changeover => drop(plane.take_to_tiles().unwrap()),
                Action::Set((dx, dy), alive) => {
                    let cell = (x + dx, y + dy);
                    plane.set(cell, alive.into()).unwrap();
                    if alive { cells.insert(cell) } else { cells.remove(&cell) };
                }
                Action::Rule(at) => {
                    rule = Rule::parse(RULES[at]).unwrap().0.gates().unwrap();
                    plane.rewire(Circuit::of(&rule));
                }
                Action::Store => kept = (plane.store().unwrap(), cells.clone()),
                Action::Restore => {
                    plane.restore(&kept.0).unwrap();
                    cells = kept.1.clone();
                }
            }
            let listed: Vec<_> = cells.iter().copied().collect();
            prop_assert_eq!(&cells_of(&plane), &cells);
            prop_assert_eq!(plane.population(), cells.len() as f64);
            prop_assert_eq!(plane.bounds(), Rect::around(&listed));
            prop_assert!((-40..40).all(|d| (plane.get((x + d, y - d)) == 1) == cells.contains(&(x + d, y - d))));
        }

        // From afar, the two must look alike.
        let area = Rect::cell(x, y).with_margin(300);
        plane.leave_tiles().unwrap();
        let before = [1, 2, 3, 4].map(|level| shades(&plane, area, level));
        plane.take_to_tiles().unwrap();
        prop_assert_eq!([1, 2, 3, 4].map(|level| shades(&plane, area, level)), before);
    }
}

fn states_of(engine: &dyn Engine) -> Vec<(Point, u8)> {
    let mut cells = Vec::new();
    let visit = &mut |strip: crate::cells::Strip| {
        cells.extend(strip.points().map(|cell| (cell, strip.state)));
        Ok(())
    };
    engine.scan(Rect::EVERYWHERE, visit).map(|()| cells).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1984),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The general engine alone is held against a naive stepper elsewhere.
    #[test]
    fn prop_more_states_come_through_any_changeover_and_edit(
        rule in prop::sample::select(&["345/2/4", "2-a3/2c3/6", "WireWorld", "Langtons-Ant"][..]),
        (left, top) in prop::sample::select(&[(-9_i64, -5_i64), (1 << 45, -(1 << 50))][..]),
        actions in prop::collection::vec(
            (0..5_u8, any::<bool>(), prop::collection::vec((0..14_i64, 0..14_i64, 1..4_u8), 1..60)),
            1..12,
        ),
    ) {
        let rule: crate::Rule = rule.parse().unwrap();
        let surface = Topology::plane(Size::new(1, 1).unwrap());
        let mut plane = crate::engine::choose(surface, &rule).unwrap();
        let mut alone = States::new(surface, &rule).unwrap();
        for (kind, changes_over, cells) in actions {
            if changes_over {
                plane.change_over();
            }
            let mut sorter = crate::cells::sorter::CellSorter::up_to(3).unwrap();
            cells.iter().for_each(|&(x, y, state)| sorter.add((left + x, top + y), state).unwrap());
            let (cell, state) = ((left + cells[0].0, top + cells[0].1), cells[0].2 - 1);
            for engine in [&mut *plane, &mut alone] {
                match kind {
                    0 | 1 => engine.paint(&sorter, true),
                    2 => engine.paint(&sorter, false).and(engine.set(cell, state)),
                    3 => engine.store().and_then(|stored| engine.restore(&stored)),
                    _ => engine.advance(&mut 0, 2 * cells.len() as u64 + u64::from(state), &mut Budget::unlimited()),
                }
                .unwrap();
            }
            prop_assert_eq!(states_of(&*plane), states_of(&alone));
            prop_assert_eq!((plane.population(), plane.bounds()), (alone.population(), alone.bounds()));
            prop_assert_eq!(plane.get(cell), alone.get(cell));
        }
    }
}
