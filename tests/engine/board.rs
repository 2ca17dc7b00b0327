use crate::naive::Naive;
use crate::support::*;
use proptest::prelude::*;
use vida::{Edges, ErrorCode, Rect, Universe};

/// Sides at and around the sizes of a word and a tile, and any other.
fn side() -> impl Strategy<Value = u32> {
    prop_oneof![1..5_u32, 14..19_u32, 62..67_u32, 126..131_u32, 254..259_u32, 1..300_u32]
}

fn bounded_edges() -> impl Strategy<Value = Edges> {
    prop_oneof![Just(Edges::Torus), Just(Edges::Fixed)]
}

proptest! {
    #![proptest_config(cases(80))]

    #[test]
    fn prop_steps_match_the_naive_stepper(
        columns in side(), rows in side(), edges in bounded_edges(), seed: u32
    ) {
        let mut universe = soup(columns, rows, edges, seed);
        let mut naive = Naive::of(&universe);
        for generations in [1, 3] {
            universe.step(generations).unwrap();
            naive.step(generations);
            prop_assert_eq!(live(&universe), naive.live());
            prop_assert_eq!(universe.population(), naive.live().len() as u64);
        }
    }
}

#[test]
fn every_width_matches_the_naive_stepper() {
    for columns in 1..=390 {
        for edges in [Edges::Torus, Edges::Fixed] {
            let mut universe = soup(columns, 4, edges, columns);
            let mut naive = Naive::of(&universe);
            universe.step(3).unwrap();
            naive.step(3);
            assert_eq!(live(&universe), naive.live(), "{columns} columns, {edges:?}");
        }
    }
}

#[test]
fn a_glider_on_a_7_by_5_torus_is_first_home_after_140_steps() {
    let mut universe = with_cells(7, 5, &GLIDER);
    let home = (1..).find(|_| {
        universe.step(1).unwrap();
        live(&universe) == GLIDER || universe.generation() > 140
    });
    assert_eq!(home, Some(140));
}

#[test]
fn resizing_keeps_the_cells_that_fit() {
    let mut universe = with_cells(200, 40, &[(0, 0), (129, 3), (130, 3), (5, 39)]);
    universe.resize(130, 39).unwrap();
    universe.resize(300, 300).unwrap();
    assert_eq!(live(&universe), [(0, 0), (129, 3)]);
    assert_eq!(universe.bounds(), Some(Rect::new(0, 0, 130, 4)));
}

#[test]
fn windows_hold_a_byte_a_cell() {
    let universe = with_cells(70, 3, &[(63, 1), (65, 2)]);
    assert_eq!(universe.cells_in(Rect::new(63, 1, 3, 2)).unwrap(), [1, 0, 0, 0, 0, 1]);
}

#[test]
fn refusals_leave_the_universe_as_it_was() {
    let mut universe = with_cells(8, 8, &GLIDER);
    let codes = [
        universe.set(8, 0, true),
        universe.resize(0, 5),
        universe.resize(16_385, 5),
        universe.randomize(f64::NAN, None).map(drop),
        universe.step(1 << 53),
    ]
    .map(|outcome| outcome.unwrap_err().code());
    use ErrorCode::*;
    assert_eq!(codes, [OutOfBounds, InvalidArgument, TooLarge, InvalidArgument, TooLarge]);
    assert_eq!((live(&universe), universe.columns()), (GLIDER.to_vec(), 8));
    assert!(Universe::new(16_385, 1).unwrap_err().to_string().contains("too large"));
}
