//! Open ground: a plane without edges, for a specimen to run on.

use pastlife_core::rewind::{Cell, Rewind};
use pastlife_core::wander::{Action, Entity, Legend, Origin, Wander};
use pastlife_core::{Automaton, Field, Position, Topology};
use pastlife_experiments::{Result, Rules, World};

use super::points::{Bounds, Point, shift_between};
use super::specimen::{Content, Home, Specimen, marked_positions, memory};

/// The cells that stay empty between a specimen's front and its back, around the torus.
const CLEARANCE: u32 = 4;
/// With less room than this to grow in, a specimen moves to a larger torus.
const LEAST_ROOM: u32 = 24;

/// A torus that stands in for the plane. It keeps track of where its specimen has got to, so that a spaceship can fly
/// for ever, and it grows before the specimen can meet itself.
pub(crate) struct OpenGround {
    pub world: World,
    home: Option<Home>,
    /// The Steps that it has taken.
    pub now: usize,
    /// The middle of the specimen. A position on the torus stands for the point that is nearest to this.
    center: Point,
    /// The Step by which the specimen could have used up its room.
    next_look: usize,
    /// Whether the specimen has outgrown the largest field.
    pub is_outgrown: bool,
    /// In 027: how often the entities have been given new identities, by a move to a larger torus.
    pub moves: usize,
    /// In 027: whether an entity that was born here has set out along its compass.
    pub has_used_chance: bool,
    /// In 027: the entities that read their compass in the last Step, by setting out.
    pub compass_readers: Vec<Origin>,
}

impl OpenGround {
    pub fn new(specimen: &Specimen) -> Result<Self> {
        let bounds = specimen.bounds();
        let mut ground = Self {
            world: world_of(specimen, field_for(bounds))?,
            home: specimen.home,
            now: 0,
            center: bounds.center(),
            next_look: 0,
            is_outgrown: false,
            moves: 0,
            has_used_chance: false,
            compass_readers: Vec::new(),
        };
        ground.measure_room(bounds);
        Ok(ground)
    }

    pub fn step(&mut self, steps: usize) -> Result<()> {
        let goal = self.now + steps;
        while self.now < goal {
            let steps = if matches!(self.world, World::Wander(_)) { 1 } else { goal.min(self.next_look) - self.now };
            self.world.step(steps as u64);
            self.now += steps;
            self.tend_compasses()?;
            if self.now == self.next_look {
                self.make_room()?;
            }
        }
        Ok(())
    }

    fn make_room(&mut self) -> Result<()> {
        let marked = marked_positions(&self.world, self.ground()).map(|position| self.point(position));
        let bounds = Bounds::of(marked).unwrap_or(Bounds { first: self.center, last: self.center });
        if self.room_around(bounds) < LEAST_ROOM && !self.is_outgrown {
            self.world = world_of(&self.specimen(), field_for(bounds))?;
            self.moves += 1;
        }
        self.measure_room(bounds);
        Ok(())
    }

    fn measure_room(&mut self, bounds: Bounds) {
        self.is_outgrown |= self.room_around(bounds) < LEAST_ROOM;
        // Nothing spreads faster than one cell in a Step, on each side.
        (self.center, self.next_look) = (bounds.center(), self.now + (self.room_around(bounds) as usize / 2).max(1));
    }

    fn room_around(&self, bounds: Bounds) -> u32 {
        let (field, (width, height)) = (self.world.field(), bounds.size());
        let along = |side: u32, length: i32| side.saturating_sub(length as u32 + CLEARANCE);
        along(field.width, width).min(along(field.height, height))
    }

    /// In 027, notes who has read a compass, and gives each newborn the compass that it would draw on the board at home.
    fn tend_compasses(&mut self) -> Result<()> {
        let World::Wander(engine) = &self.world else { return Ok(()) };
        let (mut newborns, mut readers, mut has_used_chance) = (Vec::new(), Vec::new(), false);
        let living_or_mobile = |word| engine.alive(word) | engine.classes(word)[Legend::MobileDead as usize];
        for position in self.world.positions(living_or_mobile) {
            let entity = engine.entity(position).expect("the position is occupied");
            has_used_chance |= entity.age < self.now as u64 && entity.heading.is_some();
            readers.extend(entity.cause.and(entity.heading).map(|_| entity.origin));
            if let Some(home) = self.home.filter(|_| entity.action == Action::Born) {
                let at_home = wrapped(self.point(position), home.field);
                let origin = Origin { generation: home.generation + self.now as u64, position: at_home };
                let (compass, draw) = origin.draw(home.seed, home.field.width);
                let (clockwise, heading) = (draw < engine.rules().clockwise_percent, entity.heading.map(|_| compass));
                newborns.push((position, Some(Entity { compass, clockwise, heading, ..entity })));
            }
        }
        self.has_used_chance |= has_used_chance;
        self.compass_readers = readers;
        if let World::Wander(engine) = &mut self.world {
            engine.set_entities(&newborns)?;
        }
        Ok(())
    }

