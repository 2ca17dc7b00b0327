//! Takes from the pattern library what the engine needs, since every reader of a post downloads it.

use std::{env, fs, path::Path};

const LIBRARY: &str = "src/format/library.txt";

fn main() {
    println!("cargo::rerun-if-changed={LIBRARY}");
    let library =
        fs::read_to_string(LIBRARY).expect("the library is in the crate").replace('\r', "");
    let mut table = String::new();
    for entry in library.split("\n\n").filter(|entry| !entry.starts_with('#')) {
        let field = |key| {
            let value = entry.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
            value.and_then(|value| value.split(" | ").next()).unwrap_or("")
        };
        table += &["id", "alias", "en", "es", "code", "rule", "rle", "grows"].map(field).join("|");
        table.push('\n');
    }
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("library.txt"), table).expect("OUT_DIR is writable");
}
