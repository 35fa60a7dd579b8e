//! The JSON of f-puzzles, which SudokuPad also opens, and its packed form in links.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Map, Value, json};

use super::Details;
use super::draft::Draft;
use super::drawings::{Drawings, SHAPES};
use super::entry::Entry;
use super::fields::{self, is_set};
use super::link::LONGEST_DATA;
use super::sides::{LARGE, supported};
use super::signs::{self, Sign};
use crate::constraint::{self, Constraint};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Layout, Position, Rules};

/// The fields that add no rule: descriptions, and settings of the editor.
const NO_RULE: [&str; 11] = [
    "size",
    "grid",
    "id",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

pub(super) fn read(fields: &Value) -> Result<Draft, String> {
    let size = fields
        .get("size")
        .and_then(Value::as_u64)
        .ok_or("the f-puzzles size is missing, or not written like 9")?;
    let size = supported(usize::try_from(size).unwrap_or(0))?;
    // Where a side has no boxes, f-puzzles starts with each row for a region.
    let rows = || (0..size).map(|row| CellSet::rectangle(row, 0, 1, size)).collect();
    let boxes = Layout::boxes(size).unwrap_or_else(|_| rows());
    let constraints = constraints(fields, size)?;
    let rows = fields.get("grid").and_then(Value::as_array).filter(|rows| rows.len() == size);
    let rows: Option<Vec<&Vec<Value>>> = rows.and_then(|rows| {
        rows.iter().map(|row| row.as_array().filter(|row| row.len() == size)).collect()
    });
    let squares = rows
        .ok_or_else(|| format!("the f-puzzles grid is not {size} rows of {size} cells"))?
        .into_iter()
        .flatten();
    let spelled = LARGE.contains(&size).then(|| spelled(squares.clone())).flatten();

    let (mut draft, mut regions) = (Draft::default(), String::new());
    let mut digits = Vec::new();
    for (cell, square) in CellSet::square(size).iter().zip(squares) {
        let stated = if spelled.is_some() { Some((Entry::Blank, None)) } else { entry(square) };
        let (entry, entered) =
            stated.ok_or_else(|| format!("{cell} holds something other than a digit"))?;
        draft.entries.push(entry);
        digits.push(entered.or(entry.digit()).map(Entry::Given));
        draft.entered.extend(entered.map(|digit| Candidate::new(cell, digit)));
        let region = region(&boxes, cell, square);
        regions
            .push(region.ok_or_else(|| format!("{cell} is in no region, which is not supported"))?);
    }
    if let Some((givens, entered)) = spelled {
        let is_full = givens.iter().zip(&entered).all(|(a, b)| *a.max(b) != Sign::Blank);
        draft = Draft {
            entered_signs: if is_full { Vec::new() } else { entered },
            ..Draft::of_signs(givens)?
        };
    }
    // Setters hide the solution in the cells, as digits that are not given.
    draft.solution = digits.into_iter().collect();
    if draft.solution.is_some() {
        draft.entered.clear();
    }
    let own_sentence = |rules: Rules| {
        let layout = match rules.contains(Rules::TALL_BOXES) {
            true => Layout::of(size, Rules::TALL_BOXES, constraints.clone()),
            false => Layout::with_map(&regions, Rules::CLASSIC, constraints.clone()),
        };
        layout.map(|layout| layout.explained()).unwrap_or_default()
    };
    for (name, value) in notes(fields) {
        match (name, value.as_str()) {
            ("title", Some(title)) => draft.title = Some(title.to_owned()),
            ("author", Some(author)) => draft.author = Some(author.to_owned()),
            ("solution", _) => draft.solution = solution(&value, size).or(draft.solution),
            ("rules" | "ruleset", _) => {
                // SudokuPad may list the paragraphs.
                let paragraphs = value.as_array().into_iter().flatten().chain([&value]);
                for paragraph in paragraphs {
                    if let Some(text) = paragraph.as_str() {
                        draft.add_rule_text(
                            name,
                            text.strip_prefix(&own_sentence(draft.rules)).unwrap_or(text),
                        );
                    } else if paragraph.is_object() {
                        fields::read(name, paragraph, &mut draft)?;
                    }
                }
            }
            _ if fields::rule_named(name).is_some() => fields::read(name, &value, &mut draft)?,
            _ => {}
        }
    }
    let known: Vec<_> = rule_fields(fields).collect();
    draft.add_drawings(Drawings::unexplained(fields, &known));
    Ok(Draft { regions: Some(regions), constraints, ..draft })
}

/// The label of a cell's region. Unless its `square` names one, that is its box.
fn region(boxes: &[CellSet], cell: Cell, square: &Value) -> Option<char> {
    let number = match square.get("region") {
        None => boxes.iter().position(|cells| cells.contains(cell))?,
        Some(region) => usize::try_from(region.as_u64()?).ok()?,
    };
    ('A'..='Z').nth(number)
}

/// The givens and the entered digits of a large grid, if they are letters or start at 0, as
/// SudokuPad allows.
fn spelled<'a>(squares: impl Iterator<Item = &'a Value>) -> Option<(Vec<Sign>, Vec<Sign>)> {
    let signs = |square: &Value| {
        let sign = Sign::from_field(&square["value"].to_string());
        match square["given"] == true {
            true => Some((sign?, Sign::Blank)),
            false if is_set(&square["givenPencilMarks"]) => None,
            false => Some((Sign::Blank, sign.unwrap_or(Sign::Blank))),
        }
    };
    let (givens, entered): (Vec<Sign>, Vec<Sign>) = squares.map(signs).collect::<Option<_>>()?;
    let is_spelled = givens.iter().any(|sign| matches!(*sign, Sign::ZERO | Sign::Letter(_)));
    is_spelled.then_some((givens, entered))
}

