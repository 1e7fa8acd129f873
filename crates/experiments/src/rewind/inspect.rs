//! A cell of Rewind Life, for programs and for people.

use pastlife_core::rewind::{Cell, Event, Forecast, MAX_DEPTH, Rewind, Rules};
use pastlife_core::{Automaton, Mask, Position};
use serde::Serialize;

use super::clip::cell_of;
use super::description::{LEGEND, VIOLET};
use super::settings::is_capped;
use crate::explanation::reason_with_overwrite;
use crate::words::{counted, counts, digits, living_neighbors, state};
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
    let has = format!("It has {}", living_neighbors(next.neighbors));
    let cause = match next.event {
        Event::None | Event::Life if rules.reverse.contains(next.neighbors) => {
            format!("{has}, which would send it back, but it has no past yet.")
        }
        Event::None | Event::Life => format!("{has}."),
        Event::Condition => format!("{has}, which ends its rewind."),
        Event::Duration => format!("It has rewound for {}, the most allowed.", counted(cell.rewind_steps, "Step")),
        _ if cell.rewind_steps == 0 => format!("{has}, which sends it back."),
        _ => format!("{has}, which does not end its rewind."),
    };
    let (result, [fate, _]) = (state(next.alive), fate_in_life(cell.alive(), next.alive));
    match next.event {
        Event::Oldest => format!("{cause} It returns to its oldest state, when it was {result}, and stops there."),
        Event::Enter | Event::Rewind => format!("{cause} It returns to its previous state, when it was {result}."),
        Event::Condition | Event::Duration => format!("{cause} It follows ordinary Life again, and {fate}."),
        Event::None | Event::Life => format!("{cause} It follows ordinary Life, and {fate}."),
    }
}

/// What becomes of a cell in ordinary Life, after "it" and after "it would".
fn fate_in_life(alive: bool, alive_next: bool) -> [&'static str; 2] {
    match (alive, alive_next) {
        (true, true) => ["survives", "survive"],
        (true, false) => ["dies", "die"],
        (false, true) => ["is born", "be born"],
        (false, false) => ["stays dead", "stay dead"],
    }
}

/// Whether the cell's neighbors meet the mask that applies to it, as in "No: it turns back with 5 to 8 neighbors, and
/// has 0."
fn mask_fact(cell: Cell, neighbors: u8, rules: &Rules) -> Fact {
    let (label, mask, effect) = match cell.rewind_steps {
        0 => ("Reverse trigger", rules.reverse, "it turns back"),
        _ => ("Forward release", rules.release, "its rewind ends"),
    };
    let answer = if mask.contains(neighbors) { "Yes" } else { "No" };
    let noun = if mask == Mask::of(&[1]) { "neighbor" } else { "neighbors" };
    let value = match counts(mask) {
        Some(counts) => format!("{answer}: {effect} with {counts} {noun}, and it has {neighbors}."),
        None => "No: these rules have none.".into(),
    };
    Fact::new(label, value)
}

/// What ordinary Life would do to the cell, and whether rewinding does something else.
fn life_fact(cell: Cell, next: Forecast) -> Fact {
    let [_, fate] = fate_in_life(cell.alive(), next.life_result);
    let verb = if next.alive == cell.alive() { "keeps" } else { "makes" };
    let value = match next.life_result == next.alive {
        true => state(next.life_result).into(),
        false => format!("In ordinary Life it would {fate}. Rewinding {verb} it {}.", state(next.alive)),
    };
    Fact::new("Ordinary Life would give", value)
}

pub(super) fn explain(engine: &Rewind, position: Position) -> Explanation {
    let (cell, next, rules) = (engine.cell(position), engine.forecast(position), engine.rules());
    let verdict = match next.event {
        Event::None | Event::Life => "Runs forward",
        Event::Enter => "Starts to rewind",
        Event::Rewind => "Keeps rewinding",
        Event::Oldest => "Runs out of history",
        Event::Condition | Event::Duration => "Stops rewinding",
    };
    let limit = if is_capped(&rules) { format!(" of at most {}", rules.duration) } else { ", with no cap".into() };
    let caption = match (next.event.pops(), cell.depth) {
        (true, _) => "Next, it forgets its newest state and goes back to the one before.",
        (false, MAX_DEPTH) => "Next, it adds a new state (dashed) and forgets its oldest.",
        (false, _) => "Next, it adds a new state (dashed).",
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
            Fact::new("History depth", format!("{} of {MAX_DEPTH} states", cell.depth)),
            Fact::new("Rewind steps", format!("{}{limit}", cell.rewind_steps)),
            mask_fact(cell, next.neighbors, &rules),
            life_fact(cell, next),
            Fact::result("Exact next result", format!("{}, {}", state(next.alive), direction_after(next.event))),
        ],
    }
}
