//! A line of nothing but cells, split into single cells, threes or rows; or into candidates.

use super::{draft, is_letter, is_puzzle, may_be_a_ruler};
use crate::format::characters::{is_cell, is_digit};
use crate::format::draft::Draft;
use crate::format::entry::Entry;
use crate::format::sides::{LARGE, large_side};
use crate::format::signs::{self, Sign};
use crate::format::table;
use crate::grid::Layout;

pub(super) fn read(text: &str) -> Option<Result<Draft, String>> {
    let text = text.trim_matches(|symbol: char| " []()".contains(symbol));
    let separated = [',', ';', '\t', ' '].into_iter().find_map(|separator| fields(text, separator));
    separated.or_else(|| {
        let groups = groups(text);
        large(&groups).or_else(|| runs_of_cells(&groups)).or_else(|| candidates(&groups).map(Ok))
    })
}

/// A spreadsheet's row with a field for each cell, where an empty one is a blank. An id may come
/// first.
fn fields(text: &str, separator: char) -> Option<Result<Draft, String>> {
    let fields = text.split(separator).filter(|field| separator != ' ' || !field.is_empty());
    let fields: Vec<&str> = fields.take(LARGE.end().pow(2) + 3).collect();
    // Fewer are as likely to be one row of a grid.
    let count = Some(fields.len().isqrt().pow(2)).filter(|&count| count >= 64)?;
    let draft = |fields: &[&str]| -> Option<Result<Draft, String>> {
        let (cells, rest) = fields.split_at_checked(count)?;
        let is_row = matches!(rest, [] | [""]) && cells.iter().any(|cell| !cell.is_empty());
        let small = || cells.iter().copied().map(table::entry).collect::<Option<_>>();
        match large_side(count) {
            _ if !is_row => None,
            Some(_) => large(cells),
            None => small().map(Draft::new).map(Ok),
        }
    };
    let [id, cells @ ..] = &fields[..] else { return None };
    // A short id could be a cell too many, unless only the cells after it make a proper puzzle.
    let is_plainly_an_id = id.len() > 1
        && table::entry(id).is_none()
        && (count <= 81 || Sign::from_field(id).is_none());
    let is_proper =
        |draft: &Result<Draft, String>| draft.as_ref().is_ok_and(Draft::has_one_solution);
    let unshifted = draft(&fields);
    let is_id = |after: &Result<Draft, String>| {
        is_plainly_an_id || is_proper(after) && !unshifted.as_ref().is_some_and(is_proper)
    };
    draft(cells).filter(is_id).or(unshifted)
}

/// The cells or the candidates of a large grid, each in a field.
fn large(fields: &[&str]) -> Option<Result<Draft, String>> {
    large_side(fields.len())?;
    signs::are_meant(fields).then(|| Draft::of_fields(fields))
}

fn runs_of_cells(groups: &[&str]) -> Option<Result<Draft, String>> {
    let cells = groups.concat();
    let size = Layout::size_with_cells(cells.len())?;
    let are_even = groups.iter().all(|group| group.len() == groups[0].len());
    let is_list = |group: &&str| {
        group.chars().all(|it| is_digit(it) || is_letter(it)) && group.as_bytes().is_sorted()
    };
    let is_row_of_marks = groups.len() <= size.max(9) && groups.iter().all(is_list);
    (are_even && !is_row_of_marks && is_puzzle(&cells, size) && !may_be_a_ruler(&cells, size))
        .then(|| draft(&cells, size))
}

fn candidates(groups: &[&str]) -> Option<Draft> {
    let list = |group: &&str| Entry::from_group(group).ok().filter(|_| group.chars().all(is_cell));
    let entries = matches!(groups.len(), 64 | 81).then(|| groups.iter().map(list).collect());
    entries.flatten().map(Draft::new)
}

/// What stands between a line's separators.
pub(super) fn groups(text: &str) -> Vec<&str> {
    let separates = |symbol: char| " \t,;|/\"'[]()".contains(symbol);
    text.split(separates).filter(|group| !group.is_empty()).collect()
}
