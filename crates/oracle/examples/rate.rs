//! Prints the oracle's cell updates a second for 015, then 027: the benchmark's baseline.

use std::time::Instant;

use pastlife_core::{Field, Topology};
use pastlife_oracle::{rewind, wander};

const FIELD: Field = Field { width: 160, height: 160, topology: Topology::Toroidal };
const STEPS: usize = 200;

fn report(mut step: impl FnMut()) {
    let start = Instant::now();
    (0..STEPS).for_each(|_| step());
    println!("{}", (FIELD.cells() * STEPS) as f64 / start.elapsed().as_secs_f64());
}

fn main() {
    let mut rewind = rewind::Oracle::new(FIELD, 1, 30.0, Default::default());
    report(|| rewind.step());
    let mut wander = wander::Oracle::new(FIELD, 1, 2.0, 1.0, Default::default());
    report(|| wander.step());
}
