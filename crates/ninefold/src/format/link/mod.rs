//! Links that carry a puzzle. Nothing is ever fetched.

mod packed;
mod solo;

use percent_encoding::percent_decode_str;

use super::draft::Draft;
use super::fields::{self, Field};
use super::record::Found;
use super::{ReadError, ReadOptions, Reader, Record, hodoku, line};
use crate::grid::{Position, Rules};

pub(super) const ONLY_AN_ID: &str = "this link holds only an id, not the puzzle's cells, and nothing is fetched; \
    export the puzzle as text instead";

/// The puzzle in a line's link or game id; nothing if the line has neither, or only mentions a link.
pub(super) fn read(text: &str) -> Option<Result<Draft, String>> {
    memchr::memchr3(b'/', b'?', b':', text.as_bytes())?;
    let mut words = text.split([' ', '\t', '"', '<', '>']);
    let Some(link) = words.clone().find(|word| is_link(word)) else {
        return words.find_map(solo::read).filter(|_| !matches!(line::read(text), Some(Ok(_))));
    };
    let rest = text.replacen(link, " ", 1);
    if line::read(&rest).is_some() {
        return None;
    }
    read_link(link).or_else(|| rest.trim().is_empty().then(|| Err(ONLY_AN_ID.to_owned())))
}

/// Whether a link that holds no cells leads to a puzzle all the same, and is no mere reference.
pub(super) fn is_to_a_puzzle(link: &str) -> bool {
    ["sudokupad", "crackingthecryptic", "f-puzzles", "id="].iter().any(|sign| link.contains(sign))
}

fn is_link(word: &str) -> bool {
    let host = word.split_once(['/', '?']).map_or("", |(host, _)| host);
    ["://", "?puzzle=", "?load="].iter().any(|sign| word.contains(sign))
        || word.starts_with("www.")
        || [".app", ".com", ".io", ".net", ".org", ".uk"].iter().any(|end| host.ends_with(end))
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn parameters(link: &str) -> impl Iterator<Item = (&str, String)> {
    let pairs = link.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    pairs.map(|(key, value)| (key, decode(value)))
}

fn parameter(link: &str, name: &str) -> Option<String> {
    parameters(link).find(|(key, _)| *key == name).map(|(_, value)| value)
}

fn read_link(link: &str) -> Option<Result<Draft, String>> {
    let address = link.split(['?', '#']).next().unwrap_or_default();
    let path = address.rsplit("://").next()?.split_once('/').map_or("", |(_, path)| path);
    let is_packed =
        |text: &String| text.len() > 24 && (text.starts_with("N4") || line::read(text).is_none());
    // Packed data has slashes of its own, so a name runs to the end of the path.
    let names = path.match_indices('/').take(3).map(|(at, _)| &path[at + 1..]);
    let names = [path].into_iter().chain(names).map(decode);
    let document = names
        .chain(parameters(link).map(|(_, value)| value))
        .find_map(|name| packed::sudokupad(&name));
    if let Some(draft) = document
        .or_else(|| parameter(link, "load").filter(is_packed).map(|data| packed::fpuzzles(&data)))
    {
        return Some(draft);
    }
    Some(cells(link)?.and_then(|mut draft| {
        draft.title = None;
        for page in path.split('/').filter_map(|page| page.split('.').next()) {
            fields::read_name(page, &mut draft)?;
        }
        for (key, value) in parameters(link) {
            match (key, Field::named(key)) {
                ("entered", _) => draft.entered = hodoku::triples(&value)?,
                ("removed", _) => draft.removed = hodoku::triples(&value)?,
                (_, Field::Rules) => {
                    fields::read(key, &value.replace(' ', ",").into(), &mut draft)?
                }
                _ => fields::read(key, &value.into(), &mut draft)?,
            }
        }
        Ok(draft)
    }))
}

/// The cells, wherever they stand in a link. Another piece may be their solution.
fn cells(link: &str) -> Option<Result<Draft, String>> {
    let pieces = || link.split(['?', '&', '#', '=', '/']).map(decode);
    let plain = || pieces().filter_map(|piece| line::read(&piece));
    let is_open = |found: &Result<Draft, String>| found.as_ref().is_ok_and(Draft::is_open);
    let short = || {
        packed::exchange(&parameter(link, "s")?)
            .filter(|draft| draft.entries.len().abs_diff(81) < 20)
    };
    (parameter(link, "puzzle").and_then(|cells| line::read(&cells)))
        .or_else(|| packed::sudokuwiki(&parameter(link, "bd")?))
        .or_else(|| pieces().find_map(|piece| solo::read(&piece)))
        .or_else(|| plain().find(is_open))
        .or_else(|| short().map(Ok))
        .or_else(|| plain().next())
}

/// The record in the query of a link to our own site. Where it has no cells, its value is no id,
/// but text in any other format.
///
/// # Errors
/// That text holds no record.
pub fn read_query(query: &str) -> Result<Record, ReadError> {
    // An object's other fields may hold rules, so its cells are not read alone.
    let is_object = parameter(query, "puzzle").is_some_and(|text| text.starts_with('{'));
    if let Some(draft) = read_link(query).filter(|_| !is_object) {
        return Ok(Found::new(1, draft).check(ReadOptions::default()));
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
