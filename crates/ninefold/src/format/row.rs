//! One line of a grid that is written over several.

use std::ops::Range;

use super::characters::{NO_CANDIDATES, cells_in, is_blank, is_cell, is_digit, quoted_cells};
use super::grid::is_start_of_labels;
use super::sides::LARGE;
use super::table;

/// No row of any grid is longer, however it is padded.
pub(super) const LONGEST_ROW: usize = 400;

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub line: usize,
    pub text: String,
    /// What separates the cells, if the row comes from a spreadsheet.
    pub separator: Option<char>,
    /// The ruled line just above it, as it was drawn.
    pub ruler: String,
    /// The parts of the text that stood in brackets.
    pub bracketed: Vec<Range<usize>>,
    /// Whether code stood around it, so that it may be any list.
    pub is_in_code: bool,
}

pub(super) enum Kind {
    Row(Row),
    /// A ruled line, which neither belongs to a grid's rows nor ends them.
    Rule,
    Text,
}

/// What a line is. `open_table` is the separator of the spreadsheet rows just before it, if any.
pub(super) fn classify(line: usize, text: &str, open_table: Option<char>) -> Kind {
    if text.len() > LONGEST_ROW || is_date(text.trim()) || is_size(text.trim()) {
        return Kind::Text;
    }
    let (text, bracketed) = without_brackets(text, false);
    let in_code = list_in_code(&text).or(quoted_cells(&text));
    let is_in_code = in_code.is_some();
    let text = &*with_plain_blanks(in_code.unwrap_or_else(|| bare(&text)));
    if text.contains(" = ") && text.contains(char::is_alphabetic) {
        return Kind::Text;
    }
    let row = |text: &str, separator| {
        Kind::Row(Row {
            line,
            text: text.to_owned(),
            separator,
            bracketed,
            is_in_code,
            ruler: String::new(),
        })
    };
    // LaTeX's sudoku package puts a bar before each cell, and `|.` after the last.
    if let Some(cells) = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix("|."))
        && cells.matches('|').count() == 8
    {
        return row(cells, Some('|'));
    }
    if let Some(separator) = separator(text, open_table)
        && is_table_row(text, separator)
    {
        return row(text, Some(separator));
    }
    let symbols: Vec<char> = text.chars().filter(|symbol| !is_spacing(*symbol)).collect();
    let is_content =
        |&symbol: &char| is_digit(symbol) || symbol.is_alphabetic() && !is_cell(symbol);
    match symbols.iter().any(is_content) {
        true if is_drawn_row(text, &symbols) => row(text, None),
        true => Kind::Text,
        false if is_blank_row(text, &symbols) => row(text, None),
        false => Kind::Rule,
    }
}

/// The text with spaces for the brackets around single cells, and where those cells stand.
fn without_brackets(text: &str, is_large: bool) -> (String, Vec<Range<usize>>) {
    let is_own = |symbol: char| "#+~=".contains(symbol) || is_large && symbol.is_ascii_uppercase();
    let (mut plain, mut cells) = (text.to_owned(), Vec::new());
    let is_edge = |next: Option<char>| next.is_none_or(|next| " |()[]{}".contains(next));
    for (open, _) in text.match_indices(['(', '[', '{']) {
        let inside = text[open + 1..].find(|symbol| !is_cell(symbol) && !is_own(symbol));
        let close = open + 1 + inside.unwrap_or(0);
        if close > open + 1
            && text[close..].starts_with([')', ']', '}'])
            && is_edge(text[..open].chars().next_back())
            && is_edge(text[close + 1..].chars().next())
        {
            plain.replace_range(open..=close, &format!(" {} ", &text[open + 1..close]));
            cells.push(open + 1..close);
        }
    }
    (plain, cells)
}

/// Among single cells, `-1` is one blank.
fn with_plain_blanks(text: &str) -> String {
    let is_spaced =
        groups(text).count() >= 4 && groups(text).all(|group| group.len() == 1 || group == "-1");
    if is_spaced { text.replace("-1", " .") } else { text.to_owned() }
}

