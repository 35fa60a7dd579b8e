//! OpenSudoku's XML: a `game` element for each puzzle.

use std::io::Cursor;

use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::draft::{Draft, Entry};
use super::lines::LineCounter;
use super::record::Found;
use super::{MAX_DEPTH, MAX_LINE, ReadError, line};
use crate::grid::Puzzle;

pub(super) const OPENING: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Ninefold</name>\n";
pub(super) const CLOSING: &str = "</opensudoku>\n";
const KSUDOKU: &str =
    "this is a game saved by KSudoku, which is not read; type its givens as 81 digits";
const OTHER_MARKUP: &str = "this is HTML, or XML other than OpenSudoku's, which is not read; \
    copy the grid as text, with 0 for each blank";

pub(super) fn starts_document(text: &str) -> bool {
    ["<?xml", "<opensudoku", "<ksudoku", "<!DOCTYPE", "<!--"]
        .iter()
        .any(|start| text.starts_with(start))
}

/// The games of a document, with their lines.
pub(super) struct Games {
    /// None once the document has ended.
    reader: Option<Reader<Cursor<String>>>,
    lines: LineCounter,
    depth: usize,
}

impl Games {
    pub fn new(mut text: String, first_line: usize) -> Result<Self, ReadError> {
        text.truncate(text.trim_end().len());
        let (mut reader, mut buffer) = (Reader::from_reader(Cursor::new(text)), Vec::new());
        let (mut depth, mut is_ours) = (0_usize, false);
        while let Ok(event) = reader.read_event_into(&mut buffer) {
            match &event {
                Event::Start(element) | Event::Empty(element) => {
                    match element.local_name().as_ref() {
                        "ksudoku" => return Err(ReadError::Unsupported(KSUDOKU)),
                        name => is_ours |= matches!(name, "opensudoku" | "game"),
                    }
                }
                Event::End(_) => depth = depth.saturating_sub(1),
                Event::Eof => break,
                _ => {}
            }
            depth += usize::from(matches!(event, Event::Start(_)));
            if depth > MAX_DEPTH {
                return Err(ReadError::TooDeep(first_line));
            }
            buffer.clear();
        }
        let reader = Some(Reader::from_reader(Cursor::new(reader.into_inner().into_inner())));
        let games = Self { reader, lines: LineCounter::new(first_line), depth: 0 };
        is_ours.then_some(games).ok_or(ReadError::Unsupported(OTHER_MARKUP))
    }
}

impl Iterator for Games {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let (mut reader, mut buffer) = (self.reader.take()?, Vec::new());
        loop {
            buffer.clear();
            let event = reader.read_event_into(&mut buffer);
            let line =
                self.lines.line_at(reader.get_ref().get_ref(), reader.buffer_position() as usize);
            let damaged =
                |cause: &str| Some(Found::new(line, Err(format!("the XML is damaged: {cause}"))));
            self.depth += usize::from(matches!(event, Ok(Event::Start(_))));
            match event {
                Ok(Event::Start(element) | Event::Empty(element))
                    if element.local_name().as_ref() == "game" =>
                {
                    self.reader = Some(reader);
                    return Some(Found::new(line, game(&element)));
                }
                Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
                Ok(Event::Eof) if self.depth == 0 => return None,
                Ok(Event::Eof) => return damaged("it ends before its last element is closed"),
                Err(error) => return damaged(&error.to_string()),
                Ok(_) => {}
            }
        }
    }
}

fn game(element: &BytesStart<'_>) -> Result<Draft, String> {
    let attribute = |name: &str| -> Result<Option<String>, quick_xml::Error> {
        let Some(found) = element.try_get_attribute(name)? else { return Ok(None) };
        Ok(Some(found.normalized_value(XmlVersion::Implicit1_0)?.into_owned()))
    };
    let damaged = |error: quick_xml::Error| format!("the XML is damaged: {error}");
    let data = attribute("cells_data").map_err(damaged)?.or(attribute("data").map_err(damaged)?);
    let data = data.filter(|data| data.len() <= MAX_LINE).ok_or("the game has no data")?;
    let draft = match data.strip_prefix("version:") {
        Some(saved) => saved_game(saved),
        None => line::read(&data).ok_or("the game's data is not a puzzle")?,
    };
    let note = attribute("note").map_err(damaged)?.or(attribute("user_note").map_err(damaged)?);
    Ok(Draft { title: note, ..draft? })
}

/// An exported game holds `value|…|editable|` for each cell. Its version sets how many kinds of
/// notes stand between.
fn saved_game(data: &str) -> Result<Draft, String> {
    let cells = data.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    let entry = |fields: &[&str]| match (super::table::entry(fields[0])?, *fields.last()?) {
        (Entry::Given(digit), "1") => Some(Entry::Entered(digit)),
        (entry, _) => Some(entry),
    };
    let is_whole = fields.len().is_multiple_of(81) && fields.len() >= 3 * 81;
    let entries = is_whole.then(|| fields.chunks(fields.len() / 81).map(entry).collect()).flatten();
    entries.map(Draft::new).ok_or_else(|| "the saved game's cells are damaged".to_owned())
}

pub(super) fn write(puzzle: &Puzzle, title: &str) -> String {
    let note =
        if title.is_empty() { String::new() } else { format!(" note=\"{}\"", escape(title)) };
    format!("  <game data=\"{}\"{note} />\n", line::cells(puzzle, '0'))
}
