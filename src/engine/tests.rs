use super::kernel::{RowCursor, step_tile};
use super::{Engine, choose};
use crate::base::budget::Budget;
use crate::base::geometry::{Point, Rect, Size};
use crate::base::lanes::Lanes;
use crate::rule::logic::{Life, Row};
use crate::rule::{Circuit, NEIGHBOURS, Ring, Rule, Transitions};
use crate::topology::{Edges, Topology};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeSet;

pub type CellSet = BTreeSet<Point>;

fn topologies() -> impl Iterator<Item = Topology> {
    let sizes = [(300, 70), (135, 50)].map(|(columns, rows)| Size::new(columns, rows).unwrap());
    [Edges::Torus, Edges::Fixed, Edges::Infinite]
        .into_iter()
        .flat_map(move |edges| sizes.map(|size| Topology::plain(size, edges)))
}

fn holding(topology: Topology, cells: &CellSet) -> Box<dyn Engine> {
    let mut engine = choose(topology, &Rule::default()).unwrap();
    within(topology, cells).into_iter().for_each(|cell| engine.set(cell, 1).unwrap());
    engine
}

fn within(topology: Topology, cells: &CellSet) -> CellSet {
    cells.iter().copied().filter(|&(x, y)| topology.extent().contains(x, y)).collect()
}

pub fn cells_of(engine: &dyn Engine) -> CellSet {
    let mut cells = CellSet::new();
    let outcome = engine.scan(Rect::EVERYWHERE, &mut |strip| {
        cells.extend(strip.points());
        Ok(())
    });
    outcome.map(|()| cells).unwrap()
}

pub fn naive_step(cells: &CellSet, next: impl Fn(bool, Ring) -> bool) -> CellSet {
    let around = |(x, y): Point| NEIGHBOURS.map(|(dx, dy)| (x + dx as i64, y + dy as i64));
    let ring = |cell| (0..8).map(|at| Ring::from(cells.contains(&around(cell)[at])) << at).sum();
    let candidates = cells.iter().flat_map(|&cell| around(cell).into_iter().chain([cell]));
    candidates.filter(|cell| next(cells.contains(cell), ring(*cell))).collect()
}

/// A tile on its own, as a sparse engine would keep it.
struct LoneTile<'a> {
    cells: &'a [u128],
    next: &'a mut [u128],
    y: usize,
}

fn lanes(row: u128) -> Lanes {
    Lanes::new(&[row as u64, (row >> 64) as u64])
}

impl LoneTile<'_> {
    fn row(&self, y: usize) -> Row {
        let row = self.cells.get(y).copied().unwrap_or(0);
        Row::new(lanes(row << 1), lanes(row), lanes(row >> 1))
    }
}

impl RowCursor for LoneTile<'_> {
    fn above(&self) -> Row {
        self.row(self.y.wrapping_sub(1))
    }

    fn here(&self) -> Row {
        self.row(self.y)
    }

    fn below(&self) -> Row {
        self.row(self.y + 1)
    }

    fn further(&self, rows: usize) -> Row {
        self.row(self.y + 1 + rows)
    }

    fn write(&mut self, cells: Lanes) -> Lanes {
        let [low, high] = cells.words().map(u128::from);
        cells ^ lanes(std::mem::replace(&mut self.next[self.y], high << 64 | low))
    }

    fn first_written(&self) -> Lanes {
        lanes(self.next[0])
    }

    fn move_down(&mut self) -> bool {
        self.y += 1;
        self.y < self.cells.len()
    }
}

#[test]
fn the_kernel_steps_a_tile_that_is_no_part_of_a_board() {
    let (cells, mut next) = ([0, 0b111 << 62, 0], [0; 3]);
    let changed = step_tile(&Life, LoneTile { cells: &cells, next: &mut next, y: 0 });
    assert_eq!(next, [1 << 63; 3]);
    assert_eq!([changed.top.words(), changed.bottom.words()], [[1 << 63, 0]; 2]);
}

proptest! {
    #![proptest_config(Config {
        cases: 20, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn prop_a_copy_restores_into_any_engine(
        cells in prop::collection::btree_set((-40..340_i64, -40..90_i64), 0..300),
    ) {
        for from in topologies() {
            let stored = holding(from, &cells).store().unwrap();
            for to in topologies() {
                let mut engine = holding(to, &CellSet::from([(3, 4)]));
                engine.restore(&stored).unwrap();
                prop_assert_eq!(cells_of(&*engine), within(to, &within(from, &cells)));
            }
        }
    }

    #[test]
    fn prop_a_rule_that_tells_up_from_down_runs_the_right_way_up(
        table in prop::collection::vec(any::<bool>(), 512),
        cells in prop::collection::btree_set((110..130_i64, 15..35_i64), 20..200),
    ) {
        let next = |alive, ring| (alive || ring != 0) && table[256 * alive as usize + ring as usize];
        let circuit = Circuit::of(&Transitions::of(!0, &next));
        let expected = (0..4).fold(cells.clone(), |cells, _| naive_step(&cells, next));
        for topology in topologies() {
            let mut engine = holding(topology, &cells);
            assert!(engine.rewire(circuit.clone()));
            engine.advance(&mut 0, 4, &mut Budget::unlimited()).unwrap();
            prop_assert_eq!(&cells_of(&*engine), &expected);
        }
    }
}
