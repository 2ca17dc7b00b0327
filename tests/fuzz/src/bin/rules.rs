#![no_main]

use vida::Universe;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (rule, surface) = text.split_once(':').unwrap_or((text, "T8"));
    let mut universe = Universe::new(8, 8).unwrap();
    if universe.set_rule(rule).is_err() {
        return assert_eq!(universe.rule(), "B3/S23");
    }
    let canonical = universe.rule();
    universe.set_rule(&canonical).unwrap();
    assert_eq!(universe.rule(), canonical);
    if universe.set_topology(surface).is_ok() && universe.columns().max(universe.rows()) < 40 {
        let canonical = universe.topology();
        universe.set_topology(&canonical).unwrap();
        assert_eq!(universe.topology(), canonical);
        universe.randomize(40.0, Some(1)).unwrap();
        universe.step(1).unwrap();
    }
});
