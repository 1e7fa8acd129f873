//! A region's cells with their memory, and the rules that they were cut under.
//!
//! Most of a large region is usually *ground*: the one blank state of every cell that nothing has happened to. So a
//! clip holds the ground once, and lists only the cells that differ from it.

mod bytes;
mod lane;
mod object;
mod paste;

use std::collections::BinaryHeap;

use pastlife_core::{Automaton, Field, Position, Span, Tool, Topology};
use pastlife_patterns::Pattern;

pub use self::lane::Lane;
use crate::clipping::{Clipping, Record};
use crate::registry::for_experiment;
use crate::words::grouped;
use crate::{Orientation, Region, Result, Rules, World, refuse};

/// A rectangle of cells that can be pasted into any world of the same experiment.
///
/// ```
/// use pastlife_core::Automaton;
/// use pastlife_experiments::{Configuration, ExperimentId, Orientation, Region, World};
///
/// let configuration = Configuration::default_for(ExperimentId::Rewind);
/// let mut world = configuration.build()?;
/// world.step(50);
/// let clip = world.copy(Region { x: 70, y: 70, width: 20, height: 10 })?.oriented(Orientation::CLOCKWISE)?;
/// assert_eq!(clip.size(), (10, 20));
///
/// let mut other = World::empty(configuration.field, 0, clip.rules())?;
/// other.paste(&clip, (5, 5))?;
/// assert_eq!(other.is_alive((14, 5)), world.is_alive((70, 70)));
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    rules: Rules,
    width: u32,
    height: u32,
    ground: Record,
    /// The cells that are not ground, in order of their place, which is `y * width + x`.
    cells: Vec<(u32, Record)>,
}

impl Clip {
    /// The most cells in one clip, not counting its ground. Any region of 1,024 × 1,024 fits.
    pub const MAX_CELLS: usize = 1 << 20;

    /// A Life pattern, as if it had just been painted under `rules`. In 027, `seed` draws the compasses.
    pub fn of_pattern(pattern: Pattern, rules: Rules, seed: u32) -> Result<Self> {
        let (width, height) = pattern.size();
        let field = Field { width: side_for(width), height: side_for(height), topology: Topology::Bounded };
        let cells = pattern.place(field).unwrap_or_default();
        let spans = || cells.alive.iter().chain(&cells.dead);
        let Some((x, y)) = spans().map(|span| span.x).min().zip(spans().map(|span| span.y).min()) else {
            refuse!(Unavailable, "This pattern has no cells to paste.");
        };
        let mut world = World::empty(field, seed, rules)?;
        world.paint(Tool::Dead, &cells.dead);
        world.paint(Tool::Alive, &cells.alive);
        world.copy(Region { x, y, width, height })
    }

    /// The rules that it was cut under. They also say which experiment it is from.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same cells, as if they had been cut under other rules of their experiment.
    pub fn under(self, rules: Rules) -> Result<Self> {
        self.check_experiment(rules)?;
        Ok(Self { rules, ..self })
    }

