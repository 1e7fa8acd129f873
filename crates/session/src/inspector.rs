//! The cell that a person is looking at.

use pastlife_core::{Automaton, Field, Position};
use pastlife_experiments::words::grouped;
use pastlife_experiments::{Explanation, Fact, Identity, Swatch, ViewId, World};
use pastlife_run::{Boards, Timeline};
use serde::Serialize;

/// During play the card changes no more often than this, in milliseconds, so that it can be read.
const CARD_INTERVAL: f64 = 190.0;

/// What the inspector shows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Card {
    pub step: u64,
    pub position: [u32; 2],
    /// The cell and its neighbors, row by row. There is nothing outside a bounded field.
    pub around: Vec<Option<Swatch>>,
    pub neighbors: usize,
    pub explanation: Explanation,
    /// The same cell in the twin, if there is one.
    pub twin: Option<Box<Card>>,
}

impl Card {
    /// `boards` are the present of `timeline`, either way round.
    fn of(boards: Boards, position: Position, timeline: &Timeline) -> Self {
        let world = boards.world;
        let (field, legend) = (world.field(), world.description().view(ViewId::Color).legend);
        let swatch = |position| Swatch::new(&legend[world.class_at(position)], world.is_alive(position));
        let mut explanation = world.explain(position);
        if let Some(clock) = boards.clock(position) {
            explanation.facts.insert(0, Fact::new("Clock", clock_in_words(clock, world.generation())));
        }
        Self {
            step: world.generation(),
            position: position.into(),
            around: (0..9).map(|index| field.offset(position, (index % 3 - 1, index / 3 - 1)).map(swatch)).collect(),
            neighbors: field.around(position).filter(|&neighbor| world.is_alive(neighbor)).count(),
            explanation: match timeline.overwrite_ahead(position) {
                Some(overwrite) => explanation.corrected_for(overwrite),
                None => explanation,
            },
            twin: None,
        }
    }
}

fn clock_in_words(clock: i64, generation: u64) -> String {
    let time = format!("{}{}", if clock < 0 { "−" } else { "" }, grouped(clock.unsigned_abs()));
    match clock.abs_diff(generation as i64) {
        0 => format!("{time}, on time"),
        behind => format!("{time}, or {} Steps behind", grouped(behind)),
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    pub position: Position,
    subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Subject {
    /// Nobody has chosen a cell, so none is marked on the board.
    Nothing,
    Cell,
    /// The cursor goes wherever this entity does.
    Entity(Identity),
    /// It is whatever will be at the position when the seek under way has ended.
    Awaited,
}

pub(crate) struct Inspector {
    cursor: Cursor,
    field: Field,
    follows_entities: bool,
    /// Counts the times that the person chose a cell.
    choices: u32,
    card_time: f64,
}

impl Inspector {
    pub fn new(field: Field) -> Self {
        Self {
            cursor: Cursor { position: field.center(), subject: Subject::Nothing },
            field,
            follows_entities: true,
            choices: 0,
            card_time: f64::NEG_INFINITY,
        }
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The cursor's cell, if the person chose one.
    pub fn chosen(&self) -> Option<Position> {
        (self.cursor.subject != Subject::Nothing).then_some(self.cursor.position)
    }

    pub fn choices(&self) -> u32 {
        self.choices
    }

    pub fn follows_entities(&self) -> bool {
        self.follows_entities
    }

    /// Whether the cursor is going along with an entity, or may be about to.
    pub fn has_entity(&self, world: &World) -> bool {
        match self.cursor.subject {
            Subject::Entity(_) => true,
            Subject::Awaited => world.description().has_identities,
            Subject::Nothing | Subject::Cell => false,
        }
    }

    /// On a field like the last one the cursor stays on its cell, but it follows no entity of the new run.
    pub fn start_run(&mut self, field: Field) {
        let is_kept = std::mem::replace(&mut self.field, field) == field && self.chosen().is_some();
        self.cursor = match is_kept {
            true => Cursor { subject: Subject::Cell, ..self.cursor },
            false => Cursor { position: field.center(), subject: Subject::Nothing },
        };
    }

    /// Goes back to a cursor that it had on this field.
    pub fn restore(&mut self, cursor: Cursor) {
        self.cursor = cursor;
    }

    pub fn choose(&mut self, world: &World, position: Position) {
        self.cursor = Cursor { position, subject: self.subject_at(world, position) };
        self.choices += 1;
    }

    /// Chooses what will be at a position when the run has been replayed.
    pub fn choose_on_arrival(&mut self, position: Position) {
        self.cursor = Cursor { position, subject: Subject::Awaited };
        self.choices += 1;
    }

    pub fn set_follows_entities(&mut self, on: bool, world: &World) {
        self.follows_entities = on;
        if let Some(position) = self.chosen() {
            self.cursor.subject = self.subject_at(world, position);
        }
    }

    fn subject_at(&self, world: &World, position: Position) -> Subject {
        world.identity(position).filter(|_| self.follows_entities).map_or(Subject::Cell, Subject::Entity)
    }

    /// Keeps up with the entity that it follows. Returns where that is, if it has moved.
    pub fn keep_up(&mut self, timeline: &Timeline) -> Option<Position> {
        let (world, last_seen) = (timeline.world(), self.cursor.position);
        if self.cursor.subject == Subject::Awaited && timeline.goal().is_none() {
            self.cursor.subject = self.subject_at(world, last_seen);
        }
        let Subject::Entity(identity) = self.cursor.subject else { return None };
        self.cursor.position = world.locate(identity, last_seen).filter(|&position| position != last_seen)?;
        Some(self.cursor.position)
    }

    /// The card, unless the board `is_moving` and the last one is still being read.
    pub fn card(&mut self, timeline: &Timeline, is_moving: bool, now: f64) -> Option<Card> {
        if is_moving && now - self.card_time < CARD_INTERVAL {
            return None;
        }
        self.card_time = now;
        let card_of = |boards| Card::of(boards, self.cursor.position, timeline);
        let boards = timeline.boards();
        Some(Card { twin: boards.twin.map(|_| Box::new(card_of(boards.swapped()))), ..card_of(boards) })
    }
}
