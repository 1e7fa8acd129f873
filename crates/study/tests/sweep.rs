//! Sweeps, against runs that are stepped by hand and against a curve that is known.

use pastlife_core::Automaton;
use pastlife_experiments::{Configuration, ExperimentId, Result};
use pastlife_formats::Document;
use pastlife_study::Job;
use pastlife_study::sweep::{Estimate, Example, Limit, Summary, Sweep, SweepOptions, Variable};

fn configuration(json: &str) -> Configuration {
    Document::parse(json, None).unwrap().configuration()
}

fn small(experiment: &str, vary: &[&str]) -> Result<Sweep> {
    let json = format!(r#"{{"experiment": "{experiment}", "field": {{"width": 30, "height": 20}}, "seed": 7}}"#);
    let vary = vary.iter().map(|&text| text.into()).collect();
    let sweep = Sweep::new(configuration(&json), SweepOptions { vary, seeds: 2, steps: 21, from: 10, every: 5 })?;
    sweep.check(Limit::PAGE).map(|()| sweep)
}

fn estimates(sweep: &Sweep, series: usize) -> Vec<Estimate> {
    let mut summary = Summary::default();
    sweep.run(0..sweep.item_count()).unwrap().into_iter().for_each(|row| summary.add(sweep, row));
    summary.points().iter().map(|point| point[series]).collect()
}

fn curve_of_example(experiment: ExperimentId) -> Vec<Estimate> {
    let Example { configuration, options, count, .. } = Example::of(experiment).unwrap();
    let series = experiment.description().series.iter().position(|series| series.key == count).unwrap();
    estimates(&Sweep::new(configuration, options).unwrap(), series)
}

#[test]
fn the_example_of_rewind_life_gives_the_known_curve() {
    let curve = curve_of_example(ExperimentId::Rewind);
    assert_eq!(curve.len(), 6);
    for (Estimate { mean, error }, known) in curve.into_iter().zip([40.2, 37.4, 23.9, 11.5, 4.3, 2.2]) {
        // The known values are rounded to a tenth, and have errors of their own.
        assert!((mean - known).abs() <= 0.1 + 2.0 * error.unwrap(), "{mean} ± {error:?} is not {known}");
    }
}

#[test]
fn in_the_example_of_wandering_memory_traffic_rises_and_then_jams() {
    let moves: Vec<f64> = curve_of_example(ExperimentId::Wander).iter().map(|estimate| estimate.mean).collect();
    let peak = moves.iter().copied().fold(0.0, f64::max);
    assert!(moves[0] < peak / 2.0 && moves[moves.len() - 1] < peak / 10.0, "{moves:?}");
}

#[test]
fn each_row_is_the_mean_of_a_run_of_its_own() {
    let sweep = small("015", &["rules.reverse=none, 4 5", "start.densityPercent=20..45:12.5"]).unwrap();
    let rows = sweep.run(0..sweep.item_count()).unwrap();
    let table: String = rows.iter().map(|row| sweep.csv_row(row)).collect();

    let mut expected = String::new();
    for (typed, reverse) in [("none", "[]"), ("4 5", "[4, 5]")] {
        for (density, seed) in [20.0, 32.5, 45.0].into_iter().flat_map(|density| [(density, 7), (density, 8)]) {
            let json = format!(
                r#"{{"experiment": "015", "field": {{"width": 30, "height": 20}}, "seed": {seed},
                    "start": {{"densityPercent": {density}}}, "rules": {{"reverse": {reverse}}}}}"#
            );
            let mut world = configuration(&json).build().unwrap();
            let counts = [10, 5, 5].map(|steps| {
                world.step(steps);
                world.counts()
            });
            let mean = |series: usize| f64::from(counts.iter().map(|at| at[series]).sum::<u32>()) / 3.0;
            let means: Vec<String> = (0..5).map(|series| mean(series).to_string()).collect();
            expected += &format!("{typed},{density},{seed},{}\n", means.join(","));
        }
    }
    assert_eq!(table, expected);
    assert_eq!(
        sweep.csv_header(),
        "rules.reverse,start.densityPercent,seed,alive,rewinding,condition,duration,oldest\n"
    );
}

#[test]
fn the_standard_error_of_two_seeds_is_half_their_distance() {
    let sweep = small("015", &[]).unwrap();
    let percentages: Vec<f64> = sweep.run(0..2).unwrap().iter().map(|row| row.means[0] / 6.0).collect();
    let Estimate { mean, error } = estimates(&sweep, 0)[0];
    assert!((mean - (percentages[0] + percentages[1]) / 2.0).abs() < 1e-9);
    assert!(error.unwrap() > 0.0 && (error.unwrap() - (percentages[0] - percentages[1]).abs() / 2.0).abs() < 1e-9);
}

