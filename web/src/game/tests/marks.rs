//! The marks of a History file, written back.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The rows of a text's body, a letter a cell, without the dead cells that end them.
fn spelled(text: &str) -> Vec<String> {
    let (mut cells, mut count) = (String::new(), String::new());
    for mark in text.lines().skip_while(|line| line.starts_with(['#', 'x'])).flat_map(str::chars) {
        match mark {
            '0'..='9' => count.push(mark),
            '!' => break,
            _ => cells += &mark.to_string().repeat(std::mem::take(&mut count).parse().unwrap_or(1)),
        }
    }
    cells.split('$').map(|row| row.trim_end_matches('.').to_owned()).collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 60, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn prop_saved_marks_follow_each_cell_alive_or_dead(
        rows in prop::collection::vec("D(\\.{1,70}|A{1,70}|B{1,70}|C|D{1,70}|E|F){0,8}", 1..6),
        toggled in prop::collection::btree_set((0..90_usize, 0..5_usize), 0..60),
        board in prop::sample::select(&["", ":T2000,20"][..]),
    ) {
        let file = format!("#CXRLE Pos=-37,-2\nx = 1, y = 1, rule = LifeHistory{board}\n{}!", rows.join("$"));
        let mut game = Game::new(Universe::parse(file).unwrap());
        let (left, top) = if board.is_empty() { (-37, -2) } else { (963, 8) };
        let mut expected = rows.iter().map(|row| format!("{row:.<90}").into_bytes()).collect::<Vec<_>>();
        for (x, y) in toggled.into_iter().filter(|&(_, y)| y < rows.len()) {
            edit(&mut game, &mut |it| it.toggle(left + x as i64, top + y as i64)).unwrap();
            expected[y][x] = match expected[y][x] {
                b'A' => b'.',
                b'C' | b'E' => b'D',
                b'D' => b'C',
                _ => b'A',
            };
        }
        game.scheduler.start(Box::new(export::writing(&game.document, Format::Rle, true, None).unwrap()));
        let Some((_, Event::Done(Some(Output::Bytes(saved))))) = finish(&mut game).pop() else { panic!() };
        let saved = String::from_utf8(saved).unwrap();
        prop_assert!(saved.starts_with("#CXRLE Pos=-37,-2\n") && saved.lines().all(|line| line.len() <= 70));
        prop_assert_eq!(spelled(&saved), spelled(&String::from_utf8(expected.join(&b'$')).unwrap()));
    }
}
