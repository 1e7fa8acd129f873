//! 027 Wandering Memory.

mod clip;
mod compositions;
mod description;
mod inspect;
mod presets;
mod record;
mod settings;
mod trails;

use pastlife_core::wander::{Action, Legend, Rules, Wander};
use pastlife_core::{Automaton, Classes, Field, Position};

use self::description::{CYAN, GOLD};
pub(crate) use self::inspect::WanderInspection;
use crate::columns::{ColumnReader, ColumnWriter};
use crate::experiment::Experiment;
use crate::trace::Numbers;
use crate::{Arrow, Description, Explanation, Group, Identity, Overwrite, Result, Setting};

pub(crate) struct WanderingMemory;

impl Experiment for WanderingMemory {
    type Rules = Rules;
    type Engine = Wander;
    type Inspection = WanderInspection;

    fn description() -> &'static Description {
        &description::DESCRIPTION
    }

    fn settings(rules: &mut Rules) -> Vec<Setting<'_>> {
        settings::settings(rules)
    }

    fn check(rules: &Rules) -> Result<()> {
        settings::check(rules)
    }

    /// These two decide each new entity's mode and turning sense.
    fn gives_same_start(one: &Rules, other: &Rules) -> bool {
        one.community_minimum == other.community_minimum && one.clockwise_percent == other.clockwise_percent
    }

    fn groups(rules: &Rules) -> Vec<Group> {
        settings::groups(rules)
    }

    fn sentences(rules: &Rules) -> Vec<String> {
        settings::sentences(rules)
    }

    fn create(field: Field, seed: u32, rules: Rules) -> Result<Wander> {
        Ok(Wander::new(field, seed, rules)?)
    }

    fn clear(engine: &mut Wander, seed: u32, rules: Rules) {
        engine.clear(seed, rules);
    }

    fn record_version(engine: &Wander) -> u64 {
        if engine.has_head_starts() { 2 } else { 1 }
    }

    fn save(engine: &Wander, columns: &mut ColumnWriter) {
        record::save(engine, columns);
    }

    fn restore(field: Field, seed: u32, rules: Rules, generation: u64, columns: &mut ColumnReader) -> Result<Wander> {
        record::restore(field, seed, rules, generation, columns)
    }

    fn counts(engine: &Wander) -> Vec<u32> {
        let [_, settled_life, mobile_life, settled_dead, mobile_dead, ..] = engine.class_counts();
        let [moved, born, switched, _] = engine.activity();
        vec![settled_life + mobile_life, settled_life, mobile_life, settled_dead, mobile_dead, moved, born, switched]
    }

    fn inspect(engine: &Wander, position: Position, overwrite: Option<Overwrite>) -> WanderInspection {
        let mut inspection = inspect::inspect(engine, position);
        if let Some(overwrite) = overwrite {
            inspection.correct_for(overwrite);
        }
        inspection
    }

    fn explain(engine: &Wander, position: Position) -> Explanation {
        inspect::explain(engine, position)
    }

    fn notable_cells(engine: &Wander, word: usize) -> u64 {
        let classes = engine.classes(word);
        classes[Legend::MobileLife as usize] | classes[Legend::MobileDead as usize]
    }

    fn is_still_notable(engine: &Wander, position: Position) -> bool {
        engine.entity(position).is_some_and(|entity| entity.action == Action::Moved)
    }

    fn open_trace(engine: &Wander, numbers: &mut Numbers) -> Result<()> {
        trails::open(engine, numbers)
    }

    fn step_traced(engine: &mut Wander, numbers: &mut Numbers) -> Result<()> {
        trails::step(engine, numbers)
    }

    fn traced_classes(engine: &Wander, numbers: &Numbers, word: usize) -> Classes {
        trails::classes(engine, numbers, word)
    }

    fn last_move(engine: &Wander) -> Option<u64> {
        Some(engine.last_move())
    }

    fn arrows(engine: &Wander, position: Position) -> Vec<Arrow> {
        let Some(entity) = engine.entity(position) else { return Vec::new() };
        let heading = entity.heading.map(|heading| Arrow::new(heading, CYAN));
        heading.into_iter().chain([Arrow::new(entity.compass, GOLD)]).collect()
    }

    fn identity(engine: &Wander, position: Position) -> Option<Identity> {
        engine.entity(position).map(|entity| entity.origin)
    }

    fn locate(engine: &Wander, identity: Identity, hint: Position) -> Option<Position> {
        engine.locate(identity, hint)
    }
}
