//! The plane's change of engine, forced among all that a reader can do.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use vida::base::geometry::EXACT_LIMIT;
use vida::rule::{Rule, ring_of};

type CellSet = std::collections::BTreeSet<(i64, i64)>;

const RULES: [&str; 3] = ["B3/S23", "B36/S23", "B3/S2-i34q"];
const ORIGINS: [(i64, i64); 3] = [(-9, -5), (1 << 45, -(1 << 50)), (2000 - EXACT_LIMIT, 31)];

/// What a game should show, worked out with the naive stepper.
#[derive(Clone, Debug)]
struct Model {
    rule: &'static str,
    /// The generation of the last edit, with its cells.
    start: (u64, CellSet),
    generation: u64,
    cells: CellSet,
}

impl Model {
    fn go_to(&mut self, generation: u64) {
        if generation < self.generation {
            (self.generation, self.cells) = self.start.clone();
        }
        let rule = Rule::parse(self.rule).unwrap().0.gates().unwrap();
        while self.generation < generation {
            let near: CellSet = self
                .cells
                .iter()
                .flat_map(|&(x, y)| Rect::cell(x, y).with_margin(1).points())
                .collect();
            let has = |x, y| self.cells.contains(&(x, y));
            self.cells = near
                .into_iter()
                .filter(|&(x, y)| rule.next(has(x, y), ring_of(|dx, dy| has(x + dx, y + dy))))
                .collect();
            self.generation += 1;
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 30, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn prop_a_changeover_among_edits_undo_and_rewind_matches_the_naive_stepper(
        (x, y) in prop::sample::select(&ORIGINS[..]),
        offsets in prop::collection::vec((0..12_i64, 0..12_i64), 30..70),
        actions in prop::collection::vec((0..8_u8, 0..70_u64, any::<bool>()), 1..25),
    ) {
        let cells: CellSet = offsets.iter().map(|(dx, dy)| (x + dx, y + dy)).collect();
        let mut game = game_with(Edges::Infinite, cells.clone());
        let mut now = Model { rule: RULES[0], start: (0, cells.clone()), generation: 0, cells };
        let (mut past, mut future) = (Vec::new(), Vec::new());
        for (kind, number, changes_over) in actions {
            if changes_over {
                game.document.change_over();
            }
            let (before, steps) = (now.clone(), game.document.history().past.len());
            match kind {
                0..4 => {
                    let from = if kind == 0 { now.start.0 } else { now.generation };
                    now.go_to(from + number);
                    start_going_to(&mut game, from + number);
                    finish(&mut game);
                }
                4 => {
                    let cell = (x + number as i64 % 10, y + number as i64 / 10);
                    edit(&mut game, &mut |it| it.toggle(cell.0, cell.1)).unwrap();
                    now.cells = &now.cells ^ &CellSet::from([cell]);
                }
                5 => {
                    now.rule = RULES[number as usize % 3];
                    edit(&mut game, &mut |it| it.set_rule(now.rule)).unwrap();
                }
                6 => {
                    game.travel(Direction::Undo).unwrap();
                    future.extend(past.pop().map(|it| std::mem::replace(&mut now, it)));
                }
                _ => {
                    game.travel(Direction::Redo).unwrap();
                    past.extend(future.pop().map(|it| std::mem::replace(&mut now, it)));
                }
            }
            if kind == 4 || kind == 5 && now.rule != before.rule {
                now.start = (now.generation, now.cells.clone());
            }
            if kind < 6 && game.document.history().past.len() > steps {
                past.push(before);
                future.clear();
            }
            let universe = game.universe();
            prop_assert_eq!(universe.generation(), now.generation);
            prop_assert_eq!(&CellSet::from_iter(universe.live_cells().unwrap()), &now.cells);
        }
    }
}
