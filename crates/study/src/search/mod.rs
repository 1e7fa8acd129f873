//! Looking for rules that are worth watching. `docs/search.md` explains the scores.

mod find;
mod gallery;
mod judge;
mod measure;
mod rewind_judge;
mod wander_judge;

use std::ops::Range;

use pastlife_core::Field;
use pastlife_experiments::words::{listed, quoted};
use pastlife_experiments::{Configuration, Dice, ExperimentId, Result, Rules, Setting, SettingId, refuse};
use pastlife_formats::{Document, Found, Layout};

pub use self::find::Find;
pub use self::gallery::Gallery;
use self::judge::{Judge, Verdict};
use crate::Job;

/// The longest side on which a find is confirmed.
const LARGEST_TRIAL: u32 = 320;
/// However good the rules that a search starts from are, a candidate with this score is worth confirming.
const HIGHEST_BAR: f64 = 0.7;
const PREVIEW_SIDE: u32 = 80;
const PREVIEW_STEP: u64 = 200;

pub struct SearchOptions {
    pub seed: u32,
    pub candidates: u32,
    /// Whether candidates differ only a little from the rules that the search starts from.
    pub is_near: bool,
    /// Keys of `rules` that every candidate keeps. Each takes its whole group of settings with it.
    pub locked: Vec<String>,
}

pub struct Search {
    base: Configuration,
    options: SearchOptions,
    locked: Vec<SettingId>,
    /// The least score on the small field that is worth confirming.
    bar: f64,
    /// The first score of a candidate whose changes have no effect.
    unchanged_score: f64,
}

impl Job for Search {
    type Part = Vec<Find>;

    fn item_count(&self) -> u64 {
        self.options.candidates.into()
    }

    fn batch_size(&self) -> u64 {
        50
    }

    fn run(&self, candidates: Range<u64>) -> Result<Vec<Find>> {
        Ok(candidates.filter_map(|candidate| self.attempt(candidate as u32)).collect())
    }
}

impl Search {
    /// Its candidates are variations of `base`.
    pub fn new(base: Configuration, options: SearchOptions) -> Result<Self> {
        let locked = locked_settings(base.rules, &options.locked)?;
        // Most neighbors of good rules are passable too, so near them only those as good are worth the time.
        let own_scores = [0, 1, 2].map(|reseed| if options.is_near { small_trial(&base, reseed) } else { 0.0 });
        let bar = (own_scores.iter().sum::<f64>() / 3.0).clamp(judge(&base).pass_mark(), HIGHEST_BAR);
        Ok(Self { base, options, locked, bar, unchanged_score: own_scores[0] })
    }

    /// The rules that its finds differ from, in words.
    pub fn rules_in_words(&self) -> String {
        self.base.rules.in_words()
    }

    /// Tries a candidate on a small field. If it passes, it is tried with two other seeds, and then at full size.
    fn attempt(&self, candidate: u32) -> Option<Find> {
        let configuration = self.candidate(candidate);
        let first = small_trial(&configuration, 0);
        if first < self.bar || first == self.unchanged_score {
            return None;
        }
        let average = (first + small_trial(&configuration, 1) + small_trial(&configuration, 2)) / 3.0;
        if average < self.bar {
            return None;
        }
        let (judge, Field { width, height, .. }) = (judge(&configuration), configuration.field);
        let size = (width.min(LARGEST_TRIAL), height.min(LARGEST_TRIAL));
        let full = trial(&configuration, size, 0, judge.trials().full_steps);
        let Verdict { score, traits, mut why } = full.filter(|full| full.score >= judge.pass_mark())?;
        let score = ((3.0 * score + average) * 250.0) as u32;
        if size != (width, height) {
            why += &format!(" That was on a field of {} × {}.", size.0, size.1);
        }
        let mut changes = configuration.rules.differences_from(self.base.rules);
        changes.extend(
            (configuration.start != self.base.start).then(|| format!("Start: {}", configuration.start.in_words())),
        );

        let small_field = Field { width: PREVIEW_SIDE, height: PREVIEW_SIDE, ..configuration.field };
        let preview = Configuration { field: small_field, ..configuration.clone() };
        Some(Find {
            candidate,
            score,
            traits,
            changes: changes.join(" · "),
            line: Document::from(configuration).to_line_with(Found { candidate, score, why: &why }).ok()?,
            preview: Document { step: PREVIEW_STEP, ..preview.into() }.to_text(Layout::OneLine).ok()?,
            why,
        })
    }

    fn candidate(&self, candidate: u32) -> Configuration {
        let mut dice = Dice::new(u64::from(self.options.seed) << 32 | u64::from(candidate), candidate.into());
        let is_free = |setting: &Setting| !self.locked.contains(&setting.id);
        let fresh_start = judge(&self.base).start(&mut dice);
        if !self.options.is_near {
            let rules = self.base.rules.randomized(&mut dice, &is_free);
            return Configuration { rules, start: fresh_start, ..self.base.clone() };
        }
        // A fixed pattern is too small a sample to judge rules by, and may not fit a trial's field.
        let start = if self.base.start.fills_any_field() { self.base.start.clone() } else { fresh_start };
        loop {
            let mut rules = self.base.rules;
            let mut free: Vec<Setting> = rules.settings().into_iter().filter(is_free).collect();
            for _ in 0..dice.within(1..=4) {
                let place = dice.below(free.len() as u32) as usize;
                free[place].slot.nudge(&mut dice);
            }
            if rules != self.base.rules && rules.check().is_ok() {
                return Configuration { rules, start, ..self.base.clone() };
            }
        }
    }
}

fn judge(configuration: &Configuration) -> &'static dyn Judge {
    match configuration.experiment() {
        ExperimentId::Rewind => &rewind_judge::RewindJudge,
        ExperimentId::Wander => &wander_judge::WanderJudge,
    }
}

fn locked_settings(mut rules: Rules, keys: &[String]) -> Result<Vec<SettingId>> {
    let mut known: Vec<&str> = rules.settings().iter().map(|setting| setting.id.key_in_rules()).collect();
    known.dedup();
    if let Some(unknown) = keys.iter().find(|key| !known.contains(&key.as_str())) {
        refuse!(
            Unavailable,
            "{} is not a rule that can be locked. The rules are {}.",
            quoted(unknown),
            listed(&known, "and")
        );
    }
    let is_named = |setting: &SettingId| keys.iter().any(|key| key == setting.key_in_rules());
    let (locked, free): (Vec<_>, Vec<_>) =
        rules.groups().into_iter().partition(|group| group.settings.iter().any(is_named));
    if free.is_empty() {
        refuse!(Unavailable, "Every rule is locked, so there is nothing to vary.");
    }
    Ok(locked.into_iter().flat_map(|group| group.settings).copied().collect())
}

fn trial(configuration: &Configuration, (width, height): (u32, u32), reseed: u32, steps: u64) -> Option<Verdict> {
    let (field, seed) = (Field { width, height, ..configuration.field }, configuration.seed.wrapping_add(reseed));
    let mut world = Configuration { field, seed, ..configuration.clone() }.build().ok()?;
    judge(configuration).assess(&mut world, steps)
}

fn small_trial(configuration: &Configuration, reseed: u32) -> f64 {
    let trials = judge(configuration).trials();
    let side = trials.small_side;
    trial(configuration, (side, side), reseed, trials.small_steps).map_or(0.0, |verdict| verdict.score)
}
