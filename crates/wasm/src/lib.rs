//! Converts and forwards. There are no rules here.
//!
//! Each feature is one interface, which a crate beside this one links. `engine` is behind every board on a page.
//! `tools` is the module for programs, and what a page loads for pictures and studies.

#[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "a page's commands need few of these"))]
mod arguments;
mod convert;
#[cfg(feature = "engine")]
pub mod session;
#[cfg(feature = "engine")]
pub mod store;
mod text;
#[cfg(feature = "tools")]
pub mod tools;
