//! The views of time: clocks against the oracle, tails against the entities, and one picture for each Step of a run.

use pastlife_core::Field;
use pastlife_core::rewind::Rules;
use pastlife_experiments::{Color, ExperimentId, Orientation, ViewId};
use pastlife_oracle::rewind::Oracle;
use pastlife_render::{Camera, Canvas, SliceSize, draw_board};
use pastlife_session::{Command, Next};

use super::desk::*;
use super::*;

/// The oracle, with a plain count of each cell's clock beside it.
#[derive(Clone)]
struct Counted {
    oracle: Oracle,
    field: Field,
    step: u64,
    clocks: Vec<i64>,
}

impl Counted {
    fn new(field: Field, seed: u32, density: f64) -> Self {
        Self {
            oracle: Oracle::new(field, seed, density, Rules::default()),
            field,
            step: 0,
            clocks: vec![0; field.cells()],
        }
    }

    fn step(&mut self) {
        self.oracle.step();
        self.step += 1;
        for (place, clock) in (0..).zip(&mut self.clocks) {
            let cell = self.oracle.cell((place % self.field.width, place / self.field.width));
            *clock += if cell.event.pops() { -1 } else { 1 };
        }
    }

    fn set_to_the_present(&mut self, (x, y): Position) {
        self.clocks[(y * self.field.width + x) as usize] = self.step as i64;
    }
}

#[derive(Clone, Debug)]
enum Action {
    Step(u64),
    GoBack(u64),
    Paint(bool, u32, u32),
    /// Copies a square of three cells a side from the corner.
    Paste(u32, u32),
    PaintAndUndo(u32, u32),
    FollowLink,
    Look,
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        3 => prop_oneof![1..40u64, 500..600u64].prop_map(Action::Step),
        1 => (1..200u64).prop_map(Action::GoBack),
        1 => any::<(bool, u32, u32)>().prop_map(|(alive, x, y)| Action::Paint(alive, x, y)),
        1 => any::<(u32, u32)>().prop_map(|(x, y)| Action::Paste(x, y)),
        1 => any::<(u32, u32)>().prop_map(|(x, y)| Action::PaintAndUndo(x, y)),
        1 => Just(Action::FollowLink),
        2 => Just(Action::Look),
    ]
}

fn clocks(simulation: &mut Simulation) -> Vec<i64> {
    simulation.clocks().unwrap().collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn clocks_equal_a_plain_count_through_edits_seeks_undo_and_links(
        width in 8..80u32, wraps: bool, seed: u32, actions in prop::collection::vec(action(), 4..14)
    ) {
        let field = json!({ "width": width, "height": 12, "topology": if wraps { "toroidal" } else { "bounded" } });
        let mut simulation = open(json!({ "experiment": 15, "field": field, "seed": seed, "start": { "densityPercent": 35 } }));
        // The count at every Step that the run has been to.
        let mut known = vec![Counted::new(simulation.field(), seed, 35.0)];
        let square = |x: u32, y: u32| (0..9).map(move |place| (x % (width - 2) + place % 3, y % 10 + place / 3)).collect::<Vec<_>>();
        for action in actions {
            let now = simulation.generation() as usize;
            if let Action::Paint(..) | Action::Paste(..) = action {
                known.truncate(now + 1);
            }
            match action {
                Action::Step(steps) => {
                    simulation.step(steps).unwrap();
                    while known.len() <= now + steps as usize {
                        known.push(known[known.len() - 1].clone());
                        known.last_mut().unwrap().step();
                    }
                }
                Action::GoBack(steps) => simulation.seek((now as u64).saturating_sub(steps)).unwrap(),
                Action::Paint(alive, x, y) => {
                    simulation.paint(if alive { "alive" } else { "dead" }, &square(x, y)).unwrap();
                    known[now].oracle.paint(alive, &square(x, y));
                    square(x, y).into_iter().for_each(|cell| known[now].set_to_the_present(cell));
                }
                Action::Paste(x, y) => {
                    let clip = simulation.copy(pastlife_experiments::Region { x: 0, y: 0, width: 3, height: 3 }).unwrap();
                    simulation.paste(&clip, Some(square(x, y)[0]), Orientation::default()).unwrap();
                    let before = known[now].oracle.clone();
                    for (from, to) in square(0, 0).into_iter().zip(square(x, y)) {
                        if !before.cell(from).is_blank() || before.cell(to).is_blank() {
                            known[now].oracle.set_cell(to, before.cell(from));
                            known[now].set_to_the_present(to);
                        }
                    }
                }
                Action::PaintAndUndo(x, y) => {
                    simulation.paint("alive", &square(x, y)).unwrap();
                    prop_assert!(simulation.undo().unwrap());
                }
                Action::FollowLink => simulation = Simulation::import(&simulation.link_to_step().unwrap()).unwrap(),
                Action::Look => prop_assert_eq!(&clocks(&mut simulation), &known[now].clocks),
            }
        }
        prop_assert_eq!(&clocks(&mut simulation), &known[simulation.generation() as usize].clocks);
    }

    #[test]
    fn a_picture_is_the_same_after_play_and_after_a_seek(
        configuration in configuration(), edits in prop::collection::vec((0..300u64, edit()), 0..4), back in 0..60u64
    ) {
        let (mut played, mut sought) = (open(configuration.clone()), open(configuration));
        let view = played.description().views.last().unwrap().id;
        played.prepare_view(view).unwrap();
        for (steps, edit) in edits.iter().map(|(steps, edit)| (*steps, Some(edit))).chain([(back + 1, None)]) {
            (0..steps).for_each(|_| played.step(1).unwrap());
            sought.step(steps).unwrap();
            edit.inspect(|edit| edit.apply(&mut played)).inspect(|edit| edit.apply(&mut sought));
        }
        let (end, at_the_end) = (played.generation(), pixels(&mut played, view));
        sought.step(700).unwrap();
        sought.seek(end).unwrap();
        prop_assert!(pixels(&mut sought, view) == at_the_end);
        sought.seek(end - back).unwrap();
        sought.step(back).unwrap();
        prop_assert!(pixels(&mut sought, view) == at_the_end);
    }
}

