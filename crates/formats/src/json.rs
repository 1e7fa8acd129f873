//! Reading JSON, with errors that name a key by its path and say what is allowed.

use pastlife_experiments::words::listed;
use pastlife_experiments::{Error, ErrorKind, Result};
use serde::de::Visitor;
use serde::{Deserialize, Deserializer};

/// Reads a JSON object. `lines_before` is how many lines stood before `text` in what the person sees.
pub(crate) fn read<'a, T: Deserialize<'a>>(text: &'a str, lines_before: usize) -> Result<T> {
    let (mut reader, mut track) = (serde_json::Deserializer::from_str(text), serde_path_to_error::Track::new());
    let value = T::deserialize(ObjectOnly(serde_path_to_error::Deserializer::new(&mut reader, &mut track)));
    value.and_then(|value| reader.end().map(|()| value)).map_err(|error| {
        let message = error.to_string();
        let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
        if error.is_data() {
            wrong_data(problem, track.path().to_string().trim_start_matches('.'))
        } else {
            wrong_syntax(&error, problem, text, lines_before)
        }
    })
}

fn wrong_syntax(error: &serde_json::Error, problem: &str, text: &str, lines_before: usize) -> Error {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count().max(1);
    let problem = match line.chars().nth(column - 1) {
        _ if error.is_eof() => "the text ends too soon",
        _ if line.contains(['“', '”', '„', '‘', '’']) => {
            "it has curly quotes, and JSON needs straight ones (\")"
        }
        Some('\'') => "it has single quotes, and JSON needs double ones (\")",
        Some('/' | '#') => "it has a comment, and JSON allows none",
        Some('}' | ']') if matches!(problem, "key must be a string" | "expected value") => {
            "it has a trailing comma, or a value is missing"
        }
        _ if matches!(problem, "expected value" | "expected ident") => {
            "this is no value. Write a word in double quotes, and a number in digits"
        }
        _ if problem == "key must be a string" => "a key must be in double quotes",
        _ if problem.starts_with("control character") => {
            "a string has a line break or a tab in it, or lacks its closing quote"
        }
        _ => problem,
    };
    let message = format!("The JSON has an error at line {}, column {column}: {problem}.", error.line() + lines_before);
    Error::new(ErrorKind::Unreadable, message)
}

/// Puts serde's complaints about an object in our own words. Those about a single value are in our words already.
fn wrong_data(problem: &str, path: &str) -> Error {
    let invalid = |message: &str| Error::new(ErrorKind::InvalidValue, message);
    let key_after = |start: &str| problem.strip_prefix(start).map(|key| key.trim_matches('`'));
    let (found, expected) = problem.rsplit_once(", expected ").unwrap_or_default();
    let within_path = |error: Error| if path.is_empty() { error } else { error.within(path) };
    if let Some(key) = key_after("missing field ") {
        within_path(invalid("is missing.").at(key))
    } else if let Some(key) = key_after("duplicate field ") {
        within_path(invalid("is given more than once.").at(key))
    } else if found.starts_with("unknown field") {
        let keys: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
        Error::new(ErrorKind::UnknownKey, format!("is not a known key. The keys there are {}.", listed(&keys, "and")))
            .at(path)
    } else if let Some(found) = found.strip_prefix("invalid type: ") {
        let expected = if expected.starts_with("struct") { "an object" } else { expected };
        let found = match found.split(' ').next().unwrap_or_default() {
            "sequence" => "a list",
            "map" => "an object",
            "string" => "a string",
            "boolean" => "true or false",
            "null" => "null",
            _ => "a number",
        };
        Error::must_be(expected, found).at(path)
    } else {
        invalid(problem).at(path)
    }
}

/// Reads a key that may be left out, but is not `null` where it is given.
pub(crate) fn not_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    reader: D,
) -> std::result::Result<Option<T>, D::Error> {
    T::deserialize(ObjectOnly(reader)).map(Some)
}

/// Reads a struct only from an object. By itself, serde would take a list of its values too.
pub(crate) struct ObjectOnly<D>(pub D);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for ObjectOnly<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> std::result::Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _keys: &'static [&'static str],
        visitor: V,
    ) -> std::result::Result<V::Value, D::Error> {
        self.0.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> std::result::Result<V::Value, D::Error> {
        self.0.deserialize_newtype_struct(name, visitor)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> std::result::Result<V::Value, D::Error> {
        self.0.deserialize_seq(visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> std::result::Result<V::Value, D::Error> {
        self.0.deserialize_ignored_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct tuple
        tuple_struct map enum identifier
    }
}
