//! A second board that steps with the first.

use pastlife_core::Automaton;
use pastlife_experiments::{ViewId, World};
use pastlife_formats::Layout;
use pastlife_render::Split;
use pastlife_session::{Command, ControlId, Status, ToolId};

use super::desk::*;
use super::*;

fn compare(variation: &str) -> Command {
    Command::Compare { variation: variation.into(), value: None }
}

fn differing(status: &Status) -> Option<u32> {
    status.comparison.as_ref()?.differing
}

/// All that the cells of a world are and remember.
fn whole_state(world: &World) -> Vec<Inspection> {
    let field = world.field();
    (0..field.height).flat_map(|y| (0..field.width).map(move |x| world.inspect((x, y), None))).collect()
}

/// Makes one of the three kinds of difference by hand. Returns its text, and any rules that later edits must not change.
fn vary(simulation: &mut Simulation, kind: u8, number: u32) -> (String, Option<String>) {
    let (field, wanders) = (simulation.field(), simulation.description().has_vacancies);
    let rules: [(&str, Value); 4] = match wanders {
        false => [
            ("life=B36/S23", json!({ "life": "B36/S23" })),
            ("reverse=none", json!({ "reverse": [] })),
            ("release=2 3", json!({ "release": [2, 3] })),
            ("duration=25", json!({ "duration": 25 })),
        ],
        true => [
            ("life=B36/S23", json!({ "life": "B36/S23" })),
            ("compassInterval=21", json!({ "compassInterval": 21 })),
            ("mobilityCode=10", json!({ "mobilityCode": "10" })),
            ("repetition.threshold=20", json!({ "repetition": { "threshold": 20 } })),
        ],
    };
    match kind {
        0 => {
            let (text, change) = &rules[number as usize % 4];
            simulation.set_rules(&change.to_string()).unwrap();
            (format!("rules.{text}"), Some(change.to_string()))
        }
        1 => {
            let (x, y) = (number % field.width, number / 100 % field.height);
            simulation.paint(if simulation.world().is_alive((x, y)) { "dead" } else { "alive" }, &[(x, y)]).unwrap();
            (format!("cell {x},{y}"), None)
        }
        _ => {
            let (everywhere, world): (Vec<_>, _) = (positions(simulation).collect(), simulation.world());
            let shown = everywhere.iter().filter(|&&cell| world.is_alive(cell) || world.identity(cell).is_some());
            let (alive, dead): (Vec<_>, Vec<_>) = shown.partition(|&&cell| world.is_alive(cell));
            simulation.paint(if wanders { "erase" } else { "dead" }, &everywhere).unwrap();
            simulation.paint("dead", &dead).unwrap();
            simulation.paint("alive", &alive).unwrap();
            ("memory".into(), None)
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    /// The twin begins in the past of a run that has edits ahead. Then the person wanders, and paints on both.
    #[test]
    fn a_twin_equals_a_separate_run_at_every_step(
        configuration in configuration(),
        (start, kind, number) in (0..20u64, 0..3u8, any::<u32>()),
        edits in prop::collection::vec((1..12u64, edit()), 0..5),
        wanderings in prop::collection::vec(0..70u64, 1..6),
    ) {
        let (mut first, mut second) = (open(configuration.clone()), open(configuration));
        first.step(start).unwrap();
        second.step(start).unwrap();
        let (variation, own_rules) = vary(&mut second, kind, number);
        for (steps, edit) in &edits {
            for run in [&mut first, &mut second] {
                run.step(*steps).unwrap();
                edit.apply(run);
            }
            own_rules.iter().for_each(|rules| second.set_rules(rules).unwrap());
        }
        first.seek(start).unwrap();
        let mut desk = Desk::new(json!({ "experiment": 15 }));
        desk.session.load(&first.link_to_step().unwrap()).unwrap();
        desk.send(Command::Release);
        desk.send(compare(&variation));

        let every_step = start..start + 60;
        for step in wanderings.into_iter().chain(every_step) {
            let status = desk.send(seek(step));
            [&mut first, &mut second].into_iter().for_each(|run| run.seek(step).unwrap());
            let boards = desk.session.timeline().boards();
            prop_assert!(whole_state(boards.world) == whole_state(first.world()));
            prop_assert!(boards.twin.map(whole_state) == (step >= start).then(|| whole_state(second.world())));
            let differs = |&cell: &Position| first.world().is_alive(cell) != second.world().is_alive(cell);
            let count = positions(&first).filter(differs).count() as u32;
            prop_assert_eq!(differing(&status), (step >= start).then_some(count));
            prop_assert_eq!(first.difference(&second).unwrap(), count);
        }

        let cell = desk.card().position.into();
        desk.send(set_tool(ToolId::Draw));
        desk.send(Command::PaintAtCursor);
        for command in [Command::StopComparing, Command::Undo, Command::Undo, Command::Redo, step(7.0)] {
            desk.send(command);
        }
        second.paint("alive", &[cell]).unwrap();
        second.step(7).unwrap();
        let linked = Simulation::import(&desk.session.document().link().unwrap()).unwrap();
        for timeline in [desk.session.timeline(), linked.timeline()] {
            prop_assert!(whole_state(timeline.boards().twin.unwrap()) == whole_state(second.world()));
        }
    }
}

#[test]
fn a_twin_comes_back_from_checkpoints() {
    let large = json!({ "experiment": 15, "field": { "width": 200, "height": 170 } });
    let (mut desk, mut second) = (Desk::new(large.clone()), open(large));
    desk.send(compare("rules.duration=3"));
    second.set_rules(r#"{ "duration": 3 }"#).unwrap();
    for step in [1200, 600, 1100, 10] {
        desk.send(seek(step));
        second.seek(step).unwrap();
        let twin = desk.session.timeline().boards().twin.unwrap();
        assert_eq!(twin.state_fingerprint(), second.world().state_fingerprint());
    }
}

/// A board with a stroke at Step 10, which is at Step 4.
fn with_a_stroke_ahead() -> Desk {
    let mut desk = Desk::new(empty(40));
    for command in [step(10.0), set_tool(ToolId::Draw), press(55.0, 55.0), Command::Release, seek(4)] {
        desk.send(command);
    }
    desk
}

#[test]
fn beginning_and_ending_a_comparison_keeps_the_edits_ahead_and_the_board() {
    let mut desk = with_a_stroke_ahead();
    let run = |desk: &Desk| desk.session.document().to_text(Layout::OneLine).unwrap();
    let (before, board) = (run(&desk), desk.keeps.last().unwrap().board.clone());

    let status = desk.send(compare("cell 1,1"));
    assert_eq!((differing(&status), status.edits_ahead, status.last), (Some(1), 1, 10));
    for step in [4, 2] {
        desk.send(seek(step));
        let mut copy = Simulation::import(&desk.session.snapshot_with_edits_ahead()).unwrap();
        copy.seek(10).unwrap();
        assert_eq!(stat(&copy, "alive"), 1);
    }
    desk.send(seek(6));
    assert_eq!(desk.send(compare("memory")).comparison.unwrap().since, 6);
    desk.send(seek(10));
    assert!(desk.send(Command::StopComparing).comparison.is_none());
    desk.send(seek(4));
    assert_eq!(run(&desk), before);

    assert_eq!(desk.send(Command::Undo).comparison.unwrap().variation, "Memory wiped");
    assert_eq!(desk.send(Command::Undo).comparison.unwrap().variation, "Cell (1, 1) flipped");
    assert!(desk.send(Command::Undo).comparison.is_none());
    assert_eq!(run(&desk), before);
    let mut listed =
        desk.keeps.iter().flat_map(|keep| &keep.saves).filter(|save| !save.version.id.contains("unlisted"));
    assert!(listed.all(|save| Some(&save.version.id) == board.as_ref()));
}

#[test]
fn a_board_that_was_only_compared_is_not_listed() {
    let mut desk = Desk::new(empty(40));
    for command in [step(3.0), compare("memory"), step(3.0), Command::StopComparing] {
        desk.send(command);
    }
    let contents: Vec<_> = desk.keeps.iter().flat_map(|keep| &keep.saves).flat_map(|save| &save.content).collect();
    assert!(!contents.is_empty() && contents.iter().all(|content| !content.is_listed));
}

#[test]
fn a_twin_that_cannot_be_is_refused_by_name() {
    let later = json!([{ "step": 9, "rules": { "repetition": { "threshold": 20 } } }]);
    let mut desk = Desk::new(json!({ "experiment": 27, "replay": { "step": 0, "edits": later } }));
    for (variation, expected) in [
        ("rules.compassInterval=0", "Compass turn interval must be a whole number"),
        ("rules.life=B367/S18", "This board has that rule already"),
        ("rules.repetition.segmentLength=4", "In the twin: Segment length"),
        ("cell 160,0", "A cell must be a whole number from 0 to 159"),
    ] {
        let message = desk.session.command(compare(variation)).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
    assert!(!desk.send(Command::Release).can_undo);
}

fn pixel(desk: &Desk, x: u32, y: u32) -> [u8; 4] {
    let canvas = desk.session.canvas();
    canvas.bytes().as_chunks().0[(y * canvas.width + x) as usize]
}

#[test]
fn each_pane_shows_its_board_and_takes_the_pointer() {
    // Each pane is 400 pixels square, and the second starts at 412.
    for (width, height, split, [dx, dy]) in
        [(812.0, 400.0, Split::SideBySide, [412, 0]), (400.0, 812.0, Split::Stacked, [0, 412])]
    {
        let mut desk = Desk::new(empty(40));
        desk.send(Command::Resize { width, height, ratio: 1.0 });
        assert_eq!(desk.send(compare("cell 7,3")).comparison.unwrap().split, split);
        assert_eq!(pixel(&desk, 75, 35), pastlife_experiments::Color::BACKGROUND.rgba());
        assert_eq!(pixel(&desk, 75 + dx, 35 + dy), pastlife_experiments::Color::LIME.rgba());

        let (dx, dy) = (f64::from(dx), f64::from(dy));
        for (x, y) in [(75.0, 35.0), (75.0 + dx, 35.0 + dy)] {
            desk.send(press(x, y));
            let card = desk.card();
            let is_alive = |card: &pastlife_session::Card| card.around[4].as_ref().unwrap().alive;
            assert_eq!((card.position, is_alive(&card), is_alive(card.twin.as_ref().unwrap())), ([7, 3], false, true));
        }

        // A stroke that runs into the other pane leaves the field, and does not jump back across it.
        desk.send(set_tool(ToolId::Draw));
        desk.send(press(385.0, 385.0));
        desk.send(drag(385.0 + dx / 4.0, 385.0 + dy / 4.0));
        assert_eq!(desk.stat("alive"), 2);
    }
}

#[test]
fn a_region_that_is_selected_in_the_twin_shows_in_both_panes() {
    let mut desk = Desk::new(empty(40));
    desk.send(Command::Resize { width: 812.0, height: 400.0, ratio: 1.0 });
    for command in [compare("memory"), set_tool(ToolId::Select), press(467.0, 55.0), drag(507.0, 95.0)] {
        desk.send(command);
    }
    let region = desk.send(Command::Release).selection.unwrap().region;
    assert_eq!((region.x, region.y, region.width, region.height), (5, 5, 5, 5));
    assert_eq!([pixel(&desk, 50, 75), pixel(&desk, 462, 75)], [[255; 4]; 2]);
}

#[test]
fn one_board_marks_the_differences_and_the_chart_counts_them() {
    let mut desk = Desk::new(json!({ "experiment": 15, "field": { "width": 40, "height": 40 } }));
    desk.send(step(1.0));
    desk.send(compare("rules.reverse=none"));
    desk.send(Command::SetView { view: ViewId::Difference });
    let statuses = [(); 6].map(|()| desk.send(step(1.0)));
    desk.now.set(desk.now.get() + 1000.0);
    desk.send(Command::Release);

    let (status, boards) = (&statuses[5], desk.session.timeline().boards());
    let mut counts = [0; 8];
    for (x, y) in (0..40).flat_map(|y| (0..40).map(move |x| (x, y))) {
        let class = match (boards.world.is_alive((x, y)), boards.twin.unwrap().is_alive((x, y))) {
            (false, false) => 0,
            (true, true) => 1,
            (true, false) => 2,
            (false, true) => 3,
        };
        counts[class] += 1;
        let legend = boards.world.description().view(ViewId::Difference).legend;
        assert_eq!(pixel(&desk, 10 * x + 5, 10 * y + 5), legend[class].color.rgba());
    }
    assert!(status.class_counts == counts && counts[..4].iter().all(|&count| count > 0));

    let expected = [None, Some(0)].into_iter().chain(statuses.iter().map(differing));
    assert_eq!(desk.session.chart().pop().unwrap(), expected.map(|count| count.map(f64::from)).collect::<Vec<_>>());
    let csv = desk.session.chart_csv();
    assert!(csv.lines().next().unwrap().ends_with(",differing"));
    assert!(csv.ends_with(&format!(",{}\n", counts[2] + counts[3])));

    assert_eq!(desk.send(button(ControlId::NewSeed)).view, ViewId::Color);
}

#[test]
fn a_fork_is_independent_and_keeps_checkpoints() {
    let mut original = open(json!({ "experiment": 27, "field": { "width": 70, "height": 30 } }));
    original.step(40).unwrap();
    let (before, mut fork) = (original.snapshot(), original.fork().unwrap());
    assert!(fork.timeline().checkpoint_bytes() > 0);
    fork.step(5).unwrap();
    fork.paint("alive", &[(0, 0)]).unwrap();
    assert_eq!(original.snapshot(), before);
    fork.seek(40).unwrap();
    assert_eq!(fork.snapshot(), before);
}

#[test]
fn any_two_fields_of_one_size_have_a_difference() {
    let board = |experiment, topology, width, cells: &[Position]| {
        let field = json!({ "width": width, "height": 9, "topology": topology });
        let mut board = open(json!({ "experiment": experiment, "field": field, "start": { "id": "empty" } }));
        board.paint("alive", cells).unwrap();
        board
    };
    let one = board(15, "toroidal", 64, &[(0, 0), (63, 8), (5, 5)]);
    assert_eq!(one.difference(&board(27, "bounded", 64, &[(63, 8), (5, 5), (1, 1), (2, 2)])), Ok(3));
    let refusal = one.difference(&board(15, "toroidal", 65, &[])).unwrap_err();
    assert_eq!(refusal.to_string(), "A 64 × 9 field cannot be compared with a 65 × 9 one.");
}

#[test]
fn at_an_untouched_step_0_a_twin_starts_as_the_rules_tab_would_make_it() {
    let mut desk = Desk::new(json!({ "experiment": 27 }));
    desk.send(Command::Compare { variation: "rules.communityMinimum".into(), value: Some("0".into()) });
    assert!(differing(&desk.send(step(30.0))) > Some(0));
    let mut expected = open(json!({ "experiment": 27, "rules": { "communityMinimum": 0 } }));
    expected.step(30).unwrap();
    let linked = Simulation::import(&desk.session.document().link().unwrap()).unwrap();
    for timeline in [desk.session.timeline(), linked.timeline()] {
        assert!(whole_state(timeline.boards().twin.unwrap()) == whole_state(expected.world()));
    }
}

#[test]
fn a_twin_that_cannot_differ_says_why() {
    for (configuration, steps, variation, why) in [
        (json!({ "experiment": 27 }), 1.0, "rules.communityMinimum=0", "only entities that are new"),
        (json!({ "experiment": 27 }), 0.0, "rules.repetition.threshold=2", "repetition is off"),
        (json!({ "experiment": 15 }), 0.0, "memory", "Try a later Step"),
        (json!({ "experiment": 15, "rules": "R" }), 5.0, "rules.duration=3", "Nothing rewinds"),
    ] {
        let mut desk = Desk::new(configuration);
        desk.send(step(steps));
        desk.send(compare(variation));
        let comparison = desk.send(step(5.0)).comparison.unwrap();
        assert!(comparison.why_alike.is_some_and(|said| said.contains(why)), "{variation}: {comparison:?}");
    }
}
