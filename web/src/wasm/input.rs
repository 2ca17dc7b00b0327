//! Lets serde read a JavaScript value. `serde_wasm_bindgen` can too, but the wording of its errors
//! brings in the printing of floats, and with that a reader's first frame misses its target.

use js_sys::{Array, Object};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, Visitor};
use std::fmt::Display;
use wasm_bindgen::{JsCast, JsValue};

type Result<T> = std::result::Result<T, WrongShape>;

pub struct Input(pub JsValue);

/// Only a served build says what is wrong with it.
#[derive(Debug, thiserror::Error)]
#[error("A record has the wrong shape. {0}")]
pub struct WrongShape(String);

impl de::Error for WrongShape {
    #[inline(always)]
    fn custom<T: Display>(message: T) -> Self {
        Self(if cfg!(debug_assertions) { message.to_string() } else { String::new() })
    }
}

impl Input {
    /// A string stands for an object with one empty field of that name, as a plain variant is sent.
    fn fields<'de>(self) -> MapDeserializer<'de, std::vec::IntoIter<(Self, Self)>, WrongShape> {
        let field = |entry: JsValue| {
            let pair: Array = entry.unchecked_into();
            (Self(pair.get(0)), Self(pair.get(1)))
        };
        let fields = match self.0.is_object() {
            true => Object::entries(self.0.unchecked_ref::<Object>()).iter().map(field).collect(),
            false => vec![(self, Self(JsValue::NULL))],
        };
        MapDeserializer::new(fields.into_iter())
    }

    fn items(self) -> SeqDeserializer<std::vec::IntoIter<Self>, WrongShape> {
        let items =
            self.0.dyn_ref::<Array>().map(|items| items.iter().map(Self).collect::<Vec<_>>());
        SeqDeserializer::new(items.unwrap_or_default().into_iter())
    }
}

impl<'de> Deserializer<'de> for Input {
    type Error = WrongShape;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match (self.0.as_f64(), self.0.as_bool()) {
            (Some(number), _) if f64::from(number as u32) == number => {
                visitor.visit_u32(number as u32)
            }
            (Some(number), _) => visitor.visit_f64(number),
            (_, Some(flag)) => visitor.visit_bool(flag),
            _ => visitor.visit_unit(),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor
            .visit_string(self.0.as_string().ok_or_else(|| de::Error::custom("It is no string."))?)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_string(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.items())
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.items())
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_seq(self.items())
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(self.fields())
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_map(self.fields())
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(MapAccessDeserializer::new(self.fields()))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf
        unit unit_struct newtype_struct ignored_any
    }
}

impl IntoDeserializer<'_, WrongShape> for Input {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
