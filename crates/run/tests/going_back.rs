//! Going back costs little: strokes are undone without a replay, and a nearly empty field has small checkpoints.

use pastlife_core::{Automaton, Field, Tool, Topology};
use pastlife_experiments::{Configuration, ExperimentId, Start, World};
use pastlife_run::{CHECKPOINT_BUDGET, Edit, Log, PackedWorld, Run, Stroke, Undo};

fn run_at(configuration: Configuration, step: u64) -> Run {
    let mut run = Run::open(Log::of(configuration), step, CHECKPOINT_BUDGET).unwrap();
    run.finish_seeking().unwrap();
    run
}

fn whole_state(run: &Run) -> PackedWorld {
    PackedWorld::of(run.world()).unwrap()
}

/// One stroke that is drawn in three pieces, and crosses itself.
fn drag(run: &mut Run, brush: u8) {
    let path = [(0, 0), (60, 40), (60, 0), (0, 40)];
    for (piece, ends) in path.windows(2).enumerate() {
        let stroke = Stroke::line(Tool::Alive, brush, ends[0], ends[1], run.world().field());
        run.edit(Edit::Stroke(stroke), if piece == 0 { Undo::Alone(()) } else { Undo::WithPrevious(()) }).unwrap();
    }
}

#[test]
fn strokes_are_undone_without_a_replay_even_after_a_redo() {
    for experiment in ExperimentId::ALL {
        let mut run = run_at(Configuration::default_for(experiment), 100);
        let unpainted = whole_state(&run);
        drag(&mut run, 1);
        let painted_once = whole_state(&run);
        drag(&mut run, 9);

        for _ in 0..2 {
            for expected in [&painted_once, &unpainted] {
                run.undo(()).unwrap();
                assert_eq!((run.timeline().goal(), &whole_state(&run)), (None, expected));
            }
            for _ in 0..2 {
                run.redo(()).unwrap();
                run.finish_seeking().unwrap();
            }
        }
    }
}

#[test]
fn a_stroke_that_is_too_large_to_keep_is_undone_by_a_replay() {
    let field = Field { width: 700, height: 400, topology: Topology::Bounded };
    let mut run = run_at(Configuration { field, ..Configuration::default_for(ExperimentId::Rewind) }, 3);
    let unpainted = whole_state(&run);
    for piece in 0..7 {
        let [from, to] = [piece, piece + 1].map(|turn| (turn % 2 * 700, turn * 57));
        let undo = if piece == 0 { Undo::Alone(()) } else { Undo::WithPrevious(()) };
        run.edit(Edit::Stroke(Stroke::line(Tool::Alive, 64, from, to, field)), undo).unwrap();
    }
    run.undo(()).unwrap();
    assert_eq!(run.timeline().goal(), Some(3));
    run.finish_seeking().unwrap();
    assert_eq!(whole_state(&run), unpainted);
}

#[test]
fn a_step_back_on_a_nearly_empty_field_replays_little_after_a_long_run() {
    let field = Field { width: 2048, height: 2048, topology: Topology::Toroidal };
    let start = Start::Pattern("x = 6, y = 6\nbob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!".into());
    let mut run = run_at(Configuration { field, start, ..Configuration::default_for(ExperimentId::Rewind) }, 0);
    run.advance(200 * 512).unwrap();
    assert!(run.timeline().checkpoint_bytes() < 2 * run.world().memory_bytes());

    run.set_out(200 * 512 - 1).unwrap();
    assert_eq!(run.timeline().generation(), 199 * 512);
}

#[test]
fn only_a_board_with_pasted_entities_is_packed_in_version_2() {
    let configuration = Configuration::default_for(ExperimentId::Wander);
    let [mut old, mut new] = [(); 2].map(|()| configuration.build().unwrap());
    old.step(300);
    assert_eq!(PackedWorld::of(&old).unwrap().version, 1);

    let entities = |world: &World| {
        let (World::Wander(engine), mut found) = (world, Vec::new()) else { panic!("it is a board of 027") };
        engine.each_entity(&mut |position, entity| found.push((position, entity)));
        found
    };
    let World::Wander(engine) = &mut new else { panic!("it is a board of 027") };
    engine.paste_entities(&entities(&old)).unwrap();
    for steps in [0, 5] {
        new.step(steps);
        let packed = PackedWorld::of(&new).unwrap();
        assert_eq!(packed.version, 2);
        assert_eq!(entities(&packed.unpack(&configuration).unwrap()), entities(&new));
    }
}

#[test]
fn a_field_of_over_a_million_cells_unpacks_whole() {
    let field = Field { width: 1100, height: 1000, topology: Topology::Toroidal };
    let configuration = Configuration { field, ..Configuration::default_for(ExperimentId::Rewind) };
    let packed = whole_state(&run_at(configuration.clone(), 20));
    assert!(PackedWorld::of(&packed.unpack(&configuration).unwrap()).unwrap() == packed);
}