fn pixels(simulation: &mut Simulation, view: ViewId) -> Vec<u8> {
    simulation.prepare_view(view).unwrap();
    let mut canvas = Canvas::new(72, 72).unwrap();
    draw_board(&mut canvas, &Camera::new(simulation.field(), 72, 72), simulation.timeline().boards(), view);
    canvas.bytes().into()
}

#[test]
fn clocks_start_at_the_step_of_a_snapshot() {
    let mut original = open(json!({ "experiment": 15, "field": { "width": 20, "height": 20 } }));
    original.step(50).unwrap();
    let (mut reopened, before) = (Simulation::import(&original.snapshot()).unwrap(), clocks(&mut original));
    original.step(30).and(reopened.step(30)).unwrap();
    let gains = clocks(&mut original).into_iter().zip(before).map(|(after, before)| 50 + after - before);
    assert_eq!(clocks(&mut reopened), gains.collect::<Vec<_>>());
}

#[test]
fn an_r_pentomino_digs_a_well_over_300_steps_deep() {
    let mut simulation = open(json!({ "experiment": 15, "start": { "id": "r-pentomino" } }));
    simulation.step(500).unwrap();
    assert!(clocks(&mut simulation).into_iter().min().unwrap() < 200);
}

#[test]
fn a_tail_counts_down_from_when_a_traveler_was_there_and_the_stuck_are_those_that_did_not_move() {
    let mut simulation =
        open(json!({ "experiment": 27, "field": { "width": 70, "height": 20 }, "start": { "densityPercent": 9 } }));
    simulation.prepare_view(ViewId::Trails).unwrap();
    let travels =
        |simulation: &Simulation, cell| inspect(simulation, cell)["legend"].as_str().unwrap().starts_with("mobile");
    let (mut last_seen, mut most_stuck) = (vec![None; 70 * 20], 0);
    for step in 0..50u64 {
        let before: Vec<bool> = positions(&simulation).map(|cell| travels(&simulation, cell)).collect();
        last_seen.iter_mut().zip(&before).filter(|(_, travels)| **travels).for_each(|(seen, _)| *seen = Some(step));
        simulation.step(1).unwrap();
        let has_stayed = |&(cell, before): &(Position, &bool)| {
            *before && travels(&simulation, cell) && inspect(&simulation, cell)["entity"]["action"] != "moved"
        };
        let stuck = positions(&simulation).zip(&before).filter(has_stayed).count() as u32;
        assert_eq!(simulation.timeline().boards().class_counts_in(ViewId::Trails)[5], stuck);
        most_stuck = most_stuck.max(stuck);
    }
    let (boards, grid) = (simulation.timeline().boards(), pastlife_core::Automaton::grid(simulation.world()));
    let tails: Vec<u64> = positions(&simulation).map(|cell| boards.trace.unwrap().number(grid, cell)).collect();
    let expected: Vec<u64> =
        last_seen.iter().map(|seen| seen.map_or(0, |step| (step + 20).saturating_sub(49))).collect();
    assert!(tails == expected && tails.contains(&1) && most_stuck > 0);
}

