//! Copies of past states, so that seeking replays little.

use crate::Result;
use crate::experiments::World;

/// The bytes that a run's checkpoints may take. With the undo stack's, they come to 256 MB.
pub const BUDGET: usize = 224 << 20;
/// Small fields replay so fast that more checkpoints than this would only waste memory.
const MOST: usize = 192;

/// The Steps within which people step back and scrub.
const NEAR: u64 = 600;

/// A state, and how many of the log's edits are in it.
pub struct Checkpoint {
    pub world: Box<dyn World>,
    pub applied: usize,
}

impl Checkpoint {
    pub fn duplicate(&self) -> Result<Self> {
        Ok(Self { world: self.world.duplicate()?, applied: self.applied })
    }

    /// Whether it is untouched by a change to the log from edit `keep` and from `generation` on.
    pub fn precedes(&self, keep: usize, generation: u64) -> bool {
        self.applied <= keep && self.world.generation() <= generation
    }
}

pub struct Checkpoints {
    /// In order of generation.
    list: Vec<Checkpoint>,
    pub budget: usize,
}

impl Checkpoints {
    pub fn new(budget: usize) -> Self {
        Self { list: Vec::new(), budget }
    }

    /// The Steps between checkpoints. A copy costs about as much as 20 Steps.
    pub fn interval(cells: usize) -> u64 {
        ((1 << 24) / cells).max(512) as u64
    }

    pub fn latest_by(&self, generation: u64) -> Option<&Checkpoint> {
        self.list.iter().rfind(|checkpoint| checkpoint.world.generation() <= generation)
    }

    /// Keeps a copy of `present` if there is room for one, in the budget and in memory.
    pub fn offer(&mut self, present: &Checkpoint, first: u64) {
        let (now, capacity) = (present.world.generation(), (self.budget / present.world.memory_bytes()).min(MOST));
        if capacity == 0 || self.latest_by(now).is_some_and(|known| known.world.generation() == now) {
            return;
        }
        while self.list.len() >= capacity {
            self.thin(first, now);
        }
        if let Ok(copy) = present.duplicate() {
            let place = self.list.partition_point(|checkpoint| checkpoint.world.generation() < now);
            self.list.insert(place, copy);
        }
    }

    /// Drops the checkpoint whose loss opens the smallest gap. Gaps near `now` count for more.
    fn thin(&mut self, first: u64, now: u64) {
        let at = |place: usize| self.list.get(place).map(|checkpoint| checkpoint.world.generation());
        let loss = |&place: &usize| {
            let (before, own) = (place.checked_sub(1).and_then(at).unwrap_or(first), at(place).unwrap_or(first));
            let gap = at(place + 1).unwrap_or(own.max(now)) - before;
            if own.abs_diff(now) < NEAR { 16 * gap } else { gap }
        };
        if let Some(least) = (0..self.list.len()).min_by_key(loss) {
            self.list.remove(least);
        }
    }

    pub fn forget_from(&mut self, keep: usize, generation: u64) {
        self.list.retain(|checkpoint| checkpoint.precedes(keep, generation));
    }

    pub fn weight(&self) -> usize {
        self.list.iter().map(|checkpoint| checkpoint.world.memory_bytes()).sum()
    }
}
