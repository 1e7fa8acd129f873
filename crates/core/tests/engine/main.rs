//! The engines against the naive oracle. These run natively and in WebAssembly, which have different vector widths.

mod operations;
mod rewind;
mod tray;
mod wander;

use std::time::UNIX_EPOCH;

use pastlife_core::{Automaton, Field, Life, Mask, Position, Span, Tool, Topology, count_cells_in, set_bits};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// The cases come from the seed in `PASTLIFE_SEED`, or else from the clock. A test that fails prints its seed.
fn seeded(cases: u32) -> ProptestConfig {
    let seed = match std::env::var("PASTLIFE_SEED") {
        Ok(seed) => seed.parse().expect("PASTLIFE_SEED is a whole number"),
        Err(_) => UNIX_EPOCH.elapsed().expect("the clock is set").as_secs(),
    };
    println!("Replay these cases with PASTLIFE_SEED={seed}");
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..ProptestConfig::default() }
}

const TOPOLOGIES: [Topology; 2] = [Topology::Toroidal, Topology::Bounded];

/// The sides from 3 to 6, and those from 2 below to 2 above each of the first multiples of `unit`.
fn sides_around(unit: u32, multiples: u32) -> impl Iterator<Item = u32> + Clone {
    (3..=6).chain((1..=multiples).flat_map(move |tiles| tiles * unit - 2..=tiles * unit + 2))
}

/// Every pairing of a width and a height near the edge of a tile, which is 32 × 16, in both topologies.
fn boundary_fields() -> impl Iterator<Item = Field> {
    let sizes = sides_around(32, 3).flat_map(|width| sides_around(16, 2).map(move |height| (width, height)));
    sizes.flat_map(|(width, height)| TOPOLOGIES.map(|topology| Field { width, height, topology }))
}

/// Fields on which most tiles rest, and whose last tiles are whole, or hold one row or column, or lack one.
fn corner_fields() -> impl Iterator<Item = Field> {
    let sizes = [159, 160, 161].into_iter().flat_map(|width| [79, 80, 81].map(|height| (width, height)));
    sizes.flat_map(|(width, height)| TOPOLOGIES.map(|topology| Field { width, height, topology }))
}

/// Where four tiles meet: within the field, on each seam, and where the seams cross.
const CORNERS: [(i32, i32); 4] = [(64, 48), (0, 48), (96, 0), (0, 0)];
const DIAGONALS: [(i32, i32); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

fn field() -> impl Strategy<Value = Field> {
    let size = prop_oneof![(3..70u32, 3..36u32), (40..300u32, 3..7u32), (3..7u32, 40..200u32)];
    (size, select(&TOPOLOGIES[..])).prop_map(|((width, height), topology)| Field { width, height, topology })
}

/// Fields of about 40 tiles, so that most can rest. They are one tile wide, square, and one or two tiles high.
fn roomy_field() -> impl Strategy<Value = Field> {
    field_near(&[(22, 700), (156, 124), (636, 28), (1100, 10)])
}

/// Fields of more than 128 tiles, which both engines step a part at a time, and several Steps together.
fn banded_field() -> impl Strategy<Value = Field> {
    field_near(&[(284, 252), (4088, 17), (15, 4088), (1020, 76), (540, 140)])
}

/// One of the sizes, made up to 8 wider and taller.
fn field_near(sizes: &'static [(u32, u32)]) -> impl Strategy<Value = Field> {
    (select(sizes), [0..=8u32, 0..=8u32], select(&TOPOLOGIES[..])).prop_map(|((width, height), more, topology)| Field {
        width: width + more[0],
        height: height + more[1],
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
