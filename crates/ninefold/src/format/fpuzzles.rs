//! The JSON of f-puzzles, which SudokuPad also opens, and its packed form in links.

use serde_json::{Map, Value, json};

use super::draft::{Draft, Entry};
use super::symbols::quote;
use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseKind, HouseSet, Layout, Position, Rules};

/// Packed text can swell with the square of its length, so the length is limited before unpacking.
const LONGEST_PACKED: usize = 16 << 10;

/// The fields that add no rule: descriptions, settings of the editor, and decoration.
const NO_RULE: [&str; 15] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "text",
    "line",
    "circle",
    "rectangle",
    "cage",
];

pub(super) fn unpack(packed: &str) -> Result<Draft, String> {
    if packed.len() > LONGEST_PACKED {
        return Err(format!("the link's data passes the limit of {} KiB", LONGEST_PACKED >> 10));
    }
    let packed = packed.replace(' ', "+").replace('-', "/").replace('$', "=");
    let json =
        lz_str::decompress_from_base64(&packed).and_then(|text| String::from_utf16(&text).ok());
    read(
        &json
            .filter(|json| json.starts_with('{'))
            .ok_or("the link's data is damaged or cut short")?,
    )
}

pub(super) fn read(json: &str) -> Result<Draft, String> {
    let fields: Map<String, Value> =
        serde_json::from_str(json).map_err(|_| "the f-puzzles data is damaged")?;
    let size =
        fields.get("size").and_then(Value::as_u64).ok_or("the f-puzzles data has no size")?;
    let layout = Layout::new(usize::try_from(size).unwrap_or(0), Rules::CLASSIC)
        .map_err(|error| error.to_string())?;
    let size = layout.size();
    let rules = rules(&fields)?;
    let rows = fields.get("grid").and_then(Value::as_array).filter(|rows| rows.len() == size);
    let rows: Option<Vec<&Vec<Value>>> = rows.and_then(|rows| {
        rows.iter().map(|row| row.as_array().filter(|row| row.len() == size)).collect()
    });
    let squares = rows
        .ok_or_else(|| format!("the f-puzzles grid is not {size} rows of {size} cells"))?
        .into_iter()
        .flatten();

    let (mut entries, mut regions) = (Vec::new(), String::new());
    for (cell, square) in layout.cells().iter().zip(squares) {
        entries.push(
            entry(square).ok_or_else(|| format!("{cell} holds something other than a digit"))?,
        );
        let region = match square.get("region") {
            None => layout.block_of(cell).map(|block| block.letter()),
            Some(region) => region
                .as_u64()
                .filter(|region| *region < 26)
                .map(|region| char::from(b'A' + region as u8)),
        };
        regions
            .push(region.ok_or_else(|| format!("{cell} is in no region, which is not supported"))?);
    }
    let title = fields.get("title").and_then(Value::as_str).map(str::to_owned);
    Ok(Draft { rules, regions: Some(regions), title, ..Draft::new(entries) })
}

fn entry(square: &Value) -> Option<Entry> {
    let digit = |value: &Value| {
        let number = value.as_u64().or_else(|| value.as_str()?.parse().ok())?;
        Digit::new(usize::try_from(number).ok()?)
    };
    let value = square.get("value").filter(|value| !value.is_null() && **value != 0);
    let marks =
        square.get("givenPencilMarks").and_then(Value::as_array).filter(|marks| !marks.is_empty());
    Some(match (value, marks) {
        (Some(value), _) if square["given"] == true => Entry::Given(digit(value)?),
        (Some(value), _) => Entry::Entered(digit(value)?),
        (None, Some(marks)) => Entry::Marks(marks.iter().map(digit).collect::<Option<DigitSet>>()?),
        (None, None) => Entry::Blank,
    })
}