/// A line such as `9x9` or `4 4` says how large the grid below it is.
pub(super) fn is_size(text: &str) -> bool {
    let sides = text.split_once(['x', 'X', '×', '*', ',']).or(text.split_once(' '));
    let is_large = |side: &str| side.trim().parse().is_ok_and(|side| LARGE.contains(&side));
    if sides.is_some_and(|(rows, cols)| rows.trim() == cols.trim() && is_large(rows)) {
        return true;
    }
    let symbols: Vec<char> = text.chars().filter(|symbol| *symbol != ' ').take(4).collect();
    match symbols[..] {
        [rows, 'x' | 'X' | '×' | '*' | ',', cols] => rows == cols && is_digit(rows),
        [rows, cols] => rows == cols && is_digit(rows) && text.contains(' '),
        _ => false,
    }
}

/// The nine cells in a line such as `rows.append([5, 3, 0, …])`.
fn list_in_code(text: &str) -> Option<&str> {
    let (before, rest) = text.split_at(text[..text.find(',')?].rfind(['[', '{', '('])?);
    let (list, after) = rest[1..].split_once([']', '}', ')'])?;
    let is_row =
        list.split(',').count() == 9 && list.split(',').all(|cell| table::entry(cell).is_some());
    (is_row && !before.trim().is_empty() && !after.contains(is_digit)).then_some(list)
}

/// A row without brackets around it, `Row 1:` or `>` before it, or a comment after it.
fn bare(text: &str) -> &str {
    let comment = [" # ", " // ", " <-"].into_iter().filter_map(|start| text.find(start)).min();
    let is_prose = |at: &usize| {
        let rest = text[*at..].trim_start_matches([' ', '#', '/', '<', '-']);
        rest.chars().take(2).filter(|symbol| symbol.is_alphabetic()).count() == 2
    };
    let text = comment.filter(is_prose).map_or(text, |at| &text[..at]);
    if let Some((label, rest)) = text.split_once(':')
        && let Some(number) = label.trim().to_ascii_lowercase().strip_prefix("row")
        && number.trim().parse::<u8>().is_ok()
    {
        return rest;
    }
    let text = text.strip_prefix("> ").unwrap_or(text);
    let item = text.trim().trim_end_matches([',', ';']);
    if item.len() == 9 && item.chars().all(is_cell) {
        return item;
    }
    let is_list = item.starts_with(['[', '{']) || item.starts_with('(') && item.contains(',');
    if is_list { item[1..].trim_end_matches([']', '}', ')']) } else { text }
}

fn separator(text: &str, open_table: Option<char>) -> Option<char> {
    let is_frequent = |separator: &char| text.matches(*separator).count() >= 3;
    // Editors strip the tabs from the end of a row, which may leave few or none.
    let is_stripped = match open_table {
        Some('\t') => !text.trim().contains([' ', '|']),
        _ => text.starts_with('\t') && text.trim().len() == 1 && text.contains(is_digit),
    };
    ['\t', ';', ','].into_iter().find(is_frequent).or(is_stripped.then_some('\t'))
}

fn is_table_row(text: &str, separator: char) -> bool {
    let filled = text.split(separator).filter(|field| !field.trim().trim_matches('"').is_empty());
    let cells = filled.clone().filter(|field| table::entry(field).is_some()).count();
    let others = filled.count() - cells;
    let is_marks = cells + others >= 4 && text.split(separator).all(table::lists_candidates);
    // Words with no digit beside them are a title, or a note under the grid.
    others <= cells.div_ceil(2) || is_marks
}

fn is_blank_row(text: &str, symbols: &[char]) -> bool {
    let are_alike = symbols.iter().all(|&symbol| symbol == symbols[0] && is_blank(symbol));
    let is_blanks = are_alike && (4..=10).contains(&symbols.len()) && !text.contains('+');
    let is_spaces_between_bars = symbols.is_empty() && text.matches('|').count() >= 2;
    is_blanks || is_spaces_between_bars || text.contains(NO_CANDIDATES)
}

