//! A board together with any twin that it has.

use pastlife_core::{Automaton, Classes, Position, count_cells_in};
use pastlife_experiments::{Gauge, Trace, ViewId, World};

/// The two are of the same size. Only [`ViewId::Difference`] looks at both: every other view is of `world` alone.
#[derive(Clone, Copy)]
pub struct Boards<'a> {
    pub world: &'a World,
    pub twin: Option<&'a World>,
    /// They have their traces only while the run keeps them.
    pub trace: Option<&'a Trace>,
    pub twin_trace: Option<&'a Trace>,
}

impl<'a> From<&'a World> for Boards<'a> {
    fn from(world: &'a World) -> Self {
        Self { world, twin: None, trace: None, twin_trace: None }
    }
}

impl<'a> Boards<'a> {
    /// The same two, with the twin as `world`. With no twin, they stay as they are.
    pub fn swapped(self) -> Self {
        let Some(twin) = self.twin else { return self };
        Self { world: twin, twin: Some(self.world), trace: self.twin_trace, twin_trace: self.trace }
    }

    /// The trace, if a view shows it.
    pub fn trace_in(self, view: ViewId) -> Option<&'a Trace> {
        self.trace.filter(|_| self.world.description().view(view).scale.is_some())
    }

    /// A cell's clock, if cells have one and the run keeps them.
    pub fn clock(self, position: Position) -> Option<i64> {
        self.trace?.clock(self.world, position)
    }

    /// The scale of a view of time, with the numbers at its ends.
    pub fn gauge(self, view: ViewId) -> Option<Gauge> {
        let scale = self.world.description().view(view).scale?;
        Some(scale.gauge(self.world.grid(), self.trace.into_iter().chain(self.twin_trace)))
    }

    /// The twin, if a view shows it beside the board.
    pub fn twin_beside(self, view: ViewId) -> Option<&'a World> {
        self.twin.filter(|_| view != ViewId::Difference)
    }

    /// The twin, if a view shows it in the same cells as the board.
    pub fn twin_within(self, view: ViewId) -> Option<&'a World> {
        self.twin.filter(|_| view == ViewId::Difference)
    }

    /// The cells of a word that are alive in any board that a view is of.
    pub fn alive_in(self, view: ViewId, word: usize) -> u64 {
        self.world.alive(word) | self.twin_within(view).map_or(0, |twin| twin.alive(word))
    }

    /// The cells of a word in each class of a view.
    pub fn classes_in(self, view: ViewId, word: usize) -> Classes {
        if let Some(trace) = self.trace_in(view) {
            return trace.classes(self.world, word);
        }
        let Some(twin) = self.twin_within(view) else { return self.world.classes_in(view, word) };
        let (inside, first, second) = (self.world.grid().inside(word), self.world.alive(word), twin.alive(word));
        [inside & !first & !second, first & second, first & !second, second & !first, 0, 0, 0, 0]
    }

    /// The number of cells in each class of a view.
    pub fn class_counts_in(self, view: ViewId) -> [u32; 8] {
        if let Some(trace) = self.trace_in(view) {
            return trace.class_counts(self.world);
        }
        let Some(twin) = self.twin_within(view) else { return self.world.class_counts_in(view) };
        let (only_first, only_second) = (alive_only_in(self.world, twin), alive_only_in(twin, self.world));
        let [dead, alive, ..] = self.world.class_counts_in(ViewId::DeadAndAlive);
        [dead - only_second, alive - only_first, only_first, only_second, 0, 0, 0, 0]
    }

    /// The number of cells that are alive in only one of the two, if there are two.
    pub fn difference(self) -> Option<u32> {
        self.twin.map(|twin| alive_only_in(self.world, twin) + alive_only_in(twin, self.world))
    }
}

fn alive_only_in(world: &World, other: &World) -> u32 {
    count_cells_in(&world.words_in_use(), |word| [world.alive(word) & !other.alive(word)])[0]
}
