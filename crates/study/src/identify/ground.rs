//! Open ground: a plane without edges, for a specimen to run on.

use pastlife_core::rewind::Rewind;
use pastlife_core::wander::Wander;
use pastlife_core::{Automaton, Field, Position, Topology};
use pastlife_experiments::{Result, Rules, World};

use super::points::{Bounds, Point, shift_between};
use super::specimen::{Content, Specimen, each_content};

/// The cells that stay empty between a specimen's front and its back, around the torus. In 015 the fastest spaceship
/// leaves a trail of 32.
const CLEARANCE: i32 = 40;

/// A torus that stands in for the plane. It keeps track of where its specimen has got to, so that a spaceship can fly
/// for ever, and it notices when the specimen has grown so wide that it might meet itself.
pub(crate) struct OpenGround {
    pub world: World,
    seed: u32,
    /// The middle of the specimen. A position on the torus stands for the point that is nearest to this.
    center: Point,
    /// The living cells, in order.
    living: Vec<Point>,
    is_outgrown: bool,
}

impl OpenGround {
    /// `room` is how much wider and taller the specimen may grow.
    pub fn new(specimen: &Specimen, room: u32) -> Result<Self> {
        let bounds = specimen.bounds();
        let side = |length: i32| (length + CLEARANCE) as u32 + room;
        let field = Field { width: side(bounds.size().0), height: side(bounds.size().1), topology: Topology::Toroidal };
        let (mut cells, mut entities) = (Vec::new(), Vec::new());
        for &(point, content) in &specimen.contents {
            match content {
                Content::Cell(cell) => cells.push((wrapped(point, field), cell)),
                Content::Entity(entity) => entities.push((wrapped(point, field), entity)),
            }
        }
        let world = match specimen.rules {
            Rules::Rewind(rules) => {
                let mut engine = Rewind::untouched(field, rules, specimen.ground_age)?;
                engine.set_cells(&cells)?;
                World::Rewind(engine.into())
            }
            Rules::Wander(rules) => {
                let mut engine = Wander::new(field, specimen.seed, rules)?;
                engine.paste_entities(&entities)?;
                World::Wander(engine.into())
            }
        };
        let mut ground =
            Self { world, seed: specimen.seed, center: bounds.center(), living: Vec::new(), is_outgrown: false };
        ground.look();
        Ok(ground)
    }

    pub fn step(&mut self) {
        self.world.step(1);
        self.look();
    }

    fn look(&mut self) {
        self.living = self.points(|word| self.world.alive(word));
        self.living.sort_unstable();
        let bounds = match &self.world {
            World::Rewind(_) => Bounds::of(self.living.iter().copied()),
            World::Wander(engine) => Bounds::of(self.points(|word| engine.occupied(word))),
        };
        if let Some(bounds) = bounds {
            let (field, (width, height)) = (self.world.field(), bounds.size());
            self.center = bounds.center();
            self.is_outgrown |= width + CLEARANCE > field.width as i32 || height + CLEARANCE > field.height as i32;
        }
    }

    pub fn living(&self) -> &[Point] {
        &self.living
    }

    /// Whether the specimen has used up its room.
    pub fn is_outgrown(&self) -> bool {
        self.is_outgrown
    }

    /// The cells that `select` picks from each word.
    pub fn points(&self, select: impl Fn(usize) -> u64) -> Vec<Point> {
        self.world.positions(select).map(|position| self.point(position)).collect()
    }

    /// The specimen as it is now, with its points in order.
    pub fn specimen(&self) -> Specimen {
        let field = self.world.field();
        let far_away =
            wrapped((self.center.0 + field.width as i32 / 2, self.center.1 + field.height as i32 / 2), field);
        let mut contents = Vec::new();
        each_content(&self.world, Some(far_away), &mut |at, content| contents.push((self.point(at), content)));
        contents.sort_unstable_by_key(|&(point, _)| point);
        let ground_age = match &self.world {
            World::Rewind(engine) => u64::from(engine.cell(far_away).depth) - 1,
            World::Wander(_) => 0,
        };
        Specimen { rules: self.world.rules(), seed: self.seed, ground_age, contents }
    }

    pub fn position(&self, point: Point) -> Position {
        wrapped(point, self.world.field())
    }

    fn point(&self, (x, y): Position) -> Point {
        let (field, (dx, dy)) = (self.world.field(), shift_between(self.center, (x as i32, y as i32)));
        let shortest = |shift: i32, side: u32| (shift + side as i32 / 2).rem_euclid(side as i32) - side as i32 / 2;
        (self.center.0 + shortest(dx, field.width), self.center.1 + shortest(dy, field.height))
    }
}

fn wrapped((x, y): Point, field: Field) -> Position {
    (x.rem_euclid(field.width as i32) as u32, y.rem_euclid(field.height as i32) as u32)
}