fn rules(fields: &Map<String, Value>) -> Result<Rules, String> {
    let is_set = |value: &Value| {
        !(value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty))
    };
    let (mut rules, mut refused) = (Rules::CLASSIC, Vec::new());
    let adds_a_rule = |(name, value): &(&String, &Value)| {
        is_set(value) && (!NO_RULE.contains(&name.as_str()) || is_drawn_rule(name, value, fields))
    };
    for (name, value) in fields.iter().filter(adds_a_rule) {
        let (supported, rule, limit) = match name.as_str() {
            "diagonal+" | "diagonal-" => {
                let both = ["diagonal+", "diagonal-"]
                    .iter()
                    .all(|name| fields.get(*name).is_some_and(is_set));
                (both, Rules::X, " without the other diagonal")
            }
            "extraregion" => {
                (is_windoku(value), Rules::WINDOKU, " except as windoku's four windows")
            }
            _ => (false, Rules::CLASSIC, ""),
        };
        if !supported {
            refused.push(format!("the constraint {} is not supported{limit}", quote(name)));
        }
        rules = rules.and(rule);
    }
    if refused.is_empty() { Ok(rules) } else { Err(refused[..refused.len().min(5)].join("; ")) }
}

/// Setters draw the constraints that the editor lacks with its decorations, and word them in the
/// ruleset. A cage around no cell is only SudokuPad's way to carry a message.
fn is_drawn_rule(name: &str, drawn: &Value, fields: &Map<String, Value>) -> bool {
    let is_said = |text: Option<&Value>| text.is_some_and(|text| !text.is_null() && *text != "");
    let is_worded = is_said(fields.get("ruleset"));
    drawn.as_array().into_iter().flatten().any(|shape| match name {
        _ if is_said(shape.get("fromConstraint")) => true,
        "cage" => {
            shape["cells"].as_array().is_some_and(|cells| !cells.is_empty())
                && (is_worded || is_said(shape.get("value")))
        }
        "line" | "circle" => is_worded,
        _ => false,
    })
}

fn windows() -> Vec<CellSet> {
    let Ok(layout) = Layout::new(9, Rules::WINDOKU) else { return Vec::new() };
    (layout.houses() & HouseSet::of_kind(HouseKind::Window))
        .iter()
        .map(|window| layout.cells_of(window))
        .collect()
}

fn is_windoku(regions: &Value) -> bool {
    let cells = |region: &Value| -> Option<CellSet> {
        region["cells"].as_array()?.iter().map(|name| name.as_str()?.parse::<Cell>().ok()).collect()
    };
    let regions: Option<Vec<CellSet>> =
        regions.as_array().and_then(|regions| regions.iter().map(cells).collect());
    regions.is_some_and(|regions| {
        regions.len() == 4 && windows().iter().all(|window| regions.contains(window))
    })
}

pub(super) fn write(position: &Position, title: &str) -> String {
    let (puzzle, layout) = (position.puzzle(), position.layout());
    let start = Position::from(puzzle.clone());
    let square = |cell: Cell| {
        let mut square = Map::new();
        if let Some(digit) = puzzle.given(cell) {
            square.extend([("value".to_owned(), json!(digit)), ("given".to_owned(), json!(true))]);
        } else if puzzle.has_marks() {
            square.insert("givenPencilMarks".to_owned(), json!(start.candidates(cell)));
        } else if let Some(digit) = position.digit(cell) {
            square.insert("value".to_owned(), json!(digit));
        }
        if let Some(region) =
            layout.block_of(cell).filter(|block| block.kind() == HouseKind::Region)
        {
            square.insert("region".to_owned(), json!(region.number() - 1));
        }
        square
    };
    let squares: Vec<Map<String, Value>> = layout.cells().iter().map(square).collect();
    let mut document =
        json!({ "size": layout.size(), "grid": squares.chunks(layout.size()).collect::<Vec<_>>() });
    if !title.is_empty() {
        document["title"] = json!(title);
    }
    if layout.rules().contains(Rules::X) {
        (document["diagonal+"], document["diagonal-"]) = (json!(true), json!(true));
    }
    if layout.rules().contains(Rules::WINDOKU) {
        let names = |window: CellSet| -> Vec<String> {
            window.iter().map(|cell| cell.to_string().to_uppercase()).collect()
        };
        document["extraregion"] =
            windows().into_iter().map(|window| json!({ "cells": names(window) })).collect();
    }
    document.to_string()
}

pub(super) fn write_link(position: &Position, title: &str) -> String {
    format!(
        "https://www.f-puzzles.com/?load={}\n",
        lz_str::compress_to_base64(write(position, title).as_str())
    )
}
