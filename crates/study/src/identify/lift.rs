//! Lifting a specimen off a board, with all that decides what its cells will do there.

use std::collections::BTreeMap;

use pastlife_core::rewind::Cell;
use pastlife_core::{Automaton, Field, Position, Topology};
use pastlife_experiments::words::grouped;
use pastlife_experiments::{Clip, Region, Result, Rules, World, refuse};

use super::ground::wrapped;
use super::points::{Bounds, Point};
use super::specimen::{Content, Home, Specimen, marked_positions, memory};
use super::unroll::unrolled_corner;

/// The widest and the tallest that a specimen may be.
pub const MAX_SIDE: u32 = 4000;
const MAX_CELLS: usize = 1 << 21;
/// How far out the ground matters. By the time life could get further, it has all grown old, whatever it was before.
const MARGIN: i32 = 64;

impl Specimen {
    /// Lifts a region, or everything. In 027, `seed` draws the compasses of newborns.
    ///
    /// A region brings the ground around it, and what its living cells have left in the memory of cells outside it.
    pub fn lift(world: &World, region: Option<Region>, seed: u32) -> Result<Self> {
        let (field, rules) = (world.field(), world.rules());
        let home = Some(Home { field, seed, generation: world.generation() });
        let region = region.unwrap_or(Region::whole(field));
        let mut window = window_around(region, field);
        let ground = commonest_ground(world, window);
        let is_near = |position| window.offset_of(position, field).is_some();

        // Blank cells can be most of a field, so it takes the others first, and then the blank ones near those.
        let is_blank = |content: Content| matches!(content, Content::Cell(cell) if cell.history == 0);
        let marked = marked_positions(world, ground).filter(|&position| is_near(position));
        let mut cells = collect(marked.map(|at| (at, Content::at(world, at))).filter(|&(_, it)| !is_blank(it)))?;
        if field.topology == Topology::Toroidal {
            let in_region = cells.iter().filter(|&&(position, _)| region.offset_of(position, field).is_some());
            let on_board =
                Self::new(rules, ground, in_region.map(|&((x, y), it)| ((x as i32, y as i32), it)).collect());
            let spans = [region.width == field.width, region.height == field.height];
            let [x, y] = unrolled_corner(&Self { home, ..on_board }, field, spans)?;
            window = Region { x: x.unwrap_or(window.x), y: y.unwrap_or(window.y), ..window };
        }
        let point = |position: Position| -> Option<Point> {
            window.offset_of(position, field).map(|(dx, dy)| ((window.x + dx) as i32, (window.y + dy) as i32))
        };
        let is_restless = matches!(rules, Rules::Rewind(rules) if !rules.keeps_empty_ground_empty());
        let reach = Bounds::of(cells.iter().filter_map(|&(at, _)| point(at))).map(|bounds| bounds.padded(MARGIN));
        let matters = |point: Point| is_restless || reach.is_some_and(|reach| reach.contains(point));
        let marked = marked_positions(world, ground).filter(|&position| point(position).is_some_and(matters));
        cells.extend(collect(marked.map(|at| (at, Content::at(world, at))).filter(|&(_, it)| is_blank(it)))?);

        let contents = cells.into_iter().filter_map(|(position, content)| Some((point(position)?, content)));
        let mut specimen = Self::new(rules, ground, contents.collect());
        if region != Region::whole(field) {
            specimen = specimen.without_others(|point| region.offset_of(wrapped(point, field), field).is_some());
        }
        if specimen.bounds().longer_side() > MAX_SIDE {
            let side = grouped(MAX_SIDE.into());
            refuse!(OverLimit, "Identify takes up to {side} × {side} cells. Give it a smaller region.");
        }
        Ok(Self { home, ..specimen })
    }

    /// What a clip would be if it were pasted under `rules` on an empty field at Step 0.
    pub fn of_clip(clip: &Clip, rules: Rules) -> Result<Self> {
        let [width, height] = [clip.size().0, clip.size().1].map(|side| side.max(*Field::SIDES.start()));
        let mut world = World::empty(Field { width, height, topology: Topology::Bounded }, 0, rules)?;
        world.paste(clip, (0, 0))?;
        let marked = marked_positions(&world, Self::NEW_GROUND);
        let contents = marked.map(|(x, y)| ((x as i32, y as i32), Content::at(&world, (x, y))));
        Ok(Self::new(rules, Self::NEW_GROUND, contents.collect()))
    }

    /// Leaves out the bodies that are not selected, and the memory outside the selection that is theirs.
    fn without_others(&self, is_selected: impl Fn(Point) -> bool) -> Self {
        let stays = |&(&(point, content), owner): &(&(Point, Content), Option<Point>)| match content {
            _ if is_selected(point) || owner.is_some_and(&is_selected) => true,
            // What is left must not come to life by itself.
            Content::Cell(cell) => cell.history == 0 || owner.is_none() && cell.rewind_steps == 0,
            Content::Entity(_) => false,
        };
        self.with(self.contents.iter().zip(self.owners()).filter(stays).map(|(&content, _)| content))
    }
}

fn collect(cells: impl Iterator<Item = (Position, Content)>) -> Result<Vec<(Position, Content)>> {
    let cells: Vec<_> = cells.take(MAX_CELLS + 1).collect();
    if cells.len() > MAX_CELLS {
        let most = grouped(MAX_CELLS as u64);
        refuse!(OverLimit, "Identify takes up to {most} cells, not counting empty ground. Give it a smaller region.");
    }
    Ok(cells)
}

/// A region with as much of a margin as the field has room for.
fn window_around(region: Region, field: Field) -> Region {
    let along = |start: u32, length: u32, side: u32| {
        let (before, after) = match field.topology {
            Topology::Toroidal => ((side - length) / 2, (side - length).div_ceil(2)),
            Topology::Bounded => (start, side - length - start),
        };
        let [before, after] = [before, after].map(|room| room.min(MARGIN as u32));
        ((start + side - before) % side, before + length + after)
    };
    let (x, width) = along(region.x, region.width, field.width);
    let (y, height) = along(region.y, region.height, field.height);
    Region { x, y, width, height }
}

/// The commonest state, in a sample of a window, of the cells that remember no life.
///
/// The Step does not tell: Clear, the eraser, pastes and a reverse trigger on 0 all change how deep the ground is.
fn commonest_ground(world: &World, window: Region) -> Cell {
    const ACROSS: u32 = 12;
    let World::Rewind(engine) = world else { return Specimen::NEW_GROUND };
    let offsets =
        (0..ACROSS * ACROSS).map(|n| (n % ACROSS * window.width / ACROSS, n / ACROSS * window.height / ACROSS));
    let mut counts = BTreeMap::new();
    for cell in offsets.map(|offset| engine.cell(window.cell(offset, world.field()))).filter(|cell| cell.history == 0) {
        counts.entry(memory(cell)).or_insert((0, cell)).0 += 1;
    }
    counts.into_values().max_by_key(|&(count, _)| count).map_or(engine.untouched_cell(), |(_, cell)| cell)
}
