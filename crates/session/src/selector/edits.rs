//! The edits that clear or fill a region.

use pastlife_core::{Field, Span, Tool};
use pastlife_experiments::words::grouped;
use pastlife_experiments::{Clip, Dice, Region, Result, World, refuse};
use pastlife_run::Edit;

const FILL_PERCENT: u32 = 50;

pub(crate) fn clearing_inside(region: Region, world: &World) -> Edit {
    Edit::Paint { tool: world.description().clearing_tool(), spans: spans(region, world.field(), true) }
}

pub(crate) fn clearing_outside(region: Region, world: &World) -> Edit {
    Edit::Paint { tool: world.description().clearing_tool(), spans: spans(region, world.field(), false) }
}

/// Clears a region, and then brings about half of its cells to life.
pub(crate) fn random_fill(region: Region, world: &World, dice: &mut Dice) -> Result<Vec<Edit>> {
    if (region.width * region.height) as usize > Clip::MAX_CELLS {
        let most = grouped(Clip::MAX_CELLS as u64);
        refuse!(OverLimit, "At most {most} cells can be filled at once. For more, choose a random start.");
    }
    let cells = spans(region, world.field(), true).into_iter().flat_map(Span::positions);
    let living = cells.filter(|_| dice.chance(FILL_PERCENT)).map(Span::cell).collect();
    Ok(vec![clearing_inside(region, world), Edit::Paint { tool: Tool::Alive, spans: living }])
}

/// The cells that are inside a region, or those that are not, in the field's reading order.
fn spans(region: Region, field: Field, inside: bool) -> Vec<Span> {
    // The region's sides cut each row into three pieces, whether or not it wraps.
    let (left, right) = (region.x, (region.x + region.width) % field.width);
    let cuts = [0, left.min(right), left.max(right), field.width];
    let mut spans = Vec::new();
    for y in 0..field.height {
        for (&x, &end) in cuts.iter().zip(&cuts[1..]) {
            if x < end && region.offset_of((x, y), field).is_some() == inside {
                spans.push(Span { y, x, length: end - x });
            }
        }
    }
    spans
}
