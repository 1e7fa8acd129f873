//! Random things to do to an engine and its oracle.

use std::fmt::Debug;

use super::*;

pub const GLIDER: &[&str] = &[".o.", "..o", "ooo"];
pub const BLINKER: &[&str] = &["ooo"];
pub const BEEHIVE: &[&str] = &[".oo.", "o..o", ".oo."];
/// Under the default rules of 015, this becomes a spaceship that moves by (2, 5) every 20 Steps.
pub const SPACESHIP_SEED: &[&str] = &[".o.oo.", "..o..o", "oo....", "o.oo.o", "o.ooo.", "o.oo.."];
const SHAPES: [&[&str]; 7] =
    [GLIDER, &["ooo", "o..", ".o."], BLINKER, BEEHIVE, SPACESHIP_SEED, &["o"], &[".oo", "oo.", ".o."]];

/// Runs of cells as `(x, y, length)`, for a field of any size. A negative place counts from the far edge.
#[derive(Clone, Debug)]
pub struct Stroke(pub Vec<(i32, i32, u32)>);

impl Stroke {
    pub fn of_shape(rows: &[&str], (left, top): (i32, i32)) -> Self {
        let cells =
            (top..).zip(rows).flat_map(|(y, row)| row.match_indices('o').map(move |(x, _)| (left + x as i32, y, 1)));
        Self(cells.collect())
    }

    pub fn spans(&self, field: Field) -> Vec<Span> {
        let fit = |&(x, y, length): &(i32, i32, u32)| {
            let (x, y) = (x.rem_euclid(field.width as i32) as u32, y.rem_euclid(field.height as i32) as u32);
            Span { x, y, length: length.min(field.width - x) }
        };
        self.0.iter().map(fit).collect()
    }

    pub fn positions(&self, field: Field) -> Vec<Position> {
        self.spans(field).into_iter().flat_map(Span::positions).collect()
    }
}

#[derive(Clone, Debug)]
pub enum Operation<R> {
    Step(u64),
    /// Takes this many Steps, with one call for each.
    StepSingly(u64),
    SetRules(R),
    Paint(Tool, Stroke),
    /// Paints the engine alone, and puts back what was there.
    PaintAndUndo(Tool, Stroke),
    /// Fills a stroke with cells from another run that has taken this many Steps.
    Paste(Stroke, u64),
    /// Carries on with an engine that was rebuilt from this one's cells.
    Restore,
    /// Carries on with another engine, which copies this one over a state of its own.
    Copy,
    /// Goes back to an empty field at generation 0, under the first rules.
    Clear,
    SaveCheckpoint,
    /// Goes back to the last checkpoint, or else to the start.
    LoadCheckpoint,
}

/// A place that is often next to the seam.
fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![-8..8, 0..4096]
}

fn shape() -> impl Strategy<Value = Stroke> {
    (select(&SHAPES[..]), coordinate(), coordinate()).prop_map(|(rows, x, y)| Stroke::of_shape(rows, (x, y)))
}

fn stroke() -> impl Strategy<Value = Stroke> {
    let runs = prop::collection::vec((coordinate(), coordinate(), prop_oneof![1..4u32, 1..200u32]), 1..6);
    prop_oneof![runs.prop_map(Stroke), shape()]
}

/// Up to nine operations, none of which takes more than `most_steps`.
pub fn operations<R: Clone + Debug + 'static>(
    rules: impl Strategy<Value = R> + 'static,
    most_steps: u64,
) -> impl Strategy<Value = Vec<Operation<R>>> {
    let tool = || select(&[Tool::Alive, Tool::Dead, Tool::Erase][..]);
    let operation = prop_oneof![
        9 => prop_oneof![1..3u64, 1..=most_steps].prop_map(Operation::Step),
        2 => (1..=most_steps).prop_map(Operation::StepSingly),
        4 => rules.prop_map(Operation::SetRules),
        4 => (tool(), stroke()).prop_map(|(tool, stroke)| Operation::Paint(tool, stroke)),
        1 => (tool(), stroke()).prop_map(|(tool, stroke)| Operation::PaintAndUndo(tool, stroke)),
        2 => (stroke(), 0..90u64).prop_map(|(stroke, steps)| Operation::Paste(stroke, steps)),
        2 => Just(Operation::Restore),
        1 => Just(Operation::Copy),
        3 => select(vec![Operation::Clear, Operation::SaveCheckpoint, Operation::LoadCheckpoint]),
    ];
    prop::collection::vec(operation, 1..10)
}

/// For an empty field: a few small objects, time for the tiles around them to rest, any operations, and time for a
/// mistake to show.
pub fn operations_at_rest<R: Clone + Debug + 'static>(
    rules: impl Strategy<Value = R> + 'static,
) -> impl Strategy<Value = Vec<Operation<R>>> {
    (prop::collection::vec(shape(), 1..4), 0..100u64, operations(rules, 70)).prop_map(|(shapes, steps, operations)| {
        let objects = shapes.into_iter().map(|shape| Operation::Paint(Tool::Alive, shape));
        objects.chain([Operation::Step(steps)]).chain(operations).chain([Operation::Step(35)]).collect()
    })
}

/// The field of the run that pasted cells come from. It is repeated to cover any other field.
pub const DONOR: Field = Field { width: 12, height: 12, topology: Topology::Toroidal };

pub fn in_donor((x, y): Position) -> Position {
    (x % DONOR.width, y % DONOR.height)
}
