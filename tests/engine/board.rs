use crate::naive::Naive;
use crate::support::*;
use proptest::prelude::*;
use vida::{Edges, ErrorCode, Rect, Universe};

/// Sides at and around the sizes of a word and a tile, and any other.
fn side() -> impl Strategy<Value = u32> {
    prop_oneof![1..5_u32, 22..27_u32, 62..67_u32, 126..131_u32, 254..259_u32, 1..300_u32]
}

fn bounded_edges() -> impl Strategy<Value = Edges> {
    prop_oneof![Just(Edges::Torus), Just(Edges::Fixed)]
}

#[derive(Clone, Debug)]
enum Action {
    Step(u64),
    /// Cells of a 4 × 4 patch, which may straddle a tile's side or the seam.
    Patch(i64, i64, u16),
    Resize(u32, u32),
    Edges(Edges),
    Rule((Vec<u8>, Vec<u8>)),
    Soup(u32),
}

fn action() -> impl Strategy<Value = Action> {
    let near = |side: i64| (0..3_i64, -4..2_i64).prop_map(move |(tile, by)| tile * side + by);
    prop_oneof![
        8 => (1..24_u64).prop_map(Action::Step),
        8 => (near(128), near(24), any::<u16>()).prop_map(|(x, y, bits)| Action::Patch(x, y, bits)),
        1 => (side(), 1..70_u32).prop_map(|(columns, rows)| Action::Resize(columns, rows)),
        2 => bounded_edges().prop_map(Action::Edges),
        2 => counts().prop_map(Action::Rule),
        1 => any::<u32>().prop_map(Action::Soup),
    ]
}

fn perform(action: &Action, universe: &mut Universe, naive: &mut Naive) {
    match *action {
        Action::Step(generations) => {
            universe.step(generations).unwrap();
            naive.step(generations);
        }
        Action::Patch(left, top, bits) => {
            for bit in 0..16 {
                let x = (left + bit % 4).rem_euclid(naive.columns);
                let y = (top + bit / 4).rem_euclid(naive.rows);
                universe.set(x, y, bits >> bit & 1 != 0).unwrap();
                naive.set(x, y, bits >> bit & 1 != 0);
            }
        }
        Action::Resize(columns, rows) => {
            universe.resize(columns, rows).unwrap();
            (naive.columns, naive.rows) = (columns.into(), rows.into());
            naive.crop();
        }
        Action::Edges(edges) => {
            universe.set_edges(edges).unwrap();
            naive.edges = edges;
        }
        Action::Rule(ref counts) => {
            universe.set_rule(&spelled(counts)).unwrap();
            (naive.birth, naive.survival) = counts.clone();
        }
        Action::Soup(seed) => {
            universe.randomize(4.0, Some(seed)).unwrap();
            let (birth, survival) = (naive.birth.clone(), naive.survival.clone());
            *naive = Naive::of(universe);
            (naive.birth, naive.survival) = (birth, survival);
        }
    }
}

proptest! {
    #![proptest_config(cases(80))]

    #[test]
    fn prop_sleeping_tiles_wake_for_every_kind_of_change(
        columns in 250..400_u32, rows in 30..70_u32, actions in prop::collection::vec(action(), 25)
    ) {
        let mut universe = Universe::new(columns, rows).unwrap();
        let mut naive = Naive::of(&universe);
        for action in &actions {
            perform(action, &mut universe, &mut naive);
            prop_assert_eq!(live(&universe), naive.live(), "after {:?}", action);
        }
    }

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

#[test]
fn gliders_cross_sleeping_tiles_and_the_seam_in_every_direction() {
    for (flip_x, flip_y, offset) in (0..64).map(|n| (n & 1 != 0, n & 2 != 0, n / 4)) {
        let flipped = |flip, at: i64| if flip { 2 - at } else { at };
        let cells = GLIDER.map(|(x, y)| (flipped(flip_x, x) + offset, flipped(flip_y, y)));
        let mut universe = with_cells(512, 64, &cells);
        let start = live(&universe);
        universe.step(4 * 512).unwrap();
        assert_eq!(live(&universe), start);
    }
}

/// Past 8,192 columns, tiles wake in pairs.
#[test]
fn the_widest_boards_agree_with_the_naive_stepper() {
    for (columns, edges) in [(8193, Edges::Torus), (8400, Edges::Fixed), (16_384, Edges::Torus)] {
        let mut universe = Universe::new(columns, 28).unwrap();
        let mut naive = Naive::of(&universe);
        perform(&Action::Edges(edges), &mut universe, &mut naive);
        for (round, left) in [-3, 126, 254, 8190, 8318, 4000].into_iter().enumerate() {
            // An R-pentomino.
            for action in [Action::Patch(left, 22, 0x236), Action::Step(9 + round as u64)] {
                perform(&action, &mut universe, &mut naive);
            }
            assert_eq!(live(&universe), naive.live(), "{columns}");
        }
    }
}
