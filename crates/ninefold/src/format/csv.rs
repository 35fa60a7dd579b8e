//! Tables with a puzzle in each row.

use super::draft::{Draft, Entry};
use super::line;
use super::symbols::quote;

/// The names under which files keep their puzzles, most telling first.
pub(super) const PUZZLE_NAMES: [&str; 12] = [
    "puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "sudoku", "board", "boards",
    "grid", "grids", "mission",
];
pub(super) const TITLE_NAMES: [&str; 3] = ["title", "name", "comment"];
/// A spreadsheet takes a field that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// A header row that names the puzzle's column.
#[derive(Debug)]
pub(super) struct Header {
    separator: u8,
    columns: usize,
    puzzle: usize,
    title: Option<usize>,
    /// Whether a puzzle has stood under it, which shows that it is no mere title.
    is_proven: bool,
    /// Whether the line before ended inside a quoted field.
    is_in_quotes: bool,
}

impl Header {
    pub fn read(text: &str) -> Option<Self> {
        [b',', b';', b'\t', b'|'].into_iter().find_map(|separator| {
            let names: Vec<String> =
                fields(text, separator).iter().map(|name| name.trim().to_lowercase()).collect();
            let column = |known: &[&str]| {
                known.iter().find_map(|known| names.iter().position(|name| name == known))
            };
            let named = names.iter().filter(|name| !name.is_empty()).count();
            let puzzle = column(&PUZZLE_NAMES).filter(|_| named > 1)?;
            let title = column(&TITLE_NAMES);
            Some(Self {
                separator,
                columns: names.len(),
                puzzle,
                title,
                is_proven: false,
                is_in_quotes: false,
            })
        })
    }

    /// The puzzle in a row of this table; nothing if the line is no such row.
    pub fn read_row(&mut self, text: &str) -> Option<Result<Draft, String>> {
        let continues_a_field = self.is_in_quotes;
        self.is_in_quotes ^= text.matches('"').count() % 2 == 1;
        let fields = fields(text, self.separator);
        let field = fields.get(self.puzzle).filter(|_| fields.len() > 1)?;
        let Some(draft) = line::read(field) else {
            let message = || Err(format!("the puzzle column holds {}", describe(field)));
            return self.has_lost_its_puzzle(text, &fields, continues_a_field).then(message);
        };
        self.is_proven = true;
        // A stray quote further up must not count for the rest of the table.
        self.is_in_quotes = text.matches('"').count() % 2 == 1;
        Some(draft.and_then(|mut draft| {
            for (column, field) in fields.iter().enumerate() {
                if line::is_directive(field) && Some(column) != self.title {
                    line::read_directives(field, &mut draft)?;
                }
            }
            let title = self.title.and_then(|column| fields.get(column));
            draft.title = title.map(|title| unguard(title).to_owned());
            Ok(draft)
        }))
    }

    /// Whether a line with no puzzle in the puzzle's column is a row of this table all the same.
    fn has_lost_its_puzzle(&self, text: &str, fields: &[String], continues_a_field: bool) -> bool {
        if fields.len() < self.columns {
            return false;
        }
        if let Some(other) = line::read(text) {
            // With only a solution left, the row must not pass for a puzzle.
            return !other.is_ok_and(|draft| draft.entries.contains(&Entry::Blank));
        }
        let is_filled = |column: usize| !fields[column].trim().is_empty();
        let is_complete =
            (0..self.columns).all(|column| column == self.puzzle || is_filled(column));
        let is_total = fields.iter().take(2).any(|field| is_summary_label(field));
        let is_like_a_row = fields.len() <= self.columns + 1 && is_complete && !continues_a_field;
        self.is_proven && is_like_a_row && !is_total && Self::read(text).is_none()
    }
}

/// Whether a field starts a row that sums up the rows above it.
fn is_summary_label(field: &str) -> bool {
    const LABELS: [&str; 10] =
        ["total", "totals", "subtotal", "sum", "count", "average", "mean", "median", "min", "max"];
    let field = field.to_lowercase();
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
