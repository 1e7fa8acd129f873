//! Copies of an engine. They cost what the tiles in use cost, whatever the size of the field.

use alloc::vec::Vec;

use super::engine::Rewind;
use super::layout::SCRATCH;
use super::rules::Rules;
use crate::bits::Strip;
use crate::field::Field;
use crate::storage::{OutOfMemory, make_room};

/// The state of an engine at one moment, to go back to later.
///
/// ```
/// use pastlife_core::rewind::{Checkpoint, Rewind, Rules};
/// use pastlife_core::{Automaton, Field, Span, Tool, Topology};
///
/// let field = Field { width: 1024, height: 1024, topology: Topology::Toroidal };
/// let mut engine = Rewind::new(field, Rules::default()).unwrap();
/// engine.paint(Tool::Alive, &[Span { x: 4, y: 5, length: 3 }]);
///
/// let mut checkpoint = Checkpoint::default();
/// engine.save_checkpoint(&mut checkpoint).unwrap();
/// assert!(checkpoint.memory_bytes() < engine.memory_bytes() / 100);
///
/// engine.step(7);
/// engine.load_checkpoint(&checkpoint).unwrap();
/// assert!(engine.generation() == 0 && engine.is_alive((4, 5)));
/// ```
#[derive(Debug, Default)]
pub struct Checkpoint {
    /// `None` until something is saved.
    field: Option<Field>,
    rules: Rules,
    generation: u64,
    tiles: Vec<SavedTile>,
}

#[derive(Debug)]
struct SavedTile {
    number: usize,
    alive: Strip,
    planes: [Strip; SCRATCH],
}

impl Checkpoint {
    /// The field that it was saved from, once it has been saved.
    pub fn field(&self) -> Option<Field> {
        self.field
    }

    /// The memory that it holds, in bytes.
    pub fn memory_bytes(&self) -> usize {
        self.tiles.capacity() * size_of::<SavedTile>()
    }
}

impl Rewind {
    /// The memory that a new checkpoint would take now, in bytes.
    pub fn checkpoint_bytes(&self) -> usize {
        self.tiles.in_use().len() * size_of::<SavedTile>()
    }

    /// Writes over a checkpoint. It allocates only if the checkpoint is too small.
    pub fn save_checkpoint(&self, checkpoint: &mut Checkpoint) -> Result<(), OutOfMemory> {
        make_room(&mut checkpoint.tiles, self.tiles.in_use().len())?;
        (checkpoint.field, checkpoint.rules, checkpoint.generation) =
            (Some(self.grid.field()), self.rules, self.generation);
        checkpoint.tiles.clear();
        for number in self.tiles.in_use().iter() {
            let planes = *self.tiles.get(number).0.first_chunk().expect("the scratch planes come last");
            checkpoint.tiles.push(SavedTile { number, alive: *self.alive.strip(&self.grid, number), planes });
        }
        Ok(())
    }

    /// Goes back to a checkpoint, which must have been saved from the same field. In 015 this never fails.
    pub fn load_checkpoint(&mut self, checkpoint: &Checkpoint) -> Result<(), OutOfMemory> {
        assert!(checkpoint.field == Some(self.grid.field()));
        self.start_over(checkpoint.generation);
        checkpoint.tiles.iter().for_each(|tile| self.load_tile(tile.number, &tile.alive, &tile.planes));
        self.set_rules(checkpoint.rules);
        Ok(())
    }

    /// A new engine in the state of a checkpoint that has been saved.
    pub fn from_checkpoint(checkpoint: &Checkpoint) -> Result<Self, OutOfMemory> {
        let mut engine = Self::new(checkpoint.field.expect("the checkpoint has been saved"), Rules::default())?;
        engine.load_checkpoint(checkpoint)?;
        Ok(engine)
    }

    /// Makes this engine equal to a new one with the same field, in the memory that it has.
    pub fn clear(&mut self, rules: Rules) {
        self.start_over(0);
        self.set_rules(rules);
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let mut clone = Self::new(self.grid.field(), Rules::default())?;
        clone.start_over(self.generation);
        for tile in self.tiles.in_use().iter() {
            clone.load_tile(tile, self.alive.strip(&self.grid, tile), &self.tiles.get(tile).0);
        }
        clone.set_rules(self.rules);
        Ok(clone)
    }

    /// Makes the whole field untouched.
    fn start_over(&mut self, generation: u64) {
        (self.generation, self.sweeps_left) = (generation, 0);
        self.alive.clear(&self.grid, self.tiles.in_use());
        self.spare.clear(&self.grid, self.tiles.in_use());
        self.tiles.clear();
        self.tiles.set_ground(generation);
    }

    #[inline(never)]
    fn load_tile(&mut self, number: usize, alive: &Strip, planes: &[Strip]) {
        self.tiles.planes_to_edit(number).copy_from_slice(&planes[..SCRATCH]);
        self.alive.write(&self.grid, number, alive);
    }
}
