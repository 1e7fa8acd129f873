//! A JSON tree that keeps the order of its keys, and any repeats.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use crate::{Error, Result};

/// The most values in one text. It bounds the memory that a long list of zeroes can take.
pub const MAX_VALUES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Json<'a> {
    Null,
    Bool(bool),
    Number(f64),
    String(Cow<'a, str>),
    Array(Vec<Json<'a>>),
    Object(Vec<(Cow<'a, str>, Json<'a>)>),
}

impl From<u32> for Json<'_> {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl<'a> From<&'a str> for Json<'a> {
    fn from(text: &'a str) -> Self {
        Self::String(text.into())
    }
}

impl From<String> for Json<'_> {
    fn from(text: String) -> Self {
        Self::String(text.into())
    }
}

impl<'a> Json<'a> {
    /// `skipped_lines` is how many lines stood before `text` in what the person sees.
    pub fn parse(text: &'a str, skipped_lines: usize) -> Result<Self> {
        let mut reader = serde_json::Deserializer::from_str(text);
        let tree = Builder(&Cell::new(MAX_VALUES)).deserialize(&mut reader);
        tree.and_then(|tree| reader.end().map(|()| tree)).map_err(|error| {
            let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
            let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count().max(1);
            let message = error.to_string();
            let problem = match message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem) {
                _ if error.is_eof() => "the text ends too soon",
                "recursion limit exceeded" => "it is nested too deeply",
                problem => problem,
            };
            Error(format!(
                "The JSON has an error at line {}, column {column}: {problem}.",
                error.line() + skipped_lines
            ))
        })
    }

    /// What a person typed into a box for a number: a number if it is one, and otherwise their text.
    pub fn typed(text: &'a str) -> Self {
        let digits = text.trim();
        let padded = format!("0{digits}");
        let first = padded.find(|c| c != '0').unwrap_or(padded.len());
        let plain = &padded[first - usize::from(!padded[first..].starts_with(|c: char| c.is_ascii_digit()))..];
        match Json::parse(plain, 0) {
            Ok(Json::Number(number)) if !digits.is_empty() => Self::Number(number),
            _ => text.into(),
        }
    }

    pub fn object<const N: usize>(entries: [(&'a str, Self); N]) -> Self {
        Self::Object(entries.map(|(key, value)| (key.into(), value)).into())
    }

    /// Adds a value to an object, making the parents that a dotted `path` names.
    pub fn insert(&mut self, path: &'a str, value: Self) {
        let Self::Object(entries) = self else { return };
        let Some((parent, rest)) = path.split_once('.') else { return entries.push((path.into(), value)) };
        let place = entries.iter().position(|(key, _)| key == parent).unwrap_or_else(|| {
            entries.push((parent.into(), Self::object([])));
            entries.len() - 1
        });
        entries[place].1.insert(rest, value);
    }

    pub fn compact(&self) -> String {
        let mut text = String::new();
        self.write(&mut text, None);
        text
    }

    /// One key to a line, with a value kept on its line unless it holds objects itself.
    pub fn pretty(&self) -> String {
        let mut text = String::new();
        self.write(&mut text, Some(0));
        text + "\n"
    }

    fn write(&self, text: &mut String, depth: Option<usize>) {
        let (brackets, entries): (_, Vec<(Option<&str>, &Self)>) = match self {
            Self::Null => return *text += "null",
            Self::Bool(value) => return *text += if *value { "true" } else { "false" },
            // Adding zero turns −0 into 0.
            Self::Number(number) => return *text += &(number + 0.0).to_string(),
            Self::String(string) => return *text += &serde_json::to_string(string).unwrap_or_default(),
            Self::Array(items) => (['[', ']'], items.iter().map(|item| (None, item)).collect()),
            Self::Object(entries) => (['{', '}'], entries.iter().map(|(key, value)| (Some(&**key), value)).collect()),
        };
        let nested = entries.iter().any(|(_, value)| matches!(value, Self::Object(_)));
        let gap = |inner: usize, edge: bool| match depth {
            Some(depth) if nested => format!("\n{}", "  ".repeat(depth + inner)),
            Some(_) if !edge || matches!(self, Self::Object(_)) => " ".into(),
            _ => String::new(),
        };
        text.push(brackets[0]);
        for (place, (key, value)) in entries.iter().enumerate() {
            *text += if place > 0 { "," } else { "" };
            *text += &gap(1, place == 0);
            if let Some(key) = key {
                Json::from(*key).write(text, None);
                *text += if depth.is_some() { ": " } else { ":" };
            }
            value.write(text, depth.map(|depth| depth + 1));
        }
        *text += &gap(0, true);
        text.push(brackets[1]);
    }
}

/// Builds a tree out of as many values as remain in its allowance.
#[derive(Clone, Copy)]
struct Builder<'c>(&'c Cell<usize>);

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Json<'de>;

    fn deserialize<D: de::Deserializer<'de>>(self, reader: D) -> std::result::Result<Json<'de>, D::Error> {
        let remaining = self.0.get().checked_sub(1);
        self.0.set(remaining.ok_or_else(|| de::Error::custom("it holds more than a million values"))?);
        reader.deserialize_any(self)
    }
}

type Built<'de, E> = std::result::Result<Json<'de>, E>;

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Json<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Built<'de, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Built<'de, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Built<'de, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Built<'de, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Built<'de, E> {
        Ok(Json::Number(value))
    }

    fn visit_borrowed_str<E>(self, value: &'de str) -> Built<'de, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Built<'de, E> {
        Ok(value.to_owned().into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Built<'de, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Json::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Built<'de, A::Error> {
        let mut entries = Vec::new();
        while let Some(Json::String(key)) = map.next_key_seed(self)? {
            entries.push((key, map.next_value_seed(self)?));
        }
        Ok(Json::Object(entries))
    }
}
