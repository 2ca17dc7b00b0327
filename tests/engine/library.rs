//! Runs each pattern of the library, and checks what its entry claims.

use crate::support::*;
use std::collections::HashMap;
use vida::{ErrorCode, Universe};

pub fn entries() -> Vec<HashMap<&'static str, &'static str>> {
    let text = include_str!("../../src/format/library.toml");
    let library: &toml::Table = Box::leak(Box::new(text.parse().unwrap()));
    let fields = |entry: &'static toml::Value| {
        let mut fields = HashMap::new();
        for (key, value) in entry.as_table().unwrap() {
            match value.as_array() {
                Some(both) => {
                    assert!(both.len() == 2 && both.iter().all(toml::Value::is_str), "{key}")
                }
                None => _ = fields.insert(key.as_str(), value.as_str().unwrap()),
            }
        }
        assert!(entry.get("name").and(entry.get("about")).is_some());
        fields
    };
    library["patterns"].as_array().unwrap().iter().map(fields).collect()
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}

fn populations(id: &str, from: u64, stride: u64, count: usize) -> Vec<i64> {
    let mut universe = Universe::named(id).unwrap();
    universe.step(from).unwrap();
    let next = |_| {
        let population = universe.population() as i64;
        universe.step(stride).unwrap();
        population
    };
    (0..count).map(next).collect()
}

fn first_return(id: &str) -> Option<[i64; 3]> {
    let mut universe = Universe::named(id).unwrap();
    let (start, corner) = (coloured_shape(&universe), universe.bounds()?);
    let period =
        (1..300).find(|_| universe.step(1).is_ok() && coloured_shape(&universe) == start)?;
    Some([period, universe.bounds()?.x - corner.x, universe.bounds()?.y - corner.y])
}

/// The generations, counted from `from`, that the one two later does not repeat. Where gliders
/// leave, only the population can repeat.
fn last_changes(id: &str, from: u64) -> Vec<usize> {
    let mut universe = Universe::named(id).unwrap();
    universe.step(from).unwrap();
    let next = |_| (live(&universe), universe.step(1).unwrap()).0;
    let cells: Vec<_> = (0..300).map(next).collect();
    let rests = cells[297] == cells[299];
    let differ = |a: &Vec<_>, b: &Vec<_>| if rests { a != b } else { a.len() != b.len() };
    (0..298).filter(|&at| differ(&cells[at], &cells[at + 2])).collect()
}

#[test]
fn every_pattern_does_what_it_claims() {
    assert!(entries().len() >= 80);
    for entry in entries() {
        let (id, claim) = (entry["id"], |key| entry.get(key).map(|text| numbers(text)));

        if let Some(period) = claim("period") {
            let moves = claim("moves").unwrap_or(vec![0, 0]);
            assert_eq!(first_return(id), Some([period[0], moves[0], moves[1]]), "{id}");
            for probe in claim("pulses").unwrap_or_default().chunks(3) {
                let mut circuit = Universe::named(id).unwrap();
                let is_head = |_: &_| {
                    circuit.step(1).is_ok() && circuit.get_state(probe[0], probe[1]) == Ok(1)
                };
                assert_eq!((0..period[0]).filter(is_head).count() as i64, probe[2], "{id}");
            }
        } else if let Some(growth) = claim("grows") {
            let counts = populations(id, 20_000, growth[0] as u64, 5);
            assert!(
                counts.windows(2).all(|pair| pair[1] - pair[0] == growth[1]),
                "{id}: {counts:?}"
            );
        } else if let Some(lifespan) = claim("lifespan") {
            assert_eq!(last_changes(id, lifespan[0] as u64 - 1), [0], "{id}");
        } else if let Some(from) = claim("quadruples") {
            let counts = populations(id, from[0] as u64, from[0] as u64, 2);
            assert!(10 * counts[1] > 37 * counts[0], "{id}: {counts:?}");
        } else if let Some(end) = claim("ends") {
            assert_eq!(populations(id, end[0] as u64, 2, 100), [end[1]; 100], "{id}");
        } else if let Some(&made) = entry.get("makes") {
            let mut universe = Universe::named(id).unwrap();
            universe.step(300).unwrap();
            let named =
                universe.census().unwrap().into_iter().filter_map(|it| Some((it.name?, it.count)));
            assert_eq!(named.collect::<Vec<_>>(), [(made.to_owned(), 1)], "{id}");
        } else {
            let counts = populations(id, 0, claim("doubles").expect(id)[0] as u64, 2);
            assert_eq!(counts[1], 2 * counts[0], "{id}");
        }
    }
}

#[test]
fn a_pattern_is_found_by_either_name() {
    for name in ["glider", "Glider", "planeador"] {
        let glider = Universe::named(name).unwrap();
        assert_eq!((live(&glider), glider.name()), (GLIDER.to_vec(), Some("Glider")));
    }
    assert_eq!(Universe::named("unicorn").unwrap_err().code(), ErrorCode::UnknownPattern);
}

#[test]
fn an_alias_opens_its_pattern_and_the_manual_lists_every_id() {
    let manual = std::fs::read_to_string("docs/api.md").unwrap();
    for entry in entries() {
        assert!(manual.contains(&format!("`{}`", entry["id"])), "{}", entry["id"]);
    }
    assert_eq!(Universe::named("LWSS").unwrap().name(), Some("Lightweight spaceship"));
    assert!(Universe::named("").is_err());
}
