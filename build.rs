//! Takes from the pattern library what the engine needs, since every reader of a post downloads it.

use std::{env, fs, path::Path};

const LIBRARY: &str = "src/format/library.toml";

fn main() {
    println!("cargo::rerun-if-changed={LIBRARY}");
    let text = fs::read_to_string(LIBRARY).expect("the library is in the crate");
    let library: toml::Table = text.parse().expect("the library is TOML");
    let mut table = String::new();
    for entry in library["patterns"].as_array().expect("it lists patterns") {
        let name = |language: usize| entry["name"][language].as_str();
        let field = |key| match key {
            "en" => name(0),
            "es" => name(1),
            _ => entry.get(key).and_then(toml::Value::as_str),
        };
        let field = |key| field(key).unwrap_or("");
        table += &["id", "alias", "en", "es", "code", "rule", "rle", "grows"].map(field).join("|");
        table.push('\n');
    }
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("library.txt"), table).expect("OUT_DIR is writable");
}
