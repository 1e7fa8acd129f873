//! Why a text was refused, as a sentence for the person who can put it right.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns an [`Error`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error(format!($($message)*)))
    };
}

pub(crate) use refuse;

impl Error {
    pub(crate) fn on_line(self, number: usize) -> Self {
        Self(format!("Line {number} of the pattern: {self}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Someone's text in quotes, cut short enough for a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(40).is_some() { "…" } else { "" })
}
