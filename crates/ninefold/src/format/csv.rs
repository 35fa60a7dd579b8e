//! Tables with a puzzle in each row.

use std::collections::BTreeSet;
use std::ops::Range;

use super::draft::Draft;
use super::fields::{self, Field};
use super::line::{self, HALF_A_PUZZLE};
use super::record::{Found, text_id};
use super::symbols::{quote, to_ascii};
use super::table;

/// A spreadsheet takes a field that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// A header row that names the puzzle's column, or a column for each of its cells.
#[derive(Debug)]
pub(super) struct Header {
    separator: u8,
    columns: Vec<(String, Field)>,
    puzzle: Range<usize>,
    /// Whether a puzzle has stood under it, which shows that it is no mere title.
    is_proven: bool,
    /// Whether the line before ended inside a quoted field.
    is_in_quotes: bool,
}

impl Header {
    pub fn read(text: &str) -> Option<Self> {
        [b',', b';', b'\t', b'|'].into_iter().find_map(|separator| {
            let names = fields(text, separator);
            names
                .iter()
                .filter(|name| !name.trim().is_empty())
                .nth(1)
                .filter(|_| names.len() < 1000)?;
            let columns: Vec<_> =
                names.iter().map(|name| (name.clone(), Field::named(name))).collect();
            let rank = |(column, (name, field)): (usize, &(String, Field))| match *field {
                // The arguments of a function are no header.
                _ if name.contains(['(', ')', '[', ']', '=', '"', '\'']) => None,
                Field::Puzzle(rank) => Some((rank, column)),
                Field::Another => Some((usize::MAX, column)),
                _ => None,
            };
            let named = || {
                columns
                    .iter()
                    .enumerate()
                    .filter_map(rank)
                    .min()
                    .map(|(_, column)| column..column + 1)
            };
            let puzzle = named().or_else(|| cell_columns(&names))?;
            Some(Self { separator, columns, puzzle, is_proven: false, is_in_quotes: false })
        })
    }

    pub fn names_cells(&self) -> bool {
        self.puzzle.len() > 1
    }

    /// Whether a line has a puzzle in its place, and something before it if it starts with `#`.
    pub fn fits(&self, text: &str) -> bool {
        let is_comment = text.trim_start().starts_with('#') && self.puzzle.start == 0;
        !is_comment
            && text.len() <= super::MAX_LINE
            && self.puzzle_in(&fields(text, self.separator)).is_some()
    }

    fn puzzle_in(&self, fields: &[String]) -> Option<Result<Draft, String>> {
        if !self.names_cells() {
            return line::read(fields.get(self.puzzle.start).filter(|_| fields.len() > 1)?);
        }
        let is_filled = |field: &String| !field.trim().is_empty();
        let is_row = fields.len() > HALF_A_PUZZLE
            && fields.iter().filter(|field| field.contains(char::is_numeric)).count() > 1
            && !is_summary_label(&fields[0]);
        is_row.then(|| {
            let (found, expected) = (fields.len(), self.columns.len());
            if found < expected || fields[expected..].iter().any(is_filled) {
                return Err(format!("the row has {found} columns, expected {expected}"));
            }
            let names = self.columns[self.puzzle.clone()].iter().map(|(name, _)| name);
            let number = |name: &String| {
                name.replace(|symbol: char| !symbol.is_ascii_digit(), "").parse::<u32>().ok()
            };
            if !names.clone().is_sorted_by_key(number) && !names.clone().is_sorted() {
                return Err("the header's cells are not in reading order".to_owned());
            }
            let entry = |(name, field): (&String, &String)| {
                table::entry(&to_ascii(field)).ok_or_else(|| {
                    format!(
                        "column {} holds {}, which is not a digit or a blank",
                        quote(name),
                        quote(field)
                    )
                })
            };
            names
                .zip(&fields[self.puzzle.clone()])
                .map(entry)
                .collect::<Result<_, _>>()
                .map(Draft::new)
        })
    }

    /// The puzzles in a row of this table, from left to right; nothing if the line is no such row.
    pub fn read_row(&mut self, line: usize, text: &str) -> Option<Vec<Found>> {
        let continues_a_field = self.is_in_quotes;
        self.is_in_quotes ^= text.matches('"').count() % 2 == 1;
        let fields = fields(text, self.separator);
        let mut row = self.columns.iter().zip(&fields);
        let id =
            row.find(|((_, field), _)| *field == Field::Id).and_then(|(_, id)| text_id(id.trim()));
        let found = |draft| Found { id: id.clone(), ..Found::new(line, draft) }.written_as(text);
        let Some(first) = self.puzzle_in(&fields) else {
            if self.names_cells() && fields.len() == self.columns.len() {
                return Some(Vec::new());
            }
            let field = fields.get(self.puzzle.start).filter(|_| fields.len() > 1)?;
            let lost = || vec![found(Err(format!("the puzzle column holds {}", describe(field))))];
            return self.has_lost_its_puzzle(text, &fields, continues_a_field).then(lost);
        };
        self.is_proven = true;
        // A stray quote further up must not count for the rest of the table.
        self.is_in_quotes = text.matches('"').count() % 2 == 1;
        let is_new = |draft: &Result<Draft, String>| match (draft, &first) {
            (Ok(draft), Ok(first)) => draft.is_other_than(first),
            (draft, _) => draft.as_ref().is_ok_and(Draft::is_open_puzzle),
        };
        let puzzle =
            |(column, ((_, field), text)): (usize, (&(String, Field), &String))| match field {
                _ if self.puzzle.contains(&column) => {
                    (column == self.puzzle.start).then(|| first.clone())
                }
                Field::Another => line::read(text),
                Field::Puzzle(_) | Field::Wrapper | Field::Other if text.len() >= 16 => {
                    line::read(text).filter(is_new)
                }
                _ => None,
            };
        let puzzles = self.columns.iter().zip(&fields).enumerate().filter_map(puzzle);
        Some(
            puzzles
                .map(|draft| found(draft.and_then(|draft| self.with_details(draft, &fields))))
                .collect(),
        )
    }

