//! Authored starts. Saved files name them, so what they generate never changes.
//!
//! Random starts jam, since nothing decays and a traveler keeps its heading. But a compass depends only on the seed
//! and the position, so traffic can be planned by choosing where to put entities.

use std::collections::HashSet;
use std::iter::repeat_with;

use pastlife_core::wander::Origin;
use pastlife_core::{Direction, Field, Position, Span, Topology};
use pastlife_patterns::Cells;

use crate::Dice;
use crate::preset::{Preset, PresetSource};

/// The first is what a configuration means when it names no start.
pub(super) static ALL: [Preset; 4] = [
    Preset { id: "wanderers", name: "Wanderers", source: PresetSource::Generated(wanderers) },
    Preset {
        id: "travelers-and-communities",
        name: "Travelers and communities",
        source: PresetSource::Generated(blocks_and_travelers),
    },
    Preset { id: "convoys", name: "Convoys", source: PresetSource::Generated(convoys) },
    Preset { id: "frontier", name: "Frontier", source: PresetSource::Generated(frontier) },
];

/// For each direction, a position modulo 8. Travelers that set out from these never meet, and no square
/// ever has three of them as neighbors, so they can cross a field for good without a jam or a birth.
const SLOTS: [Position; 8] = [(1, 3), (5, 0), (0, 5), (2, 0), (5, 3), (1, 6), (6, 1), (3, 5)];

fn is_diagonal(heading: Direction) -> bool {
    heading as usize % 2 == 1
}

struct Convoy {
    members: [Position; 3],
    heading: Direction,
}

/// A field with some places set aside for communities.
struct Land {
    field: Field,
    seed: u32,
    /// The center and radius of each.
    sites: Vec<(Position, i32)>,
}

impl Land {
    /// One site near the middle of each square of about `pitch` cells.
    fn with_sites(field: Field, seed: u32, pitch: u32, stray: u32, radii: std::ops::RangeInclusive<u8>) -> Self {
        let mut dice = Dice::new(seed.into(), 1);
        let [across, down] = [field.width, field.height].map(|side| ((side + pitch / 2) / pitch).max(1));
        let mut sites = Vec::new();
        for (column, row) in (0..down).flat_map(|row| (0..across).map(move |column| (column, row))) {
            let mut near_middle = |square: u32, squares: u32, side: u32| {
                (side * (2 * square + 1) / (2 * squares) + dice.below(2 * stray + 1))
                    .saturating_sub(stray)
                    .min(side - 1)
            };
            let center = (near_middle(column, across, field.width), near_middle(row, down, field.height));
            sites.push((center, dice.within(radii.clone()).into()));
        }
        Self { field, seed, sites }
    }

    /// The compass that an entity gets here, and a number below 100 that is as good as random.
    fn draw(&self, position: Position) -> (Direction, u8) {
        Origin { generation: 0, position }.draw(self.seed, self.field.width)
    }

    /// The convoy whose middle is at `position`, if the compasses there make one: three travelers with one heading,
    /// abreast or, on a diagonal, in a V. The square behind the middle one has three neighbors, so a road is born there.
    fn convoy(&self, position: Position) -> Option<Convoy> {
        let heading = self.draw(position).0;
        let turns = if is_diagonal(heading) { [3, 5] } else { [2, 6] };
        let [left, right] = turns.map(|turn| self.field.beside(position, Direction::from_bits(heading as u64 + turn)));
        let members = [left?, position, right?];
        members.iter().all(|&member| self.draw(member).0 == heading).then_some(Convoy { members, heading })
    }

