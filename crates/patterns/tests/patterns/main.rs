//! The crate from outside: text goes in, and cells or a refusal come out.

mod apgcodes;
mod pasted;
mod refusals;
mod rules;
mod saved;
mod written;

use pastlife_core::{Field, Position, Span, Topology};
use pastlife_patterns::{Pasted, Pattern};

const FIELD: Field = Field { width: 9, height: 9, topology: Topology::Toroidal };

/// A glider in the middle of `FIELD`.
const GLIDER: [Position; 5] = [(4, 3), (5, 4), (3, 5), (4, 5), (5, 5)];

/// Each cell once, in reading order.
fn positions(spans: &[Span]) -> Vec<Position> {
    let mut cells: Vec<_> = spans.iter().flat_map(|span| (0..span.length).map(|dx| (span.x + dx, span.y))).collect();
    cells.sort_by_key(|&(x, y)| (y, x));
    cells.dedup();
    cells
}

/// The living cells on the grid that the pattern names, or else on `FIELD`.
fn living(pattern: Pattern) -> Vec<Position> {
    let field = pattern.rule.and_then(|rule| rule.field).unwrap_or(FIELD);
    positions(&pattern.place(field).unwrap().alive)
}

#[track_caller]
fn paste(text: &str) -> Pasted {
    Pattern::read_pasted(text, false).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    match Pattern::read_pasted(text, false) {
        Ok(pasted) => panic!("{text:?} opened as {pasted:?}"),
        Err(error) => assert!(error.to_string().contains(cause), "{text:?}: {error}"),
    }
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(15);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
