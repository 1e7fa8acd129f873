//! Splitting a specimen into objects, and remembering what each group of its cells turned out to be. Nearly every group
//! is one that has been seen before.

use std::collections::HashMap;
use std::sync::{Arc, RwLock};

use pastlife_experiments::{Result, Rules};

use super::object::Object;
use super::part::Part;
use super::points::{REACH, any_near, clusters, shift_between};
use super::separate::separate;
use super::specimen::{Content, Specimen};

/// When the keys of the remembered groups have more numbers than this, they are forgotten, so that memory stays level.
const MAX_NUMBERS: usize = 600_000;
/// A group that does not repeat by itself takes in those this near, in turn. The parts of a slow oscillator may have
/// forgotten the cells between them.
const WIDER_REACHES: [i32; 4] = [6, 6, 12, 18];

type Key = Vec<u32>;
type Objects = Option<Arc<[Arc<Object>]>>;

#[derive(Default)]
struct Remembered {
    rules: Option<Rules>,
    groups: HashMap<Key, Objects>,
    numbers: usize,
}

/// An answer depends only on the group, so what is remembered changes the speed of a search and nothing else.
#[derive(Default)]
pub(crate) struct KnownGroups(RwLock<Remembered>);

impl KnownGroups {
    /// The objects that a specimen is made of at Step `now`, or `None` unless each repeats by itself from then on.
    pub fn parts_of(&self, specimen: &Specimen, now: usize) -> Result<Option<Vec<Part>>> {
        let group = |places: Vec<usize>| specimen.with(places.into_iter().map(|place| specimen.contents[place]));
        let mut waiting: Vec<Specimen> = clusters(&specimen.points(), REACH).into_iter().map(group).collect();
        let mut settled: Vec<(Specimen, Arc<[Arc<Object>]>)> = Vec::new();
        while let Some(mut group) = waiting.pop() {
            let (mut objects, mut reaches) = (self.objects_in(&group)?, WIDER_REACHES.into_iter());
            while objects.is_none() {
                let Some(reach) = reaches.next() else { return Ok(None) };
                let (points, around) = (group.points(), group.bounds().padded(reach));
                let is_near = |other: &Specimen| {
                    other.contents.iter().any(|&(point, _)| around.contains(point) && any_near(&points, point, reach))
                };
                let mut near: Vec<Specimen> = waiting.extract_if(.., |other| is_near(other)).collect();
                near.extend(settled.extract_if(.., |(other, _)| is_near(other)).map(|(other, _)| other));
                if !near.is_empty() {
                    group = specimen.with(near.into_iter().chain([group]).flat_map(|each| each.contents));
                    objects = self.objects_in(&group)?;
                }
            }
            settled.extend(objects.map(|objects| (group, objects)));
        }
        let parts = settled.iter().enumerate().flat_map(|(number, (group, objects))| {
            let corner = group.bounds().first;
            objects.iter().map(move |object| Part::new(object.clone(), corner, now, number))
        });
        Ok(Some(parts.collect()))
    }

    /// The objects in a group, whose points count from its corner, or `None` if it does not repeat by itself.
    pub fn objects_in(&self, group: &Specimen) -> Result<Objects> {
        let key = key_of(group);
        let remembered = self.0.read().expect("no thread has panicked");
        if let Some(objects) = remembered.groups.get(&key).filter(|_| remembered.rules == Some(group.rules)) {
            return Ok(objects.clone());
        }
        drop(remembered);

        let corner = group.bounds().first;
        let at_origin = group.with(group.contents.iter().map(|&(point, it)| (shift_between(corner, point), it)));
        let object = |(specimen, cycle)| Object::new(&specimen, cycle).map(Arc::new);
        let objects: Objects =
            separate(&at_origin)?.map(|found| found.into_iter().map(object).collect()).transpose()?;

        let mut remembered = self.0.write().expect("no thread has panicked");
        if remembered.numbers > MAX_NUMBERS || remembered.rules != Some(group.rules) {
            *remembered = Remembered { rules: Some(group.rules), ..Remembered::default() };
        }
        remembered.numbers += key.len();
        remembered.groups.insert(key, objects.clone());
        Ok(objects)
    }
}

/// All of a group that decides its future, wherever it lies.
fn key_of(group: &Specimen) -> Key {
    let (corner, mut key) = (group.bounds().first, Vec::with_capacity(3 * group.contents.len() + 3));
    for (point, content) in [(corner, Content::Cell(group.ground))].iter().chain(&group.contents) {
        let (x, y) = shift_between(corner, *point);
        key.push((y as u32) << 16 | x as u32);
        match content {
            Content::Cell(cell) => {
                key.extend([cell.history, u32::from_le_bytes([cell.depth, cell.rewind_steps, 0, 0])]);
            }
            Content::Entity(entity) => {
                let heading = entity.heading.map_or(0, |heading| heading as u8 + 1);
                let flags = u8::from(entity.alive) << 2 | u8::from(entity.latched) << 1 | u8::from(entity.clockwise);
                key.push(u32::from_le_bytes([heading, entity.compass as u8, flags, 0]));
                key.extend(
                    [entity.history, entity.age].into_iter().flat_map(|bits| [bits as u32, (bits >> 32) as u32]),
                );
            }
        }
    }
    key
}
