#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match vida::program::check(bytes, &vida::Rule::default(), None) {
        Ok(report) => {
            assert!(report.frames > 1 && report.edges.is_empty() == report.mistake.is_some());
            if let Some(mut mistake) = report.mistake {
                let (x, y) = mistake.cell;
                mistake.before.step(1).unwrap();
                assert_ne!(mistake.before.get(x, y).unwrap(), mistake.got.get(x, y).unwrap());
            }
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
