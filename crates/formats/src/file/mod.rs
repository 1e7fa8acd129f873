//! The serde types of the `pastlife/1` format, and the way between them and a [`Document`].
//!
//! They are apart from the types of the engines, so that those can change while saved files keep opening.

pub mod clip;
mod object;
pub(crate) mod replay;
pub(crate) mod rules;
mod setup;
mod show;
pub(crate) mod state;
pub(crate) mod values;

use pastlife_experiments::{Configuration, Error, ErrorKind, ExperimentId, Result, refuse, typed};
use pastlife_run::{Log, Opening};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use self::object::object;
use self::replay::ReplayFile;
use self::rules::RulesFile;
use self::setup::{FieldFile, StartFile};
use self::show::ShowFile;
use self::state::{Base64, StateFile};
use self::values::{Count, Value, Whole};
use crate::document::{Document, Show};
use crate::json::{self, not_null};

pub(crate) const FORMAT: &str = "pastlife/1";
/// The format of a file that holds several boards.
pub(crate) const BOARDS_FORMAT: &str = "pastlife-boards/1";

object! {
    /// The types of three of its parts differ between reading and writing: `R` is that of rules, `D` of a snapshot's
    /// data, and `F` of what a search found.
    #[serde(bound(deserialize = "'de: 'a, R: Deserialize<'de>, D: Deserialize<'de>, F: Deserialize<'de>"))]
    #[cfg_attr(feature = "schema", schemars(description = "Rules and a start, and perhaps a state and a replay."))]
    pub(crate) struct DocumentFile<'a, R, D, F> {
        format: Option<Value<'a>>,
        experiment: Value<'a>,
        field: Option<FieldFile<'a>>,
        seed: Option<Count>,
        start: Option<StartFile<'a>>,
        rules: Option<R>,
        state: Option<StateFile<'a, D>>,
        replay: Option<ReplayFile<'a, R>>,
        show: Option<ShowFile<'a>>,
        /// What a search says of this configuration. It is ignored.
        found: Option<F>,
        #[serde(rename = "$schema")]
        schema: Option<F>,
    }
}

/// What a search says of a configuration that it found.
#[derive(Serialize)]
pub struct Found<'a> {
    pub candidate: u32,
    pub score: u32,
    pub why: &'a str,
}

/// The keys that say how to read the rest.
#[derive(Deserialize)]
struct Heading<'a> {
    #[serde(borrow, default, deserialize_with = "not_null")]
    format: Option<Value<'a>>,
}

/// `lines_before` is how many lines stood before `text` in what the person sees.
pub(crate) fn read(text: &str, lines_before: usize) -> Result<Document> {
    let name_the_root = |error: Error| match error.kind {
        ErrorKind::InvalidValue if error.path.is_empty() => error.at("A configuration"),
        _ => error,
    };
    let heading: Heading = json::read(text, lines_before).map_err(name_the_root)?;
    let format = heading.format.as_ref().and_then(|format| format.text("").ok());
    if format == Some(BOARDS_FORMAT) {
        refuse!(Unreadable, "This is a file of several boards. Open it under Start, in My boards.");
    }
    if let Some(version @ 2..) = format.and_then(|name| name.strip_prefix("pastlife/")?.parse::<u32>().ok()) {
        refuse!(
            Unreadable,
            "format is \"pastlife/{version}\": this file is from a later Pastlife. This one reads \"{FORMAT}\"."
        );
    }
    json::read(text, lines_before).and_then(FileToRead::read).map_err(|mut error| {
        if format != Some(FORMAT) && error.kind != ErrorKind::OutOfMemory {
            error.message += &format!(
                " Without \"format\": \"{FORMAT}\", this may come from another program: see the format page, /agents/."
            );
        }
        error
    })
}

/// Its rules stay as text until the experiment is known, since that key may come after them.
type FileToRead<'a> = DocumentFile<'a, &'a RawValue, Value<'a>, IgnoredAny>;

impl FileToRead<'_> {
    fn read(self) -> Result<Document> {
        let within = |key: &'static str| move |error: Error| error.within(key);
        if let Some(format) = &self.format {
            let known = format.text("\"pastlife/1\"").and_then(|name| typed::choice(name, &[FORMAT], |name| name));
            known.map_err(within("format"))?;
        }
        let mut configuration = Configuration::default_for(experiment(&self.experiment).map_err(within("experiment"))?);
        if let Some(field) = self.field {
            configuration.field = field.applied_to(configuration.field).map_err(within("field"))?;
        }
        if let Some(Whole(seed)) = self.seed {
            configuration.seed = seed as u32;
        }
        if let Some(start) = self.start {
            configuration.start = start.read(configuration.description()).map_err(within("start"))?;
        }
        if let Some(rules) = self.rules {
            configuration.rules = rules::patched(configuration.rules, rules.get()).map_err(within("rules"))?;
        }
        let show = self.show.map_or(Ok(Show::default()), |show| show.read(&configuration)).map_err(within("show"))?;
        let state = self.state.map(|state| state.read(&configuration)).transpose().map_err(within("state"))?;
        let kind = match (&self.replay, &state) {
            (Some(_), _) => "run",
            (None, Some(_)) => "snapshot",
            (None, None) => "configuration",
        };
        let note = format!("Opened the {kind}.");
        let mut document = Document { show, note, ..Log::new(Opening { configuration, state }).into() };
        if let Some(replay) = self.replay {
            (document.step, document.inspect) = replay.read(&mut document.log).map_err(within("replay"))?;
        }
        Ok(document)
    }
}

fn experiment(value: &Value) -> Result<ExperimentId> {
    let named = match value {
        Value::Number(number) => ExperimentId::named(&number.to_string()).ok(),
        Value::Text(name) => ExperimentId::named(name.trim()).ok(),
        _ => None,
    };
    named.ok_or_else(|| value.must_be(&ExperimentId::ids_in_words()))
}

pub(crate) type FileToWrite<'a> = DocumentFile<'a, RulesFile, Base64<'a>, Found<'a>>;

impl<'a> FileToWrite<'a> {
    pub fn of(document: &'a Document, found: Option<Found<'a>>) -> Self {
        let Document { log, step, inspect, show, .. } = document;
        let Opening { configuration, state } = &*log.opening;
        let needs_replay = !log.edits.is_empty() || *step > log.first() || inspect.is_some();
        Self {
            format: Some(FORMAT.into()),
            experiment: configuration.description().id.into(),
            field: Some(FieldFile::of(configuration.field)),
            seed: Some(Whole(configuration.seed.into())),
            start: Some(StartFile::of(&configuration.start, configuration.description())),
            rules: Some(RulesFile::of(configuration.rules, None)),
            state: state.as_ref().map(|state| StateFile::of(state, configuration)),
            replay: needs_replay.then(|| ReplayFile::of(log, *step, *inspect)),
            show: (*show != Show::default()).then(|| ShowFile::of(*show)),
            found,
            schema: None,
        }
    }
}
