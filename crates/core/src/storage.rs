//! Allocation that can be refused, since a large field may not fit in a browser tab.

use alloc::vec::Vec;

use crate::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

/// Why saved cells could not become an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestoreError {
    OutOfMemory,
    /// No run can put this cell in the state that was given for it.
    Impossible(Position),
}

impl From<OutOfMemory> for RestoreError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

fn reserved<T>(length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(length).map_err(|_| OutOfMemory)?;
    Ok(items)
}

/// `vec![value; length]`, with an error where that would abort.
pub fn filled<T: Copy>(value: T, length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = reserved(length)?;
    items.resize(length, value);
    Ok(items)
}

pub(crate) fn copied<T: Copy>(source: &[T]) -> Result<Vec<T>, OutOfMemory> {
    let mut items = reserved(source.len())?;
    items.extend_from_slice(source);
    Ok(items)
}
