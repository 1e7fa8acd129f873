//! The ages that pasted entities brought with them.
//!
//! An entity's age is the time since it got its identity, plus its *head start*. Only a pasted entity has one, so they
//! are kept in a list by identity, which costs a move nothing.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use crate::storage::{OutOfMemory, make_room};

/// Packed identities in order, each with its head start. An entry may outlast its entity, so whatever gives out an
/// identity that was used before must call [`Self::update`].
#[derive(Debug, Default)]
pub(super) struct HeadStarts(Vec<(u64, u64)>);

impl HeadStarts {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn memory_bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }

    #[inline(always)]
    pub fn of(&self, identity: u64) -> u64 {
        if self.is_empty() { 0 } else { self.find(identity).map_or(0, |place| self.0[place].1) }
    }

    /// Adds entries for the identities that have none yet. The identities that have one keep their head starts.
    pub fn extend(&mut self, mut entries: Vec<(u64, u64)>) -> Result<(), OutOfMemory> {
        entries.retain(|&(identity, _)| self.find(identity).is_none());
        if !entries.is_empty() {
            entries.try_reserve_exact(self.0.len()).map_err(|_| OutOfMemory)?;
            entries.extend_from_slice(&self.0);
            // A heap sorts with far less code than `sort` does, which matters in WebAssembly.
            self.0 = BinaryHeap::from(entries).into_sorted_vec();
        }
        Ok(())
    }

    /// Changes an identity's entry, if it has one.
    #[inline(always)]
    pub fn update(&mut self, identity: u64, head_start: u64) {
        if !self.is_empty()
            && let Some(place) = self.find(identity)
        {
            self.0[place].1 = head_start;
        }
    }

    /// If this fails, nothing has changed.
    pub fn copy_from(&mut self, other: &Self) -> Result<(), OutOfMemory> {
        make_room(&mut self.0, other.0.len())?;
        self.0.clear();
        self.0.extend_from_slice(&other.0);
        Ok(())
    }

    /// The place of an identity's first entry.
    #[inline(never)]
    fn find(&self, identity: u64) -> Option<usize> {
        let place = self.0.partition_point(|&(other, _)| other < identity);
        (self.0.get(place)?.0 == identity).then_some(place)
    }
}
