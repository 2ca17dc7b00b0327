//! Values across the boundary. Numbers arrive as `f64`, since wasm would wrap a 32-bit parameter.

use crate::analysis::Species;
use crate::base::error::{Detail, Error, Reason, Result};
use crate::base::geometry::{EXACT_LIMIT, Rect, Size};
use crate::format::Format;
use crate::topology::Edges;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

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

/// Four numbers are a rectangle, and any other count is none.
pub fn rect_of(numbers: &[f64]) -> Result<Option<Rect>> {
    let &[x, y, columns, rows] = numbers else { return Ok(None) };
    Ok(rect(x, y, columns, rows)?.intersection(Rect::EVERYWHERE))
}

pub const EDGES: [(&str, Edges); 3] =
    [("torus", Edges::Torus), ("fixed", Edges::Fixed), ("infinite", Edges::Infinite)];

pub fn choice<T: Copy>(name: &str, given: &str, choices: &[(&str, T)]) -> Result<T> {
    let mut words = String::new();
    for &(word, value) in choices {
        if word == given {
            return Ok(value);
        }
        words += if words.is_empty() { "" } else { ", " };
        words += word;
    }
    Err(Reason::NotAChoice { name: name.into(), choices: words.as_str().into() }.into())
}

pub fn edges(given: &str) -> Result<Edges> {
    choice("edges", given, &EDGES)
}

pub fn format(given: &str) -> Result<Format> {
    choice(
        "kind",
        given,
        &[("rle", Format::Rle), ("cells", Format::Cells), ("macrocell", Format::Macrocell)],
    )
}

pub fn edges_name(edges: Edges) -> &'static str {
    EDGES.iter().find(|(_, value)| *value == edges).map_or("", |(word, _)| word)
}

/// A JavaScript object, built a field at a time.
#[derive(Debug)]
pub struct Record(Object);

impl Record {
    pub fn new() -> Self {
        Self(Object::new())
    }

    #[inline(never)]
    pub fn value(self, name: &str, value: JsValue) -> Self {
        // Setting a field of a plain object cannot fail.
        let _ = Reflect::set(&self.0, &name.into(), &value);
        self
    }

    #[inline(never)]
    pub fn number(self, name: &str, number: f64) -> Self {
        self.value(name, number.into())
    }

    #[inline(never)]
    pub fn text(self, name: &str, text: &str) -> Self {
        self.value(name, text.into())
    }

    pub fn flag(self, name: &str, flag: bool) -> Self {
        self.value(name, flag.into())
    }

    pub fn point((x, y): (i64, i64)) -> Self {
        Self::new().number("x", x as f64).number("y", y as f64)
    }
}

impl From<Record> for JsValue {
    fn from(record: Record) -> Self {
        record.0.into()
    }
}

pub fn rect_or_null(area: Option<Rect>) -> JsValue {
    area.map_or(JsValue::NULL, |Rect { x, y, columns, rows }| {
        Record::point((x, y)).number("columns", columns as f64).number("rows", rows as f64).into()
    })
}

pub fn text_or_null(text: Option<&str>) -> JsValue {
    text.map_or(JsValue::NULL, JsValue::from)
}

pub fn list(items: impl IntoIterator<Item = impl Into<JsValue>>) -> JsValue {
    let array = Array::new();
    for item in items {
        array.push(&item.into());
    }
    array.into()
}

#[inline(never)]
pub fn species(all: Vec<Species>) -> JsValue {
    list(all.iter().map(|Species { code, name, count }| {
        Record::new()
            .text("code", code)
            .value("name", text_or_null(name.as_deref()))
            .number("count", *count as f64)
    }))
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let mut details = Record::new().text("reason", error.reason_name());
        for (name, detail) in error.details() {
            details = match detail {
                Detail::Number(number) => details.number(name, *number as f64),
                Detail::Text(text) => details.text(name, text),
            };
        }
        let thrown = Record(js_sys::Error::new(&error.to_string()).into())
            .text("code", error.code().as_str())
            .value("details", details.into());
        match error.line() {
            Some(line) => thrown.number("line", line as f64).into(),
            None => thrown.into(),
        }
    }
}
