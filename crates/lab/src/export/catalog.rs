//! What the site publishes about the experiments: their descriptions, examples and JSON Schema.

use pastlife_core::{Field, MAX_GENERATION};
use serde::Serialize;
use serde_json::{Value, json};

use crate::configuration::{FORMAT, TOPOLOGIES};
use crate::experiments::{self, Experiment};
use crate::setting::Slot;
use crate::{Configuration, Result, Simulation};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Entry {
    pub experiment: &'static Experiment,
    /// The default configuration's JSON.
    pub example: String,
}

pub fn catalog() -> Vec<Entry> {
    experiments::ALL
        .map(|experiment| Entry { experiment, example: Configuration::default_for(experiment).to_text() })
        .into()
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Portrait {
    pub configuration: String,
    /// A snapshot at the Step that its thumbnail shows.
    pub thumbnail: String,
}

/// `composition` is a place in the experiment's list.
pub fn portrait(experiment: &'static Experiment, composition: usize) -> Result<Portrait> {
    let composition = experiment.compositions.get(composition).ok_or("There is no such composition.")?;
    let mut simulation = Simulation::open(composition.configuration(experiment)?.into())?;
    simulation.step(composition.portrait_step)?;
    Ok(Portrait { configuration: simulation.configuration().to_text(), thumbnail: simulation.snapshot()? })
}

fn object(properties: Value, required: &[&str]) -> Value {
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

fn integer(minimum: impl Into<u64>, maximum: impl Into<u64>) -> Value {
    json!({ "type": "integer", "minimum": minimum.into(), "maximum": maximum.into() })
}

/// The JSON Schema of a configuration, from the same settings that the reader goes by.
pub fn schema() -> String {
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Pastlife configuration",
        "description": "Rules and a start. The reader also checks what spans several keys: that percentages add up to \
                        100 at most, that a repetition fits in a history, and that a pattern fits in the field.",
        "oneOf": experiments::ALL.map(experiment_schema),
    });
    format!("{schema:#}\n")
}

fn experiment_schema(experiment: &'static Experiment) -> Value {
    let side = integer(*Field::SIDES.start(), *Field::SIDES.end());
    let percent = json!({ "type": "number", "minimum": 0, "maximum": 100 });
    let mut random = json!({ "kind": { "const": "random" }, "densityPercent": percent });
    if experiment.has_entities {
        random["deadPercent"] = percent;
    }
    let presets: Vec<&str> = experiment.presets().map(|preset| preset.id).collect();
    let starts = [
        object(random, &[]),
        object(json!({ "kind": { "const": "preset" }, "id": { "enum": presets } }), &["id"]),
        object(json!({ "kind": { "const": "pattern" }, "text": { "type": "string" } }), &["text"]),
    ];
    let state = json!({
        "version": { "const": 1 },
        "generation": integer(0u8, MAX_GENERATION),
        "checksum": { "type": "string" },
        "data": { "type": "string", "contentEncoding": "base64" },
    });
    let properties = json!({
        "$schema": {},
        "format": { "const": FORMAT },
        "experiment": { "enum": [experiment.id, experiment.number.to_string(), experiment.number] },
        "field": object(json!({ "width": side, "height": side, "topology": { "enum": TOPOLOGIES } }), &[]),
        "seed": integer(0u8, u32::MAX),
        "start": { "anyOf": starts },
        "rules": rules_schema(experiment),
        "state": object(state, &["version", "generation", "checksum", "data"]),
        "replay": object(json!({ "step": integer(0u8, MAX_GENERATION), "edits": { "type": "array" }, "inspect": { "type": "object" } }), &["step", "edits"]),
        "found": { "description": "What a search says of this configuration. It is ignored." },
    });
    let mut schema = object(properties, &["experiment"]);
    schema["title"] = format!("{} {}", experiment.id, experiment.title).into();
    schema
}

fn rules_schema(experiment: &'static Experiment) -> Value {
    let (mut schema, mut defaults) = (object(json!({}), &[]), (experiment.default_rules)());
    for setting in defaults.settings() {
        let mut leaf = match &setting.slot {
            Slot::Life(_) => json!({ "type": "string", "description": "A Life rule, such as B3/S23" }),
            Slot::Mask(_) => json!({ "type": "array", "items": integer(0u8, 8u8) }),
            Slot::Number(_, range) => integer(*range.start(), *range.end()),
            Slot::Code(_) => json!({ "type": "string", "pattern": "^[01]{1,64}$" }),
            Slot::Switch(_) => json!({ "type": "boolean" }),
        };
        leaf["default"] = serde_json::from_str(&setting.slot.write().compact()).unwrap_or_default();
        let place = setting.key.split('.').fold(&mut schema, |parent, key| {
            if parent.is_null() {
                *parent = object(json!({}), &[]);
            }
            &mut parent["properties"][key]
        });
        *place = leaf;
    }
    schema
}
