//! What a page can do before it has the code that changes and stores boards.

use pastlife_experiments::ViewId;
use pastlife_session::{Command, ControlId, Frame, ToolId};

use super::desk::{Desk, drag, press, step};
use super::*;

fn default_board(wanders: bool) -> Desk {
    Desk::new(json!({ "experiment": if wanders { "027" } else { "015" } }))
}

/// Watches with a command, and gives the first frame after any seek has ended.
fn watch(desk: &mut Desk, command: Command) -> Frame {
    assert!(desk.session.watch(command).unwrap().is_none());
    std::iter::repeat_with(|| desk.session.frame_without_saving(&|| 0.0))
        .find(|frame| frame.status.as_ref().unwrap().journey.is_none())
        .unwrap()
}

fn watching_command() -> impl Strategy<Value = Command> {
    let pixel = || (0.0..400.0, 0.0..400.0);
    prop_oneof![
        (1..30u8).prop_map(|count| step(count.into())),
        (0..30u8).prop_map(|step| Command::GoTo { step: step.into() }),
        Just(Command::StepBack),
        Just(Command::BackToStart),
        (0..5u8).prop_map(|place| Command::SetSpeed { place: place.into() }),
        (0.5..3.0, pixel()).prop_map(|(factor, (x, y))| Command::ZoomAt { factor, x, y }),
        pixel().prop_map(|(dx, dy)| Command::Pan { dx, dy }),
        Just(Command::SetView { view: ViewId::DeadAndAlive }),
        pixel().prop_map(|(x, y)| press(x, y)),
        pixel().prop_map(|(x, y)| drag(x, y)),
        Just(Command::Release),
        Just(Command::MoveCursor { dx: 1.0, dy: 0.0 }),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_watched_board_stores_nothing_and_comes_back_from_its_tab_state(
        wanders in any::<bool>(),
        commands in prop::collection::vec(watching_command(), 1..10),
    ) {
        let (mut watched, mut tab) = (default_board(wanders), None);
        for command in commands {
            let keep = watch(&mut watched, command).keep.unwrap();
            prop_assert!(keep.saves.is_empty());
            tab = Some(keep.tab);
        }
        let tab = tab.unwrap();

        let mut reloaded = default_board(wanders);
        reloaded.session.restore_tab(tab.clone()).unwrap();
        let restored = watch(&mut reloaded, Command::Release).keep.unwrap().tab;
        prop_assert_eq!(reloaded.session.snapshot(), watched.session.snapshot());
        prop_assert_eq!(json!(restored), json!(tab));
    }
}

#[test]
fn a_command_that_may_change_the_board_is_given_back_undone() {
    let mut desk = default_board(false);
    let before = desk.session.snapshot();
    for command in [
        Command::Reset,
        Command::PressButton { control: ControlId::NewSeed },
        Command::OpenComposition { id: "frost".into() },
        Command::Undo,
    ] {
        assert!(desk.session.watch(command).unwrap().is_some());
    }
    watch(&mut desk, Command::SetTool { tool: ToolId::Alive });
    assert!(desk.session.watch(press(200.0, 200.0)).unwrap().is_some());
    assert_eq!(desk.session.snapshot(), before);
}
