//! Some cells with their memory, lifted off the field that they were on.

use pastlife_core::rewind::{self, Cell, Event, MAX_DEPTH};
use pastlife_core::wander::Entity;
use pastlife_core::{Automaton, Position, Topology};
use pastlife_experiments::words::grouped;
use pastlife_experiments::{Region, Result, Rules, World, refuse};

use super::points::{Bounds, Point};

/// The widest and the tallest that a specimen may be.
pub const MAX_SIDE: u32 = 1024;

/// Cells that are further apart than this across the edge of a torus are not taken to be one object.
const WIDEST_GAP_IN_AN_OBJECT: i32 = 16;

/// What one cell holds, in either experiment.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Content {
    Cell(Cell),
    Entity(Entity),
}

impl Content {
    pub fn is_alive(self) -> bool {
        match self {
            Self::Cell(cell) => cell.alive(),
            Self::Entity(entity) => entity.alive,
        }
    }
}

/// Visits every entity, or every cell that differs from the ground at `far_away`.
pub(crate) fn each_content(world: &World, far_away: Option<Position>, visit: &mut dyn FnMut(Position, Content)) {
    match world {
        World::Rewind(engine) => {
            let ground = far_away.map_or(engine.untouched_cell(), |position| engine.cell(position));
            engine.each_cell_unlike(ground, &mut |position, cell| visit(position, Content::Cell(cell)));
        }
        World::Wander(engine) => engine.each_entity(&mut |position, entity| visit(position, Content::Entity(entity))),
    }
}

/// Everything that differs from empty ground, and the rules that it is to run under.
#[derive(Clone, Debug)]
pub struct Specimen {
    pub(crate) rules: Rules,
    /// In 027, it decides the compasses of newborns.
    pub(crate) seed: u32,
    /// The Steps that the ground around it has taken. In 015 they decide how deep its histories are.
    pub(crate) ground_age: u64,
    pub(crate) contents: Vec<(Point, Content)>,
}

impl Specimen {
    /// Ground of this age has full histories, and changes no more.
    pub(crate) const OLD_GROUND: u64 = MAX_DEPTH as u64;

    /// Living cells of 015 that have no past, on new ground.
    pub(crate) fn of_new_cells(rules: rewind::Rules, living: impl Iterator<Item = Point>) -> Self {
        let cell = Cell { history: 1, depth: 1, rewind_steps: 0, event: Event::None, exposed_dead: false };
        let contents = living.map(|point| (point, Content::Cell(cell))).collect();
        Self { rules: Rules::Rewind(rules), seed: 0, ground_age: 0, contents }
    }

    /// Lifts a region, or everything. Points count from the region's corner.
    pub fn lift(world: &World, region: Option<Region>, seed: u32) -> Result<Self> {
        let field = world.field();
        let region = region.unwrap_or(Region::whole(field));
        let (mut contents, most) = (Vec::new(), (MAX_SIDE * MAX_SIDE) as usize);
        each_content(world, None, &mut |(x, y), content| {
            let (x, y) = ((x + field.width - region.x) % field.width, (y + field.height - region.y) % field.height);
            if x < region.width && y < region.height && contents.len() <= most {
                contents.push(((x as i32, y as i32), content));
            }
        });
        if field.topology == Topology::Toroidal && region.width == field.width {
            join_across_seam(&mut contents, field.width, |point| &mut point.0);
        }
        if field.topology == Topology::Toroidal && region.height == field.height {
            join_across_seam(&mut contents, field.height, |point| &mut point.1);
        }

        let ground_age = match world.rules() {
            // Ground that turns back on 0 neighbors gains and loses one entry by turns.
            Rules::Rewind(rules) if rules.reverse.contains(0) => world.generation() % 2,
            _ => world.generation().min(Self::OLD_GROUND),
        };
        let specimen = Self { rules: world.rules(), seed, ground_age, contents };
        let (width, height) = specimen.bounds().size();
        if width.max(height) > MAX_SIDE as i32 {
            let side = grouped(MAX_SIDE.into());
            refuse!(OverLimit, "Identify takes up to {side} × {side} cells. Give it a smaller region.");
        }
        Ok(specimen)
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::of(self.contents.iter().map(|&(point, _)| point)).unwrap_or_default()
    }
}

/// If something lies across the edge of a torus, keeps it in one piece by cutting that axis at its widest gap instead.
fn join_across_seam(contents: &mut [(Point, Content)], side: u32, coordinate: fn(&mut Point) -> &mut i32) {
    let mut taken: Vec<i32> = contents.iter_mut().map(|(point, _)| *coordinate(point)).collect();
    taken.sort_unstable();
    let Some(&first) = taken.first() else { return };
    if first + side as i32 - taken[taken.len() - 1] > WIDEST_GAP_IN_AN_OBJECT {
        return;
    }
    taken.push(first + side as i32);
    let widest_gap = taken.windows(2).max_by_key(|pair| pair[1] - pair[0]).expect("there are two or more");
    if widest_gap[1] < side as i32 {
        for value in contents.iter_mut().map(|(point, _)| coordinate(point)).filter(|value| **value <= widest_gap[0]) {
            *value += side as i32;
        }
    }
}
