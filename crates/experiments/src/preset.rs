//! A named start. Once published, an ID keeps its board for good.

use pastlife_core::Field;
use pastlife_patterns::{Cells, Pattern};

use crate::words::size;
use crate::{Result, refuse};

#[derive(Debug)]
pub struct Preset {
    pub id: &'static str,
    pub name: &'static str,
    pub(crate) source: PresetSource,
}

#[derive(Debug)]
pub(crate) enum PresetSource {
    /// RLE, to be centered.
    Pattern(&'static str),
    /// Made to fit any field, from the seed.
    Generated(fn(Field, u32) -> Cells),
}

impl PartialEq for Preset {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Preset {
    pub(crate) fn cells(&self, field: Field, seed: u32) -> Result<Cells> {
        match self.source {
            PresetSource::Generated(generate) => Ok(generate(field, seed)),
            PresetSource::Pattern(text) => place(Pattern::read_saved(text, false)?, self.name, field),
        }
    }
}

/// Puts a pattern on a field. If it does not fit, the error calls it `name`.
pub(crate) fn place(pattern: Pattern, name: &str, field: Field) -> Result<Cells> {
    let (width, height) = pattern.size();
    match pattern.place(field) {
        Some(cells) => Ok(cells),
        None => refuse!(Conflict, "{name} is {width} × {height}, but the field is only {}.", size(field)),
    }
}
