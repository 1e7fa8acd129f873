//! One entity of Wandering Memory, as people and files see it.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::planes::low_bits;
use crate::{Direction, Field, Position};

/// The most records that a history holds.
pub const MAX_RECORDS: u8 = 64;

/// An identity: when and where the entity was first visible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub generation: u64,
    pub position: Position,
}

impl Origin {
    pub(super) fn pack(self) -> u64 {
        self.generation << 24 | u64::from(self.position.1 << 12 | self.position.0)
    }

    pub(super) fn unpack(packed: u64) -> Self {
        Self { generation: packed >> 24, position: (packed as u32 & 0xfff, (packed as u32 >> 12) & 0xfff) }
    }

    /// The compass of a new entity, and a number below 100 that decides its turning sense.
    #[inline]
    pub fn draw(self, seed: u32, width: u32) -> (Direction, u8) {
        let (x, y) = self.position;
        let draw = Pcg32::new(self.generation << 32 | u64::from(seed), (y * width + x).into()).next_u32();
        (Direction::from_bits(draw.into()), (draw / 8 % 100) as u8)
    }
}

/// What an entity did in its last Step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It was placed by Reset or paint, and has not taken a Step.
    None,
    Born,
    StayedDead,
    Revived,
    Died,
    Survived,
    /// Its target was outside a bounded field.
    Edge,
    /// Its target was occupied.
    Blocked,
    /// Another entity claimed its target too.
    Contested,
    Moved,
}

impl Action {
    pub(super) fn settled(was_alive: bool, alive: bool) -> Self {
        match (was_alive, alive) {
            (false, false) => Self::StayedDead,
            (false, true) => Self::Revived,
            (true, false) => Self::Died,
            (true, true) => Self::Survived,
        }
    }

    /// Why an entity whose way was not open stayed where it is.
    pub(super) fn stopped(field: Field, position: Position, heading: Direction) -> Self {
        if field.beside(position, heading).is_some() { Self::Blocked } else { Self::Edge }
    }

    pub(super) fn changes_life(self) -> bool {
        matches!(self, Self::Revived | Self::Died)
    }
}

/// Why an entity changed its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Repetition,
    MobilityCode,
    SettlementCode,
}

impl Cause {
    pub(super) fn of(switched: bool, flipped: bool, now_mobile: bool) -> Option<Self> {
        switched.then_some(match (flipped, now_mobile) {
            (true, _) => Self::Repetition,
            (false, true) => Self::MobilityCode,
            (false, false) => Self::SettlementCode,
        })
    }
}

/// The legend's classes, in the order of [`crate::Classes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legend {
    Vacant,
    SettledLife,
    MobileLife,
    SettledDead,
    MobileDead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entity {
    pub origin: Origin,
    pub alive: bool,
    /// Its completed Steps.
    pub age: u64,
    /// Its records, with the newest in bit 0. Bits past [`Self::records`] are 0.
    pub history: u64,
    pub compass: Direction,
    pub clockwise: bool,
    /// `None` while it is settled.
    pub heading: Option<Direction>,
    pub latched: bool,
    pub action: Action,
    pub cause: Option<Cause>,
}

impl Entity {
    /// The length of its history.
    pub fn records(&self) -> u8 {
        self.age.min(MAX_RECORDS.into()) as u8
    }

    /// Whether the parts agree with each other, and with where and when the entity is.
    pub(super) fn is_possible(&self, field: Field, position: Position, generation: u64) -> bool {
        let (home, mobile) = (self.origin.position, self.heading.is_some());
        let was_alive = if self.age > 1 { self.history & 2 != 0 } else { self.alive != self.action.changes_life() };
        let fits_action = match (self.action, self.heading) {
            (Action::None | Action::Born, heading) => {
                self.age == 0
                    && home == position
                    && heading.is_none_or(|heading| heading == self.compass)
                    && self.cause.is_none()
                    && (self.action == Action::None || self.alive && generation > 0)
            }
            _ if self.age == 0 || (self.history & 1 == 1) != self.alive => false,
            (action, None) => action == Action::settled(was_alive, self.alive),
            (_, Some(_)) if was_alive != self.alive => false,
            (Action::Moved, Some(_)) => true,
            (Action::Contested, Some(heading)) => field.beside(position, heading).is_some(),
            (action, Some(heading)) => action == Action::stopped(field, position, heading),
        };
        fits_action
            && generation.checked_sub(self.age) == Some(self.origin.generation)
            && home.0 < field.width
            && home.1 < field.height
            && self.history <= low_bits(self.records().into())
            && (!self.latched || self.age > 2)
            && self.cause == Cause::of(self.cause.is_some(), self.cause == Some(Cause::Repetition), mobile)
    }
}

/// What the next Step will do to a location.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub neighbors: u8,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The location stays vacant, though several entities may claim it.
    Vacant {
        claims: u8,
    },
    Birth {
        claims: u8,
        mobile: bool,
    },
    Arrival {
        from: Position,
    },
    /// The entity that is there acts. It has a `heading` if it is mobile in that Step.
    Acts {
        action: Action,
        cause: Option<Cause>,
        heading: Option<Direction>,
        matches: Matches,
    },
}

/// What an entity's history matches, whether or not that changes its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matches {
    pub mobility: bool,
    pub settlement: bool,
    pub repetition: bool,
}
