//! Agreement with Golly's `bgolly`. `scripts/test` skips names that hold `golly_` where it is missing.

use crate::support::*;
use proptest::prelude::*;
use std::path::Path;
use std::process::Command;
use vida::{Edges, Format, Universe};

/// The RLE that `bgolly` makes of `text` after some generations.
pub fn bgolly(name: &str, text: &str, generations: u64) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (input, output) = (folder.join(name), folder.join(format!("{name}.out.rle")));
    std::fs::write(&input, text).unwrap();
    let _ = std::fs::remove_file(&output);
    let algorithm = if text.starts_with("[M2]") { "HashLife" } else { "QuickLife" };
    let run = Command::new("bgolly")
        .args(["-q", "-q", "-a", algorithm, "-m", &generations.to_string(), "-o"])
        .args([&output, &input])
        .output()
        .expect("bgolly must be installed");
    std::fs::read_to_string(output).unwrap_or_else(|_| panic!("bgolly failed: {run:?}"))
}

/// What `bgolly` counts in a file. Of LifeHistory's seven states, only the odd ones are cells.
pub fn population_by_bgolly(file: &Path) -> u64 {
    let text = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
    if let Some((_, rest)) = text.split_once("rule = LifeHistory") {
        let (board, body) = rest.split_once(['\r', '\n']).unwrap();
        let body = body.replace(['A', 'C', 'E'], "o").replace(['.', 'B', 'D', 'F'], "b");
        let plain = Path::new(env!("CARGO_TARGET_TMPDIR")).join("two-states.rle");
        let size = text.lines().find_map(|line| line.split_once("rule = LifeHistory")).unwrap().0;
        std::fs::write(&plain, format!("{size}rule = B3/S23{board}\n{body}")).unwrap();
        return population_by_bgolly(&plain);
    }
    let algorithm = if file.to_string_lossy().contains(".mc") { "HashLife" } else { "QuickLife" };
    let mut run =
        Command::new("bgolly").args(["-a", algorithm, "-m", "0"]).arg(file).output().unwrap();
    assert!(run.status.success(), "bgolly failed on {file:?}: {run:?}");
    run.stdout.retain(|&byte| byte != b',');
    let printed = String::from_utf8(run.stdout).unwrap();
    printed.rsplit(": ").next().unwrap().trim().parse().expect(&printed)
}

pub fn assert_agrees(name: &str, mut universe: Universe, generations: u64) {
    let start = universe.format(Format::Rle).unwrap();
    let expected = Universe::parse(bgolly(name, &start, generations)).unwrap();
    universe.step(generations).unwrap();
    assert_eq!(shape(&universe), shape(&expected), "{:?}", start.lines().nth(1));
}

#[test]
fn golly_agrees_on_soups_on_both_kinds_of_board() {
    for (columns, rows) in [(7, 5), (50, 30), (64, 64), (129, 33), (200, 200), (300, 17)] {
        for edges in [Edges::Torus, Edges::Fixed] {
            assert_agrees("soup", soup(columns, rows, edges, columns), 300);
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn golly_agrees_under_random_rules(rule in any_rule(), torus: bool, seed: u32) {
        let mut universe = soup(140, 21, if torus { Edges::Torus } else { Edges::Fixed }, seed);
        universe.set_rule(&rule).unwrap();
        let canonical = universe.rule();
        // Golly gets the rule as it was typed, so that our reading of it is checked too.
        let text = universe.format(Format::Rle).unwrap().replace(&canonical, &rule);
        let expected = bgolly("rule", &text, 12);
        universe.step(12).unwrap();
        prop_assert_eq!(shape(&universe), shape(&Universe::parse(&expected).unwrap()));
        prop_assert_eq!(Universe::parse(&expected).unwrap().rule(), canonical);
    }
}
