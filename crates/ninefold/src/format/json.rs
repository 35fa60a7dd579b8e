//! Puzzles in JSON: nested lists, strings, and objects that hold them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::csv::{PUZZLE_NAMES, TITLE_NAMES};
use super::draft::Draft;
use super::symbols::quote;
use super::{fpuzzles, json_grid, line, link};
use crate::grid::{Candidate, Cell, Digit, Position};

/// A document with this many damaged records is not a puzzle file, and is read no further.
const MOST_DAMAGED: usize = 10_000;

/// Turns offsets in a text, asked for in rising order, into line numbers.
pub(super) struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, offset: 0, line: first_line }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        if let Some(passed) = self.text.as_bytes().get(self.offset..offset) {
            self.line += memchr::memchr_iter(b'\n', passed).count();
            self.offset = offset;
        }
        self.line
    }

    fn line_of(&mut self, part: &str) -> usize {
        self.line_at(part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()))
    }
}

type Found<'a> = &'a mut dyn FnMut(usize, Result<Draft, String>);

/// Reports each puzzle of the document that starts on `first_line`, with its line.
pub(super) fn read(json: &str, first_line: usize, found: Found<'_>) {
    match serde_json::from_str::<&RawValue>(json) {
        Ok(value) => {
            Walk { lines: LineCounter::new(json, first_line), damaged: 0 }.value(value, found)
        }
        Err(error) if error.is_eof() => {
            found(first_line, Err("the list or object is never closed".to_owned()))
        }
        Err(error) => {
            let line = first_line + error.line().saturating_sub(1);
            found(first_line, Err(format!("the list or object is damaged on line {line}")));
        }
    }
}

struct Walk<'a> {
    lines: LineCounter<'a>,
    damaged: usize,
}

impl Walk<'_> {
    fn value(&mut self, value: &RawValue, found: Found<'_>) {
        let line = self.lines.line_of(value.get());
        let draft = if let Some(items) = list(value) {
            match json_grid::read(&items) {
                Some(draft) => draft,
                None => return self.each(&items, found),
            }
        } else if value.get().starts_with('{') {
            let fields: BTreeMap<String, &RawValue> =
                serde_json::from_str(value.get()).unwrap_or_default();
            if fields.contains_key("size")
                && fields.get("grid").is_some_and(|grid| grid.get().contains('{'))
            {
                fpuzzles::read(value.get())
            } else if let Some(inner) = puzzle_field(&fields) {
                return self.value(inner, &mut |line, draft| {
                    found(line, draft.and_then(|draft| with_details(draft, &fields)))
                });
            } else {
                Err("the object has no \"puzzle\" field".to_owned())
            }
        } else {
            let text = text(value);
            link::read(&text)
                .or_else(|| line::read(&text))
                .unwrap_or_else(|| Err(format!("{} is not a puzzle", quote(&text))))
        };
        self.damaged += usize::from(draft.is_err());
        found(line, draft);
    }

    fn each(&mut self, items: &[&RawValue], found: Found<'_>) {
        for item in items {
            if self.damaged >= MOST_DAMAGED {
                let message = format!(
                    "after {MOST_DAMAGED} damaged records, the rest of the list is not read"
                );
                return found(self.lines.line_of(item.get()), Err(message));
            }
            self.value(item, found);
        }
    }
}

pub(super) fn list(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// A string's content, or any other value as it is written.
pub(super) fn text(value: &RawValue) -> String {
    let string = value.get().starts_with('"').then(|| serde_json::from_str(value.get()).ok());
    string.flatten().unwrap_or_else(|| value.get().to_owned())
}

fn puzzle_field<'a>(fields: &BTreeMap<String, &'a RawValue>) -> Option<&'a RawValue> {
    // The shortest puzzle is longer than any count or label under the same name.
    let large = || fields.iter().filter(|(_, value)| value.get().len() > 16);
    let named = PUZZLE_NAMES
        .iter()
        .find_map(|name| large().find(|(key, _)| key.eq_ignore_ascii_case(name)));
    let is_answer = |key: &str| {
        ["solution", "answer", "solved"].iter().any(|name| key.to_lowercase().contains(name))
    };
    let holds_puzzle = |value: &RawValue| {
        value.get().starts_with(['[', '{']) || line::read(&text(value)).is_some()
    };
    let others = large().filter(|(key, value)| !is_answer(key) && holds_puzzle(value));
    named.or_else(|| others.max_by_key(|(_, value)| value.get().len())).map(|(_, value)| *value)
}

fn with_details(mut draft: Draft, fields: &BTreeMap<String, &RawValue>) -> Result<Draft, String> {
    let string = |name: &str| {
        fields.get(name).filter(|value| value.get().starts_with('"')).map(|value| text(value))
    };
    draft.title = draft.title.or_else(|| TITLE_NAMES.into_iter().find_map(string));
    draft.regions = draft.regions.or_else(|| string("regions"));
    if let Some(rules) = string("rules") {
        draft.rules = draft.rules.and(rules.parse().map_err(|error| format!("{error}"))?);
    }
    draft.entered.extend(candidates(fields, "entered")?);
    draft.removed.extend(candidates(fields, "removed")?);
    Ok(draft)
}

fn candidates(fields: &BTreeMap<String, &RawValue>, name: &str) -> Result<Vec<Candidate>, String> {
    #[derive(Deserialize)]
    struct Written {
        row: usize,
        col: usize,
        digit: Digit,
    }
    let Some(value) = fields.get(name) else { return Ok(Vec::new()) };
    let written: Option<Vec<Written>> = serde_json::from_str(value.get()).ok();
    let candidate = |written: Written| {
        Some(Candidate::new(Cell::new(written.row, written.col)?, written.digit))
    };
    let candidates = written.and_then(|written| written.into_iter().map(candidate).collect());
    candidates.ok_or_else(|| format!("\"{name}\" is not a list of rows, columns and digits"))
}

pub(super) fn write(position: &Position, title: &str) -> String {
    #[derive(Serialize)]
    struct Object<'a> {
        puzzle: String,
        #[serde(skip_serializing_if = "str::is_empty")]
        title: &'a str,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        entered: Vec<Candidate>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        removed: Vec<Candidate>,
    }
    let (entered, removed) = (position.entries().collect(), position.eliminations().sorted());
    let object = Object { puzzle: position.puzzle().to_string(), title, entered, removed };
    serde_json::to_string(&object).unwrap_or_default() + "\n"
}
