use pastlife_lab::OutcomeKind;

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
