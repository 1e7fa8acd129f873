use std::collections::BTreeSet;

use pastlife_core::wander::{Action, Cause, Checkpoint, Entity, Fate, Forecast, Origin, Repetition, Rules, Wander};
use pastlife_core::{Code, Direction, RestoreError, Scatter};
use pastlife_oracle::wander::Oracle;

use super::operations::*;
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

fn calm_rules() -> impl Strategy<Value = Rules> {
    let life = prop_oneof![calm_life(), Just(Rules::default().life)];
    (life, rules()).prop_map(|(life, rules)| Rules { life, ..rules })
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

/// Applies the operations to an engine and an oracle, and compares the two after each.
fn check(field: Field, seed: u32, density: f64, rules: Rules, operations: &[Operation<Rules>]) -> Wander {
    let mut engine = random(field, seed, density, rules);
    let mut oracle = Oracle::new(field, seed, density, density / 2.0, rules);
    let (mut checkpoint, mut saved_oracle) = (Checkpoint::default(), oracle.clone());
    engine.save_checkpoint(&mut checkpoint).unwrap();
    for operation in operations {
        match operation {
            Operation::Step(steps) => {
                engine.step(*steps);
                (0..*steps).for_each(|_| oracle.step());
            }
            Operation::StepSingly(steps) => {
                (0..*steps).for_each(|_| engine.step(1));
                (0..*steps).for_each(|_| oracle.step());
            }
            Operation::SetRules(rules) => {
                engine.set_rules(*rules);
                oracle.set_rules(*rules);
            }
            Operation::Paint(tool, stroke) => {
                engine.paint(*tool, &stroke.spans(field));
                oracle.paint(*tool, &stroke.positions(field));
            }
            Operation::PaintAndUndo(tool, stroke) => {
                let saved = engine.entities_under(&stroke.spans(field)).unwrap();
                engine.paint(*tool, &stroke.spans(field));
                engine.set_entities(&saved).unwrap();
            }
            Operation::Paste(stroke, steps) => {
                let copies = copies_for(&stroke.positions(field), seed, *steps);
                engine.paste_entities(&copies).unwrap();
                copies.iter().for_each(|&(position, entity)| oracle.paste(position, entity));
            }
            Operation::Restore => {
                let mut saved = entities(&engine).into_iter().map(Ok);
                engine =
                    Wander::restore(field, seed, engine.rules(), engine.generation(), &mut || saved.next()).unwrap();
            }
            Operation::Copy => engine = engine.try_clone().unwrap(),
            Operation::Clear => {
                engine.clear(seed, rules);
                oracle = Oracle::new(field, seed, 0.0, 0.0, rules);
            }
            Operation::SaveCheckpoint => {
                engine.save_checkpoint(&mut checkpoint).unwrap();
                saved_oracle = oracle.clone();
            }
            Operation::LoadCheckpoint => {
                engine.load_checkpoint(&checkpoint).unwrap();
                oracle = saved_oracle.clone();
            }
        }
        check_state(&engine, &oracle);
        check_forecasts(&engine, &oracle);
    }
    engine
}

/// Entities to paste at some of the positions, from a run with latches that has taken `steps` Steps.
fn copies_for(positions: &[Position], seed: u32, steps: u64) -> Vec<(Position, Entity)> {
    let repetition = Repetition { enabled: true, ..Rules::default().repetition };
    let mut donor = random(DONOR, seed, 20.0, Rules { repetition, ..Rules::default() });
    donor.step(steps);
    positions.iter().filter_map(|&at| Some((at, donor.entity(in_donor(at))?))).collect()
}

fn check_state(engine: &Wander, oracle: &Oracle) {
    let field = engine.grid().field();
    let expected: Vec<_> = positions(field).filter_map(|at| Some((at, oracle.entity(at)?))).collect();
    assert_eq!(entities(engine), expected, "{field:?}");
    positions(field).for_each(|position| assert_eq!(engine.entity(position), oracle.entity(position)));

    let listed = |test: fn(&Entity) -> bool| expected.iter().filter(|(_, entity)| test(entity)).count() as u32;
    let tests: [fn(&Entity) -> bool; 4] = [
        |entity| entity.action == Action::Moved,
        |entity| entity.action == Action::Born,
        |entity| entity.cause.is_some(),
        |entity| entity.action == Action::Moved && entity.cause.is_some(),
    ];
    assert_eq!(engine.activity(), tests.map(listed));
    let has_head_start = |(_, entity): &(Position, Entity)| entity.head_start(engine.generation()) > 0;
    assert_eq!(engine.has_head_starts(), expected.iter().any(has_head_start));
    check_picture(engine, |position| oracle.entity(position).is_some_and(|entity| entity.alive));
    let class = |entity: Entity| 1 + usize::from(entity.heading.is_some()) + 2 * usize::from(!entity.alive);
    check_classes(engine, |position| oracle.entity(position).map_or(0, class));
}

/// Compares forecasts with the oracle's next Step. On a large field it takes a sample of the locations, and favors
/// those where something is going on.
fn check_forecasts(engine: &Wander, oracle: &Oracle) {
    let (field, mut future) = (engine.grid().field(), oracle.clone());
    future.step();
    let expected = positions(field).zip(oracle.neighbor_counts()).map(|(position, neighbors)| {
        (position, Forecast { neighbors, fate: expected_fate(field, oracle, &future, position) })
    });
    let (quiet, busy): (Vec<_>, Vec<_>) =
        expected.partition(|(_, forecast)| forecast.fate == Fate::Vacant { claims: 0 });
    for (forecasts, most) in [(quiet, 300), (busy, 1000)] {
        for &(position, forecast) in forecasts.iter().step_by(forecasts.len() / most + 1) {
            assert_eq!(engine.forecast(position), forecast, "{position:?} of {field:?}");
        }
    }
}

/// What happened at a position in the Step from `now` to `future`.
fn expected_fate(field: Field, now: &Oracle, future: &Oracle, position: Position) -> Fate {
    // The entity that is at a position now, as it is after the Step.
    let afterwards = |position: Position| {
        let origin = now.entity(position)?.origin;
        let places = [position].into_iter().chain(field.around(position));
        places.filter_map(|at| future.entity(at)).find(|entity| entity.origin == origin)
    };
    if let Some(Entity { action, cause, heading, .. }) = afterwards(position) {
        return Fate::Acts { action, cause, heading, matches: now.matches(position).unwrap() };
    }
    let heads_here =
        |&from: &Position| afterwards(from).and_then(|entity| field.beside(from, entity.heading?)) == Some(position);
    let claimants: Vec<Position> = field.around(position).filter(heads_here).collect();
    let claims = claimants.len() as u8;
    match future.entity(position) {
        None => Fate::Vacant { claims },
        Some(born) if born.action == Action::Born => Fate::Birth { claims, mobile: born.heading.is_some() },
        Some(_) => Fate::Arrival { from: claimants[0] },
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn matches_the_oracle_while_tiles_rest(
        field in roomy_field(), seed: u32, rules in calm_rules(), operations in operations_at_rest(calm_rules()),
    ) {
        check(field, seed, 0.0, rules, &operations);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn matches_the_oracle_on_fields_that_are_stepped_in_bands(
        field in banded_field(), seed: u32, density in prop_oneof![1 => 0.02..0.1, 3 => 1.0..10.0], rules in rules(),
        operations in operations(rules(), 12),
    ) {
        check(field, seed, density, rules, &[&[Operation::Step(35)], &operations[..]].concat());
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn matches_the_oracle(
        field in field(), seed: u32, density in prop_oneof![0.0..8.0, 0.0..66.0], rules in rules(),
        operations in operations(rules(), 80),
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
fn matches_the_oracle_around_every_edge_of_a_tile() {
    for field in boundary_fields() {
        check(field, field.width, 8.0, Rules::default(), &[Operation::Step(1), Operation::Step(20)]);
    }
}

#[test]
fn travelers_cross_the_corners_of_vacant_tiles_in_every_direction() {
    // One traveler is copied to 3 cells before each corner, and is turned to head for it.
    let mut donor = Wander::new(DONOR, 0, Rules::default()).unwrap();
    donor.paint(Tool::Alive, &[Span::cell((0, 0))]);
    let traveler = donor.entity((0, 0)).unwrap();
    let diagonals = Direction::ALL.into_iter().filter(|heading| DIAGONALS.contains(&heading.offset()));
    for (field, heading) in diagonals.flat_map(|heading| corner_fields().map(move |field| (field, heading))) {
        let mut engine = Wander::new(field, 0, Rules::default()).unwrap();
        let mut oracle = Oracle::new(field, 0, 0.0, 0.0, Rules::default());
        // Going left or up, the last cell before a corner is the corner's own.
        let before = |at: i32, by: i32| if by > 0 { at - 3 } else { at + 2 };
        let (dx, dy) = heading.offset();
        for position in Stroke(CORNERS.map(|(x, y)| (before(x, dx), before(y, dy), 1)).into()).positions(field) {
            let copy = Entity { heading: Some(heading), compass: heading, ..traveler };
            engine.paste_entities(&[(position, copy)]).unwrap();
            oracle.paste(position, copy);
        }
        engine.step(6);
        (0..6).for_each(|_| oracle.step());
        check_state(&engine, &oracle);
        assert_eq!(engine.last_move(), 6);
    }
}

#[test]
fn travelers_keep_only_the_ground_near_them_in_use_for_thousands_of_steps() {
    let field = Field { width: 13, height: 1000, topology: Topology::Toroidal };
    let travelers = Stroke(vec![(0, 0, 1), (5, 300, 1), (12, 600, 1)]);
    let engine =
        check(field, 3, 0.0, Rules::default(), &[Operation::Paint(Tool::Alive, travelers), Operation::Step(2100)]);
    assert!(engine.last_move() == 2100 && share_in_use(&engine) < 0.2);
}

#[test]
fn a_crowded_field_that_is_erased_comes_to_rest() {
    let field = Field { width: 150, height: 140, topology: Topology::Toroidal };
    let erase = Operation::Paint(Tool::Erase, Stroke((0..140).map(|y| (0, y, 150)).collect()));
    let engine = check(field, 1, 20.0, Rules::default(), &[Operation::Step(5), erase, Operation::Step(32)]);
    assert_eq!(share_in_use(&engine), 0.0);
}

#[test]
fn entities_that_are_pasted_at_step_0_keep_their_ages_until_they_are_painted_over() {
    let field = Field { width: 30, height: 20, topology: Topology::Bounded };
    let rules = Rules { repetition: Repetition { enabled: true, ..Rules::default().repetition }, ..Rules::default() };
    let operations = [
        Operation::Paste(Stroke((0..12).map(|y| (0, y, 12)).collect()), 70),
        Operation::Paint(Tool::Alive, Stroke(vec![(0, 5, 12)])),
        Operation::Restore,
        Operation::Step(5),
        Operation::Restore,
        Operation::SetRules(Rules { compass_interval: 7, ..rules }),
        Operation::Step(70),
    ];
    let engine = check(field, 1, 0.0, rules, &operations);
    let head_starts: BTreeSet<u64> = entities(&engine).iter().map(|(_, entity)| entity.head_start(75)).collect();
    assert!(head_starts.contains(&0) && head_starts.contains(&70));
}

#[test]
fn impossible_entities_are_refused() {
    let field = Field { width: 4, height: 4, topology: Topology::Toroidal };
    let restore = |placed: &[(Position, Entity)]| {
        let mut placed = placed.iter().copied().map(Ok);
        Wander::restore(field, 0, Rules::default(), 10, &mut || placed.next()).err()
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
    assert_eq!(restore(&[((4, 1), good)]), Some(RestoreError::Impossible((4, 1))));
    for bad in [
        Entity { age: 3, ..good },
        Entity { age: u64::MAX, ..good },
        Entity { action: Action::None, ..good },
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

        let mut engine = Wander::restore(field, 0, Rules::default(), 10, &mut || None).unwrap();
        let refusal = engine.set_entities(&[((0, 0), Some(good)), ((2, 1), Some(bad))]);
        assert_eq!((refusal, entities(&engine)), (Err(RestoreError::Impossible((2, 1))), vec![]));
    }
    for twin in [(1, 1), (3, 3)] {
        assert_eq!(restore(&[((2, 1), good), (twin, good)]), Some(RestoreError::Impossible((1, 1))));
    }
}
