//! 015 Rewind Life: each cell keeps a stack of its past states, and crowding can send it back down that stack.
//!
//! # The rule
//!
//! The top of a cell's stack is its visible state. In every Step, each cell either pushes or pops. A *forward* cell
//! pushes the result of ordinary Life, unless its number of living neighbors is in the reverse mask. Then it pops, and
//! is *rewinding*. It pops again in each Step until its count is in the release mask, it has rewound for the whole
//! duration, or only its oldest entry is left.
//!
//! # The bits of a cell
//!
//! ```text
//!           planes
//! ┌───────┐┌───────────────────┬──────────┬──────────────┬──────────┬──────────────┬──────────┐
//! │ alive ││ 0 to 30           │ 31 to 35 │ 36 to 40     │ 41 to 43 │ 44           │ 45 to 49 │
//! │ (top) ││ stack, newest     │ entries  │ Steps spent  │ last     │ exposed a    │ scratch  │
//! │       ││ first             │ in it    │ rewinding    │ event    │ dead state   │          │
//! └───────┘└───────────────────┴──────────┴──────────────┴──────────┴──────────────┴──────────┘
//!  └────────────── these decide the future ─────────────┘ └─ only shown to people ┘
//! ```
//!
//! A cell that was alive, dead, alive and alive, and then pops, changes like this:
//!
//! ```text
//!          alive   stack     entries   rewinding
//! before   1       1 0 1 0   3         0
//! after    1       0 1 0 0   2         1
//! ```
//!
//! # A Step
//!
//! `decide` counts neighbors and says which cells pop, and `stack` then shifts the 31 planes one way or the other for
//! each cell. Shifting is the expensive part, so Steps go in pairs, and the stack moves once for both. The top of the
//! stack has two halo planes: a Step reads one and writes over the other, which held the picture of two Steps before.
//!
//! # Resting
//!
//! If a Step writes just what its plane held two Steps before, nothing new has happened there. A tile near which
//! nothing new happens soon has a state that repeats every Step or every second Step. It is then put to *rest*, and
//! skipped until a change next to it wakes it. `tiles` keeps track of that, and `step` does the work. When most tiles
//! are awake, the tracking would cost more than it saves, so `step` sweeps the whole field in the order of `wavefront`.

mod access;
mod automaton;
mod cell;
mod checkpoint;
mod compare;
mod decide;
mod engine;
mod forecast;
mod kernel;
mod layout;
mod marks;
mod rules;
mod stack;
mod step;
mod tiles;
mod tray;
mod wavefront;

pub use self::cell::{Cell, Event, Legend, MAX_DEPTH};
pub use self::checkpoint::Checkpoint;
pub use self::engine::Rewind;
pub use self::forecast::Forecast;
pub use self::rules::Rules;
pub use self::tray::{PenRows, Tray};