    /// The slots from which a traveler would come within two squares of a convoy's middle in its first `steps` Steps.
    fn slots_in_the_way(&self, convoy: &Convoy, steps: i32) -> Vec<Position> {
        let torus = Field { topology: Topology::Toroidal, ..self.field };
        let (convoy_x, convoy_y) = convoy.heading.offset();
        let mut slots = Vec::new();
        for (heading, slot) in Direction::ALL.into_iter().zip(SLOTS) {
            let (x, y) = heading.offset();
            for step in 0..steps {
                let near = (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy)));
                let offsets = near.map(|(dx, dy)| (dx + step * (convoy_x - x), dy + step * (convoy_y - y)));
                let starts = offsets.filter_map(|offset| torus.offset(convoy.members[1], offset));
                slots.extend(starts.filter(|&(x, y)| (x % 8, y % 8) == slot));
            }
        }
        slots
    }

    /// The cells within a site's radius, each with its offset from the center.
    fn plot(&self, (center, radius): (Position, i32)) -> impl Iterator<Item = (Position, (i32, i32))> {
        let square = (-radius..=radius).flat_map(move |dy| (-radius..=radius).map(move |dx| (dx, dy)));
        let bounded = Field { topology: Topology::Bounded, ..self.field };
        square
            .filter(move |(dx, dy)| dx * dx + dy * dy <= radius * radius + radius)
            .filter_map(move |offset| Some((bounded.offset(center, offset)?, offset)))
    }

    /// A number that stays the same along the line through `position` toward `heading`.
    fn lane(&self, (x, y): Position, heading: Direction, shift: i32) -> usize {
        let (Field { width, height, .. }, (x, y)) = (self.field, (x as i32, y as i32));
        let (number, lanes) = match heading as usize % 4 {
            0 => (x, width),
            1 => (x + y, width.max(height)),
            2 => (y, height),
            _ => (x - y, width.max(height)),
        };
        (number + shift).rem_euclid(lanes as i32) as usize * 4 + heading as usize % 4
    }

    /// Every slot whose compass is right and whose lane passes the sites at `margin` or more, or else within `aim` of
    /// a center. Those run into the community, where their life keeps it growing.
    fn travelers(&self, margin: i32, aim: i32) -> impl Iterator<Item = (Position, u8)> {
        let mut closed = vec![false; self.field.width.max(self.field.height) as usize * 4];
        for (is_closed, reach) in [(true, None), (false, Some(aim))] {
            for (&(center, radius), heading) in
                self.sites.iter().flat_map(|site| Direction::ALL[..4].iter().map(move |&way| (site, way)))
            {
                // Diagonal lanes lie closer together.
                let reach = reach.unwrap_or(radius + margin) * if is_diagonal(heading) { 7 } else { 5 } / 5;
                (1 - reach..reach).for_each(|shift| closed[self.lane(center, heading, shift)] = is_closed);
            }
        }
        let Field { width, height, .. } = self.field;
        let slots = Direction::ALL.into_iter().zip(SLOTS).flat_map(move |(heading, (left, top))| {
            (top..height).step_by(8).flat_map(move |y| (left..width).step_by(8).map(move |x| ((x, y), heading)))
        });
        slots.filter_map(move |(position, heading)| {
            let (compass, lot) = self.draw(position);
            (compass == heading && !closed[self.lane(position, heading, 0)]).then_some((position, lot))
        })
    }
}

