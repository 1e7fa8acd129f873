//! What a configuration, a snapshot, a link and a pattern all come to.

use pastlife_core::Position;
use pastlife_experiments::{Composition, Configuration, ExperimentId, Region, Result, ViewId};
use pastlife_run::{Log, Opening, PackedWorld, Speed, Timeline};

/// A run, with the Step to open it at and how to show it there.
///
/// ```
/// use pastlife_formats::Document;
///
/// let document = Document::parse(r#"{ "experiment": "027", "seed": 9 }"#, None)?;
/// let link = format!("https://example.org/experiments/027/{}", document.link().unwrap());
/// assert_eq!(Document::parse(&link, None)?.configuration(), document.configuration());
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document {
    pub log: Log,
    pub step: u64,
    /// The cell to inspect at that Step.
    pub inspect: Option<Position>,
    pub show: Show,
    /// A sentence on what was opened, and on anything that a pattern changed.
    pub note: String,
    /// Sentences on anything in the text that was left out, or may be missing from it.
    pub remarks: Vec<String>,
    /// Whether it was read from a Life pattern, rather than from one of Pastlife's own formats.
    pub is_bare_pattern: bool,
    /// Whether it was read from a link. A link holds all that was on show, so what it leaves out was as by default.
    pub is_link: bool,
}

/// How a board is shown. It changes nothing about the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Show {
    /// The part of the field that is in view. With none, it all is.
    pub region: Option<Region>,
    pub view: Option<ViewId>,
    pub speed: Option<Speed>,
    /// Whether the view moves along with the inspected entity, or failing that with the living cells that are in it.
    pub follow: bool,
    /// The Steps after which play goes back to the Step that it opened at.
    pub loop_steps: Option<u64>,
}

impl From<Log> for Document {
    fn from(log: Log) -> Self {
        Self {
            step: log.first(),
            log,
            inspect: None,
            show: Show::default(),
            note: String::new(),
            remarks: Vec::new(),
            is_bare_pattern: false,
            is_link: false,
        }
    }
}

impl From<Configuration> for Document {
    fn from(configuration: Configuration) -> Self {
        Log::of(configuration).into()
    }
}

impl Document {
    /// All that a person is told when it opens.
    pub fn note_and_remarks(&self) -> String {
        [std::slice::from_ref(&self.note), &self.remarks].concat().join(" ")
    }

    /// What an experiment's own page shows first: the first of its compositions.
    pub fn welcome(experiment: ExperimentId) -> Result<Self> {
        Self::of_composition(experiment, &experiment.description().compositions[0])
    }

    /// A composition, in the view that its experiment's page opens with.
    pub fn of_composition(experiment: ExperimentId, composition: &Composition) -> Result<Self> {
        let view = Some(experiment.description().welcome_view).filter(|&view| view != ViewId::default());
        Ok(Self {
            show: Show { view, ..Show::default() },
            ..Configuration::of_composition(experiment, composition)?.into()
        })
    }

    /// A whole run, with its past, to be opened where it is now.
    pub fn of_run(timeline: &Timeline) -> Self {
        Self { step: timeline.destination(), ..timeline.log().clone().into() }
    }

    /// The present state of a run, without its past.
    pub fn of_snapshot(timeline: &Timeline) -> Result<Self> {
        let state = Some(PackedWorld::of(timeline.world())?);
        Ok(Log::new(Opening { configuration: timeline.configuration(), state }).into())
    }

    /// A snapshot with the edits that lie ahead of it, so that it has the same next Steps as the run.
    pub fn of_snapshot_with_edits_ahead(timeline: &Timeline) -> Result<Self> {
        let mut document = Self::of_snapshot(timeline)?;
        document.log.edits = timeline.edits_ahead().into();
        Ok(document)
    }

    /// Its start, with the rules that are in force at the Step that it opens at.
    pub fn configuration(&self) -> Configuration {
        self.configuration_at(self.step)
    }

    /// Its start, with the rules that are in force at `step`.
    pub fn configuration_at(&self, step: u64) -> Configuration {
        Configuration { rules: self.log.rules_at(step), ..self.log.opening.configuration.clone() }
    }

    /// The Steps from its opening state to the one that it opens at.
    pub fn steps_to_replay(&self) -> u64 {
        self.step - self.log.first()
    }

    /// About how long it takes to open, counted in cell updates.
    pub fn work_to_replay(&self) -> u64 {
        self.log.work_between(self.log.first(), 0, self.step)
    }
}
