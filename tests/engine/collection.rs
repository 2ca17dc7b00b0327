//! Golly's own pattern collection, read where it is installed.

use crate::golly::{bgolly, population_by_bgolly};
use crate::support::*;
use std::path::{Path, PathBuf};
use std::{env, fs};
use vida::{Edges, ErrorCode, Format, Universe};

fn collection() -> PathBuf {
    env::var_os("GOLLY_PATTERNS").unwrap_or("/usr/share/golly/Patterns".into()).into()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("set GOLLY_PATTERNS to Golly's Patterns folder");
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn golly_patterns_open_with_its_population_or_are_refused_by_name() {
    use ErrorCode::*;
    let mut opened = 0;
    for path in files_under(&collection()) {
        match Universe::parse(fs::read(&path).unwrap()) {
            Ok(universe) => {
                assert_eq!(universe.population(), population_by_bgolly(&path), "{path:?}");
                opened += 1;
            }

            Err(error) => assert!(
                matches!(error.code(), UnsupportedFormat | UnsupportedRule | UnsupportedBoard),
                "{path:?}: {error}"
            ),
        }
    }
    assert!(opened >= 190, "only {opened} opened");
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
