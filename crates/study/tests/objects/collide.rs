//! Collisions: the known tables of Life, and lines that come true on a board.

use std::collections::BTreeSet;

use pastlife_core::{Automaton, Field, Position, Topology};
use pastlife_experiments::ErrorKind;
use pastlife_formats::clip;
use pastlife_study::Job;
use pastlife_study::collide::{Collision, CollisionGallery, Collisions, Role};
use pastlife_study::identify::{ObjectKind, identify};
use pastlife_study::library::Library;

use super::*;

const GLIDER: &str = "bo$2bo$3o!";
const BLOCK: &str = "2o$2o!";
const BLINKER: &str = "3o!";
/// No spaceship gets round a field of this side before a test is done with it.
const SIDE: u32 = 400;

fn drawn(pattern: &str, rules: Rules) -> Specimen {
    Specimen::lift(&world_of(pattern, rules), None, 0).unwrap()
}

fn from_library(name: &str) -> Specimen {
    let library = Library::new(&Configuration::default_for(ExperimentId::Rewind)).unwrap();
    let card = library.objects.iter().find(|card| card.name.as_deref() == Some(name)).unwrap();
    Specimen::of_clip(&clip::read(&card.clip).unwrap(), default_rules()).unwrap()
}

fn all_of(a: &Specimen, b: &Specimen) -> Vec<Collision> {
    let collisions = Collisions::new(a, b).unwrap();
    collisions.run(0..collisions.item_count()).unwrap()
}

fn in_life(a: &str, b: &str) -> Vec<Collision> {
    all_of(&drawn(a, plain_life()), &drawn(b, plain_life()))
}

fn leaving_nothing(collisions: &[Collision]) -> usize {
    collisions.iter().filter(|collision| collision.identification.kind == ObjectKind::Dies).count()
}

/// A collision's clip on a field at Step 0.
fn opened(collision: &Collision) -> World {
    let clip = clip::read(&collision.clip).unwrap();
    let field = Field { width: SIDE, height: SIDE, topology: Topology::Toroidal };
    let mut world = World::empty(field, 0, clip.rules()).unwrap();
    world.paste(&clip, clip.centered_on(field)).unwrap();
    world
}

fn living(world: &World) -> BTreeSet<Position> {
    world.positions(|word| world.alive(word)).collect()
}

/// Plays a collision's clip, to see that it does what its line says.
fn assert_comes_true(collision: &Collision) {
    let mut world = opened(collision);
    let found = identify(&Specimen::lift(&world, None, 0).unwrap().without_its_field()).unwrap();
    let (said, seen) = (&collision.identification, &found.identification);
    assert_eq!((said.kind, &said.parts, said.steps), (seen.kind, &seen.parts, seen.steps), "{}", collision.clip);
    for step in 0..i64::from(said.steps) + 40 {
        if step + 1 >= said.steps.into() {
            let foreseen = found.parts.iter().flat_map(|part| part.living_at(step));
            let foreseen =
                foreseen.map(|(x, y)| (x.rem_euclid(SIDE as i32) as u32, y.rem_euclid(SIDE as i32) as u32)).collect();
            assert_eq!(living(&world) == foreseen, step >= said.steps.into(), "{step}: {}", collision.clip);
        }
        world.step(1);
    }
}

#[test]
fn two_gliders_have_the_71_known_collisions() {
    let collisions = in_life(GLIDER, "3o$o$bo!");
    // The middle of two gliders that fly head-on stays where it is.
    let is_head_on = |collision: &&Collision| {
        let mut world = opened(collision);
        let sum = |world: &World| living(world).iter().fold((0, 0), |sum, cell| (sum.0 + cell.0, sum.1 + cell.1));
        let before = sum(&world);
        world.step(4);
        sum(&world) == before
    };
    let head_on = collisions.iter().filter(is_head_on).count();
    assert_eq!((collisions.len(), head_on, leaving_nothing(&collisions)), (71, 33, 28));
    collisions.iter().for_each(assert_comes_true);
}

#[test]
fn a_glider_and_a_block_have_the_6_known_collisions() {
    let collisions = in_life(GLIDER, BLOCK);
    assert_eq!((collisions.len(), leaving_nothing(&collisions)), (6, 3));
    // One leaves a block, but has moved it.
    assert_eq!(collisions.iter().filter(|collision| collision.leaves == "a block").count(), 1);
    assert!(collisions.iter().all(|collision| collision.role.is_none()));
    collisions.iter().for_each(assert_comes_true);
}

