//! Small pieces of English.

use pastlife_core::{Field, Life, Mask};
pub use pastlife_patterns::quoted;

/// `12,345`
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// `1 Step`, `12 Steps`
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `a`, `a or b`, `a, b or c`
pub fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let mut list = String::new();
    for (place, item) in items.iter().enumerate() {
        match place {
            0 => {}
            _ if place + 1 == items.len() => list += &format!(" {conjunction} "),
            _ => list += ", ",
        }
        list += item.as_ref();
    }
    list
}

/// `2 or 3`, `5 to 8`, or `None` for the empty mask.
pub(crate) fn counts(mask: Mask) -> Option<String> {
    let counts: Vec<u8> = mask.counts().collect();
    let (first, last) = (counts.first()?, counts.last()?);
    let is_long_run = counts.len() > 2 && usize::from(last - first) + 1 == counts.len();
    let each: Vec<String> = counts.iter().map(u8::to_string).collect();
    Some(if is_long_run { format!("{first} to {last}") } else { listed(&each, "or") })
}

/// `with 2 or 3 living neighbors`, or `None` for the empty mask.
pub fn with_neighbors(mask: Mask) -> Option<String> {
    let plural = if mask == Mask::of(&[1]) { "" } else { "s" };
    counts(mask).map(|counts| format!("with {counts} living neighbor{plural}"))
}

/// `3 living neighbors`
pub(crate) fn living_neighbors(count: u8) -> String {
    counted(count, "living neighbor")
}

/// `alive` or `dead`
pub fn state(alive: bool) -> &'static str {
    if alive { "alive" } else { "dead" }
}

/// `160 × 120`
pub fn size(field: Field) -> String {
    format!("{} × {}", field.width, field.height)
}

/// The lowest `length` bits, highest first.
pub fn digits(bits: u64, length: u8) -> String {
    (0..length).rev().map(|place| if bits >> place & 1 == 1 { '1' } else { '0' }).collect()
}

/// An ordinary Life rule in words. `birth` is what happens on a birth count, such as "is born".
pub(crate) fn life_in_words(life: Life, subject: &str, birth: &str) -> String {
    let born = with_neighbors(life.birth).map_or("never comes to life".into(), |counts| format!("{birth} {counts}"));
    let survives = with_neighbors(life.survival).map_or("never survives".into(), |counts| format!("survives {counts}"));
    format!("{subject} {born}, and {survives}.")
}
