use pastlife_lab::search::{Find, Gallery, Search};
use pastlife_lab::{Configuration, experiments};

use super::*;

fn finds(experiment: usize, locked: &[&str], candidates: u32) -> Vec<Find> {
    let locked: Vec<String> = locked.iter().map(|&key| key.into()).collect();
    let search = Search::new(Configuration::default_for(experiments::ALL[experiment]), 1, true, &locked).unwrap();
    (0..candidates).filter_map(|candidate| search.attempt(candidate)).collect()
}

#[test]
fn what_is_found_for_rewind_life_sustains_both_directions_and_keeps_what_is_locked() {
    let finds = finds(0, &["life"], 150);
    assert!(finds.len() >= 3);
    for find in finds {
        let mut simulation = Simulation::import(&find.line).unwrap();
        assert!(find.line.contains("\"life\":\"B3/S23\"") && Simulation::import(&find.preview).is_ok());
        simulation.step(1000).unwrap();
        assert!((100..12_800).contains(&stat(&simulation, "rewinding")), "{}", find.line);
    }
}

#[test]
fn what_is_found_for_wandering_memory_still_travels() {
    let finds = finds(1, &[], 80);
    assert!(!finds.is_empty());
    for find in finds {
        let mut simulation = Simulation::import(&find.line).unwrap();
        simulation.step(1490).unwrap();
        assert!(stat(&simulation, "moved") > 0, "{}", find.line);
    }
}

#[test]
fn locks_are_checked() {
    let attempt = |keys: &[&str]| {
        let keys: Vec<String> = keys.iter().map(|&key| key.into()).collect();
        Search::new(Configuration::default_for(experiments::ALL[0]), 1, false, &keys).err().unwrap().0
    };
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
