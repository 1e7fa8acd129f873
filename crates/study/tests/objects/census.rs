use pastlife_experiments::{Orientation, SettingId};
use pastlife_formats::clip;
use pastlife_study::Job;
use pastlife_study::census::{Census, CensusGallery, CensusOptions, Symmetry, Tally, lines};
use pastlife_study::identify::ObjectKind;

use super::*;

/// The first soups of the default census that give these two objects.
const SPACESHIP_SOUP: u64 = 520_921;
const OSCILLATOR_SOUP: u64 = 578_750;

fn census(rules: Rules, side: u32) -> Census {
    Census::new(rules, CensusOptions::for_side(side), u64::MAX).unwrap()
}

/// The codes and counts that one soup gives, commonest first.
fn objects_of(census: &Census, soup: u64) -> Vec<(String, u64)> {
    let tally = census.run(soup..soup + 1).unwrap();
    tally.commonest_first().iter().map(|entry| (entry.identification.code.clone().unwrap(), entry.count)).collect()
}

#[test]
fn plain_life_gives_the_known_objects_at_about_their_known_rates() {
    const SOUPS: u64 = 400;
    let tally = census(plain_life(), 16).run(0..SOUPS).unwrap();
    assert_eq!(tally.sample.given_up, 0);
    let rates = [
        ("xs4_33", 6.74),
        ("xp2_7", 6.27),
        ("xs6_696", 3.57),
        ("xq4_153", 1.92),
        ("xs7_2596", 1.06),
        ("xs5_253", 0.98),
    ];
    for (code, rate) in rates {
        let entries = tally.commonest_first();
        let entry = entries.iter().find(|entry| entry.identification.code.as_deref() == Some(code)).unwrap();
        // So few soups leave an error of about 6% by chance.
        assert!((entry.count as f64 / SOUPS as f64 / rate - 1.0).abs() < 0.2, "{entry:?}");
    }
}

#[test]
fn solid_squares_leave_what_they_are_known_to() {
    let solid = |side| Census::new(plain_life(), CensusOptions { density: 100.0, ..CensusOptions::for_side(side) }, 1);
    assert_eq!(objects_of(&solid(2).unwrap(), 0), [("xs4_33".into(), 1)]);
    // This is a traffic light.
    assert_eq!(objects_of(&solid(3).unwrap(), 0), [("xp2_7".into(), 4)]);
    assert_eq!(objects_of(&solid(4).unwrap(), 0), []);
}

#[test]
fn two_gliders_that_cross_each_others_path_are_two_objects() {
    assert!(objects_of(&census(plain_life(), 6), 3_679_228).contains(&("xq4_153".into(), 2)));
}

#[test]
fn the_soups_that_first_gave_the_spaceship_and_the_oscillator_still_do() {
    let census = census(default_rules(), 6);
    for (soup, seed) in [(SPACESHIP_SOUP, SPACESHIP_SEED), (OSCILLATOR_SOUP, OSCILLATOR_SEED)] {
        let code = identified(&world_of(seed, default_rules())).code.unwrap();
        assert!(objects_of(&census, soup).contains(&(code, 1)));
    }
}

#[test]
fn every_object_is_confirmed_by_identify_from_its_clip() {
    for (id, soups) in [
        ("three-ways-out", 5000),
        ("plain-life", 100),
        ("embers", 2000),
        ("continents", 2000),
        ("frost", 50),
        ("stutter", 30),
    ] {
        let tally = census(composition(id).rules, 6).run(0..soups).unwrap();
        assert!(tally.commonest_first().len() > 5, "{id}");
        for entry in tally.commonest_first() {
            assert_eq!(identified_clip(&clip::read(&entry.clip).unwrap()), entry.identification, "{id}");
        }
    }
}

#[test]
fn parts_add_up_to_exactly_the_whole_in_any_order_and_through_text() {
    let rules = composition("meadow").rules;
    let whole = census(rules, 6).run(0..3000).unwrap();
    let part = |soups| {
        let Tally { sample, entries } = census(rules, 6).run(soups).unwrap();
        let summary = lines::Summary { sample, kinds: None, coverage: None };
        let text: String = entries.into_values().map(|entry| lines::write(Some(entry), &summary) + "\n").collect();
        let mut entries = std::collections::BTreeMap::new();
        let output = lines::read(text.as_bytes(), |entry| {
            entries.insert(entry.code().to_owned(), entry);
            Ok::<(), pastlife_experiments::Error>(())
        });
        Tally { sample: output.unwrap().summary.sample, entries }
    };
    let mut sum = part(1001..2222);
    sum.add(part(2222..3000)).unwrap();
    sum.add(part(0..1001)).unwrap();
    assert_eq!(sum, whole);

    assert!(sum.clone().add(part(0..1001)).unwrap_err().message.contains("a second time"));
    assert!(sum.add(census(rules, 7).empty_tally()).unwrap_err().message.contains("other rules"));
}

