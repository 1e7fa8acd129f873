//! A sweep, as the page's form has it and as the page shows it.

use pastlife_core::MAX_GENERATION;
use pastlife_experiments::{Configuration, Error, ErrorKind, ExperimentId, Result, typed as typed_text};
use pastlife_formats::{Document, Layout};
use pastlife_study::sweep::{Axis, Estimate, Example, Limit, Row, Summary, Sweep, SweepOptions, Variable};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::results::Results;
use crate::convert::{Thrown, plain, typed};

/// What the page calls the file when it downloads a sweep's configuration.
const CONFIGURATION_FILE: &str = "configuration.json";

/// What a person typed.
#[derive(Serialize, Deserialize, tsify::Tsify)]
pub(super) struct SweepForm {
    configuration: String,
    /// Each is `PATH=VALUES`.
    vary: Vec<String>,
    seeds: String,
    steps: String,
    from: String,
    every: String,
}

impl SweepForm {
    /// Refuses a sweep that is too large for a page, with the command that would run it.
    pub fn read(&self) -> Result<Sweep> {
        let base = Document::parse(&self.configuration, None)?.configuration();
        let number = |label, text, range| typed_text::whole(text, range).map_err(|error| error.at(label));
        let seeds = number("Seeds", &self.seeds, 1..=u32::MAX.into())?;
        let steps = number("Steps", &self.steps, 0..=MAX_GENERATION)?;
        let from = number("Average from", &self.from, 0..=steps)?;
        let every = number("Every", &self.every, 1..=MAX_GENERATION)?;
        let options = SweepOptions { vary: self.vary.clone(), seeds, steps, from, every };
        let sweep = Sweep::new(base.clone(), options).map_err(|error| by_label(error, &base))?;
        match sweep.check(Limit::PAGE) {
            Ok(()) => Ok(sweep),
            Err(mut error) if error.kind == ErrorKind::OverLimit => {
                sweep.check(Limit::COMMAND).map_err(|error| by_label(error, &base))?;
                error.message += &format!(" The command line can run it: {}", sweep.command(CONFIGURATION_FILE));
                Err(error)
            }
            Err(error) => Err(by_label(error, &base)),
        }
    }
}

/// People know a setting by its label, not by its path in a file.
fn by_label(error: Error, base: &Configuration) -> Error {
    match Variable::all_of(base).iter().find(|variable| variable.path == error.path) {
        Some(variable) => error.at(variable.name),
        None => error,
    }
}

/// What the form offers in one experiment.
#[derive(Serialize, tsify::Tsify)]
struct SweepMenu {
    variables: Vec<Variable>,
    example: SweepForm,
    /// What the example asks, and the key of the series that answers it.
    question: &'static str,
    count: &'static str,
}

#[wasm_bindgen(js_name = sweepMenu, unchecked_return_type = "SweepMenu")]
pub fn sweep_menu(experiment: &str) -> Thrown<JsValue> {
    let Example { question, configuration, options, count } = Example::of(ExperimentId::named(experiment)?)?;
    let variables = Variable::all_of(&configuration);
    let configuration = Document::from(configuration).to_text(Layout::Readable)?;
    let [seeds, steps, from, every] =
        [options.seeds, options.steps, options.from, options.every].map(|number| number.to_string());
    let example = SweepForm { configuration, vary: options.vary, seeds, steps, from, every };
    plain(&SweepMenu { variables, example, question, count })
}

/// The first run of a point, as text that a board opens.
#[wasm_bindgen(js_name = sweepRun)]
pub fn sweep_run(#[wasm_bindgen(unchecked_param_type = "SweepForm")] form: JsValue, point: u32) -> Thrown<String> {
    let sweep = typed::<SweepForm>(form, "a sweep")?.read()?;
    Ok(sweep.document_at(point.into())?.to_text(Layout::OneLine)?)
}

pub(super) struct SweepResults {
    sweep: Sweep,
    summary: Summary,
    csv: String,
}

impl SweepResults {
    pub fn new(sweep: Sweep) -> Self {
        Self { csv: sweep.csv_header(), summary: Summary::default(), sweep }
    }
}

#[derive(Serialize, tsify::Tsify)]
struct SweepReport<'a> {
    /// The start, field, rules and seeds that ran.
    setup: String,
    axes: &'a [Axis],
    /// For each point that is finished, an estimate for each series. The last axis changes fastest.
    points: &'a [Vec<Estimate>],
    csv: &'a str,
}

impl Results<Vec<Row>> for SweepResults {
    fn add(&mut self, rows: Vec<Row>) {
        for row in rows {
            self.csv += &self.sweep.csv_row(&row);
            self.summary.add(&self.sweep, row);
        }
    }

    fn report(&self) -> Thrown<JsValue> {
        plain(&SweepReport {
            setup: self.sweep.setup(),
            axes: self.sweep.axes(),
            points: self.summary.points(),
            csv: &self.csv,
        })
    }
}
