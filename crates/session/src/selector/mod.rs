//! The region that a person has selected, and any clip that floats over the board until it is placed.
//!
//! Nothing here changes the board. It says which edits would, and the session makes them.

mod edits;
mod floating;
mod stored;

use pastlife_core::{Automaton, Field, Position};
use pastlife_experiments::{Clip, Orientation, Region, Result, World, refuse};
use pastlife_run::{Edit, Point};
use serde::Serialize;

pub(crate) use self::edits::{clearing_inside, clearing_outside, random_fill};
pub(crate) use self::floating::{Floating, State};
pub(crate) use self::stored::StoredSelection;
use crate::editor::inside;

/// What the page is told of a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Selection {
    pub region: Region,
    /// Whether it is a preview that has yet to be placed.
    pub floating: bool,
    /// Whether it is a spare copy of a paste, which floats once it is moved or turned.
    pub spare: bool,
}

#[derive(Default)]
pub(crate) struct Selector {
    region: Option<Region>,
    /// It covers the region.
    floating: Option<Floating>,
    last_paste: Option<Paste>,
    /// The run's revision, and the Step that it was at or heading for, when it last looked.
    moment: (u32, u64),
    grip: Option<Grip>,
}

/// A paste as it was turned, and where it was.
#[derive(Clone)]
pub(crate) struct Paste {
    pub floating: Floating,
    pub region: Region,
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
    /// Nothing yet, beside a spare. A click brings that here, and a drag begins a new region.
    Undecided,
}

/// What letting go asks for.
pub(crate) enum Release {
    Nothing,
    Stamp,
    TakeObjectAt(Point),
}

impl Selector {
    pub fn selection(&self) -> Option<Selection> {
        let spare = self.floating.as_ref().is_some_and(Floating::is_spare);
        self.region.map(|region| Selection { region, floating: self.floating.is_some() && !spare, spare })
    }

    /// The clip that is waiting to be placed. A spare is not.
    pub fn floating(&self) -> Option<&Clip> {
        self.held().filter(|floating| !floating.is_spare()).map(Floating::clip)
    }

    /// What floats, or the spare.
    pub fn held(&self) -> Option<&Floating> {
        self.floating.as_ref()
    }

    /// The paste that is waiting to be placed.
    pub fn paste(&self) -> Option<Paste> {
        let floating = self.held().filter(|floating| floating.state == State::Pasted)?;
        Some(Paste { floating: floating.clone(), region: self.region? })
    }

    /// Where the floating clip was lifted from, if it was.
    pub fn source(&self) -> Option<Region> {
        self.held()?.source()
    }

    /// The selected cells of the board, leaving aside where any clip floats.
    pub fn region_on_board(&self) -> Option<Region> {
        if self.held().is_some_and(|floating| floating.state != State::Stamped) { self.source() } else { self.region }
    }

    pub fn is_stretching(&self) -> bool {
        self.grip.is_some_and(|grip| grip.hold == Hold::Corner)
    }

    /// Selects a region or nothing, and drops any floating clip.
    pub fn select(&mut self, region: Option<Region>) {
        let ended = self.floating.take().zip(self.region).filter(|(floating, _)| floating.source().is_none());
        self.last_paste = ended.map(|(floating, region)| Paste { floating, region }).or(self.last_paste.take());
        (self.region, self.grip) = (region, None);
    }

    /// Drops the floating clip, or failing that the selection.
    pub fn dismiss(&mut self) {
        self.select(self.region_on_board().filter(|_| self.floating.is_some()));
    }

    /// What lies on its own cells, or was lifted from them, is let go once the board has changed.
    pub fn keep_up(&mut self, revision: u32, step: u64) {
        let has_changed = std::mem::replace(&mut self.moment, (revision, step)) != self.moment;
        match self.floating.as_mut().filter(|_| has_changed) {
            Some(Floating { state: State::Lifted(_) | State::Stamped, .. }) => self.dismiss(),
            Some(floating) => floating.forget_lane(),
            None => {}
        }
    }

    /// The selected region. It is an error if there is none.
    pub fn region(&self) -> Result<Region> {
        let Some(region) = self.region else { refuse!(Unavailable, "Nothing is selected.") };
        Ok(region)
    }

    /// The floating clip, or else the selected cells.
    pub fn clip(&self, world: &World) -> Result<Clip> {
        self.held().map_or_else(|| world.copy(self.region()?), |floating| Ok(floating.clip().clone()))
    }

    /// Floats a clip over the selection, or else in the middle of the view. The one that was pasted last comes back as
    /// it was turned, and with no selection to where it was. Nothing is put out of view.
    pub fn float(&mut self, clip: Clip, view: Region, world: &World) -> Result<()> {
        let held = self.floating.clone().zip(self.region).map(|(floating, region)| Paste { floating, region });
        let last = held.or(self.last_paste.clone()).filter(|paste| paste.floating.came_as(&clip));
        let is_in_view = |region: &Region| {
            let middle = region.cell((region.width / 2, region.height / 2), world.field());
            view.offset_of(middle, world.field()).is_some()
        };
        let over = self.region.into_iter().chain(last.as_ref().map(|paste| paste.region)).find(is_in_view);
        let mut floating = last.map_or_else(|| Floating::new(clip, State::Pasted), |paste| paste.floating);
        floating.state = State::Pasted;
        self.hold(floating, over.unwrap_or(view), world)
    }