fn is_drawn_row(text: &str, symbols: &[char]) -> bool {
    let cells = cells_in(text);
    let groups: Vec<&str> = groups(text).collect();
    let with_digits = groups.iter().filter(|group| group.contains(is_digit)).count();
    let mostly_cells = cells * 10 >= symbols.len() * 7 && (cells >= 3 || text.contains('|'));
    let marked_up =
        with_digits >= 4 && with_digits + 1 >= groups.len() && cells * 2 >= symbols.len();
    let labelled_and_ruled = symbols.len() <= cells + 1 && text.matches('|').count() >= 2;
    mostly_cells || marked_up || labelled_and_ruled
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
pub(super) fn is_date(text: &str) -> bool {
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
    /// A line of a large grid, without what stands around its cells.
    pub fn plain(line: usize, text: &str, separator: Option<char>) -> Self {
        let (text, bracketed) = without_brackets(text, true);
        Self { line, text: bare(&text).to_owned(), separator, bracketed, ..Self::default() }
    }

    /// Where a part of its text stands.
    pub fn place_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// The row's characters without spacing and borders.
    pub fn symbols(&self) -> Vec<char> {
        self.text.chars().filter(|symbol| !is_spacing(*symbol)).collect()
    }

    /// The row's words without borders.
    pub fn groups(&self) -> Vec<&str> {
        groups(&self.text).collect()
    }

    /// Whether this is a date such as `20261225`.
    pub fn is_compact_date(&self) -> bool {
        let text = self.text.trim();
        let Ok(number) = text.parse::<u32>() else { return false };
        let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
        (1950..2100).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day)
    }

    /// Whether this is a title or a note with enough digits to have passed for a row.
    pub fn is_caption(&self) -> bool {
        let is_word = |word: &str| {
            let letters = word.chars().filter(|&symbol| symbol.is_alphabetic() && !is_cell(symbol));
            letters.count() >= 2 && table::entry(word).is_none()
        };
        if let Some(separator) = self.separator {
            let fields = self.text.split(separator).map(|field| field.trim().trim_matches('"'));
            let mut filled = fields.filter(|field| !field.is_empty());
            // A spreadsheet's error values, such as #REF! and N/A, stand for damaged cells.
            let is_label = |field: &str| is_word(field) && !field.contains(['#', '/']);
            return filled.next().is_some_and(is_label) && filled.count() <= 1;
        }
        match self.groups()[..] {
            [number] if number.trim_end_matches(['.', ')', ':']).parse::<u32>().is_ok() => {
                number.len() < 7 && !number.starts_with('0') || self.is_compact_date()
            }
            [first, ref rest @ ..] => is_word(first) && (1..=3).contains(&rest.len()),
            [] => false,
        }
    }

    /// Whether a line that is no row has this row's shape, as it would after a slip of the keys.
    pub fn is_shaped_like(&self, text: &str) -> bool {
        if let Some(separator) = self.separator {
            let mut fields = text.split(separator);
            return fields.clone().count() == self.text.split(separator).count()
                && fields.all(|field| field.trim().len() <= 2);
        }
        let symbols = text.chars().filter(|symbol| !is_spacing(*symbol));
        let cells = cells_in(text);
        let (width, own_width) = (symbols.count(), self.symbols().len());
        let is_mistyped = width.abs_diff(own_width) <= 1
            && groups(text).count() == self.groups().len()
            && cells * 3 >= width;
        let is_two_rows_joined = cells == width && width == 2 * own_width;
        is_mistyped || is_two_rows_joined
    }

    /// Whether this is `1 2 3 …` or `A B C …`, which may label the columns.
    pub fn counts_up(&self) -> bool {
        let symbols: String = self.text.chars().filter(|symbol| symbol.is_alphanumeric()).collect();
        symbols.len() >= 4 && is_start_of_labels(&symbols)
    }
}
