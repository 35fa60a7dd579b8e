//! OpenSudoku's XML: a `game` element for each puzzle.

use std::fmt::Display;

use quick_xml::escape::escape;
use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};

use super::draft::Draft;
use super::entry::Entry;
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
    // Markdown has such comments too.
    let text = text
        .strip_prefix("<!--")
        .and_then(|rest| rest.split_once("-->"))
        .map_or(text, |(_, after)| after.trim_start());
    ["<?xml", "<opensudoku", "<ksudoku", "<!DOCTYPE", "<!--"]
        .iter()
        .any(|start| text.starts_with(start))
}

/// The games of a document, and then any damage that ends it.
pub(super) fn games(
    text: String,
    first_line: usize,
) -> Result<impl Iterator<Item = Found>, ReadError> {
    let mut reader = Reader::from_str(text.trim_end());
    let (mut places, mut depth, mut is_ours) = (Vec::new(), 0_usize, false);
    let damage = loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        depth += usize::from(matches!(event, Ok(Event::Start(_))));
        match event {
            _ if depth > MAX_DEPTH => return Err(ReadError::TooDeep(first_line)),
            Ok(Event::Start(element) | Event::Empty(element)) => {
                match element.local_name().as_ref() {
                    "ksudoku" => return Err(ReadError::Unsupported(KSUDOKU)),
                    "game" => places.push(start..reader.buffer_position() as usize),
                    name => is_ours |= name == "opensudoku",
                }
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) if depth == 0 => break None,
            Ok(Event::Eof) => break Some(damaged("it ends before its last element is closed")),
            Err(error) => break Some(damaged(error)),
            Ok(_) => {}
        }
    };
    if !is_ours && places.is_empty() {
        return Err(ReadError::Unsupported(OTHER_MARKUP));
    }
    let last_line = LineCounter::new(first_line).line_at(&text, reader.buffer_position() as usize);
    let mut lines = LineCounter::new(first_line);
    let games = places.into_iter().map(move |place| {
        Found::new(lines.line_at(&text, place.end), game(text.get(place).unwrap_or_default()))
    });
    Ok(games.chain(damage.map(|cause| Found::new(last_line, Err(cause)))))
}

fn damaged(cause: impl Display) -> String {
    format!("the XML is damaged: {cause}")
}

fn game(tag: &str) -> Result<Draft, String> {
    let Ok(Event::Start(element) | Event::Empty(element)) = Reader::from_str(tag).read_event()
    else {
        return Err(damaged("a game's element is broken"));
    };
    let attribute = |name: &str| -> Result<Option<String>, String> {
        let Some(found) = element.try_get_attribute(name).map_err(damaged)? else {
            return Ok(None);
        };
        Ok(Some(found.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?.into_owned()))
    };
    let data = attribute("cells_data")?.or(attribute("data")?);
    let data = data.filter(|data| data.len() <= MAX_LINE).ok_or("the game has no data")?;
    let draft = match data.strip_prefix("version:") {
        Some(saved) => saved_game(saved),
        None => line::read(&data).ok_or("the game's data is not a puzzle")?,
    };
    Ok(Draft { title: attribute("note")?.or(attribute("user_note")?), ..draft? })
}

/// An exported game holds `value|…|editable|` for each cell. Its version sets how many kinds of
/// notes stand between, and version 2 may double a bar.
fn saved_game(data: &str) -> Result<Draft, String> {
    let cells = data.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let fields = cells.trim().split_terminator('|');
    let entries = saved_cells(&Vec::from_iter(fields.clone()))
        .or_else(|| saved_cells(&Vec::from_iter(fields.filter(|field| !field.is_empty()))));
    entries.map(Draft::new).ok_or_else(|| "the saved game's cells are damaged".to_owned())
}

fn saved_cells(fields: &[&str]) -> Option<Vec<Entry>> {
    let entry = |fields: &[&str]| match (super::table::entry(fields[0])?, *fields.last()?) {
        (_, "") => None,
        (Entry::Given(digit), "1") => Some(Entry::Entered(digit)),
        (entry, _) => Some(entry),
    };
    let is_whole = fields.len().is_multiple_of(81) && fields.len() >= 3 * 81;
    is_whole.then(|| fields.chunks(fields.len() / 81).map(entry).collect())?
}

pub(super) fn write(puzzle: &Puzzle, title: &str) -> String {
    let note =
        if title.is_empty() { String::new() } else { format!(" note=\"{}\"", escape(title)) };
    format!("  <game data=\"{}\"{note} />\n", line::cells(puzzle, '0'))
}
