#![no_main]

use vida::{Format, Universe};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut universe = Universe::new(8, 8).unwrap();
    if universe.set_rule(&format!("@RULE Fuzzed\n{text}")).is_err() {
        return assert_eq!(universe.rule(), "B3/S23");
    }
    for at in 0..64 {
        let state = (at * at / 5) % i64::from(universe.states());
        universe.set_state(at % 8, at / 8, state as u8).unwrap();
    }
    let mut again = Universe::parse(universe.format(Format::Rle).unwrap()).unwrap();
    universe.step(2).unwrap();
    again.step(2).unwrap();
    assert_eq!(again.cells(), universe.cells());
    assert!(universe.cells().unwrap().iter().all(|&state| u32::from(state) < universe.states()));
});
