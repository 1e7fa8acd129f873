//! What Identify found, in words.
//!
//! A description starts with what the thing is, in lower case: "a gun. Every 58 Steps it fires four gliders."

use pastlife_experiments::words::{counted, grouped, listed};

use super::cycle::Cycle;
use super::fate::Doubt;
use super::names::name_of;
use super::object::{Object, ObjectKind};
use super::orbit::Orbit;
use super::points::Point;
use super::review::{Caveat, Review};

/// An object, and how many there are with its code.
pub(super) type Counted<'a> = (&'a Object, u32);

/// A list has at most so many names. Other objects go by their kinds.
const MAX_NAMES: usize = 5;

/// A description with all that goes around it.
pub(super) fn whole(kind: ObjectKind, description: &str, needs_memory: bool, review: &Review) -> String {
    let mut sentence = match (kind, review.settles_after) {
        (ObjectKind::Dies, 0) => "Nothing here is alive.".into(),
        (ObjectKind::Dies, steps) => format!("It dies out after {}.", in_steps(steps)),
        (_, 0) => description[..1].to_uppercase() + &description[1..],
        (_, steps) => format!("After {} it becomes {description}", in_steps(steps)),
    };
    if needs_memory {
        sentence += " It needs its memory.";
    }
    for caveat in &review.caveats {
        sentence += match caveat {
            Caveat::SmallField => " That is on open ground. It outgrows this field, so the board may do otherwise.",
            Caveat::Compasses => {
                " That rests on newborns' compasses, which differ with the place, the Step and the seed."
            }
        };
    }
    sentence
}

pub(super) fn of_doubt(doubt: Doubt, steps: usize) -> String {
    let steps = in_steps(steps);
    match doubt {
        Doubt::Explodes => format!("It explodes: after {steps} it is growing ever faster."),
        Doubt::OutgrowsTheField => format!("It keeps growing or flying apart, and has not repeated after {steps}."),
        Doubt::GoesOn => format!("It has not repeated after {steps}."),
    }
}

/// Any `parts` are listed.
pub(super) fn of_cycle(cycle: &Cycle, parts: &[Counted]) -> String {
    let (orbit, period) = (&cycle.orbit, cycle.orbit.period());
    let (what, behavior) = match ObjectKind::of(orbit) {
        ObjectKind::Spaceship => ("a spaceship", format!(" Every {} it moves {}.", every(period), way(orbit.shift))),
        ObjectKind::Oscillator => ("an oscillator", format!(" It repeats every {}.", every(period))),
        _ => ("a still life", String::new()),
    };
    let made_of = if parts.is_empty() { String::new() } else { format!(" made of {}", list(parts)) };
    let mut description = format!("{what}{made_of}.{behavior}");
    if cycle.hidden_period != period {
        let looks = if behavior.is_empty() { "It looks still, but its" } else { "Its" };
        description += &format!(" {looks} memory repeats every {}.", every(cycle.hidden_period));
    }
    description
}

pub(super) fn of_parts(parts: &[Counted]) -> String {
    format!("{}, which never meet.", list(parts))
}

pub(super) fn of_machine(source: &Orbit, makes: &[Counted]) -> String {
    let (fired, left): (Vec<Counted>, Vec<Counted>) =
        makes.iter().partition(|(object, _)| object.kind == ObjectKind::Spaceship);
    let deeds = [
        source.moves().then(|| format!("moves {}", way(source.shift))),
        (!fired.is_empty()).then(|| format!("fires {}", list(&fired))),
        (!left.is_empty()).then(|| format!("leaves {}", list(&left))),
        makes.is_empty().then(|| "adds to its trail".into()),
    ];
    let what = match (source.moves(), !fired.is_empty() && left.is_empty()) {
        (false, _) => "a gun",
        (true, true) => "a rake",
        (true, false) => "a puffer",
    };
    let deeds: Vec<String> = deeds.into_iter().flatten().collect();
    let deeds = match &deeds[..] {
        [first @ .., last] if !first.is_empty() => format!("{}, and {last}", first.join(", ")),
        _ => deeds.concat(),
    };
    format!("{what}. Every {} it {deeds}.", every(source.period()))
}

/// `a spaceship and two blocks`
pub(super) fn list(objects: &[Counted]) -> String {
    let mut items: Vec<(ObjectKind, Option<&str>, u32)> = Vec::new();
    for &(object, count) in objects {
        let names = items.iter().filter(|item| item.1.is_some()).count();
        let name = name_of(&object.code).filter(|_| names < MAX_NAMES || object.kind == ObjectKind::Spaceship);
        // "Two abreast" is no noun.
        let name = name.filter(|name| !name.starts_with("Two "));
        match items.iter_mut().find(|item| (item.0, item.1) == (object.kind, name)) {
            Some(item) => item.2 += count,
            None => items.push((object.kind, name, count)),
        }
    }
    items.sort_by_key(|&(kind, name, _)| (kind, name.is_none()));
    let words = |&(kind, name, count): &(ObjectKind, Option<&str>, u32)| {
        let of_kind = match kind {
            ObjectKind::Spaceship => "spaceship",
            ObjectKind::Oscillator => "oscillator",
            _ => "still life",
        };
        match name {
            Some(name) => number_of(&name.to_lowercase(), count),
            None if !items.iter().any(|item| item.0 == kind && item.1.is_some()) => number_of(of_kind, count),
            None if count == 1 => format!("another {of_kind}"),
            None => number_of(&format!("other {of_kind}"), count),
        }
    };
    listed(&items.iter().map(words).collect::<Vec<_>>(), "and")
}

/// `a block`, `two loaves`, `14 gliders`
fn number_of(noun: &str, count: u32) -> String {
    const NUMBERS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
    if count == 1 {
        return format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" });
    }
    let number = NUMBERS.get(count as usize - 2).map_or_else(|| grouped(count.into()), |&word| word.into());
    noun.strip_suffix('f').map_or_else(|| format!("{number} {noun}s"), |stem| format!("{number} {stem}ves"))
}

fn in_steps(steps: usize) -> String {
    counted(steps as u64, "Step")
}

fn every(period: usize) -> String {
    if period == 1 { "Step".into() } else { in_steps(period) }
}

/// `2 right and 5 down`
fn way((dx, dy): Point) -> String {
    let legs = [(dx, "right"), (-dx, "left"), (dy, "down"), (-dy, "up")];
    let legs: Vec<String> =
        legs.iter().filter(|leg| leg.0 > 0).map(|(cells, word)| format!("{cells} {word}")).collect();
    listed(&legs, "and")
}
