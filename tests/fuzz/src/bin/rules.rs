#![no_main]

use vida::Universe;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut universe = Universe::new(8, 8).unwrap();
    if universe.set_rule(text).is_err() {
        return assert_eq!(universe.rule(), "B3/S23");
    }
    let canonical = universe.rule();
    universe.set_rule(&canonical).unwrap();
    assert_eq!(universe.rule(), canonical);
});
