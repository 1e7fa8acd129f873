//! Putting a clip on a field.
//!
//! A blank cell of the clip never overwrites one that is not blank. Any other replaces the cell under it, whole.

use pastlife_core::{Field, Position, Tool, Topology};

use super::{Clip, Clipping, Record, is_alive, is_blank};
use crate::registry::for_experiment;
use crate::words::size;
use crate::{Overwrite, PastedCell, Region, Result, Rules, World, refuse};

impl Clip {
    /// The region that it covers with its top-left corner at `(x, y)`, if it fits there.
    pub fn region_at(&self, (x, y): Position, field: Field) -> Result<Region> {
        let (width, height) = self.size();
        if width > field.width || height > field.height {
            refuse!(Conflict, "This {width} × {height} clip is larger than the {} field.", size(field));
        }
        let overhangs = || x + width > field.width || y + height > field.height;
        if !field.contains((x, y)) || field.topology == Topology::Bounded && overhangs() {
            refuse!(Conflict, "At ({x}, {y}), this {width} × {height} clip is not inside the {} field.", size(field));
        }
        Ok(Region { x, y, width, height })
    }

    /// The top-left corner that puts it in the middle of a field.
    pub fn centered_on(&self, field: Field) -> Position {
        (field.width.saturating_sub(self.width) / 2, field.height.saturating_sub(self.height) / 2)
    }

    /// Refuses a clip that is from another experiment than `rules` are.
    pub fn check_experiment(&self, rules: Rules) -> Result<()> {
        let [own, other] = [self.rules, rules].map(|rules| rules.experiment().description().id);
        if own != other {
            refuse!(Conflict, "This clip is from experiment {own}, and cannot join a board of {other}.");
        }
        Ok(())
    }

    fn record_at(&self, place: u32) -> Record {
        let found = self.cells.get(self.first_cell_from(place)).filter(|cell| cell.0 == place);
        found.map_or(self.ground, |cell| cell.1)
    }

    /// The index of the first listed cell at or after a place.
    fn first_cell_from(&self, place: u32) -> usize {
        self.cells.partition_point(|cell| cell.0 < place)
    }
}

impl World {
    /// Pastes a clip with its top-left corner at `corner`. The world keeps its own rules.
    pub fn paste(&mut self, clip: &Clip, corner: Position) -> Result<()> {
        clip.check_experiment(self.rules())?;
        let (field, mut spans) = (self.field(), Vec::new());
        let is_touched = self.touched_spans(clip.ground);
        for (place, span) in clip.region_at(corner, field)?.spans(field) {
            if is_touched(span) || clip.first_cell_from(place) < clip.first_cell_from(place + span.length) {
                spans.push((place, span));
            }
        }
        drop(is_touched);

        let mut changes = Vec::new();
        for (place, span) in spans {
            for (place, position) in (place..).zip(span.positions()) {
                let record = clip.record_at(place);
                if !is_blank(clip.rules, record) || self.is_other_blank(position, record) {
                    changes.try_reserve(1)?;
                    changes.push((position, record));
                }
            }
            // Only a wide stretch of ground makes this many changes. Writing them in parts bounds the memory.
            if changes.len() > Clip::MAX_CELLS {
                self.write_records(&changes)?;
                changes.clear();
            }
        }
        self.write_records(&changes)
    }

    /// Whether a paste would put the cell at a `place` of the clip in place of the one at `position`.
    pub(crate) fn paste_replaces(&self, position: Position, clip: &Clip, place: u32) -> bool {
        !is_blank(clip.rules, clip.record_at(place)) || is_blank(clip.rules, self.record(position))
    }

    /// What a paste right after the next Step does to a cell, given what any `earlier` edits of that Step do to it.
    pub fn overwrite_by_paste(
        &self,
        clip: &Clip,
        corner: Position,
        position: Position,
        earlier: Option<Overwrite>,
    ) -> Option<Overwrite> {
        let field = self.field();
        let Some((x, y)) = clip.region_at(corner, field).ok().and_then(|region| region.offset_of(position, field))
        else {
            return earlier;
        };
        let record = clip.record_at(y * clip.width + x);
        let finds_a_blank = match earlier {
            None => for_experiment!(Self(engine) = self => E::will_be_blank(engine, position)),
            Some(Overwrite::Paint(tool)) => tool != Tool::Alive,
            Some(Overwrite::Paste(cell)) => is_blank(clip.rules, cell.record),
        };
        let blanks_differ = for_experiment!(Self(_) = self => E::BLANKS_DIFFER);
        if is_blank(clip.rules, record) && !(blanks_differ && finds_a_blank) {
            return earlier;
        }
        Some(Overwrite::Paste(PastedCell { record, alive: is_alive(clip.rules, record) }))
    }

    /// Whether a cell is blank, and differs from `blank`.
    fn is_other_blank(&self, position: Position, blank: Record) -> bool {
        let record = self.record(position);
        record != blank && for_experiment!(Self(_) = self => E::is_blank(record))
    }

    fn write_records(&mut self, cells: &[(Position, Record)]) -> Result<()> {
        for_experiment!(Self(engine) = self => E::write(engine, cells))
    }
}
