//! The `replay` of a file: a run's edits, and the Step to open it at.

use std::fmt::Write;

use pastlife_core::{Direction, Field, MAX_GENERATION, Position, Span};
use pastlife_experiments::numbers::{whole, widened};
use pastlife_experiments::{Configuration, Error, ErrorKind, PaintTool, Result, Rules};
use pastlife_run::{Edit, Log, MAX_EDITS, Stroke, TimedEdit, Variation};
use serde_json::value::RawValue;

use super::clip;
use super::object::object;
use super::rules::{self, RulesFile};
use super::values::{Count, Generation, List, Switch, Value, Whole};

object! {
    /// `R` is the type of an edit's rules.
    #[serde(bound(deserialize = "'de: 'a, R: serde::Deserialize<'de>"))]
    pub(crate) struct ReplayFile<'a, R> {
        step: Generation,
        edits: List<EditFile<'a, R>, MAX_EDITS>,
        /// The cell to inspect at that Step.
        inspect: Option<CellFile>,
    }
}

object! {
    /// It has `rules`, or `paint` with `cells` or a `path`, or `paste` and `at`, or `clear`, or `compare`.
    #[serde(bound(deserialize = "'de: 'a, R: serde::Deserialize<'de>"))]
    struct EditFile<'a, R> {
        step: Generation,
        rules: Option<R>,
        paint: Option<Value<'a>>,
        /// Spans in reading order, each written x,y,length.
        cells: Option<Value<'a>>,
        brush: Option<Count>,
        /// Where a brush starts, as x,y, then a digit for each move: 0 is north, and the rest follow clockwise.
        path: Option<Value<'a>>,
        /// A clip.
        paste: Option<Value<'a>>,
        /// Where the clip's top-left corner goes.
        at: Option<CellFile>,
        clear: Option<Switch>,
        /// How a twin differs: "memory", "cell X,Y", a rule's path with "=" and its value, or "none".
        compare: Option<Value<'a>>,
    }
}

object! {
    struct CellFile {
        x: Count,
        y: Count,
    }
}

impl CellFile {
    fn of((x, y): Position) -> Self {
        Self { x: Whole(x.into()), y: Whole(y.into()) }
    }
}

impl ReplayFile<'_, RulesFile> {
    pub fn of(log: &Log, step: u64, inspect: Option<Position>) -> Self {
        let mut rules = log.opening.configuration.rules;
        Self {
            step: Whole(step),
            edits: List(log.edits.iter().map(|timed| EditFile::of(timed, &mut rules)).collect()),
            inspect: inspect.map(CellFile::of),
        }
    }
}

impl ReplayFile<'_, &RawValue> {
    /// Puts its edits in `log`, and returns the Step to open at and any cell to inspect there.
    pub fn read(self, log: &mut Log) -> Result<(u64, Option<Position>)> {
        let not_before = |Whole(step): Generation, earliest| {
            whole(step as f64, earliest..=MAX_GENERATION).map_err(|error| error.at("step"))
        };
        let (configuration, first) = (&log.opening.configuration, log.first());
        let (step, mut generation, mut rules) = (not_before(self.step, first)?, first, configuration.rules);
        log.edits.clear();
        log.edits.try_reserve_exact(self.edits.0.len())?;
        for (place, file) in self.edits.0.into_iter().enumerate() {
            let within_list = |error: Error| error.within(&format!("edits[{place}]"));
            generation = not_before(file.step, generation).map_err(within_list)?;
            let edit = file.read(configuration, &mut rules).map_err(within_list)?;
            log.edits.push(TimedEdit { generation, edit });
        }
        log.furthest = generation.max(step);
        let inspect = self.inspect.map(|CellFile { x, y }| inside(x.0, y.0, configuration.field));
        Ok((step, inspect.transpose().map_err(|error| error.within("inspect"))?))
    }
}

impl EditFile<'_, RulesFile> {
    /// `rules` are those in force, and a rule edit changes them.
    fn of(TimedEdit { generation, edit }: &TimedEdit, rules: &mut Rules) -> Self {
        let step = Whole(*generation);
        let bare = Self {
            step,
            rules: None,
            paint: None,
            cells: None,
            brush: None,
            path: None,
            paste: None,
            at: None,
            clear: None,
            compare: None,
        };
        let paint = |tool| Some(PaintTool::key_of(tool).into());
        match edit {
            &Edit::Rules(new) => Self { rules: Some(RulesFile::of(new, Some(std::mem::replace(rules, new)))), ..bare },
            Edit::Paint { tool, spans } => Self { paint: paint(*tool), cells: Some(spans_text(spans).into()), ..bare },
            Edit::Stroke(stroke) => Self {
                paint: paint(stroke.tool),
                brush: (stroke.brush > 1).then_some(Whole(stroke.brush.into())),
                path: Some(path_text(stroke).into()),
                ..bare
            },
            Edit::Paste { clip, corner } => {
                Self { paste: Some(clip::write_packed(clip).into()), at: Some(CellFile::of(*corner)), ..bare }
            }
            Edit::Clear => Self { clear: Some(Switch(true)), ..bare },
            Edit::Compare(variation) => {
                Self { compare: Some(variation.as_ref().map_or("none".into(), Variation::text).into()), ..bare }
            }
        }
    }
}

