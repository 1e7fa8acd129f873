//! 015 Rewind Life.

use pastlife_core::rewind::{Cell, Event, Legend, Rules};
use pastlife_core::{Field, Position};

/// One cell.
#[derive(Clone)]
struct Stack {
    /// Oldest first.
    history: Vec<bool>,
    rewinding: bool,
    rewind_steps: u8,
    event: Event,
    exposed_dead: bool,
}

impl Stack {
    fn new(alive: bool) -> Self {
        Self { history: vec![alive], rewinding: false, rewind_steps: 0, event: Event::None, exposed_dead: false }
    }

    fn alive(&self) -> bool {
        self.history[self.history.len() - 1]
    }

    fn push(&mut self, result: bool, event: Event) {
        self.history.push(result);
        if self.history.len() > 32 {
            self.history.remove(0);
        }
        (self.rewinding, self.rewind_steps, self.event, self.exposed_dead) = (false, 0, event, false);
    }

    fn pop(&mut self, event: Event) {
        self.exposed_dead = self.history.pop() == Some(true) && !self.alive();
        (self.rewinding, self.rewind_steps, self.event) = match self.history.len() {
            1 => (false, 0, Event::Oldest),
            _ => (true, self.rewind_steps + 1, event),
        };
    }
}

/// A field of Rewind Life.
#[derive(Clone)]
pub struct Oracle {
    pub rules: Rules,
    field: Field,
    cells: Vec<Stack>,
}

impl Oracle {
    /// A random start, with `density` percent of the cells alive.
    pub fn new(field: Field, seed: u32, density: f64, rules: Rules) -> Self {
        let cells = crate::random_start(field, seed, density, 0.0).iter().map(|c| Stack::new(c.is_some())).collect();
        Self { rules, field, cells }
    }

    pub fn step(&mut self) {
        let counts = crate::neighbor_counts(self.field, |cell| self.cells[cell].alive());
        for (cell, count) in self.cells.iter_mut().zip(counts) {
            let result = crate::life(self.rules.life, cell.alive(), count);
            match cell.rewinding {
                false if self.rules.reverse.contains(count) && cell.history.len() > 1 => cell.pop(Event::Enter),
                false => cell.push(result, Event::Life),
                true if self.rules.release.contains(count) => cell.push(result, Event::Condition),
                true if cell.rewind_steps >= self.rules.duration => cell.push(result, Event::Duration),
                true => cell.pop(Event::Rewind),
            }
        }
    }

    pub fn paint(&mut self, alive: bool, cells: &[Position]) {
        for &position in cells {
            self.cells[crate::index(self.field, position)] = Stack::new(alive);
        }
    }

    pub fn set_cell(&mut self, position: Position, cell: Cell) {
        let Cell { rewind_steps, event, exposed_dead, .. } = cell;
        let history = crate::from_bits(cell.history.into(), cell.depth);
        self.cells[crate::index(self.field, position)] =
            Stack { history, rewinding: rewind_steps > 0, rewind_steps, event, exposed_dead };
    }

    pub fn cell(&self, position: Position) -> Cell {
        let Stack { ref history, rewind_steps, event, exposed_dead, .. } =
            self.cells[crate::index(self.field, position)];
        Cell { history: crate::as_bits(history) as u32, depth: history.len() as u8, rewind_steps, event, exposed_dead }
    }

    pub fn legend(&self, position: Position) -> Legend {
        let cell = &self.cells[crate::index(self.field, position)];
        match (cell.event, cell.rewinding, cell.alive()) {
            (Event::Condition, ..) => Legend::ConditionRelease,
            (Event::Duration, ..) => Legend::DurationRelease,
            (Event::Oldest, ..) => Legend::OldestEntry,
            _ if cell.exposed_dead => Legend::ExposedDead,
            (_, true, true) => Legend::RewindingLife,
            (_, true, false) => Legend::RewindingDead,
            (_, false, true) => Legend::ForwardLife,
            (_, false, false) => Legend::ForwardDead,
        }
    }
}
