//! Configurations of Rewind Life that each show something the others do not.

use crate::experiments::Composition;

pub static ALL: [Composition; 1] = [Composition { id: "default", name: "Default", watch: "", json: "{}", portrait_step: 100 }];
