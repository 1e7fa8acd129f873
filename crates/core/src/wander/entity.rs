//! One entity of Wandering Histories, as people and files see it.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::automaton::MAX_GENERATION;
use crate::bits::low_bits;
use crate::field::{Direction, Field, Position};

/// The most records that a history holds.
pub const MAX_RECORDS: u8 = 64;

/// An identity: when and where the entity was first visible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub generation: u64,
    pub position: Position,
}

impl Origin {
    /// The identity as one number: 40 bits of generation, then 12 of y and 12 of x.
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
    /// It was placed by Reset, paint or a paste, and has not taken a Step since.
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
    /// What a settled entity did, from its life state before and after.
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
    pub(super) fn of(switched: bool, by_repetition: bool, now_mobile: bool) -> Option<Self> {
        switched.then_some(match (by_repetition, now_mobile) {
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

/// The whole state of one entity.
///
/// ```
/// use pastlife_core::wander::{Action, Rules, Wander};
/// use pastlife_core::{Automaton, Field, Span, Tool, Topology};
///
/// let field = Field { width: 16, height: 16, topology: Topology::Toroidal };
/// let mut engine = Wander::new(field, 27, Rules::default()).unwrap();
/// engine.paint(Tool::Alive, &[Span::cell((8, 8))]);
///
/// // With no neighbors, it starts mobile, and heads where its compass points.
/// let entity = engine.entity((8, 8)).unwrap();
/// assert_eq!((entity.age, entity.action, entity.heading), (0, Action::None, Some(entity.compass)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entity {
    pub origin: Origin,
    pub alive: bool,
    /// Its completed Steps. For a pasted entity, that includes those from before it had this identity.
    pub age: u64,
    /// Its records, with the newest in bit 0. Bits past [`Self::records`] are 0.
    pub history: u64,
    pub compass: Direction,
    pub clockwise: bool,
    /// `None` while it is settled.
    pub heading: Option<Direction>,
    /// Its history repeated in the last Step, so repeating again will not change its mode.
    pub latched: bool,
    pub action: Action,
    /// Why it changed its mode in the last Step, if it did.
    pub cause: Option<Cause>,
}

impl Entity {
    /// The length of its history.
    pub fn records(&self) -> u8 {
        self.age.min(MAX_RECORDS.into()) as u8
    }

    /// The age that it already had when it got its identity, given the present `generation`. That is 0 unless it was
    /// pasted.
    pub fn head_start(&self, generation: u64) -> u64 {
        self.age - (generation - self.origin.generation)
    }

    /// Whether the parts agree with each other, and with where and when the entity is.
    pub fn is_possible(&self, field: Field, position: Position, generation: u64) -> bool {
        let Some(steps_taken) = generation.checked_sub(self.origin.generation) else { return false };
        let was_alive = if self.age > 1 { self.history & 2 != 0 } else { self.alive != self.action.changes_life() };
        let is_new = steps_taken == 0 && self.origin.position == position && self.cause.is_none();
        let fits_action = match (self.action, self.heading) {
            (Action::None, _) => is_new,
            (Action::Born, _) => is_new && self.age == 0 && self.alive && generation > 0,
            _ if steps_taken == 0 => false,
            (action, None) => action == Action::settled(was_alive, self.alive),
            (_, Some(_)) if was_alive != self.alive => false,
            (Action::Moved, Some(_)) => true,
            (Action::Contested, Some(heading)) => field.beside(position, heading).is_some(),
            (action, Some(heading)) => action == Action::stopped(field, position, heading),
        };
        let fits_age = match self.age {
            0 => self.heading.is_none_or(|heading| heading == self.compass),
            _ => (self.history & 1 == 1) == self.alive,
        };
        fits_action
            && fits_age
            && self.age.checked_sub(steps_taken).is_some_and(|head_start| head_start <= MAX_GENERATION)
            && field.contains(self.origin.position)
            && self.history <= low_bits(self.records().into())
            && (!self.latched || self.age > 2)
            && self.cause
                == Cause::of(self.cause.is_some(), self.cause == Some(Cause::Repetition), self.heading.is_some())
    }
}
