use pastlife_core::Automaton;
use pastlife_experiments::{Key, Orientation};
use pastlife_formats::clip;
use pastlife_study::identify::{identify, name_of};
use pastlife_study::library::Library;

use super::*;

#[test]
fn every_object_survives_in_every_orientation_at_step_0_and_at_step_1000() {
    for experiment in ExperimentId::ALL {
        let configuration = Configuration::default_for(experiment);
        for card in Library::new(&configuration).unwrap().objects {
            let clip = clip::read(&card.clip).unwrap();
            // What the library says works here is tried here, and the rest under the rules that it needs.
            let rules = if card.needs.is_none() { configuration.rules } else { clip.rules() };
            for (orientation, step) in Orientation::all().flat_map(|each| [(each, 0), (each, 1000)]) {
                let (clip, mut world) =
                    (clip.oriented(orientation).unwrap(), World::empty(configuration.field, 7, rules).unwrap());
                world.step(step);
                world.paste(&clip, clip.centered_on(configuration.field)).unwrap();
                world.step(60);
                let (found, context) = (identified(&world), (&card.name, orientation, step));
                assert_eq!((found.apgcode(), found.steps), (card.identification.apgcode(), 0), "{context:?}");
            }
        }
    }
}

#[test]
fn every_object_is_known_by_its_code_under_its_own_rules_and_the_default_ones() {
    for configuration in ExperimentId::ALL.map(Configuration::default_for) {
        for card in Library::new(&configuration).unwrap().objects {
            let clip = clip::read(&card.clip).unwrap();
            for rules in [clip.rules()].into_iter().chain(card.needs.is_none().then_some(configuration.rules)) {
                let code = identify(&Specimen::of_clip(&clip, rules).unwrap()).unwrap().identification.code.unwrap();
                assert_eq!(name_of(&code), card.name.as_deref(), "{code}");
            }
        }
    }
}

#[test]
fn only_what_flies_has_a_lane_and_it_heads_the_way_that_identify_says() {
    for configuration in ExperimentId::ALL.map(Configuration::default_for) {
        for card in Library::new(&configuration).unwrap().objects {
            let (clip, found) = (clip::read(&card.clip).unwrap(), card.identification);
            let rules = if card.needs.is_none() { configuration.rules } else { clip.rules() };
            let lane = World::empty(configuration.field, 7, rules).unwrap().lane_of(&clip);
            let flies = found.code.is_some_and(|code| code.starts_with("xq"));
            assert_eq!(lane.map(|lane| lane.heading), flies.then_some([found.dx, found.dy]), "{:?}", card.name);
        }
    }
}

#[test]
fn what_works_comes_first_and_the_rest_say_what_they_need() {
    let needs = |id, name: &str| {
        let objects = Library::new(&composition(id)).unwrap().objects;
        assert!(objects.is_sorted_by_key(|card| card.needs.is_some()));
        objects.into_iter().find(|card| card.name.as_deref() == Some(name)).unwrap().needs
    };
    assert_eq!(needs("three-ways-out", "Beehive"), None);
    assert_eq!(needs("three-ways-out", "Glider").as_deref(), Some("Plain Life rules"));
    assert_eq!(needs("plain-life", "Glider"), None);
    assert_eq!(needs("plain-life", "Slant spaceship").as_deref(), Some("the default rules"));
}

#[test]
fn the_classic_starts_that_fall_apart_say_so() {
    for start in ["glider", "lightweight-spaceship", "pentadecathlon", "pulsar", "gosper-glider-gun"] {
        let warning = |id| Library::new(&composition(id).with_typed(Key::Start, start).unwrap()).unwrap().warning;
        assert!(warning("three-ways-out").unwrap().sentence.ends_with("It needs Plain Life rules."), "{start}");
        assert!(warning("plain-life").is_none(), "{start}");
    }
}
