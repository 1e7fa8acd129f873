//! What a field of any experiment can do.

use std::ops::Range;

use pastlife_core::{Automaton, Classes, Field, Grid, Position, Scatter, Span, Tool, count_cells_in, set_bits};
use pastlife_patterns::Cells;

use crate::columns::{ColumnReader, ColumnWriter};
use crate::experiment::Experiment;
use crate::registry::for_experiment;
use crate::{Arrow, Description, Explanation, Identity, Inspection, Overwrite, Result, Rules, ViewId, World, refuse};

impl World {
    /// An empty field at Step 0.
    pub fn empty(field: Field, seed: u32, rules: Rules) -> Result<Self> {
        Ok(for_experiment!(Rules(rules) = rules => variant!(Self)(E::create(field, seed, rules)?.into())))
    }

    /// The inverse of [`Self::save`].
    pub fn restore(field: Field, seed: u32, rules: Rules, generation: u64, columns: &mut ColumnReader) -> Result<Self> {
        Ok(for_experiment!(Rules(rules) = rules => {
            variant!(Self)(E::restore(field, seed, rules, generation, columns)?.into())
        }))
    }

    /// Writes each cell's record.
    pub fn save(&self, columns: &mut ColumnWriter) {
        for_experiment!(Self(engine) = self => E::save(engine, columns));
    }

    /// The first version of the cell records that can hold its state.
    pub fn record_version(&self) -> u64 {
        for_experiment!(Self(engine) = self => E::record_version(engine))
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(for_experiment!(Self(engine) = self => variant!(Self)(engine.try_clone()?.into())))
    }

    pub fn field(&self) -> Field {
        self.grid().field()
    }

