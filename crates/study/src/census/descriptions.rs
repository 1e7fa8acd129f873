//! What a line says of each find. Every batch needs that for each kind that it meets, and it is slow to work out.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use pastlife_experiments::Result;
use pastlife_formats::clip;

use crate::identify::object::Object;
use crate::identify::{Identification, Subject};

/// With more than this, they are forgotten, so that memory stays level.
const MAX_OBJECTS: usize = 2_000;

/// An identification, and a clip as text.
type Description = (Identification, String);

/// Each is under the address of its object, which it holds so that no other can take that address.
#[derive(Default)]
pub(super) struct Descriptions(Mutex<HashMap<usize, (Arc<Object>, Description)>>);

impl Descriptions {
    pub fn of(&self, find: &Subject) -> Result<Description> {
        let describe = || -> Result<Description> { Ok((find.identification()?, clip::write(&find.clip()?))) };
        let Subject::Object(object) = find else { return describe() };
        let (address, known) = (Arc::as_ptr(object).addr(), || self.0.lock().expect("no thread has panicked"));
        if let Some((_, description)) = known().get(&address) {
            return Ok(description.clone());
        }
        let (description, mut known) = (describe()?, known());
        if known.len() >= MAX_OBJECTS {
            known.clear();
        }
        known.insert(address, (object.clone(), description.clone()));
        Ok(description)
    }
}
