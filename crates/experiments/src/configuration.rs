//! Rules and a start: all that is needed to reproduce a run that nobody has touched.

use pastlife_core::{Automaton, Field, Scatter, Tool, Topology};
use pastlife_patterns::{Cells, Pattern};

use crate::composition::Change;
use crate::numbers::widened;
use crate::{Composition, Description, Error, ExperimentId, Key, Result, Rules, Start, World, preset, refuse, typed};

/// The sides of the square fields that the page offers.
pub const FIELD_PROFILES: [u32; 7] = [80, 160, 320, 512, 1024, 2048, 4096];

/// Rules and a start: enough to reproduce a run that nobody has touched.
///
/// ```
/// use pastlife_experiments::{Configuration, ExperimentId, Key};
///
/// let configuration = Configuration::default_for(ExperimentId::Wander).with_typed(Key::Width, "40")?;
/// assert_eq!(configuration.build()?.field().width, 40);
/// assert!(configuration.with_typed(Key::Width, "2").is_err());
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Configuration {
    pub field: Field,
    pub seed: u32,
    pub start: Start,
    /// They also say which experiment this is.
    pub rules: Rules,
}

impl Configuration {
    pub fn default_for(experiment: ExperimentId) -> Self {
        Self {
            field: Field { width: 160, height: 160, topology: Topology::Toroidal },
            seed: experiment.description().number,
            start: Start::default_for(experiment.description()),
            rules: Rules::default_for(experiment),
        }
    }

    /// `composition` is one of those that `experiment` lists.
    pub fn of_composition(experiment: ExperimentId, composition: &Composition) -> Result<Self> {
        let mut built = Self::default_for(experiment);
        for &change in composition.changes {
            match change {
                Change::Side(side) => (built.field.width, built.field.height) = (side, side),
                Change::Preset(id) => built.start = Start::Preset(experiment.description().preset_named(id)?),
                Change::Pattern(rle) => built.start = Start::Pattern(rle.into()),
                Change::Random { density_percent, dead_percent } => {
                    built.start = Start::random(density_percent, dead_percent)?;
                }
                Change::Rule(id, value) => built.rules = built.rules.with(id, value)?,
            }
        }
        Ok(built)
    }

    /// The composition that this is, if any.
    pub fn composition(&self) -> Option<&'static Composition> {
        let experiment = self.experiment();
        self.description()
            .compositions
            .iter()
            .find(|known| Self::of_composition(experiment, known).as_ref() == Ok(self))
    }

    pub fn experiment(&self) -> ExperimentId {
        self.rules.experiment()
    }

    pub fn description(&self) -> &'static Description {
        self.experiment().description()
    }

    /// A copy with one value changed to what a person typed. An error names the value by its path.
    pub fn with_typed(&self, key: Key, text: &str) -> Result<Self> {
        let mut changed = self.clone();
        changed.set_typed(key, text).map_err(|error| error.at(key.path()))?;
        Ok(changed)
    }

    fn set_typed(&mut self, key: Key, text: &str) -> Result<()> {
        let side = || typed::whole(text, widened(&Field::SIDES)).map(|side| side as u32);
        let (density, dead) = match self.start {
            Start::Random { density_percent, dead_percent } => (density_percent, dead_percent),
            _ => (self.description().density_percent, 0.0),
        };
        match key {
            Key::Width => self.field.width = side()?,
            Key::Height => self.field.height = side()?,
            Key::Topology => {
                self.field.topology = typed::choice(text, &[Topology::Toroidal, Topology::Bounded], topology_key)?;
            }
            Key::Seed => self.seed = typed::whole(text, 0..=u32::MAX.into())? as u32,
            Key::Start if text == "random" => self.start = Start::random(density, dead)?,
            Key::Start => self.start = Start::Preset(self.description().preset_named(text)?),
            Key::Density => self.start = Start::random(typed::percent(text)?, dead)?,
            Key::Dead if !self.description().has_vacancies => refuse!(Unavailable, "This experiment has no entities."),
            Key::Dead => self.start = Start::random(density, typed::percent(text)?)?,
            Key::Rule(setting) => self.rules = self.rules.with_typed(setting, text)?,
        }
        Ok(())
    }

    /// The world at Step 0.
    pub fn build(&self) -> Result<World> {
        let cells = self.starting_cells()?;
        let mut world = World::empty(self.field, self.seed, self.rules)?;
        self.fill(&mut world, &cells);
        if let Start::Clip(clip) = &self.start {
            world.paste(clip, clip.centered_on(self.field))?;
        }
        Ok(world)
    }

    /// Whether [`Self::build_over`] needs no second engine. Pasting a clip can fail halfway, so that needs one.
    pub fn fits(&self, world: &World) -> bool {
        (self.field, self.experiment()) == (world.field(), world.rules().experiment())
            && !matches!(self.start, Start::Clip(_))
    }

    /// Turns `world` into the world at Step 0, in the same memory if it can. If it fails, `world` is as it was.
    pub fn build_over(&self, world: &mut World) -> Result<()> {
        if self.fits(world) {
            let cells = self.starting_cells()?;
            world.clear(self.seed, self.rules);
            self.fill(world, &cells);
        } else {
            *world = self.build()?;
        }
        Ok(())
    }

    /// The cells to paint. A random start and a clip have none.
    fn starting_cells(&self) -> Result<Cells> {
        match &self.start {
            Start::Random { .. } | Start::Clip(_) => Ok(Cells::default()),
            Start::Preset(preset) => preset.cells(self.field, self.seed),
            Start::Pattern(text) => {
                let pattern = Pattern::read_saved(text, self.description().has_vacancies);
                let pattern = pattern.map_err(|error| Error::from(error).at("start.text"))?;
                preset::place(pattern, "The starting pattern", self.field)
            }
        }
    }

    fn fill(&self, empty: &mut World, cells: &Cells) {
        if let Start::Random { density_percent, dead_percent } = self.start {
            empty.scatter(Scatter::new(self.seed, density_percent, dead_percent));
        }
        empty.paint(Tool::Dead, &cells.dead);
        empty.paint(Tool::Alive, &cells.alive);
    }
}

/// A topology's name in files.
pub fn topology_key(topology: Topology) -> &'static str {
    match topology {
        Topology::Toroidal => "toroidal",
        Topology::Bounded => "bounded",
    }
}

/// A topology's name for people.
pub fn topology_name(topology: Topology) -> &'static str {
    match topology {
        Topology::Toroidal => "Toroidal",
        Topology::Bounded => "Bounded",
    }
}
