//! A state that a run has been in, and the test of whether it is in that state again.

use std::collections::BTreeSet;

use pastlife_core::wander::{Entity, Origin};
use pastlife_experiments::{Rules, World};

use super::ground::OpenGround;
use super::points::{Point, shift_between};
use super::specimen::{Content, Specimen};

pub(super) struct Landmark {
    pub step: usize,
    specimen: Specimen,
    /// In 027: the entities that have read their compass since, by setting out.
    compass_readers: BTreeSet<Origin>,
}

impl Landmark {
    pub fn new(ground: &OpenGround, step: usize) -> Self {
        Self { step, specimen: ground.specimen(), compass_readers: BTreeSet::new() }
    }

    /// To be called after every Step.
    pub fn note_step(&mut self, ground: &OpenGround) {
        let World::Wander(engine) = &ground.world else { return };
        let [_, _, mode_changes, _] = engine.activity();
        if mode_changes > 0 {
            engine.each_entity(&mut |_, entity| {
                if entity.cause.is_some() && entity.heading.is_some() {
                    self.compass_readers.insert(entity.origin);
                }
            });
        }
    }

    /// How far the state has moved, if it is the same in all that decides its future.
    pub fn shift_to(&self, ground: &OpenGround) -> Option<Point> {
        let (then, now) = (&self.specimen, ground.specimen());
        let shift = shift_between(then.bounds().first, now.bounds().first);
        let mut pairs = then.contents.iter().zip(&now.contents);
        let is_same = then.ground_age == now.ground_age
            && then.contents.len() == now.contents.len()
            && pairs.all(|(a, b)| shift_between(a.0, b.0) == shift && self.same_content(a.1, b.1));
        is_same.then_some(shift)
    }

    fn same_content(&self, then: Content, now: Content) -> bool {
        match (then, now, self.specimen.rules) {
            (Content::Cell(then), Content::Cell(now), _) => {
                (then.history, then.depth, then.rewind_steps) == (now.history, now.depth, now.rewind_steps)
            }
            (Content::Entity(then), Content::Entity(now), Rules::Wander(rules)) => {
                let course = |e: Entity| (e.alive, e.history, e.records(), e.heading, e.latched);
                let compass = |e: Entity| (e.compass, e.clockwise, e.age % u64::from(rules.compass_interval));
                // An entity that takes another's place may read its compass there, unless nobody ever reads one.
                let is_never_read = self.compass_readers.is_empty()
                    || then.origin == now.origin && !self.compass_readers.contains(&then.origin);
                course(then) == course(now) && (is_never_read || compass(then) == compass(now))
            }
            _ => false,
        }
    }
}
