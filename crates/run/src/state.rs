//! One moment of a run.

use pastlife_core::Automaton;
use pastlife_experiments::{Checkpoint, Result, Trace, World};

use crate::traced::Traced;
use crate::{Boards, Edit, Opening, TimedEdit, Variation};

pub(crate) struct State {
    pub original: Traced,
    pub twin: Option<(Traced, Variation)>,
    /// How many of the log's edits have been made.
    pub applied: usize,
}

/// A compact copy of a [`State`], which can only be loaded.
pub(crate) struct SavedState {
    original: Traced<Checkpoint>,
    twin: Option<(Traced<Checkpoint>, Variation)>,
    pub applied: usize,
    pub generation: u64,
    pub is_traced: bool,
}

impl SavedState {
    pub fn memory_bytes(&self) -> usize {
        self.original.memory_bytes() + self.twin.as_ref().map_or(0, |(twin, _)| twin.memory_bytes())
    }

    /// Whether it is untouched by a change to the log after the first `kept` edits, at `generation`.
    pub fn precedes(&self, kept: usize, generation: u64) -> bool {
        self.applied <= kept && self.generation <= generation
    }

    fn new_twin(&self, with_trace: bool) -> Result<Option<(Traced, Variation)>> {
        let Some((twin, variation)) = &self.twin else { return Ok(None) };
        Ok(Some((Traced::from_saved(twin, with_trace)?, variation.clone())))
    }
}

impl State {
    pub fn new(world: World, applied: usize) -> Self {
        Self { original: world.into(), twin: None, applied }
    }

    pub fn world(&self) -> &World {
        &self.original.world
    }

    pub fn boards(&self) -> Boards<'_> {
        let twin = self.twin.as_ref().map(|(twin, _)| twin);
        Boards {
            world: self.world(),
            twin: twin.map(|twin| &twin.world),
            trace: self.original.trace.as_ref(),
            twin_trace: twin.and_then(|twin| twin.trace.as_ref()),
        }
    }

    pub fn generation(&self) -> u64 {
        self.world().generation()
    }

    /// The board, and then any twin.
    fn each(&self) -> impl Iterator<Item = &Traced> {
        [&self.original].into_iter().chain(self.twin.as_ref().map(|(twin, _)| twin))
    }

    fn each_mut(&mut self) -> impl Iterator<Item = &mut Traced> {
        [&mut self.original].into_iter().chain(self.twin.as_mut().map(|(twin, _)| twin))
    }

    pub fn is_traced(&self) -> bool {
        self.each().all(|board| board.trace.is_some())
    }

    /// Begins its traces, as if the run opened here.
    pub fn open_traces(&mut self) -> Result<()> {
        self.each_mut().try_for_each(|board| Trace::opening(&board.world).map(|trace| board.trace = Some(trace)))
    }

    pub fn drop_traces(&mut self) {
        self.each_mut().for_each(|board| board.trace = None);
    }

    pub fn memory_bytes(&self) -> usize {
        self.each().map(|board| board.memory_bytes()).sum()
    }

    pub fn try_clone(&self) -> Result<Self> {
        let twin = self.twin.as_ref().map(|(twin, variation)| twin.try_clone().map(|twin| (twin, variation.clone())));
        Ok(Self { original: self.original.try_clone()?, twin: twin.transpose()?, applied: self.applied })
    }

    /// The memory that [`Self::save`] would take now.
    pub fn saved_bytes(&self) -> usize {
        self.each().map(Traced::saved_bytes).sum()
    }

    /// `spare` is a saved state that is no longer needed, whose memory is used again.
    pub fn save(&self, spare: Option<SavedState>) -> Result<SavedState> {
        let (spare_original, spare_twin) = spare.map_or((None, None), |spare| (Some(spare.original), spare.twin));
        let twin = match &self.twin {
            Some((twin, variation)) => Some((twin.save(spare_twin.map(|(twin, _)| twin))?, variation.clone())),
            None => None,
        };
        let (original, is_traced) = (self.original.save(spare_original)?, self.is_traced());
        Ok(SavedState { original, twin, applied: self.applied, generation: self.generation(), is_traced })
    }

    /// `with_traces` takes any that were saved.
    pub fn from_saved(saved: &SavedState, with_traces: bool) -> Result<Self> {
        let original = Traced::from_saved(&saved.original, with_traces)?;
        Ok(Self { original, twin: saved.new_twin(with_traces)?, applied: saved.applied })
    }

    /// Goes to a saved state, in the memory that it has if it can. If there is no room for an engine, it is as it was.
    pub fn load(&mut self, saved: &SavedState, with_traces: bool) -> Result<()> {
        match (&mut self.twin, &saved.twin) {
            (Some((twin, variation)), Some((saved_twin, saved_variation)))
                if twin.world.has_room_for(&saved_twin.world) =>
            {
                self.original.load(&saved.original, with_traces)?;
                twin.load(saved_twin, with_traces)?;
                variation.clone_from(saved_variation);
            }
            _ => {
                let twin = saved.new_twin(with_traces)?;
                self.original.load(&saved.original, with_traces)?;
                self.twin = twin;
            }
        }
        self.applied = saved.applied;
        Ok(())
    }

    /// Goes to the opening of a run, with no trace. If it fails, it is as it was.
    pub fn load_opening(&mut self, opening: &Opening) -> Result<()> {
        opening.build_over(&mut self.original.world)?;
        (self.original.trace, self.twin, self.applied) = (None, None, 0);
        Ok(())
    }

    /// Whether it is untouched by a change to the log after the first `kept` edits, at `generation`.
    pub fn precedes(&self, kept: usize, generation: u64) -> bool {
        self.applied <= kept && self.generation() <= generation
    }

    /// Whether the next of `edits` belongs to its generation.
    pub fn has_edit_due(&self, edits: &[TimedEdit]) -> bool {
        edits.get(self.applied).is_some_and(|next| next.generation <= self.generation())
    }

    /// Does one piece of a replay: it makes the edit that is due, or else steps towards `goal`, as far as the next edit.
    pub fn replay_piece(&mut self, edits: &[TimedEdit], goal: u64) -> Result<()> {
        if self.has_edit_due(edits) {
            self.apply(&edits[self.applied].edit)?;
            self.applied += 1;
        } else {
            let end = edits.get(self.applied).map_or(goal, |next| next.generation.min(goal));
            // One that runs out of memory for its trace goes on without, so that twins stay at the same Step.
            let traced = self.each_mut().try_for_each(|board| board.step_until(end));
            if traced.is_err() {
                self.drop_traces();
                self.each_mut().try_for_each(|board| board.step_until(end))?;
            }
            traced?;
        }
        Ok(())
    }

    /// Replays to `goal`, with every edit up to it.
    pub fn replay(&mut self, edits: &[TimedEdit], goal: u64) -> Result<()> {
        while self.generation() < goal || self.has_edit_due(edits) {
            self.replay_piece(edits, goal)?;
        }
        Ok(())
    }

    /// Makes an edit on the board and on any twin. If it fails, they are as they were.
    pub fn apply(&mut self, edit: &Edit) -> Result<()> {
        match (edit, &mut self.twin) {
            (Edit::Compare(None), _) => self.twin = None,
            (Edit::Compare(Some(variation)), _) => {
                self.twin = Some((self.original.twin(variation)?, variation.clone()));
            }
            (Edit::Rules(rules), Some((twin, variation))) => twin.world.set_rules(variation.twin_rules(*rules)?)?,
            (_, Some((twin, _))) => twin.apply(edit)?,
            (_, None) => {}
        }
        self.original.apply(edit)
    }
}
