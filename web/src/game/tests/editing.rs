use super::*;

#[test]
fn a_selection_turns_flips_and_moves_on_every_edge() {
    for edges in EDGES {
        let mut game = game_with(edges, [(5, 5), (6, 5), (7, 5), (5, 6)]);
        select(&mut game, Rect::new(5, 5, 3, 2));
        let mut turned = |turn| {
            game.turn(turn).unwrap();
            game.universe().live_cells().unwrap()
        };
        assert_eq!(turned(Turn::Clockwise), [(5, 5), (6, 5), (6, 6), (6, 7)]);
        assert_eq!(turned(Turn::Anticlockwise), [(5, 5), (6, 5), (7, 5), (5, 6)]);
        assert_eq!(turned(Turn::LeftToRight), [(5, 5), (6, 5), (7, 5), (7, 6)]);
        assert_eq!(turned(Turn::TopToBottom), [(7, 5), (5, 6), (6, 6), (7, 6)]);
        game.move_selection((-9, 1)).unwrap();
        let left = if edges == Edges::Infinite { -4 } else { 0 };
        assert_eq!(game.universe().bounds(), Some(Rect::new(left, 6, 3, 2)));
        assert_eq!(
            game.selection.copy(&game.document).unwrap(),
            "x = 3, y = 2, rule = B3/S23\n2bo$3o!\n"
        );
    }
}

#[test]
fn a_save_under_way_outlives_edits_to_the_board() {
    let mut game = large_soup(1000, 1000, 30.0);
    let (before, ..) = state(&game);
    game.scheduler
        .start(Box::new(export::writing(&game.document, Format::Rle, false, None).unwrap()));
    assert!(work(&mut game).rest.is_some());
    game.toggle_at_cursor().unwrap();
    game.document.step(1).unwrap();
    clear(&mut game).unwrap();
    for columns in [999, 998] {
        game.resize(columns, 1000).unwrap();
    }
    assert!(
        matches!(&finish(&mut game)[..], [(_, Event::Done(Some(Output::Bytes(text))))] if *text == before.as_bytes())
    );
}

#[test]
fn a_size_slider_that_comes_back_loses_nothing_while_the_board_runs() {
    let mut game = game_with_soup(Edges::Torus, 1);
    let before = state(&game);
    game.document.is_held = true;
    game.resize(10, 30).unwrap();
    start_advance(&mut game, 3);
    finish(&mut game);
    game.resize(40, 30).unwrap();
    assert_eq!(state(&game), before);
}

#[test]
fn a_turn_that_does_not_fit_is_refused() {
    let mut game = game_with_soup(Edges::Fixed, 1);
    let before = state(&game);
    select(&mut game, Rect::new(0, 0, 31, 5));
    assert!(game.turn(Turn::Clockwise).is_err());
    assert_eq!(state(&game), before);
}

#[test]
fn the_cells_that_a_bounded_edge_would_lose_are_counted_first() {
    let mut game = game_with(Edges::Infinite, (100..150).map(|x| (x, 0)));
    assert_eq!(game.loss_to(with_edges(&game, Edges::Torus)).map(|loss| loss.count), Ok(10.0));
    set_edges(&mut game, Edges::Torus).unwrap();
    assert_eq!(game.universe().population(), 40);
}

#[test]
fn a_spaceship_stays_in_sight_until_the_reader_moves_the_view() {
    let mut game = game_with_soup(Edges::Torus, 1);
    game.open(Universe::named("glider").unwrap()).unwrap();
    game.document.look().0.set_canvas(600.0, 400.0);
    for (pan, is_seen) in [(false, true), (true, false)] {
        if pan {
            {
                let (camera, universe) = game.document.look();
                camera.pan(universe, 1.0, 0.0)
            };
        }
        game.document.step(400).unwrap();
        game.move_camera(1.0, false);
        assert_eq!(
            game.frame(Layer::Cells).unwrap().shades.iter().any(|&shade| shade > 0),
            is_seen
        );
    }
}

#[test]
fn a_stamp_is_placed_whole_after_the_board_has_shrunk_from_under_it() {
    let mut game = game_with(Edges::Fixed, []);
    game.float(&Universe::named("glider").unwrap()).unwrap();
    game.resize(10, 10).unwrap();
    game.place().unwrap();
    assert_eq!(game.universe().bounds(), Some(Rect::new(7, 7, 3, 3)));
}
