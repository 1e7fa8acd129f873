//! The region that a person has selected, and any clip that floats over the board until it is placed.
//!
//! Nothing here changes the board. It says which edits would, and the session makes them.

mod edits;

use pastlife_core::{Automaton, Field, Position};
use pastlife_experiments::{Clip, Orientation, Region, Result, World, refuse};
use pastlife_run::{Edit, Point};
use serde::Serialize;

pub(crate) use self::edits::{clearing_inside, clearing_outside, random_fill};
use crate::editor::inside;

/// What the page is told of a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Selection {
    pub region: Region,
    /// Whether it is a preview that has yet to be placed.
    pub floating: bool,
}

#[derive(Default)]
pub(crate) struct Selector {
    region: Option<Region>,
    /// It covers the region.
    floating: Option<Clip>,
    /// Where the floating clip was lifted from, if it is being moved rather than pasted.
    source: Option<Region>,
    /// The run's revision and generation when it last looked.
    moment: (u32, u64),
    grip: Option<Grip>,
}

/// A press that has not been let go.
#[derive(Clone, Copy)]
struct Grip {
    pressed_at: Point,
    has_moved: bool,
    hold: Hold,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    /// One corner of a new region.
    Corner,
    /// Cells of the board, whose region had its corner here.
    Cells(Position),
    /// A floating clip, whose corner was here.
    Preview(Position),
}

/// What letting go asks for.
pub(crate) enum Release {
    Nothing,
    Place,
    TakeObjectAt(Point),
}

impl Selector {
    pub fn selection(&self) -> Option<Selection> {
        self.region.map(|region| Selection { region, floating: self.floating.is_some() })
    }

    pub fn floating(&self) -> Option<&Clip> {
        self.floating.as_ref()
    }

    /// Where the floating clip was lifted from, if it was.
    pub fn source(&self) -> Option<Region> {
        self.source
    }

    /// The selected cells of the board, leaving aside where any clip floats.
    pub fn region_on_board(&self) -> Option<Region> {
        if self.floating.is_some() { self.source } else { self.region }
    }

    pub fn is_stretching(&self) -> bool {
        self.grip.is_some_and(|grip| grip.hold == Hold::Corner)
    }

    /// Selects a region or nothing, and drops any floating clip.
    pub fn select(&mut self, region: Option<Region>) {
        *self = Self { region, moment: self.moment, ..Self::default() };
    }

    /// Drops the floating clip, or failing that the selection.
    pub fn dismiss(&mut self) {
        self.select(self.source);
    }

    /// Lifted cells are only a copy of one moment, so they are put back if the board has changed since.
    pub fn keep_up(&mut self, revision: u32, generation: u64) {
        if std::mem::replace(&mut self.moment, (revision, generation)) != self.moment && self.source.is_some() {
            self.dismiss();
        }
    }

    /// The selected region. It is an error if there is none.
    pub fn region(&self) -> Result<Region> {
        let Some(region) = self.region else { refuse!(Unavailable, "Nothing is selected.") };
        Ok(region)
    }

    /// The floating clip, or else the selected cells.
    pub fn clip(&self, world: &World) -> Result<Clip> {
        self.floating.clone().map_or_else(|| world.copy(self.region()?), Ok)
    }

    /// Floats a clip over the middle of a region.
    pub fn float(&mut self, clip: Clip, over: Region, world: &World) -> Result<()> {
        clip.check_experiment(world.rules())?;
        let region = fitted(&clip, over, centering(&clip, over), world.field())?;
        self.select(Some(region));
        self.floating = Some(clip);
        Ok(())
    }

    /// Moves the selected cells or the floating clip. Either way it floats afterwards.
    pub fn nudge(&mut self, by: Point, world: &World) -> Result<()> {
        let region = self.region()?;
        self.move_from((region.x, region.y), by, world)
    }

    /// Turns or flips about the middle. It floats afterwards.
    pub fn orient(&mut self, orientation: Orientation, world: &World) -> Result<()> {
        let clip = self.clip(world)?.oriented(orientation)?;
        let shift = centering(&clip, self.region()?);
        self.replace_clip(clip, shift, world.field())
    }

    /// Takes one Step of the selection alone. It floats afterwards.
    pub fn advance(&mut self, world: &World) -> Result<()> {
        let (clip, shift) = self.clip(world)?.advanced(world.rules())?;
        self.replace_clip(clip, shift, world.field())
    }

    /// The edits that place the floating clip, if there is one and they would change anything.
    pub fn placement(&self, world: &World) -> Vec<Edit> {
        let (Some(clip), Some(region)) = (&self.floating, self.region) else { return Vec::new() };
        if self.source == Some(region) && world.copy(region).is_ok_and(|unmoved| unmoved == *clip) {
            return Vec::new();
        }
        let clearing = self.source.map(|source| clearing_inside(source, world));
        clearing.into_iter().chain([Edit::paste(clip, (region.x, region.y))]).collect()
    }

