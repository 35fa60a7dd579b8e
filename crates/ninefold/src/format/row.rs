//! One line of a grid that is written over several.

use super::symbols::{NO_CANDIDATES, is_blank, is_cell, is_digit};

/// No row of any grid is longer, however it is padded.
const LONGEST_ROW: usize = 400;

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: usize,
    pub text: String,
    /// What separates the cells, if the row comes from a spreadsheet.
    pub separator: Option<char>,
}

pub(super) enum Kind {
    Row(Row),
    /// A ruled line, which neither belongs to a grid's rows nor ends them.
    Rule,
    Text,
}

/// What a line is. `open_table` is the separator of the spreadsheet rows just before it, if any.
pub(super) fn classify(line: usize, text: &str, open_table: Option<char>) -> Kind {
    if text.len() > LONGEST_ROW || is_date(text.trim()) {
        return Kind::Text;
    }
    let text = match text.trim().trim_end_matches(',').strip_prefix('[') {
        Some(list) => list.trim_end_matches(']'),
        None => text,
    };
    let row = |separator| Kind::Row(Row { line, text: text.to_owned(), separator });
    let is_separator = |separator: &char| text.matches(*separator).count() >= 3;
    let separator = ['\t', ';', ','].into_iter().find(is_separator);
    // Editors strip the tabs from the end of a row.
    let stripped = open_table.filter(|&open| open == '\t' && !text.trim().contains([' ', '|']));
    if let Some(separator) = separator.or(stripped) {
        let filled =
            text.split(separator).filter(|field| !field.trim().trim_matches('"').is_empty());
        let (cells, others): (Vec<&str>, Vec<&str>) =
            filled.partition(|field| super::table::entry(field).is_some());
        // Words with no digit beside them are a title, or a note under the grid.
        if others.len() <= cells.len().div_ceil(2) {
            return row(Some(separator));
        }
    }

    let symbols: Vec<char> = text.chars().filter(|symbol| !is_spacing(*symbol)).collect();
    if !symbols.iter().any(|&symbol| is_digit(symbol) || symbol.is_alphabetic() && !is_cell(symbol))
    {
        let alike = symbols.iter().all(|&symbol| symbol == symbols[0] && is_blank(symbol));
        let spaces_between_bars = symbols.is_empty() && text.matches('|').count() >= 2;
        let blanks = alike && (4..=10).contains(&symbols.len()) && !text.contains('+');
        let no_candidates = text.contains(NO_CANDIDATES);
        return if blanks || spaces_between_bars || no_candidates { row(None) } else { Kind::Rule };
    }
    let cells = symbols.iter().filter(|&&symbol| is_cell(symbol)).count();
    let groups: Vec<&str> = groups(text).collect();
    let with_digits = groups.iter().filter(|group| group.contains(is_digit)).count();
    let mostly_cells = cells * 10 >= symbols.len() * 7 && (cells >= 3 || text.contains('|'));
    let marked_up =
        with_digits >= 4 && with_digits + 1 >= groups.len() && cells * 2 >= symbols.len();
    let labelled_and_ruled = symbols.len() <= cells + 1 && text.matches('|').count() >= 2;
    if mostly_cells || marked_up || labelled_and_ruled { row(None) } else { Kind::Text }
}

fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '|' | '!' | '+')
}

fn groups(text: &str) -> impl Iterator<Item = &str> {
    let is_border = |group: &str| group.chars().all(|symbol| "!+:".contains(symbol));
    let groups = text.split(|symbol: char| symbol.is_whitespace() || symbol == '|');
    groups.filter(move |group| !is_border(group))
}

/// A date such as `2026-12-25` or `1.12.2026` is all digits and blanks, but it is a title.
fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T']).next().unwrap_or_default();
    let parts: Vec<&str> = day.split(['-', '.', '/']).collect();
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_short = |part: &str| (1..=2).contains(&part.len());
    let shaped = matches!(parts[..], [a, b, c] if is_short(b) && (is_year(a) && is_short(c) || is_short(a) && is_year(c)));
    let repeats =
        day.char_indices().any(|(at, symbol)| is_digit(symbol) && day[..at].contains(symbol));
    shaped
        && parts.concat().bytes().all(|byte| byte.is_ascii_digit())
        && (day.len() != 9 || repeats)
}

impl Row {
    /// The row's characters without spacing and borders.
    pub fn symbols(&self) -> Vec<char> {
        self.text.chars().filter(|symbol| !is_spacing(*symbol)).collect()
    }

    /// The row's words without borders.
    pub fn groups(&self) -> Vec<&str> {
        groups(&self.text).collect()
    }

    /// Whether this is `1 2 3 …`, which may number the columns.
    pub fn counts_up(&self) -> bool {
        let symbols: String = self.text.chars().filter(|symbol| symbol.is_alphanumeric()).collect();
        symbols.len() >= 4 && ("123456789".starts_with(&symbols) || symbols == "012345678")
    }
}
