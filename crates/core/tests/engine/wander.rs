use std::collections::BTreeSet;

use pastlife_core::wander::{Action, Cause, Entity, Fate, Origin, Repetition, Rules, Wander};
use pastlife_core::{Automaton, Code, Direction, RestoreError, Scatter};
use pastlife_oracle::wander::Oracle;

use super::*;

/// Short codes of any digits, and long ones of a motif, since a long random code never matches.
fn code() -> impl Strategy<Value = Code> {
    let motif = select(&[0, u64::MAX, 0x5555_5555_5555_5555, 0x3333_3333_3333_3333][..]);
    prop_oneof![(any::<u64>(), 1..=4u8), (motif, prop_oneof![Code::LENGTHS, Just(64)])]
        .prop_map(|(digits, length)| Code::new(digits, length))
}

fn repetition() -> impl Strategy<Value = Repetition> {
    (any::<bool>(), prop_oneof![1..=3u8, Repetition::SEGMENT_LENGTHS], prop_oneof![1..=3u8, Just(63)]).prop_map(
        |(enabled, segment_length, y)| Repetition {
            enabled,
            segment_length,
            threshold: y.min(64 / segment_length - 1),
        },
    )
}

prop_compose! {
    fn rules()(
        life in life(),
        community_minimum in Rules::COMMUNITY_MINIMUMS,
        compass_interval in prop_oneof![1..=4u8, Rules::COMPASS_INTERVALS],
        clockwise_percent in Rules::CLOCKWISE_PERCENTS,
        mobility_code in code(),
        settlement_code in code(),
        repetition in repetition(),
    ) -> Rules {
        Rules { life, community_minimum, compass_interval, clockwise_percent, mobility_code, settlement_code, repetition }
    }
}

fn random(field: Field, seed: u32, density: f64, rules: Rules) -> Wander {
    let mut engine = Wander::new(field, seed, rules).unwrap();
    engine.scatter(Scatter::new(seed, density, density / 2.0));
    engine
}

fn entities(engine: &Wander) -> Vec<(Position, Entity)> {
    let mut entities = Vec::new();
    engine.each_entity(&mut |position, entity| entities.push((position, entity)));
    entities
}

fn check(field: Field, seed: u32, density: f64, rules: Rules, operations: &[Operation<Rules>]) {
    let mut engine = random(field, seed, density, rules);
    let mut oracle = Oracle::new(field, seed, density, density / 2.0, rules);
    for operation in operations {
        match operation {
            Operation::Step(steps) => {
                engine.step(*steps);
                (0..*steps).for_each(|_| oracle.step());
            }
            Operation::SetRules(rules) => {
                engine.set_rules(*rules);
                oracle.set_rules(*rules);
            }
            Operation::Paint(tool, spans) => {
                let (spans, cells) = fitted(field, spans);
                engine.paint(*tool, &spans);
                oracle.paint(*tool, &cells);
            }
            Operation::Restore => {
                let read = &mut |position| Ok(engine.entity(position));
                engine = Wander::restore(field, seed, engine.rules(), engine.generation(), read).unwrap();
            }
        }
        let expected: Vec<_> = positions(field).filter_map(|at| Some((at, oracle.entity(at)?))).collect();
        assert_eq!(entities(&engine), expected, "{field:?}");
        check_counts(&engine, &expected);
        check_forecasts(&engine, &oracle);
    }
}

fn check_counts(engine: &Wander, expected: &[(Position, Entity)]) {
    let listed = |test: fn(&Entity) -> bool| expected.iter().filter(|(_, entity)| test(entity)).count() as u32;
    let tests: [fn(&Entity) -> bool; 4] = [
        |entity| entity.action == Action::Moved,
        |entity| entity.action == Action::Born,
        |entity| entity.cause.is_some(),
        |entity| entity.action == Action::Moved && entity.cause.is_some(),
    ];
    assert_eq!((engine.activity(), engine.population()), (tests.map(listed), listed(|entity| entity.alive)));
    for (position, entity) in expected {
        let class = 1 + usize::from(entity.heading.is_some()) + 2 * usize::from(!entity.alive);
        assert_eq!(engine.class_at(*position), class);
    }
}