/// What a cell states, and the digit that is entered in it.
fn entry(square: &Value) -> Option<(Entry, Option<Digit>)> {
    let digit = |value: &Value| {
        let number = value.as_u64().or_else(|| value.as_str()?.parse().ok())?;
        Digit::new(usize::try_from(number).ok()?)
    };
    let value = match square.get("value").filter(|value| is_set(value)) {
        Some(value) => Some(digit(value)?),
        None => None,
    };
    let marks =
        square.get("givenPencilMarks").and_then(Value::as_array).filter(|marks| !marks.is_empty());
    Some(match (value, marks) {
        (Some(digit), _) if square["given"] == true => (Entry::Given(digit), None),
        (_, Some(marks)) => {
            (Entry::Marks(marks.iter().map(digit).collect::<Option<DigitSet>>()?), value)
        }
        (_, None) => (Entry::Blank, value),
    })
}

/// What describes the puzzle: in its own fields, in SudokuPad's `metadata`, or as a cage's value.
fn notes(fields: &Value) -> impl Iterator<Item = (&str, Value)> {
    let own = ["title", "author", "ruleset", "solution"].map(|name| (name, fields[name].clone()));
    let metadata = fields["metadata"].as_object().into_iter().flatten();
    let cages = ["cage", "killercage"].into_iter().filter_map(|name| fields[name].as_array());
    let cages = cages.flatten().filter_map(note_in);
    metadata.map(|(name, value)| (name.as_str(), value.clone())).chain(cages).chain(own)
}

/// Whether a killer cage only carries a note. Any other label on one may be part of a rule.
pub(crate) fn is_note(cage: &Value) -> bool {
    note_in(cage).is_some_and(|(name, _)| {
        matches!(name, "title" | "author" | "rules" | "solution") || name.starts_with("msg")
    })
}

pub(super) fn note_in(cage: &Value) -> Option<(&str, Value)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    name.chars().all(|symbol| symbol.is_ascii_alphabetic()).then(|| (name, text.trim().into()))
}

/// A solution is a list of numbers or a string, and may leave cells open.
fn solution(value: &Value, size: usize) -> Option<Vec<Entry>> {
    let text = value.to_string();
    if LARGE.contains(&size) {
        let text = text.trim_matches(['[', ']', '"']);
        let fields = text.split(',').map(|field| Sign::from_field(field.trim_matches(['[', ']'])));
        let signs = if text.contains(',') { fields.collect() } else { signs::of_run(text) };
        return Some(Draft::of_signs(signs.filter(|all| all.len() == size * size)?).ok()?.entries);
    }
    let cells: Vec<Entry> = text.chars().filter_map(Entry::from_char).collect();
    (cells.len() == size * size).then_some(cells)
}

/// The fields that add a rule, be it known or not.
fn rule_fields(fields: &Value) -> impl Iterator<Item = (&String, &Value)> {
    fields.as_object().into_iter().flatten().filter(|(name, value)| {
        is_set(value) && !NO_RULE.iter().chain(&SHAPES).any(|known| known == name)
    })
}

fn constraints(fields: &Value, size: usize) -> Result<Vec<Constraint>, String> {
    let (mut constraints, mut refused) = (Vec::new(), Vec::new());
    for (name, value) in rule_fields(fields) {
        match constraint::fpuzzles::read(name, value, size) {
            Some(read) => constraints.extend(read.map_err(|fault| fault.to_string())?),
            None => refused.push(fields::unsupported(name)),
        }
    }
    refused.truncate(5);
    if refused.is_empty() { Ok(constraints) } else { Err(refused.join("; ")) }
}

pub(super) fn write(position: &Position, details: &Details) -> String {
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
    let Details { title, author, rule_text, drawings } = details;
    for (name, text) in [("title", title), ("author", author), ("ruleset", rule_text)] {
        if let Some(text) = text {
            document[name] = json!(text);
        }
    }
    for constraint in layout.constraints() {
        constraint::fpuzzles::write(constraint, layout.size(), &mut document);
    }
    drawings.write(&mut document);
    document.to_string()
}

/// The sites show a player no rule that the link does not put in words.
fn pack(position: &Position, mut details: Details, has_sentence: bool) -> Option<String> {
    let known = if has_sentence { position.layout().explained() } else { String::new() };
    let own = details.rule_text.unwrap_or_default();
    let rules = format!("{known}\n\n{}", own.strip_prefix(&known).unwrap_or(&own).trim());
    details.rule_text = Some(rules.trim().to_owned()).filter(|rules| !rules.is_empty());
    Some(lz_str::compress_to_base64(&write(position, &details)))
        .filter(|packed| packed.len() <= LONGEST_DATA)
}

/// Nothing if it would be too long to read back.
pub(super) fn write_link(position: &Position, details: Details) -> Option<String> {
    let is_variant = position.layout().rules() != Rules::CLASSIC;
    Some(format!("https://www.f-puzzles.com/?load={}\n", pack(position, details, is_variant)?))
}

pub(super) fn write_sudokupad_link(position: &Position, details: Details) -> Option<String> {
    // SudokuPad shows no entered digit, and takes a full grid of them for the solution.
    let packed = pack(&position.puzzle().clone().into(), details, true)?;
    let packed = utf8_percent_encode(&packed, NON_ALPHANUMERIC);
    Some(format!("https://sudokupad.app/fpuzzles{packed}\n"))
}
