//! Rules and a start: all that is needed to reproduce a run that nobody has touched.

use pastlife_core::{Field, Topology};

use crate::error::refuse;
use crate::experiments::{self, Experiment, Rules, World};
use crate::formats::json::Json;
use crate::formats::node::Node;
use crate::{Result, Start};

pub const FORMAT: &str = "pastlife/1";

/// The sides that the page offers.
pub const PROFILES: [u32; 7] = [80, 160, 320, 512, 1024, 2048, 4096];

#[derive(Clone, Debug, PartialEq)]
pub struct Configuration {
    pub field: Field,
    pub seed: u32,
    pub start: Start,
    /// They also say which experiment this is.
    pub rules: Rules,
}

impl Configuration {
    pub fn default_for(experiment: &'static Experiment) -> Self {
        let random = Start::Random { density_percent: experiment.density_percent, dead_percent: 0.0 };
        Self {
            field: Field { width: 160, height: 160, topology: Topology::Toroidal },
            seed: experiment.number,
            start: experiment.own_presets.first().map_or(random, Start::Preset),
            rules: (experiment.default_rules)(),
        }
    }

    /// The default of the experiment that has this ID, or of the first.
    pub fn default_of(experiment: Option<&str>) -> Result<Self> {
        Ok(Self::default_for(experiment.map_or(Ok(experiments::ALL[0]), experiments::named)?))
    }

    pub fn experiment(&self) -> &'static Experiment {
        self.rules.experiment()
    }

    /// Reads the keys of a configuration from `root`. Other keys are for the caller to allow or refuse.
    pub(crate) fn read(root: &Node) -> Result<Self> {
        let ids: Vec<String> = experiments::ALL.iter().map(|experiment| format!("\"{}\"", experiment.id)).collect();
        let allowed = crate::words::listed(&ids, "or");
        let Some(named) = root.get("experiment")? else { refuse!("experiment is missing. It must be {allowed}.") };
        let experiment = experiments::ALL.into_iter().find(|experiment| match named.json {
            Json::Number(number) => *number == f64::from(experiment.number),
            Json::String(id) => experiment.is_named(id),
            _ => false,
        });
        Self::default_for(experiment.ok_or_else(|| named.must_be(&allowed))?).patched(root)
    }

    /// A copy in which the keys of `root` replace their values.
    pub(crate) fn patched(&self, root: &Node) -> Result<Self> {
        let mut patched = self.clone();
        if let Some(field) = root.get("field")? {
            field.allow(&["width", "height", "topology"])?;
            for (key, side) in [("width", &mut patched.field.width), ("height", &mut patched.field.height)] {
                if let Some(node) = field.get(key)? {
                    *side = node.whole((*Field::SIDES.start()).into(), (*Field::SIDES.end()).into())? as u32;
                }
            }
            if let Some(topology) = field.get("topology")? {
                let wraps = topology.choice(&TOPOLOGIES)? == TOPOLOGIES[Topology::Toroidal as usize];
                patched.field.topology = if wraps { Topology::Toroidal } else { Topology::Bounded };
            }
        }
        if let Some(seed) = root.get("seed")? {
            patched.seed = seed.whole(0, u32::MAX.into())? as u32;
        }
        if let Some(start) = root.get("start")? {
            patched.start = Start::read(&start, self.experiment(), &self.start)?;
        }
        if let Some(rules) = root.get("rules")? {
            patched.rules = self.rules.patched(&rules)?;
        }
        Ok(patched)
    }

    pub(crate) fn write(&self) -> Json<'_> {
        let Field { width, height, topology } = self.field;
        let topology = TOPOLOGIES[topology as usize];
        Json::object([
            ("format", FORMAT.into()),
            ("experiment", self.experiment().id.into()),
            (
                "field",
                Json::object([("width", width.into()), ("height", height.into()), ("topology", topology.into())]),
            ),
            ("seed", self.seed.into()),
            ("start", self.start.write(self.experiment())),
            ("rules", self.rules.write()),
        ])
    }

    pub fn to_text(&self) -> String {
        self.write().pretty()
    }

    /// The world at generation 0.
    pub(crate) fn build(&self) -> Result<Box<dyn World>> {
        self.start.build(self.experiment(), self.field, self.seed, &|| self.rules.create(self.field, self.seed))
    }
}

/// The name of each [`Topology`] in a file.
pub const TOPOLOGIES: [&str; 2] = ["toroidal", "bounded"];
/// The same, for people.
pub const TOPOLOGY_NAMES: [&str; 2] = ["Toroidal", "Bounded"];
