//! A change that a person or a program makes to a run.

use std::borrow::Cow;

use pastlife_core::{Field, Position, Span, Tool};
use pastlife_experiments::{Clip, Overwrite, Rules, World};

use crate::{PackedClip, Stroke, Variation};

/// Painting a cell costs about as much as stepping this many.
const PAINT_COST: u64 = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Rules(Rules),
    /// The spans are in reading order, and do not overlap.
    Paint {
        tool: Tool,
        spans: Vec<Span>,
    },
    Stroke(Stroke),
    /// `corner` is where the clip's top-left corner goes.
    Paste {
        clip: PackedClip,
        corner: Position,
    },
    /// Empties the whole field.
    Clear,
    /// Gives the board a twin that differs in one way, or with `None` takes its twin away. It changes no cell.
    Compare(Option<Variation>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TimedEdit {
    pub generation: u64,
    pub edit: Edit,
}

impl Edit {
    /// Paints cells that are in any order, and may be repeated.
    pub fn of_cells(tool: Tool, cells: &[Position]) -> Self {
        let mut spans: Vec<Span> = cells.iter().copied().map(Span::cell).collect();
        spans.sort_unstable();
        spans.dedup_by(|later, earlier| {
            let touches = later.y == earlier.y && later.x <= earlier.x + earlier.length;
            if touches {
                earlier.length = later.x + 1 - earlier.x;
            }
            touches
        });
        spans.shrink_to_fit();
        Self::Paint { tool, spans }
    }

    pub fn paste(clip: &Clip, corner: Position) -> Self {
        Self::Paste { clip: PackedClip::of(clip), corner }
    }

    /// Whether it puts cells on the board by hand.
    pub fn is_drawing(&self) -> bool {
        matches!(self, Self::Paint { .. } | Self::Stroke(_) | Self::Paste { .. })
    }

    /// Whether it only begins or ends a twin.
    pub fn is_comparison(&self) -> bool {
        matches!(self, Self::Compare(_))
    }

    /// What it leaves in a cell right after the next Step of `world`, given what any `earlier` edits left there.
    pub(crate) fn overwrite_at(&self, world: &World, cell: Position, earlier: Option<Overwrite>) -> Option<Overwrite> {
        match self {
            Self::Paste { clip, corner } => world.overwrite_by_paste(&clip.unpack().ok()?, *corner, cell, earlier),
            _ => self.tool_at(world, cell).map(Overwrite::Paint).or(earlier),
        }
    }

    /// The tool with which it paints a cell of `world`, if it does.
    fn tool_at(&self, world: &World, (x, y): Position) -> Option<Tool> {
        let (tool, spans) = self.painted_spans(world)?;
        spans.iter().any(|span| span.y == y && (span.x..span.x + span.length).contains(&x)).then_some(tool)
    }

    pub(crate) fn painted_spans(&self, world: &World) -> Option<(Tool, Cow<'_, [Span]>)> {
        let field = world.field();
        match self {
            Self::Rules(_) | Self::Compare(_) | Self::Paste { .. } => None,
            Self::Paint { tool, spans } => Some((*tool, spans.into())),
            Self::Stroke(stroke) => Some((stroke.tool, stroke.spans(field).into())),
            Self::Clear => {
                let rows = (0..field.height).map(|y| Span { y, x: 0, length: field.width });
                Some((world.description().clearing_tool(), rows.collect()))
            }
        }
    }

    /// About how long it takes to make, counted in cell updates.
    pub(crate) fn work(&self, field: Field) -> u64 {
        let cells = match self {
            Self::Rules(_) => 1,
            Self::Paint { spans, .. } => spans.iter().map(|span| u64::from(span.length)).sum(),
            Self::Stroke(stroke) => u64::from(stroke.brush) * (u64::from(stroke.brush) + stroke.moves.len() as u64),
            Self::Paste { clip, .. } => u64::from(clip.size().0 * clip.size().1),
            Self::Clear | Self::Compare(_) => return 10 * field.cells() as u64,
        };
        PAINT_COST * (cells + u64::from(field.height))
    }
}
