//! The JSON of f-puzzles, which SudokuPad also opens, and its packed form in links.

use serde_json::{Map, Value, json};

use super::draft::{Draft, Entry};
use super::symbols::quote;
use crate::constraint::{KINDS, regions};
use crate::grid::{Cell, Digit, DigitSet, Layout, Position, Rules};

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
    let fields = Value::Object(fields);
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
        let region = regions::fpuzzles_label(&layout, cell, square);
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

/// Whether a field says anything. The editor also writes those that are switched off.
pub(crate) fn is_set(value: &Value) -> bool {
    !(value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty))
}

fn rules(fields: &Value) -> Result<Rules, String> {
    let (mut rules, mut refused) = (Rules::CLASSIC, Vec::new());
    let adds_a_rule = |(name, value): &(&String, &Value)| {
        is_set(value) && (!NO_RULE.contains(&name.as_str()) || is_drawn_rule(name, value, fields))
    };
    for (name, _) in fields.as_object().into_iter().flatten().filter(adds_a_rule) {
        let kind = KINDS.iter().find(|kind| kind.fpuzzles_keys.contains(&name.as_str()));
        match kind.ok_or("").and_then(|kind| (kind.read_fpuzzles)(fields).map(|()| kind)) {
            Ok(kind) => rules = rules.and(Rules::of(kind)),
            Err(limit) => {
                refused.push(format!("the constraint {} is not supported{limit}", quote(name)))
            }
        }
    }
    if refused.is_empty() { Ok(rules) } else { Err(refused[..refused.len().min(5)].join("; ")) }
}

/// Setters draw the constraints that the editor lacks with its decorations, and word them in the
/// ruleset. A cage around no cell is only SudokuPad's way to carry a message.
fn is_drawn_rule(name: &str, drawn: &Value, fields: &Value) -> bool {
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
        square
    };
    let squares: Vec<Map<String, Value>> = layout.cells().iter().map(square).collect();
    let mut document =
        json!({ "size": layout.size(), "grid": squares.chunks(layout.size()).collect::<Vec<_>>() });
    if !title.is_empty() {
        document["title"] = json!(title);
    }
    layout.constraints().for_each(|(_, constraint)| constraint.write_fpuzzles(&mut document));
    document.to_string()
}

pub(super) fn write_link(position: &Position, title: &str) -> String {
    format!(
        "https://www.f-puzzles.com/?load={}\n",
        lz_str::compress_to_base64(write(position, title).as_str())
    )
}
