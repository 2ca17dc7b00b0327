use super::{Brush, Game, Settings, Step, Turn};
use crate::analysis::Finding;
use crate::geometry::{Edges, Rect};
use crate::pattern::Format;
use crate::universe::Universe;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

const EDGES: [Edges; 3] = [Edges::Torus, Edges::Fixed, Edges::Infinite];
const TURNS: [Turn; 4] =
    [Turn::Clockwise, Turn::Anticlockwise, Turn::LeftToRight, Turn::TopToBottom];

fn game_with_soup(edges: Edges, seed: u32) -> Game {
    let mut universe = Universe::new(40, 30).unwrap();
    universe.set_edges(edges).unwrap();
    universe.randomize(30.0, Some(seed)).unwrap();
    let mut game = Game::new(universe);
    game.set_canvas(400.0, 300.0);
    game.show(Rect::new(0, 0, 40, 30));
    game
}

fn finish(game: &mut Game) {
    while game.work().unwrap() {}
    game.close_step();
}

fn state(game: &Game) -> (String, u32, u32) {
    (game.universe.format(Format::Rle).unwrap(), game.universe.columns(), game.universe.rows())
}

/// One command of the page, chosen by `kind`. Some are refused, which must change nothing.
fn perform(game: &mut Game, (kind, a, b): (u8, u32, u32)) {
    let (x, y) = (f64::from(a), f64::from(b));
    game.select(Some(Rect::new((a / 20).into(), (b / 20).into(), (b % 37 + 1).into(), 9)));
    let _ = match kind {
        0 => {
            game.press(x, y, Brush::Draw);
            game.drag(y, x).and_then(|()| game.release())
        }
        1 => game.clear(),
        2 => game.start_soup(20.0, Some(a), Step::Single),
        3 => game.resize(a % 150, b % 40, Step::Single),
        4 => game.set_edges(EDGES[a as usize % 3]),
        5 => game.edit(Step::Single, &mut |universe| {
            universe.set_rule(["HighLife", "B0"][a as usize % 2])
        }),
        6 => game.start_advance(a.into()),
        7 => game.start_going_to(a.into()),
        8 => game.open(Universe::named("acorn").unwrap(), &Settings::default()),
        9 => game.turn(TURNS[a as usize % 4]),
        10 => game.move_selection(i64::from(a) - 150, 3),
        11 => game.delete_selection(),
        _ => game.float(&Universe::named("pulsar").unwrap()).and_then(|()| game.place()),
    };
    finish(game);
}

proptest! {
    #![proptest_config(Config {
        cases: 60, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn prop_undo_and_redo_pass_through_every_state(
        edges in select(&EDGES), seed: u32,
        commands in prop::collection::vec((0..13_u8, 0..300_u32, 0..300_u32), 25),
    ) {
        let mut game = game_with_soup(edges, seed);
        let mut states = vec![state(&game)];
        for command in commands {
            perform(&mut game, command);
            if game.history.past.len() == states.len() {
                states.push(state(&game));
            }
            prop_assert_eq!(Some(&state(&game)), states.last(), "{:?} is not one step", command);
        }
        for expected in states.iter().rev().skip(1) {
            game.undo().unwrap();
            prop_assert_eq!(&state(&game), expected);
        }
        for expected in states.iter().skip(1) {
            game.redo().unwrap();
            prop_assert_eq!(&state(&game), expected);
        }
    }

    #[test]
    fn prop_rewinding_to_a_generation_equals_running_to_it(
        edges in select(&EDGES), seed: u32, stops in prop::collection::vec(0..3000_u64, 5),
    ) {
        let mut game = game_with_soup(edges, seed);
        for generation in stops {
            game.start_going_to(generation).unwrap();
            finish(&mut game);
            let mut straight = game_with_soup(edges, seed);
            straight.universe.step(generation).unwrap();
            prop_assert_eq!(state(&game), state(&straight));
        }
    }
}