    /// The living cells, in order.
    pub fn living(&self) -> Vec<Point> {
        let mut living = self.points(|word| self.world.alive(word));
        living.sort_unstable();
        living
    }

    /// Whether the living cells are just these, which must differ from each other.
    pub fn has_exactly(&self, mut living: impl Iterator<Item = Point> + Clone) -> bool {
        living.clone().count() == self.world.population() as usize && living.all(|at| self.is_alive(at))
    }

    /// Whether it has the same living cells as `other` after each of so many more Steps.
    pub fn goes_on_like(mut self, mut other: Self, steps: usize) -> Result<bool> {
        for _ in 0..steps {
            self.step(1)?;
            other.step(1)?;
            if self.living() != other.living() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn is_alive(&self, point: Point) -> bool {
        let position = self.position(point);
        self.world.is_alive(position) && self.point(position) == point
    }

    /// The cells that `select` picks from each word.
    pub fn points(&self, select: impl Fn(usize) -> u64) -> Vec<Point> {
        self.world.positions(select).map(|position| self.point(position)).collect()
    }

    /// The rectangle around the living cells and any dead entities.
    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::of(bodies_of(&self.world).map(|position| self.point(position)))
    }

    /// The state of the cells that the specimen has not reached.
    pub fn ground(&self) -> Cell {
        let World::Rewind(engine) = &self.world else { return Specimen::NEW_GROUND };
        let field = self.world.field();
        engine.cell(self.position((self.center.0 + field.width as i32 / 2, self.center.1 + field.height as i32 / 2)))
    }

    /// The specimen as it is now.
    pub fn specimen(&self) -> Specimen {
        let (world, ground) = (&self.world, self.ground());
        let contents = marked_positions(world, ground).map(|at| (self.point(at), Content::at(world, at)));
        let home = self.home.map(|home| Home { generation: home.generation + self.now as u64, ..home });
        Specimen { home, ..Specimen::new(world.rules(), ground, contents.collect()) }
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

/// A torus with room for something to grow by half.
fn field_for(bounds: Bounds) -> Field {
    let side = |length: i32| (length as u32 * 3 / 2 + 2 * LEAST_ROOM + CLEARANCE).min(*Field::SIDES.end());
    Field { width: side(bounds.size().0), height: side(bounds.size().1), topology: Topology::Toroidal }
}

/// A specimen on a field that is otherwise its ground. Its points wrap around.
pub(super) fn world_of(specimen: &Specimen, field: Field) -> Result<World> {
    let (mut cells, mut entities) = (Vec::new(), Vec::new());
    for &(point, content) in &specimen.contents {
        match content {
            Content::Cell(cell) => cells.push((wrapped(point, field), cell)),
            Content::Entity(entity) => entities.push((wrapped(point, field), entity)),
        }
    }
    Ok(match specimen.rules {
        Rules::Rewind(rules) => {
            let age = u64::from(specimen.ground.depth) - 1;
            let mut engine = Rewind::untouched(field, rules, age)?;
            if memory(engine.untouched_cell()) != memory(specimen.ground) {
                engine = Rewind::restore(field, rules, age, &mut || Some(specimen.ground))?;
            }
            cells.sort_by_cached_key(|&(position, _)| engine.grid().locate(position).0);
            engine.set_cells(&cells)?;
            World::Rewind(engine.into())
        }
        Rules::Wander(rules) => {
            let mut engine = Wander::new(field, specimen.home.map_or(0, |home| home.seed), rules)?;
            entities.sort_by_cached_key(|&(position, _)| engine.grid().locate(position).0);
            engine.paste_entities(&entities)?;
            World::Wander(engine.into())
        }
    })
}

/// Where a world has a living cell or a dead entity.
pub(super) fn bodies_of(world: &World) -> impl Iterator<Item = Position> {
    world.positions(move |word| match world {
        World::Rewind(engine) => engine.alive(word),
        World::Wander(engine) => engine.occupied(word),
    })
}

pub(super) fn wrapped((x, y): Point, field: Field) -> Position {
    (x.rem_euclid(field.width as i32) as u32, y.rem_euclid(field.height as i32) as u32)
}
