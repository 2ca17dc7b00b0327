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