    pub fn description(&self) -> &'static Description {
        for_experiment!(Self(_) = self => E::description())
    }

    pub fn rules(&self) -> Rules {
        for_experiment!(Self(engine) = self => variant!(Rules)(engine.rules()))
    }

    /// Applies from the next Step.
    pub fn set_rules(&mut self, rules: Rules) -> Result<()> {
        for_experiment!(
            Self(engine) = self, Rules(rules) = rules => engine.set_rules(rules),
            else refuse!(Conflict, "Those rules are for another experiment.")
        );
        Ok(())
    }

    /// Steps until `generation`, unless it is there or past it.
    pub fn step_until(&mut self, generation: u64) {
        if generation > self.generation() {
            self.step(generation - self.generation());
        }
    }

    /// One count for each series of the description.
    pub fn counts(&self) -> Vec<u32> {
        for_experiment!(Self(engine) = self => E::counts(engine))
    }

    /// The cells of a word in each class of a view. A world that is by itself has no differences, and no past to show.
    pub fn classes_in(&self, view: ViewId, word: usize) -> Classes {
        match view {
            ViewId::Color => self.classes(word),
            ViewId::DeadAndAlive | ViewId::Difference | ViewId::LocalTime | ViewId::Trails => {
                [self.grid().inside(word) & !self.alive(word), self.alive(word), 0, 0, 0, 0, 0, 0]
            }
            ViewId::Overruled => for_experiment!(Self(engine) = self => E::overruled_classes(engine, word)),
        }
    }

    /// The number of cells in each class of a view.
    pub fn class_counts_in(&self, view: ViewId) -> [u32; 8] {
        match view {
            ViewId::Color => self.class_counts(),
            ViewId::DeadAndAlive | ViewId::Difference | ViewId::LocalTime | ViewId::Trails => {
                let alive = self.population();
                [self.field().cells() as u32 - alive, alive, 0, 0, 0, 0, 0, 0]
            }
            ViewId::Overruled => {
                let mut counts = count_cells_in(&self.words_in_use(), |word| self.classes_in(view, word));
                counts[0] = self.field().cells() as u32 - counts[1..].iter().sum::<u32>();
                counts
            }
        }
    }

    /// The cells that `select` picks from each word, in reading order. It must pick none of class 0.
    pub fn positions<'a>(&'a self, select: impl Fn(usize) -> u64 + 'a) -> impl Iterator<Item = Position> + 'a {
        let words = self.words_in_use().into_iter().flatten();
        words.flat_map(move |word| set_bits(select(word)).map(move |bit| self.grid().position(word, bit)))
    }

    /// What there is to see, without any memory: the living cells, and any dead entities.
    pub fn visible_cells(&self) -> Result<Cells> {
        let spans = |select: &dyn Fn(usize) -> u64| -> Result<Vec<Span>> {
            let mut spans: Vec<Span> = Vec::new();
            for (x, y) in self.positions(select) {
                match spans.last_mut() {
                    Some(last) if (last.x + last.length, last.y) == (x, y) => last.length += 1,
                    _ => {
                        spans.try_reserve(1)?;
                        spans.push(Span::cell((x, y)));
                    }
                }
            }
            Ok(spans)
        };
        let dead_entities = |word| self.grid().inside(word) & !self.classes(word)[0] & !self.alive(word);
        let dead = if self.description().has_vacancies { spans(&dead_entities)? } else { Vec::new() };
        Ok(Cells { alive: spans(&|word| self.alive(word))?, dead })
    }

    /// `overwrite` is what the run's edits do to this cell right after the next Step.
    pub fn inspect(&self, position: Position, overwrite: Option<Overwrite>) -> Inspection {
        for_experiment!(Self(engine) = self => variant!(Inspection)(E::inspect(engine, position, overwrite)))
    }

    pub fn explain(&self, position: Position) -> Explanation {
        for_experiment!(Self(engine) = self => E::explain(engine, position))
    }

    /// The cells of a word that a newcomer would learn most from.
    pub fn notable_cells(&self, word: usize) -> u64 {
        for_experiment!(Self(engine) = self => E::notable_cells(engine, word))
    }

    /// Whether a cell that was notable is still doing what made it so.
    pub fn is_still_notable(&self, position: Position) -> bool {
        for_experiment!(Self(engine) = self => E::is_still_notable(engine, position))
    }

    /// A hash of the whole state, in an experiment that ends in a cycle.
    pub fn state_fingerprint(&self) -> Option<u128> {
        for_experiment!(Self(engine) = self => E::state_fingerprint(engine))
    }

    /// The last Step in which anything moved, in an experiment that ends in a standstill.
    pub fn last_move(&self) -> Option<u64> {
        for_experiment!(Self(engine) = self => E::last_move(engine))
    }

    /// What to draw on a cell that is large on the screen.
    pub fn arrows(&self, position: Position) -> Vec<Arrow> {
        for_experiment!(Self(engine) = self => E::arrows(engine, position))
    }

    /// The identity of the entity at a position, if there is one.
    pub fn identity(&self, position: Position) -> Option<Identity> {
        for_experiment!(Self(engine) = self => E::identity(engine, position))
    }

    /// Where an entity is. `hint` is where it was last seen.
    pub fn locate(&self, identity: Identity, hint: Position) -> Option<Position> {
        for_experiment!(Self(engine) = self => E::locate(engine, identity, hint))
    }
}

/// Implements methods of [`Automaton`] by calling the same method of the engine inside.
macro_rules! forward {
    ($(fn $name:ident($this:ident: $receiver:ty $(, $argument:ident: $kind:ty)*) $(-> $result:ty)?;)*) => {$(
        fn $name($this: $receiver $(, $argument: $kind)*) $(-> $result)? {
            for_experiment!(Self(engine) = $this => engine.$name($($argument),*))
        }
    )*};
}

impl Automaton for World {
    forward! {
        fn grid(self: &Self) -> &Grid;
        fn generation(self: &Self) -> u64;
        fn step(self: &mut Self, steps: u64);
        fn scatter(self: &mut Self, scatter: Scatter);
        fn paint(self: &mut Self, tool: Tool, spans: &[Span]);
        fn alive(self: &Self, word: usize) -> u64;
        fn classes(self: &Self, word: usize) -> Classes;
        fn class_counts(self: &Self) -> [u32; 8];
        fn population(self: &Self) -> u32;
        fn picture_fingerprint(self: &Self) -> u64;
        fn words_in_use(self: &Self) -> Vec<Range<usize>>;
        fn memory_bytes(self: &Self) -> usize;
    }
}
