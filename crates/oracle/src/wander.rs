//! 027 Wandering Memory.

use pastlife_core::wander::{Action, Cause, Entity, Matches, Origin, Rules};
use pastlife_core::{Code, Direction, Field, Position, Tool};
use rand_core::Rng;
use rand_pcg::Pcg32;

/// One entity. Its directions are places in `OFFSETS`.
#[derive(Clone)]
struct Wanderer {
    origin: Origin,
    alive: bool,
    age: u64,
    /// Oldest first.
    history: Vec<bool>,
    compass: usize,
    clockwise: bool,
    heading: Option<usize>,
    latched: bool,
    action: Action,
    cause: Option<Cause>,
}

impl Wanderer {
    fn ends_with(&self, code: Code) -> bool {
        self.history.ends_with(&crate::from_bits(code.digits(), code.length()))
    }

    fn repeats(&self, rules: &Rules) -> bool {
        let (segment, copies) =
            (usize::from(rules.repetition.segment_length), usize::from(rules.repetition.threshold) + 1);
        rules.repetition.enabled
            && self.history.len() >= segment * copies
            && self.history.ends_with(&self.history[self.history.len() - segment..].repeat(copies))
    }

    fn choose_mode(&mut self, rules: &Rules) {
        let (repeats, mobile) = (self.repeats(rules), self.heading.is_some());
        self.cause = match (self.ends_with(rules.mobility_code), self.ends_with(rules.settlement_code)) {
            _ if repeats && !self.latched => Some(Cause::Repetition),
            (true, false) if !mobile => Some(Cause::MobilityCode),
            (false, true) if mobile => Some(Cause::SettlementCode),
            _ => None,
        };
        self.latched = repeats;
        if self.cause.is_some() {
            self.heading = (!mobile).then_some(self.compass);
        }
    }

    fn choose_starting_mode(&mut self, rules: &Rules, neighbors: u8) {
        self.heading = (neighbors < rules.community_minimum).then_some(self.compass);
    }

    fn grow_older(&mut self, rules: &Rules) {
        self.history.push(self.alive);
        if self.history.len() > 64 {
            self.history.remove(0);
        }
        self.age += 1;
        if self.age.is_multiple_of(rules.compass_interval.into()) {
            self.compass = (self.compass + if self.clockwise { 1 } else { 7 }) % 8;
        }
    }
}

/// A field of Wandering Memory.
#[derive(Clone)]
pub struct Oracle {
    field: Field,
    seed: u32,
    rules: Rules,
    generation: u64,
    cells: Vec<Option<Wanderer>>,
}

impl Oracle {
    /// A random start, with `density` percent of the locations alive and `dead` percent holding a dead entity.
    pub fn new(field: Field, seed: u32, density: f64, dead: f64, rules: Rules) -> Self {
        let mut this = Self { field, seed, rules, generation: 0, cells: Vec::new() };
        let start = crate::random_start(field, seed, density, dead).into_iter().enumerate();
        this.cells = start.map(|(cell, state)| Some(this.create(cell, state?, Action::None))).collect();
        this.choose_starting_modes(0..field.cells());
        this
    }

    pub fn step(&mut self) {
        let (field, rules, counts) = (self.field, self.rules, self.neighbor_counts());
        let occupied: Vec<bool> = self.cells.iter().map(Option::is_some).collect();
        let mut claimants = vec![Vec::new(); field.cells()];
        self.generation += 1;

        for (cell, entity) in self.cells.iter_mut().enumerate() {
            let Some(entity) = entity else { continue };
            entity.choose_mode(&rules);
            entity.action = match entity.heading.map(|heading| crate::beside(field, cell, heading)) {
                None => {
                    let was_alive = entity.alive;
                    entity.alive = crate::life(rules.life, was_alive, counts[cell]);
                    let actions = [[Action::StayedDead, Action::Revived], [Action::Died, Action::Survived]];
                    actions[usize::from(was_alive)][usize::from(entity.alive)]
                }
                Some(None) => Action::Edge,
                Some(Some(target)) if occupied[target] => Action::Blocked,
                Some(Some(target)) => {
                    claimants[target].push(cell);
                    Action::Contested
                }
            };
            entity.grow_older(&rules);
        }

        for cell in (0..field.cells()).filter(|&cell| !occupied[cell]) {
            if let [from] = claimants[cell][..] {
                self.cells[cell] = self.cells[from].take().map(|entity| Wanderer { action: Action::Moved, ..entity });
            } else if rules.life.birth.contains(counts[cell]) {
                let mut newborn = self.create(cell, true, Action::Born);
                newborn.choose_starting_mode(&rules, counts[cell]);
                self.cells[cell] = Some(newborn);
            }
        }
    }

