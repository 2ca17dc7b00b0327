use crate::naive::Naive;
use crate::support::*;
use proptest::prelude::*;
use vida::{Edges, ErrorCode, Format, Rect, Universe};

const LIMIT: i64 = 1 << 53;

#[derive(Clone, Debug)]
enum Action {
    Step(u64),
    Patch(i64, i64, u64),
    Rule(String),
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        4 => (1..45_u64).prop_map(Action::Step),
        4 => (-40..33_i64, -40..33_i64, any::<u64>()).prop_map(|(x, y, bits)| Action::Patch(x, y, bits)),
        1 => any_rule().prop_map(Action::Rule),
    ]
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn prop_the_plane_equals_a_board_too_large_to_cross(
        actions in prop::collection::vec(action(), 10),
        (dx, dy) in prop_oneof![Just((0, 0)), (1000 - LIMIT..LIMIT - 1000, -5000..5000_i64)],
    ) {
        let (mut board, mut plane) = (Universe::new(1000, 1000).unwrap(), plane_with(&[]));
        for action in actions {
            for (universe, (left, top)) in [(&mut board, (500, 500)), (&mut plane, (dx, dy))] {
                match &action {
                    Action::Step(generations) => universe.step(*generations),
                    Action::Rule(rule) => universe.set_rule(rule),
                    Action::Patch(x, y, bits) => (0..64).try_for_each(|bit| {
                        universe.set(left + x + bit % 8, top + y + bit / 8, bits >> bit & 1 != 0)
                    }),
                }
                .unwrap();
            }
            let moved = |area: Rect| Rect::new(area.x + dx - 500, area.y + dy - 500, area.columns, area.rows);
            prop_assert_eq!(plane.bounds(), board.bounds().map(moved));
            prop_assert_eq!((shape(&plane), plane.population()), (shape(&board), board.population()));
            let window = Rect::new(483, 470, 70, 41);
            prop_assert_eq!(plane.cells_in(moved(window)), board.cells_in(window));
            prop_assert_eq!(plane.get(dx, dy), board.get(500, 500));
        }
    }
}

#[test]
fn the_plane_matches_the_naive_stepper() {
    let mut universe = soup(40, 40, Edges::Infinite, 3);
    let mut naive = Naive::of(&universe);
    assert_eq!(live(&universe), live(&soup(40, 40, Edges::Torus, 3)));
    universe.step(201).unwrap();
    naive.step(201);
    assert_eq!(live(&universe), naive.live());
}

#[test]
fn the_r_pentomino_has_116_cells_at_generation_1103() {
    let mut universe = Universe::parse("x = 3, y = 3\nb2o$2o$bo!").unwrap();
    assert_eq!((universe.edges(), universe.columns()), (Edges::Infinite, 10));
    universe.step(1103).unwrap();
    assert_eq!(universe.population(), 116);
}

#[test]
fn a_glider_flies_as_far_as_generations_go() {
    let mut universe = plane_with(&GLIDER);
    universe.step(LIMIT as u64 - 4).unwrap();
    assert_eq!(live(&universe), GLIDER.map(|(x, y)| (x + LIMIT / 4 - 1, y + LIMIT / 4 - 1)));
    assert_eq!(universe.step(4).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn the_limit_on_coordinates_stops_a_glider_at_a_true_generation() {
    let start = GLIDER.map(|(x, y)| (x + LIMIT - 103, y));
    let mut universe = plane_with(&start);
    let mut naive = Naive::of(&universe);
    assert_eq!(universe.step(1 << 20).unwrap_err().code(), ErrorCode::TooLarge);
    assert!((400..404).contains(&universe.generation()));
    naive.step(universe.generation());
    assert_eq!(live(&universe), naive.live());
    assert_eq!(universe.set(0, -LIMIT, true).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn bounding_the_plane_keeps_coordinates_and_discards_the_rest() {
    let mut universe = plane_with(&[(-1, 0), (3, 4), (20, 2), (15, 2)]);
    universe.resize(16, 10).unwrap();
    assert_eq!(universe.population(), 4);
    universe.set_edges(Edges::Fixed).unwrap();
    assert_eq!(live(&universe), [(15, 2), (3, 4)]);
}

/// A macrocell file of one square full of blocks.
fn blocks(level: u32) -> String {
    let nodes = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    nodes.fold("[M2]\n$$..**$..**$\n".to_owned(), |text, node| text + &node)
}

#[test]
fn a_macrocell_file_of_trillions_of_cells_is_never_expanded() {
    let mut universe = Universe::parse(blocks(26)).unwrap();
    universe.step(1000).unwrap();
    let half = 1 << 25;
    assert_eq!(universe.bounds(), Some(Rect::new(2 - half, 3 - half, 2 * half - 6, 2 * half - 6)));
    let text = universe.format(Format::Macrocell).unwrap();
    assert!(text.len() < 500);
    assert_eq!(Universe::parse(text).unwrap().population(), 1 << 48);
    assert_eq!(universe.format(Format::Rle).unwrap_err().code(), ErrorCode::TooLarge);
    assert_eq!(Universe::parse(blocks(55)).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn the_iterator_gives_the_live_cells_however_many_there_are() {
    for edges in [vida::Edges::Torus, vida::Edges::Infinite] {
        let mut universe = soup(300, 200, edges, 1);
        assert_eq!(universe.iter().collect::<Vec<_>>(), live(&universe));
        universe.set_rule("/2/3").and_then(|()| universe.step(2)).unwrap();
        assert_eq!(universe.iter().collect::<Vec<_>>(), live(&universe));
    }
    let mut gun = Universe::named("gosper-glider-gun").unwrap();
    gun.step(1 << 40).unwrap();
    assert_eq!(gun.iter().take(10_000).count(), 10_000);
}
