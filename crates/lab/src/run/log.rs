//! What a run is made of.

use std::sync::Arc;

use pastlife_core::{Span, Tool};

use crate::experiments::{Rules, World};
use crate::formats::snapshot::State;
use crate::{Configuration, Result};

/// A configuration's start, or a snapshot.
#[derive(Debug)]
pub struct Opening {
    pub configuration: Configuration,
    pub state: Option<State>,
}

impl Opening {
    pub fn build(&self) -> Result<Box<dyn World>> {
        match &self.state {
            Some(state) => state.restore(&self.configuration),
            None => self.configuration.build(),
        }
    }

    /// The memory that it takes, roughly.
    pub fn weight(&self) -> usize {
        let pattern = if let crate::Start::Pattern(text) = &self.configuration.start { text.len() } else { 0 };
        pattern + self.state.as_ref().map_or(0, State::weight)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Rules(Rules),
    /// The spans are in order, and do not overlap.
    Paint {
        tool: Tool,
        spans: Vec<Span>,
    },
}

impl Edit {
    pub fn apply(&self, world: &mut dyn World) {
        match self {
            Self::Rules(rules) => world.adopt(*rules),
            Self::Paint { tool, spans } => world.paint(*tool, spans),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stamped {
    pub generation: u64,
    pub edit: Edit,
}

#[derive(Clone, Debug)]
pub struct Log {
    pub opening: Arc<Opening>,
    /// In order of generation.
    pub edits: Vec<Stamped>,
    /// The furthest generation that the run has been to.
    pub reached: u64,
}

impl Log {
    pub fn new(opening: Opening) -> Self {
        let mut log = Self { opening: Arc::new(opening), edits: Vec::new(), reached: 0 };
        log.reached = log.first();
        log
    }

    pub fn first(&self) -> u64 {
        self.opening.state.as_ref().map_or(0, |state| state.generation)
    }
}

/// The same cells as spans in order, with those that touch joined.
pub fn merged(spans: Vec<Span>) -> Vec<Span> {
    // A heap is far less code than a sort, for a page to download.
    let mut spans = std::collections::BinaryHeap::from(spans).into_sorted_vec();
    spans.dedup_by(|later, earlier| {
        let touches = later.y == earlier.y && later.x <= earlier.x + earlier.length;
        if touches {
            earlier.length = earlier.length.max(later.x + later.length - earlier.x);
        }
        touches
    });
    spans.shrink_to_fit();
    spans
}
