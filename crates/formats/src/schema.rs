//! The JSON Schema of a configuration, derived from the types that it is read with.

use std::borrow::Cow;

use pastlife_experiments::{Configuration, ExperimentId, ViewId};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value as Json, json};

use crate::file::rules::{CodeText, RewindRulesFile, RulesFile, WanderRulesFile};
use crate::file::state::{VERSION, Version};
use crate::file::values::{List, Percent, Switch, Value, Whole};
use crate::file::{DocumentFile, FORMAT};

pub fn schema() -> String {
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Pastlife configuration",
        "description": "Rules and a start. The reader also checks what spans several keys: that percentages add up to \
                        100 at most, that a repetition fits in a history, and that a pattern fits in the field.",
        "oneOf": ExperimentId::ALL.map(experiment_schema),
    });
    format!("{schema:#}\n")
}

fn experiment_schema(experiment: ExperimentId) -> Json {
    let mut schema = match experiment {
        ExperimentId::Rewind => derived::<RewindRulesFile>(),
        ExperimentId::Wander => derived::<WanderRulesFile>(),
    };
    // The types do not say which names one experiment allows.
    let description = experiment.description();
    schema["title"] = format!("{} {}", description.id, description.title).into();
    let keys = &mut schema["properties"];
    keys["format"] = json!({ "const": FORMAT });
    keys["experiment"] = json!({ "enum": [description.id, description.number.to_string(), description.number] });
    keys["field"]["properties"]["topology"] = json!({ "enum": ["toroidal", "bounded"] });
    keys["show"]["properties"]["view"] =
        json!({ "enum": description.views.iter().map(|view| view.id).collect::<Vec<ViewId>>() });
    keys["rules"]["default"] = json!(RulesFile::of(Configuration::default_for(experiment).rules, None));
    let start = &mut keys["start"]["properties"];
    start["kind"] = json!({ "enum": ["random", "preset", "pattern", "clip"] });
    start["id"] = json!({ "enum": description.presets().map(|preset| preset.id).collect::<Vec<_>>() });
    if !description.has_vacancies {
        start["deadPercent"] = false.into();
    }
    schema
}

fn derived<R: JsonSchema>() -> Json {
    let settings = SchemaSettings::draft2020_12().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    let generator = settings.with_transform(RecursiveTransform(refuse_null)).into_generator();
    generator.into_root_schema_for::<DocumentFile<R, String, Json>>().into()
}

/// A key that may be left out still may not be `null`.
fn refuse_null(schema: &mut Schema) {
    if let Some(Json::Array(types)) = schema.get_mut("type") {
        types.retain(|name| name != "null");
    }
}

/// Gives a single value of a file its schema.
macro_rules! value_schema {
    ([$($generics:tt)*] $kind:ty, |$generator:pat_param| $schema:tt) => {
        impl<$($generics)*> JsonSchema for $kind {
            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

value_schema!([] Value<'_>, |_| { "anyOf": [{ "type": "string" }, { "type": "number" }] });
value_schema!([const MIN: u64, const MAX: u64] Whole<MIN, MAX>, |_| { "type": "integer", "minimum": MIN, "maximum": MAX });
value_schema!([] Version, |_| { "type": "integer", "minimum": 1, "maximum": VERSION });
value_schema!([] Percent, |_| { "type": "number", "minimum": 0, "maximum": 100 });
value_schema!([] Switch, |_| { "type": "boolean" });
value_schema!([] CodeText, |_| { "type": "string", "pattern": "^[01]{1,64}$" });
value_schema!([T: JsonSchema, const MAX: usize] List<T, MAX>, |generator| {
    "type": "array", "items": generator.subschema_for::<T>(), "maxItems": MAX,
});
