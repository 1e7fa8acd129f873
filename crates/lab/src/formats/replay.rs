//! The `replay` of a document: a run's edits, and the Step to reopen it at.

use std::fmt::Write;

use pastlife_core::{Field, MAX_GENERATION, Position, Span};

use super::json::Json;
use super::node::Node;
use crate::Result;
use crate::run::{Edit, Log, Stamped};

pub(super) fn write(log: &Log, step: u64, cell: Option<Position>) -> Json<'static> {
    let experiment = log.opening.configuration.experiment();
    let edits = log.edits.iter().map(|Stamped { generation, edit }| {
        let mut json = Json::object([("step", Json::Number(*generation as f64))]);
        match edit {
            Edit::Rules(rules) => json.insert("rules", rules.write()),
            Edit::Paint { tool, spans } => {
                let mut cells = String::new();
                for Span { y, x, length } in spans {
                    _ = write!(cells, "{}{x},{y},{length}", if cells.is_empty() { "" } else { " " });
                }
                json.insert("paint", experiment.tool_key(*tool).unwrap_or_default().into());
                json.insert("cells", cells.into());
            }
        }
        json
    });
    let mut json = Json::object([("step", Json::Number(step as f64)), ("edits", Json::Array(edits.collect()))]);
    if let Some((x, y)) = cell {
        json.insert("inspect", Json::object([("x", x.into()), ("y", y.into())]));
    }
    json
}

/// Adds the edits to `log`, and returns the Step and any cell to inspect there.
pub(super) fn read(node: &Node, log: &mut Log) -> Result<(u64, Option<Position>)> {
    node.allow(&["step", "edits", "inspect"])?;
    let configuration = &log.opening.configuration;
    let (mut generation, mut rules) = (log.first(), configuration.rules);
    let step = node.need("step")?.whole(generation, MAX_GENERATION)?;
    for entry in node.need("edits")?.items("a list of edits")? {
        generation = entry.need("step")?.whole(generation, MAX_GENERATION)?;
        let edit = if let Some(change) = entry.get("rules")? {
            entry.allow(&["step", "rules"])?;
            rules = rules.patched(&change)?;
            Edit::Rules(rules)
        } else {
            entry.allow(&["step", "paint", "cells"])?;
            let tool = configuration.experiment().tool(&entry.need("paint")?)?;
            Edit::Paint { tool, spans: spans(&entry.need("cells")?, configuration.field)? }
        };
        log.edits.push(Stamped { generation, edit });
    }
    log.reached = generation.max(step);
    Ok((step, node.get("inspect")?.map(|cell| position(&cell, configuration.field)).transpose()?))
}

fn position(node: &Node, field: Field) -> Result<Position> {
    node.allow(&["x", "y"])?;
    let along = |key, side: u32| node.need(key)?.whole(0, u64::from(side) - 1).map(|number| number as u32);
    Ok((along("x", field.width)?, along("y", field.height)?))
}

fn spans(node: &Node, field: Field) -> Result<Vec<Span>> {
    let allowed = "spans inside the field, in order, each written x,y,length";
    let mut free_from = (0, 0);
    let span = |text: &str| {
        let mut numbers = text.split(',').map(|number| number.parse::<u16>().ok().map(u32::from));
        let (x, y, length) = (numbers.next()??, numbers.next()??, numbers.next()??);
        let in_order = std::mem::replace(&mut free_from, (y, x + length)) <= (y, x);
        let fits = length > 0 && x + length <= field.width && y < field.height;
        (numbers.next().is_none() && in_order && fits).then_some(Span { y, x, length })
    };
    node.text(allowed)?.split_whitespace().map(span).collect::<Option<_>>().ok_or_else(|| node.must_be(allowed))
}
