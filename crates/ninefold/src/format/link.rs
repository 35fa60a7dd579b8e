//! Links that carry a puzzle. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::draft::Draft;
use super::{ReadError, ReadOptions, Reader, Record, fpuzzles, hodoku, line};
use crate::grid::{Position, Rules};

/// The puzzle in a line's link; nothing if the line has no link, or only mentions one.
pub(super) fn read(text: &str) -> Option<Result<Draft, String>> {
    if !text.contains(['/', '?']) {
        return None;
    }
    let is_link = |word: &&str| {
        word.contains("://")
            || word.starts_with("www.")
            || word.contains("?puzzle=")
            || word.contains("?load=")
    };
    let link = text.split([' ', '\t', '"', '<', '>']).find(is_link)?;
    let rest = text.replacen(link, " ", 1);
    if line::read(&rest).is_some() {
        return None;
    }
    read_link(link).or_else(|| {
        let message = "this link holds only an id, not the puzzle's cells, and nothing is fetched; \
            export the puzzle as text instead";
        rest.trim().is_empty().then(|| Err(message.to_owned()))
    })
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn parameter(link: &str, name: &str) -> Option<String> {
    let mut pairs = link.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    pairs.find(|(key, _)| *key == name).map(|(_, value)| decode(value))
}

fn read_link(link: &str) -> Option<Result<Draft, String>> {
    let parameter = |name| parameter(link, name);
    let sudokupad = ["/fpuzzles", "=fpuzzles"].iter().find_map(|start| link.split_once(start));
    let sudokupad = sudokupad.and_then(|(_, rest)| rest.split(['?', '&']).next()).map(decode);
    let is_packed = |text: &String| text.starts_with("N4") || text.starts_with("NoIg");
    if let Some(packed) = parameter("load")
        .or(sudokupad)
        .filter(|text| text.len() > 24 && (is_packed(text) || line::read(text).is_none()))
    {
        return Some(fpuzzles::unpack(&packed));
    }
    let pieces = || link.split(['?', '&', '#', '=', '/']).map(|piece| line::read(&decode(piece)));
    let own = parameter("puzzle").and_then(|cells| line::read(&cells));
    let is_open = |found: &Result<Draft, String>| {
        found.as_ref().is_ok_and(|draft| draft.entries.contains(&super::draft::Entry::Blank))
    };
    let draft =
        own.or_else(|| pieces().flatten().find(is_open)).or_else(|| pieces().flatten().next())?;
    Some(draft.and_then(|mut draft| {
        draft.title = None;
        if let Some(rules) = parameter("rules") {
            line::read_directives(&format!("rules={rules}"), &mut draft)?;
        }
        draft.regions = parameter("regions").or(draft.regions);
        draft.entered = hodoku::triples(&parameter("entered").unwrap_or_default())?;
        draft.removed = hodoku::triples(&parameter("removed").unwrap_or_default())?;
        Ok(draft)
    }))
}

/// The record in the query of a link to our own site. Where it has no cells, its value is no id,
/// but text in any other format.
///
/// # Errors
/// That text holds no record.
pub fn read_query(query: &str) -> Result<Record, ReadError> {
    if let Some(draft) = read_link(query) {
        return Ok(Record::new(1, draft, ReadOptions::default()));
    }
    let query = query.replace('+', " ");
    let text = parameter(&query, "puzzle").or(parameter(&query, "load")).unwrap_or_default();
    Reader::new(text.as_bytes()).next().ok_or(ReadError::NoPuzzle)?
}

/// The query of a link to a position, from its `?` on.
pub fn link_query(position: &Position) -> String {
    let (puzzle, layout) = (position.puzzle(), position.layout());
    // Zeros, because chat programs drop the dots from the end of a link.
    let cells = if puzzle.has_marks() {
        line::sukaku(&puzzle.clone().into()).replace('.', "0")
    } else {
        line::cells(puzzle, '0')
    };
    let rules = layout.rules().without_maps();
    let parameters = [
        ("puzzle", cells),
        ("regions", layout.region_letters().unwrap_or_default()),
        ("rules", if rules == Rules::CLASSIC { String::new() } else { rules.to_string() }),
        ("entered", hodoku::write_triples(position.entries(), "-")),
        ("removed", hodoku::write_triples(position.eliminations().sorted(), "-")),
    ];
    let used = parameters.iter().filter(|(_, value)| !value.is_empty());
    format!("?{}", used.map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join("&"))
}
