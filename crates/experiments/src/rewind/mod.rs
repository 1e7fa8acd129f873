//! 015 Rewind Life.

mod clip;
mod compositions;
mod description;
mod inspect;
mod local_time;
mod record;
mod settings;

use pastlife_core::rewind::{Rewind, Rules};
use pastlife_core::{Automaton, Classes, Field, Position};

pub(crate) use self::inspect::RewindInspection;
use crate::columns::{ColumnReader, ColumnWriter};
use crate::experiment::Experiment;
use crate::trace::Numbers;
use crate::{Description, Explanation, Group, Overwrite, Result, Setting};

pub(crate) struct RewindLife;

impl Experiment for RewindLife {
    type Rules = Rules;
    type Engine = Rewind;
    type Inspection = RewindInspection;

    fn description() -> &'static Description {
        &description::DESCRIPTION
    }

    fn settings(rules: &mut Rules) -> Vec<Setting<'_>> {
        settings::settings(rules)
    }

    fn groups(rules: &Rules) -> Vec<Group> {
        settings::groups(rules)
    }

    fn sentences(rules: &Rules) -> Vec<String> {
        settings::sentences(rules)
    }

    fn create(field: Field, _seed: u32, rules: Rules) -> Result<Rewind> {
        Ok(Rewind::new(field, rules)?)
    }

    fn clear(engine: &mut Rewind, _seed: u32, rules: Rules) {
        engine.clear(rules);
    }

    fn save(engine: &Rewind, columns: &mut ColumnWriter) {
        record::save(engine, columns);
    }

    fn restore(field: Field, _seed: u32, rules: Rules, generation: u64, columns: &mut ColumnReader) -> Result<Rewind> {
        record::restore(field, rules, generation, columns)
    }

    fn counts(engine: &Rewind) -> Vec<u32> {
        let [_, _, life, dead, exposed, condition, duration, oldest] = engine.class_counts();
        vec![engine.population(), life + dead + exposed, condition, duration, oldest]
    }

    fn inspect(engine: &Rewind, position: Position, overwrite: Option<Overwrite>) -> RewindInspection {
        let mut inspection = inspect::inspect(engine, position);
        if let Some(overwrite) = overwrite {
            inspection.correct_for(overwrite);
        }
        inspection
    }

    fn explain(engine: &Rewind, position: Position) -> Explanation {
        inspect::explain(engine, position)
    }

    fn notable_cells(engine: &Rewind, word: usize) -> u64 {
        engine.about_to_rewind(word)
    }

    fn is_still_notable(engine: &Rewind, position: Position) -> bool {
        engine.cell(position).event.leaves_rewinding()
    }

    fn overruled_classes(engine: &Rewind, word: usize) -> Classes {
        let ([lives, dies], alive) = (engine.overruled(word), engine.alive(word));
        let ordinary = engine.grid().inside(word) & !lives & !dies;
        [ordinary & !alive, ordinary & alive, lives, dies, 0, 0, 0, 0]
    }

    fn step_traced(engine: &mut Rewind, numbers: &mut Numbers) -> Result<()> {
        local_time::step(engine, numbers)
    }

    fn traced_classes(engine: &Rewind, _numbers: &Numbers, word: usize) -> Classes {
        local_time::classes(engine, word)
    }

    fn clock(generation: u64, number: u64) -> Option<i64> {
        Some(local_time::clock(generation, number))
    }

    fn state_fingerprint(engine: &Rewind) -> Option<u128> {
        Some(engine.state_fingerprint())
    }
}
