//! A location of Wandering Memory, for programs and for people.

use pastlife_core::wander::{Action, Cause, Entity, Fate, Forecast, Legend, MAX_RECORDS, Matches, Rules, Wander};
use pastlife_core::{Automaton, Direction, Position};
use serde::Serialize;

use super::description::{CYAN, GOLD, LEGEND};
use super::settings::spelled;
use crate::explanation::reason_with_overwrite;
use crate::words::{counted, digits, grouped, living_neighbors};
use crate::{Arrow, Color, Explanation, Fact, HistoryStrip, Overwrite, PaintTool, Swatch};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WanderInspection {
    pub neighbors: u8,
    pub legend: &'static str,
    pub entity: Option<WanderEntity>,
    pub next: WanderNext,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WanderEntity {
    /// The generation, x and y at which it first appeared.
    pub origin: [u64; 3],
    pub alive: bool,
    #[cfg_attr(feature = "typescript", tsify(type = "\"settled\" | \"mobile\""))]
    pub mode: &'static str,
    pub age: u64,
    /// Digits, oldest first.
    pub history: String,
    pub compass: &'static str,
    pub clockwise: bool,
    pub heading: Option<&'static str>,
    pub latched: bool,
    pub action: &'static str,
    pub cause: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WanderNext {
    #[cfg_attr(feature = "typescript", tsify(type = "\"vacant\" | \"birth\" | \"arrival\" | \"stays\" | \"vacated\""))]
    pub location: &'static str,
    pub action: Option<&'static str>,
    pub cause: Option<&'static str>,
    /// The tool of an edit that the run makes on this location right after that Step, or "paste".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub paint: Option<&'static str>,
}

impl WanderInspection {
    /// Corrects it for an edit that the run makes on this location right after the next Step.
    pub(crate) fn correct_for(&mut self, overwrite: Overwrite) {
        self.next.paint = Some(match overwrite {
            Overwrite::Paint(tool) => PaintTool::key_of(tool),
            Overwrite::Paste(_) => "paste",
        });
        self.reason = reason_with_overwrite(&self.reason, overwrite);
    }
}

/// For each [`Action`]: its name, how to announce it, and how to report it.
const ACTIONS: [[&str; 3]; 10] = [
    ["none", "", "None yet"],
    ["born", "", "Was born"],
    ["stayed-dead", "Stays dead", "Stayed dead"],
    ["revived", "Revives", "Revived"],
    ["died", "Dies", "Died"],
    ["survived", "Survives", "Survived"],
    ["edge", "Waits at the edge", "Waited at the edge"],
    ["blocked", "Is blocked", "Was blocked"],
    ["contested", "Waits for another traveler", "Waited for another traveler"],
    ["moved", "Moves", "Moved"],
];

fn direction_name(direction: Direction) -> &'static str {
    ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][direction as usize]
}

fn direction_in_words(direction: Direction) -> &'static str {
    ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"][direction as usize]
}

fn cause_name(cause: Cause) -> &'static str {
    ["repetition", "mobility-code", "settlement-code"][cause as usize]
}

fn mode(heading: Option<Direction>) -> &'static str {
    if heading.is_some() { "mobile" } else { "settled" }
}

fn next_of(fate: Fate) -> WanderNext {
    let (location, action, cause) = match fate {
        Fate::Vacant { .. } => ("vacant", None, None),
        Fate::Birth { .. } => ("birth", None, None),
        Fate::Arrival { .. } => ("arrival", None, None),
        Fate::Acts { action, cause, .. } => {
            (if action == Action::Moved { "vacated" } else { "stays" }, Some(action), cause)
        }
    };
    WanderNext {
        location,
        action: action.map(|action| ACTIONS[action as usize][0]),
        cause: cause.map(cause_name),
        paint: None,
    }
}

pub(super) fn inspect(engine: &Wander, position: Position) -> WanderInspection {
    let forecast = engine.forecast(position);
    let entity = engine.entity(position).map(|entity| WanderEntity {
        origin: [entity.origin.generation, entity.origin.position.0.into(), entity.origin.position.1.into()],
        alive: entity.alive,
        mode: mode(entity.heading),
        age: entity.age,
        history: digits(entity.history, entity.records()),
        compass: direction_name(entity.compass),
        clockwise: entity.clockwise,
        heading: entity.heading.map(direction_name),
        latched: entity.latched,
        action: ACTIONS[entity.action as usize][0],
        cause: entity.cause.map(cause_name),
    });
    WanderInspection {
        neighbors: forecast.neighbors,
        legend: LEGEND[engine.class_at(position)].key,
        entity,
        next: next_of(forecast.fate),
        reason: reason(forecast, &engine.rules()),
    }
}

