//! Reading a document from a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pastlife_experiments::{Configuration, ExperimentId};
use pastlife_formats::{Document, MAX_TEXT_BYTES, check_size};
use pastlife_session::{DEFAULT_REPLAY_LIMIT, Simulation};
use same_file::Handle;

use crate::destination::is_ordinary;

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// The ordinary file that a path, or standard input, stands for.
pub fn file(path: &Path) -> Option<Handle> {
    if path == "-" {
        Handle::stdin().ok().filter(is_ordinary)
    } else {
        path.is_file().then(|| Handle::from_path(path).ok())?
    }
}

/// The default of the experiment that `--experiment` names, or of the first.
pub fn default_configuration(experiment: Option<&str>) -> Result<Configuration> {
    Ok(Configuration::default_for(experiment.map(ExperimentId::named).transpose()?.unwrap_or_default()))
}

/// A pattern opens in `experiment`, if that is given. Anything else names its own, and must agree.
pub fn read(path: &Path, experiment: Option<&str>) -> Result<Document> {
    let experiment = experiment.map(ExperimentId::named).transpose()?;
    let open = || -> Result<Document> {
        let source: Box<dyn Read> = if path == "-" {
            Box::new(io::stdin())
        } else {
            check_size(path.metadata()?.len())?;
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
        // A byte-order mark overrules the encoding, so this reads UTF-16 too.
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let document = Document::parse(&text, experiment)?;
        let own = document.configuration().description().id;
        let wanted = experiment.map_or(own, |experiment| experiment.description().id);
        ensure!(own == wanted, "It is for experiment {own}, not {wanted}.");
        document.remarks.iter().for_each(|remark| crate::tell(&format!("{}: {remark}", name(path))));
        Ok(document)
    };
    open().with_context(|| name(path))
}

/// The board that a file opens as, after any change that `--rules` makes.
pub fn open(path: &Path, experiment: Option<&str>, rules: Option<&str>) -> Result<Simulation> {
    let mut simulation = Simulation::open(read(path, experiment)?, DEFAULT_REPLAY_LIMIT).with_context(|| name(path))?;
    if let Some(rules) = rules {
        simulation.set_rules(rules).context("--rules")?;
    }
    Ok(simulation)
}
