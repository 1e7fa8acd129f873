//! Everything around stepping. It knows nothing of browsers, files or clocks.
//!
//! [`Simulation`] is the facade for programs, and [`Session`] is the one for a person at a board.

mod chart;
mod configuration;
pub mod draw;
mod error;
pub mod experiments;
#[cfg(feature = "tools")]
pub mod export;
pub mod formats;
pub mod numbers;
mod outcome;
mod random;
mod run;
#[cfg(feature = "tools")]
pub mod search;
pub mod session;
mod setting;
mod simulation;
mod start;
mod words;

pub use configuration::Configuration;
pub use error::{Error, Result};
pub use outcome::{Outcome, OutcomeKind};
pub use pastlife_core::{Field, MAX_GENERATION, Position, Topology};
pub use session::Session;
pub use simulation::Simulation;
pub use start::Start;
