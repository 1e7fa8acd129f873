//! A census's output: JSON Lines, one for each kind of object.
//!
//! Every line has the sample, so that it can be read, sorted and filtered by itself.

use std::io::BufRead;

use pastlife_experiments::{Error, ErrorKind};
use serde::{Deserialize, Serialize};

use super::tally::{Entry, Sample};

/// What to say of a file that has two samples, or one kind twice.
pub const SEVERAL_RUNS: &str = "This is the output of several runs. Give each as a file of its own.";

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a key is missing or has the wrong kind of value")]
enum Line {
    Object {
        #[serde(flatten)]
        entry: Entry,
        census: Sample,
    },
    NoObject(OnlySample),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct OnlySample {
    census: Sample,
}

/// A line with no entry stands for soups that left no object.
pub fn write(entry: Option<Entry>, sample: &Sample) -> String {
    let census = sample.clone();
    let line = match entry {
        Some(entry) => Line::Object { entry, census },
        None => Line::NoObject(OnlySample { census }),
    };
    serde_json::to_string(&line).expect("a line has only text and numbers")
}

/// Gives `take` each entry of one run's output, and returns its sample.
pub fn read<E: From<Error>>(output: impl BufRead, mut take: impl FnMut(Entry) -> Result<(), E>) -> Result<Sample, E> {
    let unreadable = |why: String| Error::new(ErrorKind::Unreadable, format!("This is not a census's output: {why}."));
    let (mut sample, mut has_no_object) = (None, false);
    for (number, line) in (1u64..).zip(serde_json::Deserializer::from_reader(output).into_iter()) {
        // Other errors say where they are.
        let why = |error: serde_json::Error| {
            if error.is_data() { format!("{error} at line {number}") } else { error.to_string() }
        };
        let (entry, census) = match line.map_err(|error| unreadable(why(error)))? {
            Line::Object { entry, census } => (Some(entry), census),
            Line::NoObject(OnlySample { census }) => (None, census),
        };
        // A line with no entry is a whole output.
        has_no_object |= entry.is_none();
        if sample.as_ref().is_some_and(|earlier| has_no_object || *earlier != census) {
            return Err(Error::new(ErrorKind::Unreadable, SEVERAL_RUNS).into());
        }
        sample = Some(census);
        entry.map(&mut take).transpose()?;
    }
    Ok(sample.ok_or_else(|| unreadable("it is empty".into()))?)
}
