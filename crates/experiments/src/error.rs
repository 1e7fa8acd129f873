//! The error type of this layer and of all those above it.

use std::fmt;

use pastlife_core::{OutOfMemory, RestoreError};
use pastlife_patterns::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// One value is wrong. The message continues a sentence that starts with the value's name.
    InvalidValue,
    /// The path ends in a key that a person made up. The message continues a sentence that starts with that path.
    UnknownKey,
    /// Values that are each allowed do not go together.
    Conflict,
    /// Text is not in a format that Pastlife reads, or is damaged.
    Unreadable,
    /// The input or the job is past a stated limit.
    OverLimit,
    OutOfMemory,
    /// The request makes no sense for this board, or not at this moment.
    Unavailable,
    /// What was written was refused, by a file or a pipe for one.
    Output(std::io::ErrorKind),
}

/// What went wrong, in words for the person who can put it right.
///
/// ```
/// use pastlife_experiments::Error;
///
/// let error = Error::must_be("a whole number from 3 to 4096", "2").at("width").within("field");
/// assert_eq!(error.to_string(), "field.width must be a whole number from 3 to 4096, not 2.");
/// assert_eq!(error.at("Width").to_string(), "Width must be a whole number from 3 to 4096, not 2.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    /// The value at fault: its path in a file, or the label of its control. It is empty if there is no one value.
    pub path: String,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

/// Returns an [`Error`] of a kind, with a formatted message.
#[macro_export]
macro_rules! refuse {
    ($kind:ident, $($message:tt)*) => {
        return Err($crate::Error::new($crate::ErrorKind::$kind, format!($($message)*)))
    };
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, path: String::new(), message: message.into() }
    }

    /// A wrong value, which [`Self::at`] then names.
    pub fn must_be(allowed: &str, found: &str) -> Self {
        Self::new(ErrorKind::InvalidValue, format!("must be {allowed}, not {found}."))
    }

    /// Names the value at fault, in place of any name that it had.
    pub fn at(self, path: &str) -> Self {
        Self { path: path.into(), ..self }
    }

    /// Puts the path of a parent before the path that it has.
    pub fn within(self, parent: &str) -> Self {
        let path = if self.path.is_empty() { parent.into() } else { format!("{parent}.{}", self.path) };
        Self { path, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { kind, path, message } = self;
        match kind {
            _ if path.is_empty() => f.write_str(message),
            ErrorKind::InvalidValue => write!(f, "{path} {message}"),
            ErrorKind::UnknownKey => write!(f, "{} {message}", quoted(path)),
            _ => write!(f, "{path}: {message}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        let message = "There is not enough memory for this. Close other tabs or programs, or choose a smaller field.";
        Self::new(ErrorKind::OutOfMemory, message)
    }
}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Self {
        OutOfMemory.into()
    }
}

impl From<RestoreError> for Error {
    fn from(error: RestoreError) -> Self {
        match error {
            RestoreError::OutOfMemory => OutOfMemory.into(),
            RestoreError::Impossible((x, y)) => {
                Self::new(ErrorKind::InvalidValue, format!("gives ({x}, {y}) a state that no run can reach."))
            }
        }
    }
}

impl From<pastlife_patterns::Error> for Error {
    fn from(error: pastlife_patterns::Error) -> Self {
        match error {
            pastlife_patterns::Error::Refused(reason) => Self::new(ErrorKind::Unreadable, reason),
            pastlife_patterns::Error::OutOfMemory => OutOfMemory.into(),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::OutOfMemory => OutOfMemory.into(),
            kind => Self::new(ErrorKind::Output(kind), error.to_string()),
        }
    }
}