#[test]
fn with_a_reverse_trigger_on_0_objects_are_found_and_confirmed_too() {
    for trigger in ["0", "0 5 6 7 8"] {
        let rules = default_rules().with_typed(SettingId::Reverse, trigger).unwrap();
        let tally = census(rules, 4).run(0..60).unwrap();
        assert!(tally.commonest_first().len() > 5, "{trigger}");
        for entry in tally.commonest_first() {
            assert_eq!(identified_clip(&clip::read(&entry.clip).unwrap()), entry.identification, "{trigger}");
        }
    }
}

#[test]
fn a_tally_that_forgets_keeps_its_spaceships_and_its_commonest_kinds() {
    let mut tally = census(default_rules(), 6).run(SPACESHIP_SOUP - 3000..SPACESHIP_SOUP + 1).unwrap();
    let commonest = tally.commonest_first()[0].clone();
    tally.forget_all_but(3);
    let [first, second, third] = tally.commonest_first()[..] else { panic!("{tally:?}") };
    assert_eq!((first, second.identification.kind), (&commonest, ObjectKind::Puffer));
    assert_eq!(third.identification.kind, ObjectKind::Spaceship);
}

#[test]
fn a_higher_limit_gives_fewer_soups_up() {
    let given_up = |limit| {
        let census = Census::new(default_rules(), CensusOptions { limit, ..CensusOptions::for_side(6) }, 500);
        census.unwrap().run(0..500).unwrap().sample.given_up
    };
    assert!(given_up(48) > 400 && given_up(100) < given_up(48) - 20);
}

#[test]
fn the_gallery_puts_spaceships_first_and_names_what_the_library_has() {
    let tally = census(default_rules(), 6).run(SPACESHIP_SOUP - 3000..SPACESHIP_SOUP + 1).unwrap();
    let shown = CensusGallery::new(4).report(&tally).unwrap().shown;
    let names: Vec<_> = shown.iter().map(|exhibit| exhibit.card.name.as_deref().filter(|_| !exhibit.is_new)).collect();
    assert_eq!(names, ["Block puffer", "Slant spaceship", "Block", "Blinker"].map(Some));
}

#[test]
fn a_find_that_only_looks_like_an_object_of_the_library_does_not_get_its_name() {
    let tally = census(composition("continents").rules, 6).run(0..3000).unwrap();
    let shown = CensusGallery::new(100).report(&tally).unwrap().shown;
    let toad = shown.iter().find(|exhibit| exhibit.card.identification.apgcode() == Some("xp2_7e")).unwrap();
    assert_eq!((toad.card.identification.needs_memory, &toad.card.name, toad.is_new), (true, &None, true));
}

#[test]
fn every_symmetry_gives_the_smallest_soups_that_have_it() {
    // The width and height for a side of 4, and how many of the eight turns and flips leave a soup as it is.
    let expected = "C1 4 4 1, C2_1 5 5 2, C2_2 5 4 2, C2_4 4 4 2, C4_1 5 5 4, C4_4 4 4 4, D2_+1 5 4 2, D2_+2 4 4 2, \
        D2_x 4 4 2, D4_+1 5 5 4, D4_+2 5 4 4, D4_+4 4 4 4, D4_x1 5 5 4, D4_x4 4 4 4, D8_1 5 5 8, D8_4 4 4 8";
    for words in expected.split(", ") {
        let symmetry = Symmetry::named(words.split(' ').next().unwrap()).unwrap();
        // Under these rules nothing changes, so nearly every soup is the first to give something.
        let census = Census::new(rules_of("B/S012345678/R"), CensusOptions::symmetric(4, symmetry), 30).unwrap();
        let soups = census.run(0..30).unwrap().entries.into_values().map(|entry| {
            let pattern = pastlife_patterns::Pattern::read_saved(&entry.soup.unwrap(), false).unwrap();
            let soup = Clip::of_pattern(pattern, plain_life(), 0).unwrap();
            (soup.size(), Orientation::all().filter(|&each| soup.oriented(each).unwrap() == soup).count())
        });
        let (sizes, symmetries): (Vec<_>, Vec<_>) = soups.unzip();
        let ((width, height), least) = (sizes.iter().max().unwrap(), symmetries.iter().min().unwrap());
        assert_eq!(format!("{} {width} {height} {least}", symmetry.name()), words);
    }
}
