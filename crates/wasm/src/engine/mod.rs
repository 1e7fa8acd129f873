//! What every page and program loads.

mod arguments;
mod session;
mod simulation;

pub use self::session::Session;
pub use self::simulation::Simulation;