#[test]
fn a_selection_turns_flips_and_moves_on_every_edge() {
    for edges in EDGES {
        let mut game = game_with_soup(edges, 0);
        game.universe.clear();
        for (x, y) in [(5, 5), (6, 5), (7, 5), (5, 6)] {
            game.universe.set(x, y, true).unwrap();
        }
        game.select(Some(Rect::new(5, 5, 3, 2)));
        let mut turned = |turn| {
            game.turn(turn).unwrap();
            game.universe.live_cells().unwrap()
        };
        assert_eq!(turned(Turn::Clockwise), [(5, 5), (6, 5), (6, 6), (6, 7)]);
        assert_eq!(turned(Turn::Anticlockwise), [(5, 5), (6, 5), (7, 5), (5, 6)]);
        assert_eq!(turned(Turn::LeftToRight), [(5, 5), (6, 5), (7, 5), (7, 6)]);
        assert_eq!(turned(Turn::TopToBottom), [(7, 5), (5, 6), (6, 6), (7, 6)]);
        game.move_selection(-9, 1).unwrap();
        let left = if edges == Edges::Infinite { -4 } else { 0 };
        assert_eq!(game.universe.bounds(), Some(Rect::new(left, 6, 3, 2)));
        assert_eq!(game.copy_selection().unwrap(), "x = 3, y = 2, rule = B3/S23\n2bo$3o!\n");
    }
}

#[test]
fn undoing_an_edit_in_the_past_brings_the_old_future_back() {
    let mut game = game_with_soup(Edges::Torus, 1);
    for generation in [500, 100] {
        game.start_going_to(generation).unwrap();
        finish(&mut game);
    }
    game.toggle_at_cursor().unwrap();
    assert_eq!((game.run_start(), game.history.timeline.end), (100, 0));
    game.undo().unwrap();
    assert_eq!((game.run_start(), game.history.timeline.end), (0, 500));
}

#[test]
fn history_forgets_the_oldest_to_stay_in_its_budget() {
    let mut game = Game::new(Universe::new(8192, 4096).unwrap());
    game.universe.randomize(1.0, Some(1)).unwrap();
    for _ in 0..20 {
        game.toggle_at_cursor().unwrap();
    }
    // Each copy is 4 MB and a little.
    assert_eq!(game.history.past.len(), 15);
}

fn noticed(universe: Universe, generations: u64) -> Option<Finding> {
    let mut game = Game::new(universe);
    game.start_advance(generations).unwrap();
    finish(&mut game);
    while game.watch() {}
    game.finding()
}

#[test]
fn published_endings_are_noticed() {
    for (name, generations, expected) in [
        ("diehard", 129, None),
        ("diehard", 5000, Some((130, 1, (0, 0), 0))),
        ("pulsar", 1, Some((0, 3, (0, 0), 0))),
        ("pentadecathlon", 40, Some((0, 15, (0, 0), 0))),
        ("lightweight-spaceship", 9, Some((0, 4, (2, 0), 0))),
        ("glider", 1 << 40, Some((0, 4, (1, 1), 0))),
        ("r-pentomino", 1102, None),
        ("r-pentomino", 3000, Some((1103, 0, (0, 0), 6))),
        ("acorn", 9000, Some((5206, 0, (0, 0), 13))),
        ("gosper-glider-gun", 500, None),
    ] {
        let finding = noticed(Universe::named(name).unwrap(), generations);
        assert_eq!(
            finding.map(|it| (it.since, it.period, it.shift, it.leaving)),
            expected,
            "{name}"
        );
    }
}

#[test]
fn a_glider_is_a_spaceship_across_the_seam_and_until_the_wall() {
    let glider = |board| {
        Universe::parse(format!("x = 3, y = 3, rule = B3/S23:{board}\nbo$2bo$3o!")).unwrap()
    };
    for generations in 1..60 {
        assert_eq!(
            noticed(glider("T9,8"), generations).map(|it| (it.period, it.shift)),
            Some((4, (1, 1)))
        );
    }
    let mut game = Game::new(glider("P20,20"));
    for (generations, period) in [(1, 4), (100, 1)] {
        game.step(generations).unwrap();
        while game.watch() {}
        assert_eq!(game.finding().unwrap().period, period);
    }
}