    pub fn set_rules(&mut self, rules: Rules) {
        if rules.repetition != self.rules.repetition {
            self.cells.iter_mut().flatten().for_each(|entity| entity.latched = false);
        }
        self.rules = rules;
    }

    pub fn paint(&mut self, tool: Tool, cells: &[Position]) {
        let field = self.field;
        let painted = cells.iter().map(|&position| crate::index(field, position));
        for cell in painted.clone() {
            self.cells[cell] = (tool != Tool::Erase).then(|| self.create(cell, tool == Tool::Alive, Action::None));
        }
        self.choose_starting_modes(painted.flat_map(|cell| crate::around(field, cell).chain([cell])));
    }

    /// Puts a copy of an entity at a position, under a new identity.
    pub fn paste(&mut self, position: Position, entity: Entity) {
        self.cells[crate::index(self.field, position)] = Some(Wanderer {
            origin: Origin { generation: self.generation, position },
            alive: entity.alive,
            age: entity.age,
            history: crate::from_bits(entity.history, entity.age.min(64) as u8),
            compass: entity.compass as usize,
            clockwise: entity.clockwise,
            heading: entity.heading.map(|heading| heading as usize),
            latched: entity.latched && self.rules.repetition.enabled,
            action: Action::None,
            cause: None,
        });
    }

    /// What the history of the entity at a position matches now.
    pub fn matches(&self, position: Position) -> Option<Matches> {
        let entity = self.cells[crate::index(self.field, position)].as_ref()?;
        Some(Matches {
            mobility: entity.ends_with(self.rules.mobility_code),
            settlement: entity.ends_with(self.rules.settlement_code),
            repetition: entity.repeats(&self.rules),
        })
    }

    pub fn entity(&self, position: Position) -> Option<Entity> {
        let found = self.cells[crate::index(self.field, position)].as_ref()?;
        let &Wanderer { origin, alive, age, clockwise, latched, action, cause, .. } = found;
        let (compass, heading) =
            (Direction::ALL[found.compass], found.heading.map(|direction| Direction::ALL[direction]));
        let history = crate::as_bits(&found.history);
        Some(Entity { origin, alive, age, history, compass, clockwise, heading, latched, action, cause })
    }

    /// Every location's number of living neighbors.
    pub fn neighbor_counts(&self) -> Vec<u8> {
        crate::neighbor_counts(self.field, |cell| self.cells[cell].as_ref().is_some_and(|entity| entity.alive))
    }

    fn create(&self, cell: usize, alive: bool, action: Action) -> Wanderer {
        let state = ((self.generation % (1 << 32)) << 32) + u64::from(self.seed);
        let draw = Pcg32::new(state, cell as u64).next_u32();
        let position = (cell as u32 % self.field.width, cell as u32 / self.field.width);
        Wanderer {
            origin: Origin { generation: self.generation, position },
            alive,
            age: 0,
            history: Vec::new(),
            compass: draw as usize % 8,
            clockwise: draw / 8 % 100 < self.rules.clockwise_percent.into(),
            heading: None,
            latched: false,
            action,
            cause: None,
        }
    }

    fn choose_starting_modes(&mut self, cells: impl Iterator<Item = usize>) {
        let counts = self.neighbor_counts();
        for cell in cells {
            // A pasted entity has no action either, but if it has an age it keeps its mode.
            let is_new = |entity: &&mut Wanderer| entity.action == Action::None && entity.age == 0;
            if let Some(entity) = self.cells[cell].as_mut().filter(is_new) {
                entity.choose_starting_mode(&self.rules, counts[cell]);
            }
        }
    }
}
