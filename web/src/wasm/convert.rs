//! Values across the boundary. Numbers arrive as `f64`, since wasm would wrap a 32-bit parameter.

use crate::game::Length;
use js_sys::Uint8Array;
use js_sys::{Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use vida::Symmetry;
use vida::base::error::{Detail, Error, Reason, Result};
use vida::base::geometry::{EXACT_LIMIT, Rect, Size};
use vida::base::memory;
use vida::base::sliced::Meter;
use vida::format::Format;
use vida::topology::{Edges, Topology};
use vida::universe::Universe;
use wasm_bindgen::{JsCast, JsError, JsValue};

/// What a call that takes or gives a record returns. A record of a shape that `tsc` would
/// have refused throws a plain error.
pub type Thrown<T> = std::result::Result<T, Exception>;

/// What JavaScript catches.
#[derive(Debug)]
pub struct Exception(JsValue);

impl From<Exception> for JsValue {
    fn from(Exception(thrown): Exception) -> Self {
        thrown
    }
}

impl From<JsError> for Exception {
    fn from(error: JsError) -> Self {
        Self(error.into())
    }
}

pub fn read<T: Tsify + DeserializeOwned>(record: Ts<T>) -> Thrown<T> {
    serde_wasm_bindgen::from_value(record.into()).map_err(|error| Exception(error.into()))
}

pub fn write<T: Tsify + Serialize>(record: T) -> Thrown<Ts<T>> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ok(Ts::new_unchecked(record.serialize(&serializer).map_err(|error| Exception(error.into()))?))
}

/// Any whole number. Those past every limit are held just past it, for the callee to refuse.
pub fn whole(name: &str, value: f64) -> Result<i64> {
    if !value.is_finite() || value != value.trunc() {
        return Err(Reason::NotWhole { name: name.into() }.into());
    }
    Ok((value as i64).clamp(-EXACT_LIMIT, EXACT_LIMIT))
}

pub fn whole_within(name: &str, value: f64, min: i64, max: i64) -> Result<i64> {
    match whole(name, value)? {
        value if (min..=max).contains(&value) => Ok(value),
        _ => Err(Reason::OutOfRange { name: name.into(), min, max }.into()),
    }
}

pub fn generations(value: f64) -> Result<u64> {
    Ok(whole_within("generations", value, 0, EXACT_LIMIT)? as u64)
}

pub fn trail(generations: f64) -> Length {
    match generations {
        f64::INFINITY => Length::Endless,
        _ => Length::Generations((generations as u32).clamp(1, 1_000_000)),
    }
}

pub fn seed(value: Option<f64>) -> Result<Option<u32>> {
    value.map(|seed| Ok(whole_within("seed", seed, 0, u32::MAX.into())? as u32)).transpose()
}

pub fn size(columns: f64, rows: f64) -> Result<Size> {
    Size::new(whole("columns", columns)?, whole("rows", rows)?)
}

pub fn point(x: f64, y: f64) -> Result<(i64, i64)> {
    Ok((whole("x", x)?, whole("y", y)?))
}

pub fn rect(x: f64, y: f64, columns: f64, rows: f64) -> Result<Rect> {
    let (x, y) = point(x, y)?;
    Ok(Rect::new(x, y, whole("columns", columns)?, whole("rows", rows)?))
}

pub fn cell_size(value: f64) -> Result<f64> {
    Ok(whole_within("cellSize", value, 1, 16_384)? as f64)
}

const EDGES: [(&str, Edges); 3] =
    [("torus", Edges::Torus), ("fixed", Edges::Fixed), ("infinite", Edges::Infinite)];

fn choice<T: Copy>(name: &str, given: &str, choices: &[(&str, T)]) -> Result<T> {
    choices.iter().find(|(word, _)| *word == given).map(|&(_, value)| value).ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
        Reason::NotAChoice { name: name.into(), choices: words.join(", ").as_str().into() }.into()
    })
}

pub fn edges(given: &str) -> Result<Edges> {
    choice("edges", given, &EDGES)
}

const SYMMETRIES: [(&str, Symmetry); 5] = [
    ("C2", Symmetry::C2),
    ("C4", Symmetry::C4),
    ("D2", Symmetry::D2),
    ("D4", Symmetry::D4),
    ("D8", Symmetry::D8),
];

pub fn symmetry(given: Option<&str>) -> Result<Option<Symmetry>> {
    given.map(|given| choice("symmetry", given, &SYMMETRIES)).transpose()
}

pub fn symmetry_name(symmetry: Symmetry) -> &'static str {
    SYMMETRIES.iter().find(|(_, value)| *value == symmetry).map_or("", |(word, _)| word)
}

/// Plain edges at the universe's size, or a topology.
pub fn surface(given: &str, universe: &Universe) -> Result<Topology> {
    let plain = edges(given).map(|edges| Topology::plain(universe.surface().size, edges));
    plain.or_else(|_| universe.surface_named(given))
}

pub fn format(given: &str) -> Result<Format> {
    choice(
        "kind",
        given,
        &[
            ("rle", Format::Rle),
            ("cells", Format::Cells),
            ("macrocell", Format::Macrocell),
            ("grid", Format::Grid),
        ],
    )
}

pub fn edges_name(edges: Edges) -> &'static str {
    EDGES.iter().find(|(_, value)| *value == edges).map_or("", |(word, _)| word)
}

/// The shape of `VidaError` in `www/engine/errors.ts`.
impl From<Error> for Exception {
    fn from(error: Error) -> Self {
        // Setting a field of a plain object cannot fail.
        let set = |object: &Object, name: &str, value: JsValue| {
            let _ = Reflect::set(object, &name.into(), &value);
        };
        let (thrown, details) = (js_sys::Error::new(&error.to_string()), Object::new());
        set(&details, "reason", error.reason_name().into());
        for (name, detail) in error.details() {
            match detail {
                Detail::Number(number) => set(&details, name, (*number as f64).into()),
                Detail::Text(text) => set(&details, name, text.into()),
                _ => {}
            }
        }
        set(&thrown, "code", error.code().as_str().into());
        set(&thrown, "details", details.into());
        if let Some(line) = error.line() {
            set(&thrown, "line", (line as f64).into());
        }
        Self(thrown.unchecked_into())
    }
}

/// Copies a file in, a piece at a time.
pub async fn bytes(array: &Uint8Array, meter: &Meter) -> Result<Vec<u8>> {
    const PIECE: u32 = memory::WARMED_AT_ONCE as u32;
    let mut bytes = Vec::new();
    memory::reserve(&mut bytes, array.length() as usize)?;
    while (bytes.len() as u32) < array.length() {
        let start = bytes.len();
        let piece = array.subarray(start as u32, start as u32 + PIECE);
        memory::lengthen(&mut bytes, 0, start + piece.length() as usize)?;
        piece.copy_to(&mut bytes[start..]);
        meter.spend((bytes.len() - start) / 32).await;
    }
    Ok(bytes)
}
