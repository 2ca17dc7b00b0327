use super::*;
use proptest::prelude::*;
use proptest::sample;
use proptest::test_runner::{Config, RngSeed};

/// One command of the page, chosen by `kind`. Some are refused, which must change nothing.
fn perform(game: &mut Game, (kind, a, b): (u8, u32, u32)) {
    let (x, y) = (f64::from(a), f64::from(b));
    select(game, Rect::new((a / 20).into(), (b / 20).into(), (b % 37 + 1).into(), 9));
    let started = |_| Ok(());
    let _ = match kind {
        0 => {
            let view = game.camera().view().clone();
            game.pen.press(game.document.universe(), view.cell_at(x, y), Brush::Draw);
            game.drag_pen(view.cell_at(y, x)).and_then(|()| game.release_pen())
        }
        1 => clear(game),
        2 => Ok(_ = randomize(game, a)),
        3 => game.resize(a % 150, b % 40).map(|_| game.document.end(Gesture::Sizing)),
        4 => set_edges(game, EDGES[a as usize % 3]).map(drop),
        5 => edit(game, &mut |universe| universe.set_rule(["HighLife", "B0"][a as usize % 2])),
        6 => started(start_advance(game, a.into())),
        7 => started(start_going_to(game, a.into())),
        8 => game.set_rule(["/2/3", "Life"][a as usize % 2].parse().unwrap()).map(drop),
        9 => game.turn(TURNS[a as usize % 4]).map(drop),
        10 => game.move_selection((i64::from(a) - 150, 3)).map(drop),
        11 => game.delete_selection().map(drop),
        _ => game.float(&Universe::named("pulsar").unwrap()).and_then(|()| game.place()).map(drop),
    };
    finish(game);
}

proptest! {
    #![proptest_config(Config {
        cases: 60, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn prop_undo_and_redo_pass_through_every_state(
        edges in sample::select(&EDGES), seed: u32,
        commands in prop::collection::vec((0..13_u8, 0..300_u32, 0..300_u32), 25),
    ) {
        let mut game = game_with_soup(edges, seed);
        let mut states = vec![state(&game)];
        for command in commands {
            let position = |game: &Game| (game.document.state().id, game.document.history().past.len());
            let before = position(&game);
            perform(&mut game, command);
            if position(&game) != before {
                states.push(state(&game));
            }
            prop_assert_eq!(Some(&state(&game)), states.last(), "{:?} is not one step", command);
        }
        for expected in states.iter().rev().skip(1) {
            game.travel(Direction::Undo).unwrap();
            prop_assert_eq!(&state(&game), expected);
        }
        for expected in states.iter().skip(1) {
            game.travel(Direction::Redo).unwrap();
            prop_assert_eq!(&state(&game), expected);
        }
    }

    #[test]
    fn prop_rewinding_to_a_generation_equals_running_to_it(
        edges in sample::select(&EDGES), seed: u32, stops in prop::collection::vec(0..3000_u64, 5),
    ) {
        let mut game = game_with_soup(edges, seed);
        for generation in stops {
            start_going_to(&mut game, generation);
            finish(&mut game);
            let mut straight = game_with_soup(edges, seed);
            straight.document.step(generation).unwrap();
            prop_assert_eq!(state(&game), state(&straight));
        }
    }
}

#[test]
fn undoing_an_edit_in_the_past_brings_the_old_future_back() {
    let mut game = game_with_soup(Edges::Torus, 1);
    for generation in [500, 100] {
        start_going_to(&mut game, generation);
        finish(&mut game);
    }
    game.toggle_at_cursor().unwrap();
    assert_eq!((game.document.run_start(), game.document.history().timeline.end), (100, 0));
    game.travel(Direction::Undo).unwrap();
    assert_eq!((game.document.run_start(), game.document.history().timeline.end), (0, 500));
}

#[test]
fn history_forgets_the_oldest_to_stay_in_its_budget() {
    let mut game = large_soup(8192, 4096, 1.0);
    for _ in 0..20 {
        game.toggle_at_cursor().unwrap();
    }
    // Each copy is 4 MB and a little.
    assert_eq!(game.document.history().past.len(), 15);
}

#[test]
fn undo_restores_a_board_whose_tiles_are_paired() {
    let mut game = large_soup(8200, 40, 0.02);
    edit(&mut game, &mut |universe| universe.set(8199, 39, true)).unwrap();
    let before = state(&game);
    clear(&mut game).unwrap();
    game.travel(Direction::Undo).unwrap();
    assert_eq!(state(&game), before);
}

#[test]
fn a_rewind_keeps_the_warnings_of_the_file() {
    let mut game = Game::new(Universe::parse("x = 12, y = 1, rule = B3/S23:P10,10\n12o!").unwrap());
    for generation in [5, 0] {
        start_going_to(&mut game, generation);
        finish(&mut game);
    }
    assert_eq!(game.universe().warnings().len(), 1);
}

#[test]
fn history_keeps_five_thousand_steps() {
    let mut game = Game::new(Universe::new(10, 10).unwrap());
    for _ in 0..5001 {
        game.toggle_at_cursor().unwrap();
    }
    assert_eq!(game.document.history().past.len(), 5000);
}

#[test]
fn an_edit_after_an_undo_leaves_nothing_to_redo() {
    let mut game = game_with_soup(Edges::Torus, 1);
    clear(&mut game).unwrap();
    game.travel(Direction::Undo).unwrap();
    game.toggle_at_cursor().unwrap();
    let edited = state(&game);
    game.travel(Direction::Redo).unwrap();
    assert_eq!(state(&game), edited);
}

#[test]
fn start_never_seeds_a_pattern_that_died_even_after_an_undo() {
    let mut game = game_with_soup(Edges::Torus, 1);
    game.open(Universe::named("diehard").unwrap()).unwrap();
    game.document.step(130).unwrap();
    clear(&mut game).unwrap();
    assert!(game.document.wants_soup());
    game.travel(Direction::Undo).unwrap();
    assert!(!game.document.wants_soup());
}
