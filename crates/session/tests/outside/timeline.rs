//! Steps, edits, seeks, undos and redos, against a plain list of saved states.

use super::*;

#[derive(Clone, Debug)]
enum Operation {
    Step(u64),
    Edit(Edit),
    /// A fraction of the way along the run.
    Seek(f64),
    Reset,
    Undo,
    Redo,
}

/// A run as the snapshot of each generation, with every edit up to it.
#[derive(Clone)]
struct Run {
    states: Vec<String>,
    now: usize,
}

impl Run {
    fn reopen(&self, generation: usize) -> Simulation {
        Simulation::import(&self.states[generation]).unwrap()
    }

    fn step(&mut self, steps: usize) {
        self.now += steps;
        let mut last = self.reopen(self.states.len() - 1);
        while self.states.len() <= self.now {
            last.step(1).unwrap();
            self.states.push(last.snapshot());
        }
    }
}

fn operation() -> impl Strategy<Value = Operation> {
    prop_oneof![
        4 => prop_oneof![1..4u64, 1..90u64].prop_map(Operation::Step),
        4 => edit().prop_map(Operation::Edit),
        4 => (0.0..1.0).prop_map(Operation::Seek),
        1 => Just(Operation::Reset),
        3 => Just(Operation::Undo),
        2 => Just(Operation::Redo),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn matches_a_list_of_saved_states(start in configuration(), operations in prop::collection::vec(operation(), 1..40)) {
        let mut simulation = open(start);
        let mut run = Run { states: vec![simulation.snapshot()], now: 0 };
        let (mut done, mut undone): (Vec<Run>, Vec<Run>) = (Vec::new(), Vec::new());
        for operation in operations {
            match operation {
                Operation::Step(steps) => {
                    simulation.step(steps).unwrap();
                    run.step(steps as usize);
                }
                Operation::Seek(fraction) => {
                    run.now = (fraction * run.states.len() as f64) as usize;
                    simulation.seek(run.now as u64).unwrap();
                }
                Operation::Edit(edit) => {
                    let mut edited = run.reopen(run.now);
                    edit.apply(&mut simulation);
                    edit.apply(&mut edited);
                    // Setting the rules that are already in force is no edit.
                    if matches!(edit, Edit::Paint(..)) || edited.configuration_text() != run.reopen(run.now).configuration_text() {
                        done.push(run.clone());
                        undone.clear();
                        run.states.truncate(run.now);
                        run.states.push(edited.snapshot());
                    }
                }
                Operation::Reset => {
                    simulation.reset().unwrap();
                    let fresh = Simulation::import(&run.reopen(run.now).configuration_text()).unwrap();
                    done.push(std::mem::replace(&mut run, Run { states: vec![fresh.snapshot()], now: 0 }));
                    undone.clear();
                }
                Operation::Undo => {
                    prop_assert_eq!(simulation.undo(), Ok(!done.is_empty()));
                    undone.extend(done.pop().map(|earlier| std::mem::replace(&mut run, earlier)));
                }
                Operation::Redo => {
                    prop_assert_eq!(simulation.redo(), Ok(!undone.is_empty()));
                    done.extend(undone.pop().map(|later| std::mem::replace(&mut run, later)));
                }
            }
            prop_assert_eq!(&simulation.snapshot(), &run.states[run.now]);
        }
    }
}

#[test]
fn seeking_through_thinned_checkpoints_is_exact() {
    let mut simulation = open(json!({ "experiment": 15, "field": { "width": 180, "height": 180 } }));
    let mut seen = Vec::new();
    for (leg, steps) in [517, 1, 30_000, 1034, 80_001].into_iter().enumerate() {
        simulation.step(steps).unwrap();
        Edit::Paint(true, 7 * leg as u32, 3).apply(&mut simulation);
        seen.push((simulation.generation(), simulation.snapshot()));
    }
    for (generation, snapshot) in seen.iter().rev().chain(&seen) {
        simulation.seek(*generation).unwrap();
        assert!(simulation.snapshot() == *snapshot, "Step {generation}");
    }
}

#[test]
fn checkpoints_level_off_over_a_million_steps() {
    let mut simulation = open(json!({ "experiment": 15, "field": { "width": 80, "height": 80 } }));
    let [early, late] = [600_000, 1_000_000].map(|generation| {
        simulation.seek(generation).unwrap();
        simulation.timeline().checkpoint_bytes()
    });
    assert!(early > 0 && late == early && late < 12 << 20);
}

#[test]
fn checkpoints_stay_within_their_budget() {
    let mut simulation = open(
        json!({ "experiment": 27, "field": { "width": 1024, "height": 1024 }, "start": { "densityPercent": 0.3 } }),
    );
    for _ in 0..14 {
        simulation.seek(simulation.generation() + 40).unwrap();
    }
    assert!((200 << 20..=224 << 20).contains(&simulation.timeline().checkpoint_bytes()));
}

#[test]
fn a_snapshot_has_no_past_and_reset_goes_to_its_start() {
    let mut original = open(json!({ "experiment": 27, "field": { "width": 40, "height": 40 } }));
    let start = original.snapshot();
    original.step(9).unwrap();
    let mut reopened = Simulation::import(&original.snapshot()).unwrap();
    assert!(reopened.seek(8).unwrap_err().to_string().contains("from 9 to"));
    reopened.reset().unwrap();
    assert_eq!(reopened.snapshot(), start);
}
