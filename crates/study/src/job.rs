//! Splitting a job into batches, for threads, workers or machines.

use std::collections::BTreeMap;
use std::ops::Range;

use pastlife_experiments::words::quoted;
use pastlife_experiments::{Error, Result};

/// Work that is made of numbered items.
///
/// What an item gives depends only on the job and the item's number, so any split of the work gives the same results.
pub trait Job: Sync {
    /// What a batch of items gives.
    type Part: Send;

    fn item_count(&self) -> u64;

    /// About as many items as one core does in a tenth of a second.
    fn batch_size(&self) -> u64;

    fn run(&self, items: Range<u64>) -> Result<Self::Part>;
}

/// One of several stretches of a job. The outputs of all of them, in order, are that of the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// It counts from 1.
    number: u32,
    count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// Reads `I/N`.
    pub fn typed(text: &str) -> Result<Self> {
        let numbers = text.split_once('/').and_then(|(number, count)| number.parse().ok().zip(count.parse().ok()));
        match numbers {
            Some((number, count)) if (1..=count).contains(&number) => Ok(Self { number, count }),
            _ => Err(Error::must_be("I/N with I from 1 to N, such as 2/8", &quoted(text)).at("A shard")),
        }
    }

    /// Whether its output is the start of the whole, and so has any heading.
    pub fn is_first(self) -> bool {
        self.number == 1
    }

    /// Its share of a job's items.
    pub fn items(self, item_count: u64) -> Range<u64> {
        let boundary = |number: u32| (u128::from(item_count) * u128::from(number) / u128::from(self.count)) as u64;
        boundary(self.number - 1)..boundary(self.number)
    }
}

/// Hands out a job's batches, and gives back their parts in order, however they finish.
///
/// ```
/// use pastlife_study::{Job, Schedule, Shard};
///
/// struct Squares;
///
/// impl Job for Squares {
///     type Part = Vec<u64>;
///
///     fn item_count(&self) -> u64 { 4 }
///     fn batch_size(&self) -> u64 { 2 }
///     fn run(&self, items: std::ops::Range<u64>) -> pastlife_experiments::Result<Vec<u64>> {
///         Ok(items.map(|item| item * item).collect())
///     }
/// }
///
/// let mut schedule = Schedule::new(&Squares, Shard::WHOLE);
/// let (first, second) = (schedule.next_batch().unwrap(), schedule.next_batch().unwrap());
/// assert!(schedule.finish(second.clone(), Squares.run(second)?).is_empty());
/// assert_eq!(schedule.finish(first.clone(), Squares.run(first)?), [[0, 1], [4, 9]]);
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
pub struct Schedule<P> {
    items: Range<u64>,
    batch_size: u64,
    /// The first item that has not been handed out, and the first whose part has not been given back.
    next_to_start: u64,
    next_to_give: u64,
    /// The parts that wait for an earlier one, by their first item, each with the end of its batch.
    waiting: BTreeMap<u64, (u64, P)>,
}

impl<P> Schedule<P> {
    pub fn new(job: &impl Job<Part = P>, shard: Shard) -> Self {
        let items = shard.items(job.item_count());
        let (next_to_start, next_to_give) = (items.start, items.start);
        Self { items, batch_size: job.batch_size().max(1), next_to_start, next_to_give, waiting: BTreeMap::new() }
    }

    pub fn next_batch(&mut self) -> Option<Range<u64>> {
        let batch = self.next_to_start..self.items.end.min(self.next_to_start.saturating_add(self.batch_size));
        self.next_to_start = batch.end;
        (!batch.is_empty()).then_some(batch)
    }

    /// Takes a batch's part. Returns the parts that are now next in order.
    pub fn finish(&mut self, batch: Range<u64>, part: P) -> Vec<P> {
        self.waiting.insert(batch.start, (batch.end, part));
        let mut ready = Vec::new();
        while let Some((end, part)) = self.waiting.remove(&self.next_to_give) {
            self.next_to_give = end;
            ready.push(part);
        }
        ready
    }

    /// The items whose parts have been given back.
    pub fn done(&self) -> u64 {
        self.next_to_give - self.items.start
    }

    pub fn total(&self) -> u64 {
        self.items.end - self.items.start
    }
}
