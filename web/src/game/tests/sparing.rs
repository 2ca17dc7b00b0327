//! Edits that spare their neighbours, and changes that lose nothing by accident.

use super::*;
use crate::game::Instant;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeSet;
use vida::base::sliced::at_once;

const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

fn cells(game: &Game) -> BTreeSet<(i64, i64)> {
    game.universe().live_cells().unwrap().into_iter().collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 60, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn prop_a_selection_never_changes_what_it_passes_over(
        edges in prop::sample::select(&EDGES), seed: u32,
        moves in prop::collection::vec((0..7_usize, -9..9_i64, -9..9_i64), 1..20),
    ) {
        let (mut game, area) = (game_with_soup(edges, seed), Rect::new(10, 0, 7, 2));
        let (carried, others): (BTreeSet<_>, _) = cells(&game).into_iter().partition(|&(x, y)| area.contains(x, y));
        select(&mut game, area);
        for (kind, dx, dy) in moves {
            match kind {
                0..4 => game.turn(TURNS[kind]),
                4 => game.travel(Direction::Undo).map(|()| None),
                _ => game.move_selection((dx, dy)),
            }
            .unwrap();
            prop_assert!(cells(&game).is_superset(&others));
            let copied = Universe::parse(game.selection.copy(&game.document).unwrap()).unwrap();
            prop_assert_eq!(copied.population(), carried.len() as u64);
        }
        game.delete_selection().unwrap();
        prop_assert_eq!(cells(&game), others);
    }
}

#[test]
fn four_turns_at_an_edge_come_back_to_the_same_place() {
    let mut game = game_with(Edges::Torus, (10..15).map(|x| (x, 0)));
    let before = cells(&game);
    select(&mut game, Rect::new(10, 0, 5, 1));
    (0..4).for_each(|_| _ = game.turn(Turn::Clockwise).unwrap());
    assert_eq!(cells(&game), before);
}

#[test]
fn a_run_of_size_changes_is_cut_from_where_it_began() {
    let mut game = game_with_soup(Edges::Fixed, 1);
    let before = cells(&game);
    for (columns, rows) in [(39, 30), (38, 30), (38, 12), (39, 30)] {
        game.resize(columns, rows).unwrap();
    }
    assert_eq!(game.cropped(), before.iter().filter(|(x, _)| *x == 39).count() as f64);
    game.resize(40, 30).unwrap();
    assert_eq!(
        (cells(&game), game.cropped(), game.document.history().past.len()),
        (before, 0.0, 0)
    );
}

#[test]
fn going_infinite_and_back_moves_nothing() {
    let mut game = game_with(Edges::Fixed, GLIDER);
    for edges in [Edges::Infinite, Edges::Fixed] {
        set_edges(&mut game, edges).unwrap();
    }
    assert_eq!(cells(&game), GLIDER.into());
}

#[test]
fn leaving_the_plane_keeps_what_is_in_view() {
    let far = [(5000, 5000), (5001, 5000)];
    for (view, lost) in [(Rect::new(-20, -15, 40, 30), 2.0), (Rect::new(4990, 4990, 40, 30), 5.0)] {
        let mut game = game_with(Edges::Infinite, GLIDER.into_iter().chain(far));
        game.document.look().0.show(view);
        assert_eq!(game.loss_to(with_edges(&game, Edges::Fixed)).unwrap().count, lost);
        set_edges(&mut game, Edges::Fixed).unwrap();
        assert_eq!(game.universe().population_at_large(), 7.0 - lost);
    }
}

#[test]
fn start_seeds_a_drawing_that_was_rubbed_out_but_not_one_that_died() {
    let mut game = game_with(Edges::Torus, []);
    game.toggle_at_cursor().unwrap();
    game.toggle_at_cursor().unwrap();
    assert!(game.document.wants_soup());
    game.toggle_at_cursor().unwrap();
    game.document.step(1).unwrap();
    assert!(!game.document.wants_soup());
}

#[test]
fn a_kept_run_resumes_with_its_start() {
    let far_apart = Universe::parse("o!").and_then(|mut it| it.set(1 << 40, 7, true).map(|()| it));
    let runs = EDGES.map(|edges| (soup(edges, 1), 20)).into_iter();
    let gun = Universe::named("gosper-glider-gun").unwrap();
    for (universe, generations) in runs.chain([(gun, 1 << 30), (far_apart.unwrap(), 1)]) {
        let text = |game: &Game| game.universe().format(Format::Macrocell).unwrap();
        let mut game = Game::new(universe);
        let first = text(&game);
        game.document.step(generations).unwrap();
        let [start, present] = [Instant::Start, Instant::Present].map(|instant| {
            let snapshot =
                export::snapshot_to_keep(&game, game.document.state().id, instant, f64::INFINITY)
                    .unwrap();
            let text = at_once(async |meter| export::text_to_keep(&snapshot, meter).await);
            Universe::parse(text.unwrap()).unwrap()
        });

        let mut reopened = game_with(Edges::Torus, []);
        reopened
            .reopen(
                start,
                Saved {
                    home: game.universe().surface().size,
                    view: None,
                    follows: false,
                    soup: None,
                },
            )
            .unwrap();
        reopened.document.resume(present).unwrap();
        assert_eq!(text(&reopened), text(&game));
        start_going_to(&mut reopened, 0);
        finish(&mut reopened);
        assert_eq!(text(&reopened), first);
    }
}
