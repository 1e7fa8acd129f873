//! Running a long job on threads. Larger ones are split into shards, for GNU parallel or Slurm.

use std::sync::Mutex;

use anyhow::Result;
use pastlife_study::{Job, Schedule, Shard};
use rayon::prelude::*;

use crate::interrupt::Interrupt;

#[derive(clap::Args)]
pub struct JobArguments {
    /// Do only part I of N, counting from 1
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = Shard::typed)]
    pub shard: Shard,
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
}

/// Gives `take` each part in order, and returns how many items they cover. After an interrupt, it starts no new batch.
pub fn run_job<J: Job>(
    job: &J,
    arguments: &JobArguments,
    unit: &str,
    interrupt: &Interrupt,
    take: impl FnMut(J::Part) -> Result<()> + Send,
) -> Result<u64> {
    let schedule = Schedule::new(job, arguments.shard);
    let bar = crate::progress(schedule.total(), unit);
    let shared = Mutex::new((schedule, take));
    let lock = || shared.lock().expect("no thread has panicked");
    let batches = std::iter::from_fn(|| if interrupt.has_come() { None } else { lock().0.next_batch() });
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.map_or(0, usize::from)).build()?;
    pool.install(|| {
        batches.par_bridge().try_for_each(|batch| {
            let part = job.run(batch.clone())?;
            bar.inc(batch.end - batch.start);
            let (schedule, take) = &mut *lock();
            bar.suspend(|| schedule.finish(batch, part).into_iter().try_for_each(take))
        })
    })?;
    bar.finish_and_clear();
    Ok(lock().0.done())
}
