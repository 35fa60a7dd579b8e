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
            Some(Self { separator, columns: names.len(), puzzle, title: column(&TITLE_NAMES) })
        })
    }

    /// The puzzle in a row of this table; nothing if the line is no such row.
    pub fn read_row(&self, text: &str) -> Option<Result<Draft, String>> {
        let fields = fields(text, self.separator);
        let field = fields.get(self.puzzle).filter(|_| fields.len() > 1)?;
        let Some(draft) = line::read(field) else {
            // With only a solution left, the row must not pass for a puzzle.
            let other = line::read(text).filter(|_| fields.len() >= self.columns)?;
            let is_open = other.is_ok_and(|draft| draft.entries.contains(&Entry::Blank));
            return (!is_open).then(|| Err(format!("the puzzle column holds {}", describe(field))));
        };
        Some(draft.and_then(|mut draft| {
            for field in fields.iter().filter(|field| field.starts_with("rules=")) {
                line::read_directives(field, &mut draft)?;
            }
            let title = self.title.and_then(|column| fields.get(column));
            draft.title = title.map(|title| unguard(title).to_owned());
            Ok(draft)
        }))
    }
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

fn unguard(title: &str) -> &str {
    title.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(title)
}

pub(super) const HEADER: &str = "puzzle,title\n";

pub(super) fn write(puzzle: &str, title: &str) -> String {
    let guard = if title.starts_with(FORMULA_STARTS) { "'" } else { "" };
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
