//! Links that carry a puzzle. Nothing is ever fetched.

mod packed;
mod solo;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub(super) use self::packed::LONGEST_DATA;
use super::draft::Draft;
use super::fields::{self, Field};
use super::parser::{Nesting, Parser};
use super::record::Found;
use super::{Details, ReadError, ReadOptions, Record, hodoku, line};
use crate::constraint::notation;
use crate::grid::{Position, Rules};

pub(super) const ONLY_AN_ID: &str = "this link holds only an id, not the puzzle's cells, and nothing is fetched; \
    export the puzzle as text instead";
const NESTED: &str = "this link holds a document and stands inside another; give it on its own";
/// The parameters that hold a setter's words, which are never a puzzle whatever they look like.
const WORDS: [&str; 3] = ["title", "author", "rule_text"];
const GAPS: [char; 5] = [' ', '\t', '"', '<', '>'];

/// The puzzle in a line's link or game id; nothing if the line has neither, or only mentions a link.
pub(super) fn read(text: &str, nesting: Nesting) -> Option<Result<Draft, String>> {
    if memchr::memchr3(b'/', b'?', b':', text.as_bytes()).is_none() {
        return packed::sudokuwiki(text);
    }
    let words = text.split(GAPS);
    let mut words = words.map(|word| word.trim_end_matches([')', '\'', ',', ';']));
    let (links, others): (Vec<&str>, Vec<&str>) = words.clone().partition(|word| is_link(word));
    let with_directives = |draft: Result<Draft, String>| {
        let beside: String = text.split_inclusive(GAPS).filter(|word| !is_link(word)).collect();
        line::with_directives(draft?, &beside)
    };
    if links.is_empty() {
        let game = words.find_map(solo::read)?;
        let has_cages = game.as_ref().is_ok_and(|game| !game.constraints.is_empty());
        return match line::read(text) {
            Some(Ok(_)) if !has_cages => None,
            Some(Ok(beside)) if beside.is_open() => Some(Err(line::TWO_PUZZLES.to_owned())),
            _ => Some(with_directives(game)),
        };
    }
    let rest = others.join(" ");
    // Beside a puzzle, a link says where it is from. A full grid may be the link's solution.
    if line::read(&rest).is_some_and(|beside| beside.as_ref().map_or(true, Draft::is_open)) {
        return None;
    }
    let drafts = links.iter().filter_map(|link| read_link(link, nesting));
    // Without cells, `sudoku.txt/page1` is as likely a title.
    let is_lone_link = rest.trim().is_empty()
        && links.iter().any(|link| is_plainly_a_link(link) || is_to_a_puzzle(link));
    only(drafts).map(with_directives).or_else(|| is_lone_link.then(|| Err(ONLY_AN_ID.to_owned())))
}

/// The first puzzle, unless another differs from it.
fn only(mut drafts: impl Iterator<Item = Result<Draft, String>>) -> Option<Result<Draft, String>> {
    let first = drafts.next()?;
    let is_alone =
        |first: &Draft| drafts.all(|other| other.is_ok_and(|other| other.extends(first)));
    Some(first.and_then(|first| Some(first).filter(is_alone).ok_or(line::TWO_PUZZLES.to_owned())))
}

/// Whether a link that holds no cells leads to a puzzle all the same, and is no mere reference.
pub(super) fn is_to_a_puzzle(link: &str) -> bool {
    ["sudokupad", "crackingthecryptic", "f-puzzles", "id="].iter().any(|sign| link.contains(sign))
}

fn is_link(word: &str) -> bool {
    let host = word.split_once(['/', '?']).map_or("", |(host, _)| host);
    let domain = host.rsplit_once('.').map_or("", |(_, domain)| domain);
    let is_domain =
        (2..=7).contains(&domain.len()) && domain.bytes().all(|byte| byte.is_ascii_lowercase());
    is_plainly_a_link(word) || is_domain && !domain.starts_with("xx")
}