#[test]
fn a_range_of_decimals_reaches_its_end() {
    let sweep = small("027", &["start.densityPercent=0.1..0.3:0.1,5,7..8"]).unwrap();
    assert_eq!(sweep.axes()[0].values, ["0.1", "0.2", "0.3", "5", "7", "8"]);
}

#[test]
fn values_need_to_suit_each_other_and_not_the_ones_that_they_replace() {
    let sweep = small("027", &["start.deadPercent=99", "start.densityPercent=0.5"]).unwrap();
    assert!(sweep.run(0..1).is_ok());
}

#[test]
fn a_spreadsheet_cannot_take_a_value_for_another() {
    for (experiment, vary, cells) in [
        ("027", "rules.mobilityCode=0,1,00,01", ["0", "1", "0 0", "0 1"]),
        ("015", "rules.release=1,01,45,none", ["1", "0 1", "45", "none"]),
        ("015", "rules.life=23/3,1/2,HighLife,B3/S23/D4", ["B3/S23", "B2/S1", "HighLife", "B3/S23/D4"]),
    ] {
        let first_cells = |sweep: Sweep| -> Vec<String> {
            let rows = sweep.run(0..8).unwrap();
            rows.iter().step_by(2).map(|row| sweep.csv_row(row).split(',').next().unwrap().into()).collect()
        };
        assert_eq!(first_cells(small(experiment, &[vary]).unwrap()), cells);
        let again = format!("{}={}", vary.split('=').next().unwrap(), cells.join(","));
        assert_eq!(first_cells(small(experiment, &[&again]).unwrap()), cells);
    }
}

#[test]
fn a_sweep_says_what_it_runs() {
    for (experiment, vary, expected) in [
        (
            "015",
            &[][..],
            "Start: random, 30% alive. Field: 30 × 20, toroidal. Rules: B3/S23/R5678/F0/D12. Seeds: 7 to 8.",
        ),
        (
            "015",
            &["start.id=random,glider", "field.width=9"],
            "Start: random, 30% alive; Glider. Field: each width × 20,",
        ),
        ("015", &["rules.life=B3/S23,B36/S23/D4"], "with Life rule varied and Maximum rewind steps varied."),
        ("027", &["start.deadPercent=1"], "Start: random, with 2% alive and Dead % varied, in place of Wanderers."),
    ] {
        let setup = small(experiment, vary).unwrap().setup();
        assert!(setup.contains(expected), "{setup}");
    }
}

#[test]
fn every_suggestion_can_be_run() {
    for experiment in ExperimentId::ALL {
        for Variable { path, suggestion, .. } in Variable::all_of(&Configuration::default_for(experiment)) {
            let vary = format!("{path}={suggestion}");
            small(experiment.description().id, &[&vary]).unwrap_or_else(|error| panic!("{vary}: {error}"));
        }
    }
}

#[test]
fn a_wrong_sweep_is_refused_before_any_run() {
    let cases: [(&[&str], &str); 13] = [
        (&["rules.duration"], "such as rules.duration=1,4,8"),
        (&["rules.threshold=1"], "The setting to vary must be \"rules.life\""),
        (&["rules.duration=1,32"], "rules.duration must be a whole number from 1 to 31, not 32."),
        (&["rules.release=1,"], "rules.release has an empty value"),
        (&["rules.duration=8..1"], "must be a rising range"),
        (&["rules.duration=1..8:0"], "must be a rising range"),
        (&["start.densityPercent=0..100:1e-9"], "at most 100,000 values"),
        (&["rules.duration=1", "rules.duration=2"], "Maximum rewind steps is varied twice"),
        (
            &["start.id=random,glider", "start.densityPercent=10"],
            "No run can have Start glider and Density % 10 at once",
        ),
        (&["start.densityPercent=10", "start.id=glider"], "No run can have Density % 10 and Start glider at once"),
        (
            &["rules.life=B3/S23/D4", "rules.duration=4,5"],
            "No run can have Life rule B3/S23/D4 and Maximum rewind steps 5",
        ),
        (&["rules.life=B3/S23:T40"], "cannot name a grid"),
        (&["rules.duration=1..31", "start.densityPercent=1..100"], "has 6,200 runs and about 4 billion cell updates"),
    ];
    for (vary, expected) in cases {
        let message = small("015", vary).err().unwrap().to_string();
        assert!(message.contains(expected), "{message}");
    }
    let conflict = small("027", &["start.deadPercent=10,60", "start.densityPercent=50"]).err().unwrap();
    assert!(conflict.to_string().contains("add up to 100 at most"));
}
