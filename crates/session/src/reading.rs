//! What can be read from a run without changing it. Programs and people get the same answers.

use std::io::Write;

use pastlife_core::Position;
use pastlife_experiments::words::size;
use pastlife_experiments::{Inspection, Region, Result, refuse};
use pastlife_formats::{Document, Layout, clip};
use pastlife_render::{Slice, SliceSize};
use pastlife_run::Timeline;

pub trait Reading {
    fn timeline(&self) -> &Timeline;

    /// A cell's state, and exactly what the next Step will do to it.
    fn inspect(&self, position: Position) -> Result<Inspection> {
        let timeline = self.timeline();
        check_position(timeline, position)?;
        Ok(timeline.world().inspect(position, timeline.overwrite_ahead(position)))
    }

    /// The last Steps of the row that a cell is in, unless replaying them takes more than `max_work` cell updates.
    fn slice(&self, cell: Position, size: SliceSize, max_work: u64) -> Result<Slice> {
        check_position(self.timeline(), cell)?;
        Slice::of(self.timeline(), cell, size, max_work)
    }

    /// The present count of each of the experiment's series, by its key.
    fn stats(&self) -> Vec<(&'static str, u32)> {
        let world = self.timeline().world();
        world.description().series.iter().map(|series| series.key).zip(world.counts()).collect()
    }

    /// The start and the present rules, as JSON.
    fn write_configuration(&self, out: &mut dyn Write) -> Result<()> {
        Document::from(self.timeline().configuration()).write(Layout::Readable, out)
    }

    /// The configuration and the whole state, as JSON.
    fn write_snapshot(&self, out: &mut dyn Write) -> Result<()> {
        Document::of_snapshot(self.timeline())?.write(Layout::Readable, out)
    }

    /// A snapshot with any edits that lie ahead of it, so that a copy has the same next Steps.
    fn write_snapshot_with_edits_ahead(&self, out: &mut dyn Write) -> Result<()> {
        let layout = if self.timeline().edits_ahead().is_empty() { Layout::Readable } else { Layout::OneLine };
        Document::of_snapshot_with_edits_ahead(self.timeline())?.write(layout, out)
    }

    /// The living cells and the present rules, as RLE.
    fn write_pattern(&self, out: &mut dyn Write) -> Result<()> {
        let world = self.timeline().world();
        Ok(pastlife_patterns::write_rle(world, world.rules().life(), &world.rules().comment(), out)?)
    }

    /// Whether the living cells alone, as RLE has them, would go on in a Life program as this board does.
    fn is_plain_life(&self) -> bool {
        self.timeline().world().is_plain_life()
    }

    /// A region with its memory and the present rules, as the text of a clip.
    fn copy(&self, region: Region) -> Result<String> {
        Ok(clip::write(&self.timeline().world().copy(region)?))
    }

    /// The URL fragment for the configuration, or `None` if it is too long to share.
    fn link_to_configuration(&self) -> Option<String> {
        Document::from(self.timeline().configuration()).link()
    }
}

pub(crate) fn check_position(timeline: &Timeline, (x, y): Position) -> Result<()> {
    let field = timeline.world().field();
    if x >= field.width || y >= field.height {
        let (last_x, last_y) = (field.width - 1, field.height - 1);
        refuse!(
            Conflict,
            "({x}, {y}) is outside the {} field: x must be 0 to {last_x} and y 0 to {last_y}.",
            size(field)
        );
    }
    Ok(())
}
