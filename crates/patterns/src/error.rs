//! Why a text was refused, as a sentence for the person who can put it right.

use std::collections::TryReserveError;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Refused(String),
    OutOfMemory,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns an [`Error`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error::Refused(format!($($message)*)))
    };
}

pub(crate) use refuse;

impl Error {
    pub(crate) fn on_line(self, number: usize) -> Self {
        match self {
            Self::Refused(reason) => Self::Refused(format!("Line {number} of the pattern: {reason}")),
            Self::OutOfMemory => self,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Refused(reason) => reason,
            Self::OutOfMemory => "There is not enough memory for this pattern.",
        })
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// Someone's text in quotes, cut short enough for a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(40).is_some() { "…" } else { "" })
}
