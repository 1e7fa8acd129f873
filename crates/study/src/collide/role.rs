//! What a collision is good for.

use serde::{Deserialize, Serialize};

use super::collider::Placed;
use crate::identify::{Identified, ObjectKind, Part};

/// The second object is *back* if it has the place and the phase that it would have had alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// The second is back, and nothing else is left.
    Eater,
    /// The second is back, the first leaves in another direction, and nothing else is left.
    Reflector,
    /// Another kind of spaceship leaves, whatever else is left.
    Converter,
}

impl Role {
    /// `found` is what came of `a` and `b`.
    pub(super) fn of(found: &Identified, a: Placed, b: Placed) -> Option<Self> {
        // A gun or puffer has more than its parts.
        found.identification.parts.as_ref()?;
        let (of_b, others): (Vec<&Part>, Vec<&Part>) = found.parts.iter().partition(|part| belongs_to(part, b));
        let is_back = of_b.iter().map(|part| part.living_at(0).len()).sum::<usize>() == b.living_at(0).len();
        let is_new_spaceship = |part: &&Part| {
            let mut codes = a.collider.codes.iter().chain(&b.collider.codes);
            part.kind() == ObjectKind::Spaceship && codes.all(|code| code != part.code())
        };
        let is_a_turned = |part: &Part| a.collider.codes == [part.code()] && !part.track().keeps_pace_with(a.track());
        match others[..] {
            [] if is_back => Some(Self::Eater),
            [part] if is_back && is_a_turned(part) => Some(Self::Reflector),
            _ => others.iter().any(is_new_spaceship).then_some(Self::Converter),
        }
    }
}

/// Whether all the living cells of a part are, for ever, ones that an object would have had alone.
fn belongs_to(part: &Part, whole: Placed) -> bool {
    let is_among_them = |step: i64| {
        let cells: Vec<_> = whole.living_at(step).collect();
        part.living_at(step).all(|cell| cells.binary_search(&cell).is_ok())
    };
    let period = whole.collider.period();
    period % part.period() as i64 == 0 && (0..=period).all(is_among_them) && part.track().keeps_pace_with(whole.track())
}
