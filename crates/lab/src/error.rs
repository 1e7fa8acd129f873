//! The one error type: a sentence for the person who can put it right.

use std::fmt;

use pastlife_core::{OutOfMemory, RestoreError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub String);

pub type Result<T> = std::result::Result<T, Error>;

/// Returns an [`Error`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error(format!($($message)*)))
    };
}

pub(crate) use refuse;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self(message.into())
    }
}

impl From<pastlife_patterns::Error> for Error {
    fn from(error: pastlife_patterns::Error) -> Self {
        Self(error.to_string())
    }
}

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        "There is not enough memory for this. Close other tabs or programs, or choose a smaller field.".into()
    }
}

impl From<RestoreError> for Error {
    fn from(error: RestoreError) -> Self {
        match error {
            RestoreError::OutOfMemory => OutOfMemory.into(),
            RestoreError::Impossible((x, y)) => {
                Self(format!("state.data gives ({x}, {y}) a state that no run can reach."))
            }
        }
    }
}