fn reason(Forecast { neighbors, fate }: Forecast, rules: &Rules) -> String {
    let with = format!("With {}", living_neighbors(neighbors));
    let travelers = |claims: u8| match claims {
        0 => "No traveler is heading here.".into(),
        _ => format!("{claims} travelers want this square, so all of them wait."),
    };
    let (action, cause, heading) = match fate {
        Fate::Vacant { claims } => return format!("{} {with}, nothing is born.", travelers(claims)),
        Fate::Birth { claims, .. } => return format!("{} {with}, an entity is born.", travelers(claims)),
        Fate::Arrival { from: (x, y) } => {
            return format!("Only the traveler at ({x}, {y}) wants this square, so it moves in.");
        }
        Fate::Acts { action, cause, heading, .. } => (action, cause, heading),
    };
    let mode = match (cause, heading) {
        (Some(Cause::Repetition), Some(_)) => "Its history has begun to repeat, so it sets out.".into(),
        (Some(Cause::Repetition), None) => "Its history has begun to repeat, so it settles.".into(),
        (Some(Cause::MobilityCode), _) => {
            format!("Its history ends with {}, so it sets out.", spelled(rules.mobility_code))
        }
        (Some(Cause::SettlementCode), _) => {
            format!("Its history ends with {}, so it settles.", spelled(rules.settlement_code))
        }
        (None, Some(_)) => "It is traveling.".into(),
        (None, None) => "It is settled.".into(),
    };
    let way = heading.map_or("", direction_in_words);
    match action {
        Action::Moved => format!("{mode} The square to the {way} is free, so it moves there."),
        Action::Blocked => format!("{mode} The square to the {way} is occupied, so it waits."),
        Action::Contested => format!("{mode} Another traveler wants the square to the {way} too, so it waits."),
        Action::Edge => format!("{mode} The field ends to the {way}, so it waits."),
        Action::Survived => format!("{mode} {with}, it survives."),
        Action::Died => format!("{mode} {with}, it dies."),
        Action::Revived => format!("{mode} {with}, it comes back to life."),
        _ => format!("{mode} {with}, it stays dead."),
    }
}

fn swatch(alive: bool, mobile: bool) -> Swatch {
    let classes = [[Legend::SettledDead, Legend::MobileDead], [Legend::SettledLife, Legend::MobileLife]];
    Swatch::new(&LEGEND[classes[usize::from(alive)][usize::from(mobile)] as usize], alive)
}

pub(super) fn explain(engine: &Wander, position: Position) -> Explanation {
    let (forecast, rules, entity) = (engine.forecast(position), engine.rules(), engine.entity(position));
    let (verdict, location, next, history) = match (forecast.fate, entity) {
        (Fate::Acts { action, cause, heading, matches }, Some(entity)) => {
            let alive = entity.alive != matches!(action, Action::Revived | Action::Died);
            let switch = cause.map_or("", |_| if heading.is_some() { "Sets out. " } else { "Settles. " });
            let target = heading.filter(|_| action == Action::Moved);
            let way = target.map_or(String::new(), |heading| format!(" {}", direction_name(heading)));
            let location = match target.and_then(|heading| engine.grid().field().beside(position, heading)) {
                Some((x, y)) => format!("Vacated: it goes to ({x}, {y})"),
                None => "Stays occupied".into(),
            };
            let verdict = format!("{switch}{}{way}", ACTIONS[action as usize][1]);
            (verdict, location, swatch(alive, heading.is_some()), Some(strip(&entity, matches, alive, &rules)))
        }
        (Fate::Arrival { from }, _) => {
            let alive = engine.is_alive(from);
            ("An entity arrives".into(), format!("Arrival, from ({}, {})", from.0, from.1), swatch(alive, true), None)
        }
        (Fate::Birth { mobile, .. }, _) => ("An entity is born".into(), "Birth".into(), swatch(true, mobile), None),
        _ => ("Remains vacant".into(), "Vacant".into(), Swatch::new(&LEGEND[Legend::Vacant as usize], false), None),
    };

    let previous = entity.map_or("No entity here".into(), |entity| {
        let cause =
            entity.cause.map_or(String::new(), |cause| format!(", after {}", cause_name(cause).replace('-', " ")));
        format!("{}{cause}", ACTIONS[entity.action as usize][2])
    });
    let mut facts = vec![
        Fact::new("Next entity action", verdict.clone()),
        Fact::result("Next location", location),
        Fact::new("Previous action", previous),
    ];
    facts.extend(entity.iter().flat_map(entity_facts));
    Explanation { verdict, reason: reason(forecast, &rules), next, history, facts }
}

fn entity_facts(entity: &Entity) -> [Fact; 4] {
    let ((x, y), born) = (entity.origin.position, grouped(entity.origin.generation));
    let sense = if entity.clockwise { "clockwise" } else { "counterclockwise" };
    let pointing = |label, value, direction: Option<Direction>, color| Fact {
        arrow: direction.map(|direction| Arrow::new(direction, color)),
        ..Fact::new(label, value)
    };
    [
        Fact::new("Identity", format!("Began at ({x}, {y}), Step {born}")),
        Fact::new("Age and mode", format!("{} · {}", counted(entity.age, "Step"), mode(entity.heading))),
        pointing("Compass (gold)", format!("{}, {sense}", direction_name(entity.compass)), Some(entity.compass), GOLD),
        pointing("Stored travel (cyan)", entity.heading.map_or("None", direction_name).into(), entity.heading, CYAN),
    ]
}

fn strip(entity: &Entity, matches: Matches, adds: bool, rules: &Rules) -> HistoryStrip {
    let (mobility, settlement) = (rules.mobility_code.length(), rules.settlement_code.length());
    let (marked, caption) = match matches {
        Matches { repetition: true, .. } if !entity.latched => {
            (rules.repetition.span() as u8, "The ringed states repeat, so it switches mode.")
        }
        Matches { mobility: true, settlement: true, .. } => {
            (mobility.max(settlement), "Both codes match, so neither acts.")
        }
        Matches { mobility: true, .. } => (mobility, "The ringed states are the mobility code."),
        Matches { settlement: true, .. } => (settlement, "The ringed states are the settlement code."),
        Matches { repetition: true, .. } => {
            (rules.repetition.span() as u8, "The ringed states still repeat, but it switches only once.")
        }
        _ => (0, "No code matches. Next, it adds a new state (dashed)."),
    };
    HistoryStrip {
        digits: digits(entity.history, entity.records()),
        capacity: MAX_RECORDS,
        marked,
        adds: Some(adds),
        colors: [Color::LIME, GOLD],
        caption: caption.into(),
    }
}
