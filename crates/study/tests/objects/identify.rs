use pastlife_core::{Automaton, Field, Span, Tool, Topology};
use pastlife_experiments::{ErrorKind, Orientation, Region};
use pastlife_study::identify::{Identifier, ObjectKind, explain_cycle, identify, steps_of_a_loop};

use super::*;

/// RLE, period and apgcode, as the literature has them.
const CLASSICS: [(&str, u32, &str); 24] = [
    ("2o$2o!", 1, "xs4_33"),
    ("b2o$o2bo$b2o!", 1, "xs6_696"),
    ("b2o$o2bo$bobo$2bo!", 1, "xs7_2596"),
    ("2o$obo$bo!", 1, "xs5_253"),
    ("2o$obo$b2o!", 1, "xs6_356"),
    ("bo$obo$bo!", 1, "xs4_252"),
    ("b2o$o2bo$o2bo$b2o!", 1, "xs8_6996"),
    ("2o$obo$bobo$2bo!", 1, "xs7_25ac"),
    ("bo$obo$bobo$2bo!", 1, "xs6_25a4"),
    ("b2o$o2bo$bo2bo$2b2o!", 1, "xs8_69ic"),
    ("2o$obo$2bo$2b2o!", 1, "xs7_178c"),
    ("2obo$ob2o!", 1, "xs6_bd"),
    ("2o$o2bo$2b2o!", 1, "xs6_39c"),
    ("3o!", 2, "xp2_7"),
    ("b3o$3o!", 2, "xp2_7e"),
    ("2o$2o$2b2o$2b2o!", 2, "xp2_318c"),
    ("2bo$obo$bobo$bo!", 2, "xp2_2a54"),
    (
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
        3,
        "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
    ),
    ("3o$3o$3o$3b3o$3b3o$3b3o!", 8, "xp8_gk2gb3z11"),
    ("2bo4bo$2ob4ob2o$2bo4bo!", 15, "xp15_4r4z4r4"),
    ("bo$2bo$3o!", 4, "xq4_153"),
    ("bo2bo$o$o3bo$4o!", 4, "xq4_6frc"),
    ("3bo$bo3bo$o$o4bo$5o!", 4, "xq4_27dee6"),
    ("3b2o$bo4bo$o$o5bo$6o!", 4, "xq4_27deee6"),
];

#[test]
fn classic_objects_have_their_known_periods_and_apgcodes() {
    for (rle, period, code) in CLASSICS {
        let found = identified(&world_of(rle, plain_life()));
        assert_eq!((found.period, found.code.as_deref()), (Some(period), Some(code)), "{rle}");
        assert_eq!((found.hidden_period, found.steps, found.needs_memory), (Some(period), 0, false), "{rle}");
        assert_eq!(found.kind == ObjectKind::Spaceship, code.starts_with("xq"));
    }
}

#[test]
fn the_two_objects_that_need_memory_have_one_code_in_every_phase_and_orientation() {
    for (seed, period, sentence) in [
        (SPACESHIP_SEED, 20, "A spaceship. Every 20 Steps it moves 2 right and 5 down. It needs its memory."),
        (OSCILLATOR_SEED, 12, "An oscillator. It repeats every 12 Steps. It needs its memory."),
    ] {
        let mut world = world_of(seed, default_rules());
        let code = identified(&world).code;
        world.step(100);
        for orientation in std::iter::repeat_with(Orientation::all).flatten().take(period) {
            world.step(1);
            assert_eq!(identified(&world).sentence, sentence);
            let clip = identify(&Specimen::lift(&world, None, 0).unwrap()).unwrap().clip().unwrap().unwrap();
            let turned = identified_clip(&clip.oriented(orientation).unwrap());
            assert_eq!((&turned.code, turned.steps), (&code, 0));
        }
    }
}

#[test]
fn it_says_what_becomes_of_classics_under_the_default_rules() {
    let of = |rle| identified(&world_of(rle, default_rules()));
    let glider = of("bo$2bo$3o!");
    assert!(glider.code.as_deref() == Some("xs4_33") && glider.sentence.starts_with("After "), "{glider:?}");
    assert_eq!(of("2bo4bo$2ob4ob2o$2bo4bo!").kind, ObjectKind::Dies);
    assert_eq!(of("b2o$2o$bo!").kind, ObjectKind::Unknown);

    let beehive = of("b2o$o2bo$b2o!");
    assert_eq!(beehive.sentence, "A still life. It looks still, but its memory repeats every 2 Steps.");
    assert!(beehive.apgcode() == Some("xs6_696") && beehive.code.as_deref() != Some("xs6_696"));
}

#[test]
fn objects_that_differ_only_in_memory_have_different_codes() {
    let mut beehive = world_of("b2o$o2bo$b2o!", default_rules());
    beehive.step(41);
    let in_step = identified(&beehive);
    beehive.paint(Tool::Dead, &[Span::cell((79, 79))]);
    let out_of_step = identified(&beehive);
    assert_eq!(in_step.apgcode(), out_of_step.apgcode());
    assert_ne!(in_step.code, out_of_step.code);
}

#[test]
fn a_spaceship_is_itself_across_the_edges_of_a_torus_and_explains_its_lap() {
    let mut world = composition("spaceship").build().unwrap();
    world.step(100);
    for _ in 0..20 {
        world.step(21);
        let found = identified(&world);
        assert_eq!((found.dx, found.dy, found.steps), (2, 5, 0));
    }
    let sentence = "From Step 41, a spaceship. Every 20 Steps it moves 2 right and 5 down";
    assert_eq!(explain_cycle(&world, 800, 41).as_deref(), Some(sentence));
    assert_eq!(explain_cycle(&world_of("3o!", plain_life()), 2, 0), None);
}

