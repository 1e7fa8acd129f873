//! 027 Wandering Memory: entities carry a history and a compass, and codes in the history make them travel or settle.
//!
//! # The rule
//!
//! A location is vacant or holds one entity, which is alive or dead. A *settled* entity stays where it is and follows
//! ordinary Life. A *mobile* one keeps its life state, and *claims* the next location along its heading. It moves
//! there if that location is vacant and nobody else claims it. An entity changes its mode when its history of life
//! states ends with a code, or begins to repeat. Life also gives birth to new entities on vacant locations.
//!
//! # The bits of a location
//!
//! ```text
//!  halo planes          planes that travel with the entity                         evidence
//! ┌───────┬──────────┐ ┌─────────┬─────────┬─────────┬────────┬──────────┬────────┐┌───────────────────────┐
//! │ alive │ occupied │ │ 0 to 2  │ 3 to 5  │ 6       │ 7 to 9 │ 10 to 21 │ 22     ││ 23 to 29              │
//! │       │          │ │ heading │ compass │ turning │ old    │ clocks   │ mobile ││ what it did in the    │
//! │       │          │ │         │         │ sense   │ enough │          │        ││ last Step; its latch  │
//! └───────┴──────────┘ └─────────┴─────────┴─────────┴────────┴──────────┴────────┘└───────────────────────┘
//!  a ring of 64 planes                                one `u64`
//! ┌─────────────────────────────────────────────────┐┌────────────────────────────────────────────┐
//! │ in which of the last 64 Steps its state changed ││ its identity: generation, y and x of birth │
//! └─────────────────────────────────────────────────┘└────────────────────────────────────────────┘
//! ```
//!
//! A history is kept as changes, because most travelers have none, and so have nothing to carry:
//!
//! ```text
//! life states, newest first   1 1 0 0 0 1
//! changes                      0 1 0 0 1
//! ```
//!
//! No age is stored. It follows from the identity, and `clocks` holds what the rule needs to know of it.
//!
//! # A Step
//!
//! 1. `decide` works on whole planes. It matches histories, changes modes, applies Life, and marks the entities that
//!    make a claim and the locations where a birth is due.
//! 2. `claims` finds the claims that nobody disputes.
//! 3. `moves` carries each of those entities to its new location, one at a time.
//! 4. `creation` makes the newborns, wherever no entity has arrived.
//!
//! These four follow each other down the field, and on a large field several Steps do, in the order of `wavefront`.
//!
//! # Resting
//!
//! Vacant ground with no entity beside it cannot change, unless the rules give birth on 0 neighbors. So a Step visits
//! only the tiles *in use*: those that hold an entity or a neighbor of one. `step` finds them again after every Step.

mod access;
mod automaton;
mod checkpoint;
mod claims;
mod clocks;
mod creation;
mod decide;
mod edit;
mod engine;
mod entity;
mod forecast;
mod head_starts;
mod history;
mod layout;
mod matching;
mod moves;
mod rules;
mod step;
mod tiles;
mod wavefront;
mod worklist;

pub use self::checkpoint::Checkpoint;
pub use self::engine::Wander;
pub use self::entity::{Action, Cause, Entity, Legend, MAX_RECORDS, Origin};
pub use self::forecast::{Fate, Forecast, Matches};
pub use self::rules::{Repetition, Rules};
