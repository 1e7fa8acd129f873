//! Guns and puffers, in Identify and in the census.

use std::collections::BTreeSet;

use pastlife_core::rewind::Rewind;
use pastlife_core::{Automaton, Field, Position, Topology};
use pastlife_formats::clip;
use pastlife_oracle::rewind::Oracle;
use pastlife_study::Job;
use pastlife_study::census::{Census, CensusOptions, Entry, Symmetry};
use pastlife_study::identify::{ObjectKind, identify};

use super::known_machines::{GUNS, PUFFERS};
use super::*;

fn identified_alone(world: &World) -> Identification {
    identify(&Specimen::lift(world, None, 0).unwrap().without_its_field()).unwrap().identification
}

fn makes(found: &Identification) -> Vec<(&str, u32)> {
    found.makes.iter().flatten().map(|made| (made.code.as_str(), made.count)).collect()
}

#[test]
fn the_guns_of_plain_life_have_their_known_periods() {
    for (name, period, gliders, rle) in GUNS {
        let found = identified(&world_of(rle, plain_life()));
        assert_eq!((found.kind, found.period, found.dx, found.dy), (ObjectKind::Gun, Some(period), 0, 0), "{name}");
        assert_eq!((makes(&found), found.needs_memory), (vec![("xq4_153", gliders)], false), "{name}");
    }
}

#[test]
fn the_puffers_and_rakes_of_plain_life_have_their_known_periods_and_speeds() {
    for (name, period, way, rle) in PUFFERS {
        let found = identified(&world_of(rle, plain_life()));
        let [dx, dy] = [found.dx.abs(), found.dy.abs()];
        assert_eq!(
            (found.kind, found.period, [dx.max(dy), dx.min(dy)]),
            (ObjectKind::Puffer, Some(period), way),
            "{name}"
        );
        match name {
            "Block-laying switch engine" => assert_eq!(makes(&found), [("xs4_33", 8)]),
            "Backrake 1" | "Space rake" => assert_eq!(makes(&found), [("xq4_153", 1)]),
            _ => assert!(!makes(&found).is_empty()),
        }
    }
}

#[test]
fn the_machines_that_need_memory_have_one_code_at_every_step() {
    let puffer = "A puffer. Every 22 Steps it moves 6 down, and leaves two blocks. It needs its memory.";
    let gun = "A gun. Every 58 Steps it fires four gliders. It needs its memory.";
    for (seed, rules, sentence) in [(PUFFER_SEED, default_rules(), puffer), (GUN_SEED, rules_of(GUN_RULES), gun)] {
        let mut world = world_of(seed, rules);
        let code = identified(&world).code;
        world.step(41);
        for _ in 0..12 {
            let found = identified_alone(&world);
            assert_eq!((&found.code, found.sentence.as_str()), (&code, sentence));
            world.step(13);
        }
    }
}

#[test]
fn a_gun_whose_gliders_will_hit_something_is_not_yet_a_gun() {
    // Far down the lane of a Gosper gun lies an eater, which makes the whole an oscillator.
    let (.., gun) = GUNS[1];
    let world = world_of(&gun.replace('!', "92$113b2o$113bo$114b3o$116bo!"), plain_life());
    let found = identified_alone(&world);
    assert_eq!((found.kind, found.period), (ObjectKind::Oscillator, Some(30)), "{found:?}");
}

fn soups_give(rules: Rules, symmetry: &str, soups: std::ops::Range<u64>) -> Vec<Entry> {
    let options = CensusOptions::symmetric(6, Symmetry::named(symmetry).unwrap());
    Census::new(rules, options, soups.end).unwrap().run(soups).unwrap().entries.into_values().collect()
}

#[test]
fn the_census_finds_the_puffer_the_gun_and_the_fourth_spaceship() {
    // These are the first soups to give each.
    let [puffer] = &soups_give(default_rules(), "C1", 11_393..11_394)[..] else { panic!("its blocks are not counted") };
    assert_eq!((puffer.code(), puffer.count, puffer.escaped), ("puffer22_1022eb7e", 1, 0));
    assert_eq!(identified(&world_of(puffer.soup.as_ref().unwrap(), default_rules())).code, puffer.identification.code);

    let gun = soups_give(rules_of(GUN_RULES), "D2_+1", 2017..2018);
    assert!(gun.iter().any(|entry| (entry.code(), entry.count) == ("gun58_8ba70a93", 1)));
    assert!(gun.iter().all(|entry| entry.code() != "xq4_153"));

    let [ship] = &soups_give(default_rules(), "D2_+2", 163_278..163_279)[..] else { panic!("nothing else is clear") };
    assert_eq!((ship.code(), ship.count, ship.escaped), ("xq22_37y073_m10494541", 0, 1));
}

