//! The search from outside.

use pastlife_core::Automaton;
use pastlife_experiments::{Configuration, ExperimentId, Result};
use pastlife_formats::Document;
use pastlife_study::Job;
use pastlife_study::search::{Find, Gallery, Search, SearchOptions};

fn search(experiment: ExperimentId, locked: &[&str], candidates: u32) -> Result<Search> {
    let locked = locked.iter().map(|&key| key.into()).collect();
    Search::new(Configuration::default_for(experiment), SearchOptions { seed: 1, candidates, is_near: true, locked })
}

fn finds(experiment: ExperimentId, locked: &[&str], candidates: u32) -> Vec<Find> {
    search(experiment, locked, candidates).unwrap().run(0..candidates.into()).unwrap()
}

fn count_after(find: &Find, steps: u64, key: &str) -> u32 {
    let mut world = Document::parse(&find.line, None).unwrap().configuration().build().unwrap();
    world.step(steps);
    world.counts()[world.description().series.iter().position(|series| series.key == key).unwrap()]
}

#[test]
fn what_is_found_for_rewind_life_sustains_both_directions_and_keeps_what_is_locked() {
    let finds = finds(ExperimentId::Rewind, &["life"], 150);
    assert!(finds.len() >= 3);
    for find in finds {
        assert!(find.line.contains("\"life\":\"B3/S23\"") && Document::parse(&find.preview, None).is_ok());
        assert!((100..12_800).contains(&count_after(&find, 1000, "rewinding")), "{}", find.line);
    }
}

#[test]
fn what_is_found_for_wandering_memory_still_travels() {
    let finds = finds(ExperimentId::Wander, &[], 80);
    assert!(!finds.is_empty());
    for find in finds {
        assert!(count_after(&find, 1490, "moved") > 0, "{}", find.line);
    }
}

#[test]
fn locks_are_checked() {
    let attempt = |keys: &[&str]| search(ExperimentId::Rewind, keys, 1).err().unwrap().to_string();
    assert!(attempt(&["speed"]).contains("The rules are life, reverse, release and duration."));
    assert!(attempt(&["life", "reverse", "release", "duration"]).contains("nothing to vary"));
}

#[test]
fn the_gallery_prefers_variety_whatever_the_order() {
    let find = |candidate, score, look| Find {
        candidate,
        score,
        traits: [look, 0.0, 0.0, 0.0],
        why: String::new(),
        changes: String::new(),
        line: String::new(),
        preview: String::new(),
    };
    let mut finds = [find(0, 900, 0.10), find(1, 890, 0.11), find(2, 750, 0.90), find(3, 900, 0.10)];
    for _ in 0..2 {
        let mut gallery = Gallery::default();
        finds.iter().for_each(|find| gallery.add(find.clone()));
        assert_eq!(gallery.best(9).iter().map(|find| find.candidate).collect::<Vec<_>>(), [0, 2, 1]);
        finds.reverse();
    }
}

#[test]
fn a_find_says_so_if_it_ran_on_another_start_or_field() {
    let base = r#"{"experiment": 15, "field": {"width": 400, "height": 64}, "start": {"id": "glider"}}"#;
    let options = SearchOptions { seed: 1, candidates: 60, is_near: true, locked: vec!["life".into()] };
    let search = Search::new(Document::parse(base, None).unwrap().configuration(), options).unwrap();
    let find = &search.run(0..60).unwrap()[0];
    assert!(find.changes.ends_with(" · Start: random, 30% alive"), "{}", find.changes);
    assert!(find.why.ends_with("That was on a field of 320 × 64."), "{}", find.why);
}
