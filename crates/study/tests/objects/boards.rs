//! Identify says what the board's own cells go on to do, whatever was done to the board before.

use std::collections::BTreeSet;

use pastlife_core::{Automaton, Field, Position, Span, Tool, Topology};
use pastlife_experiments::Region;
use pastlife_study::identify::{Caveat, Identified, ObjectKind, identify};

use super::*;

const FIELD: Field = Field { width: 96, height: 80, topology: Topology::Toroidal };

fn living(world: &World) -> BTreeSet<Position> {
    world.positions(|word| world.alive(word)).collect()
}

fn erase(world: &mut World, region: Region) {
    world.paint(Tool::Erase, &region.spans(world.field()).map(|(_, span)| span).collect::<Vec<_>>());
}

fn draw(world: &mut World, rle: &str, (x, y): Position) {
    let (cells, field) = (living(&world_of(rle, plain_life())), world.field());
    let (left, top) = cells.iter().fold((u32::MAX, u32::MAX), |least, cell| (least.0.min(cell.0), least.1.min(cell.1)));
    let place = |cell: &Position| Span::cell(((x + cell.0 - left) % field.width, (y + cell.1 - top) % field.height));
    world.paint(Tool::Alive, &cells.iter().map(place).collect::<Vec<_>>());
}

fn identified_in(world: &World, region: Option<Region>, seed: u32) -> Identified {
    identify(&Specimen::lift(world, region, seed).unwrap()).unwrap()
}

/// Runs the board to see that its living cells become the parts that were found, at the very Step that was given.
fn assert_comes_true(found: &Identified, world: &World, context: &str) {
    let (mut world, field, steps) = (world.try_clone().unwrap(), world.field(), i64::from(found.identification.steps));
    let foreseen = |step: i64| -> BTreeSet<Position> {
        let cells = found.parts.iter().flat_map(|part| part.living_at(step));
        cells
            .map(|(x, y)| (x.rem_euclid(field.width as i32) as u32, y.rem_euclid(field.height as i32) as u32))
            .collect()
    };
    // What moves comes to an edge in the end.
    let stays = found.parts.iter().all(|part| part.shift() == (0, 0));
    let lasts = if stays { 200 } else { found.parts.iter().map(|part| part.period()).max().unwrap() as i64 };
    for step in 0..steps + lasts {
        if step + 1 >= steps {
            assert_eq!(
                living(&world) == foreseen(step),
                step >= steps,
                "{context}, {step}: {:?}",
                found.identification
            );
        }
        world.step(1);
    }
}

#[test]
fn a_drawing_on_a_board_that_has_just_been_cleared_lies_on_new_ground() {
    let mut world = Configuration::default_for(ExperimentId::Rewind).build().unwrap();
    world.step(100);
    let whole = Region::whole(world.field());
    erase(&mut world, whole);
    draw(&mut world, "o$o2bo$ob2o$bobo!", (78, 78));
    for region in [Some(Region { x: 76, y: 76, width: 8, height: 8 }), None] {
        let found = identified_in(&world, region, 0);
        let cells: usize = found.parts.iter().map(|part| part.living_at(0).len()).sum();
        assert_eq!((cells, found.identification.steps), (16, 160));
        assert_comes_true(&found, &world, "cleared");
    }
}

#[test]
fn with_a_trigger_on_0_the_answer_is_the_same_at_every_step() {
    let mut world = world_of("2o$ob2o$2bo$3bo$b3o!", rules_of("R0357/F08/D3"));
    let first = identified(&world);
    assert_eq!(first.period, Some(2));
    for _ in 0..40 {
        world.step(1);
        let found = identified_in(&world, None, 0);
        assert_eq!((&found.identification.code, found.identification.period), (&first.code, Some(2)));
        assert_comes_true(&found, &world, "restless");
    }
}

