//! Guns and puffers: a *source* that repeats, and sends out *streams* of objects.
//!
//! Seen from the source, a machine is the same after one period, except at the far end of each stream:
//!
//! ```text
//! then    SOURCE  o   o   o         x
//! now     SOURCE  o   o   o   o        x
//!         └── the same ───┘   └ changed ┘
//! ```
//!
//! So two whole states are compared, cell by cell. All that has changed must be objects that repeat by themselves. Those
//! that there are now more of are what it makes, and the rest, like `x`, are left from its start. None of them may be on
//! a course to meet the source, each other, or anything that is yet to be made.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use pastlife_experiments::Result;

use super::code::{apgcode_of, machine_code, needs_memory};
use super::ground::OpenGround;
use super::known::KnownGroups;
use super::landmark::Landmark;
use super::object::Object;
use super::orbit::Orbit;
use super::part::{Part, Track};
use super::points::{Bounds, Point, REACH, clusters, moved, times};
use super::scene::Scene;
use super::specimen::{Specimen, memory};

/// One search ends once the states that it has compared have so many cells in all.
const MAX_CELLS_COMPARED: usize = 200_000;
/// A larger island among what has changed is a trail that is all of a piece, and would take very long to take apart.
const MAX_ISLAND: usize = 200;
/// A stream is followed until it is so many times as long as it has had time to become.
const FORESIGHT: usize = 16;

#[derive(Debug)]
pub(crate) struct Machine {
    /// The living cells that are not yet objects of their own, by the Steps of the specimen that it came from.
    pub source: Orbit,
    pub code: String,
    pub needs_memory: bool,
    /// The period of the whole state, which is a multiple of that of the source.
    pub hidden_period: usize,
    /// What it makes in one period of the source.
    pub makes: Vec<Arc<Object>>,
    /// Objects of other kinds, from before it ran smoothly.
    pub leftovers: Vec<Part>,
    /// The whole state of the source at some Step, with what it has made and is still close by.
    pub settled: Specimen,
    /// A Step by which it had been seen to repeat.
    pub seen_by: usize,
}

impl Machine {
    /// The longest period of its whole state and of those of what it makes.
    pub fn longest_period(&self) -> usize {
        self.makes.iter().map(|object| object.cycle.hidden_period).fold(self.hidden_period, usize::max)
    }

    /// The machine that `start` is at Step `step`, if it repeats after one of some periods, which are in order.
    pub fn find(start: &Specimen, step: usize, periods: &[usize], known: &KnownGroups) -> Result<Option<Self>> {
        let mut ground = OpenGround::new(start)?;
        let (mut landmark, mut frames) = (Landmark::new(&ground), Vec::new());
        let then = Scene::new(landmark.specimen.clone());
        let mut compared = 0;
        for &period in periods {
            while ground.now < period {
                ground.step(1)?;
                landmark.note_step(&ground);
                frames.push(ground.living());
            }
            // What newborns do by their compasses is never the same twice.
            if ground.has_used_chance || ground.is_outgrown {
                break;
            }
            let now = Scene::new(ground.specimen());
            for shift in then.likely_shifts(&now, period) {
                if compared > MAX_CELLS_COMPARED {
                    return Ok(None);
                }
                compared += now.specimen.contents.len();
                let lap =
                    Lap { landmark: &landmark, then: &then, now: &now, frames: &frames, end: step + period, shift };
                if let Some(machine) = lap.machine(known)? {
                    return Ok(Some(machine));
                }
            }
        }
        Ok(None)
    }
}

/// What may be one period of a machine.
struct Lap<'a> {
    landmark: &'a Landmark,
    then: &'a Scene,
    now: &'a Scene,
    /// The living cells after each of its Steps.
    frames: &'a [Vec<Point>],
    /// The Step at which it ends.
    end: usize,
    shift: Point,
}

