//! Looking for rules that are worth watching. `docs/search.md` explains the scores.
//!
//! A candidate depends only on the search and its own number, so any split of the work finds the same things.

mod gallery;
mod measure;

use serde::{Deserialize, Serialize};

pub use self::gallery::Gallery;
pub(crate) use self::measure::{Blocks, ramp};
use crate::error::refuse;
use crate::experiments::{Rules, World};
use crate::formats::json::Json;
use crate::random::Dice;
use crate::setting::Setting;
use crate::words::{listed, quoted};
use crate::{Configuration, Field, Result, Start};

/// The longest side on which a find is confirmed.
const LARGEST_TRIAL: u32 = 320;

const PREVIEW_SIDE: u32 = 80;
const PREVIEW_STEP: u32 = 200;

/// What one run came to.
#[derive(Clone, Debug, Default)]
pub struct Verdict {
    /// From 0 to 1.
    pub score: f64,
    /// What it looks like, as numbers from 0 to 1, for telling finds apart.
    pub traits: [f64; 4],
    pub why: String,
}

/// An experiment's idea of a good run.
pub trait Judge: Sync {
    /// The side and the Steps of the first trial, and the Steps of the last.
    fn trials(&self) -> (u32, u64, u64);

    /// The least score that is worth confirming, and keeping.
    fn pass_mark(&self) -> f64;

    /// The start for a candidate that may be anywhere.
    fn start(&self, dice: &mut Dice) -> Start;

    /// Runs a world for `steps`. It gives up with `None` as soon as the run is hopeless.
    fn assess(&self, world: &mut dyn World, steps: u64) -> Option<Verdict>;
}

/// A confirmed candidate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Find {
    pub candidate: u32,
    /// Out of 1,000.
    pub score: u32,
    pub traits: [f64; 4],
    pub why: String,
    /// The rules in which it differs from the search's own.
    pub changes: String,
    /// Its configuration as one line of JSON, with the rest of this under `found`.
    pub line: String,
    /// The same rules on a small field, some way into the run, for a thumbnail.
    pub preview: String,
}

pub struct Search {
    base: Configuration,
    seed: u32,
    near: bool,
    locked: Vec<usize>,
    /// The least score on the small field that is worth confirming.
    bar: f64,
    /// The first score of a candidate whose changes have no effect.
    unchanged: f64,
}

impl Search {
    /// Candidates vary `base`: a little if `near`, and otherwise freely. `locked` names rules that they keep, and a
    /// rule takes its whole group with it.
    pub fn new(base: Configuration, seed: u32, near: bool, locked: &[String]) -> Result<Self> {
        let mut rules = base.rules;
        let settings = rules.settings();
        let group_of = |key: &String| match settings.iter().find(|setting| setting.name() == key) {
            Some(setting) => Ok(setting.group),
            None => {
                let mut names: Vec<&str> = settings.iter().map(Setting::name).collect();
                names.dedup();
                refuse!("{} is not a rule that can be locked. The rules are {}.", quoted(key), listed(&names, "and"));
            }
        };
        let locked: Vec<usize> = locked.iter().map(group_of).collect::<Result<_>>()?;
        if settings.iter().all(|setting| locked.contains(&setting.group)) {
            refuse!("Every rule is locked, so there is nothing to vary.");
        }
        // Most neighbors of good rules are passable too, so near them only those as good are worth the time.
        let own = [0, 1, 2].map(|reseed| if near { small_trial(&base, reseed) } else { 0.0 });
        let bar = (own.iter().sum::<f64>() / 3.0).clamp(base.rules.judge().pass_mark(), 0.7);
        Ok(Self { base, seed, near, locked, bar, unchanged: own[0] })
    }

    /// Tries a candidate on a small field. If it passes, it is tried with two other seeds and at full size.
    pub fn attempt(&self, candidate: u32) -> Option<Find> {
        let configuration = self.candidate(candidate);
        let judge = configuration.rules.judge();
        let first =
            Some(small_trial(&configuration, 0)).filter(|&score| score >= self.bar && score != self.unchanged)?;
        let typical = (first + small_trial(&configuration, 1) + small_trial(&configuration, 2)) / 3.0;
        let Field { width, height, .. } = Some(configuration.field).filter(|_| typical >= self.bar)?;
        let full = trial(&configuration, (width.min(LARGEST_TRIAL), height.min(LARGEST_TRIAL)), 0, judge.trials().2)?;
        let Verdict { score, traits, why } = Some(full).filter(|full| full.score >= judge.pass_mark())?;

        let score = ((3.0 * score + typical) * 250.0) as u32;
        let mut json = configuration.write();
        json.insert(
            "found",
            Json::object([("candidate", candidate.into()), ("score", score.into()), ("why", why.as_str().into())]),
        );
        let line = json.compact();
        let field = Field { width: PREVIEW_SIDE, height: PREVIEW_SIDE, ..configuration.field };
        let preview = Configuration { field, ..configuration.clone() };
        let mut preview = preview.write();
        preview.insert("replay", Json::object([("step", PREVIEW_STEP.into()), ("edits", Json::Array(Vec::new()))]));
        Some(Find {
            candidate,
            score,
            traits,
            why,
            changes: self.changes(configuration.rules),
            line,
            preview: preview.compact(),
        })
    }

    fn changes(&self, mut rules: Rules) -> String {
        let mut base = self.base.rules;
        let value = |setting: &Setting| setting.slot.write().compact().replace('"', "");
        let pairs = rules.settings().into_iter().zip(base.settings()).filter(|(new, old)| value(new) != value(old));
        pairs
            .map(|(new, _)| format!("{} {}", new.key.rsplit('.').next().unwrap_or_default(), value(&new)))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    fn candidate(&self, candidate: u32) -> Configuration {
        let mut dice = Dice::new(u64::from(self.seed) << 32 | u64::from(candidate), candidate.into());
        let is_free = |setting: &Setting| !self.locked.contains(&setting.group);
        let fresh_start = self.base.rules.judge().start(&mut dice);
        if !self.near {
            return Configuration {
                rules: self.base.rules.randomized(&mut dice, &is_free),
                start: fresh_start,
                ..self.base.clone()
            };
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
            if rules != self.base.rules && rules.conflict().is_none() {
                return Configuration { rules, start, ..self.base.clone() };
            }
        }
    }
}

fn trial(configuration: &Configuration, (width, height): (u32, u32), reseed: u32, steps: u64) -> Option<Verdict> {
    let (field, seed) = (Field { width, height, ..configuration.field }, configuration.seed.wrapping_add(reseed));
    let mut world = Configuration { field, seed, ..configuration.clone() }.build().ok()?;
    configuration.rules.judge().assess(world.as_mut(), steps)
}

fn small_trial(configuration: &Configuration, reseed: u32) -> f64 {
    let (side, steps, _) = configuration.rules.judge().trials();
    trial(configuration, (side, side), reseed, steps).map_or(0.0, |verdict| verdict.score)
}
