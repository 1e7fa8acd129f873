//! Life rules in the spellings that pattern files use, and the three parts that Rewind Life adds to them.
//!
//! `B3/S23/R5678/F0/D12` is Life, the **R**everse trigger, the **F**orward release and the **D**uration.

use pastlife_core::{Field, Life, Mask, Topology, rewind};

use crate::error::{Result, refuse};
use crate::quoted;

/// What a rule string says. A part that it leaves out is `None`.
///
/// ```
/// use pastlife_patterns::rule_string;
///
/// let rule = rule_string::read("23/36/D4:T40,30")?;
/// assert_eq!(rule_string::write_rewind(rule.applied_to(Default::default())), "B36/S23/R5678/F0/D4");
/// assert_eq!(rule.field.map(|field| field.width), Some(40));
/// # Ok::<(), pastlife_patterns::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleString {
    pub life: Option<Life>,
    pub reverse: Option<Mask>,
    pub release: Option<Mask>,
    pub duration: Option<u8>,
    /// The grid that a suffix names.
    pub field: Option<Field>,
    /// Whether cells have the extra states of `LifeHistory`.
    pub history: bool,
}

impl RuleString {
    /// Whether it has any of the parts that only Rewind Life has.
    pub fn names_rewinding(&self) -> bool {
        self.reverse.is_some() || self.release.is_some() || self.duration.is_some()
    }

    /// A copy of `rules` with the parts that it names.
    pub fn applied_to(&self, rules: rewind::Rules) -> rewind::Rules {
        rewind::Rules {
            life: self.life.unwrap_or(rules.life),
            reverse: self.reverse.unwrap_or(rules.reverse),
            release: self.release.unwrap_or(rules.release),
            duration: self.duration.unwrap_or(rules.duration),
        }
    }
}

const LONGEST: usize = 200;

/// Rules that are known by name. Both columns are in lower case, without spaces.
const NAMED: [(&str, &str); 12] = [
    ("life", "b3/s23"),
    ("conway'slife", "b3/s23"),
    ("highlife", "b36/s23"),
    ("seeds", "b2/s"),
    ("day&night", "b3678/s34678"),
    ("dayandnight", "b3678/s34678"),
    ("lifewithoutdeath", "b3/s012345678"),
    ("2x2", "b36/s125"),
    ("diamoeba", "b35678/s5678"),
    ("maze", "b3/s12345"),
    ("morley", "b368/s245"),
    ("replicator", "b1357/s1357"),
];

/// What to tell a person who takes a pattern under this rule to or from Golly, if their boards will differ.
pub fn golly_warning(life: Life) -> Option<&'static str> {
    let warning = "Golly draws rules with birth on 0 inverted, so its boards differ.";
    life.birth.counts().any(|count| count == 0).then_some(warning)
}

pub fn write(life: Life) -> String {
    format!("B{}/S{}", digits(life.birth), digits(life.survival))
}

/// All the rules of Rewind Life.
pub fn write_rewind(rewind::Rules { life, reverse, release, duration }: rewind::Rules) -> String {
    format!("{}/R{}/F{}/D{duration}", write(life), digits(reverse), digits(release))
}

fn digits(mask: Mask) -> String {
    mask.counts().map(|count| char::from(b'0' + count)).collect()
}

pub(crate) fn grid_suffix(field: Field) -> String {
    let grid = if field.topology == Topology::Toroidal { 'T' } else { 'P' };
    format!(":{grid}{},{}", field.width, field.height)
}

pub fn read(text: &str) -> Result<RuleString> {
    let folded: String = text.chars().filter(|c| !c.is_whitespace()).take(LONGEST + 1).collect();
    let folded = folded.to_ascii_lowercase();
    let (rule, grid) = folded.split_once(':').map_or((&*folded, None), |(rule, grid)| (rule, Some(grid)));
    let (rule, history) = rule.strip_suffix("history").map_or((rule, false), |rule| (rule, true));
    let parts = if folded.len() > LONGEST { Err("is too long for a rule") } else { read_parts(rule) };
    match parts.and_then(|parts| Ok(RuleString { field: grid.map(read_grid).transpose()?, history, ..parts })) {
        Ok(rule) => Ok(rule),
        Err(problem) => refuse!("{} {problem}.", quoted(text.trim())),
    }
}

type Problem = &'static str;

const GENERATIONS: Problem = "is a Generations rule, with more than two states, which is not supported";
const NON_TOTALISTIC: Problem = "is a non-totalistic rule, which is not supported";
const UNKNOWN_NAME: Problem = "is not a Life rule that is known by name, and rule tables are not supported. \
    If it has two states, write its counts, as in B3/S23";
const COUNT_9: Problem = "has the count 9, but a cell has 0 to 8 neighbors";
const UNKNOWN_PART: Problem = "has a part that is not known. Write it as in B3/S23/R5678/F0/D12";
const UNKNOWN: Problem =
    "is not a Life rule. Write the birth counts after B and the survival counts after S, as in B3/S23";