    /// Holds a clip over the middle of a region.
    pub fn hold(&mut self, mut floating: Floating, over: Region, world: &World) -> Result<()> {
        let clip = floating.clip();
        clip.check_experiment(world.rules())?;
        self.select(Some(fitted(clip, over, centering(clip, over), world.field())?));
        floating.forget_lane();
        self.floating = Some(floating);
        Ok(())
    }

    /// Makes a spare float, unless that would only place a copy on itself.
    pub fn accept_offer(&mut self) {
        if self.held().is_some_and(|floating| floating.state == State::Offered) {
            self.take_up_spare();
        }
    }

    fn take_up_spare(&mut self) {
        if let Some(spare) = self.floating.as_mut().filter(|floating| floating.is_spare()) {
            spare.state = State::Pasted;
        }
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
        self.replace_clip(clip, shift, world)
    }

    /// Takes one Step of the selection alone. It floats afterwards.
    pub fn advance(&mut self, world: &World) -> Result<()> {
        let (clip, shift) = self.clip(world)?.advanced(world.rules())?;
        self.replace_clip(clip, shift, world)
    }

    /// The edits that place the floating clip, if there is one and they would change anything.
    pub fn placement(&self, world: &World) -> Vec<Edit> {
        let (Some(clip), Some(region)) = (self.floating(), self.region) else { return Vec::new() };
        if self.source() == Some(region) && world.copy(region).is_ok_and(|unmoved| unmoved == *clip) {
            return Vec::new();
        }
        let clearing = self.source().map(|source| clearing_inside(source, world));
        clearing.into_iter().chain([Edit::paste(clip, (region.x, region.y))]).collect()
    }

    /// A press on the selection takes hold of it. One beside a floating clip brings that there, and any other begins
    /// a new region.
    pub fn press(&mut self, point: Point, field: Field) {
        let is_on = |region: &Region| inside(field, point).and_then(|cell| region.offset_of(cell, field)).is_some();
        let (hold, has_moved) = match (self.region, &self.floating) {
            (Some(region), None) if is_on(&region) => (Hold::Cells((region.x, region.y)), false),
            (Some(region), Some(_)) if is_on(&region) => (Hold::Preview((region.x, region.y)), false),
            (Some(_), Some(floating)) if floating.is_spare() => (Hold::Undecided, false),
            (Some(region), Some(_)) => (Hold::Preview(self.bring(region, point, field)), true),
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
            Hold::Undecided if has_moved => {
                self.select(Some(between(from, to, world.field())));
                self.grip = Some(Grip { pressed_at: from, has_moved, hold: Hold::Corner });
            }
            Hold::Cells(_) | Hold::Preview(_) | Hold::Undecided => {}
        }
        Ok(())
    }

    /// Dragged cells are placed where they are dropped. A floating clip is stamped by a click on it.
    pub fn release(&mut self, field: Field) -> Release {
        let Some(Grip { pressed_at, has_moved, hold }) = self.grip.take() else { return Release::Nothing };
        match (hold, has_moved) {
            (Hold::Cells(_), true) | (Hold::Preview(_), false) => Release::Stamp,
            (Hold::Cells(_) | Hold::Corner, false) => Release::TakeObjectAt(pressed_at),
            (Hold::Corner | Hold::Preview(_), true) => Release::Nothing,
            (Hold::Undecided, _) => {
                self.region.into_iter().for_each(|region| _ = self.bring(region, pressed_at, field));
                Release::Nothing
            }
        }
    }

    /// Floats what covers `region` with its middle at a point. Returns its corner.
    fn bring(&mut self, region: Region, (x, y): Point, field: Field) -> Position {
        self.take_up_spare();
        let corner = (x - region.width as i32 / 2, y - region.height as i32 / 2);
        let region = self.region.insert(shifted(region, (0, 0), corner, field));
        (region.x, region.y)
    }

    fn move_from(&mut self, corner: Position, by: Point, world: &World) -> Result<()> {
        let region = self.region()?;
        if self.floating.is_none() {
            self.lift(world.copy(region)?, region, world);
        }
        self.take_up_spare();
        self.region = Some(shifted(region, corner, by, world.field()));
        Ok(())
    }

    /// Floats a clip in place of the selection, with its corner shifted.
    fn replace_clip(&mut self, clip: Clip, shift: Point, world: &World) -> Result<()> {
        let old = self.region()?;
        (self.region, self.grip) = (Some(fitted(&clip, old, shift, world.field())?), None);
        match &mut self.floating {
            Some(floating) => *floating = floating.changed_to(clip),
            None => self.lift(clip, old, world),
        }
        self.take_up_spare();
        Ok(())
    }

    /// Cells that are lifted during a seek are of a Step on its way, so they are put back at once.
    fn lift(&mut self, clip: Clip, source: Region, world: &World) {
        self.floating = Some(Floating::new(clip, State::Lifted(source)));
        self.moment.1 = world.generation();
    }
}

/// Whether a region is so much of a field that what fills it is a crowd, and no object.
pub(crate) fn is_crowd(region: Region, field: Field) -> bool {
    let cells = (region.width * region.height) as usize;
    cells == field.cells() && cells > 32 * 32 || cells > (field.cells() / 4).max(64 * 64)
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