/// Ragged communities, in a sky of travelers.
fn wanderers(field: Field, seed: u32) -> Cells {
    let (land, mut cells) = (Land::with_sites(field, seed, 53, 7, 4..=8), Cells::default());
    let mut taken = vec![false; field.cells()];
    let index = |(x, y): Position| (y * field.width + x) as usize;
    for &site in &land.sites {
        // The chance of an entity falls from the center outward, which frays the edge.
        let is_settled = |&(position, (dx, dy)): &(Position, (i32, i32))| {
            i32::from(land.draw(position).1) < 100 - 90 * (dx * dx + dy * dy) / (site.1 * site.1)
        };
        let plot: Vec<Position> = land.plot(site).filter(is_settled).map(|(position, _)| position).collect();
        plot.iter().for_each(|&position| taken[index(position)] = !land.draw(position).1.is_multiple_of(5));
        // A living entity with few neighbors would set out on a lane that nobody planned, so it is dead instead.
        let is_lonely =
            |taken: &[bool], position| field.around(position).filter(|&other| taken[index(other)]).count() < 3;
        let mut living: Vec<Position> = plot.iter().copied().filter(|&position| taken[index(position)]).collect();
        loop {
            let before = living.len();
            living.retain(|&position| {
                taken[index(position)] = !is_lonely(&taken, position);
                taken[index(position)]
            });
            if living.len() == before {
                break;
            }
        }
        for position in plot {
            if taken[index(position)] { &mut cells.alive } else { &mut cells.dead }.push(Span::cell(position));
        }
    }
    for &(center, radius) in &land.sites {
        land.plot((center, radius + 3)).for_each(|(position, _)| taken[index(position)] = true);
    }
    let travelers = land.travelers(6, 7).filter(|&(position, _)| !taken[index(position)]);
    cells.alive.extend(travelers.map(|(position, _)| Span::cell(position)));
    cells
}

/// Groups of 2 × 2 blocks, which living and dead travelers pass at a safe distance.
fn blocks_and_travelers(field: Field, seed: u32) -> Cells {
    let (land, mut cells) = (Land::with_sites(field, seed, 53, 4, 5..=8), Cells::default());
    for ((x, y), (dx, dy)) in land.sites.iter().flat_map(|&site| land.plot(site)) {
        if dx % 4 == 0 && dy % 4 == 0 && x + 1 < field.width && y + 1 < field.height && land.draw((x, y)).1 < 80 {
            cells.alive.extend([y, y + 1].map(|y| Span { y, x, length: 2 }));
        }
    }
    for (position, lot) in land.travelers(6, 0) {
        if lot < 55 { &mut cells.alive } else { &mut cells.dead }.push(Span::cell(position));
    }
    cells
}

/// Evenly spaced convoys that run along rows and columns.
fn convoys(field: Field, seed: u32) -> Cells {
    let land = Land::with_sites(field, seed, 32, 4, 11..=11);
    let straight = |(position, _)| land.convoy(position).filter(|convoy| !is_diagonal(convoy.heading));
    let convoys = land.sites.iter().filter_map(|&site| land.plot(site).find_map(straight));
    Cells { alive: convoys.flat_map(|convoy| convoy.members).map(Span::cell).collect(), dead: Vec::new() }
}

/// A sky full of travelers, and a few convoys. Travelers pile up along the roads, and towns grow there. A town that
/// grows reaches into more lanes and catches more travelers, so it can go on growing for thousands of Steps.
fn frontier(field: Field, seed: u32) -> Cells {
    /// It places the convoys. About one stream in 600 keeps both the towns and the sky busy to Step 3,000 on the
    /// default field with the default seed, and this one was picked among those by eye.
    const STREAM: u64 = 198_833;
    /// No traveler is placed where it would stop a convoy sooner than this.
    const SHORTEST_ROAD: i32 = 30;
    let (land, mut dice) = (Land { field, seed, sites: Vec::new() }, Dice::new(seed.into(), STREAM));
    // Roads block lanes, whose number grows with the sides of the field and not with its area.
    let wanted = (field.width + field.height).div_ceil(110) as usize;
    let places = repeat_with(|| (dice.below(field.width), dice.below(field.height))).take(field.cells());
    let convoys: Vec<Convoy> = places.filter_map(|place| land.convoy(place)).take(wanted).collect();
    let in_the_way: HashSet<Position> =
        convoys.iter().flat_map(|convoy| land.slots_in_the_way(convoy, SHORTEST_ROAD)).collect();
    let travelers = land.travelers(0, 0).map(|(position, _)| position).filter(|slot| !in_the_way.contains(slot));
    let alive = convoys.iter().flat_map(|convoy| convoy.members).chain(travelers);
    Cells { alive: alive.map(Span::cell).collect(), dead: Vec::new() }
}