    /// A press on the selection takes hold of it. One beside a floating clip brings that there, and any other begins
    /// a new region.
    pub fn press(&mut self, point: Point, field: Field) {
        let is_on = |region: &Region| inside(field, point).and_then(|cell| region.offset_of(cell, field)).is_some();
        let (hold, has_moved) = match (self.region, &self.floating) {
            (Some(region), None) if is_on(&region) => (Hold::Cells((region.x, region.y)), false),
            (Some(region), Some(_)) if is_on(&region) => (Hold::Preview((region.x, region.y)), false),
            (Some(region), Some(_)) => {
                let corner = (point.0 - region.width as i32 / 2, point.1 - region.height as i32 / 2);
                let region = self.region.insert(shifted(region, (0, 0), corner, field));
                (Hold::Preview((region.x, region.y)), true)
            }
            (None, _) | (_, None) => {
                self.select(Some(between(point, point, field)));
                (Hold::Corner, false)
            }
        };
        self.grip = Some(Grip { pressed_at: point, has_moved, hold });
    }

    pub fn drag(&mut self, to: Point, world: &World) -> Result<()> {
        let Some(grip) = &mut self.grip else { return Ok(()) };
        grip.has_moved |= to != grip.pressed_at;
        let Grip { pressed_at: from, has_moved, hold } = *grip;
        match hold {
            Hold::Corner => self.region = Some(between(from, to, world.field())),
            Hold::Cells(corner) | Hold::Preview(corner) if has_moved => {
                self.move_from(corner, (to.0 - from.0, to.1 - from.1), world).inspect_err(|_| self.grip = None)?;
            }
            Hold::Cells(_) | Hold::Preview(_) => {}
        }
        Ok(())
    }

    /// Dragged cells are placed where they are dropped. A floating clip is placed by a click on it.
    pub fn release(&mut self) -> Release {
        let Some(Grip { pressed_at, has_moved, hold }) = self.grip.take() else { return Release::Nothing };
        match (hold, has_moved) {
            (Hold::Cells(_), true) | (Hold::Preview(_), false) => Release::Place,
            (Hold::Cells(_) | Hold::Corner, false) => Release::TakeObjectAt(pressed_at),
            (Hold::Corner | Hold::Preview(_), true) => Release::Nothing,
        }
    }

    fn move_from(&mut self, corner: Position, by: Point, world: &World) -> Result<()> {
        let region = self.region()?;
        if self.floating.is_none() {
            (self.floating, self.source) = (Some(world.copy(region)?), Some(region));
        }
        self.region = Some(shifted(region, corner, by, world.field()));
        Ok(())
    }

    /// Floats a clip in place of the selection, with its corner shifted.
    fn replace_clip(&mut self, clip: Clip, shift: Point, field: Field) -> Result<()> {
        let region = fitted(&clip, self.region()?, shift, field)?;
        (self.source, self.region, self.floating, self.grip) = (self.region_on_board(), Some(region), Some(clip), None);
        Ok(())
    }
}

/// The cell that shows anything and is nearest to a point, if there is one within `reach`.
pub(crate) fn visible_cell_near(world: &World, (x, y): Point, reach: i32) -> Option<Position> {
    let offsets = (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| (dx, dy)));
    let cells = offsets.filter_map(|(dx, dy)| Some((dx * dx + dy * dy, inside(world.field(), (x + dx, y + dy))?)));
    cells.filter(|&(_, cell)| world.class_at(cell) != 0).min().map(|(_, cell)| cell)
}

/// The region that has two points as its corners, as far as they are on the field.
fn between(from: Point, to: Point, field: Field) -> Region {
    let along = |from: i32, to: i32, side: u32| {
        let [from, to] = [from, to].map(|cell| cell.clamp(0, side as i32 - 1) as u32);
        (from.min(to), from.abs_diff(to) + 1)
    };
    let ((x, width), (y, height)) = (along(from.0, to.0, field.width), along(from.1, to.1, field.height));
    Region { x, y, width, height }
}

/// The shift of the corner that puts a clip over the middle of a region. It rounds towards 0, so that turning back
/// undoes a turn.
fn centering(clip: &Clip, region: Region) -> Point {
    let (width, height) = clip.size();
    ((region.width as i32 - width as i32) / 2, (region.height as i32 - height as i32) / 2)
}

/// The region of a clip whose corner is shifted from that of `old`. It is an error if the field is too small.
fn fitted(clip: &Clip, old: Region, shift: Point, field: Field) -> Result<Region> {
    Ok(shifted(clip.region_at((0, 0), field)?, (old.x, old.y), shift, field))
}

fn shifted(region: Region, (x, y): Position, (dx, dy): Point, field: Field) -> Region {
    region.moved_to((i64::from(x) + i64::from(dx), i64::from(y) + i64::from(dy)), field)
}
