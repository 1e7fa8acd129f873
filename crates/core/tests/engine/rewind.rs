use pastlife_core::rewind::{Cell, Checkpoint, Event, Rewind, Rules};
use pastlife_core::{RestoreError, Scatter};
use pastlife_oracle::rewind::Oracle;

use super::operations::*;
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

/// Mostly rules that leave empty ground at rest, and sometimes a trigger on 0, which does not.
fn calm_rules() -> impl Strategy<Value = Rules> {
    let reverse = prop_oneof![
        3 => Just(Mask::default()),
        4 => Just(Rules::default().reverse),
        3 => mask().prop_map(|mask| Mask::from_bits(mask.bits() & !1)),
        1 => Just(Mask::of(&[0])),
    ];
    (calm_life(), reverse, rules()).prop_map(|(life, reverse, rules)| Rules { life, reverse, ..rules })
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

/// Applies the operations to an engine and an oracle, and compares the two after each.
fn check(field: Field, seed: u32, density: f64, rules: Rules, operations: &[Operation<Rules>]) -> Rewind {
    let (mut engine, mut oracle) = (random(field, seed, density, rules), Oracle::new(field, seed, density, rules));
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
                oracle.rules = *rules;
            }
            Operation::Paint(tool, stroke) => {
                engine.paint(*tool, &stroke.spans(field));
                oracle.paint(*tool == Tool::Alive, &stroke.positions(field));
            }
            Operation::PaintAndUndo(tool, stroke) => {
                let saved = engine.cells_under(&stroke.spans(field)).unwrap();
                engine.paint(*tool, &stroke.spans(field));
                engine.set_cells(&saved).unwrap();
            }
            Operation::Paste(stroke, steps) => {
                let mut donor = random(DONOR, seed, 35.0, Rules::default());
                donor.step(*steps);
                let cells: Vec<_> = stroke.positions(field).iter().map(|&at| (at, donor.cell(in_donor(at)))).collect();
                engine.set_cells(&cells).unwrap();
                cells.iter().for_each(|&(position, cell)| oracle.set_cell(position, cell));
            }
            Operation::Restore => engine = restored(&engine),
            Operation::Copy => engine = engine.try_clone().unwrap(),
            Operation::Clear => {
                engine.clear(rules);
                oracle = Oracle::new(field, seed, 0.0, rules);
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

fn restored(engine: &Rewind) -> Rewind {
    let mut cells = cells(engine).into_iter();
    Rewind::restore(engine.grid().field(), engine.rules(), engine.generation(), &mut || cells.next()).unwrap()
}

fn check_state(engine: &Rewind, oracle: &Oracle) {
    let field = engine.grid().field();
    for (position, cell) in positions(field).zip(cells(engine)) {
        assert_eq!((cell, engine.cell(position)), (oracle.cell(position), cell), "{position:?} of {field:?}");
    }
    check_picture(engine, |position| oracle.cell(position).alive());
    check_classes(engine, |position| oracle.legend(position) as usize);
    let (xs, ys): (Vec<_>, Vec<_>) = positions(field).filter(|&position| oracle.cell(position).alive()).unzip();
    let corners = xs.iter().min().zip(ys.first()).zip(xs.iter().max().zip(ys.last()));
    assert_eq!(
        engine.living_bounds(),
        corners.map(|((&left, &top), (&right, &bottom))| [(left, top), (right, bottom)])
    );

    // These two hold the same cells as the engine, with other tiles in use.
    let mut marked = Vec::new();
    engine.each_cell_unlike(engine.untouched_cell(), &mut |position, cell| marked.push((position, cell)));
    let mut rebuilt = Rewind::untouched(field, engine.rules(), engine.generation()).unwrap();
    rebuilt.set_cells(&marked).unwrap();
    let mut all_in_use = restored(engine);
    all_in_use.set_rules(Rules { reverse: Mask::of(&[0]), ..engine.rules() });
    for other in [rebuilt, all_in_use] {
        assert!(engine.same_state(&other));
        assert_eq!(engine.state_fingerprint(), other.state_fingerprint());
        assert_eq!(engine.picture_fingerprint(), other.picture_fingerprint());
    }
}

/// Compares every forecast with the oracle's next Step.
fn check_forecasts(engine: &Rewind, oracle: &Oracle) {
    let (field, mut future) = (engine.grid().field(), oracle.clone());
    future.step();
    let cells = cells(engine);
    let counts = pastlife_oracle::neighbor_counts(field, |cell| cells[cell].alive());
    for ((position, cell), count) in positions(field).zip(&cells).zip(counts) {
        let (forecast, next) = (engine.forecast(position), future.cell(position));
        let life = pastlife_oracle::life(oracle.rules.life, cell.alive(), count);
        assert_eq!((forecast.alive, forecast.event), (next.alive(), next.event));
        assert_eq!((forecast.neighbors, forecast.life_result), (count, life));
        assert_eq!(forecast.class, future.legend(position) as usize);

        let (word, bit) = engine.grid().locate(position);
        let overruled = engine.overruled(word).map(|cells| cells >> bit & 1 == 1);
        assert_eq!(overruled, [next.alive() && !life, !next.alive() && life]);
        assert_eq!(engine.about_to_rewind(word) >> bit & 1 == 1, next.event == Event::Enter && next.alive());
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
    #![proptest_config(seeded(4))]

    #[test]
    fn matches_the_oracle_on_fields_that_are_stepped_in_bands(
        field in banded_field(), seed: u32, rules in rules(), operations in operations(rules(), 12),
    ) {
        check(field, seed, 35.0, rules, &[&[Operation::Step(19)], &operations[..]].concat());
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn matches_the_oracle(
        field in field(), seed: u32, density in 0.0..100.0, rules in rules(), operations in operations(rules(), 80),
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
fn matches_the_oracle_around_every_edge_of_a_tile() {
    for field in boundary_fields() {
        check(field, field.width, 35.0, Rules::default(), &[Operation::Step(1), Operation::Step(11)]);
    }
}

#[test]
fn gliders_cross_the_corners_of_resting_tiles_in_every_direction() {
    let plain = Rules { reverse: Mask::default(), ..Rules::default() };
    for (field, (dx, dy)) in corner_fields().flat_map(|field| DIAGONALS.map(|heading| (field, heading))) {
        // Each glider is mirrored to fly along the diagonal, and starts 5 cells before its corner.
        let gliders = CORNERS.iter().flat_map(|&(x, y)| {
            let cells = Stroke::of_shape(GLIDER, (-8, -8)).0.into_iter();
            let mirrored = |offset: i32, by: i32| if by > 0 { offset } else { -1 - offset };
            cells.map(move |(across, down, length)| (x + mirrored(across, dx), y + mirrored(down, dy), length))
        });
        let stroke = Stroke(gliders.collect());
        let mut engine = Rewind::new(field, plain).unwrap();
        let mut oracle = Oracle::new(field, 0, 0.0, plain);
        engine.paint(Tool::Alive, &stroke.spans(field));
        oracle.paint(true, &stroke.positions(field));
        for steps in [21, 2, 1, 16] {
            engine.step(steps);
            (0..steps).for_each(|_| oracle.step());
        }
        check_state(&engine, &oracle);
    }
}

#[test]
fn a_glider_crosses_the_seam_and_runs_into_ash_that_has_rested_for_thousands_of_steps() {
    // The glider is on the diagonal of (0, 0) and (16, 16), and reaches row 144 after about 2,000 Steps.
    let field = Field { width: 16, height: 800, topology: Topology::Toroidal };
    let objects = [(GLIDER, (0, 448)), (BLINKER, (0, 144)), (BEEHIVE, (6, 148))];
    let paint = objects.map(|(rows, corner)| Operation::Paint(Tool::Alive, Stroke::of_shape(rows, corner)));
    let plain = Rules { reverse: Mask::default(), ..Rules::default() };
    let waiting = check(field, 0, 0.0, plain, &paint);
    let [mut before, mut after] = [(); 2].map(|()| waiting.try_clone().unwrap());
    before.step(1900);
    after.step(2100);
    assert!(before.population() == 14 && after.population() != 14, "the glider hits between these Steps");

    let steps = [Operation::Step(1901), Operation::SetRules(Rules::default()), Operation::SetRules(plain)];
    check(field, 0, 0.0, plain, &[&paint[..], &steps, &[Operation::Step(199)]].concat());
}

#[test]
fn a_busy_field_that_dies_out_comes_to_rest() {
    let field = Field { width: 150, height: 140, topology: Topology::Toroidal };
    let deadly = Rules { life: Life { birth: Mask::default(), survival: Mask::default() }, ..Rules::default() };
    let engine = check(field, 1, 30.0, deadly, &[Operation::Step(131)]);
    assert_eq!(share_in_use(&engine), 0.0);
}

#[test]
fn a_spaceship_keeps_only_the_ground_near_it_in_use() {
    let field = Field { width: 1000, height: 1000, topology: Topology::Toroidal };
    for steps_in_a_call in [1, 20] {
        let mut engine = Rewind::new(field, Rules::default()).unwrap();
        engine.paint(Tool::Alive, &Stroke::of_shape(SPACESHIP_SEED, (0, 0)).spans(field));
        for _ in 0..5000 / steps_in_a_call {
            engine.step(steps_in_a_call);
            assert!(share_in_use(&engine) < 0.05);
        }
        assert!((6..=12).contains(&engine.population()));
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
        assert_eq!(engine.state_fingerprint() == start.state_fingerprint(), engine.same_state(&start));
        assert_eq!(engine.picture_fingerprint() == start.picture_fingerprint(), engine.same_state(&start));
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
        assert_eq!(died.state_fingerprint() == empty.state_fingerprint(), same);
        assert_eq!(died.picture_fingerprint(), empty.picture_fingerprint());
    }
}

#[test]
fn impossible_cells_are_refused() {
    let field = Field { width: 3, height: 3, topology: Topology::Bounded };
    let restore = |cell| Rewind::restore(field, Rules::default(), 0, &mut || Some(cell)).err();
    let good = Cell { history: 0b110, depth: 3, rewind_steps: 2, event: Event::Rewind, exposed_dead: true };
    assert_eq!(restore(good), None);

    let mut engine = Rewind::new(field, Rules::default()).unwrap();
    for bad in [
        Cell { depth: 0, ..good },
        Cell { depth: 2, ..good },
        Cell { depth: 31, ..good },
        Cell { depth: 200, ..good },
        Cell { history: 0b111, ..good },
        Cell { event: Event::Enter, ..good },
        Cell { event: Event::Life, ..good },
    ] {
        assert_eq!(restore(bad), Some(RestoreError::Impossible((0, 0))), "{bad:?}");
        assert_eq!(engine.set_cells(&[((0, 0), good), ((1, 2), bad)]), Err(RestoreError::Impossible((1, 2))));
    }
    assert_eq!(engine.set_cells(&[((3, 0), good)]), Err(RestoreError::Impossible((3, 0))));
    assert_eq!(cells(&engine), [engine.untouched_cell(); 9]);
}