fn check_forecasts(engine: &Wander, oracle: &Oracle) {
    let (field, mut future) = (engine.grid().field(), oracle.clone());
    future.step();
    for position in positions(field) {
        let (now, next) = (oracle.entity(position), future.entity(position));
        assert_eq!(engine.entity(position), now);
        match engine.forecast(position).fate {
            Fate::Vacant { .. } => assert_eq!((now, next), (None, None)),
            Fate::Birth { mobile, .. } => assert_eq!(
                (now, next.map(|born| (born.action, born.heading.is_some()))),
                (None, Some((Action::Born, mobile)))
            ),
            Fate::Arrival { from } => {
                assert_eq!((now, next.unwrap().origin), (None, oracle.entity(from).unwrap().origin));
            }
            Fate::Acts { action, cause, heading, .. } => {
                let after =
                    if action == Action::Moved { field.beside(position, heading.unwrap()) } else { Some(position) };
                let after = future.entity(after.unwrap()).unwrap();
                assert_eq!(
                    (after.origin, after.action, after.cause, after.heading),
                    (now.unwrap().origin, action, cause, heading)
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn matches_the_oracle(
        field in field(), seed: u32, density in prop_oneof![0.0..8.0, 0.0..66.0], rules in rules(),
        operations in operations(rules()),
    ) {
        check(field, seed, density, rules, &operations);
    }

    #[test]
    fn never_loses_or_duplicates_an_entity(field in field(), seed: u32, density in 0.0..20.0, rules in rules()) {
        let mut engine = random(field, seed, density, rules);
        let mut known: BTreeSet<Origin> = entities(&engine).iter().map(|(_, entity)| entity.origin).collect();
        for _ in 0..30 {
            engine.step(1);
            let now = entities(&engine);
            known.extend(now.iter().filter(|(_, entity)| entity.action == Action::Born).map(|(_, entity)| entity.origin));
            let mut origins: Vec<Origin> = now.iter().map(|(_, entity)| entity.origin).collect();
            origins.sort();
            prop_assert!(origins.iter().eq(&known));
        }
        for (position, entity) in entities(&engine) {
            prop_assert_eq!(engine.locate(entity.origin, entity.origin.position), Some(position));
        }
    }
}

#[test]
fn matches_the_oracle_around_every_word_boundary() {
    for field in boundary_fields() {
        check(field, field.width, 8.0, Rules::default(), &[Operation::Step(1), Operation::Step(70)]);
    }
}

#[test]
fn matches_the_oracle_on_fields_that_are_stepped_in_bands() {
    for (width, height) in [(301, 233), (4096, 17), (14, 4096)] {
        for topology in TOPOLOGIES {
            check(Field { width, height, topology }, 7, 7.0, Rules::default(), &[Operation::Step(20)]);
        }
    }
}

#[test]
fn impossible_entities_are_refused() {
    let field = Field { width: 4, height: 4, topology: Topology::Toroidal };
    let restore = |placed: &[(Position, Entity)]| {
        let read = &mut |position| Ok(placed.iter().find(|(at, _)| *at == position).map(|&(_, entity)| entity));
        Wander::restore(field, 0, Rules::default(), 10, read).err()
    };
    let good = Entity {
        origin: Origin { generation: 6, position: (1, 1) },
        alive: true,
        age: 4,
        history: 0b0011,
        compass: Direction::N,
        clockwise: true,
        heading: Some(Direction::E),
        latched: false,
        action: Action::Moved,
        cause: None,
    };
    assert_eq!(restore(&[((2, 1), good)]), None);
    for bad in [
        Entity { age: 11, ..good },
        Entity { alive: false, ..good },
        Entity { history: 0b1_0011, ..good },
        Entity { history: 0b0001, ..good },
        Entity { heading: None, ..good },
        Entity { latched: true, ..good },
        Entity { action: Action::Edge, ..good },
        Entity { action: Action::Born, ..good },
        Entity { cause: Some(Cause::SettlementCode), ..good },
        Entity { origin: Origin { generation: 6, position: (4, 0) }, ..good },
    ] {
        assert_eq!(restore(&[((2, 1), bad)]), Some(RestoreError::Impossible((2, 1))), "{bad:?}");
    }
    for twin in [(1, 1), (3, 3)] {
        assert_eq!(restore(&[((2, 1), good), (twin, good)]), Some(RestoreError::Impossible((1, 1))));
    }
}
