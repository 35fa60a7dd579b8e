//! The puzzles that a value spells out itself: as text, cell by cell, or row by row.

use std::borrow::Cow;

use super::value::Value;
use crate::format::block::commonest;
use crate::format::characters::cells_in;
use crate::format::draft::Draft;
use crate::format::entry::Entry;
use crate::format::line::HALF_A_PUZZLE;
use crate::format::parser::{Nesting, Parser};
use crate::format::sides::{LARGE, USUAL, is_side, large_side, wrong_large_count};
use crate::format::signs::{self, Sign};
use crate::format::{MAX_LINE, fpuzzles, link, sudokupad, table};
use crate::grid::{Layout, LayoutError};
use crate::words::{counted, quote};

/// Anything longer is no row, even a damaged one, but a puzzle.
const LONGEST_ROW: usize = 12;
/// A list with more items than this is none of a grid's rows, even with rulers among them.
const MOST_ROWS: usize = 40;
/// A flat list is counted no further.
const MOST_COUNTED: usize = 1000;

/// Nothing if the value is no puzzle, but may hold some. Unless a puzzle `is_expected`, only a list
/// that comes close to one counts as damaged.
pub fn read(value: &Value<'_>, is_expected: bool) -> Vec<Result<Draft, String>> {
    if let Some(text) = value.text() {
        return in_text(text, is_expected);
    }
    if value.is_object() {
        return Vec::from_iter(setters_document(value));
    }
    let items = || value.items().map(|item| item.value);
    let is_row = |item: Value<'_>| item.text().is_some() || row(&item, 25).is_some();
    let draft_of = |entries: Option<Result<_, _>>| {
        Vec::from_iter(entries.map(|entries| entries.map(Draft::new)))
    };
    if items().take(LONGEST_ROW).all(|item| cell(&item).is_some()) {
        let small = flat(items(), is_expected);
        let large = (!matches!(small, Some(Ok(_)))).then(|| large_flat(items())).flatten();
        return large.map_or_else(|| draft_of(small), |large| vec![large]);
    } else if !items().take(1).all(is_row) {
        return Vec::new();
    }
    let items: Vec<Value<'_>> = items().take(MOST_ROWS).collect();
    let grid = draft_of(rows(&items, is_expected));
    let is_sound = |drafts: &Vec<Result<Draft, String>>| drafts.iter().any(Result::is_ok);
    if !is_sound(&grid)
        && let Some(large) = large_rows(&items)
    {
        return vec![large];
    }
    let lines = (!is_sound(&grid)).then(|| as_lines(&items)).flatten();
    lines.filter(|drafts| grid.is_empty() || is_sound(drafts)).unwrap_or(grid)
}

fn in_text(text: &str, is_expected: bool) -> Vec<Result<Draft, String>> {
    let mut drafts = match text.len() {
        ..16 => Vec::new(),
        16..=MAX_LINE => Parser::drafts(text, Nesting::InString),
        _ => vec![Err(format!("a string passes the limit of {} MiB", MAX_LINE >> 20))],
    };
    // Ids, times and the addresses of pages are no damaged puzzles.
    let is_meant =
        |cause: &String| is_expected || cells_in(text) > HALF_A_PUZZLE && cause != link::ONLY_AN_ID;
    drafts.retain(|draft| draft.as_ref().err().is_none_or(is_meant));
    drafts
}

/// The documents of f-puzzles and SudokuPad have an object for each cell.
fn setters_document(object: &Value<'_>) -> Option<Result<Draft, String>> {
    let Value::List(text) = object else { return None };
    if text.len() > 4 * MAX_LINE || !text[1..].contains('{') {
        return None;
    }
    let field =
        |name: &str| object.items().take(100).find(|item| item.key.as_deref() == Some(name));
    let has_squares = |name| {
        let first_row = field(name).and_then(|rows| rows.value.items().next());
        first_row.is_some_and(|row| row.value.items().any(|square| square.value.is_object()))
    };
    let read = if has_squares("grid") && field("size").is_some() {
        fpuzzles::read
    } else if has_squares("cells") && field("regions").is_some() {
        sudokupad::read
    } else {
        return None;
    };
    Some(object.to_json().and_then(|document| read(&document)))
}

