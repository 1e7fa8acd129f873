//! What Identify says.

use pastlife_experiments::Result;
use pastlife_experiments::words::{counted, listed};
use serde::{Deserialize, Serialize};

use super::code::{code, needs_memory};
use super::cycle::{Cycle, Fate};

pub(super) const NEEDS_MEMORY: &str = " It needs its memory.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ObjectKind {
    Spaceship,
    Oscillator,
    StillLife,
    Dies,
    Unknown,
}

/// What some cells are, or what they become when they are left alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Identification {
    pub kind: ObjectKind,
    /// The period of the living cells. What dies or is unknown has none.
    pub period: Option<u32>,
    /// How far they move to the right in one period.
    pub dx: i32,
    /// How far they move down in one period.
    pub dy: i32,
    /// The period of the whole state, memory included.
    pub hidden_period: Option<u32>,
    /// The Steps until the living cells begin to repeat, or are gone. For `unknown`, the Steps that were tried.
    pub steps: u32,
    /// Whether the living cells of some phase would do something else under ordinary Life.
    pub needs_memory: bool,
    /// The same for every phase and orientation. Where memory does nothing, it is Catagolue's apgcode.
    pub code: Option<String>,
    pub sentence: String,
}

impl Identification {
    pub(crate) fn of(fate: &Fate) -> Result<Self> {
        let unknown = |steps: usize, words: &str| {
            Self::without_period(ObjectKind::Unknown, steps, format!("{words} after {}.", in_steps(steps)))
        };
        match fate {
            Fate::Repeats(cycle) => Self::of_cycle(cycle),
            &Fate::Spreads(steps) => Ok(unknown(steps, "It keeps growing or flying apart, and has not repeated")),
            &Fate::GoesOn(steps) => Ok(unknown(steps, "It has not repeated")),
        }
    }

    pub(crate) fn of_cycle(cycle: &Cycle) -> Result<Self> {
        if cycle.is_lifeless() {
            let sentence = match cycle.settles_after {
                0 => "Nothing here is alive.".into(),
                steps => format!("It dies out after {}.", in_steps(steps)),
            };
            return Ok(Self::without_period(ObjectKind::Dies, cycle.settles_after, sentence));
        }
        let kind = match cycle.phases.len() {
            _ if cycle.moves() => ObjectKind::Spaceship,
            1 => ObjectKind::StillLife,
            _ => ObjectKind::Oscillator,
        };
        let needs_memory = needs_memory(cycle)?;
        Ok(Self {
            kind,
            period: Some(cycle.phases.len() as u32),
            dx: cycle.shift.0,
            dy: cycle.shift.1,
            hidden_period: Some(cycle.hidden_period as u32),
            steps: cycle.settles_after as u32,
            needs_memory,
            code: Some(code(cycle)?),
            sentence: sentence(cycle, kind, needs_memory),
        })
    }

    /// The part of its code that names the living cells alone.
    pub fn apgcode(&self) -> Option<&str> {
        self.code.as_deref().map(|code| code.match_indices('_').nth(1).map_or(code, |(end, _)| &code[..end]))
    }

    /// Its kind, period and speed in a few words, such as `Spaceship, (5, 2)c/20`.
    pub fn caption(&self) -> String {
        let period = self.period.unwrap_or(1);
        let (far, near) = (self.dx.abs().max(self.dy.abs()), self.dx.abs().min(self.dy.abs()));
        match self.kind {
            ObjectKind::Spaceship => format!("Spaceship, ({far}, {near})c/{period}"),
            ObjectKind::Oscillator => format!("Period-{period} oscillator"),
            ObjectKind::StillLife => "Still life".into(),
            ObjectKind::Dies => "Dies out".into(),
            ObjectKind::Unknown => "Does not repeat".into(),
        }
    }

    fn without_period(kind: ObjectKind, steps: usize, sentence: String) -> Self {
        let steps = steps as u32;
        Self { kind, period: None, dx: 0, dy: 0, hidden_period: None, steps, needs_memory: false, code: None, sentence }
    }
}

fn sentence(cycle: &Cycle, kind: ObjectKind, needs_memory: bool) -> String {
    let every = |period: usize| if period == 1 { "Step".into() } else { in_steps(period) };
    let period = cycle.phases.len();
    let (article, noun, behavior) = match kind {
        ObjectKind::Spaceship => ("A", "spaceship", format!(" Every {} it moves {}.", every(period), way(cycle.shift))),
        ObjectKind::Oscillator => ("An", "oscillator", format!(" It repeats every {}.", every(period))),
        _ => ("A", "still life", String::new()),
    };
    let mut sentence = match cycle.settles_after {
        0 => format!("{article} {noun}.{behavior}"),
        steps => format!("After {} it becomes {} {noun}.{behavior}", in_steps(steps), article.to_lowercase()),
    };
    if cycle.hidden_period != period {
        let looks = if kind == ObjectKind::StillLife { "It looks still, but its" } else { "Its" };
        sentence += &format!(" {looks} memory repeats every {}.", every(cycle.hidden_period));
    }
    if needs_memory {
        sentence += NEEDS_MEMORY;
    }
    sentence
}

fn in_steps(steps: usize) -> String {
    counted(steps as u64, "Step")
}

/// `2 right and 5 down`
fn way((dx, dy): (i32, i32)) -> String {
    let legs = [(dx, "right"), (-dx, "left"), (dy, "down"), (-dy, "up")];
    let legs: Vec<String> =
        legs.iter().filter(|leg| leg.0 > 0).map(|(cells, word)| format!("{cells} {word}")).collect();
    listed(&legs, "and")
}
