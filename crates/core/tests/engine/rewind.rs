use pastlife_core::rewind::{Cell, Event, Rewind, Rules};
use pastlife_core::{Automaton, RestoreError, Scatter};
use pastlife_oracle::rewind::Oracle;

use super::*;

fn rules() -> impl Strategy<Value = Rules> {
    let duration = prop_oneof![Rules::DURATIONS, Just(1), Just(30), Just(31)];
    (life(), mask(), mask(), duration).prop_map(|(life, reverse, release, duration)| Rules {
        life,
        reverse,
        release,
        duration,
    })
}

fn random(field: Field, seed: u32, density: f64, rules: Rules) -> Rewind {
    let mut engine = Rewind::new(field, rules).unwrap();
    engine.scatter(Scatter::new(seed, density, 0.0));
    engine
}

fn cells(engine: &Rewind) -> Vec<Cell> {
    let mut cells = Vec::new();
    engine.each_cell(&mut |cell| cells.push(cell));
    cells
}

/// Applies the operations to both, and after each compares all state, and every forecast with the oracle's next Step.
fn check(field: Field, seed: u32, density: f64, rules: Rules, operations: &[Operation<Rules>]) {
    let (mut engine, mut oracle) = (random(field, seed, density, rules), Oracle::new(field, seed, density, rules));
    for operation in operations {
        match operation {
            Operation::Step(steps) => {
                engine.step(*steps);
                (0..*steps).for_each(|_| oracle.step());
            }
            Operation::SetRules(rules) => {
                engine.set_rules(*rules);
                oracle.rules = *rules;
            }
            Operation::Paint(tool, spans) => {
                let (spans, cells) = fitted(field, spans);
                engine.paint(*tool, &spans);
                oracle.paint(*tool == Tool::Alive, &cells);
            }
            Operation::Restore => {
                let mut cells = cells(&engine).into_iter();
                engine = Rewind::restore(field, engine.rules(), engine.generation(), &mut || cells.next()).unwrap();
            }
        }
        let mut future = oracle.clone();
        future.step();
        let cells = cells(&engine);
        let counts = pastlife_oracle::neighbor_counts(field, |cell| cells[cell].alive());
        for ((position, cell), count) in positions(field).zip(&cells).zip(counts) {
            assert_eq!((*cell, engine.cell(position)), (oracle.cell(position), *cell), "{position:?} of {field:?}");
            assert_eq!(engine.class_at(position), oracle.legend(position) as usize);

            let (forecast, next) = (engine.forecast(position), future.cell(position));
            let life = pastlife_oracle::life(oracle.rules.life, cell.alive(), count);
            assert_eq!((forecast.alive, forecast.event), (next.alive(), next.event));
            assert_eq!((forecast.neighbors, forecast.life_result), (count, life));
            let (word, bit) = engine.grid().locate(position);
            assert_eq!(
                engine.overruled(word).map(|cells| cells >> bit & 1 == 1),
                [next.alive() && !life, !next.alive() && life]
            );
            assert_eq!(engine.about_to_rewind(word) >> bit & 1 == 1, next.event == Event::Enter && next.alive());
            assert_eq!(forecast.class, future.legend(position) as usize);
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn matches_the_oracle(
        field in field(), seed: u32, density in 0.0..100.0, rules in rules(), operations in operations(rules()),
    ) {
        check(field, seed, density, rules, &operations);
    }

    #[test]
    fn is_plain_life_without_a_reverse_trigger(field in field(), seed: u32, rules in rules()) {
        let mut engine = random(field, seed, 35.0, Rules { reverse: Mask::default(), ..rules });
        let visible = |engine: &Rewind| cells(engine).iter().map(|cell| cell.alive()).collect::<Vec<_>>();
        let mut board = visible(&engine);
        for _ in 0..40 {
            let counts = pastlife_oracle::neighbor_counts(field, |cell| board[cell]);
            board = board.iter().zip(counts).map(|(&alive, n)| pastlife_oracle::life(rules.life, alive, n)).collect();
        }
        engine.step(40);
        prop_assert_eq!(visible(&engine), board);
    }
}

#[test]
fn matches_the_oracle_around_every_word_boundary() {
    for field in boundary_fields() {
        check(field, field.width, 35.0, Rules::default(), &[Operation::Step(1), Operation::Step(45)]);
    }
}

#[test]
fn matches_the_oracle_on_fields_that_are_stepped_in_bands() {
    let strobing = Rules { life: Life { birth: Mask::of(&[0, 3]), ..Life::CONWAY }, ..Rules::default() };
    for (width, height) in [(301, 233), (4096, 17), (14, 4096)] {
        for (topology, rules) in TOPOLOGIES.into_iter().zip([Rules::default(), strobing]) {
            check(Field { width, height, topology }, 7, 35.0, rules, &[Operation::Step(35)]);
        }
    }
}

#[test]
fn a_glider_comes_back_after_640_steps() {
    let field = Field { width: 160, height: 160, topology: Topology::Toroidal };
    let mut engine = Rewind::new(field, Rules { reverse: Mask::default(), ..Rules::default() }).unwrap();
    engine.paint(Tool::Alive, &[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].map(Span::cell));
    engine.step(32);
    let start = engine.try_clone().unwrap();
    let period = (1..=1000).find(|_| {
        engine.step(1);
        engine.same_state(&start)
    });
    assert_eq!(period, Some(640));
}

#[test]
fn equal_pictures_with_different_histories_are_not_the_same_state() {
    let field = Field { width: 8, height: 8, topology: Topology::Bounded };
    let [mut empty, mut died] = [(); 2].map(|()| Rewind::new(field, Rules::default()).unwrap());
    died.paint(Tool::Alive, &[Span::cell((4, 4))]);
    for (steps, same) in [(31, false), (1, true)] {
        empty.step(steps);
        died.step(steps);
        assert_eq!(died.same_state(&empty), same);
    }
}

#[test]
fn impossible_cells_are_refused() {
    let field = Field { width: 3, height: 3, topology: Topology::Bounded };
    let restore = |cell, generation| Rewind::restore(field, Rules::default(), generation, &mut || Some(cell)).err();
    let good = Cell { history: 0b110, depth: 3, rewind_steps: 2, event: Event::Rewind, exposed_dead: true };
    assert_eq!(restore(good, 100), None);
    for (bad, generation) in [
        (good, 3),
        (Cell { depth: 0, ..good }, 100),
        (Cell { depth: 2, ..good }, 100),
        (Cell { depth: 31, ..good }, 100),
        (Cell { depth: 200, ..good }, 1000),
        (Cell { history: 0b111, ..good }, 100),
        (Cell { event: Event::Enter, ..good }, 100),
        (Cell { event: Event::Life, ..good }, 100),
    ] {
        assert_eq!(restore(bad, generation), Some(RestoreError::Impossible((0, 0))), "{bad:?}");
    }
}