#[test]
fn a_soup_is_noticed_at_the_first_generation_that_recurs() {
    for seed in 0..20 {
        let soup = || game_with_soup(Edges::Fixed, seed).universe;
        let finding = noticed(soup(), 20_000).unwrap();
        assert_eq!((finding.since, finding.period), first_to_recur(soup()));
    }
}

/// With its period, by remembering every generation.
fn first_to_recur(mut universe: Universe) -> (u64, u64) {
    let mut seen = std::collections::HashMap::new();
    loop {
        match seen.insert(universe.live_cells().unwrap(), universe.generation()) {
            Some(first) => return (first, universe.generation() - first),
            None => universe.step(1).unwrap(),
        }
    }
}

#[test]
fn the_preview_agrees_with_explain_at_every_edge() {
    for edges in EDGES {
        let mut game = game_with_soup(edges, 3);
        let fates = game.fates_frame().unwrap().shades.to_vec();
        assert_eq!(fates.len(), 40 * 30);
        for (at, fate) in (0..).zip(fates) {
            let told = game.universe.explain(at % 40, at / 40).unwrap();
            assert_eq!(
                (u32::from(fate & 15), fate & 16 != 0, fate & 32 != 0),
                (told.neighbours, told.alive, told.next)
            );
        }
    }
}

#[test]
fn undo_restores_a_board_whose_tiles_are_paired() {
    let mut game = Game::new(Universe::new(8200, 40).unwrap());
    game.universe.randomize(0.02, Some(1)).unwrap();
    game.universe.set(8199, 39, true).unwrap();
    let before = state(&game);
    game.clear().unwrap();
    game.undo().unwrap();
    assert_eq!(state(&game), before);
}

#[test]
fn a_save_under_way_outlives_edits_to_the_board() {
    let mut game = Game::new(Universe::new(1000, 1000).unwrap());
    game.universe.randomize(30.0, Some(1)).unwrap();
    let (before, ..) = state(&game);
    game.start_writing(Format::Rle).unwrap();
    assert!(game.work().unwrap());
    game.toggle_at_cursor().unwrap();
    game.step(1).unwrap();
    game.clear().unwrap();
    finish(&mut game);
    assert!(game.take_written() == before);
}

#[test]
fn a_size_slider_that_comes_back_loses_nothing_while_the_board_runs() {
    let mut game = game_with_soup(Edges::Torus, 1);
    let before = state(&game);
    game.resize(10, 30, Step::Slide).unwrap();
    game.start_advance(3).unwrap();
    while game.work().unwrap() {}
    game.resize(40, 30, Step::Slide).unwrap();
    assert_eq!(state(&game), before);
}

#[test]
fn a_cycle_that_passes_through_a_moved_copy_is_dated_from_its_start() {
    let mut universe = Universe::new(6, 7).unwrap();
    universe.set_edges(Edges::Fixed).unwrap();
    universe.randomize(35.0, Some(288)).unwrap();
    let (first, period) = first_to_recur(universe.duplicate().unwrap());
    assert_eq!(noticed(universe, 501).map(|it| (it.since, it.period)), Some((first, period)));
}

#[test]
fn a_rewind_keeps_the_warnings_of_the_file() {
    let mut game = Game::new(Universe::parse("x = 12, y = 1, rule = B3/S23:P10,10\n12o!").unwrap());
    for generation in [5, 0] {
        game.start_going_to(generation).unwrap();
        finish(&mut game);
    }
    assert_eq!(game.universe.warnings().len(), 1);
}

#[test]
fn history_keeps_five_thousand_steps() {
    let mut game = Game::new(Universe::new(10, 10).unwrap());
    for _ in 0..5001 {
        game.toggle_at_cursor().unwrap();
    }
    assert_eq!(game.history.past.len(), 5000);
}
