//! Tables with a puzzle in each row.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use super::draft::Draft;
use super::entry::Entry;
use super::fields::{self, Field};
use super::line::{self, HALF_A_PUZZLE};
use super::parser::{Nesting, Parser, whole_puzzle};
use super::placed;
use super::record::{Found, text_id};
use super::sides::large_side;
use crate::words::quote;

/// A spreadsheet takes a field that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

const SEVERAL_PUZZLES: &str = "the field holds several grids; give each puzzle a row of its own";

/// A row of names, of which one at least has a meaning.
#[derive(Debug)]
pub(super) struct Header {
    separator: u8,
    columns: Vec<(String, Field)>,
    /// The puzzle's column, or one for each of its cells. It is empty if no name tells.
    puzzle: Range<usize>,
    /// Where the latest puzzle stood under it, which shows that it is no mere title.
    proven_column: Option<usize>,
    /// Whether the line before ended inside a quoted field.
    is_in_quotes: bool,
}

impl Header {
    pub fn read(text: &str) -> Option<Self> {
        let headers = [b',', b';', b'\t', b'|'].map(|separator| Self::parted_by(separator, text));
        headers.into_iter().flatten().min_by_key(|header| !header.names_puzzle())
    }

    fn parted_by(separator: u8, text: &str) -> Option<Self> {
        let names = fields(text, separator);
        if names.iter().filter(|name| is_filled(name)).count() < 2 || names.len() >= 1000 {
            return None;
        }
        // The arguments of a function are no header.
        let is_code = |name: &str| name.contains(['(', ')', '[', ']', '=', '"', '\'']);
        let columns: Vec<_> = names.iter().map(|name| (name.clone(), Field::named(name))).collect();
        let rank = |(column, (name, field)): (usize, &(String, Field))| match *field {
            Field::Puzzle(rank) if !is_code(name) => Some((rank, column)),
            Field::Another if !is_code(name) => Some((usize::MAX, column)),
            _ => None,
        };
        let named = columns.iter().enumerate().filter_map(rank).min();
        let tells = |(_, field): &(String, Field)| match field {
            // Titles mention rules too.
            Field::Rule => columns.iter().any(|(_, other)| *other == Field::Wrapper),
            Field::Size | Field::Symbols => false,
            _ => *field == Field::Id || field.is_about_rules(),
        };
        let is_telling = columns.iter().any(tells)
            && names.iter().all(|name| fields::is_name(name) && !is_code(name));
        let puzzle = (named.map(|(_, column)| column..column + 1))
            .or_else(|| cell_columns(&names))
            .or(is_telling.then_some(0..0))?;
        Some(Self { separator, columns, puzzle, proven_column: None, is_in_quotes: false })
    }

    pub fn names_puzzle(&self) -> bool {
        !self.puzzle.is_empty()
    }

    pub fn names_cells(&self) -> bool {
        self.puzzle.len() > 1
    }

    /// Whether a line has a puzzle in its place, and something before it if it starts with `#`.
    pub fn fits(&self, text: &str) -> bool {
        let found = || self.puzzle_in(&fields(text, self.separator), Nesting::InString);
        text.len() <= super::MAX_LINE
            && found().is_some_and(|(column, _)| column > 0 || !text.trim_start().starts_with('#'))
    }

    /// Whether a line ends inside a quoted field, given whether it starts in one. Nothing if it
    /// shows that the opening quote was a stray one.
    pub fn ends_in_quotes(&self, text: &str, mut is_open: bool) -> Option<bool> {
        if !text.contains('"') {
            let is_a_row = || {
                let fields = fields(text, self.separator);
                fields.len() == self.columns.len()
                    && matches!(self.puzzle_in(&fields, Nesting::InString), Some((_, Ok(_))))
            };
            return (!is_open || !is_a_row()).then_some(is_open);
        }
        let (mut bytes, mut before) = (text.trim_end().bytes().peekable(), self.separator);
        while let Some(byte) = bytes.next() {
            if byte == b'"' && !is_open {
                is_open = before == self.separator;
            } else if byte == b'"' && bytes.next_if_eq(&b'"').is_none() {
                bytes.peek().is_none_or(|&next| next == self.separator).then_some(())?;
                is_open = false;
            }
            before = byte;
        }
        Some(is_open)
    }

