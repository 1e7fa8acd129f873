//! Reading a JSON tree, with errors that name a key by its path and say what is allowed.

use super::json::Json;
use crate::error::refuse;
use crate::words::{listed, quoted};
use crate::{Error, Result};

pub struct Node<'a> {
    pub json: &'a Json<'a>,
    /// What messages call it. It is empty for the root of a file.
    path: String,
}

impl<'a> Node<'a> {
    pub fn new(json: &'a Json<'a>, path: &str) -> Self {
        Self { json, path: path.into() }
    }

    pub fn must_be(&self, allowed: &str) -> Error {
        let found = match self.json {
            Json::String(text) => quoted(text),
            Json::Array(_) => "a list".into(),
            Json::Object(_) => "an object".into(),
            other => other.compact(),
        };
        let name = if self.path.is_empty() { "A configuration" } else { &self.path };
        Error(format!("{name} must be {allowed}, not {found}."))
    }

    /// Another reader's error about this value.
    pub fn failed(&self, error: &Error) -> Error {
        Error(format!("{}: {error}", self.path))
    }

    fn child_path(&self, key: &str) -> String {
        if self.path.is_empty() { key.into() } else { format!("{}.{key}", self.path) }
    }

    fn entries(&self) -> Result<&'a [(std::borrow::Cow<'a, str>, Json<'a>)]> {
        match self.json {
            Json::Object(entries) => Ok(entries),
            _ => Err(self.must_be("an object")),
        }
    }

    /// Refuses an object with any other key.
    pub fn allow(&self, keys: &[&str]) -> Result<()> {
        if let Some((key, _)) = self.entries()?.iter().find(|(key, _)| !keys.contains(&&**key)) {
            refuse!(
                "{} is not a known key. The keys there are {}.",
                quoted(&self.child_path(key)),
                listed(keys, "and")
            );
        }
        Ok(())
    }

    pub fn has(&self, key: &str) -> bool {
        !matches!(self.get(key), Ok(None))
    }

    pub fn get(&self, key: &str) -> Result<Option<Self>> {
        let mut found = self.entries()?.iter().filter(|(name, _)| name == key);
        let node = found.next().map(|(_, json)| Self { json, path: self.child_path(key) });
        if found.next().is_some() {
            refuse!("{} is given more than once.", self.child_path(key));
        }
        Ok(node)
    }

    pub fn need(&self, key: &str) -> Result<Self> {
        self.get(key)?.ok_or_else(|| Error(format!("{} is missing.", self.child_path(key))))
    }

    pub fn items(&self, allowed: &str) -> Result<impl Iterator<Item = Self>> {
        let Json::Array(items) = self.json else { return Err(self.must_be(allowed)) };
        Ok(items.iter().enumerate().map(|(place, json)| Self { json, path: format!("{}[{place}]", self.path) }))
    }

    pub fn whole(&self, min: u64, max: u64) -> Result<u64> {
        match *self.json {
            Json::Number(number) if number as u64 as f64 == number && (min..=max).contains(&(number as u64)) => {
                Ok(number as u64)
            }
            _ => Err(self.must_be(&format!("a whole number from {} to {}", min, max))),
        }
    }

    pub fn percent(&self) -> Result<f64> {
        match *self.json {
            Json::Number(number) if (0.0..=100.0).contains(&number) => Ok(number),
            _ => Err(self.must_be("a number from 0 to 100")),
        }
    }

    pub fn boolean(&self) -> Result<bool> {
        if let Json::Bool(value) = self.json { Ok(*value) } else { Err(self.must_be("true or false")) }
    }

    pub fn text(&self, allowed: &str) -> Result<&'a str> {
        if let Json::String(text) = self.json { Ok(text) } else { Err(self.must_be(allowed)) }
    }

    pub fn choice(&self, choices: &[&'static str]) -> Result<&'static str> {
        let chosen = choices.iter().find(|&&choice| matches!(self.json, Json::String(text) if text == choice));
        let allowed = || listed(&choices.iter().map(|choice| quoted(choice)).collect::<Vec<_>>(), "or");
        chosen.copied().ok_or_else(|| self.must_be(&allowed()))
    }
}
