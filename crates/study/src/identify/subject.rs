//! One thing that can be counted, named and cut out.

use std::sync::Arc;

use pastlife_experiments::{Clip, Result};

use super::cut;
use super::identification::Identification;
use super::machine::Machine;
use super::object::Object;
use super::part::Part;
use super::review::Review;

#[derive(Clone)]
pub(crate) enum Subject {
    Object(Arc<Object>),
    Machine(Arc<Machine>),
}

impl Subject {
    pub fn code(&self) -> &str {
        match self {
            Self::Object(object) => &object.code,
            Self::Machine(machine) => &machine.code,
        }
    }

    pub fn clip(&self) -> Result<Clip> {
        match self {
            Self::Object(object) => cut::clip_of_object(object),
            Self::Machine(machine) => cut::clip_of_machine(machine),
        }
    }

    /// What Identify says of it by itself, once it has settled.
    pub fn identification(&self) -> Result<Identification> {
        let review = |settled, period| Review::of(settled, 0, period, &|_| true);
        Ok(match self {
            Self::Object(object) => {
                let review = review(&object.cycle.settled, object.cycle.hidden_period)?;
                Identification::of_object(object, &[Part::new(object.clone(), (0, 0), 0, 0)], review)
            }
            Self::Machine(machine) => {
                Identification::of_machine(machine, review(&machine.settled, machine.longest_period())?)
            }
        })
    }
}