    /// A row's puzzle, and the column where it starts.
    fn puzzle_in(
        &self,
        fields: &[String],
        nesting: Nesting,
    ) -> Option<(usize, Result<Draft, String>)> {
        let in_column = |column: usize| Some((column, puzzle_of(fields.get(column)?, nesting)?));
        let is_too_wide = fields.iter().skip(self.columns.len()).any(|field| is_filled(field));
        match self.puzzle.len() {
            0 if fields.len() > 1 && !is_too_wide => (0..self.columns.len())
                .filter(|&column| may_hold_a_puzzle(self.columns[column].1))
                .filter_map(in_column)
                .find(|(_, draft)| draft.as_ref().is_ok_and(Draft::is_open)),
            1 if fields.len() > 1 => in_column(self.puzzle.start),
            0 | 1 => None,
            _ => {
                let is_digit = |field: &str| {
                    field.contains(char::is_numeric) || self.puzzle.len() > 81 && field.len() == 1
                };
                let is_row = fields.len() > HALF_A_PUZZLE
                    && fields.iter().filter(|field| is_digit(field)).count() > 1
                    && !is_summary_label(&fields[0]);
                is_row.then(|| (self.puzzle.start, self.cells_in(fields)))
            }
        }
    }

    fn cells_in(&self, fields: &[String]) -> Result<Draft, String> {
        let (found, expected) = (fields.len(), self.columns.len());
        if found < expected || fields[expected..].iter().any(|field| is_filled(field)) {
            return Err(format!("the row has {found} columns, expected {expected}"));
        }
        let names = self.columns[self.puzzle.clone()].iter().map(|(name, _)| name);
        let number = |name: &String| -> Vec<u32> {
            let runs = name.split(|symbol: char| !symbol.is_ascii_digit());
            runs.filter_map(|run| run.parse().ok()).collect()
        };
        if !names.clone().is_sorted_by_key(number) && !names.clone().is_sorted() {
            return Err("the header's cells are not in reading order".to_owned());
        }
        let cells = &fields[self.puzzle.clone()];
        if large_side(cells.len()).is_some() {
            return Draft::of_fields(&Vec::from_iter(cells.iter().map(String::as_str)));
        }
        let entry = |(name, field): (&String, &String)| {
            Entry::from_text(field).ok_or_else(|| {
                let (name, field) = (quote(name), quote(field));
                format!("column {name} holds {field}, which is not a digit or a blank")
            })
        };
        names.zip(cells).map(entry).collect::<Result<_, _>>().map(Draft::new)
    }

    /// The puzzles in a row of this table, from left to right; nothing if the line is no such row.
    pub fn read_row(&mut self, line: usize, text: &str, nesting: Nesting) -> Option<Vec<Found>> {
        let continues_a_field = self.is_in_quotes;
        self.is_in_quotes ^= text.matches('"').count() % 2 == 1;
        let fields = fields(text, self.separator);
        let row = || self.columns.iter().map(|(_, field)| *field).zip(&fields);
        let id =
            row().find(|(field, _)| *field == Field::Id).and_then(|(_, id)| text_id(id.trim()));
        let written = on_one_line(text);
        let found =
            |draft| Found { id: id.clone(), ..Found::new(line, draft) }.written_as(&written);
        let Some((start, first)) = self.puzzle_in(&fields, nesting) else {
            if self.names_cells() && fields.len() == self.columns.len() {
                return Some(Vec::new());
            }
            let place = self.puzzle.clone().next().or(self.proven_column)?;
            // Under names that say little, a damaged or full grid is read as on any line.
            let field = (fields.get(place))
                .filter(|field| self.names_puzzle() || whole_puzzle(field, nesting).is_none())?;
            let lost = || vec![found(Err(format!("the puzzle column holds {}", describe(field))))];
            return self.has_lost_its_puzzle(text, &fields, place, continues_a_field).then(lost);
        };
        let is_new = |draft: &Result<Draft, String>| match (draft, &first) {
            (Ok(draft), Ok(first)) => draft.is_other_than(first),
            (draft, _) => draft.as_ref().is_ok_and(Draft::is_open_puzzle),
        };
        let puzzle = |(column, (field, text)): (usize, (Field, &String))| match field {
            _ if column == start => Some(first.clone()),
            Field::Another => puzzle_of(text, nesting),
            _ if may_hold_a_puzzle(field) && text.len() >= 16 => {
                puzzle_of(text, nesting).filter(is_new)
            }
            _ => None,
        };
        let puzzles = row().enumerate().filter_map(puzzle);
        let records = puzzles
            .map(|draft| found(draft.and_then(|draft| self.with_details(draft, text, &fields))))
            .collect();
        // A stray quote further up must not count for the rest of the table.
        (self.proven_column, self.is_in_quotes) = (Some(start), text.matches('"').count() % 2 == 1);
        Some(records)
    }

