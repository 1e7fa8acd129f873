//! Converts and forwards. There are no rules here.

mod arguments;
mod convert;
mod session;
mod simulation;
