//! Drawings of the kinds that f-puzzles and SudokuPad know only through setting tools.

use serde_json::{Value, json};

use super::fpuzzles::{dutch_difference, items, push};
use super::{Constraint, ConstraintKind, Placing};

/// How the setting tools draw a kind.
#[derive(Clone, Copy)]
pub(crate) struct Overlay {
    /// Their name for it. They know a drawing by that, and replace it with their own.
    pub tool: &'static str,
    /// A field of its own by which a tool knows its drawings instead.
    pub flag: Option<&'static str>,
    pub colour: &'static str,
    /// What stands on the first cell of a line, and then on the last.
    pub ends: &'static [Figure],
    /// The character round a clue outside the grid, which would pass for a sandwich's without it.
    pub frame: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) struct Figure {
    /// The list of shapes that it goes in.
    pub field: &'static str,
    pub fill: &'static str,
    pub width: f64,
    pub degrees: u16,
}

impl Overlay {
    pub const fn new(tool: &'static str, colour: &'static str) -> Self {
        Self { tool, flag: None, colour, ends: &[], frame: "" }
    }
}

impl Figure {
    pub const fn circle(fill: &'static str) -> Self {
        Self { field: "circle", fill, width: 0.85, degrees: 0 }
    }
}

/// Draws a constraint, whose own `object` in the document is given.
pub(super) fn draw(constraint: &Constraint, size: usize, object: &Value, document: &mut Value) {
    let kind = constraint.kind.0;
    let Some(Overlay { tool, flag, colour, ends, frame }) = kind.overlay else { return };
    let (tool, ink) = match (constraint.kind == ConstraintKind::WHISPERS, constraint.numbers()) {
        (true, &[least]) if least == dutch_difference(size) => ("Dutch Whispers", "#FF9A00"),
        (true, &[least]) if least != dutch_difference(size) + 1 => (kind.noun, colour),
        _ => (tool, colour),
    };
    let mut add = |field: &str, mut shape: Value| {
        shape["fromConstraint"] = tool.into();
        flag.into_iter().for_each(|flag| shape[flag] = true.into());
        push(document, field, shape);
    };
    let text = |cells: &[Value], text: &Value, ink: &str, size: f64| json!({ "cells": cells, "value": text, "fontC": ink, "size": size });
    match kind.placing {
        Placing::Line => {
            add("line", json!({ "lines": object["lines"], "outlineC": ink, "width": 0.25 }));
            let line = items(&object["lines"][0]);
            for (figure, end) in ends.iter().zip([line.first(), line.last()]) {
                let Figure { field, fill, width, degrees } = *figure;
                let shape = json!({
                    "cells": [end], "baseC": fill, "outlineC": ink,
                    "width": width, "height": width, "angle": degrees
                });
                add(field, shape);
            }
            // The sites would show a player no number.
            if let Some(number) = object.get("value") {
                add("text", text(&line[..line.len().min(2)], number, "#000000", 0.35));
            }
        }
        Placing::Outside => {
            let place = std::slice::from_ref(&object["cell"]);
            add("text", text(place, &frame.into(), ink, 1.2));
            add("text", text(place, &object["value"], ink, 0.7));
        }
        _ => add("cage", json!({ "cells": object["cells"], "outlineC": ink, "fontC": ink })),
    }
}
