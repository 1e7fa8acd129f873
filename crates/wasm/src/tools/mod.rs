//! The module for programs, and what a page loads for pictures and studies.

mod boards;
mod catalog;
mod census;
mod collide;
mod objects;
mod pictures;
mod results;
mod simulation;
mod study;
mod sweep;

pub use self::boards::{
    BoardsFileIndexer, boards_file_frame, read_board_entry, read_object_entry, write_board_entry, write_object_entry,
};
pub use self::catalog::{catalog, composition, schema};
pub use self::census::census_report;
pub use self::collide::collide;
pub use self::objects::{examine, explain_cycle, library, object_card};
pub use self::pictures::{Recording, png, thumbnail};
pub use self::simulation::Simulation;
pub use self::study::Study;
pub use self::sweep::{sweep_menu, sweep_run};
