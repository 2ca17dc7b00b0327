//! What every fuzzed file must satisfy.

use vida::{Format, Universe};

/// It is refused with a sentence, or else whatever we write of it reads back the same.
pub fn check_file(bytes: &[u8]) {
    let mut universe = match Universe::parse(bytes) {
        Ok(universe) => universe,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    if universe.population() > 500 || universe.columns() * universe.rows() > 1 << 20 {
        return;
    }
    for format in [Format::Rle, Format::Macrocell] {
        let Ok(text) = universe.format(format) else { continue };
        let again = Universe::parse(&text).expect("we never write what we cannot read");
        assert_eq!(again.live_cells(), universe.live_cells());
        for (x, y) in again.live_cells().unwrap() {
            assert_eq!(again.get_state(x, y), universe.get_state(x, y));
        }
        assert_eq!(again.topology(), universe.topology());
        assert_eq!((again.rule(), again.generation()), (universe.rule(), universe.generation()));
    }
    // Either may meet a limit, and neither may panic.
    let _ = universe.step(1);
    if universe.population() < 30 {
        let _ = universe.census();
    }
}
