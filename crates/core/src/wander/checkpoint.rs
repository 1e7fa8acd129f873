//! Copies of an engine. They cost what the tiles in use cost, whatever the size of the field.

use alloc::vec::Vec;

use super::clocks::Clocks;
use super::engine::Wander;
use super::head_starts::HeadStarts;
use super::history::TileHistory;
use super::layout::PLANES;
use super::rules::Rules;
use super::tiles::Origins;
use crate::bits::Strip;
use crate::field::Field;
use crate::storage::{OutOfMemory, make_room};

/// The state of an engine at one moment, to go back to later.
///
/// ```
/// use pastlife_core::wander::{Checkpoint, Rules, Wander};
/// use pastlife_core::{Automaton, Field, Span, Tool, Topology};
///
/// let field = Field { width: 256, height: 256, topology: Topology::Toroidal };
/// let mut engine = Wander::new(field, 27, Rules::default()).unwrap();
/// engine.paint(Tool::Alive, &[Span::cell((8, 8))]);
///
/// let mut checkpoint = Checkpoint::default();
/// engine.save_checkpoint(&mut checkpoint).unwrap();
/// engine.step(7);
/// engine.load_checkpoint(&checkpoint).unwrap();
/// assert!(engine.generation() == 0 && engine.is_alive((8, 8)));
/// ```
#[derive(Debug, Default)]
pub struct Checkpoint {
    /// `None` until something is saved.
    header: Option<Header>,
    head_starts: HeadStarts,
    tiles: Vec<SavedTile>,
}

/// The state that belongs to no location.
#[derive(Clone, Copy, Debug)]
struct Header {
    field: Field,
    seed: u32,
    rules: Rules,
    clocks: Clocks,
    generation: u64,
    last_move: u64,
}

#[derive(Debug)]
struct SavedTile {
    number: usize,
    alive: Strip,
    occupied: Strip,
    planes: [Strip; PLANES],
    history: TileHistory,
    origins: Origins,
}

impl Checkpoint {
    /// The field that it was saved from, once it has been saved.
    pub fn field(&self) -> Option<Field> {
        self.header.map(|header| header.field)
    }

    /// The memory that it holds, in bytes.
    pub fn memory_bytes(&self) -> usize {
        self.tiles.capacity() * size_of::<SavedTile>() + self.head_starts.memory_bytes()
    }
}

impl Wander {
    /// The memory that a new checkpoint would take now, in bytes.
    pub fn checkpoint_bytes(&self) -> usize {
        self.tiles.in_use().len() * size_of::<SavedTile>() + self.head_starts.memory_bytes()
    }

    /// Writes over a checkpoint. It allocates only if the checkpoint is too small.
    pub fn save_checkpoint(&self, checkpoint: &mut Checkpoint) -> Result<(), OutOfMemory> {
        make_room(&mut checkpoint.tiles, self.tiles.in_use().len())?;
        checkpoint.head_starts.copy_from(&self.head_starts)?;
        checkpoint.header = Some(self.header());
        checkpoint.tiles.clear();
        self.tiles.in_use().iter().for_each(|number| checkpoint.tiles.push(self.saved_tile(number)));
        Ok(())
    }

    /// Goes back to a checkpoint, which must have been saved from the same field. It allocates only if the checkpoint
    /// knows of more pasted entities than this engine ever did.
    pub fn load_checkpoint(&mut self, checkpoint: &Checkpoint) -> Result<(), OutOfMemory> {
        self.head_starts.copy_from(&checkpoint.head_starts)?;
        self.start_loading(checkpoint.header.expect("the checkpoint has been saved"), checkpoint.tiles.len());
        checkpoint.tiles.iter().for_each(|tile| self.load_tile(tile));
        Ok(())
    }

    /// A new engine in the state of a checkpoint that has been saved.
    pub fn from_checkpoint(checkpoint: &Checkpoint) -> Result<Self, OutOfMemory> {
        let header = checkpoint.header.expect("the checkpoint has been saved");
        let mut engine = Self::new(header.field, header.seed, header.rules)?;
        engine.load_checkpoint(checkpoint)?;
        Ok(engine)
    }

    /// Makes this engine equal to a new one with the same field, in the memory that it has.
    pub fn clear(&mut self, seed: u32, rules: Rules) {
        let (field, clocks) = (self.grid.field(), Clocks::new(&rules));
        self.head_starts = HeadStarts::default();
        self.start_loading(Header { field, seed, rules, clocks, generation: 0, last_move: 0 }, 0);
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let mut clone = Self::new(self.grid.field(), self.seed, self.rules)?;
        clone.head_starts.copy_from(&self.head_starts)?;
        clone.start_loading(self.header(), self.tiles.in_use().len());
        self.tiles.in_use().iter().for_each(|number| clone.load_tile(&self.saved_tile(number)));
        Ok(clone)
    }

    fn header(&self) -> Header {
        let &Self { seed, rules, clocks, generation, last_move, .. } = self;
        Header { field: self.grid.field(), seed, rules, clocks, generation, last_move }
    }

    #[inline(never)]
    fn saved_tile(&self, number: usize) -> SavedTile {
        let slot = self.tiles.slot(number);
        SavedTile {
            number,
            alive: *self.alive.strip(&self.grid, number),
            occupied: *self.occupied.strip(&self.grid, number),
            planes: self.tiles.planes.get(number).0,
            history: self.tiles.histories.of(slot).copied(),
            origins: self.tiles.origins[slot],
        }
    }

    fn start_loading(&mut self, header: Header, tiles: usize) {
        assert!(header.field == self.grid.field());
        (self.seed, self.rules, self.clocks) = (header.seed, header.rules, header.clocks);
        (self.generation, self.last_move, self.latches_are_off) = (header.generation, header.last_move, false);
        for plane in [&mut self.alive, &mut self.spare, &mut self.occupied] {
            plane.clear(&self.grid, self.tiles.in_use());
        }
        self.tiles.clear(tiles);
    }

    #[inline(never)]
    fn load_tile(&mut self, tile: &SavedTile) {
        self.alive.write(&self.grid, tile.number, &tile.alive);
        self.occupied.write(&self.grid, tile.number, &tile.occupied);
        let slot = self.tiles.insert(tile.number);
        self.tiles.planes.get_mut(tile.number).0 = tile.planes;
        self.tiles.histories.set_tile(slot, &tile.history);
        self.tiles.origins[slot] = tile.origins;
    }
}
