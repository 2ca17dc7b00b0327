use super::*;
use crate::game::task::Noticing;
use vida::analysis::{Ending, Fate, Outcome};

fn motion(ending: Ending) -> ((i64, i64), u64) {
    match ending.outcome {
        Outcome::Moves(shift) => (shift, 0),
        Outcome::Leaves(ships) => ((0, 0), ships.count.unwrap()),
        _ => ((0, 0), 0),
    }
}

fn noticed(universe: Universe, generations: u64) -> Option<Ending> {
    let mut game = Game::new(universe);
    start_advance(&mut game, generations);
    finish(&mut game);
    game.scheduler.start(Box::new(Noticing::default()));
    finish(&mut game);
    game.document.ending()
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
fn published_endings_are_noticed() {
    for (name, generations, expected) in [
        ("diehard", 129, None),
        ("diehard", 5000, Some((130, 1, (0, 0), 0))),
        ("pulsar", 1, Some((0, 3, (0, 0), 0))),
        ("pentadecathlon", 40, Some((0, 15, (0, 0), 0))),
        ("lightweight-spaceship", 9, Some((0, 4, (2, 0), 0))),
        ("glider", 1 << 40, Some((0, 4, (1, 1), 0))),
        ("r-pentomino", 1102, None),
        ("r-pentomino", 3000, Some((1103, 4, (0, 0), 6))),
        ("acorn", 9000, Some((5206, 4, (0, 0), 13))),
        ("gosper-glider-gun", 500, Some((0, 30, (0, 0), 0))),
        ("space-rake", 500, None),
    ] {
        let ending = noticed(Universe::named(name).unwrap(), generations);
        assert_eq!(
            ending.map(|it| (it.since, it.period, motion(it).0, motion(it).1)),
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
            noticed(glider("T9,8"), generations).map(|it| (it.period, motion(it).0)),
            Some((4, (1, 1)))
        );
    }
    let mut game = Game::new(glider("P20,20"));
    game.scheduler.start(Box::new(Noticing::default()));
    for (generations, period) in [(1, 4), (100, 1)] {
        game.document.step(generations).unwrap();
        finish(&mut game);
        assert_eq!(game.document.ending().unwrap().period, period);
    }
}

#[test]
fn a_soup_is_noticed_at_the_first_generation_that_recurs() {
    for seed in 0..20 {
        let soup = || soup(Edges::Fixed, seed);
        let ending = noticed(soup(), 20_000).unwrap();
        assert_eq!((ending.since, ending.period), first_to_recur(soup()));
    }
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
fn the_preview_agrees_with_explain_at_every_edge() {
    for edges in EDGES {
        let mut game = game_with_soup(edges, 3);
        let fates = game.frame(Layer::Fates).unwrap().shades.to_vec();
        assert_eq!(fates.len(), 40 * 30);
        for (at, fate) in (0..).zip(fates) {
            let told = game.universe().explain(at % 40, at / 40).unwrap();
            let Fate { neighbours, alive, next } = Fate::from_byte(fate);
            assert_eq!((neighbours, alive, next), (told.neighbours, told.alive, told.next));
        }
    }
}

#[test]
fn a_glider_that_will_hit_a_block_is_not_leaving() {
    let leaving = |block: &str| {
        let scene = Universe::parse(format!("bo$2bo$3o200${block}b2o${block}b2o!")).unwrap();
        noticed(scene, 8).map(|it| motion(it).1)
    };
    assert_eq!((leaving("100"), leaving("201")), (Some(1), None));
}