#[test]
fn a_torus_is_cut_where_nothing_crosses() {
    // The first glider meets the block inside the field, and the second across its edges.
    for rle in ["bo$2bo$3o145$146b2o$146b2o!", "3o$o$bo145$146b2o$146b2o!"] {
        let world = world_of(rle, plain_life());
        let found = identified_in(&world, None, 0);
        assert!(found.identification.steps > 30 && found.identification.caveats.is_empty(), "{rle}");
        assert_comes_true(&found, &world, rle);
    }
    assert_eq!(identified(&world_of("bo$2bo$3o145$146b2o$146b2o!", plain_life())).kind, ObjectKind::Dies);
}

#[test]
fn a_tight_box_round_a_spaceship_brings_its_memory_and_not_its_neighbors() {
    let mut world = world_of(SPACESHIP_SEED, default_rules());
    let code = identified(&world).code;
    world.step(60);
    for _ in 60..100 {
        let cells = living(&world);
        let (xs, ys): (BTreeSet<u32>, BTreeSet<u32>) = cells.iter().copied().unzip();
        let (x, y) = (*xs.first().unwrap(), *ys.first().unwrap());
        let tight = Region { x, y, width: xs.last().unwrap() - x + 1, height: ys.last().unwrap() - y + 1 };
        let mut crowded = world.try_clone().unwrap();
        draw(&mut crowded, "b2o$2o$bo!", (x + 30, y));
        let found = identified_in(&crowded, Some(tight), 0).identification;
        assert_eq!((&found.code, found.steps), (&code, 0), "{}", world.generation());
        world.step(1);
    }
}

#[test]
fn in_027_it_follows_the_boards_own_compasses_and_says_when_they_matter() {
    let (base, mut answers) = (Configuration::default_for(ExperimentId::Wander), BTreeSet::new());
    for seed in 1..=12 {
        let world = Configuration { start: Start::Pattern("2o$bo!".into()), seed, ..base.clone() }.build().unwrap();
        let found = identified_in(&world, None, seed);
        if !matches!(found.identification.kind, ObjectKind::Unknown | ObjectKind::Puffer) {
            assert_comes_true(&found, &world, &format!("seed {seed}"));
        }
        let rests_on_compasses = found.identification.caveats.contains(&Caveat::Compasses);
        assert_eq!(rests_on_compasses, found.identification.sentence.contains("newborns' compasses"));
        answers.insert(rests_on_compasses);
    }
    assert!(answers.contains(&true));
}

#[test]
fn it_says_when_the_field_is_too_small_for_what_happens() {
    let mut world = World::empty(Field { topology: Topology::Bounded, ..FIELD }, 0, plain_life()).unwrap();
    draw(&mut world, "3o!", (20, 0));
    assert_eq!(identified(&world).caveats, [Caveat::SmallField]);
}

fn random_rules(dice: &mut Dice, experiment: ExperimentId) -> Rules {
    let life = ["B3/S23", "B3/S23", "B36/S23", "B37/S2", "B367/S18"][dice.below(5) as usize];
    let zero = if dice.below(4) == 0 { "0" } else { "" };
    let memory = format!("/R{zero}{}/F{}/D{}", dice.some_of("345678"), dice.some_of("012345678"), 1 + dice.below(14));
    let text = if experiment == ExperimentId::Rewind { format!("{life}{memory}") } else { life.into() };
    Rules::default_for(experiment).with_rule_string(&text).unwrap()
}

