//! Copying, turning and pasting, as a program does it.

use pastlife_core::{Automaton, Position};
use pastlife_experiments::{Clip, Orientation, Region};
use pastlife_formats::clip;
use pastlife_session::{Reading, Simulation};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{Texts, configuration, everything, inspect, open, positions, refusal, seeded, stat};

pub const SPACESHIP: &str = "bob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!";
const AS_IT_IS: Orientation = Orientation { flip: false, turn: 0 };

pub fn empty(experiment: &str, width: u32, height: u32) -> Simulation {
    open(json!({ "experiment": experiment, "field": { "width": width, "height": height }, "start": { "id": "empty" } }))
}

/// The oblique spaceship, some Steps into its flight.
pub fn spaceship(steps: u64) -> Clip {
    let mut simulation = Simulation::import(SPACESHIP).unwrap();
    simulation.step(200 + steps).unwrap();
    let living = positions(&simulation).find(|&position| simulation.world().is_alive(position)).unwrap();
    simulation.world().copy(simulation.world().object_at(living).unwrap().unwrap()).unwrap()
}

fn orientation() -> impl Strategy<Value = Orientation> {
    (any::<bool>(), 0..4u8).prop_map(|(flip, turn)| Orientation { flip, turn })
}

/// All that decides a cell's future.
fn future_of(simulation: &Simulation, position: Position) -> Value {
    let cell = inspect(simulation, position);
    let pick = |from: &Value, keys: &[&str]| keys.iter().map(|&key| (key, from[key].clone())).collect();
    match cell.get("entity") {
        None => pick(&cell, &["history", "direction", "rewindSteps", "event", "legend"]),
        Some(Value::Null) => Value::Null,
        Some(entity) => {
            pick(entity, &["alive", "mode", "age", "history", "compass", "heading", "clockwise", "latched"])
        }
    }
}

fn futures(simulation: &Simulation) -> Vec<Vec<Value>> {
    let field = simulation.field();
    (0..field.height).map(|y| (0..field.width).map(|x| future_of(simulation, (x, y))).collect()).collect()
}

/// Flips and turns rows of cells, one move at a time, without the product's arithmetic.
fn oriented(mut rows: Vec<Vec<Value>>, Orientation { flip, turn }: Orientation) -> Vec<Vec<Value>> {
    let redirect = |rows: &mut Vec<Vec<Value>>, names: [&str; 8]| {
        for cell in rows.iter_mut().flatten() {
            for key in ["compass", "heading"] {
                let old = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"].iter().position(|name| cell[key] == *name);
                old.into_iter().for_each(|old| cell[key] = names[old].into());
            }
        }
    };
    if flip {
        rows.iter_mut().for_each(|row| row.reverse());
        redirect(&mut rows, ["N", "NW", "W", "SW", "S", "SE", "E", "NE"]);
        for sense in rows.iter_mut().flatten().filter_map(|cell| cell.get_mut("clockwise")) {
            *sense = (*sense == false).into();
        }
    }
    for _ in 0..turn {
        rows = (0..rows[0].len()).map(|x| rows.iter().rev().map(|row| row[x].clone()).collect()).collect();
        redirect(&mut rows, ["E", "SE", "S", "SW", "W", "NW", "N", "NE"]);
    }
    rows
}