impl EditFile<'_, &RawValue> {
    /// `rules` are those in force, and a rule edit changes them.
    fn read(self, configuration: &Configuration, rules: &mut Rules) -> Result<Edit> {
        let field = configuration.field;
        let tool = |name: Value| {
            let tool = name.text("the name of a tool").and_then(|name| configuration.description().tool_named(name));
            tool.map_err(|error| error.at("paint"))
        };
        match (self.rules, self.paint, self.cells, self.path, self.clear, self.compare, self.paste, self.at) {
            (None, None, None, None, None, None, Some(text), Some(CellFile { x, y })) => {
                let corner = inside(x.0, y.0, field).map_err(|error| error.within("at"))?;
                read_paste(&text, corner, configuration).map_err(|error| error.at("paste"))
            }
            (Some(change), None, None, None, None, None, None, None) => {
                *rules = rules::patched(*rules, change.get()).map_err(|error| error.within("rules"))?;
                Ok(Edit::Rules(*rules))
            }
            (None, Some(paint), Some(cells), None, None, None, None, None) => Ok(Edit::Paint {
                tool: tool(paint)?,
                spans: read_spans(&cells, field).map_err(|error| error.at("cells"))?,
            }),
            (None, Some(paint), None, Some(path), None, None, None, None) => {
                let brush = whole(self.brush.map_or(1, |Whole(brush)| brush) as f64, widened(&Stroke::BRUSHES));
                let brush = brush.map_err(|error| error.at("brush"))? as u8;
                let (start, moves) = read_path(&path).map_err(|error| error.at("path"))?;
                Ok(Edit::Stroke(Stroke { tool: tool(paint)?, brush, start, moves }))
            }
            (None, None, None, None, Some(Switch(true)), None, None, None) => Ok(Edit::Clear),
            (None, None, None, None, None, Some(variation), None, None) => {
                let variation =
                    variation.text(Variation::ALLOWED).and_then(|text| Variation::typed(text, configuration, *rules));
                variation.map(Edit::Compare).map_err(|error| error.at("compare"))
            }
            _ => {
                let message = "must have just one of these: rules, paint and cells, paint and a path, paste and at, \
                     clear, or compare.";
                Err(Error::new(ErrorKind::InvalidValue, message))
            }
        }
    }
}

fn inside(x: u64, y: u64, field: Field) -> Result<Position> {
    let along = |place: u64, name, side: u32| {
        whole(place as f64, 0..=u64::from(side) - 1).map(|place| place as u32).map_err(|error| error.at(name))
    };
    Ok((along(x, "x", field.width)?, along(y, "y", field.height)?))
}

fn read_paste(text: &Value, corner: Position, configuration: &Configuration) -> Result<Edit> {
    let (packed, clip) = clip::read_packed(text.text("a clip")?)?;
    clip.check_experiment(configuration.rules)?;
    clip.region_at(corner, configuration.field)?;
    Ok(Edit::Paste { clip: packed, corner })
}

fn spans_text(spans: &[Span]) -> String {
    let mut text = String::new();
    for Span { y, x, length } in spans {
        _ = write!(text, "{}{x},{y},{length}", if text.is_empty() { "" } else { " " });
    }
    text
}

fn read_spans(value: &Value, field: Field) -> Result<Vec<Span>> {
    let allowed = "spans inside the field, in order, each written x,y,length";
    let mut free_from = (0, 0);
    let span = |text: &str| {
        let mut numbers = text.split(',').map(|number| number.parse::<u16>().ok().map(u32::from));
        let (x, y, length) = (numbers.next()??, numbers.next()??, numbers.next()??);
        let is_in_order = std::mem::replace(&mut free_from, (y, x + length)) <= (y, x);
        let fits = length > 0 && x + length <= field.width && y < field.height;
        (numbers.next().is_none() && is_in_order && fits).then_some(Span { y, x, length })
    };
    value.text(allowed)?.split_whitespace().map(span).collect::<Option<_>>().ok_or_else(|| value.must_be(allowed))
}

fn path_text(Stroke { start: (x, y), moves, .. }: &Stroke) -> String {
    let digits: String = moves.iter().map(|&direction| char::from(b'0' + direction as u8)).collect();
    format!("{x},{y} {digits}").trim_end().into()
}

fn read_path(value: &Value) -> Result<((i32, i32), Vec<Direction>)> {
    let allowed = "x,y and then up to 10,000 digits from 0 to 7";
    let text = value.text(allowed)?;
    let (start, digits) = text.split_once(' ').unwrap_or((text, ""));
    let path = || {
        let (x, y) = start.split_once(',').filter(|_| digits.len() <= Stroke::MAX_MOVES)?;
        let moves = digits.chars().map(|digit| Some(Direction::from_bits(digit.to_digit(8)?.into())));
        Some(((x.parse::<i16>().ok()?.into(), y.parse::<i16>().ok()?.into()), moves.collect::<Option<_>>()?))
    };
    path().ok_or_else(|| value.must_be(allowed))
}