/// Names the families of rules that are not written as birth and survival counts.
fn other_family(rule: &str) -> Option<Problem> {
    let is_numbered =
        |letter| rule.strip_prefix(letter).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    Some(match rule {
        _ if is_numbered('r') || rule.matches(',').count() == 4 => "is a Larger than Life rule, which is not supported",
        _ if is_numbered('w') => "is a one-dimensional rule, which is not supported",
        _ if is_numbered('g') => GENERATIONS,
        _ if rule.starts_with("map") => NON_TOTALISTIC,
        _ if rule.ends_with("super") => {
            "is a LifeSuper rule, with 26 states, which is not supported. Convert it to two states in Golly first"
        }
        _ => return None,
    })
}

/// Takes out the parts that are `r`, `f` or `d` with digits. Whatever else there is must be a Life rule.
fn read_parts(rule: &str) -> std::result::Result<RuleString, Problem> {
    let (mut parts, mut life) = (RuleString::default(), Vec::new());
    let counts = |digits| read_counts(digits).ok_or(COUNT_9);
    for part in rule.split('/') {
        let is_repeated =
            match part.split_at_checked(1).filter(|(_, digits)| digits.bytes().all(|b| b.is_ascii_digit())) {
                Some(("r", digits)) => parts.reverse.replace(counts(digits)?).is_some(),
                Some(("f", digits)) => parts.release.replace(counts(digits)?).is_some(),
                Some(("d", digits)) => {
                    let duration = digits.parse().ok().filter(|duration| rewind::Rules::DURATIONS.contains(duration));
                    parts.duration.replace(duration.ok_or("must have a duration from 1 to 31 after its D")?).is_some()
                }
                _ if parts.names_rewinding() && !part.starts_with(['b', 's']) => return Err(UNKNOWN_PART),
                _ => {
                    life.push(part);
                    false
                }
            };
        if is_repeated {
            return Err("has one of its parts twice");
        }
    }
    if !life.is_empty() {
        parts.life = Some(read_life(&life.join("/"))?);
    }
    Ok(parts)
}

fn read_counts(digits: &str) -> Option<Mask> {
    digits.chars().try_fold(0, |bits, count| Some(bits | 1 << count.to_digit(9)?)).map(Mask::from_bits)
}

fn read_life(rule: &str) -> std::result::Result<Life, Problem> {
    let rule = NAMED.iter().find(|(name, _)| *name == rule).map_or(rule, |(_, counts)| counts);
    if let Some(problem) = other_family(rule) {
        return Err(problem);
    }
    let shaped = rule.starts_with(|c: char| c.is_ascii_digit() || "bs/".contains(c)) && rule.contains(['b', 's', '/']);
    let counted = shaped && rule.contains(|c: char| c.is_ascii_digit());
    let strangers = || rule.chars().filter(|c| !matches!(c, '0'..='9' | 'b' | 's' | '/' | '_'));
    if counted && rule.matches('/').count() > 1 {
        return Err(GENERATIONS);
    }
    match strangers().next() {
        Some('h') if counted && rule.ends_with('h') => return Err("is a hexagonal rule, which is not supported"),
        Some('v') if counted && rule.ends_with('v') => return Err("is a von Neumann rule, which is not supported"),
        Some(_) if counted && strangers().all(|c| "-cekainyqjrtwz".contains(c)) => {
            return Err(NON_TOTALISTIC);
        }
        None if shaped && rule.contains('9') => return Err(COUNT_9),
        None if shaped => {}
        Some(_) if rule.starts_with(|c: char| c.is_ascii_alphabetic()) && !rule.contains('/') => {
            return Err(UNKNOWN_NAME);
        }
        _ => return Err(UNKNOWN),
    }

    let second_letter =
        || rule.match_indices(['b', 's']).find(|&(place, _)| place > 0).map(|(place, _)| rule.split_at(place));
    let (first, second) = rule.split_once(['/', '_']).or_else(second_letter).unwrap_or((rule, ""));
    // Without letters, survival comes first.
    let birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
    let mask = |half: &str, letter| read_counts(half.strip_prefix(letter).unwrap_or(half)).ok_or(UNKNOWN);
    Ok(Life { birth: mask(birth, 'b')?, survival: mask(survival, 's')? })
}

fn read_grid(grid: &str) -> std::result::Result<Field, Problem> {
    let topology = match grid.chars().next() {
        Some('t') => Topology::Toroidal,
        Some('p') => Topology::Bounded,
        Some('k') => return Err("is on a Klein bottle, which is not supported"),
        Some('c') => return Err("is on a cross-surface, which is not supported"),
        Some('s') => return Err("is on a sphere, which is not supported"),
        _ => return Err("has an unknown grid. A torus is :T160,120 and a bounded plane is :P160,120"),
    };
    if grid.contains(['+', '-', '*']) {
        return Err("has shifted or twisted edges, which are not supported");
    }
    let (width, height) = grid[1..].split_once(',').unwrap_or((&grid[1..], &grid[1..]));
    if width == "0" || height == "0" {
        return Err("is on an endless tube or strip, which is not supported. Give both sides, from 3 to 4096");
    }
    let side = |side: &str| {
        let side = side.parse().ok().filter(|side| Field::SIDES.contains(side));
        side.ok_or("has a grid whose sides are not each 3 to 4096")
    };
    Ok(Field { width: side(width)?, height: side(height)?, topology })
}
