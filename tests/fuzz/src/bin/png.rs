#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A corpus file has the signature already.
    let chunks = bytes.get(8..).unwrap_or_default();
    vida_fuzz::check_file(&[b"\x89PNG\r\n\x1a\n", chunks].concat());
});
