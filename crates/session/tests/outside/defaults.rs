//! What opens by default, or from the list of compositions, is worth watching and does what its line says.

use pastlife_experiments::{Configuration, ExperimentId};

use super::*;

fn composition(experiment: &str, id: &str) -> Simulation {
    let experiment = ExperimentId::named(experiment).unwrap();
    let composition = experiment.description().compositions.iter().find(|composition| composition.id == id).unwrap();
    Simulation::open(Configuration::of_composition(experiment, composition).unwrap().into(), 0).unwrap()
}

/// The sum of each of `keys` over the next `steps`.
fn totals<const N: usize>(simulation: &mut Simulation, steps: u64, keys: [&str; N]) -> [u32; N] {
    (0..steps).fold([0; N], |totals, _| {
        simulation.step(1).unwrap();
        std::array::from_fn(|place| totals[place] + stat(simulation, keys[place]))
    })
}

#[test]
fn rewind_life_sustains_both_directions_and_every_release() {
    let mut simulation = open(json!({ "experiment": 15 }));
    simulation.step(1000).unwrap();
    let mut last_seen = [1000; 3];
    for step in 1001..=10_000 {
        simulation.step(1).unwrap();
        assert!((25_600 * 3 / 100..=25_600 / 2).contains(&stat(&simulation, "rewinding")), "Step {step}");
        for (seen, path) in last_seen.iter_mut().zip(["condition", "duration", "oldest"]) {
            *seen = if stat(&simulation, path) > 0 { step } else { *seen };
            assert!(step - *seen < 100, "{path} at Step {step}");
        }
    }
    assert_eq!((stat(&simulation, "alive"), stat(&simulation, "rewinding")), (2441, 2340));
}

#[test]
fn on_the_frontier_entities_are_born_set_out_and_settle_in_every_hundred_steps() {
    let mut frontier = composition("027", "frontier");
    assert_eq!(stat(&frontier, "mobileLife"), stat(&frontier, "alive"));
    let mobile = |board: &Simulation| i64::from(stat(board, "mobileLife") + stat(board, "mobileDead"));
    for hundred in 1..=30 {
        let (mut born, mut set_out, mut settled) = (0, 0, 0);
        for _ in 0..100 {
            let before = mobile(&frontier);
            frontier.step(1).unwrap();
            // Under these rules every newborn is settled, so only changes of mode alter the number of the mobile.
            let (switched, gained) = (i64::from(stat(&frontier, "switched")), mobile(&frontier) - before);
            (set_out, settled) = (set_out + (switched + gained) / 2, settled + (switched - gained) / 2);
            born += stat(&frontier, "born");
        }
        assert!(born > 0 && set_out > 0 && settled > 0, "to Step {hundred}00: {born}, {set_out}, {settled}");
        assert!(stat(&frontier, "moved") >= 40, "the sky is empty at Step {hundred}00");
        assert!(hundred < 2 || stat(&frontier, "settledDead") > 800, "there are no towns at Step {hundred}00");
    }
}

#[test]
fn wanderers_keep_traveling_growing_and_switching() {
    let mut simulation = open(json!({ "experiment": 27 }));
    assert!(["mobileLife", "mobileDead", "settledLife"].iter().all(|key| stat(&simulation, key) >= 50));
    let mut settled = Vec::new();
    for step in 1..=2000 {
        simulation.step(1).unwrap();
        assert!(stat(&simulation, "moved") >= 30, "Step {step}");
        settled.push(stat(&simulation, "settledLife") + stat(&simulation, "settledDead"));
    }
    assert!(settled[49] < settled[299] && settled[299] < settled[1999] && settled[1999] > 2 * settled[49]);
    let cause =
        |cell: &Inspection| if let Inspection::Wander(cell) = cell { cell.entity.as_ref()?.cause } else { None };
    let causes: Vec<&str> = everything(&simulation).iter().filter_map(cause).collect();
    assert!(causes.contains(&"mobility-code") && causes.contains(&"settlement-code"));
}

#[test]
fn wanderers_travel_with_other_seeds_and_sizes() {
    for (seed, width, height) in [(1, 160, 160), (2, 160, 160), (3, 320, 320), (4, 80, 80), (5, 240, 120)] {
        let mut simulation =
            open(json!({ "experiment": 27, "seed": seed, "field": { "width": width, "height": height } }));
        simulation.step(300).unwrap();
        assert!(stat(&simulation, "moved") > width * height / 1600, "seed {seed}");
    }
}

#[test]
fn every_generated_preset_fits_any_field() {
    for id in ["wanderers", "travelers-and-communities", "convoys", "frontier"] {
        for (width, height, topology) in
            [(3, 3, "toroidal"), (3, 200, "bounded"), (97, 5, "toroidal"), (17, 17, "bounded")]
        {
            let field = json!({ "width": width, "height": height, "topology": topology });
            let mut simulation = open(json!({ "experiment": 27, "field": field, "start": { "id": id } }));
            simulation.step(3).unwrap();
            assert_eq!(everything(&Simulation::import(&simulation.snapshot()).unwrap()), everything(&simulation));
        }
    }
}

#[test]
fn the_compositions_differ_and_one_is_the_default() {
    for experiment in ExperimentId::ALL {
        let all: Vec<_> = experiment
            .description()
            .compositions
            .iter()
            .map(|each| Configuration::of_composition(experiment, each).unwrap())
            .collect();
        assert!(all.len() >= 6 && all.contains(&Configuration::default_for(experiment)));
        assert!(all.iter().enumerate().all(|(place, one)| !all[..place].contains(one)));
    }
}

#[test]
fn rewind_compositions_show_their_release_path() {
    for (id, path) in [("embers", 0), ("stutter", 0), ("blue-storm", 1), ("frost", 2)] {
        let mut simulation = composition("015", id);
        simulation.step(500).unwrap();
        let releases = totals(&mut simulation, 20, ["condition", "duration", "oldest"]);
        assert!(3 * releases[path] > 2 * releases.iter().sum::<u32>(), "{id}: {releases:?}");
    }
    assert_eq!(totals(&mut composition("015", "plain-life"), 100, ["rewinding"]), [0]);
    let mut pentomino = composition("015", "r-pentomino");
    assert_eq!(pentomino.settle(5000), Ok(None));
}

#[test]
fn blocks_last_among_living_and_dead_travelers_until_repetition_flips_them() {
    let mut calm = composition("027", "travelers-and-communities");
    let [blocks, living, dead] = ["settledLife", "mobileLife", "mobileDead"].map(|key| stat(&calm, key));
    assert!(blocks > 100 && living > 50 && dead > 50);
    assert_eq!(totals(&mut calm, 500, ["settledLife", "moved"]), [500 * blocks, 500 * (living + dead)]);

    let mut restless = composition("027", "restlessness");
    assert_eq!(totals(&mut restless, 40, ["switched"]), [0]);
    assert_eq!(totals(&mut restless, 1, ["switched"]), [blocks + living + dead]);
}

#[test]
fn convoys_lay_roads_and_a_random_start_jams() {
    let mut convoys = composition("027", "convoys");
    let travelers = stat(&convoys, "mobileLife");
    convoys.step(20).unwrap();
    assert!(stat(&convoys, "settledDead") > 10 * travelers);
    assert!(composition("027", "gridlock").settle(1000).unwrap().is_some());
}
