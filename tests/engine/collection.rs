//! Golly's own pattern collection, read where it is installed.

use crate::golly::{algorithm_for, bgolly, bgolly_by, is_macrocell};
use crate::support::*;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs};
use vida::{Edges, Format, Universe};

fn collection() -> PathBuf {
    env::var_os("GOLLY_PATTERNS").unwrap_or("/usr/share/golly/Patterns".into()).into()
}

fn rules() -> PathBuf {
    collection().join("../Rules")
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("set GOLLY_PATTERNS to Golly's Patterns folder");
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// With the rule file that it asks for, from the folder beside Golly's patterns.
fn open(path: &Path) -> Result<(Universe, String), vida::Error> {
    let mut bytes = fs::read(path).unwrap();
    let error = match Universe::parse(&bytes) {
        Ok(universe) => return Ok((universe, String::new())),
        Err(error) => error,
    };
    let name = error.details().find(|&(key, _)| key == "rule").map(|(_, name)| name.to_string());
    let file = rules().join(name.unwrap_or_default() + ".rule");
    let table = String::from_utf8_lossy(&fs::read(file).map_err(|_| error)?).into_owned();
    if path.extension().is_some_and(|extension| extension == "gz") {
        let packed = std::mem::take(&mut bytes);
        flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
    }
    Ok((Universe::parse([&bytes, &b"\n"[..], table.as_bytes()].concat())?, table))
}

fn by_bgolly(path: &Path, universe: &Universe, table: &str) -> Universe {
    let is_history = universe.rule() == "B3/S23"
        && String::from_utf8_lossy(&fs::read(path).unwrap()).contains("= LifeHistory");
    let algorithm = match algorithm_for(&universe.rule()) {
        _ if is_history => "RuleLoader",
        "QuickLife" if is_macrocell(path) => "HashLife",
        algorithm => algorithm,
    };
    let written = bgolly_by(algorithm, path, &rules(), universe.generation());
    Universe::parse(written + table).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

#[test]
fn golly_patterns_agree_after_100_generations_or_are_refused_by_name() {
    let mut opened = 0;
    for path in files_under(&collection()) {
        match open(&path) {
            Ok((mut universe, table)) => {
                universe.step(100).unwrap_or_else(|error| panic!("{path:?}: {error}"));
                let expected = by_bgolly(&path, &universe, &table);
                assert!(
                    cells_as_text(&path, &universe) == cells_as_text(&path, &expected),
                    "{path:?}"
                );
                opened += 1;
            }
            Err(error) => {
                let reasons = ["ZIP", "Lua", "supported: JvN"];
                assert!(
                    reasons.iter().any(|it| error.to_string().contains(it)),
                    "{path:?}: {error}"
                );
            }
        }
    }
    assert!(opened >= 310, "only {opened} opened");
}

/// The nodes of a macrocell, or else the runs of an RLE, which say nothing of where they lie.
fn cells_as_text(path: &Path, universe: &Universe) -> String {
    let text = universe.format(if is_macrocell(path) { Format::Macrocell } else { Format::Rle });
    let cells = text.as_ref().unwrap().lines().take_while(|line| !line.starts_with("@RULE"));
    cells.filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n")
}

#[test]
fn golly_populations_hold_after_long_jumps() {
    for (file, power, population) in [
        ("Life/Breeders/breeder.lif", 20, 1_432_547_841),
        ("Life/Miscellaneous/twinprimes.rle", 17, 521_621),
        ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 20, 36_550),
        ("Life/Methuselahs/lidka-predecessor.rle", 16, 1_623),
        ("Life/Puffers/puffer-train.rle", 24, 52_729_425),
        ("HashLife/catacryst.mc", 24, 158_400_275),
        ("HashLife/metapixel-galaxy.mc.gz", 17, 6_416_346),
    ] {
        let mut universe = Universe::parse(fs::read(collection().join(file)).unwrap()).unwrap();
        universe.step(1 << power).unwrap();
        assert_eq!(universe.population(), population, "{file}");
    }
}

#[test]
fn golly_reads_every_format_that_we_write() {
    for edges in [Edges::Torus, Edges::Fixed, Edges::Infinite] {
        for format in [Format::Rle, Format::Macrocell, Format::Cells] {
            let mut universe = soup(51, 30, edges, 5);
            universe.step(7).unwrap();
            let text = universe.format(format).unwrap();
            // Plaintext keeps neither the board nor the generation, so it is only read.
            let steps = if format == Format::Cells { 0 } else { 40 };
            universe.step(steps).unwrap();
            let target = if steps == 0 { 0 } else { universe.generation() };
            let read = Universe::parse(bgolly("written", &text, target)).unwrap();
            assert_eq!(shape(&read), shape(&universe), "{edges:?}, {format:?}");
        }
    }
}