/// What a word or a string says, alone or wrapped as in `Some(5)` and `list("53..7....")`.
fn unwrapped<'a>(value: &Value<'a>) -> Option<Cow<'a, str>> {
    let Value::List(_) = value else { return value.clone().into_text() };
    let mut inner = value.items();
    inner.next().filter(|_| inner.next().is_none())?.value.into_text()
}

/// What a value says if it is short enough for a cell.
fn cell<'a>(value: &Value<'a>) -> Option<Cow<'a, str>> {
    unwrapped(value)
        .filter(|text| text.len() <= 3 || text.len() < 10 && table::entry(text).is_some())
}

/// The cells of a list or a string that has no more than `longest`.
fn row<'a>(value: &Value<'a>, longest: usize) -> Option<Vec<Cow<'a, str>>> {
    let short = |value: Value<'a>| unwrapped(&value).filter(|text| text.len() <= LONGEST_ROW);
    let cells: Vec<_> = match unwrapped(value) {
        _ if value.is_object() => return None,
        Some(text) => {
            text.chars().map(|symbol| symbol.to_string().into()).take(longest + 1).collect()
        }
        None => {
            value.items().take(longest + 1).map(|item| short(item.value)).collect::<Option<_>>()?
        }
    };
    (cells.len() <= longest).then_some(cells)
}

fn high_digits(fields: &[&str]) -> usize {
    fields.iter().copied().filter_map(Sign::from_field).filter(|sign| sign.is_high()).count()
}

/// A grid above 9×9, cell by cell.
fn large_flat<'a>(items: impl Iterator<Item = Value<'a>> + Clone) -> Option<Result<Draft, String>> {
    items.clone().nth(90)?;
    let cells: Vec<_> =
        items.take(MOST_COUNTED).map(|item| unwrapped(&item)).collect::<Option<_>>()?;
    let fields: Vec<&str> = cells.iter().map(Cow::as_ref).collect();
    if large_side(fields.len()).is_some() {
        return signs::are_meant(&fields).then(|| Draft::of_fields(&fields));
    }
    let is_damaged = high_digits(&fields) > 3
        && fields.len() < MOST_COUNTED
        && fields.iter().all(|field| Sign::from_field(field).is_some());
    is_damaged.then(|| Err(wrong_large_count(fields.len())))
}

/// A grid above 9×9, row by row.
fn large_rows(items: &[Value<'_>]) -> Option<Result<Draft, String>> {
    (LARGE.start() - 1..=LARGE.end() + 1).contains(&items.len()).then_some(())?;
    let rows: Vec<_> =
        items.iter().map(|item| row(item, LARGE.end() + 1)).collect::<Option<_>>()?;
    let rows: Vec<Vec<&str>> =
        rows.iter().map(|row| row.iter().map(Cow::as_ref).collect()).collect();
    let size =
        commonest(&Vec::from_iter(rows.iter().map(Vec::len))).filter(|it| LARGE.contains(it))?;
    let fields = rows.concat();
    // A list of sixteen 4×4 puzzles has the same shape.
    let highest = |row: &Vec<&str>| row.iter().copied().filter_map(Sign::from_field).max();
    let started = || rows.iter().filter_map(highest).filter(|sign| sign.is_filled());
    if size == 16
        && started().filter(|&sign| sign <= Sign::Number(4)).count() * 2 > started().count()
    {
        return None;
    }
    let fault = match rows.iter().position(|row| row.len() != size) {
        Some(at) => {
            format!("row {} has {}, expected {size}", at + 1, counted(rows[at].len(), "cell"))
        }
        None if rows.len() != size => format!("the grid has {} rows, expected {size}", rows.len()),
        None => return signs::are_meant(&fields).then(|| Draft::of_fields(&fields)),
    };
    let signs: Vec<Vec<Sign>> = rows
        .iter()
        .map(|row| row.iter().copied().map(Sign::from_field).collect())
        .collect::<Option<_>>()?;
    let is_damaged =
        high_digits(&fields) > 3 && signs::are_like_a_grid(signs.iter().map(Vec::as_slice));
    is_damaged.then_some(Err(fault))
}

fn flat<'a>(
    items: impl Iterator<Item = Value<'a>>,
    is_expected: bool,
) -> Option<Result<Vec<Entry>, String>> {
    let mut items = items.take(MOST_COUNTED);
    let first: Vec<_> = items
        .by_ref()
        .take(81)
        .map(|item| entry(cell(&item).as_deref().or(item.text()).unwrap_or("[…]")))
        .collect();
    let (cells, count) = (first.iter().flatten().count(), first.len() + items.count());
    let is_whole = cells == count && Layout::size_with_cells(count).is_some();
    let is_close = cells > HALF_A_PUZZLE && cells * 10 >= first.len() * 9;
    (is_whole || is_close || is_expected && count > 0).then(|| match count {
        MOST_COUNTED => Err(format!("the puzzle has {count} cells or more, expected 81")),
        ..=81 => first.into_iter().collect(),
        _ => Err(format!("the puzzle has {count} cells, expected 81")),
    })
}

