//! Finding the region that one object takes up.

use pastlife_core::{Field, Position, Topology, filled};

use super::{check_cell_count, is_blank, margin};
use crate::{Region, Result, World};

/// Cells that are this close share a neighbor, and so belong to one object.
const REACH: i32 = 2;

/// A cell whose coordinates do not wrap, so that an object stays in one piece across the edge of a torus.
type Point = (i32, i32);

impl World {
    /// The region of the object at or beside a cell, with the margin that it needs. An object is a group of cells that
    /// are not blank. One with more than [`crate::Clip::MAX_CELLS`] is refused.
    pub fn object_at(&self, (x, y): Position) -> Result<Option<Region>> {
        let (field, rules) = (self.field(), self.rules());
        let mut seen = filled(0u8, field.cells().div_ceil(8))?;
        let (mut found, mut explored): (Vec<Point>, usize) = (Vec::new(), 0);
        let mut center = Some((x as i32, y as i32));
        while let Some((x, y)) = center {
            for point in (-REACH..=REACH).flat_map(|dy| (-REACH..=REACH).map(move |dx| (x + dx, y + dy))) {
                let Some(position) = field.offset((0, 0), point) else { continue };
                let place = (position.1 * field.width + position.0) as usize;
                let is_new = seen[place / 8] >> (place % 8) & 1 == 0;
                seen[place / 8] |= 1 << (place % 8);
                if is_new && !is_blank(rules, self.record(position)) {
                    found.try_reserve(1)?;
                    found.push(point);
                }
            }
            check_cell_count(found.len())?;
            center = found.get(explored).copied();
            explored += 1;
        }
        Ok(region_around(&mut found.into_iter(), margin(rules), field))
    }
}

/// The smallest region that holds some points and a margin around them, as far as the field has room.
pub(super) fn region_around(points: &mut dyn Iterator<Item = Point>, margin: u32, field: Field) -> Option<Region> {
    let first = points.next()?;
    let (mut least, mut most) = (first, first);
    for (x, y) in points {
        (least, most) = ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)));
    }
    let along = |least: i32, most: i32, side: u32| {
        let (start, end, side) = (least - margin as i32, most + 1 + margin as i32, side as i32);
        let (start, end) = match field.topology {
            Topology::Toroidal if end - start < side => (start, end),
            Topology::Toroidal => (0, side),
            Topology::Bounded => (start.max(0), end.min(side)),
        };
        (start.rem_euclid(side) as u32, (end - start) as u32)
    };
    let ((x, width), (y, height)) = (along(least.0, most.0, field.width), along(least.1, most.1, field.height));
    Some(Region { x, y, width, height })
}
