//! What a view of time has to keep beside a world as it steps, because the world itself forgets it.

mod numbers;

use std::sync::OnceLock;

use pastlife_core::{Automaton, Classes, Grid, Position, Span, count_cells_in};

pub(crate) use self::numbers::{Numbers, Survey};
use crate::experiment::Experiment;
use crate::registry::for_experiment;
use crate::{Clip, Result, World};

/// A number for each cell of a world. Its experiment says what a Step does to that, and an edit puts it back to 0.
///
/// In 015 it counts the Steps in which the cell went back, and in 027 it counts down from when a traveler was there.
///
/// ```
/// use pastlife_experiments::{Configuration, ExperimentId, Trace};
///
/// let mut world = Configuration::default_for(ExperimentId::Rewind).build()?;
/// let mut trace = Trace::opening(&world)?;
/// trace.step(&mut world, 100)?;
/// assert!(trace.clock(&world, (80, 80)).is_some_and(|clock| clock < 100));
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
#[derive(Debug)]
pub struct Trace {
    numbers: Numbers,
    /// It is made when it is first asked for after a change.
    survey: OnceLock<Survey>,
}

impl Trace {
    /// The trace of a world at the start of a run.
    pub fn opening(world: &World) -> Result<Self> {
        let mut trace = Self::blank(world)?;
        for_experiment!(World(engine) = world => E::open_trace(engine, trace.change()))?;
        Ok(trace)
    }

    /// The trace of a world whose every cell has just been painted.
    pub fn blank(world: &World) -> Result<Self> {
        Ok(Self { numbers: Numbers::zeroes(world.grid())?, survey: OnceLock::new() })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { numbers: self.numbers.try_clone()?, survey: self.survey.clone() })
    }

    pub fn memory_bytes(&self) -> usize {
        self.numbers.memory_bytes()
    }

    /// Steps a world and its trace together. If it fails, the trace is of no more use.
    pub fn step(&mut self, world: &mut World, steps: u64) -> Result<()> {
        let traced = steps.min(world.description().trace_steps);
        if traced < steps {
            *self = Self::blank(world)?;
            world.step(steps - traced);
        }
        for_experiment!(World(engine) = world => (0..traced).try_for_each(|_| E::step_traced(engine, self.change())))
    }

    /// Notes that the cells of `spans` have been painted.
    pub fn forget(&mut self, grid: &Grid, spans: &[Span]) {
        spans.iter().flat_map(|&span| grid.cover(span)).for_each(|(word, cells)| self.change().clear(word, cells));
    }

    /// Notes that a clip is about to be pasted into `world`.
    pub fn forget_under(&mut self, world: &World, clip: &Clip, corner: Position) -> Result<()> {
        for (first, span) in clip.region_at(corner, world.field())?.spans(world.field()) {
            for (place, position) in (first..).zip(span.positions()) {
                let (word, bit) = world.grid().locate(position);
                if self.numbers.get(word, bit) != 0 && world.paste_replaces(position, clip, place) {
                    self.change().clear(word, 1 << bit);
                }
            }
        }
        Ok(())
    }

    pub fn number(&self, grid: &Grid, position: Position) -> u64 {
        let (word, bit) = grid.locate(position);
        self.numbers.get(word, bit)
    }

    pub fn set_number(&mut self, grid: &Grid, position: Position, number: u64) -> Result<()> {
        let (word, bit) = grid.locate(position);
        self.change().set(word, 1 << bit, number)
    }

    /// Eight binary places of the numbers of a word's cells, from `lowest` up. None is above `ceiling`.
    pub fn places(&self, word: usize, lowest: u32, ceiling: u64) -> [u64; 8] {
        self.numbers.places(word, lowest, ceiling)
    }

    pub(crate) fn survey(&self, grid: &Grid) -> Survey {
        *self.survey.get_or_init(|| self.numbers.survey(grid))
    }

    fn change(&mut self) -> &mut Numbers {
        self.survey.take();
        &mut self.numbers
    }

    /// A cell's clock, in an experiment whose cells have one. It is below 0 if a pasted cell has gone back that far.
    pub fn clock(&self, world: &World, position: Position) -> Option<i64> {
        for_experiment!(World(_) = world => E::clock(world.generation(), self.number(world.grid(), position)))
    }

    /// The cells of a word in each class of the experiment's view of time.
    pub fn classes(&self, world: &World, word: usize) -> Classes {
        for_experiment!(World(engine) = world => E::traced_classes(engine, &self.numbers, word))
    }

    /// The number of cells in each of those classes.
    pub fn class_counts(&self, world: &World) -> [u32; 8] {
        let mut counts = count_cells_in(&world.words_in_use(), |word| self.classes(world, word));
        counts[0] = world.field().cells() as u32 - counts[1..].iter().sum::<u32>();
        counts
    }
}
