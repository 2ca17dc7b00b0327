use super::*;
use crate::game::task::{Counting, Filming, Shot};

/// Which tasks ended, in order, and whether each ran to its end.
fn endings(game: &mut Game) -> Vec<(TaskId, bool)> {
    let ending = |(id, event)| match event {
        Event::Done(_) => Some((id, true)),
        Event::Cancelled => Some((id, false)),
        _ => None,
    };
    finish(game).into_iter().filter_map(ending).collect()
}

#[test]
fn steps_wait_their_turn_and_each_is_an_undo_step() {
    let mut game = large_soup(500, 500, 30.0);
    let first = start_advance(&mut game, 500);
    work(&mut game);
    let second = start_advance(&mut game, 7);
    assert_eq!(endings(&mut game), [(first, true), (second, true)]);
    assert_eq!((game.universe().generation(), game.document.history().past.len()), (507, 2));
}

#[test]
fn a_command_takes_the_place_of_the_task_under_way() {
    let mut game = large_soup(1000, 500, 30.0);
    let jump = start_going_to(&mut game, 1 << 40);
    work(&mut game);
    let soup = randomize(&mut game, 7).unwrap();
    assert_eq!(endings(&mut game), [(soup, true), (jump, false)]);
    assert_eq!((game.universe().generation(), game.universe().population()), (0, 100_000));
}

#[test]
fn a_load_outlives_a_pause_and_leaves_the_board_until_it_is_whole() {
    let mut game = game_with_soup(Edges::Torus, 1);
    let before = state(&game);
    (game.settings.columns, game.settings.rows) = (Some(1000), Some(1000));
    let job = game.loading_soup(Soup { percent: 30.0, seed: 7, symmetry: None }).unwrap();
    let (load, step) = (game.scheduler.start(Box::new(job)), start_advance(&mut game, 1));
    work(&mut game);
    game.pause();
    assert_eq!(state(&game), before);
    assert_eq!(endings(&mut game), [(step, false), (load, true)]);
    assert_eq!((game.universe().population(), game.steps(Direction::Undo)), (300_000, 0));
}

#[test]
fn drawing_outdates_a_soup_but_not_a_jump_and_clearing_outdates_both() {
    let mut game = large_soup(1000, 1000, 30.0);
    for (clears, sows, survives) in
        [(false, false, true), (false, true, false), (true, false, false)]
    {
        let id =
            if sows { randomize(&mut game, 7).unwrap() } else { start_advance(&mut game, 200) };
        work(&mut game);
        if clears { clear(&mut game) } else { game.toggle_at_cursor() }.unwrap();
        assert_eq!(endings(&mut game), [(id, survives)]);
    }
}

#[test]
fn a_run_is_one_undo_step_until_it_pauses_and_a_loop_starts_again() {
    let mut game = game_with_soup(Edges::Torus, 1);
    let tick = |game: &mut Game| {
        let goal = Goal::Ahead { generations: 3, looped: Some((0, 10)) };
        game.scheduler.start(Box::new(Stepping::new(goal, Pace::Play { one_by_one: true })));
        finish(game);
        (game.universe().generation(), game.document.history().past.len())
    };
    assert_eq!([(); 4].map(|()| tick(&mut game)), [(3, 1), (6, 1), (9, 1), (2, 1)]);
    game.pause();
    assert_eq!(tick(&mut game), (5, 2));
}

#[test]
fn a_long_task_shows_growing_progress() {
    let mut game = large_soup(1000, 1000, 30.0);
    start_advance(&mut game, 100_000);
    work(&mut game);
    let early = (game.scheduler.is_slow(), game.scheduler.progress().unwrap());
    (0..20).for_each(|_| _ = work(&mut game));
    assert!(!early.0 && game.scheduler.is_slow());
    assert!(game.scheduler.progress().unwrap() > early.1);
}

#[test]
fn the_census_is_taken_once_for_each_change() {
    let mut game = Game::new(Universe::named("block").unwrap());
    game.scheduler.start(Box::new(Counting::default()));
    assert_eq!([finish(&mut game).len(), finish(&mut game).len()], [1, 0]);
    clear(&mut game).unwrap();
    let [(_, Event::Output(Output::Census { census: Some(census), .. }))] = &finish(&mut game)[..]
    else {
        panic!("no census");
    };
    assert!(census.species().is_empty());
}

#[test]
fn a_film_lasts_whole_periods_and_leaves_the_board_alone() {
    for (name, expected, side) in [("pulsar", (12, Some(3)), 19), ("glider", (10, None), 9)] {
        let mut game = Game::new(Universe::named(name).unwrap());
        game.scheduler.start(Box::new(Filming::new(Shot {
            frames: 10,
            stride: 1,
            cell_size: 4.0,
            area: None,
            trail: None,
        })));
        let mut events = finish(&mut game);
        let Some((_, Event::Done(Some(Output::Film { frames, period })))) = events.pop() else {
            panic!("no film");
        };
        assert_eq!(((frames, period), events.len() as u64), (expected, frames));
        assert!(
            matches!(&events[0].1, Event::Output(Output::Picture(picture)) if picture.frame.columns == side)
        );
        assert_eq!(game.universe().generation(), 0);
    }
}
