//! Positions as text, in and out.

use ninefold::internal::{Failure, read_query, refused_givens, titled_link_query};
use ninefold::{Details, Format, Position, ReadError, Reader, Record, Writer};
use ninefold_game::{Save, Stored, export_warning};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::givens::Givens;
use crate::{Answer, Thrown, answer, details, parse};

/// What a source holds.
pub struct Opened {
    pub position: Position,
    pub details: Details,
}

impl Opened {
    /// A puzzle that may lack a rule is refused, since a game has no place to say so.
    fn of(record: &Record) -> Result<Self, Failure> {
        if record.caveat().is_some() {
            record.puzzle()?.solve().map_err(|error| Failure::from(error).about(record))?;
        }
        Ok(Self { position: record.position()?, details: record.details().clone() })
    }

    /// In [`Format::Json`], this is its source.
    pub fn written(&self, format: Format) -> Result<String, Failure> {
        let mut writer = Writer::new(format);
        let text = writer.write_with(&self.position, &self.details);
        Ok(text.map_err(Failure::invalid)? + &writer.finish())
    }
}

pub fn open(source: &str) -> Result<Opened, Failure> {
    if Save::is_meant(source) {
        let save = Save::from_text(source).map_err(Failure::invalid)?;
        // Only the reader can put drawings in the details.
        let record = save.drawings.and_then(|_| Reader::new(source.as_bytes()).next()?.ok());
        let mut details = record.map(|record| record.details().clone()).unwrap_or_default();
        (details.title, details.author, details.rule_text) =
            (save.facts.title, save.facts.author, save.facts.rule_text);
        return Ok(Opened { position: save.game.position(), details });
    }
    Opened::of(&Reader::new(source.as_bytes()).next().ok_or(ReadError::NoPuzzle)??)
}

/// One record of a file: its source, or why it has none.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Entry {
    line: usize,
    details: details::Details,
    source: Option<String>,
    problem: Option<String>,
    /// Its givens, if the editor could mend the problem: one is repeated, or it is unfinished and
    /// has a rule text.
    givens: Option<Givens>,
}

impl Entry {
    fn of(record: Result<Record, ReadError>) -> Self {
        let record = match record {
            Ok(record) => record,
            Err(error) => {
                return Self { line: 1, problem: Some(error.to_string()), ..Self::default() };
            }
        };
        // A damaged record's own error names its line.
        let source = record.puzzle().map_err(|error| error.to_string()).and_then(|_| {
            let source = Opened::of(&record).and_then(|opened| opened.written(Format::Json));
            source.map_err(|failure| failure.message)
        });
        let givens = match record.puzzle() {
            Ok(puzzle) => source.is_err().then(|| Givens::of_puzzle(puzzle)).flatten(),
            Err(_) => {
                refused_givens(&record).and_then(|(layout, givens)| Givens::of(layout, givens))
            }
        };
        Self {
            line: record.line(),
            details: record.details().clone().into(),
            problem: source.as_ref().err().cloned(),
            source: source.ok(),
            givens,
        }
    }
}

/// How many records a file has.
#[wasm_bindgen]
pub fn count(bytes: &[u8]) -> usize {
    Reader::new(bytes).count()
}

/// Some records of a file in any text format. A save is one record, and stays whole.
#[wasm_bindgen]
pub fn read(bytes: &[u8], skip: usize, most: usize) -> Result<Vec<Ts<Entry>>, Thrown> {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| Save::is_meant(text)) {
        let save = Save::from_text(text)
            .map_err(|error| Failure::invalid(format!("this save cannot be opened: {error}")))?;
        let source = Some(save.to_text());
        return Ok(vec![answer(Entry { line: 1, source, ..Entry::default() })?]);
    }
    let records = Reader::new(bytes).skip(skip).take(most);
    let entries = records.map(Entry::of).map(answer).collect::<Result<Vec<_>, _>>()?;
    if entries.is_empty() { Err(ReadError::NoPuzzle.into()) } else { Ok(entries) }
}

/// The source that the query of a link to this site carries.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(query: &str) -> Result<String, Thrown> {
    Ok(Opened::of(&read_query(query)?)?.written(Format::Json)?)
}

fn open_part(source: &str, with_progress: bool) -> Result<Opened, Failure> {
    let mut opened = open(source)?;
    if !with_progress {
        opened.position = opened.position.puzzle().clone().into();
    }
    Ok(opened)
}

/// A source as text, and what that loses of the progress that was asked for.
#[derive(Debug, Serialize, Tsify)]
pub struct Export {
    text: String,
    warning: Option<&'static str>,
}

/// A source in the format of this name.
#[wasm_bindgen]
pub fn write(source: &str, format: &str, with_progress: bool) -> Answer<Export> {
    let opened = open_part(source, with_progress)?;
    let text = opened.written(parse(format)?)?;
    let warning = export_warning(&opened.position, &text).filter(|_| with_progress);
    answer(Export { text, warning })
}

/// The name of every format that can be written.
#[wasm_bindgen]
pub fn formats() -> Vec<String> {
    Format::ALL.iter().map(Format::to_string).collect()
}

/// The query of a link to a source, from its `?` on.
#[wasm_bindgen(js_name = linkQuery)]
pub fn link(source: &str, with_progress: bool) -> Result<String, Thrown> {
    let Opened { position, details } = open_part(source, with_progress)?;
    Ok(titled_link_query(&position, &details))
}
