//! Converts and forwards. There are no rules here.
//!
//! Each feature is the interface of one wasm file, which a crate beside this one links. `engine` is all that a page
//! needs to show a board. `tools` is the module for programs, and what a page loads on demand.

#[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "a page's commands need few of these"))]
mod arguments;
mod convert;
#[cfg(feature = "engine")]
pub mod session;
mod text;
#[cfg(feature = "tools")]
pub mod tools;
