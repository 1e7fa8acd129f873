//! The `field` and the `start` of a file. A key that is left out takes the experiment's default.

use pastlife_core::{Field, Topology};
use pastlife_experiments::words::listed;
use pastlife_experiments::{Description, Error, ErrorKind, Result, Start, topology_key, typed};

use super::object::object;
use super::values::{Percent, Value, Whole};

type Side = Whole<{ *Field::SIDES.start() as u64 }, { *Field::SIDES.end() as u64 }>;

object! {
    pub(crate) struct FieldFile<'a> {
        width: Option<Side>,
        height: Option<Side>,
        #[serde(borrow)]
        topology: Option<Value<'a>>,
    }
}

impl FieldFile<'_> {
    pub fn of(Field { width, height, topology }: Field) -> Self {
        Self {
            width: Some(Whole(width.into())),
            height: Some(Whole(height.into())),
            topology: Some(topology_key(topology).into()),
        }
    }

    pub fn applied_to(self, field: Field) -> Result<Field> {
        let topology = |name: Value| {
            let name = name.text("\"toroidal\" or \"bounded\"")?;
            typed::choice(name, &[Topology::Toroidal, Topology::Bounded], topology_key)
        };
        Ok(Field {
            width: self.width.map_or(field.width, |Whole(width)| width as u32),
            height: self.height.map_or(field.height, |Whole(height)| height as u32),
            topology: self.topology.map_or(Ok(field.topology), topology).map_err(|error| error.at("topology"))?,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Random,
    Preset,
    Pattern,
    Clip,
}

impl Kind {
    fn of(start: &Start) -> Self {
        match start {
            Start::Random { .. } => Self::Random,
            Start::Preset(_) => Self::Preset,
            Start::Pattern(_) => Self::Pattern,
            Start::Clip(_) => Self::Clip,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Preset => "preset",
            Self::Pattern => "pattern",
            Self::Clip => "clip",
        }
    }

    fn keys(self, description: &Description) -> &'static [&'static str] {
        match self {
            Self::Random if description.has_vacancies => &["kind", "densityPercent", "deadPercent"],
            Self::Random => &["kind", "densityPercent"],
            Self::Preset => &["kind", "id"],
            Self::Pattern | Self::Clip => &["kind", "text"],
        }
    }
}

object! {
    #[derive(Default)]
    pub(crate) struct StartFile<'a> {
        /// "random", "preset", "pattern" or "clip". Without it, the other keys decide.
        #[serde(borrow)]
        kind: Option<Value<'a>>,
        density_percent: Option<Percent>,
        dead_percent: Option<Percent>,
        #[serde(borrow)]
        id: Option<Value<'a>>,
        #[serde(borrow)]
        text: Option<Value<'a>>,
    }
}

impl<'a> StartFile<'a> {
    pub fn of(start: &'a Start, description: &Description) -> Self {
        let named = Self { kind: Some(Kind::of(start).name().into()), ..Self::default() };
        match start {
            &Start::Random { density_percent, dead_percent } => Self {
                density_percent: Some(Percent(density_percent)),
                dead_percent: description.has_vacancies.then_some(Percent(dead_percent)),
                ..named
            },
            Start::Preset(preset) => Self { id: Some(preset.id.into()), ..named },
            Start::Pattern(text) => Self { text: Some((**text).into()), ..named },
            Start::Clip(clip) => Self { text: Some(super::clip::write(clip).into()), ..named },
        }
    }

    pub fn read(self, description: &Description) -> Result<Start> {
        let default = Start::default_for(description);
        let kind = self.kind().map_err(|error| error.at("kind"))?.unwrap_or(Kind::of(&default));
        self.check_keys(kind.keys(description))?;
        let missing = |key| Error::new(ErrorKind::InvalidValue, "is missing.").at(key);
        match (kind, self.id, self.text) {
            (Kind::Random, ..) => Start::random(
                self.density_percent.map_or(description.density_percent, |Percent(share)| share),
                self.dead_percent.map_or(0.0, |Percent(share)| share),
            ),
            (Kind::Preset, Some(id), _) => {
                let preset = id.text("the ID of a preset").and_then(|id| description.preset_named(id));
                Ok(Start::Preset(preset.map_err(|error| error.at("id"))?))
            }
            (Kind::Preset, None, _) if Kind::of(&default) == Kind::Preset => Ok(default),
            (Kind::Preset, None, _) => Err(missing("id")),
            (Kind::Pattern, _, text) => {
                let text = text.ok_or_else(|| missing("text"))?;
                Ok(Start::Pattern(text.text("a pattern, as a string").map_err(|error| error.at("text"))?.into()))
            }
            (Kind::Clip, _, text) => {
                let clip = text.ok_or_else(|| missing("text"))?.text("a clip").and_then(super::clip::read);
                Ok(Start::Clip(clip.map_err(|error| error.at("text"))?.into()))
            }
        }
    }

    fn kind(&self) -> Result<Option<Kind>> {
        Ok(match &self.kind {
            Some(kind) => {
                let name = kind.text("\"random\", \"preset\", \"pattern\" or \"clip\"")?;
                Some(typed::choice(name, &[Kind::Random, Kind::Preset, Kind::Pattern, Kind::Clip], Kind::name)?)
            }
            None if self.id.is_some() => Some(Kind::Preset),
            None if self.text.is_some() => Some(Kind::Pattern),
            None => self.density_percent.or(self.dead_percent).map(|_| Kind::Random),
        })
    }

    /// Refuses a key that belongs to another kind of start.
    fn check_keys(&self, allowed: &[&str]) -> Result<()> {
        let given = [
            ("densityPercent", self.density_percent.is_some()),
            ("deadPercent", self.dead_percent.is_some()),
            ("id", self.id.is_some()),
            ("text", self.text.is_some()),
        ];
        match given.into_iter().find(|(key, is_given)| *is_given && !allowed.contains(key)) {
            Some((key, _)) => {
                let message = format!("is not a key of this start. Its keys are {}.", listed(allowed, "and"));
                Err(Error::new(ErrorKind::InvalidValue, message).at(key))
            }
            None => Ok(()),
        }
    }
}