fn is_plainly_a_link(word: &str) -> bool {
    ["://", "?puzzle=", "?load="].iter().any(|sign| word.contains(sign)) || word.starts_with("www.")
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Each key and its value, which is still encoded. A rule's name alone is switched on.
fn parameters(link: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = link.split(['?', '&', '#']).skip(1).map(|pair| pair.trim_start_matches("amp;"));
    let alone = |key| (key, if Field::named(key) == Field::Rule { "1" } else { "" });
    pairs.map(move |pair| pair.split_once('=').unwrap_or_else(|| alone(pair)))
}

fn puzzle_parameters(link: &str) -> impl Iterator<Item = (&str, &str)> {
    parameters(link).filter(|(key, _)| !WORDS.contains(key))
}

fn parameter(link: &str, name: &str) -> Option<String> {
    parameters(link).find(|(key, _)| *key == name).map(|(_, value)| decode(value))
}

fn read_link(link: &str, nesting: Nesting) -> Option<Result<Draft, String>> {
    let address = link.split(['?', '#']).next().unwrap_or_default();
    let path = address.rsplit("://").next()?.split_once('/').map_or("", |(_, path)| path);
    let is_packed =
        |text: &String| text.len() > 24 && (text.starts_with("N4") || line::read(text).is_none());
    // Packed data has slashes of its own, so a name runs to the end of the path.
    let names = path.match_indices('/').take(3).map(|(at, _)| &path[at + 1..]);
    let names =
        [path].into_iter().chain(names).chain(puzzle_parameters(link).map(|(_, value)| value));
    let whole = (names.map(decode).find_map(|name| packed::sudokupad(&name)))
        .or_else(|| parameter(link, "load").filter(is_packed).map(|data| packed::fpuzzles(&data)));
    if whole.is_some() {
        return whole;
    }
    let untitled = || Some(cells(link)?.map(|draft| Draft { title: None, ..draft }));
    Some(document(link, nesting).or_else(untitled)?.and_then(|mut draft| {
        for page in path.split('/').filter_map(|page| page.split('.').next()) {
            fields::read_name(page, &mut draft)?;
        }
        for (key, value) in parameters(link) {
            match key {
                "title" => draft.title = Some(decode(&value.replace('+', " "))),
                "author" => draft.author = Some(decode(&value.replace('+', " "))),
                "entered" => draft.entered = hodoku::triples(&decode(value))?,
                "removed" => draft.removed = hodoku::triples(&decode(value))?,
                _ => fields::read(key, &decode(value).into(), &mut draft)?,
            }
        }
        Ok(draft)
    }))
}

/// The puzzle in a parameter that is a text of its own, such as a JSON object or a drawn grid.
fn document(link: &str, nesting: Nesting) -> Option<Result<Draft, String>> {
    puzzle_parameters(link).find_map(|(key, value)| {
        let text = decode(&value.replace('+', " "));
        let is_object = text.trim_start_matches([' ', '[']).starts_with('{');
        let is_document = match key {
            "puzzle" | "load" => {
                is_object || text.contains(['<', '\n']) || line::read(&decode(value)).is_none()
            }
            _ => is_object && line::read(&text).is_some(),
        };
        match nesting {
            _ if !is_document => None,
            Nesting::None => only(Parser::drafts(&text, Nesting::InLink).into_iter()),
            _ => line::read(&text).map(|_| Err(NESTED.to_owned())),
        }
    })
}

/// The cells, wherever they stand in a link. Another piece may be their solution.
fn cells(link: &str) -> Option<Result<Draft, String>> {
    let pieces = || link.split(['?', '&', '#', '=', '/']).map(decode);
    let plain = || pieces().filter_map(|piece| line::read(&piece));
    let is_open = |found: &Result<Draft, String>| found.as_ref().is_ok_and(Draft::is_open);
    (parameter(link, "puzzle").and_then(|cells| line::read(&cells)))
        .or_else(|| packed::old_sudokuwiki(&parameter(link, "bd")?))
        .or_else(|| pieces().find_map(|piece| packed::sudokuwiki(&piece)))
        .or_else(|| pieces().find_map(|piece| solo::read(&piece)))
        .or_else(|| plain().find(is_open))
        .or_else(|| packed::exchange(&parameter(link, "s")?).map(Ok))
        .or_else(|| plain().next())
        .or_else(|| {
            parameter(link, "bd")
                .filter(|data| data.len() > 80)
                .map(|_| Err(packed::DAMAGED.to_owned()))
        })
}

/// The record in the query of a link to our own site.
///
/// # Errors
/// It holds none.
pub fn read_query(query: &str) -> Result<Record, ReadError> {
    let draft = read_link(query, Nesting::None).ok_or(ReadError::NoPuzzle)?;
    Ok(Found::new(1, draft).check(ReadOptions::default()))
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
    let rules = layout.rules().without_map();
    let size = line::needed_size(&cells, layout).map(|size| size.to_string());
    let parameters = [
        ("puzzle", cells),
        ("size", size.unwrap_or_default()),
        ("regions", layout.region_letters().unwrap_or_default()),
        ("rules", if rules == Rules::CLASSIC { String::new() } else { rules.to_string() }),
        ("entered", hodoku::write_triples(position.entries(), "-")),
        ("removed", hodoku::write_triples(position.eliminations().sorted(), "-")),
    ];
    let placed = notation::write(layout.constraints()).map(|(kind, all)| (kind.0.id, all));
    let used = parameters.into_iter().chain(placed).filter(|(_, value)| !value.is_empty());
    format!("?{}", used.map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join("&"))
}

/// The same, with any title, author and rule text.
pub fn titled_link_query(position: &Position, details: &Details) -> String {
    let Details { title, author, rule_text, .. } = details.tidied();
    let words = WORDS.into_iter().zip([title, author, rule_text]).filter_map(|(key, text)| {
        Some(format!("&{key}={}", utf8_percent_encode(&text?, NON_ALPHANUMERIC)))
    });
    link_query(position) + &String::from_iter(words)
}
