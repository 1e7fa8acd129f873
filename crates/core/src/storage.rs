//! Allocation that can be refused, since a large field may not fit in a browser tab.

use alloc::vec::Vec;

use bytemuck::Zeroable;

use crate::field::Position;

/// An allocation was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

/// Why saved or pasted cells could not be put into an engine.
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

/// `Vec::with_capacity(length)`, with an error where that would abort.
pub(crate) fn reserved<T>(length: usize) -> Result<Vec<T>, OutOfMemory> {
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

/// `filled(0, length)`, in memory that the system need not provide until it is written.
pub(crate) fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>, OutOfMemory> {
    bytemuck::try_zeroed_vec(length).map_err(|()| OutOfMemory)
}

/// Makes room for `length` items in all, and keeps those that are there.
pub(crate) fn make_room<T>(items: &mut Vec<T>, length: usize) -> Result<(), OutOfMemory> {
    items.try_reserve_exact(length.saturating_sub(items.len())).map_err(|_| OutOfMemory)
}

/// `items.push(item)`, with an error where that would abort.
pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<(), OutOfMemory> {
    items.try_reserve(1).map_err(|_| OutOfMemory)?;
    items.push(item);
    Ok(())
}