fn is_blank(cell: &Value) -> bool {
    cell.is_null() || cell["direction"] == "forward" && !cell["history"].as_str().unwrap().contains('1')
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_turned_copy_has_the_turned_future_through_undo_links_and_snapshots(
        mut config in configuration(),
        orientation in orientation(),
        (cut_at, pasted_at, later) in (0..90u64, prop_oneof![Just(0u64), 0..90u64], 1..70u64),
        (interval, repeats) in (1..12u8, any::<bool>()),
    ) {
        let mut original = open(config.clone());
        original.step(cut_at).unwrap();
        if original.description().has_vacancies {
            // A newborn's compass depends on where it is born, so there must be no births.
            let repetition = json!({ "enabled": repeats, "threshold": 2 });
            let rules = json!({ "life": "B/S12", "compassInterval": interval, "repetition": repetition });
            original.set_rules(&rules.to_string()).unwrap();
            original.step(cut_at % 7).unwrap();
            config["rules"] = rules;
        }
        let field = original.field();
        let (width, height) = orientation.size((field.width, field.height));
        (config["field"]["width"], config["field"]["height"]) = (width.into(), height.into());
        (config["start"], config["seed"]) = (json!({ "id": "empty" }), 1.into());
        let mut copy = open(config);
        copy.step(pasted_at).unwrap();

        let before = copy.snapshot();
        copy.paste(&original.copy(Region::whole(field)).unwrap(), Some((0, 0)), orientation).unwrap();
        prop_assert_eq!(futures(&copy), oriented(futures(&original), orientation));
        prop_assert!(copy.undo().unwrap());
        prop_assert_eq!(copy.snapshot(), before);
        prop_assert!(copy.redo().unwrap());

        let mut copies = [copy.link_to_step().unwrap(), copy.snapshot()].map(|text| Simulation::import(&text).unwrap());
        original.step(later).unwrap();
        copy.step(later).unwrap();
        copy.seek(0).unwrap();
        copy.seek(pasted_at + later).unwrap();
        prop_assert_eq!(futures(&copy), oriented(futures(&original), orientation));
        for reopened in &mut copies {
            reopened.step(later).unwrap();
            prop_assert_eq!(everything(reopened), everything(&copy));
        }
    }

    #[test]
    fn only_a_blank_cell_gives_way_and_the_inspector_foretells_it(
        config in configuration(),
        (cut_at, pasted_at) in (0..50u64, 1..50u64),
        numbers in any::<[u32; 6]>(),
    ) {
        let (mut source, mut target) = (open(config.clone()), open(config));
        source.step(cut_at).unwrap();
        target.step(pasted_at).unwrap();
        let field = source.field();
        let size = Region { x: 0, y: 0, width: 1 + numbers[0] % field.width, height: 1 + numbers[1] % field.height };
        let [from, to] = [2, 4].map(|at| size.moved_to(((numbers[at] % 24).into(), (numbers[at + 1] % 16).into()), field));

        let mut expected = futures(&target);
        for offset in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
            let (cell, (x, y)) = (future_of(&source, from.cell(offset, field)), to.cell(offset, field));
            let under = &mut expected[y as usize][x as usize];
            if !is_blank(&cell) || is_blank(under) {
                *under = cell;
            }
        }
        target.paste(&source.copy(from).unwrap(), Some((to.x, to.y)), AS_IT_IS).unwrap();
        prop_assert_eq!(futures(&target), expected);

        let after: Vec<Value> = positions(&target).map(|position| inspect(&target, position)).collect();
        target.seek(pasted_at - 1).unwrap();
        for (position, cell) in positions(&target).zip(after) {
            let next = &inspect(&target, position)["next"];
            if let Some(entity) = cell.get("entity") {
                prop_assert_eq!(next["paint"] == "paste", entity["action"] == "none");
            } else {
                let outcome = json!({ "alive": cell["alive"], "direction": cell["direction"], "event": cell["event"] });
                prop_assert_eq!(next, &outcome);
            }
        }
    }

    #[test]
    fn advancing_a_clip_is_the_same_as_pasting_it_and_taking_a_step(config in configuration(), cut_at in 0..50u64) {
        let mut source = open(config);
        source.step(cut_at).unwrap();
        if source.description().has_vacancies {
            source.set_rules(r#"{ "life": "B/S12" }"#).unwrap();
        }
        let clip = source.world().copy(Region::whole(source.field())).unwrap();
        let (advanced, (dx, dy)) = clip.advanced(clip.rules()).unwrap();

        let [mut stepped, mut pasted] = [(); 2].map(|()| empty(source.description().id, 40, 40));
        if source.description().has_vacancies {
            stepped.set_rules(r#"{ "life": "B/S12" }"#).unwrap();
        }
        stepped.step(cut_at).unwrap();
        stepped.paste(&clip::write(&clip), Some((8, 8)), AS_IT_IS).unwrap();
        stepped.step(1).unwrap();
        pasted.step(cut_at + 1).unwrap();
        pasted.paste(&clip::write(&advanced), Some(((8 + dx) as u32, (8 + dy) as u32)), AS_IT_IS).unwrap();
        let occupied = |simulation| -> Vec<Option<Value>> {
            futures(simulation).into_iter().flatten().map(|cell| Some(cell).filter(|cell| !is_blank(cell))).collect()
        };
        prop_assert_eq!(occupied(&pasted), occupied(&stepped));
    }
}

#[test]
fn the_spaceship_that_a_click_takes_flies_on_in_every_phase() {
    for phase in 0..20 {
        let (ship, mut simulation) = (spaceship(phase), empty("015", 64, 64));
        simulation.paste(&clip::write(&ship), Some((10, 10)), AS_IT_IS).unwrap();
        let living = |simulation: &Simulation| -> Vec<Position> {
            positions(simulation).filter(|&position| simulation.world().is_alive(position)).collect()
        };
        let expected: Vec<Position> = living(&simulation).iter().map(|(x, y)| (x + 10, y + 25)).collect();
        simulation.step(100).unwrap();
        assert_eq!(living(&simulation), expected, "phase {phase}");
    }
}

#[test]
fn a_life_pattern_joins_the_board_under_the_rules_of_the_board() {
    for experiment in ["015", "027"] {
        let mut simulation = empty(experiment, 10, 10);
        let rules = simulation.world().rules();
        simulation.paint("alive", &[(5, 5)]).unwrap();
        simulation.paste("x = 3, y = 2, rule = B36/S23\n3o$o!", Some((9, 0)), Orientation::CLOCKWISE).unwrap();
        let living: Vec<Position> = positions(&simulation).filter(|&cell| simulation.world().is_alive(cell)).collect();
        assert_eq!(living, [(0, 0), (9, 0), (0, 1), (0, 2), (5, 5)]);
        assert_eq!(simulation.world().rules(), rules);
    }
}

#[test]
fn a_clip_by_itself_opens_in_the_middle_under_its_own_rules_and_reset_brings_it_back() {
    let mut source = open(json!({ "experiment": "027", "rules": { "compassInterval": 5, "life": "B3/S23" } }));
    source.step(30).unwrap();
    let text = source.copy(Region { x: 60, y: 70, width: 40, height: 20 }).unwrap();

    let mut opened = Simulation::import(&text).unwrap();
    assert_eq!(opened.world().rules(), source.world().rules());
    assert!(stat(&opened, "alive") > 0);
    assert_eq!(opened.copy(Region { x: 60, y: 70, width: 40, height: 20 }).unwrap(), text);
    let start = opened.snapshot();
    opened.step(9).unwrap();
    opened.reset().unwrap();
    assert_eq!(opened.snapshot(), start);
    assert_eq!(Simulation::import(&opened.configuration_text()).unwrap().snapshot(), start);
}

#[test]
fn a_clip_survives_a_forum_and_a_mail_program() {
    let ship = spaceship(0);
    let text = clip::write(&ship);
    assert!(text.len() < 600, "{} characters", text.len());
    let lines: Vec<&str> = text.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect();
    for posted in [
        format!("A PastlifeClip follows. {text} Is it new?"),
        format!("[code]{text}[/code]"),
        format!("```\n{}\n```", lines.join("\n")),
        format!("On Monday, someone wrote:\r\n> > {}\r\n\r\nThanks", lines.join("\r\n> > ")),
        format!("“{}”.", lines.join("\u{200b}\u{a0}")),
        text.replace('+', "\\+"),
    ] {
        assert_eq!(clip::read(&posted).as_ref(), Ok(&ship), "{posted}");
        assert_eq!(Simulation::import(&posted).unwrap().snapshot(), Simulation::import(&text).unwrap().snapshot());
    }
}

#[test]
fn a_damaged_clip_is_refused() {
    let text = clip::write(&spaceship(0));
    let start = text.find(':').unwrap() + 1;
    for place in start..text.len() - 1 {
        let other = if &text[place..=place] == "x" { "y" } else { "x" };
        for damaged in [text[..place].to_owned(), format!("{}{other}{}", &text[..place], &text[place + 1..])] {
            assert_eq!(refusal(&damaged), "This clip is cut short or damaged. Copy all of it again.");
        }
    }
    assert!(refusal(&text.replace("Clip1:", "Clip2:")).contains("from a later Pastlife"));
}

#[test]
fn a_paste_that_cannot_be_made_says_why_and_changes_nothing() {
    let ship = empty("015", 30, 30).copy(Region { x: 0, y: 0, width: 12, height: 9 }).unwrap();
    let bounded = json!({ "experiment": "015", "field": { "width": 20, "height": 20, "topology": "bounded" } });
    for (mut simulation, corner, message) in [
        (empty("027", 20, 20), (0, 0), "This clip is from experiment 015, and cannot join a board of 027."),
        (empty("015", 11, 20), (0, 0), "This 12 × 9 clip is larger than the 11 × 20 field."),
        (open(bounded), (9, 0), "At (9, 0), this 12 × 9 clip is not inside the 20 × 20 field."),
    ] {
        let before = simulation.snapshot();
        assert_eq!(simulation.paste(&ship, Some(corner), AS_IT_IS).unwrap_err().to_string(), message);
        assert_eq!(simulation.snapshot(), before);
        assert!(!simulation.undo().unwrap());
    }
}

#[test]
fn the_limit_counts_only_cells_that_are_not_empty_ground() {
    let mut sparse = empty("015", 2048, 2048);
    sparse.step(100).unwrap();
    sparse.paste(SPACESHIP, None, AS_IT_IS).unwrap();
    assert!(sparse.copy(Region::whole(sparse.field())).unwrap().len() < 200);

    let full =
        json!({ "experiment": "015", "field": { "width": 1025, "height": 1024 }, "start": { "densityPercent": 100 } });
    let full = open(full);
    assert!(full.copy(Region::whole(full.field())).unwrap_err().to_string().contains("at most 1,048,576 cells"));
    let largest = full.copy(Region { x: 0, y: 0, width: 1024, height: 1024 }).unwrap();
    assert_eq!(clip::read(&largest).unwrap().occupied_cells().count(), Clip::MAX_CELLS);
}