#[test]
fn the_new_compositions_do_what_their_lines_say() {
    let of = |id| identified(&composition(id).build().unwrap());
    assert_eq!((of("spaceship").steps, of("turning-oscillator").period), (41, Some(12)));
    assert_eq!(of("collision").code, of("spaceship").code);
    let mut collision = composition("collision").build().unwrap();
    collision.step(2000);
    assert_eq!(identified(&collision).code, of("spaceship").code);
}

#[test]
fn a_region_is_identified_without_what_is_around_it() {
    let world = world_of("3o7b2o$10b2o!", plain_life());
    let code = |x| {
        let specimen = Specimen::lift(&world, Some(Region { x, y: 70, width: 20, height: 20 }), 0).unwrap();
        identify(&specimen).unwrap().identification.code
    };
    assert_eq!([code(60), code(80), code(0)], [Some("xp2_7".into()), Some("xs4_33".into()), None]);
}

#[test]
fn in_027_a_traveler_is_a_spaceship_whatever_its_compass_does() {
    let mut world = world_of("o!", Rules::default_for(ExperimentId::Wander));
    let first = identified(&world);
    assert_eq!((first.kind, first.period, first.hidden_period), (ObjectKind::Spaceship, Some(1), Some(1)));
    assert!(first.needs_memory);
    world.step(13);
    assert_eq!(identified(&world), first);

    let block = identified(&world_of("2o$2o!", composition("travelers-and-communities").rules));
    assert_eq!((block.code.as_deref(), block.needs_memory), (Some("xs4_33"), false));
}

#[test]
fn an_oscillator_may_be_1074_cells_wide_but_not_fill_the_largest_field() {
    let mut world =
        World::empty(Field { width: 4096, height: 1100, topology: Topology::Bounded }, 0, plain_life()).unwrap();
    // A barber pole: a diagonal of sparks between two hooks.
    let hook = [(0, 0), (1, 0), (0, 1), (2, 1)];
    let sparks = (1..536).flat_map(|n| [(2 * n, 2 * n + 1), (2 * n + 2, 2 * n + 1)]);
    let cells = hook.into_iter().chain(sparks.take(2 * 534 + 1)).chain([
        (1073, 1072),
        (1072, 1073),
        (1073, 1073),
        (1072, 1071),
    ]);
    world.paint(Tool::Alive, &cells.map(|(x, y)| Span::cell((x + 5, y + 5))).collect::<Vec<_>>());
    let found = identified(&world);
    assert_eq!(
        (found.kind, found.period, found.steps, found.parts.unwrap().len()),
        (ObjectKind::Oscillator, Some(2), 0, 1)
    );

    world.paint(Tool::Alive, &[Span::cell((4090, 0))]);
    assert_eq!(Specimen::lift(&world, None, 0).unwrap_err().kind, ErrorKind::OverLimit);
}

#[test]
fn the_r_pentomino_of_plain_life_becomes_its_known_objects() {
    let found =
        identify(&Specimen::lift(&world_of("b2o$2o$bo!", plain_life()), None, 0).unwrap().without_its_field()).unwrap();
    assert_eq!(
        found.identification.sentence,
        "After 1,103 Steps it becomes six gliders, four blinkers, eight blocks, four beehives, a boat and two other \
         still lifes, which never meet."
    );
    assert_eq!((found.identification.kind, found.parts.len()), (ObjectKind::Several, 25));
}

#[test]
fn parts_say_where_they_are_and_in_which_phase() {
    let found =
        identify(&Specimen::lift(&world_of("3o$o$bo8$20bo$21bo$19b3o!", plain_life()), None, 0).unwrap()).unwrap();
    let glider = |shift| found.parts.iter().find(|part| part.shift() == shift).unwrap();
    let (up, down) = (glider((-1, -1)), glider((1, 1)));
    assert_eq!(
        (up.code(), up.place_at(0), up.place_at(40), down.place_at(0)),
        ("xq4_153", (69, 73), (59, 63), (88, 83))
    );
    assert_eq!(((up.phase_at(0) + 1) % 4, up.phase_at(8)), (up.phase_at(1), up.phase_at(0)));
    assert_eq!(found.identification.sentence, "Two gliders, which never meet.");
}

#[test]
fn an_explosion_is_given_up_early_unless_more_steps_are_asked_for() {
    let specimen = Specimen::lift(&world_of("b2o$2o$bo!", default_rules()), None, 0).unwrap();
    let early = identify(&specimen).unwrap().identification;
    assert!(early.sentence.starts_with("It explodes") && early.steps < 1200, "{early:?}");
    assert_eq!(Identifier::default().identify(&specimen, Some(1500)).unwrap().identification.steps, 1500);
}

#[test]
fn a_loop_lasts_one_period_or_is_refused() {
    let steps = |world: &World, follows| {
        steps_of_a_loop(world, Region::whole(world.field()), follows, &identified(world)).map_err(|error| error.message)
    };
    let mut world = composition("spaceship").build().unwrap();
    assert_eq!(steps(&world, true), Err("This does not repeat yet. Take 41 Steps more first.".into()));
    world.step(100);
    assert_eq!((steps(&world, true), steps(&world, false)), (Ok(20), Ok(800)));
    assert_eq!(steps(&world_of("3o!", plain_life()), false), Ok(2));
    assert!(steps(&world_of(PUFFER_SEED, default_rules()), true).unwrap_err().starts_with("This has no period"));
}
