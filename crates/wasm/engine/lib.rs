//! The `web` profile says why this is a crate of its own.

pub use pastlife_wasm::session::*;
