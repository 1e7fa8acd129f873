//! A cell of Rewind Life, for programs and for people.

use pastlife_core::rewind::{Cell, Event, Forecast, MAX_DEPTH, Rewind, Rules};
use pastlife_core::{Automaton, Position};
use serde::Serialize;

use super::clip::cell_of;
use super::description::{LEGEND, VIOLET};
use super::settings::is_capped;
use crate::explanation::reason_with_overwrite;
use crate::words::{counted, digits, having, state};
use crate::{Color, Explanation, Fact, HistoryStrip, Overwrite, Swatch};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RewindInspection {
    pub alive: bool,
    #[cfg_attr(feature = "typescript", tsify(type = "\"forward\" | \"rewinding\""))]
    pub direction: &'static str,
    pub rewind_steps: u8,
    /// Digits, oldest first. Its length is the depth.
    pub history: String,
    pub event: &'static str,
    pub legend: &'static str,
    pub neighbors: u8,
    pub reverse_match: bool,
    pub release_match: bool,
    /// What ordinary Life would give.
    pub life_result: bool,
    pub next: RewindNext,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RewindNext {
    pub alive: bool,
    #[cfg_attr(feature = "typescript", tsify(type = "\"forward\" | \"rewinding\""))]
    pub direction: &'static str,
    pub event: &'static str,
}

impl RewindInspection {
    /// Corrects it for an edit that the run makes on this cell right after the next Step.
    pub(crate) fn correct_for(&mut self, overwrite: Overwrite) {
        let event = match overwrite {
            Overwrite::Paint(_) => Event::None,
            Overwrite::Paste(pasted) => cell_of(pasted.record).map_or(Event::None, |cell| cell.event),
        };
        self.next = RewindNext { alive: overwrite.is_alive(), direction: direction_after(event), event: name(event) };
        self.reason = reason_with_overwrite(&self.reason, overwrite);
    }
}

fn name(event: Event) -> &'static str {
    ["none", "life", "enter", "rewind", "oldest", "condition", "duration"][event as usize]
}

fn direction_after(event: Event) -> &'static str {
    if event.leaves_rewinding() { "rewinding" } else { "forward" }
}

pub(super) fn inspect(engine: &Rewind, position: Position) -> RewindInspection {
    let (cell, next, rules) = (engine.cell(position), engine.forecast(position), engine.rules());
    RewindInspection {
        alive: cell.alive(),
        direction: direction_after(cell.event),
        rewind_steps: cell.rewind_steps,
        history: digits(cell.history.into(), cell.depth),
        event: name(cell.event),
        legend: LEGEND[engine.class_at(position)].key,
        neighbors: next.neighbors,
        reverse_match: rules.reverse.contains(next.neighbors),
        release_match: rules.release.contains(next.neighbors),
        life_result: next.life_result,
        next: RewindNext { alive: next.alive, direction: direction_after(next.event), event: name(next.event) },
        reason: reason(cell, next, &rules),
    }
}

fn reason(cell: Cell, next: Forecast, rules: &Rules) -> String {
    let (count, result) = (having(next.neighbors), state(next.alive));
    let cause = match next.event {
        Event::None | Event::Life if rules.reverse.contains(next.neighbors) => {
            format!("{count} would turn it back, but it has no earlier state")
        }
        Event::None | Event::Life => format!("{count} is not a reverse trigger"),
        Event::Condition => format!("{count} is a forward release"),
        Event::Duration => format!("It has rewound for {}, which is the limit", counted(cell.rewind_steps, "Step")),
        _ if cell.rewind_steps == 0 => format!("{count} is a reverse trigger"),
        _ => format!("{count} does not release it"),
    };
    let verb = if next.alive == cell.alive() { "leaves" } else { "makes" };
    let effect = match next.event {
        Event::Oldest => format!("it drops its newest state, shows its oldest, which is {result}, and turns forward"),
        Event::Enter | Event::Rewind => {
            format!("it drops its newest state and shows the one before, which is {result}")
        }
        Event::Condition | Event::Duration => format!("it turns forward, and ordinary Life {verb} it {result}"),
        Event::None | Event::Life => format!("ordinary Life {verb} it {result}"),
    };
    format!("{cause}, so {effect}.")
}

pub(super) fn explain(engine: &Rewind, position: Position) -> Explanation {
    let (cell, next, rules) = (engine.cell(position), engine.forecast(position), engine.rules());
    let verdict = match next.event {
        Event::None | Event::Life => "Runs forward",
        Event::Enter => "Starts to rewind",
        Event::Rewind => "Keeps rewinding",
        Event::Oldest => "Reaches its oldest entry",
        Event::Condition => "Released by its neighbors",
        Event::Duration => "Released by the step limit",
    };
    let (mask_label, mask) =
        if cell.rewind_steps > 0 { ("Forward release", rules.release) } else { ("Reverse trigger", rules.reverse) };
    let membership = if mask.contains(next.neighbors) { "met" } else { "not met" };
    let limit = if is_capped(&rules) { format!(" of {}", rules.duration) } else { ", no cap".into() };
    let overruled = if next.life_result == next.alive { "" } else { ": overruled" };
    let caption = match (next.event.pops(), cell.depth) {
        (true, _) => "Next Step: drop the crossed, show the ringed.",
        (false, MAX_DEPTH) => "Next Step: add the dashed, forget the oldest.",
        (false, _) => "Next Step: add the dashed.",
    };
    Explanation {
        verdict: verdict.into(),
        reason: reason(cell, next, &rules),
        next: Swatch::new(&LEGEND[next.class], next.alive),
        history: Some(HistoryStrip {
            digits: digits(cell.history.into(), cell.depth),
            capacity: MAX_DEPTH,
            marked: if next.event.pops() { 2 } else { 0 },
            adds: (!next.event.pops()).then_some(next.alive),
            colors: [Color::LIME, VIOLET],
            caption: caption.into(),
        }),
        facts: vec![
            Fact::new("Occupancy and direction", format!("{}, {}", state(cell.alive()), direction_after(cell.event))),
            Fact::new("History depth", format!("{} of {MAX_DEPTH}", cell.depth)),
            Fact::new("Rewind steps", format!("{}{limit}", cell.rewind_steps)),
            Fact::new(mask_label, format!("{membership} by {}", next.neighbors)),
            Fact::new("Ordinary Life would give", format!("{}{overruled}", state(next.life_result))),
            Fact::result("Exact next result", format!("{}, {}", state(next.alive), direction_after(next.event))),
        ],
    }
}
