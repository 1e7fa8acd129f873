//! The single values of a file. Each checks itself, and says what it allows.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use pastlife_experiments::numbers::{self, PERCENT_IN_WORDS, whole_in_words};
use pastlife_experiments::words::{grouped, quoted};
use pastlife_experiments::{Error, Result, typed};
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::json::ObjectOnly;

/// Whatever stands where a single value should.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Value<'a> {
    Number(f64),
    Text(Cow<'a, str>),
    Switch(bool),
    /// Anything else, by what a message calls it.
    Other(&'static str),
}

impl Value<'_> {
    pub fn must_be(&self, allowed: &str) -> Error {
        let found = match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => quoted(text),
            Self::Switch(on) => on.to_string(),
            Self::Other(name) => (*name).into(),
        };
        Error::must_be(allowed, &found)
    }

    pub fn whole(&self, range: std::ops::RangeInclusive<u64>) -> Result<u64> {
        match *self {
            Self::Number(number) => numbers::whole(number, range),
            Self::Text(ref text) => typed::whole(text, range),
            _ => Err(self.must_be(&whole_in_words(&range))),
        }
    }

    pub fn text(&self, allowed: &str) -> Result<&str> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err(self.must_be(allowed)),
        }
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Value<'a> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> std::result::Result<Self, D::Error> {
        // Reading a number from its text gives the very value that it has when a person types it.
        let json = <&RawValue>::deserialize(reader)?.get();
        Ok(match json.as_bytes() {
            [b'"', inside @ .., b'"'] if !inside.contains(&b'\\') => Self::Text(json[1..json.len() - 1].into()),
            [b'"', ..] => {
                serde_json::from_str::<String>(json).map_or(Self::Other("text that is not Unicode"), Self::from)
            }
            [b'[', ..] => Self::Other("a list"),
            [b'{', ..] => Self::Other("an object"),
            b"true" => Self::Switch(true),
            b"false" => Self::Switch(false),
            _ => json.parse().map_or(Self::Other("null"), Self::Number),
        })
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Whole<const MIN: u64, const MAX: u64>(pub u64);

impl<const MIN: u64, const MAX: u64> TryFrom<Value<'_>> for Whole<MIN, MAX> {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        value.whole(MIN..=MAX).map(Self)
    }
}

/// A Step, or a number of Steps.
pub(crate) type Generation = Whole<0, { pastlife_core::MAX_GENERATION }>;

/// A whole number whose range depends on the rest of the file.
pub(crate) type Count = Whole<0, { u32::MAX as u64 }>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Percent(pub f64);

impl TryFrom<Value<'_>> for Percent {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        match value {
            Value::Number(number) => numbers::percent(number).map(Self),
            Value::Text(text) => typed::percent(&text).map(Self),
            _ => Err(value.must_be(PERCENT_IN_WORDS)),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Switch(pub bool);

impl TryFrom<Value<'_>> for Switch {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        match value {
            Value::Switch(on) => Ok(Self(on)),
            Value::Text(ref text) => typed::switch(text).map(Self).map_err(|_| value.must_be("true or false")),
            _ => Err(value.must_be("true or false")),
        }
    }
}

/// A list that is refused as soon as it has more than `MAX` items, which bounds the memory that it takes.
#[derive(Debug, Serialize)]
pub(crate) struct List<T, const MAX: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for List<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> std::result::Result<Self, D::Error> {
        reader.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Visitor<'de> for List<T, MAX> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> std::result::Result<Self, A::Error> {
        while let Some(item) = list.next_element_seed(Item(PhantomData))? {
            if self.0.len() == MAX || self.0.try_reserve(1).is_err() {
                return Err(de::Error::custom(format!("has too many items. The limit is {}.", grouped(MAX as u64))));
            }
            self.0.push(item);
        }
        Ok(self)
    }
}

struct Item<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> de::DeserializeSeed<'de> for Item<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> std::result::Result<T, D::Error> {
        T::deserialize(ObjectOnly(reader))
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}
