//! The engines against the naive oracle. These run natively and in WebAssembly, which have different vector widths.

mod operations;
mod rewind;
mod tray;
mod wander;

use pastlife_core::{Automaton, Field, Life, Mask, Position, Span, Tool, Topology, count_cells_in, set_bits};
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

/// Fields of 40 to 50 tiles, so that most can rest. Their rows are shorter than a tile, about as long, and longer.
fn roomy_field() -> impl Strategy<Value = Field> {
    field_near(&[(22, 900), (150, 140), (505, 44), (1100, 22)])
}

/// Fields of more than 128 tiles, which both engines step in several bands, and several Steps at a time.
fn banded_field() -> impl Strategy<Value = Field> {
    field_near(&[(301, 283), (4088, 19), (15, 4096), (1020, 80)])
}

/// One of the sizes, made up to 8 wider.
fn field_near(sizes: &'static [(u32, u32)]) -> impl Strategy<Value = Field> {
    (select(sizes), 0..=8u32, select(&TOPOLOGIES[..])).prop_map(|((width, height), more, topology)| Field {
        width: width + more,
        height,
        topology,
    })
}

fn mask() -> impl Strategy<Value = Mask> {
    prop_oneof![any::<u16>(), any::<(u16, u16)>().prop_map(|(a, b)| a & b), Just(0)].prop_map(Mask::from_bits)
}

fn life() -> impl Strategy<Value = Life> {
    prop_oneof![Just(Life::CONWAY), (mask(), mask()).prop_map(|(birth, survival)| Life { birth, survival })]
}

/// Mostly rules under which small objects stay small, and sometimes birth on 0, which leaves no ground empty.
fn calm_life() -> impl Strategy<Value = Life> {
    let with_birth = |counts| Life { birth: Mask::of(counts), ..Life::CONWAY };
    prop_oneof![8 => Just(Life::CONWAY), 2 => Just(with_birth(&[3, 6])), 1 => Just(with_birth(&[0, 3])), 1 => life()]
}

fn positions(field: Field) -> impl Iterator<Item = Position> {
    (0..field.height).flat_map(move |y| (0..field.width).map(move |x| (x, y)))
}

/// The living cells by way of the words in use, and the population, agree with `is_alive`.
fn check_picture(engine: &dyn Automaton, is_alive: impl Fn(Position) -> bool) {
    let grid = engine.grid();
    let expected: Vec<Position> = positions(grid.field()).filter(|&position| is_alive(position)).collect();
    let words: Vec<usize> = engine.words_in_use().into_iter().flatten().collect();
    let living = words.iter().flat_map(|&word| set_bits(engine.alive(word)).map(move |bit| grid.position(word, bit)));
    assert_eq!(living.collect::<Vec<_>>(), expected);
    assert_eq!(engine.population() as usize, expected.len());
    for neighbor in expected.iter().flat_map(|&position| grid.field().around(position)) {
        assert!(words.binary_search(&grid.locate(neighbor).0).is_ok(), "{neighbor:?} has a living neighbor");
    }
}

/// Every cell's class and the count of each class agree with `class_at`, and only class 0 is outside the words in use.
fn check_classes(engine: &dyn Automaton, class_at: impl Fn(Position) -> usize) {
    let mut counts = [0; 8];
    for position in positions(engine.grid().field()) {
        assert_eq!(engine.class_at(position), class_at(position), "{position:?}");
        counts[class_at(position)] += 1;
    }
    assert_eq!(engine.class_counts(), counts);
    assert_eq!(count_cells_in(&engine.words_in_use(), |word| engine.classes(word))[1..], counts[1..]);
}

/// The share of the field that is in use.
fn share_in_use(engine: &dyn Automaton) -> f64 {
    engine.words_in_use().into_iter().flatten().count() as f64 / engine.grid().words() as f64
}
