//! Some cells with their memory, and the ground that they lie on.

use std::collections::VecDeque;

use pastlife_core::rewind::{self, Cell, Event, MAX_DEPTH, Rewind};
use pastlife_core::wander::Entity;
use pastlife_core::{Automaton, Field, Position, set_bits};
use pastlife_experiments::{Rules, World};

use super::points::{Bounds, Point, around};

/// What one cell holds, in either experiment.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Content {
    Cell(Cell),
    Entity(Entity),
}

impl Content {
    /// What a world has at one of its [`marked_positions`].
    pub fn at(world: &World, position: Position) -> Self {
        match world {
            World::Rewind(engine) => Self::Cell(engine.cell(position)),
            World::Wander(engine) => Self::Entity(engine.entity(position).expect("the position is occupied")),
        }
    }

    pub fn is_alive(self) -> bool {
        match self {
            Self::Cell(cell) => cell.alive(),
            Self::Entity(entity) => entity.alive,
        }
    }

    /// Whether it is a *body*: a living cell, or any entity. Other cells only remember something.
    pub fn is_body(self) -> bool {
        self.is_alive() || matches!(self, Self::Entity(_))
    }
}

/// All of a cell that decides its future.
pub(crate) fn memory(cell: Cell) -> (u32, u8, u8) {
    (cell.history, cell.depth, cell.rewind_steps)
}

/// Where a world has an entity, or a cell that differs from `ground`.
pub(crate) fn marked_positions(world: &World, ground: Cell) -> Box<dyn Iterator<Item = Position> + '_> {
    match world {
        World::Rewind(engine) => Box::new(positions_unlike(engine, ground)),
        World::Wander(engine) => Box::new(world.positions(|word| engine.occupied(word))),
    }
}

pub(crate) fn positions_unlike(engine: &Rewind, ground: Cell) -> impl Iterator<Item = Position> {
    let (grid, mut words): (_, Vec<(usize, u64)>) = (engine.grid(), engine.words_unlike(ground).collect());
    // The engine lists only cells that are in use, and takes the rest to be untouched.
    if memory(ground) != memory(engine.untouched_cell()) {
        let mut plane: Vec<u64> = (0..grid.words()).map(|word| grid.inside(word)).collect();
        engine.words_unlike(engine.untouched_cell()).for_each(|(word, cells)| plane[word] &= !cells);
        words.iter().for_each(|&(word, cells)| plane[word] |= cells);
        words = plane.into_iter().enumerate().filter(|&(_, cells)| cells != 0).collect();
    }
    words.into_iter().flat_map(move |(word, cells)| set_bits(cells).map(move |bit| grid.position(word, bit)))
}

/// The board that a specimen was lifted off. Its points are that board's positions, unrolled if it is a torus.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Home {
    pub field: Field,
    pub seed: u32,
    pub generation: u64,
}

/// Everything that differs from empty ground, and the rules that it is to run under.
#[derive(Clone, Debug)]
pub struct Specimen {
    pub(crate) rules: Rules,
    /// In 015, the state of every cell that is not listed. It has never been alive.
    pub(crate) ground: Cell,
    pub(crate) home: Option<Home>,
    /// In the order of their points.
    pub(crate) contents: Vec<(Point, Content)>,
}

impl Specimen {
    /// The ground at Step 0.
    pub(crate) const NEW_GROUND: Cell =
        Cell { history: 0, depth: 1, rewind_steps: 0, event: Event::None, exposed_dead: false };
    /// Ground of this age has full histories, and changes no more.
    pub(crate) const OLD_AGE: u64 = MAX_DEPTH as u64;

    pub(crate) fn new(rules: Rules, ground: Cell, mut contents: Vec<(Point, Content)>) -> Self {
        contents.sort_unstable_by_key(|&(point, _)| point);
        Self { rules, ground, home: None, contents }
    }

    /// Living cells of 015 that have no past, on new ground.
    pub(crate) fn of_new_cells(rules: rewind::Rules, living: impl Iterator<Item = Point>) -> Self {
        let cell = Content::Cell(Cell { history: 1, ..Self::NEW_GROUND });
        Self::new(Rules::Rewind(rules), Self::NEW_GROUND, living.map(|point| (point, cell)).collect())
    }

    /// The same cells, with no regard to the field that they were on.
    pub fn without_its_field(self) -> Self {
        Self { home: None, ..self }
    }

    /// Other contents on the same ground.
    pub(crate) fn with(&self, contents: impl IntoIterator<Item = (Point, Content)>) -> Self {
        Self::new(self.rules, self.ground, contents.into_iter().collect())
    }

    pub(crate) fn points(&self) -> Vec<Point> {
        self.contents.iter().map(|&(point, _)| point).collect()
    }

    pub(crate) fn bodies(&self) -> Vec<Point> {
        self.contents.iter().filter(|(_, content)| content.is_body()).map(|&(point, _)| point).collect()
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::of(self.contents.iter().map(|&(point, _)| point)).unwrap_or_default()
    }

    /// The place of a point in the contents.
    pub(crate) fn find(&self, point: Point) -> Option<usize> {
        self.contents.binary_search_by_key(&point, |&(point, _)| point).ok()
    }

    pub(crate) fn is_alive(&self, point: Point) -> bool {
        self.find(point).is_some_and(|place| self.contents[place].1.is_alive())
    }

    /// Whether its rules ever read what a cell remembers.
    pub(crate) fn heeds_memory(&self) -> bool {
        !matches!(self.rules, Rules::Rewind(rules) if rules.reverse.bits() == 0)
    }

    /// For each of its contents, the body that it belongs to: the nearest, by way of other contents.
    pub(crate) fn owners(&self) -> Vec<Option<Point>> {
        let mut owners: Vec<_> = self.contents.iter().map(|&(at, content)| content.is_body().then_some(at)).collect();
        let mut to_visit: VecDeque<usize> = (0..owners.len()).filter(|&place| owners[place].is_some()).collect();
        while let Some(place) = to_visit.pop_front() {
            for neighbor in around(self.contents[place].0).filter_map(|point| self.find(point)) {
                if owners[neighbor].is_none() {
                    owners[neighbor] = owners[place];
                    to_visit.push_back(neighbor);
                }
            }
        }
        owners
    }
}