#[test]
fn the_fishhook_eats_a_glider_and_the_pentadecathlon_turns_one_back() {
    let has = |b: &str, role| in_life(GLIDER, b).iter().any(|collision| collision.role == Some(role));
    assert!(has("2o$obo$2bo$2b2o!", Role::Eater));
    assert!(has("2bo4bo$2ob4ob2o$2bo4bo!", Role::Reflector));
}

#[test]
fn the_table_is_the_same_however_the_two_are_given() {
    let results = |a: &str, b: &str| {
        let mut results: Vec<String> = in_life(a, b).into_iter().map(|collision| collision.leaves).collect();
        results.sort();
        results
    };
    let lightweight = "bo2bo$o$o3bo$4o!";
    assert_eq!(results(GLIDER, lightweight), results(lightweight, "obo$2o$bo!"));
}

#[test]
fn under_the_default_rules_a_block_eats_each_spaceship() {
    for name in ["Slant spaceship", "Period-6 spaceship", "Period-3 spaceship", "Period-22 spaceship"] {
        let collisions = Collisions::new(&from_library(name), &drawn(BLOCK, default_rules())).unwrap();
        let mut each = (0..collisions.item_count()).flat_map(|item| collisions.run(item..item + 1).unwrap());
        let eater = each.find(|collision| collision.role == Some(Role::Eater)).expect(name);
        let mut world = opened(&eater);
        let before = living(&world);
        world.step(eater.identification.steps.into());
        assert!(world.population() == 4 && living(&world).is_subset(&before), "{name}");
    }
}

#[test]
fn the_period_3_spaceship_turns_a_blinker_into_the_slant_one() {
    let collisions = all_of(&from_library("Period-3 spaceship"), &drawn(BLINKER, default_rules()));
    let mut gallery = CollisionGallery::default();
    collisions.iter().for_each(|collision| gallery.add(collision.clone()));
    let report = gallery.report(usize::MAX).unwrap();
    assert_eq!(report.shown.iter().map(|group| group.count).sum::<u64>(), collisions.len() as u64);
    let with_roles: Vec<_> =
        report.shown.iter().map_while(|it| Some((it.example.role?, &*it.example.leaves))).collect();
    assert!(with_roles.contains(&(Role::Converter, "a slant spaceship and two blocks")), "{with_roles:?}");
    collisions.iter().filter(|collision| collision.identification.parts.is_some()).for_each(assert_comes_true);
}

#[test]
fn what_cannot_collide_is_refused_with_the_reason() {
    let refusal = |a: &str, b: &str, rules| Collisions::new(&drawn(a, rules), &drawn(b, rules)).err().unwrap();
    let says = |a, b, rules, words: &str| assert!(refusal(a, b, rules).to_string().contains(words), "{words}");
    says(GLIDER, BLOCK, default_rules(), "The first object must be a spaceship under these rules. After");
    says(GLIDER, "o!", plain_life(), "The second object must be");
    says(GLIDER, BLOCK, Rules::default_for(ExperimentId::Wander), "for experiment 015");
    says(GLIDER, BLOCK, rules_of("R0"), "empty ground that rests");
    let wide = refusal(GLIDER, "2o64b2o64b2o$2o64b2o64b2o!", plain_life());
    assert!(wide.kind == ErrorKind::OverLimit && wide.to_string().contains("134 cells across"), "{wide}");
}

#[test]
fn the_compositions_of_collisions_do_what_their_lines_say() {
    let at = |id: &str, step: u64| {
        let mut world = composition(id).build().unwrap();
        world.step(step);
        world
    };
    let (before, after) = (at("eater", 0), at("eater", 100));
    assert!(after.population() == 4 && living(&after).is_subset(&living(&before)));
    assert!(identified(&at("converter", 200)).sentence.starts_with("A slant spaceship and three blocks"));
    assert_eq!(identified(&at("lucky-crash", 200)).kind, ObjectKind::Puffer);
    for soup in ["bobo$o3bo$o2b3o$bob3o$obo$2b4o!", "o4bo$2o2b2o$3o$2b3o$3b2o$obob2o!"] {
        assert_eq!(identified(&world_of(soup, default_rules())).parts.unwrap()[0].code, "xq20_7d_m188a3714");
    }
}
