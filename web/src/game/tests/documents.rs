//! Wipes, openings and the way back.

use super::*;
use crate::game::{Changed, Step};

#[test]
fn a_cancelled_stroke_gives_back_what_could_be_redone() {
    let mut game = game_with(Edges::Torus, []);
    game.toggle_at_cursor().unwrap();
    game.travel(Direction::Undo).unwrap();
    game.pen.press(game.document.universe(), (1, 1), Brush::Draw);
    game.drag_pen((9, 1)).unwrap();
    game.abandon_stroke().unwrap();
    game.travel(Direction::Redo).unwrap();
    assert_eq!(game.universe().live_cells().unwrap(), [(20, 15)]);
}

#[test]
fn what_changes_nothing_is_no_step() {
    let mut game = game_with(Edges::Torus, [(5, 5), (6, 5), (7, 5)]);
    select(&mut game, Rect::new(5, 5, 3, 1));
    game.turn(Turn::LeftToRight).unwrap();
    game.set_rule("23/3".parse().unwrap()).unwrap();
    set_edges(&mut game, Edges::Torus).unwrap();
    game.resize(40, 30).unwrap();
    game.annotate("", Step::Own).unwrap();
    edit(&mut game, &mut |it| it.set(5, 5, true)).unwrap();
    assert_eq!((game.steps(Direction::Undo), game.news.len()), (0, 0));
}

#[test]
fn the_scene_outlives_a_wipe_and_follows_the_attributes() {
    let mut game = game_with(Edges::Torus, []);
    game.settings.edges = Some(Edges::Fixed);
    game.load(Universe::parse("x = 3, y = 1, rule = B36/S23:K20*,10\n3o!").unwrap()).unwrap();
    clear(&mut game).unwrap();
    game.settings.edges = None;
    game.amend(Changed { size: false, edges: true, rule: false }).unwrap();
    game.restore(None, None, Step::Own).unwrap();
    let universe = game.universe();
    assert_eq!((universe.topology().as_str(), universe.population()), ("K20*,10", 3));
    assert!(!game.document.edition().is_touched);
}

#[test]
fn boards_without_work_make_room_first() {
    let mut game = game_with(Edges::Torus, []);
    game.toggle_at_cursor().unwrap();
    (0..300).for_each(|_| game.open(Universe::named("glider").unwrap()).unwrap());
    assert_eq!([0, 2].map(|id| game.parked.get(Some(id)).is_some()), [true, false]);
}