fn rows(items: &[Value<'_>], is_expected: bool) -> Option<Result<Vec<Entry>, String>> {
    let count = items.len();
    let rows: Vec<Vec<Cow<'_, str>>> =
        items.iter().map(|item| row(item, LONGEST_ROW.max(count))).collect::<Option<_>>()?;
    let all = || rows.iter().flatten();
    let cells = all().filter(|cell| table::entry(cell).is_some()).count();
    let is_square = rows.iter().filter(|row| row.len() == count).count() * 2 > count;
    if rows.iter().any(|row| row.len() > LONGEST_ROW) {
        let is_large_grid = is_square && cells < all().count() && cells * 3 > all().count();
        return (is_large_grid && !is_side(count))
            .then(|| Err(LayoutError::Size(count).to_string()));
    }
    let is_supported = USUAL.contains(&count) || is_square && (4..=9).contains(&count);
    let is_close = (is_square && is_supported || cells > HALF_A_PUZZLE && cells >= 7 * count)
        && cells * 10 >= all().count() * 9;
    let size = if is_supported && rows.iter().any(|row| row.len() == count) { count } else { 9 };
    let read_row = |(number, cells): (usize, &Vec<Cow<'_, str>>)| {
        if cells.len() != size {
            return Err(format!(
                "row {number} has {}, expected {size}",
                counted(cells.len(), "cell")
            ));
        }
        let entries: Result<Vec<Entry>, String> = cells.iter().map(|cell| entry(cell)).collect();
        entries.map_err(|cause| format!("in row {number}, {cause}"))
    };
    (is_close || is_expected && cells > 0).then(|| match count {
        MOST_ROWS => Err(format!("the grid has {MOST_ROWS} rows or more, expected {size}")),
        _ if count != size => {
            Err(format!("the grid has {}, expected {size}", counted(count, "row")))
        }
        _ => Ok((1..).zip(&rows).map(read_row).collect::<Result<Vec<_>, _>>()?.concat()),
    })
}

/// What strings hold as the lines of a text, if none is a puzzle by itself.
fn as_lines(items: &[Value<'_>]) -> Option<Vec<Result<Draft, String>>> {
    let is_piece = |text: &&str| text.len() < 80 && !in_text(text, false).iter().any(Result::is_ok);
    let lines: Vec<&str> =
        items.iter().map(|item| item.text().filter(is_piece)).collect::<Option<_>>()?;
    let are_strings = items.iter().any(|item| matches!(item, Value::Text(_)));
    (are_strings && (3..MOST_ROWS).contains(&lines.len()))
        .then(|| in_text(&lines.join("\n"), false))
}

fn entry(text: &str) -> Result<Entry, String> {
    table::entry(text).ok_or_else(|| format!("{} is not a digit or a blank", quote(text)))
}