#[test]
fn choosing_local_time_late_replays_in_slices_and_play_goes_on() {
    let mut desk = Desk::new(json!({ "experiment": 15, "field": { "width": 64, "height": 64 } }));
    desk.send(seek(4000));
    desk.send(Command::Play);
    let reached = desk.session.timeline().generation();
    desk.clock_tick = 4.0;
    desk.session.command(Command::SetView { view: ViewId::LocalTime }).unwrap();
    let statuses = std::iter::repeat_with(|| desk.frame().status.unwrap());
    let journeys: Vec<_> = statuses.map_while(|status| status.journey).collect();
    assert!(journeys.len() > 3 && journeys.iter().all(|&journey| journey == [0, reached]));
    (0..10).for_each(|_| _ = desk.frame());
    assert!(desk.session.timeline().generation() > reached && desk.session.timeline().is_traced());

    desk.send(Command::SetView { view: ViewId::Color });
    assert!(!desk.session.timeline().is_traced());
}

#[test]
fn a_twin_has_clocks_of_its_own() {
    let mut desk = Desk::new(json!({ "experiment": 15, "field": { "width": 30, "height": 30 } }));
    for command in [
        step(40.0),
        Command::Compare { variation: "memory".into(), value: None },
        Command::SetView { view: ViewId::LocalTime },
    ] {
        desk.send(command);
    }
    let boards = desk.session.timeline().boards();
    let earliest =
        |boards: pastlife_run::Boards| (0..900).filter_map(|place| boards.clock((place % 30, place / 30))).min();
    assert!(earliest(boards) < Some(20) && earliest(boards.swapped()) == Some(40));
}

#[test]
fn local_time_does_not_flash_under_rules_that_pulse() {
    for rules in [
        json!({}),
        json!({ "reverse": [0] }),
        json!({ "reverse": [0, 1, 2], "duration": 1 }),
        json!({ "life": "B1/S" }),
    ] {
        let field = json!({ "width": 40, "height": 40 });
        let mut desk =
            Desk::new(json!({ "experiment": 15, "field": field, "rules": rules, "show": { "view": "local-time" } }));
        desk.send(Command::Play);
        let luminance = |_| {
            while desk.frame().next == Next::Now {}
            let pixels = desk.session.canvas().bytes().chunks(4).step_by(7);
            let each = pixels.map(|pixel| Color(u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]])).luminance());
            each.sum::<f64>() / (400.0 * 400.0 / 7.0)
        };
        let seen: Vec<f64> = (0..120).map(luminance).collect();
        assert!(seen.windows(2).filter(|pair| (pair[0] - pair[1]).abs() > 0.1).count() <= 6, "{rules}");
    }
}

#[test]
fn each_scale_grows_lighter_all_the_way_and_that_of_local_time_does_so_evenly() {
    let gray_of = |color: Color| {
        let [red, green, blue, _] =
            color.rgba().map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    };
    let rises = |experiment: ExperimentId| {
        let scale = experiment.description().views.last().unwrap().scale.unwrap();
        let lightness: Vec<f64> = scale.colors.iter().map(|&color| gray_of(color).cbrt()).collect();
        lightness.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>()
    };
    assert!(rises(ExperimentId::Wander).iter().all(|&rise| rise > 0.0));
    assert!(
        rises(ExperimentId::Rewind).iter().all(|rise| (0.06..0.09).contains(rise)),
        "{:?}",
        rises(ExperimentId::Rewind)
    );
}

#[test]
fn a_slice_shows_the_row_at_each_step_whether_or_not_the_run_keeps_clocks() {
    let mut simulation = open(json!({ "experiment": 15, "field": { "width": 40, "height": 9 } }));
    simulation.step(100).unwrap();
    let size = SliceSize::in_panel(300, 1.0);
    let canvas = simulation.slice((20, 4), size, u64::MAX).unwrap().draw().unwrap();
    simulation.prepare_view(ViewId::LocalTime).unwrap();
    assert!(simulation.slice((20, 4), size, u64::MAX).unwrap().draw().unwrap().bytes() == canvas.bytes());

    // Every third line of pixels is another Step.
    let is_lime = |pixel: &&[u8]| *pixel == Color::LIME.rgba();
    let lines =
        canvas.bytes().chunks(4 * canvas.width as usize).map(|line| line.chunks(4).any(|pixel| is_lime(&pixel)));
    let drawn = lines.filter(|&has_lime| has_lime).count();
    let with_forward_life = (37..=100).filter(|&step| {
        simulation.seek(step).unwrap();
        (0..40).any(|x| inspect(&simulation, (x, 4))["legend"] == "forward-life")
    });
    assert_eq!(drawn, 3 * with_forward_life.count());
    assert!(drawn > 0);
}

#[test]
fn a_slice_leaves_out_clocks_that_would_take_too_long_and_is_refused_if_it_would_itself() {
    let mut simulation = open(json!({ "experiment": 15, "field": { "width": 64, "height": 64 } }));
    simulation.step(3000).unwrap();
    let has_clocks =
        |steps: u64| simulation.slice((1, 1), SliceSize::PICTURE, steps * 4096).ok().map(|slice| slice.has_clocks());
    assert_eq!([100, 1000, 4000].map(has_clocks), [None, Some(false), Some(true)]);
}
