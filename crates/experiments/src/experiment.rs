//! All that an experiment has to provide.

use pastlife_core::{Automaton, Classes, Field, Position};

use crate::columns::{ColumnReader, ColumnWriter};
use crate::trace::Numbers;
use crate::{Arrow, Description, Explanation, Overwrite, Result, Setting, SettingId};

/// When and where an entity first appeared.
pub type Identity = pastlife_core::wander::Origin;

/// Settings that belong together on the page, and that a search locks together.
pub struct Group {
    pub title: &'static str,
    /// A few words beside the title.
    pub aside: &'static str,
    pub settings: &'static [SettingId],
    /// The present values, restated.
    pub sentence: String,
    /// The label of a button that randomizes the group's numbers, if it has one.
    pub randomize_label: Option<&'static str>,
}

impl Group {
    pub(crate) fn new(title: &'static str, settings: &'static [SettingId], sentence: String) -> Self {
        Self { title, aside: "", settings, sentence, randomize_label: None }
    }
}

pub(crate) trait Experiment {
    type Rules: Copy + Default;
    type Engine: Automaton;
    /// One cell, for programs.
    type Inspection;

    fn description() -> &'static Description;

    /// In the order in which a file has them.
    fn settings(rules: &mut Self::Rules) -> Vec<Setting<'_>>;

    /// Refuses settings that are each allowed, but cannot go together.
    fn check(_rules: &Self::Rules) -> Result<()> {
        Ok(())
    }

    /// Whether Reset builds the same board under both.
    fn gives_same_start(_one: &Self::Rules, _other: &Self::Rules) -> bool {
        true
    }

    /// In the order in which the page has them.
    fn groups(rules: &Self::Rules) -> Vec<Group>;

    /// The rules in about five sentences.
    fn sentences(rules: &Self::Rules) -> Vec<String>;

    /// An empty field at Step 0.
    fn create(field: Field, seed: u32, rules: Self::Rules) -> Result<Self::Engine>;

    /// Makes an engine equal to a newly created one, in the memory that it has.
    fn clear(engine: &mut Self::Engine, seed: u32, rules: Self::Rules);

    /// The first version of the cell records that can hold the engine's state.
    fn record_version(_engine: &Self::Engine) -> u64 {
        1
    }

    /// Writes each cell's record. Saved files depend on the layout.
    fn save(engine: &Self::Engine, columns: &mut ColumnWriter);

    /// The inverse of [`Self::save`].
    fn restore(
        field: Field,
        seed: u32,
        rules: Self::Rules,
        generation: u64,
        columns: &mut ColumnReader,
    ) -> Result<Self::Engine>;

    /// One count for each series of the description.
    fn counts(engine: &Self::Engine) -> Vec<u32>;

    /// `overwrite` is what the run's edits do to this cell right after the next Step.
    fn inspect(engine: &Self::Engine, position: Position, overwrite: Option<Overwrite>) -> Self::Inspection;

    fn explain(engine: &Self::Engine, position: Position) -> Explanation;

    /// The cells of a word that a newcomer would learn most from.
    fn notable_cells(engine: &Self::Engine, word: usize) -> u64;

    /// Whether a cell that was notable is still doing what made it so.
    fn is_still_notable(engine: &Self::Engine, position: Position) -> bool;

    /// The classes of [`crate::ViewId::Overruled`], for an experiment that has that view.
    fn overruled_classes(engine: &Self::Engine, word: usize) -> Classes {
        engine.classes(word)
    }

    /// Sets the numbers of a [`crate::Trace`] at the start of a run, if they are not all 0.
    fn open_trace(_engine: &Self::Engine, _numbers: &mut Numbers) -> Result<()> {
        Ok(())
    }

    /// Takes one Step, and keeps the numbers of a trace up with it.
    fn step_traced(engine: &mut Self::Engine, numbers: &mut Numbers) -> Result<()>;

    /// The classes of its view of time.
    fn traced_classes(engine: &Self::Engine, numbers: &Numbers, word: usize) -> Classes;

    /// The clock of a cell that has this number in the trace, in an experiment whose cells have clocks.
    fn clock(_generation: u64, _number: u64) -> Option<i64> {
        None
    }

    /// A hash of the whole state, for an experiment that ends in [`crate::Ending::Cycle`].
    fn state_fingerprint(_engine: &Self::Engine) -> Option<u128> {
        None
    }

    /// The last Step in which anything moved, for an experiment that ends in [`crate::Ending::Standstill`].
    fn last_move(_engine: &Self::Engine) -> Option<u64> {
        None
    }

    /// What to draw on a cell that is large on the screen.
    fn arrows(_engine: &Self::Engine, _position: Position) -> Vec<Arrow> {
        Vec::new()
    }

    fn identity(_engine: &Self::Engine, _position: Position) -> Option<Identity> {
        None
    }

    /// Where an entity is. `hint` is where it was last seen.
    fn locate(_engine: &Self::Engine, _identity: Identity, _hint: Position) -> Option<Position> {
        None
    }
}