    fn with_details(&self, mut draft: Draft, fields: &[String]) -> Result<Draft, String> {
        let mut titles = Vec::new();
        for ((name, field), text) in self.columns.iter().zip(fields) {
            match field {
                Field::Title(rank) => titles.push((rank, unguard(text))),
                _ if line::is_directive(text) => drop(line::read_directives(text, &mut draft)?),
                field if field.is_about_rules() => {
                    fields::read(name, &text.trim().into(), &mut draft)?
                }
                _ => {}
            }
        }
        Ok(Draft { title: titles.into_iter().min().map(|(_, title)| title.to_owned()), ..draft })
    }

    /// Whether a line with no puzzle in the puzzle's column is a row of this table all the same.
    fn has_lost_its_puzzle(&self, text: &str, fields: &[String], continues_a_field: bool) -> bool {
        if fields.len() < self.columns.len() {
            return false;
        }
        if let Some(other) = line::read(text) {
            // With only a solution left, the row must not pass for a puzzle.
            return !other.is_ok_and(|draft| draft.is_open());
        }
        let is_filled = |column: usize| !fields[column].trim().is_empty();
        let is_complete = (0..self.columns.len())
            .all(|column| self.puzzle.contains(&column) || is_filled(column));
        let is_total = fields.iter().take(2).any(|field| is_summary_label(field));
        let is_like_a_row =
            fields.len() <= self.columns.len() + 1 && is_complete && !continues_a_field;
        self.is_proven && is_like_a_row && !is_total && Self::read(text).is_none()
    }
}

/// The puzzles in a row with no header to name them, if it has several.
pub(super) fn puzzles_abreast(text: &str) -> Option<Vec<Draft>> {
    [b',', b';', b'\t'].into_iter().find_map(|separator| {
        let fields = fields(text, separator);
        let mut drafts: Vec<Draft> =
            fields.iter().filter_map(|field| line::read(field)).collect::<Result<_, _>>().ok()?;
        drafts.retain(Draft::is_open);
        (drafts.len() > 1 && !text.contains('=')).then_some(drafts)
    })
}

/// Up to 81 columns in a row whose names are numbered, as `c0` to `c80` or `r1c1` to `r9c9` are.
fn cell_columns(names: &[String]) -> Option<Range<usize>> {
    let is_cell =
        |name: &String| name.contains(char::is_numeric) && Field::named(name) != Field::Answer;
    (0..names.len().saturating_sub(HALF_A_PUZZLE)).find_map(|first| {
        let mut seen = BTreeSet::new();
        let count = names[first..]
            .iter()
            .take(81)
            .take_while(|name| is_cell(name) && seen.insert(*name))
            .count();
        (count > HALF_A_PUZZLE).then_some(first..first + count)
    })
}

/// Whether a field starts a row that sums up the rows above it.
fn is_summary_label(field: &str) -> bool {
    const LABELS: [&str; 10] =
        ["total", "totals", "subtotal", "sum", "count", "average", "mean", "median", "min", "max"];
    let field = field.to_ascii_lowercase();
    field.split(|symbol: char| !symbol.is_alphabetic()).take(2).any(|word| LABELS.contains(&word))
}

fn describe(field: &str) -> String {
    if field.trim().is_empty() {
        "nothing".to_owned()
    } else {
        format!("{}, which is not a puzzle", quote(field))
    }
}

fn fields(text: &str, separator: u8) -> Vec<String> {
    if !text.contains('"') {
        return text.split(char::from(separator)).map(str::to_owned).collect();
    }
    let mut options = csv::ReaderBuilder::new();
    options.has_headers(false).delimiter(separator).buffer_capacity(text.len() + 1);
    let row = options.from_reader(text.as_bytes()).into_records().next();
    row.and_then(Result::ok).map(|row| row.iter().map(str::to_owned).collect()).unwrap_or_default()
}

/// A title that starts with the guard's own apostrophe needs one more, to read back the same.
fn needs_guard(title: &str) -> bool {
    title.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

fn unguard(title: &str) -> &str {
    title.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(title)
}

pub(super) const HEADER: &str = "puzzle,title\n";

pub(super) fn write(puzzle: &str, title: &str) -> String {
    let guard = if needs_guard(title) { "'" } else { "" };
    // Quotes also keep a title whole in spreadsheets that split at semicolons.
    let field = |text: &str| {
        if text.contains([',', ';', '"']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text.to_owned()
        }
    };
    format!("{},{}\n", field(puzzle), field(&format!("{guard}{title}")))
}