    fn with_details(
        &self,
        mut draft: Draft,
        row: &str,
        fields: &[String],
    ) -> Result<Draft, String> {
        let mut titles = Vec::new();
        for ((name, field), text) in self.columns.iter().zip(fields) {
            match field {
                Field::Title(rank) => titles.push((rank, unguard(text))),
                _ if line::is_directive(text) => draft = line::with_directives(draft, text)?,
                field if field.is_about_rules() || placed::is_meant(name, text.trim()) => {
                    fields::read(name, &text.trim().into(), &mut draft)?
                }
                _ => {}
            }
        }
        if !draft.constraints.is_empty() && self.splits_a_list(row, fields) {
            return Err(
                "a comma splits the row's constraints; put the constraints in quotes".into()
            );
        }
        // Under names that say so little, the row is titled as any line is.
        let as_a_line = || (!self.names_puzzle()).then(|| line::read(row)?.ok()?.title)?;
        let title = titles.into_iter().min().map(|(_, title)| on_one_line(title).into_owned());
        Ok(Draft { title: title.or_else(as_a_line), ..draft })
    }

    /// Whether a comma that was meant to part two constraints has parted two fields.
    fn splits_a_list(&self, row: &str, fields: &[String]) -> bool {
        (1..fields.len()).any(|column| {
            let (before, field) = (&fields[column - 1], &fields[column]);
            placed::names_a_cell(field)
                && (before.contains('=') || placed::names_a_cell(before))
                && self.columns.get(column).is_none_or(|(name, _)| placed::kind(name).is_none())
                && row.contains(&format!("{before},{field}"))
        })
    }

    /// Whether a line with no puzzle in the puzzle's `place` is a row of this table all the same.
    fn has_lost_its_puzzle(
        &self,
        text: &str,
        fields: &[String],
        place: usize,
        continues_a_field: bool,
    ) -> bool {
        if fields.len() < self.columns.len() {
            return false;
        }
        if let Some(other) = line::read(text) {
            // With only a solution left, the row must not pass for a puzzle.
            return !other.is_ok_and(|draft| draft.is_open());
        }
        let is_complete = (0..self.columns.len()).all(|column| {
            column == place || self.puzzle.contains(&column) || is_filled(&fields[column])
        });
        let is_total = fields.iter().take(2).any(|field| is_summary_label(field));
        let is_like_a_row =
            fields.len() <= self.columns.len() + 1 && is_complete && !continues_a_field;
        self.proven_column.is_some()
            && is_like_a_row
            && !is_total
            && !Self::read(text).is_some_and(|header| header.names_puzzle() || !self.names_puzzle())
    }
}

/// The puzzle in a field, which may have several lines.
fn puzzle_of(field: &str, nesting: Nesting) -> Option<Result<Draft, String>> {
    if !field.contains('\n') {
        return whole_puzzle(field, nesting);
    }
    let drafts = Parser::drafts(field, Nesting::InString).into_iter();
    drafts.reduce(|first, next| first.and(next).and(Err(SEVERAL_PUZZLES.to_owned())))
}

fn on_one_line(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() }
}

fn is_filled(field: &str) -> bool {
    !field.trim().is_empty()
}

fn may_hold_a_puzzle(field: Field) -> bool {
    matches!(field, Field::Puzzle(_) | Field::Wrapper | Field::Other)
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

/// Columns in a row whose names are numbered, as `c0` to `c80` or `r1c1` to `r9c9` are: up to 81, or
/// just those of a large grid.
fn cell_columns(names: &[String]) -> Option<Range<usize>> {
    let is_cell =
        |name: &String| name.contains(char::is_numeric) && Field::named(name) != Field::Answer;
    (0..names.len().saturating_sub(HALF_A_PUZZLE)).find_map(|first| {
        let mut seen = BTreeSet::new();
        let count =
            names[first..].iter().take_while(|name| is_cell(name) && seen.insert(*name)).count();
        let count = if large_side(count).is_some() { count } else { count.min(81) };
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
    if is_filled(field) {
        format!("{}, which is not a puzzle", quote(field))
    } else {
        "nothing".to_owned()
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
        if text.contains([',', ';', '"']) || puzzle.contains('=') && placed::names_a_cell(text) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text.to_owned()
        }
    };
    format!("{},{}\n", field(puzzle), field(&format!("{guard}{title}")))
}
