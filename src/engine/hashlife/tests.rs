use super::HashLife;
use super::{Grain, Law};
use crate::base::budget::Budget;
use crate::base::error::{ErrorCode, Result};
use crate::base::geometry::Rect;
use crate::cells::CellSource;
use crate::cells::tree::MAX_SQUARES;
use crate::rule::{Circuit, Rule};
use crate::topology::Edges;
use crate::universe::Universe;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// A soup in the middle of a board whose edges it cannot reach, and the same on a cramped plane.
fn twins(seed: u32, rule: &str, squares: usize) -> (Universe, HashLife, Circuit) {
    let mut soup = Universe::new(24, 24).unwrap();
    soup.randomize(40.0, Some(seed)).unwrap();
    let (mut board, mut plane) =
        (Universe::new(512, 512).unwrap(), HashLife::new(Grain::Bits).unwrap());
    board.set_edges(Edges::Fixed).unwrap();
    board.set_rule(rule).unwrap();
    (plane.store.limit, plane.ceiling) = (squares, squares);
    for (x, y) in soup.live_cells().unwrap() {
        board.set(x + 244, y + 244, true).unwrap();
        plane.set((x - 12, y - 12), 1).unwrap();
    }
    (board, plane, Circuit::of(&Rule::parse(rule).unwrap().0.gates().unwrap()))
}

#[test]
fn a_thrifty_store_grows_only_as_far_as_the_pattern_needs() {
    let (mut board, mut plane, circuit) = twins(1, "B3/S23", 2000);
    plane.collect(false).unwrap();
    (plane.store.limit, plane.ceiling) = (16, MAX_SQUARES);
    plane.advance(&mut Law::Gates(circuit.clone()), &mut 0, 200, &mut Budget::unlimited()).unwrap();
    board.step(200).unwrap();
    assert_eq!(cells_as_on_the_board(&plane), board.live_cells().unwrap());
    assert!((32..2000).contains(&plane.store.limit), "{}", plane.store.limit);
}

fn cells_as_on_the_board(plane: &HashLife) -> Vec<(i64, i64)> {
    let mut cells = Vec::new();
    let mut add = |strip: crate::cells::Strip| -> Result<()> {
        cells.extend(strip.points().map(|(x, y)| (x + 256, y + 256)));
        Ok(())
    };
    plane.scan(Rect::EVERYWHERE, &mut add).unwrap();
    cells
}

proptest! {
    #![proptest_config(Config {
        cases: 60, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn prop_a_tiny_store_and_tiny_slices_change_nothing(
        seed: u32, steps in prop::collection::vec(1..100_u64, 4), slice in 1..300_i64,
        rule in prop::sample::select(&["B3/S23", "B36/S23", "B3/S2-i34q"]),
    ) {
        let (mut board, mut plane, circuit) = twins(seed, rule, 500);
        let mut generation = 0;
        for step in steps {
            board.step(step).unwrap();
            while generation < board.generation() {
                let budget = &mut Budget::of(slice);
                plane.advance(&mut Law::Gates(circuit.clone()), &mut generation, board.generation(), budget).unwrap();
            }
            prop_assert_eq!(cells_as_on_the_board(&plane), board.live_cells().unwrap());
            prop_assert_eq!(plane.population(), board.population() as f64);
            board.set(250, 250, true).unwrap();
            plane.set((-6, -6), 1).unwrap();
        }
        prop_assert!(plane.survivors > 0, "the collector never ran");
    }
}

#[test]
fn a_full_store_stops_at_a_true_generation() {
    let (mut board, mut plane, circuit) = twins(1, "B2/S", 400);
    let mut generation = 0;
    let slices = (0..100_000).map(|_| {
        plane.advance(&mut Law::Gates(circuit.clone()), &mut generation, 1000, &mut Budget::of(50))
    });
    assert_eq!(slices.collect::<Result<()>>().unwrap_err().code(), ErrorCode::OutOfMemory);
    assert!(generation > 10);
    board.step(generation).unwrap();
    assert_eq!(cells_as_on_the_board(&plane), board.live_cells().unwrap());
    plane.set((0, 0), 1).unwrap();
}

#[test]
fn no_remembered_future_outlives_its_collection() {
    let (mut board, mut plane, circuit) = twins(3, "B3/S23", 2000);
    let mut generation = 0;
    for _ in 0..40 {
        board.step(16).unwrap();
        plane
            .advance(
                &mut Law::Gates(circuit.clone()),
                &mut generation,
                board.generation(),
                &mut Budget::unlimited(),
            )
            .unwrap();
        // A quota that the present cells fill leaves their futures unmarked.
        (plane.store.limit, plane.ceiling) = (8, 8);
        plane.collect(true).unwrap();
        (plane.store.limit, plane.ceiling) = (2000, 2000);
        assert_eq!(cells_as_on_the_board(&plane), board.live_cells().unwrap());
    }
}
