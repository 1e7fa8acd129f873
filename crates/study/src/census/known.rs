//! Remembering what groups of cells turned out to be. Nearly every group is one that has been seen before.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, RwLock};

use pastlife_core::rewind;
use pastlife_experiments::{Result, Rules};

use super::dish::Group;
use super::separate::separate;
use crate::identify::Identification;
use crate::identify::cycle::Cycle;
use crate::identify::points::{Bounds, shift_between};
use crate::identify::specimen::{Content, Specimen};

/// When the remembered groups have more cells than this in all, they are forgotten, so that memory stays level.
const MAX_CELLS: usize = 200_000;

/// One object, in the phase and orientation in which it was found.
pub(super) struct Object {
    pub cycle: Cycle,
    pub identification: Identification,
    /// Most objects never need a clip, so it is cut when it is first asked for.
    clip: OnceLock<Result<String>>,
}

impl Object {
    pub fn clip(&self) -> Result<String> {
        self.clip.get_or_init(|| Ok(pastlife_formats::clip::write(&self.cycle.clip()?))).clone()
    }
}

pub(super) type Objects = Option<Arc<[Arc<Object>]>>;

/// The objects in a specimen, or `None` unless its living cells repeat from the start.
pub(super) fn objects_in_specimen(specimen: &Specimen) -> Result<Objects> {
    let named = |cycle: Cycle| -> Result<Arc<Object>> {
        Ok(Arc::new(Object { identification: Identification::of_cycle(&cycle)?, cycle, clip: OnceLock::new() }))
    };
    separate(specimen)?.map(|cycles| cycles.into_iter().map(named).collect()).transpose()
}

#[derive(Default)]
struct Remembered {
    /// A key has one number for each cell of a group.
    groups: HashMap<Vec<u64>, Objects>,
    cells: usize,
}

/// An answer depends only on the group, so what is remembered changes the speed of a census and nothing else.
pub(super) struct KnownGroups {
    rules: rewind::Rules,
    remembered: RwLock<Remembered>,
}

impl KnownGroups {
    pub fn new(rules: rewind::Rules) -> Self {
        Self { rules, remembered: RwLock::default() }
    }

    /// The objects in a group that lies on old ground, or `None` if it does not repeat by itself.
    pub fn objects_in(&self, group: &Group) -> Result<Objects> {
        let points = group.iter().map(|&((x, y), _)| (x as i32, y as i32));
        let corner = Bounds::of(points.clone()).unwrap_or_default().first;
        let cells = points.zip(group).map(|(point, &(_, cell))| (shift_between(corner, point), cell));
        let key: Vec<u64> = (cells.clone())
            .map(|((x, y), cell)| {
                let memory = u64::from(cell.history) << 11 | u64::from(cell.depth) << 5 | u64::from(cell.rewind_steps);
                memory << 20 | (y as u64) << 10 | x as u64
            })
            .collect();
        if let Some(objects) = self.remembered.read().expect("no thread has panicked").groups.get(&key) {
            return Ok(objects.clone());
        }

        let contents = cells.map(|(point, cell)| (point, Content::Cell(cell))).collect();
        let specimen =
            Specimen { rules: Rules::Rewind(self.rules), seed: 0, ground_age: Specimen::OLD_GROUND, contents };
        let objects = objects_in_specimen(&specimen)?;

        let mut remembered = self.remembered.write().expect("no thread has panicked");
        if remembered.cells > MAX_CELLS {
            *remembered = Remembered::default();
        }
        remembered.cells += key.len();
        remembered.groups.insert(key, objects.clone());
        Ok(objects)
    }
}