impl Lap<'_> {
    fn machine(&self, known: &KnownGroups) -> Result<Option<Machine>> {
        let (then, now, period) = (&self.then.specimen, &self.now.specimen, self.frames.len());
        if memory(then.ground) != memory(now.ground) {
            return Ok(None);
        }
        let [gone, come] = self.then.differences(self.now, self.shift, |a, b| self.landmark.same_content(a, b));
        if clusters(&come.bodies(), REACH).iter().any(|island| island.len() > MAX_ISLAND) {
            return Ok(None);
        }
        let Some(before) = known.parts_of(&gone, self.end - period)? else { return Ok(None) };
        let Some(mut after) = known.parts_of(&come, self.end)? else { return Ok(None) };
        let Some(makes) = surplus(&before, &after) else { return Ok(None) };
        let dead_in = |part: &Specimen| part.bodies().into_iter().filter(|&body| !part.is_alive(body)).count();
        let lays_road = dead_in(&come) > dead_in(&gone);
        if makes.is_empty() && !lays_road {
            return Ok(None);
        }

        let mut rest: Vec<BTreeSet<Point>> = self.frames.iter().map(|frame| frame.iter().copied().collect()).collect();
        let obstacles: Vec<Part> = after.extract_if(.., |part| part.is_lifeless()).collect();
        let ages: Vec<usize> = after.iter().map(|part| self.trace_back(part, &mut rest)).collect();
        let (source, bystanders) = self.split_source(rest, known)?;
        let Some(extent) = source.extent() else { return Ok(None) };
        let track = Track { orbit: &source, extent, origin: (0, 0), since: 0, heeds_memory: now.heeds_memory() };

        let is_stream =
            |part: &Part, age: usize| age > period && makes.iter().any(|made| likeness(made) == likeness(part));
        let streams: Vec<(&Part, usize)> = after.iter().zip(ages).filter(|&(part, age)| is_stream(part, age)).collect();
        let is_streamed = |made: &Part| streams.iter().any(|(part, _)| likeness(made) == likeness(part));
        let all: Vec<Track> = after.iter().chain(&bystanders).chain(&obstacles).map(Part::track).collect();
        // A road has no living cells to follow, so anything that moves might run into it.
        let may_hit_road = lays_road && all.iter().any(|&other| other.orbit.moves() && !other.keeps_pace_with(track));
        let laps = period / source.period();
        if may_hit_road || !makes.iter().all(is_streamed) || !self.is_way_clear(track, &all, &streams) {
            return Ok(None);
        }

        let makes: Vec<Arc<Object>> = makes.iter().step_by(laps).map(|part| part.object.clone()).collect();
        let is_leftover = |part: &&Part| makes.iter().all(|made| made.code != part.code());
        let settled = self.cut_out(&source, &streams);
        Ok(Some(Machine {
            code: machine_code(&source, makes.iter().map(|made| made.code.as_str())),
            needs_memory: needs_memory(&settled, period)?,
            hidden_period: period,
            leftovers: after.iter().chain(&bystanders).filter(is_leftover).cloned().collect(),
            makes,
            settled,
            seen_by: self.end,
            source,
        }))
    }

    /// Follows a part back in time, and on through the younger objects of its stream, for as long as their cells are
    /// there. It takes those out of `rest`, and returns the Steps that it went back.
    fn trace_back(&self, part: &Part, rest: &mut [BTreeSet<Point>]) -> usize {
        let period = self.frames.len();
        let keeps_pace = times(part.shift(), period as i32) == times(self.shift, part.period() as i32);
        let most = if keeps_pace { period } else { usize::MAX };
        let is_missing = |&age: &usize| {
            let (frame, shift) = (period - 1 - age % period, times(self.shift, (age / period) as i32));
            let cells = part.living_at(self.end as i64 - age as i64).map(|point| moved(point, shift));
            let is_there = cells.clone().all(|point| self.frames[frame].binary_search(&point).is_ok());
            cells.filter(|_| is_there).for_each(|point| _ = rest[frame].remove(&point));
            !is_there
        };
        (0..most).find(is_missing).unwrap_or(most)
    }

    /// Tells the source from any objects that merely keep pace with it.
    fn split_source(&self, mut rest: Vec<BTreeSet<Point>>, known: &KnownGroups) -> Result<(Orbit, Vec<Part>)> {
        let visited: Vec<Point> = rest.iter().flatten().copied().collect::<BTreeSet<_>>().into_iter().collect();
        let mut bystanders = Vec::new();
        for places in clusters(&visited, REACH) {
            let (area, last): (Vec<Point>, _) =
                (places.into_iter().map(|at| visited[at]).collect(), &rest[rest.len() - 1]);
            let is_inside = |body: Point| last.contains(&body) && area.binary_search(&body).is_ok();
            let parts = known.parts_of(&self.now.share(is_inside), self.end)?;
            let parts: Vec<Part> = parts.into_iter().flatten().filter(|part| !part.is_lifeless()).collect();
            let is_all_there_is = rest.iter().rev().zip(0..).all(|(frame, age)| {
                let cells = parts.iter().flat_map(|part| part.living_at(self.end as i64 - age));
                cells.clone().count() == area.iter().filter(|point| frame.contains(point)).count()
                    && cells.clone().all(|point| frame.contains(&point))
            });
            if is_all_there_is {
                rest.iter_mut().for_each(|frame| area.iter().for_each(|point| _ = frame.remove(point)));
                bystanders.extend(parts);
            }
        }
        let frames = rest.into_iter().map(Vec::from_iter).collect();
        Ok((Orbit::of(frames, self.end + 1 - self.frames.len(), self.shift), bystanders))
    }

    /// Whether none of the objects will meet the source, each other, or what the streams have yet to bring.
    fn is_way_clear(&self, source: Track, objects: &[Track], streams: &[(&Part, usize)]) -> bool {
        let (now, period) = (self.end as i64, self.frames.len());
        let crosses = |a: Track, b: Track, from: i64| !a.keeps_pace_with(b) && a.meets(b, from);
        let crosses_stream = |object: Track, &(oldest, age): &(&Part, usize)| {
            let oldest = oldest.track();
            !object.keeps_pace_with(oldest)
                && (1..FORESIGHT * (self.end.max(age) / period + 1)).any(|laps| {
                    let delay = (laps * period) as i64;
                    let younger = oldest.delayed(delay, times(self.shift, laps as i32));
                    object.meets(younger, now.max(now - age as i64 + delay))
                })
        };
        objects.iter().enumerate().all(|(number, &object)| {
            (object.keeps_pace_with(source) || object.steps_near(source, now).is_none())
                && !objects[..number].iter().any(|&other| crosses(object, other, now))
                && !streams.iter().any(|stream| crosses_stream(object, stream))
        })
    }

    /// The source as it is now, with those objects of its streams that are still close to it.
    fn cut_out(&self, source: &Orbit, streams: &[(&Part, usize)]) -> Specimen {
        let (now, period) = (self.end as i64, self.frames.len());
        let mut bodies: BTreeSet<Point> = source.at(now).collect();
        let ahead = Bounds::of((now..now + period as i64).flat_map(|step| source.at(step))).unwrap_or_default();
        for &(oldest, age) in streams {
            for laps in 1..=(age - 1) / period {
                let shift = times(self.shift, laps as i32);
                let cells = oldest.living_at(now - (laps * period) as i64).map(|point| moved(point, shift));
                if cells.clone().any(|point| ahead.padded(REACH).contains(point)) {
                    bodies.extend(cells);
                }
            }
        }
        let is_dead = |body| self.frames[period - 1].binary_search(&body).is_err();
        let is_kept = |body| bodies.contains(&body) || is_dead(body) && ahead.padded(REACH).contains(body);
        self.now.share(is_kept)
    }
}

/// What the objects of one stream have in common. Their whole codes may differ, by the dead entities beside them.
fn likeness(part: &Part) -> (&str, Point) {
    (apgcode_of(part.code()), part.shift())
}

/// The living objects that `after` has more of than `before`, with like ones together, or `None` if it lacks any.
fn surplus(before: &[Part], after: &[Part]) -> Option<Vec<Part>> {
    let mut kinds: BTreeMap<(&str, Point), Vec<&Part>> = BTreeMap::new();
    for part in after.iter().filter(|part| !part.is_lifeless()) {
        kinds.entry(likeness(part)).or_default().push(part);
    }
    for part in before.iter().filter(|part| !part.is_lifeless()) {
        kinds.get_mut(&likeness(part))?.pop()?;
    }
    Some(kinds.into_values().flatten().cloned().collect())
}
