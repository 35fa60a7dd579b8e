//! Constraints as the fields of an f-puzzles document.

use serde_json::{Value, json};

use super::{Constraint, ConstraintError, ConstraintKind, Numbers, Placing, overlay};
use crate::format::{is_note, is_set};
use crate::grid::{Cell, CellSet, Layout};
use crate::words::quote;

/// A row and a column, which outside the grid are 0 or one more than its side.
pub type Spot = (isize, isize);

/// The constraints in one field; none if no kind has that field, or a word in its list.
pub fn read(
    field: &str,
    value: &Value,
    size: usize,
) -> Option<Result<Vec<Constraint>, ConstraintError>> {
    let kind_of = |field: &str| {
        let is_named = |kind: &ConstraintKind| !field.is_empty() && kind.0.fpuzzles == field;
        ConstraintKind::ALL.iter().copied().find(is_named)
    };
    // The setting tools keep two kinds of whispers apart until they export them.
    let is_whispers = matches!(field, "germanwhispers" | "dutchwhispers");
    let Some(kind) = kind_of(if is_whispers { "whispers" } else { field }) else {
        // Older files list `nonconsecutive` among the negative rules.
        let rule = |word: &Value| {
            let word = word.as_str()?;
            let kind = kind_of(&format!("{field}:{word}")).or_else(|| kind_of(word))?;
            (field == "negative" && !kind.is_listed()).then(|| Constraint::new(kind, []))
        };
        return value.as_array()?.iter().map(rule).collect::<Option<_>>().map(Ok);
    };
    if !kind.is_listed() {
        return Some(Ok(vec![Constraint::new(kind, [])]));
    }
    let objects = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let mut all = Vec::new();
    for (place, object) in (1..).zip(objects).filter(|(_, object)| !is_note(object)) {
        match read_object(kind, object, size) {
            Ok(read) => all.extend(read),
            Err(cause) => {
                let noun = kind.0.noun;
                return Some(Err(ConstraintError(format!("{noun} number {place} {cause}"))));
            }
        }
    }
    for line in all.iter_mut().filter(|it| field == "dutchwhispers" && it.numbers.is_empty()) {
        line.numbers.push(dutch_difference(size));
    }
    Some(Ok(all))
}

pub(super) fn dutch_difference(size: usize) -> u16 {
    (size.div_ceil(2) - 1) as u16
}

fn read_object(kind: ConstraintKind, it: &Value, size: usize) -> Result<Vec<Constraint>, String> {
    let on_grid = |(row, col): Spot| {
        let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?)?;
        (cell.row().max(cell.col()) <= size).then_some(cell)
    };
    let cell = |name: &Value| {
        let off = || format!("has {}, which is no cell of the {size}×{size} grid", shown(name));
        spot(name).and_then(on_grid).ok_or_else(off)
    };
    let cells = |names: &Value| -> Result<Vec<Cell>, String> {
        names.as_array().ok_or("has no cells")?.iter().map(cell).collect()
    };
    // Editors leave behind the lines that were started and never drawn.
    let lines = |shortest: usize| -> Result<Vec<Vec<Cell>>, String> {
        let is_drawn = |line: &&Value| line.as_array().is_none_or(|line| line.len() >= shortest);
        it["lines"].as_array().ok_or("has no lines")?.iter().filter(is_drawn).map(cells).collect()
    };
    let inwards = |step: Option<Spot>| -> Result<Vec<Cell>, String> {
        let (clue, (down, across)) = spot(&it["cell"]).zip(step).ok_or("is not beside the grid")?;
        let along = (1..).map(|steps| on_grid((clue.0 + steps * down, clue.1 + steps * across)));
        Ok(along.map_while(|cell| cell).collect())
    };

    let numbers = match kind.0.numbers {
        Numbers::None => Vec::new(),
        Numbers::Digits if !is_set(&it["values"]) => Vec::new(),
        Numbers::Digits => it["values"].as_array().ok_or("has no list of values")?.iter().collect(),
        _ => vec![&it["value"]],
    };
    let numbers = numbers.into_iter().filter(|value| !value.is_null() && *value != "");
    let mut numbers = numbers.map(|value| number(kind, value)).collect::<Result<Vec<u16>, _>>()?;
    // Editors write 0 where a cage has no sum.
    numbers.retain(|&number| number != 0 || kind != ConstraintKind::CAGE);
    // A clue that was left blank says nothing.
    if numbers.is_empty() && matches!(kind.0.numbers, Numbers::One | Numbers::Digits) {
        return Ok(Vec::new());
    }
    let each = match kind.0.placing {
        Placing::Cell => vec![vec![vec![cell(&it["cell"])?]]],
        Placing::Line => lines(1)?.into_iter().map(|line| vec![line]).collect(),
        Placing::Arrow => vec![[vec![cells(&it["cells"])?], lines(2)?].concat()],
        Placing::Twins => vec![vec![cells(&it["cells"])?, cells(&it["cloneCells"])?]],
        Placing::Outside => {
            let toward = |at: isize| isize::from(at == 0) - isize::from(at > size as isize);
            let step = spot(&it["cell"]).map(|(row, col)| (toward(row), toward(col)));
            vec![vec![inwards(step.filter(|step| step.0.abs() != step.1.abs()))?]]
        }
        Placing::Slant if !is_set(&it["cells"]) => {
            let step = DIRECTIONS.iter().find(|(name, _)| it["direction"] == *name);
            vec![vec![inwards(step.map(|found| found.1))?]]
        }
        _ => vec![vec![cells(&it["cells"])?]],
    };
    Ok(each.into_iter().map(|parts| Constraint { kind, parts, numbers: numbers.clone() }).collect())
}

