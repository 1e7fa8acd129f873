//! A clip that is held over the board.

use std::cell::OnceCell;
use std::sync::Arc;

use pastlife_experiments::{Clip, Lane, Region, World};
use pastlife_formats::clip;

/// The most memory that a clip may take, to be kept for a reload or with each Undo. It is 32,768 cells.
const MOST_BYTES_KEPT: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// It is being moved from this region.
    Lifted(Region),
    Pasted,
    /// A spare copy of a paste, which lies on the one that has just been placed.
    Stamped,
    /// A spare copy of a paste that is not on the board, as after Undo.
    Offered,
}

#[derive(Clone)]
pub(crate) struct Floating {
    pub state: State,
    clip: Arc<Clip>,
    /// The clip as it came, before it was turned or advanced.
    original: Arc<Clip>,
    lane: OnceCell<Option<Lane>>,
    text: OnceCell<String>,
}

impl Floating {
    pub fn new(clip: Clip, state: State) -> Self {
        let clip = Arc::new(clip);
        Self { state, original: Arc::clone(&clip), clip, lane: OnceCell::new(), text: OnceCell::new() }
    }

    pub fn clip(&self) -> &Clip {
        &self.clip
    }

    pub fn came_as(&self, clip: &Clip) -> bool {
        *self.original == *clip
    }

    /// The same paste or move, turned or advanced into `clip`.
    pub fn changed_to(&self, clip: Clip) -> Self {
        Self { original: Arc::clone(&self.original), ..Self::new(clip, self.state) }
    }

    /// A spare is placed only if the person asks for that, or moves or turns it first.
    pub fn is_spare(&self) -> bool {
        matches!(self.state, State::Stamped | State::Offered)
    }

    /// Where it was lifted from, if it was.
    pub fn source(&self) -> Option<Region> {
        if let State::Lifted(source) = self.state { Some(source) } else { None }
    }

    pub fn can_be_kept(&self) -> bool {
        self.clip.memory_bytes() <= MOST_BYTES_KEPT
    }

    pub fn text(&self) -> &str {
        self.text.get_or_init(|| clip::write(&self.clip))
    }

    pub fn lane(&self, world: &World) -> Option<&Lane> {
        self.lane.get_or_init(|| world.lane_of(&self.clip)).as_ref()
    }

    /// The lane depends on the board's rules and ground.
    pub fn forget_lane(&mut self) {
        self.lane.take();
    }
}
