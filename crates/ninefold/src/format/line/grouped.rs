//! A line of nothing but cells, split into single cells, threes or rows; or into candidates.

use super::is_puzzle;
use crate::format::draft::{Draft, Entry};
use crate::format::symbols::{is_cell, is_digit};
use crate::format::table;

pub(super) fn read(text: &str) -> Option<Draft> {
    let text = text.trim_matches(|symbol: char| " []()".contains(symbol));
    let separated = [',', ';', '\t', ' '].into_iter().find_map(|separator| fields(text, separator));
    let entries = separated.or_else(|| {
        let groups = groups(text)?;
        runs_of_cells(&groups).or_else(|| candidates(&groups))
    });
    entries.map(Draft::new)
}

/// A spreadsheet's row of 81 fields, where an empty one is a blank. An id may come first.
fn fields(text: &str, separator: char) -> Option<Vec<Entry>> {
    let fields = text.split(separator).filter(|field| separator != ' ' || !field.is_empty());
    let fields: Vec<&str> = fields.take(84).collect();
    let entries = |fields: &[&str]| -> Option<Vec<Entry>> {
        let (cells, rest) = fields.split_at_checked(81)?;
        let is_row = matches!(rest, [] | [""]) && cells.iter().any(|cell| !cell.is_empty());
        is_row.then(|| cells.iter().copied().map(table::entry).collect())?
    };
    let [id, cells @ ..] = &fields[..] else { return None };
    // A short id could be a cell too many, unless only the cells after it make a proper puzzle.
    let is_plainly_an_id = id.len() > 1 && table::entry(id).is_none();
    let is_proper = |entries: &Vec<Entry>| Draft::new(entries.clone()).has_one_solution();
    let unshifted = entries(&fields);
    let is_id = |after: &Vec<Entry>| {
        is_plainly_an_id || is_proper(after) && !unshifted.as_ref().is_some_and(is_proper)
    };
    entries(cells).filter(is_id).or(unshifted)
}

fn runs_of_cells(groups: &[&str]) -> Option<Vec<Entry>> {
    let cells = groups.concat();
    let size = crate::format::sides::size_with_cells(cells.len())?;
    let are_even = groups.iter().all(|group| group.len() == groups[0].len());
    let is_list = |group: &&str| group.chars().all(is_digit) && group.as_bytes().is_sorted();
    let is_row_of_marks = groups.len() <= 9 && groups.iter().all(is_list);
    (are_even && !is_row_of_marks && is_puzzle(&cells, size))
        .then(|| cells.chars().filter_map(Entry::from_char).collect())
}

fn candidates(groups: &[&str]) -> Option<Vec<Entry>> {
    (groups.len() == 81)
        .then(|| groups.iter().map(|group| Entry::from_group(group).ok()).collect())?
}

/// The groups of a line that holds only cells and separators.
fn groups(text: &str) -> Option<Vec<&str>> {
    let separates = |symbol: char| " \t,;|/\"'[]()".contains(symbol);
    let groups: Vec<&str> = text.split(separates).filter(|group| !group.is_empty()).collect();
    groups.iter().all(|group| group.chars().all(is_cell)).then_some(groups)
}
