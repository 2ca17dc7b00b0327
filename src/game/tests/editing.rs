use super::*;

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
fn a_save_under_way_outlives_edits_to_the_board() {
    let mut game = Game::new(Universe::new(1000, 1000).unwrap());
    game.universe.randomize(30.0, Some(1)).unwrap();
    let (before, ..) = state(&game);
    game.start_writing(Format::Rle).unwrap();
    assert!(game.work().unwrap());
    game.toggle_at_cursor().unwrap();
    game.step(1).unwrap();
    game.clear().unwrap();
    for columns in [999, 998] {
        game.resize(columns, 1000, Step::Slide).unwrap();
    }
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
fn a_turn_that_does_not_fit_is_refused() {
    let mut game = game_with_soup(Edges::Fixed, 1);
    let before = state(&game);
    game.select(Some(Rect::new(0, 0, 31, 5)));
    assert!(game.turn(Turn::Clockwise).is_err());
    assert_eq!(state(&game), before);
}

#[test]
fn the_cells_that_a_bounded_edge_would_lose_are_counted_first() {
    let mut game = game_with_soup(Edges::Infinite, 1);
    game.universe.clear();
    (100..150).for_each(|x| game.universe.set(x, 0, true).unwrap());
    assert_eq!(game.cells_lost_to(Edges::Torus), Ok(10.0));
    game.set_edges(Edges::Torus).unwrap();
    assert_eq!(game.universe.population(), 40);
}

#[test]
fn a_spaceship_stays_in_sight_until_the_reader_moves_the_view() {
    let mut game = game_with_soup(Edges::Torus, 1);
    game.open(Universe::named("glider").unwrap(), &Settings::default()).unwrap();
    game.set_canvas(600.0, 400.0);
    for (pan, is_seen) in [(false, true), (true, false)] {
        if pan {
            game.pan(1.0, 0.0);
        }
        game.step(400).unwrap();
        assert_eq!(game.frame().unwrap().shades.iter().any(|&shade| shade > 0), is_seen);
    }
}
