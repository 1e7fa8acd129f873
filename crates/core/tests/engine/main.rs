//! The engines against the naive oracle. These run natively and in WebAssembly, which have different vector widths.

mod rewind;
mod wander;

use std::fmt::Debug;

use pastlife_core::{Field, Life, Mask, Position, Span, Tool, Topology};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

const TOPOLOGIES: [Topology; 2] = [Topology::Toroidal, Topology::Bounded];

/// Every width up to 20, and those around each boundary of a word, a vector and a tile, in both topologies.
fn boundary_fields() -> impl Iterator<Item = Field> {
    let widths = (3..=20).chain([64, 128, 192, 256, 512].into_iter().flat_map(|edge| edge - 3..=edge + 1));
    widths.flat_map(|width| TOPOLOGIES.map(|topology| Field { width, height: 3 + width % 4, topology }))
}

fn field() -> impl Strategy<Value = Field> {
    let size = prop_oneof![(3..40u32, 3..24u32), (40..300u32, 3..7u32), (3..7u32, 40..200u32)];
    (size, select(&TOPOLOGIES[..])).prop_map(|((width, height), topology)| Field { width, height, topology })
}

fn mask() -> impl Strategy<Value = Mask> {
    prop_oneof![any::<u16>(), any::<(u16, u16)>().prop_map(|(a, b)| a & b), Just(0)].prop_map(Mask::from_bits)
}

fn life() -> impl Strategy<Value = Life> {
    prop_oneof![Just(Life::CONWAY), (mask(), mask()).prop_map(|(birth, survival)| Life { birth, survival })]
}

fn positions(field: Field) -> impl Iterator<Item = Position> {
    (0..field.height).flat_map(move |y| (0..field.width).map(move |x| (x, y)))
}

#[derive(Clone, Debug)]
enum Operation<R> {
    Step(u64),
    SetRules(R),
    /// Spans of any size, to be fitted to the field.
    Paint(Tool, Vec<(u32, u32, u32)>),
    /// Carry on with an engine that was rebuilt from this one's cells.
    Restore,
}

fn operations<R: Clone + Debug + 'static>(
    rules: impl Strategy<Value = R> + 'static,
) -> impl Strategy<Value = Vec<Operation<R>>> {
    let spans = prop::collection::vec((any::<u32>(), any::<u32>(), prop_oneof![1..4u32, 1..200u32]), 1..6);
    let tool = select(&[Tool::Alive, Tool::Dead, Tool::Erase][..]);
    let operation = prop_oneof![
        5 => prop_oneof![1..3u64, 1..80u64].prop_map(Operation::Step),
        2 => rules.prop_map(Operation::SetRules),
        2 => (tool, spans).prop_map(|(tool, spans)| Operation::Paint(tool, spans)),
        1 => Just(Operation::Restore),
    ];
    prop::collection::vec(operation, 1..10)
}

/// The spans for the engine, and the same cells for the oracle.
fn fitted(field: Field, spans: &[(u32, u32, u32)]) -> (Vec<Span>, Vec<Position>) {
    let fit = |&(x, y, length): &(u32, u32, u32)| {
        let x = x % field.width;
        Span { x, y: y % field.height, length: length.min(field.width - x) }
    };
    let spans: Vec<Span> = spans.iter().map(fit).collect();
    let cells = spans.iter().flat_map(|span| (span.x..span.x + span.length).map(|x| (x, span.y))).collect();
    (spans, cells)
}
