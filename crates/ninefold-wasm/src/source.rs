//! Positions as text, in and out.

use ninefold::internal::{Save, Stored, link_query};
use ninefold::{
    Candidate, Digit, Format, Layout, Position, Puzzle, PuzzleError, ReadError, Reader, Record,
    Rules, Writer,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Grid, index};
use crate::{Answer, answer, answers};

/// The source of a position.
pub fn of(position: &Position, title: Option<&str>) -> Result<String, JsError> {
    Ok(Writer::new(Format::Json).write(position, title)?)
}

/// The position that a source holds, and its title.
pub fn open(source: &str) -> Result<(Position, Option<String>), JsError> {
    if Save::is_meant(source) {
        let save = Save::from_text(source)?;
        return Ok((save.game.position(), save.facts.title));
    }
    let record = Reader::new(source.as_bytes()).next().ok_or(ReadError::NoPuzzle)??;
    Ok((record.position()?, record.title().map(str::to_owned)))
}

/// One record of a file: its source, or why it has none.
#[derive(Debug, Serialize, Tsify)]
pub struct Entry {
    line: usize,
    title: Option<String>,
    source: Option<String>,
    problem: Option<String>,
}

impl Entry {
    fn of(record: Result<Record, ReadError>) -> Self {
        let (line, title) = match &record {
            Ok(record) => (record.line(), record.title().map(str::to_owned)),
            Err(_) => (1, None),
        };
        match record.and_then(|record| record.position()) {
            Ok(position) => {
                Self { line, source: of(&position, title.as_deref()).ok(), title, problem: None }
            }
            Err(error) => Self { line, title, source: None, problem: Some(error.to_string()) },
        }
    }
}

/// The first `most` records of a file in any text format. A save is one record, and stays whole.
#[wasm_bindgen]
pub fn read(bytes: &[u8], most: usize) -> Result<Vec<Ts<Entry>>, JsError> {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| Save::is_meant(text)) {
        let save = Save::from_text(text)
            .map_err(|error| JsError::new(&format!("this save cannot be opened: {error}")))?;
        let (title, source) = (Some(save.name()), Some(save.to_text()));
        return Ok(vec![answer(Entry { line: 1, title, source, problem: None })?]);
    }
    let entries = answers(Reader::new(bytes).take(most).map(Entry::of))?;
    if entries.is_empty() { Err(ReadError::NoPuzzle.into()) } else { Ok(entries) }
}

fn open_part(source: &str, with_progress: bool) -> Result<(Position, Option<String>), JsError> {
    let (position, title) = open(source)?;
    Ok((if with_progress { position } else { position.puzzle().clone().into() }, title))
}

/// A source in the format of this name.
#[wasm_bindgen]
pub fn write(source: &str, format: &str, with_progress: bool) -> Result<String, JsError> {
    let ((position, title), mut writer) =
        (open_part(source, with_progress)?, Writer::new(format.parse()?));
    Ok(writer.write(&position, title.as_deref())? + &writer.finish())
}

/// The name of every format that can be written.
#[wasm_bindgen]
pub fn formats() -> Vec<String> {
    Format::ALL.iter().map(Format::to_string).collect()
}

/// The query of a link to a source, from its `?` on.
#[wasm_bindgen(js_name = linkQuery)]
pub fn link(source: &str, with_progress: bool) -> Result<String, JsError> {
    Ok(link_query(&open_part(source, with_progress)?.0))
}

/// A puzzle as it is being typed in.
#[derive(Debug, Deserialize, Tsify)]
pub struct Draft {
    size: usize,
    /// As `--rules` takes them.
    rules: String,
    /// Each cell's given, or 0.
    digits: Vec<usize>,
    /// For a jigsaw, a letter a cell.
    regions: String,
}

/// What a draft amounts to so far.
#[derive(Debug, Serialize, Tsify)]
pub struct Drafted {
    /// For a jigsaw whose regions are not complete, the grid with boxes.
    grid: Grid,
    source: Option<String>,
    problem: Option<String>,
    /// The cells that the problem is about.
    clashes: Vec<usize>,
}

/// Makes a puzzle of a draft, or says what is in the way.
#[wasm_bindgen]
pub fn draft(draft: Ts<Draft>) -> Answer<Drafted> {
    let Draft { size, rules, digits, regions } = draft.to_rust()?;
    let rules: Rules = rules.parse()?;
    let extra = [Rules::X, Rules::WINDOKU].into_iter().filter(|&rule| rules.contains(rule));
    let boxed = Layout::new(size, extra.fold(Rules::CLASSIC, Rules::and))?;
    let refuse = |layout, problem, clashes| {
        answer(Drafted { grid: Grid::of(layout), source: None, problem: Some(problem), clashes })
    };
    let layout = match rules.contains(Rules::JIGSAW).then(|| Layout::jigsaw(&regions, rules)) {
        None => boxed,
        Some(Ok(layout)) => layout,
        Some(Err(error)) => return refuse(&boxed, error.to_string(), Vec::new()),
    };
    let givens = (layout.cells().iter().zip(digits))
        .filter_map(|(cell, digit)| Some(Candidate::new(cell, Digit::new(digit)?)));
    match Puzzle::new(layout.clone(), givens) {
        Ok(puzzle) => {
            let (grid, source) = (Grid::of(&layout), Some(of(&puzzle.into(), None)?));
            answer(Drafted { grid, source, problem: None, clashes: Vec::new() })
        }
        Err(error @ PuzzleError::Repeated { first, second, .. }) => {
            refuse(&layout, error.to_string(), vec![index(&layout, first), index(&layout, second)])
        }
        Err(error) => refuse(&layout, error.to_string(), Vec::new()),
    }
}
