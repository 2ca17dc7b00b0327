use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use vida::{Edges, Universe};

/// Seeded and quick. `PROPTEST_CASES` asks for more.
pub fn cases(count: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(count, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default() }
}

pub const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

pub fn with_cells(columns: u32, rows: u32, cells: &[(i64, i64)]) -> Universe {
    let mut universe = Universe::new(columns, rows).unwrap();
    for &(x, y) in cells {
        universe.set(x, y, true).unwrap();
    }
    universe
}

pub fn plane_with(cells: &[(i64, i64)]) -> Universe {
    let mut universe = Universe::new(10, 10).unwrap();
    universe.set_edges(Edges::Infinite).unwrap();
    cells.iter().for_each(|&(x, y)| universe.set(x, y, true).unwrap());
    universe
}

pub fn soup(columns: u32, rows: u32, edges: Edges, seed: u32) -> Universe {
    let mut universe = Universe::new(columns, rows).unwrap();
    universe.set_edges(edges).unwrap();
    universe.randomize(35.0, Some(seed)).unwrap();
    universe
}

pub fn live(universe: &Universe) -> Vec<(i64, i64)> {
    universe.live_cells().unwrap()
}

/// The live cells, with the corner of their bounds at 0, 0.
pub fn shape(universe: &Universe) -> Vec<(i64, i64)> {
    let Some(bounds) = universe.bounds() else { return Vec::new() };
    live(universe).iter().map(|(x, y)| (x - bounds.x, y - bounds.y)).collect()
}

/// Those cells, each with its state.
pub fn coloured_shape(universe: &Universe) -> Vec<((i64, i64), u8)> {
    let states = live(universe).into_iter().map(|(x, y)| universe.get_state(x, y).unwrap());
    shape(universe).into_iter().zip(states).collect()
}

/// Counts for birth and survival. Half are close to Life, so that boards settle and tiles sleep.
pub fn counts() -> impl Strategy<Value = (Vec<u8>, Vec<u8>)> {
    let listed = |mask: u16| (0..9).filter(|count| mask >> count & 1 != 0).collect::<Vec<u8>>();
    prop_oneof![
        Just((8, 12)),
        (0..16_u16, 0..16_u16).prop_map(|(birth, survival)| (8 | birth << 4, 4 | survival << 3)),
        (0..256_u16, 0..512_u16).prop_map(|(birth, survival)| (birth << 1, survival)),
    ]
    .prop_map(move |(birth, survival)| (listed(birth), listed(survival)))
}

pub fn spelled((birth, survival): &(Vec<u8>, Vec<u8>)) -> String {
    let digits = |counts: &[u8]| counts.iter().map(u8::to_string).collect::<String>();
    format!("B{}/S{}", digits(birth), digits(survival))
}

/// A Hensel rule with a random choice of letters for each count.
pub fn hensel_rule() -> impl Strategy<Value = String> {
    const LETTERS: [&str; 5] = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"];
    any::<[[u16; 9]; 2]>().prop_map(|masks| {
        let half = |masks: [u16; 9], first: usize| -> String {
            let count = |count: usize| {
                let all = LETTERS[count.min(8 - count)].chars().enumerate();
                let letters: String =
                    all.filter(|(at, _)| masks[count] >> at & 1 != 0).map(|(_, it)| it).collect();
                if masks[count] >> 15 == 0 { format!("{count}{letters}") } else { String::new() }
            };
            (first..9).map(count).collect()
        };
        format!("B{}/S{}", half(masks[0], 1), half(masks[1], 0))
    })
}

pub fn any_rule() -> impl Strategy<Value = String> {
    prop_oneof![2 => counts().prop_map(|counts| spelled(&counts)), 1 => hensel_rule()]
}