    /// Its width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    pub fn memory_bytes(&self) -> usize {
        size_of_val(self.cells.as_slice())
    }

    /// The cells that are not blank, in reading order: where each is from the corner, and whether it is alive.
    pub fn occupied_cells(&self) -> impl Iterator<Item = (Position, bool)> {
        let occupied = self.cells.iter().filter(|&&(_, record)| !is_blank(self.rules, record));
        occupied.map(|&(place, record)| (self.offset_of(place), is_alive(self.rules, record)))
    }

    /// A flipped and turned copy.
    pub fn oriented(&self, orientation: Orientation) -> Result<Self> {
        let (width, height) = orientation.size(self.size());
        let mut cells = Vec::new();
        cells.try_reserve_exact(self.cells.len())?;
        for &(place, record) in &self.cells {
            let (x, y) = orientation.position(self.offset_of(place), self.size());
            cells.push((y * width + x, for_experiment!(Rules(_) = self.rules => E::oriented(record, orientation))));
        }
        // A heap sorts with far less code than `sort` does, which matters in WebAssembly.
        Ok(Self { width, height, cells: BinaryHeap::from(cells).into_sorted_vec(), ..*self })
    }

    /// What it becomes in one Step, alone on its own ground, under `rules`.
    ///
    /// The result is as large as what is left of it needs. With it comes the way from the old corner to the new.
    pub fn advanced(&self, rules: Rules) -> Result<(Self, (i32, i32))> {
        // One cell for it to grow into, its margin, and one cell that stays ground.
        let room = 2 + margin(rules);
        let (width, height) = (self.width + 2 * room, self.height + 2 * room);
        if width.max(height) > *Field::SIDES.end() {
            refuse!(OverLimit, "This clip is too large to advance by itself. Place it, and take a Step.");
        }
        let moved = |&(place, record): &(u32, Record)| {
            let (x, y) = self.offset_of(place);
            ((y + room) * width + x + room, record)
        };
        let padded = Self { width, height, cells: self.cells.iter().map(moved).collect(), ..*self };
        let mut world = World::empty(Field { width, height, topology: Topology::Toroidal }, 0, rules)?;
        world.paste(&padded, (0, 0))?;
        world.step(1);

        // Under birth on 0 the ground comes alive, and cannot stay the clip's ground.
        let ground = Some(world.record((0, 0))).filter(|&record| is_blank(rules, record)).unwrap_or(self.ground);
        let whole = world.copy_on(ground, Region::whole(world.field()))?;
        let unmoved = Region { x: room, y: room, width: self.width, height: self.height };
        let region = whole.occupied_region().unwrap_or(unmoved);
        Ok((world.copy_on(ground, region)?, (region.x as i32 - room as i32, region.y as i32 - room as i32)))
    }

    /// The part of it that holds every cell that is not blank, with as much of their margin as it has.
    pub fn occupied_region(&self) -> Option<Region> {
        let field = Field { width: self.width, height: self.height, topology: Topology::Bounded };
        let mut points = self.occupied_cells().map(|((x, y), _)| (x as i32, y as i32));
        object::region_around(&mut points, margin(self.rules), field)
    }

    fn offset_of(&self, place: u32) -> Position {
        (place % self.width, place / self.width)
    }
}

impl World {
    /// The cells of a region, with all that they remember.
    pub fn copy(&self, region: Region) -> Result<Clip> {
        self.copy_on(self.ground(), region)
    }

    /// Whether the living cells alone would have the same future under ordinary Life, so that no clip is needed.
    pub fn is_plain_life(&self) -> bool {
        for_experiment!(Self(engine) = self => E::is_plain_life(engine))
    }

    fn copy_on(&self, ground: Record, region: Region) -> Result<Clip> {
        let (mut cells, is_touched) = (Vec::new(), self.touched_spans(ground));
        for (place, span) in region.spans(self.field()).filter(|&(_, span)| is_touched(span)) {
            for (place, position) in (place..).zip(span.positions()) {
                let record = self.record(position);
                if record != ground {
                    check_cell_count(cells.len() + 1)?;
                    cells.try_reserve(1)?;
                    cells.push((place, record));
                }
            }
        }
        Ok(Clip { rules: self.rules(), width: region.width, height: region.height, ground, cells })
    }

    /// A quick test of whether a span may hold any cell other than `ground`.
    fn touched_spans(&self, ground: Record) -> impl Fn(Span) -> bool {
        let (in_use, has_other_ground) = (self.words_in_use(), ground != self.ground());
        move |Span { y, x, length }| {
            let [first, last] = [x, x + length - 1].map(|x| self.grid().locate((x, y)).0);
            let next_in_use = in_use.get(in_use.partition_point(|words| words.end <= first));
            has_other_ground || next_in_use.is_some_and(|words| words.start <= last)
        }
    }

    fn ground(&self) -> Record {
        for_experiment!(Self(engine) = self => E::ground(engine))
    }

    fn record(&self, position: Position) -> Record {
        for_experiment!(Self(engine) = self => E::read(engine, position))
    }
}

fn is_blank(rules: Rules, record: Record) -> bool {
    for_experiment!(Rules(_) = rules => E::is_blank(record))
}

fn is_alive(rules: Rules, record: Record) -> bool {
    for_experiment!(Rules(_) = rules => E::is_alive(record))
}

fn margin(rules: Rules) -> u32 {
    for_experiment!(Rules(_) = rules => E::MARGIN)
}

fn side_for(cells: u32) -> u32 {
    cells.max(*Field::SIDES.start())
}

fn check_cell_count(cells: usize) -> Result<()> {
    if cells > Clip::MAX_CELLS {
        let most = grouped(Clip::MAX_CELLS as u64);
        refuse!(OverLimit, "A clip holds at most {most} cells, not counting empty ground. Take a smaller region.");
    }
    Ok(())
}