#[test]
fn the_oracle_confirms_each_gun_and_puffer_of_censuses_under_random_rules() {
    let random = |seed| {
        let mut dice = Dice::new(seed);
        let rules = format!("R6{}/F{}/D{}", dice.some_of("578"), dice.some_of("0123678"), 4 + dice.below(12));
        (rules, ["D2_+1", "D2_+2", "C1"][dice.below(3) as usize], 0..400)
    };
    // Few random rules have a machine, so those of the known ones come too.
    let known = [(GUN_RULES.into(), "D2_+1", 2000..2100), ("D12".into(), "C1", 11_000..12_000)];
    let mut confirmed = BTreeSet::new();
    for (rules, symmetry, soups) in (40..64).map(random).chain(known) {
        for entry in soups_give(rules_of(&rules), symmetry, soups) {
            if matches!(entry.identification.kind, ObjectKind::Gun | ObjectKind::Puffer) {
                confirm(&entry);
                confirmed.insert(entry.code().to_owned());
            }
        }
    }
    assert!(confirmed.len() >= 3, "{confirmed:?}");
}

/// Runs a machine for 20 periods, one cell at a time. So that a small torus will do, what it has made is counted and
/// taken off once it is far from the source.
fn confirm(entry: &Entry) {
    let Identification { period: Some(period), dx, dy, .. } = entry.identification else { panic!("{entry:?}") };
    let clip = clip::read(&entry.clip).unwrap();
    let (Rules::Rewind(rules), reach) = (clip.rules(), clip.size().0.max(clip.size().1) as i32 / 2 + 20) else {
        panic!()
    };
    let side = 2 * reach + 24;
    let field = Field { width: side as u32, height: side as u32, topology: Topology::Toroidal };
    let (mut world, mut oracle) = (World::empty(field, 0, clip.rules()).unwrap(), Oracle::new(field, 0, 0.0, rules));
    world.paste(&clip, clip.centered_on(field)).unwrap();
    let World::Rewind(engine) = &world else { unreachable!() };
    let everywhere = || (0..field.height).flat_map(|y| (0..field.width).map(move |x| (x, y)));
    everywhere().for_each(|position| oracle.set_cell(position, engine.cell(position)));

    let at_first: Vec<Position> = world.positions(|word| world.alive(word)).collect();
    let old_ground = Rewind::untouched(field, rules, 100).unwrap().untouched_cell();
    let moved = |position, by| field.offset(position, by).unwrap();
    let (mut taken_off, mut populations) = (0, Vec::new());
    for step in 1..=20 * period as i32 {
        oracle.step();
        let travelled = (dx * step / period as i32, dy * step / period as i32);
        let is_far = |position: Position| {
            let (x, y) = moved(position, (-travelled.0, -travelled.1));
            (x as i32 - side / 2).abs().max((y as i32 - side / 2).abs()) > reach
        };
        let mut to_take: Vec<Position> = everywhere().filter(|&at| oracle.cell(at).alive() && is_far(at)).collect();
        while let Some(position) = to_take.pop() {
            for near in (-2..=2).flat_map(|x| (-2..=2).map(move |y| moved(position, (x, y)))) {
                if oracle.cell(near).alive() {
                    taken_off += 1;
                    to_take.push(near);
                }
                oracle.set_cell(near, old_ground);
            }
        }
        if step % period as i32 == 0 {
            assert!(at_first.iter().all(|&cell| oracle.cell(moved(cell, travelled)).alive()), "{step}: {entry:?}");
            populations.push(taken_off + everywhere().filter(|&at| oracle.cell(at).alive()).count());
        }
    }

    // Still lifes, blinkers and gliders always have as many cells as their codes show.
    let cells_of = |code: &str| match code {
        "xp2_7" => Some(3),
        "xq4_153" => Some(5),
        _ => code.strip_prefix("xs")?.split('_').next()?.parse::<u32>().ok(),
    };
    let each = makes(&entry.identification).into_iter().map(|(code, count)| Some(count * cells_of(code)?));
    let gain = (populations[19] - populations[7]) as u32;
    assert!(each.sum::<Option<u32>>().map_or(gain > 0, |cells| gain == 12 * cells), "{gain}: {entry:?}");
}
