//! Keeping up with an object that moves among others.
//!
//! Each cell belongs to whatever the nearest cell of the Step before belonged to: the object, or something else. So
//! the object stays apart from all that it only passes, and after a collision it is whatever comes out.

use std::collections::HashMap;

use pastlife_core::{Automaton, Field, Position, Topology, set_bits};
use pastlife_experiments::{Region, World};

/// How far a cell can be from those that it comes of. It is more than 1 since a rewinding cell needs no neighbor.
const REACH: i32 = 6;
/// With more cells than this in its window, it tells no objects apart, and stays with the middle of them all.
const MOST_CELLS: usize = 4096;

/// A window that stays centered on the cells of one object. It must be shown the world at every Step.
#[derive(Clone, Debug)]
pub struct Tracker {
    window: Region,
    /// The middle of the object. On a torus it goes on past the edges, so that its path has no jumps.
    center: [f64; 2],
    /// The window's corner, in the same terms as `center`.
    corner: [i64; 2],
    /// The cells that it saw last, each with whether it is the object's.
    seen: HashMap<Position, bool>,
    /// Whether the object had no living cell, as a dead traveler has none.
    counts_the_dead: bool,
    /// The Step that it saw last.
    generation: u64,
}

impl Tracker {
    /// Takes up the living object that is nearest to the middle of a view.
    pub fn in_view(world: &World, view: Region) -> Self {
        let cells: Vec<_> = cells_in(world, view, false).take(MOST_CELLS + 1).collect();
        let from_middle = |&(dx, dy): &(u32, u32)| {
            (2 * dx + 1).abs_diff(view.width).pow(2) + (2 * dy + 1).abs_diff(view.height).pow(2)
        };
        let nearest = cells.iter().copied().min_by_key(from_middle).filter(|_| cells.len() <= MOST_CELLS);
        let object = nearest.and_then(|offset| world.object_at(view.cell(offset, world.field())).ok()?);
        Self::of_region(world, object.filter(|object| area(*object) < area(view)).unwrap_or(view), view)
    }

    /// Takes up what is in a region. It looks around that at least as far as `view` is wide and high.
    pub fn of_region(world: &World, object: Region, view: Region) -> Self {
        let field = world.field();
        let side = |own: u32, view: u32, most: u32| (own + 2 * REACH as u32).max(view).min(most);
        let (width, height) =
            (side(object.width, view.width, field.width), side(object.height, view.height, field.height));
        let is_whole_view = object == view;
        let mut tracker = Self {
            window: if is_whole_view { view } else { Region { width, height, ..object } },
            center: nearest_lap(object.center(), view.center(), field),
            corner: [0, 0],
            seen: HashMap::new(),
            counts_the_dead: !is_whole_view && cells_in(world, object, false).next().is_none(),
            generation: world.generation(),
        };
        tracker.center_window(field);
        tracker.look(world, |_, cell| object.offset_of(cell, field).is_some());
        tracker
    }

    pub fn center(&self) -> [f64; 2] {
        self.center
    }

    /// If it has missed some Steps or has seen nothing, takes up the object that is nearest to where it saw its own.
    pub fn recover(&mut self, world: &World) {
        if self.can_keep_up(world) && !self.seen.is_empty() {
            return;
        }
        let found = Self::in_view(world, self.window);
        if found.seen.is_empty() {
            (self.seen, self.generation) = (found.seen, found.generation);
        } else {
            *self = Self { center: nearest_lap(found.center, self.center, world.field()), ..found };
            self.center_window(world.field());
        }
    }

    /// Moves to the middle of the object, one Step on or back. If nothing is left of that, it stays.
    pub fn keep_up(&mut self, world: &World) {
        if self.can_keep_up(world) {
            self.generation = world.generation();
            self.look(world, |seen, cell| seen.is_empty() || comes_of_the_object(seen, cell, world.field()));
        }
    }

    fn can_keep_up(&self, world: &World) -> bool {
        world.generation().abs_diff(self.generation) <= 1
    }

    /// `is_own` is given what it saw last, and a cell.
    fn look(&mut self, world: &World, is_own: impl Fn(&HashMap<Position, bool>, Position) -> bool) {
        let (field, window) = (world.field(), self.window);
        let cells = || cells_in(world, window, self.counts_the_dead);
        let is_crowded = cells().nth(MOST_CELLS).is_some();
        let (mut seen, mut count, mut sums) = (HashMap::new(), 0u64, [0u64; 2]);
        for (dx, dy) in cells() {
            let cell = window.cell((dx, dy), field);
            let counts = is_crowded || *seen.entry(cell).or_insert(is_own(&self.seen, cell));
            if counts {
                (count, sums) = (count + 1, [sums[0] + u64::from(dx), sums[1] + u64::from(dy)]);
            }
        }
        self.seen = seen;
        if count > 0 {
            self.center = [0, 1].map(|axis| self.corner[axis] as f64 + sums[axis] as f64 / count as f64 + 0.5);
            self.center_window(field);
        }
    }

    fn center_window(&mut self, field: Field) {
        let size = [self.window.width, self.window.height];
        let wanted = [0, 1].map(|axis| (self.center[axis] - f64::from(size[axis]) / 2.0).floor() as i64);
        self.window = self.window.moved_to((wanted[0], wanted[1]), field);
        self.corner = match field.topology {
            Topology::Toroidal => wanted,
            Topology::Bounded => [self.window.x, self.window.y].map(i64::from),
        };
    }
}

/// The same place of a torus as `point`, counted past the edges if that is nearer to `other`.
pub fn nearest_lap(point: [f64; 2], other: [f64; 2], field: Field) -> [f64; 2] {
    let sides = [field.width, field.height].map(f64::from);
    match field.topology {
        Topology::Toroidal => {
            [0, 1].map(|axis| point[axis] + ((other[axis] - point[axis]) / sides[axis]).round() * sides[axis])
        }
        Topology::Bounded => point,
    }
}

/// Whether any of the nearest cells that were seen is the object's.
fn comes_of_the_object(seen: &HashMap<Position, bool>, cell: Position, field: Field) -> bool {
    let within = |reach: i32| {
        let offsets = (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| (dx, dy)));
        offsets.filter_map(|offset| seen.get(&field.offset(cell, offset)?).copied()).max()
    };
    (0..=REACH).find_map(within).unwrap_or(false)
}

fn area(region: Region) -> u32 {
    region.width * region.height
}

/// The living cells of a region, or all that show, by their offsets from its corner.
fn cells_in(world: &World, region: Region, with_the_dead: bool) -> impl Iterator<Item = (u32, u32)> {
    let (field, grid) = (world.field(), world.grid());
    region.spans(field).flat_map(move |(_, span)| grid.cover(span)).flat_map(move |(word, covered)| {
        let cells = if with_the_dead { !world.classes(word)[0] } else { world.alive(word) };
        set_bits(cells & covered).filter_map(move |bit| region.offset_of(grid.position(word, bit), field))
    })
}
