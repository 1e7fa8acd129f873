//! A state that a run has been in, and the test of whether it is in that state again.

use std::collections::BTreeSet;

use pastlife_core::wander::{Entity, Origin};
use pastlife_experiments::Rules;

use super::ground::OpenGround;
use super::points::{Point, shape_of, shift_between};
use super::specimen::{Content, Specimen, memory};

pub(super) struct Landmark {
    pub specimen: Specimen,
    /// A hash of the shape of its living cells.
    shape: u64,
    /// In 027: the entities that have read their compass since, by setting out.
    compass_readers: BTreeSet<Origin>,
    /// The moves that the ground had made. Identities tell who is who only until its next.
    moves: Option<usize>,
}

impl Landmark {
    pub fn new(ground: &OpenGround) -> Self {
        let (specimen, shape) = (ground.specimen(), shape_of(&ground.living()));
        Self { specimen, shape, compass_readers: BTreeSet::new(), moves: Some(ground.moves) }
    }

    /// To be called after every Step.
    pub fn note_step(&mut self, ground: &OpenGround) {
        self.moves.take_if(|&mut moves| moves != ground.moves);
        self.compass_readers.extend(&ground.compass_readers);
    }

    /// How far the state has moved, if it is the same in all that decides its future.
    pub fn shift_to(&self, ground: &OpenGround) -> Option<Point> {
        if memory(self.specimen.ground) != memory(ground.ground()) || self.shape != shape_of(&ground.living()) {
            return None;
        }
        let (then, now) = (&self.specimen, ground.specimen());
        let shift = shift_between(then.bounds().first, now.bounds().first);
        let mut pairs = then.contents.iter().zip(&now.contents);
        let is_same = then.contents.len() == now.contents.len()
            && pairs.all(|(a, b)| shift_between(a.0, b.0) == shift && self.same_content(a.1, b.1));
        is_same.then_some(shift)
    }

    /// Whether something of its own would go on as something of the present does.
    pub fn same_content(&self, then: Content, now: Content) -> bool {
        match (then, now, self.specimen.rules) {
            (Content::Cell(then), Content::Cell(now), _) => memory(then) == memory(now),
            (Content::Entity(then), Content::Entity(now), Rules::Wander(rules)) => {
                let course = |e: Entity| (e.alive, e.history, e.records(), e.heading, e.latched);
                let compass = |e: Entity| (e.compass, e.clockwise, e.age % u64::from(rules.compass_interval));
                // An entity that takes another's place may read its compass there, unless nobody ever reads one.
                let is_never_read = self.compass_readers.is_empty()
                    || self.moves.is_some()
                        && then.origin == now.origin
                        && !self.compass_readers.contains(&then.origin);
                course(then) == course(now) && (is_never_read || compass(then) == compass(now))
            }
            _ => false,
        }
    }
}
