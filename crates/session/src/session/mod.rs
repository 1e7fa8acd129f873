//! The facade for a person at a board: commands go in, and frames come out.
//!
//! Nothing happens between calls. A frame takes the Steps that are due and says when to ask for the next, so a paused
//! or hidden board costs nothing.

mod changes;
mod commands;
mod comparing;
mod controls;
mod frames;
mod pointing;
mod selecting;
mod showing;

use pastlife_core::Field;
use pastlife_experiments::{Configuration, Region, Result};
use pastlife_formats::{Document, csv};
use pastlife_render::{Camera, Canvas, Slice, SliceSize};
use pastlife_run::{CHECKPOINT_BUDGET, Run, Timeline};

use crate::Reading;
use crate::editor::Editor;
use crate::inspector::{Cursor, Inspector};
use crate::player::Player;
use crate::saving::{BoardNumber, Saving};
use crate::selector::{Paste, Selector};
use crate::viewport::Viewport;

/// The bytes for checkpoints where many boards may share a page.
const GUEST_CHECKPOINT_BUDGET: usize = 8 << 20;

/// The cell updates that a slice may take: about a tenth of a second, and about a second.
const QUICK_SLICE: u64 = 100_000_000;
const SLOW_SLICE: u64 = 1_000_000_000;

/// Whose page a board is on.
pub enum Owner {
    /// Pastlife's own. It stores its boards, under IDs that start with `writer`, which no other session may have.
    Site { writer: String },
    /// Someone else's. It stores nothing, and keeps few checkpoints.
    Guest,
}

/// ```
/// use pastlife_formats::Document;
/// use pastlife_session::{Command, Owner, Session};
///
/// let mut session = Session::new(Document::parse(r#"{ "experiment": "027" }"#, None)?, Owner::Guest, 1)?;
/// session.command(Command::Resize { width: 320.0, height: 320.0, ratio: 1.0 })?;
/// session.command(Command::Step { count: 5.0 })?;
/// let frame = session.frame(&|| 0.0);
/// assert!(frame.drawn && frame.status.is_some_and(|status| status.step == 5));
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
pub struct Session {
    run: Run<Bookmark>,
    player: Player,
    viewport: Viewport,
    editor: Editor,
    selector: Selector,
    inspector: Inspector,
    saving: Saving,
    /// What a guest was last given to open, which its Reset goes back to. The site's own board has none.
    embedded: Option<Document>,
    /// Whether anything has changed since the last frame.
    is_stale: bool,
    /// The configuration of the last panel that a frame carried.
    described: Option<Configuration>,
}

/// What Undo brings back along with a state of the run.
struct Bookmark {
    cursor: Cursor,
    selection: Option<Region>,
    /// What was about to be placed.
    paste: Option<Paste>,
    board: BoardNumber,
    camera: Camera,
    follows: bool,
}

impl Reading for Session {
    fn timeline(&self) -> &Timeline {
        self.run.timeline()
    }
}

impl Session {
    /// `entropy` seeds New seed and Randomize.
    pub fn new(document: Document, owner: Owner, entropy: u32) -> Result<Self> {
        let (budget, writer) = match owner {
            Owner::Site { writer } => (CHECKPOINT_BUDGET, Some(writer)),
            Owner::Guest => (GUEST_CHECKPOINT_BUDGET, None),
        };
        let embedded = writer.is_none().then(|| document.clone());
        let run = Run::open(document.log, document.step, budget)?;
        let field = run.world().field();
        let mut session = Self {
            player: Player::default(),
            viewport: Viewport::new(field),
            editor: Editor::new(entropy),
            selector: Selector::default(),
            inspector: Inspector::new(field),
            saving: Saving::new(writer, run.timeline()),
            embedded,
            run,
            is_stale: true,
            described: None,
        };
        session.player.start_run(session.run.timeline());
        session.show_as_opened(document.inspect, document.show);
        Ok(session)
    }

    /// The picture of the last frame that drew one.
    pub fn canvas(&self) -> &Canvas {
        self.viewport.canvas()
    }

    /// A slice through the inspector's cell. Unless the person `is_waiting` for it, it must take no time to speak of.
    pub fn slice_at_cursor(&self, size: SliceSize, is_waiting: bool) -> Result<Slice> {
        self.slice(self.inspector.cursor().position, size, if is_waiting { SLOW_SLICE } else { QUICK_SLICE })
    }

    /// The chart's generations, each of its series, then the cells that differ from a twin's.
    ///
    /// A column has `None` where the run was not seen.
    pub fn chart(&self) -> Vec<Vec<Option<f64>>> {
        let chart = self.timeline().chart();
        let mut columns = vec![Vec::new(); 2 + self.run.world().description().series.len()];
        for (index, sample) in chart.samples().iter().enumerate() {
            if index > 0 && chart.has_gap_between(&chart.samples()[index - 1], sample) {
                columns[0].push(Some(sample.generation as f64 - 1.0));
                columns[1..].iter_mut().for_each(|series| series.push(None));
            }
            columns[0].push(Some(sample.generation as f64));
            for (index, series) in columns[1..].iter_mut().enumerate() {
                series.push(sample.counts.get(index).copied().or(sample.differing).map(f64::from));
            }
        }
        columns
    }

    pub fn chart_csv(&self) -> String {
        csv::table(self.run.world().description(), self.timeline().chart().samples())
    }

    pub fn field(&self) -> Field {
        self.run.world().field()
    }

    /// Whether the board is playing, or on its way to a Step.
    fn is_moving(&self) -> bool {
        self.player.pace.is_playing() || self.timeline().goal().is_some()
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark {
            cursor: self.inspector.cursor(),
            selection: self.selector.region_on_board(),
            paste: self.selector.paste().filter(|paste| paste.floating.can_be_kept()),
            board: self.saving.current(),
            camera: *self.viewport.camera(),
            follows: self.viewport.is_following(),
        }
    }
}
