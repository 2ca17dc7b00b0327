#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| vida_fuzz::check_file(&[b"#MCell", bytes].concat()));
