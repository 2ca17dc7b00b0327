//! Agreement with Golly's `bgolly`. `scripts/test` skips names that hold `golly_` where it is missing.

use crate::support::*;
use proptest::prelude::*;
use std::path::{Path, PathBuf};
use std::process::Command;
use vida::{Edges, Format, Universe};

/// The RLE that `bgolly` makes of `text` after some generations.
pub fn bgolly(name: &str, text: &str, generations: u64) -> String {
    let algorithm = if text.starts_with("[M2]") { "HashLife" } else { "QuickLife" };
    bgolly_by(algorithm, &scratch(name, text), scratch_folder(), generations)
}

pub fn scratch_folder() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

pub fn scratch(name: &str, text: &str) -> PathBuf {
    let file = scratch_folder().join(name);
    std::fs::write(&file, text).unwrap();
    file
}

pub fn is_macrocell(file: &Path) -> bool {
    file.to_string_lossy().trim_end_matches(".gz").ends_with(".mc")
}

/// The same for a file, up to a generation, with a folder of rule files. A macrocell file, which
/// may be vast, gives another.
pub fn bgolly_by(algorithm: &str, input: &Path, rules: &Path, generation: u64) -> String {
    let extension = if is_macrocell(input) { "out.mc" } else { "out.rle" };
    let output = scratch_folder().join(input.file_name().unwrap()).with_extension(extension);
    let _ = std::fs::remove_file(&output);
    let run = Command::new("bgolly")
        .args(["-q", "-q", "-a", algorithm, "-m", &generation.to_string(), "-s"])
        .arg(rules.join(""))
        .arg("-o")
        .args([&output, input])
        .output()
        .expect("bgolly must be installed");
    std::fs::read_to_string(output).unwrap_or_else(|_| panic!("bgolly failed: {run:?}"))
}

/// Which of Golly's algorithms runs a rule, in its canonical spelling.
pub fn algorithm_for(rule: &str) -> &'static str {
    let is_table = rule.starts_with(char::is_alphabetic) && !rule.contains(['/', ',']);
    let map_length = rule.strip_prefix("MAP").map(str::len);
    match map_length {
        Some(6 | 22 | 86) => "QuickLife",
        Some(_) => "Generations",
        None if rule.starts_with('W') && rule[1..].parse::<u8>().is_ok() => "QuickLife",
        None if is_table => "RuleLoader",
        None if rule.contains(',') => "Larger than Life",
        None if rule.starts_with('B') => "QuickLife",
        None => "Generations",
    }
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
