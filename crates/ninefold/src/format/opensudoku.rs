//! OpenSudoku's XML: a `game` element for each puzzle.

use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::draft::{Draft, Entry};
use super::json::LineCounter;
use super::{MAX_DEPTH, ReadError, line};
use crate::grid::Puzzle;

pub(super) const OPENING: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Ninefold</name>\n";
pub(super) const CLOSING: &str = "</opensudoku>\n";

pub(super) fn starts_document(text: &str) -> bool {
    ["<?xml", "<opensudoku", "<!DOCTYPE", "<!--"].iter().any(|start| text.starts_with(start))
}

/// Reports each game of the document that starts on `first_line`, with its line.
pub(super) fn read(
    text: &str,
    first_line: usize,
    found: &mut dyn FnMut(usize, Result<Draft, String>),
) -> Result<(), ReadError> {
    let mut reader = Reader::from_str(text);
    let mut lines = LineCounter::new(text, first_line);
    let mut depth = 0;
    let damage = loop {
        let event = reader.read_event();
        let line = lines.line_at(reader.buffer_position() as usize);
        depth += usize::from(matches!(event, Ok(Event::Start(_))));
        match event {
            _ if depth > MAX_DEPTH => return Err(ReadError::TooDeep(first_line)),
            Ok(Event::Start(element) | Event::Empty(element))
                if element.local_name().as_ref() == "game" =>
            {
                found(line, game(&element))
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => break "it ends before its last element is closed".to_owned(),
            Err(error) => break error.to_string(),
            Ok(_) => {}
        }
    };
    found(
        lines.line_at(reader.buffer_position() as usize),
        Err(format!("the XML is damaged: {damage}")),
    );
    Ok(())
}

fn game(element: &BytesStart<'_>) -> Result<Draft, String> {
    let attribute = |name: &str| -> Result<Option<String>, quick_xml::Error> {
        let Some(found) = element.try_get_attribute(name)? else { return Ok(None) };
        Ok(Some(found.normalized_value(XmlVersion::Implicit1_0)?.into_owned()))
    };
    let damaged = |error: quick_xml::Error| format!("the XML is damaged: {error}");
    let data = attribute("data").map_err(damaged)?.ok_or("the game has no data")?;
    let draft = match data.strip_prefix("version:") {
        Some(saved) => saved_game(saved),
        None => line::read(&data).ok_or("the game's data is not a puzzle")?,
    };
    Ok(Draft { title: attribute("note").map_err(damaged)?, ..draft? })
}

/// An exported game holds `value|notes|editable|` for each cell, after its version.
fn saved_game(data: &str) -> Result<Draft, String> {
    let cells = data.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    let entry = |fields: &[&str]| match (super::table::entry(fields[0])?, *fields.get(2)?) {
        (Entry::Given(digit), "1") => Some(Entry::Entered(digit)),
        (entry, _) => Some(entry),
    };
    let entries: Option<Vec<Entry>> = fields.chunks(3).map(entry).collect();
    entries.map(Draft::new).ok_or_else(|| "the saved game's cells are damaged".to_owned())
}

pub(super) fn write(puzzle: &Puzzle, title: &str) -> String {
    let note =
        if title.is_empty() { String::new() } else { format!(" note=\"{}\"", escape(title)) };
    format!("  <game data=\"{}\"{note} />\n", line::cells(puzzle, '0'))
}
