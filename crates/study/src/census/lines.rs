//! A census's output: JSON Lines, one for each kind of object.
//!
//! Every line has the summary of the whole output. So a line can be read by itself, in any order, and whichever lines
//! are left of an output say how many there were.

use std::io::BufRead;
use std::ops::Range;

use pastlife_experiments::{Error, ErrorKind};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::coverage::Coverage;
use super::tally::{Entry, Sample};

/// What to say of a file that has two samples, or one kind twice.
pub const SEVERAL_RUNS: &str = "This is the output of several runs. Give each as a file of its own.";

/// What each line says of its output. Before version 0.3 that was only the sample.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(flatten)]
    pub sample: Sample,
    /// The lines that have an entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kinds: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coverage: Option<Coverage>,
}

/// An output that has been read, apart from its entries. It may lack some of its lines.
pub struct Output {
    pub summary: Summary,
    pub(super) kinds_read: u64,
    /// From the earliest of its entries' first soups to the latest.
    pub(super) first_soups: Option<Range<u64>>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a key is missing or has the wrong kind of value")]
#[expect(clippy::large_enum_variant, reason = "only one line is held at a time")]
enum Line {
    Object {
        #[serde(flatten)]
        entry: Entry,
        census: Summary,
    },
    NoObject(OnlySummary),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct OnlySummary {
    census: Summary,
}

/// A line with no entry stands for soups that left no object.
pub fn write(entry: Option<Entry>, summary: &Summary) -> String {
    let census = summary.clone();
    let line = match entry {
        Some(entry) => Line::Object { entry, census },
        None => Line::NoObject(OnlySummary { census }),
    };
    serde_json::to_string(&line).expect("a line has only text and numbers")
}

/// Gives `take` each entry of one run's output.
pub fn read<E: From<Error>>(text: impl BufRead, mut take: impl FnMut(Entry) -> Result<(), E>) -> Result<Output, E> {
    let refusal = |message: String| Error::new(ErrorKind::Unreadable, message);
    let unreadable = |why: String| refusal(format!("This is not a census's output: {why}."));
    let (mut summary, mut has_no_object) = (None, false);
    let (mut kinds_read, mut first_soups) = (0, None::<Range<u64>>);
    for (number, line) in (1u64..).zip(serde_json::Deserializer::from_reader(text).into_iter()) {
        let line = line.map_err(|error| match error.classify() {
            Category::Eof => refusal(format!("It is cut short in line {number}. Run it again.")),
            Category::Data => unreadable(format!("{error} at line {number}")),
            // These say where they are.
            Category::Syntax | Category::Io => unreadable(error.to_string()),
        });
        let (entry, census) = match line? {
            Line::Object { entry, census } => (Some(entry), census),
            Line::NoObject(OnlySummary { census }) => (None, census),
        };
        // A line with no entry is a whole output.
        has_no_object |= entry.is_none();
        if summary.as_ref().is_some_and(|earlier| has_no_object || *earlier != census) {
            return Err(refusal(SEVERAL_RUNS.into()).into());
        }
        summary = Some(census);
        if let Some(entry) = entry {
            let soup = entry.first_soup..entry.first_soup.saturating_add(1);
            let span = first_soups.get_or_insert(soup.clone());
            *span = span.start.min(soup.start)..span.end.max(soup.end);
            kinds_read += 1;
            take(entry)?;
        }
    }
    let summary: Summary = summary.ok_or_else(|| unreadable("it is empty".into()))?;
    if summary.coverage.as_ref().is_some_and(|coverage| !coverage.agrees_with(summary.sample.soups)) {
        return Err(unreadable("its coverage does not agree with its number of soups".into()).into());
    }
    Ok(Output { summary, kinds_read, first_soups })
}