/// A board after some Steps, Clears, strokes, pastes and changes of rules, with something small on it.
fn random_board(dice: &mut Dice, seed: u32) -> World {
    let experiment = if dice.below(5) == 0 { ExperimentId::Wander } else { ExperimentId::Rewind };
    let field = Field { topology: if dice.below(4) == 0 { Topology::Bounded } else { Topology::Toroidal }, ..FIELD };
    let mut world = World::empty(field, seed, random_rules(dice, experiment)).unwrap();
    let spot = Region { x: dice.below(field.width), y: dice.below(field.height), width: 5, height: 4 };
    let near = |dice: &mut Dice, width, height| {
        let corner = (i64::from(spot.x + dice.below(9)) - 4, i64::from(spot.y + dice.below(9)) - 4);
        Region { width, height, ..spot }.moved_to(corner, field)
    };
    let scribble = |dice: &mut Dice, world: &mut World| {
        let cells = near(dice, 5, 4).spans(field).flat_map(|(_, span)| span.positions());
        world.paint(Tool::Alive, &cells.filter(|_| dice.below(5) < 2).map(Span::cell).collect::<Vec<_>>());
    };
    for _ in 0..dice.below(8) {
        match dice.below(7) {
            0 => erase(&mut world, Region::whole(field)),
            1 => erase(&mut world, near(dice, 14, 9)),
            2 => world.set_rules(random_rules(dice, experiment)).unwrap(),
            3 => {
                let (clip, place) = (world.copy(near(dice, 8, 8)).unwrap(), near(dice, 8, 8));
                world.step(dice.below(3).into());
                world.paste(&clip, (place.x, place.y)).unwrap();
            }
            4 => scribble(dice, &mut world),
            _ => world.step(dice.below(40).into()),
        }
    }
    scribble(dice, &mut world);
    world
}

#[test]
fn on_random_boards_the_answer_comes_true_and_stays_the_same() {
    let (mut checked, mut with_codes) = (0, 0);
    for seed in 0..250 {
        let mut dice = Dice::new(seed.into());
        let mut world = random_board(&mut dice, seed);
        let specimen = Specimen::lift(&world, None, seed).unwrap();
        let found = pastlife_study::identify::Identifier::default().identify(&specimen, Some(400)).unwrap();
        let Identification { kind, code, caveats, steps, .. } = &found.identification;
        if matches!(kind, ObjectKind::Unknown | ObjectKind::Gun | ObjectKind::Puffer)
            || caveats.contains(&Caveat::SmallField)
        {
            continue;
        }
        assert_comes_true(&found, &world, &format!("seed {seed}"));
        checked += 1;
        if code.is_some() && (*kind != ObjectKind::Spaceship || world.field().topology == Topology::Toroidal) {
            with_codes += 1;
            for stride in [1, 1, 1 + dice.below(steps + 1), dice.below(70)] {
                world.step(stride.into());
                assert_eq!(&identified_in(&world, None, seed).identification.code, code, "seed {seed}");
            }
        }
    }
    assert!(checked > 90 && with_codes > 40, "{checked}, {with_codes}");
}

#[test]
fn the_rule_range_holds_just_the_rules_under_which_the_run_is_the_same() {
    let life_story = |rle: &str, rules: Rules| {
        let mut world = world_of(rle, rules);
        let states = std::iter::repeat_with(|| {
            world.step(1);
            world.state_fingerprint()
        });
        states.take(200).collect::<Vec<_>>()
    };
    let cases =
        [(SPACESHIP_SEED, "D12"), (PUFFER_SEED, "D12"), (GUN_SEED, GUN_RULES), ("2o$2o!", "D12"), ("3o$obo!", "D12")];
    for (rle, rules) in cases.map(|(rle, rules)| (rle, rules_of(rules))) {
        let (range, story) = (identified(&world_of(rle, rules)).rule_range.unwrap(), life_story(rle, rules));
        let [Rules::Rewind(least), Rules::Rewind(most), Rules::Rewind(own)] =
            [rules_of(&range.least), rules_of(&range.most), rules]
        else {
            unreachable!()
        };
        let does_the_same = |other| life_story(rle, Rules::Rewind(other)) == story;
        assert!(does_the_same(least) && does_the_same(most), "{rle}");
        for count in 1..=8 {
            let is_free = least.reverse.contains(count) != most.reverse.contains(count);
            assert_eq!(
                does_the_same(pastlife_core::rewind::Rules { reverse: own.reverse.toggled(count), ..own }),
                is_free
            );
            let is_free = least.release.contains(count) != most.release.contains(count);
            assert_eq!(
                does_the_same(pastlife_core::rewind::Rules { release: own.release.toggled(count), ..own }),
                is_free
            );
        }
    }
}
