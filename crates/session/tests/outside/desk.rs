//! A session with a canvas, and a clock that the test moves.

use std::cell::Cell;

use pastlife_formats::Document;
use pastlife_session::{Card, Command, ControlId, Frame, Keep, Owner, Session, Status, ToolChoice, ToolId};

use super::*;

pub struct Desk {
    pub session: Session,
    pub now: Cell<f64>,
    /// The milliseconds that each look at the clock takes.
    pub clock_tick: f64,
    /// What its frames have asked to store.
    pub keeps: Vec<Keep>,
}

impl Desk {
    /// A board with a canvas of 400 × 400.
    pub fn new(configuration: Value) -> Self {
        Self::of_visit(configuration, "visit")
    }

    pub fn of_visit(configuration: Value, visit: &str) -> Self {
        Self::of_owner(configuration, Owner::Site { writer: visit.into() })
    }

    pub fn of_owner(configuration: Value, owner: Owner) -> Self {
        let document = Document::parse(&configuration.to_string(), None).unwrap();
        let session = Session::new(document, owner, 1).unwrap();
        let mut desk = Self { session, now: Cell::new(0.0), clock_tick: 0.01, keeps: Vec::new() };
        desk.send(Command::Resize { width: 400.0, height: 400.0, ratio: 1.0 });
        desk
    }

    /// A frame, 1/60 of a second after the last.
    pub fn frame(&mut self) -> Frame {
        self.now.set(self.now.get() + 1000.0 / 60.0);
        let mut frame = self.session.frame(&|| self.now.replace(self.now.get() + self.clock_tick));
        self.keeps.extend(frame.keep.take());
        frame
    }

    /// Sends a command, and waits for any seek to end.
    #[track_caller]
    pub fn send(&mut self, command: Command) -> Status {
        self.session.command(command).unwrap();
        std::iter::repeat_with(|| self.frame().status.unwrap()).find(|status| status.journey.is_none()).unwrap()
    }

    pub fn stat(&self, key: &str) -> u32 {
        stat(&self.session, key)
    }

    pub fn card(&mut self) -> Card {
        self.session.command(Command::Release).unwrap();
        self.frame().card.unwrap()
    }

    /// The chart's Steps and series, which must have no gaps.
    pub fn chart(&self) -> Vec<Vec<f64>> {
        let mut columns = self.session.chart();
        columns.pop();
        columns.into_iter().map(|column| column.into_iter().map(Option::unwrap).collect()).collect()
    }
}

pub fn empty(side: u32) -> Value {
    json!({ "experiment": 15, "field": { "width": side, "height": side }, "start": { "id": "empty" } })
}

pub fn step(count: f64) -> Command {
    Command::Step { count }
}

pub fn seek(step: impl ToString) -> Command {
    Command::Seek { step: pastlife_session::StepNumber::Typed(step.to_string()) }
}

pub fn press(x: f64, y: f64) -> Command {
    Command::Press { x, y }
}

pub fn drag(x: f64, y: f64) -> Command {
    Command::Drag { x, y }
}

pub fn set(control: ControlId, text: &str) -> Command {
    Command::SetControl { control, text: text.into() }
}

pub fn button(control: ControlId) -> Command {
    Command::PressButton { control }
}

pub fn set_tool(tool: ToolId) -> Command {
    Command::SetTool { tool: ToolChoice::Tool(tool) }
}