const DIRECTIONS: [(&str, Spot); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];

pub fn spot(name: &Value) -> Option<Spot> {
    let (row, col) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((row.parse::<u8>().ok()?.into(), col.parse::<u8>().ok()?.into()))
}

fn number(kind: ConstraintKind, value: &Value) -> Result<u16, String> {
    let read = match value.as_str().map(str::trim) {
        Some("X" | "x") if kind == ConstraintKind::XV => Some(10),
        Some("V" | "v") if kind == ConstraintKind::XV => Some(5),
        Some(text) => text.parse().ok(),
        None => value.as_u64().and_then(|number| number.try_into().ok()),
    };
    read.ok_or_else(|| format!("has the value {}, which is not supported", shown(value)))
}

fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| quote(&value.to_string()), quote)
}

/// The items of a list; none of anything else.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Adds an item to the list in a document's field.
pub fn push(document: &mut Value, field: &str, item: Value) {
    match &mut document[field] {
        Value::Array(items) => items.push(item),
        empty => *empty = json!([item]),
    }
}

/// Each cell names its region.
fn write_regions(regions: &[CellSet], document: &mut Value) {
    for (number, &cells) in regions.iter().enumerate() {
        for cell in cells {
            document["grid"][cell.row() - 1][cell.col() - 1]["region"] = number.into();
        }
    }
}

/// Adds a constraint to a document, with a drawing of it where f-puzzles and SudokuPad have none.
pub fn write(constraint: &Constraint, size: usize, document: &mut Value) {
    let kind = constraint.kind.0;
    if let Some(pieces) = kind.pieces {
        return pieces(size).iter().for_each(|piece| write(piece, size, document));
    }
    let parts: Vec<Vec<String>> = (constraint.parts())
        .map(|cells| cells.iter().map(|&cell| name(spot_of(cell))).collect())
        .collect();
    let clue = || clue(constraint.cells(), size);
    let mut object = match kind.placing {
        Placing::Map => {
            let regions = constraint.parts().map(|cells| cells.iter().copied().collect());
            return write_regions(&Vec::from_iter(regions), document);
        }
        // The sites know them only as regions. Their name tells them from a jigsaw of that shape.
        Placing::Grid if constraint.kind == ConstraintKind::TALL_BOXES => {
            document["metadata"][kind.rule] = true.into();
            return write_regions(&Layout::tall_boxes(size).unwrap_or_default(), document);
        }
        Placing::Grid => {
            return match kind.fpuzzles.split_once(':') {
                Some((field, word)) => push(document, field, word.into()),
                None => document[kind.fpuzzles] = true.into(),
            };
        }
        Placing::Cell => json!({ "cell": parts[0][0] }),
        Placing::Edge | Placing::Corner | Placing::Area => json!({ "cells": parts[0] }),
        Placing::Line => json!({ "lines": parts }),
        Placing::Arrow => json!({ "cells": parts[0], "lines": parts[1..] }),
        Placing::Twins => json!({ "cells": parts[0], "cloneCells": parts[1] }),
        Placing::Outside => json!({ "cell": name(clue().0) }),
        Placing::Slant => {
            let direction = DIRECTIONS.iter().find(|(_, step)| *step == clue().1).map(|it| it.0);
            json!({ "cell": name(clue().0), "cells": parts[0], "direction": direction })
        }
    };
    match (kind.numbers, constraint.numbers()) {
        (Numbers::Digits, digits) => object["values"] = json!(digits),
        (_, &[sum]) if constraint.kind == ConstraintKind::XV => {
            object["value"] = if sum == 10 { "X" } else { "V" }.into();
        }
        (_, [number]) => object["value"] = number.to_string().into(),
        _ => {}
    }
    overlay::draw(constraint, size, &object, document);
    push(document, kind.fpuzzles, object);
}

fn spot_of(cell: Cell) -> Spot {
    (cell.row() as isize, cell.col() as isize)
}

fn name((row, col): Spot) -> String {
    format!("R{row}C{col}")
}

/// Where the clue stands that looks along these cells, and its step.
fn clue(cells: &[Cell], size: usize) -> (Spot, Spot) {
    let (row, col) = spot_of(cells[0]);
    let (down, across) = match cells.get(1).map(|&next| spot_of(next)) {
        Some(next) => (next.0 - row, next.1 - col),
        // A corner alone is looked at from above or below.
        None => (if row == 1 { 1 } else { -1 }, if col == size as isize { 1 } else { -1 }),
    };
    ((row - down, col - across), (down, across))
}
