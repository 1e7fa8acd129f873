//! Converts and forwards. There are no rules here.
//!
//! Each feature is the interface of one wasm file. The crates in `engine/` and `tools/` link them.

mod convert;
#[cfg(feature = "engine")]
pub mod engine;
#[cfg(feature = "tools")]
pub mod tools;
