//! The two facades. [`Simulation`] is for programs, and [`Session`] is for a person at a board.
//!
//! A session is made of parts that know nothing of each other: the player, the viewport, the editor, the selector, the
//! inspector and saving. Each owns its piece of the state, and `session/` passes commands and results between them.

mod command;
mod editor;
mod finder;
mod frame;
mod inspector;
mod pace;
mod panel;
mod player;
mod reading;
mod save;
mod saving;
mod selector;
mod session;
mod simulation;
mod store;
mod viewport;

pub use command::{Command, ControlId, SelectCommand, ShowText, StepNumber};
pub use editor::{ToolChoice, ToolId};
pub use frame::{Comparison, Frame, Keep, Next, Status, TabState};
pub use inspector::Card;
pub use panel::{Control, Input, Panel, Section, TwinChoice};
pub use reading::Reading;
pub use save::{Content, Save, Version};
pub use selector::Selection;
pub use session::{Owner, Session};
pub use simulation::{DEFAULT_REPLAY_LIMIT, Simulation};
pub use store::{Addition, QueuedSave, Row, discardable};
