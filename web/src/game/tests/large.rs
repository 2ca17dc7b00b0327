//! Work on many cells, which goes in slices.

use super::*;
use crate::game::task::Picturing;
use std::io::Write;
use vida::base::budget::Budget;
use vida::base::geometry::Point;
use vida::base::sliced::Sliced;

const COLUMNS: i64 = 1500;
const ROWS: i64 = 900;

fn game_on(edges: Edges) -> Game {
    let mut universe = Universe::new(COLUMNS as u32, ROWS as u32).unwrap();
    universe.randomize(20.0, Some(1)).unwrap();
    universe.resize(COLUMNS as u32, 1500).unwrap();
    universe.set_edges(edges).unwrap();
    let mut game = Game::new(universe);
    select(&mut game, Rect::new(0, 0, COLUMNS, ROWS));
    game
}

/// The edit takes several slices, leaves the board alone meanwhile, and is one undo step.
fn check(
    edges: Edges,
    edit: fn(&mut Game) -> Result<Option<TaskId>>,
    moved: fn(Point) -> Option<Point>,
) {
    let mut game = game_on(edges);
    let before = game.universe().live_cells().unwrap();
    let mut expected: Vec<_> = before.iter().copied().filter_map(moved).collect();
    expected.sort_unstable_by_key(|&(x, y)| (y, x));

    let task = edit(&mut game).unwrap().unwrap();
    (0..2).for_each(|_| assert!(work(&mut game).rest.is_some()));
    game.scheduler.cancel(task);
    finish(&mut game);
    assert!(
        game.universe().live_cells().unwrap() == before && game.document.history().past.is_empty()
    );

    edit(&mut game).unwrap();
    finish(&mut game);
    assert!(game.universe().live_cells().unwrap() == expected);
    game.travel(Direction::Undo).unwrap();
    assert!(game.universe().live_cells().unwrap() == before);
}

#[test]
fn a_large_selection_turns_moves_and_goes_in_slices() {
    for edges in [Edges::Torus, Edges::Infinite] {
        check(edges, |game| game.turn(Turn::LeftToRight), |(x, y)| Some((COLUMNS - 1 - x, y)));
        check(edges, |game| game.move_selection((0, 77)), |(x, y)| Some((x, y + 77)));
        check(edges, Game::delete_selection, |_| None);
    }
    check(Edges::Infinite, |game| game.turn(Turn::Clockwise), |(x, y)| Some((1199 - y, x - 300)));
}

#[test]
fn a_large_board_changes_its_size_and_edges_in_slices() {
    let cut = |(x, y)| (x < 1400 && y < 800).then_some((x, y));
    check(Edges::Torus, |game| game.resize(1400, 800), cut);
    check(Edges::Torus, |game| set_edges(game, Edges::Infinite), Some);
    check(Edges::Infinite, |game| set_edges(game, Edges::Fixed), Some);
}

#[test]
fn a_run_of_large_size_changes_is_cut_from_the_first_board() {
    let mut game = game_on(Edges::Torus);
    let before = game.universe().live_cells().unwrap();
    for columns in [10, 700, 1600] {
        game.resize(columns, 1500).unwrap();
        finish(&mut game);
        let lost = before.iter().filter(|&&(x, _)| x >= columns.into()).count();
        assert_eq!((game.cropped(), game.document.history().past.len()), (lost as f64, 1));
    }
    assert!(game.universe().live_cells().unwrap() == before);
}

#[test]
fn a_large_board_that_runs_under_a_slider_loses_nothing() {
    let mut game = game_on(Edges::Torus);
    let before = game.universe().live_cells().unwrap();
    game.document.is_held = true;
    for columns in [100, 1600] {
        game.document.step(u64::from(columns > 100)).unwrap();
        game.resize(columns, 1500).unwrap();
        finish(&mut game);
    }
    assert!(game.universe().live_cells().unwrap() == before);
}

#[test]
fn a_stroke_outdates_a_large_edit_and_a_run_waits_for_it() {
    let mut game = game_on(Edges::Torus);
    game.delete_selection().unwrap();
    game.toggle_at_cursor().unwrap();
    assert!(matches!(finish(&mut game)[..], [(_, Event::Cancelled)]));

    game.delete_selection().unwrap();
    start_going_to(&mut game, 3);
    finish(&mut game);
    assert_eq!((game.universe().generation(), game.universe().population()), (3, 0));
}

#[test]
fn a_file_read_in_slices_has_the_cells_that_were_written() {
    let game = game_on(Edges::Infinite);
    let [rle, macrocell] =
        [Format::Rle, Format::Macrocell].map(|it| game.universe().format(it).unwrap());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(rle.replace('\n', "\r\n").as_bytes()).unwrap();
    for file in [rle.into_bytes(), macrocell.into_bytes(), gzip.finish().unwrap()] {
        let mut reading =
            Sliced::new(async move |meter| Universe::parse_nth(&file, 0, None, meter).await);
        let mut slices = std::iter::repeat_with(|| reading.advance(&mut Budget::slice()).unwrap());
        assert!(slices.by_ref().take(5).all(|outcome| outcome.is_none()));
        assert!(slices.flatten().next().unwrap().live_cells() == game.universe().live_cells());
    }
}

#[test]
fn a_picture_in_bands_is_the_whole_picture() {
    for (edges, max_pixels) in [(Edges::Torus, 1e7), (Edges::Torus, 1e6), (Edges::Infinite, 1e6)] {
        let mut game = game_on(edges);
        game.scheduler.start(Box::new(Picturing::new(None, 10.0, max_pixels)));
        let bands = finish(&mut game).into_iter().map(|(_, event)| match event {
            Event::Output(Output::Picture(band)) | Event::Done(Some(Output::Picture(band))) => {
                band.shades
            }
            other => panic!("{other:?}"),
        });
        let bands: Vec<_> = bands.collect();
        assert!(
            bands.len() > 1
                && bands.concat() == game.picture(None, 10.0, max_pixels, None).unwrap().shades
        );
    }
}
