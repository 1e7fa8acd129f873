use pastlife_run::OutcomeKind;

use super::*;

fn plain(start: &str) -> Simulation {
    open(json!({ "experiment": 15, "start": { "id": start }, "rules": { "reverse": [] } }))
}

#[test]
fn cycles_are_reported_with_their_exact_period() {
    for (start, kind, period) in [
        ("glider", OutcomeKind::Cycle, 640),
        ("lightweight-spaceship", OutcomeKind::Cycle, 320),
        ("pulsar", OutcomeKind::Cycle, 3),
        ("pentadecathlon", OutcomeKind::Cycle, 15),
        ("empty", OutcomeKind::DiedOut, 1),
    ] {
        let outcome = plain(start).settle(10_000).unwrap().unwrap();
        assert_eq!((outcome.kind, outcome.period), (kind, Some(period)), "{start}");
    }
    let block = Simulation::import("2o$2o!").unwrap().settle(1000).unwrap().unwrap();
    assert_eq!(block.kind, OutcomeKind::Settled);
}

#[test]
fn a_still_picture_is_no_outcome_while_the_memory_under_it_changes() {
    // Nothing is ever alive, but every cell goes forward one Step and back one, for ever.
    let mut simulation = open(json!({ "experiment": 15, "start": { "id": "empty" }, "rules": { "reverse": [0] } }));
    let outcome = simulation.settle(1000).unwrap().unwrap();
    assert_eq!((outcome.kind, outcome.period, stat(&simulation, "alive")), (OutcomeKind::Cycle, Some(2), 0));
}

#[test]
fn a_standstill_dates_from_the_last_move() {
    let start = json!({ "densityPercent": 3 });
    let mut simulation = open(
        json!({ "experiment": 27, "field": { "width": 60, "height": 60, "topology": "bounded" }, "start": start }),
    );
    let outcome = simulation.settle(5000).unwrap().unwrap();
    let noticed = simulation.generation();
    assert_eq!(outcome.kind, OutcomeKind::Standstill);
    for step in outcome.since..=noticed {
        simulation.seek(step).unwrap();
        assert_eq!(stat(&simulation, "moved") > 0, step == outcome.since, "Step {step}");
    }
}

/// The first Step from which each picture equals the one `period` later, as far as Step `until`.
fn first_repeating_step(simulation: &mut Simulation, period: u64, until: u64) -> u64 {
    simulation.seek(0).unwrap();
    let picture = |_| (simulation.pattern(), simulation.step(1).unwrap()).0;
    let pictures: Vec<String> = (0..=until + period).map(picture).collect();
    (0..=until).rfind(|&step| pictures[step as usize] != pictures[(step + period) as usize]).map_or(0, |step| step + 1)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_end_is_dated_to_the_very_step(start in configuration(), unwatched in prop_oneof![Just(0), 0..700u64]) {
        let mut simulation = open(start);
        simulation.step(unwatched).unwrap();
        let outcome = simulation.settle(1500).unwrap().filter(|outcome| outcome.kind != OutcomeKind::Standstill);
        if let Some(outcome) = outcome {
            let until = simulation.generation();
            prop_assert_eq!(outcome.since, first_repeating_step(&mut simulation, outcome.period.unwrap_or(1), until));
            prop_assert!(!outcome.sentence.contains(" by "), "{}", outcome.sentence);
        }
    }
}

#[test]
fn a_lone_pair_dies_out_at_step_one_in_both_experiments() {
    for (experiment, rules) in [(15, json!({})), (27, json!({ "life": "B3/S23", "communityMinimum": 0 }))] {
        let mut simulation = open(json!({ "experiment": experiment, "start": { "text": "2o!" }, "rules": rules }));
        assert_eq!(simulation.settle(1000).unwrap().unwrap().sentence, "Died out at Step 1");
    }
}
