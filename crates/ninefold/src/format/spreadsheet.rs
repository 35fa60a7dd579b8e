//! Records from the cells of a workbook, which a front end has unpacked.

use super::csv::Header;
use super::draft::{Draft, Entry};
use super::record::Found;
use super::symbols::to_ascii;
use super::{ReadOptions, Record, hodoku, line, link, table};
use crate::grid::{Digit, Layout};

/// What a cell of a grid on a sheet holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetCell {
    /// Nothing, or a sign for a blank.
    Blank,
    /// A digit of the puzzle.
    Given(Digit),
    /// A digit of the player's.
    Entered(Digit),
}

impl SheetCell {
    /// What a cell's text says, if it is a digit or a blank.
    pub fn from_text(text: &str) -> Option<Self> {
        table::entry(&to_ascii(text)).map(|entry| match entry {
            Entry::Given(digit) => Self::Given(digit),
            _ => Self::Blank,
        })
    }
}

/// Makes the records of one sheet. Their lines are the sheet's rows.
#[derive(Debug, Default)]
pub struct SheetReader {
    options: ReadOptions,
    header: Option<Header>,
    /// The notes that name the sheet's rules.
    rules: Vec<String>,
}

impl SheetReader {
    /// A reader for a sheet with these `texts`, of which some may name its rules.
    pub fn new<'a>(options: ReadOptions, texts: impl Iterator<Item = &'a str>) -> Self {
        // A list may name the rules in each row; a grid has a note or two.
        let rules = texts.filter(|text| line::is_directive(text)).take(4).map(str::to_owned);
        Self { options, header: None, rules: rules.collect() }
    }

    /// The note from which [`SheetReader::new`] learns a layout's rules; none for plain ones.
    pub fn rules_note(layout: &Layout) -> Option<String> {
        Some(super::grid::directives(layout).trim_end().to_owned()).filter(|note| !note.is_empty())
    }

    /// The record of a grid whose `cells` are in reading order.
    pub fn grid(&self, row: usize, cells: &[SheetCell], title: Option<&str>) -> Record {
        let entries = cells.iter().map(|&cell| match cell {
            SheetCell::Blank => Entry::Blank,
            SheetCell::Given(digit) => Entry::Given(digit),
            SheetCell::Entered(digit) => Entry::Entered(digit),
        });
        let mut draft = Draft { title: title.map(str::to_owned), ..Draft::new(entries.collect()) };
        let ruled = self
            .rules
            .iter()
            .try_for_each(|note| line::read_directives(note, &mut draft).map(drop));
        Found::new(row, ruled.map(|()| draft)).check(self.options)
    }

    /// The records in one row of a list of puzzles. Give the rows in order, since
    /// one may be the header of those below.
    pub fn list_row(&mut self, row: usize, fields: &[String]) -> Vec<Record> {
        let field = |text: &String| {
            let text = text.replace(['\t', '\r', '\n'], " ");
            let needs_quotes = text.starts_with('"') || text.matches('"').count() % 2 == 1;
            if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
        };
        let text = fields.iter().map(field).collect::<Vec<_>>().join("\t");
        let in_one_field = |field: &String| hodoku::read(field).or_else(|| link::read(field));
        let on_its_own = || {
            let draft = fields.iter().find_map(in_one_field).or_else(|| line::read(&text))?;
            Some(vec![Found::new(row, draft)])
        };
        let found =
            self.header.as_mut().and_then(|header| header.read_row(row, &text)).or_else(on_its_own);
        if found.iter().flatten().all(|found| found.draft.is_err())
            && let Some(header) =
                Header::read(&text).filter(|header| found.is_none() || header.names_cells())
        {
            self.header = Some(header);
            return Vec::new();
        }
        found
            .into_iter()
            .flatten()
            .map(|found| found.written_as(text.trim()).check(self.options))
            .collect()
    }

    /// A record that could not be read.
    pub fn damaged(&self, row: usize, cause: String) -> Record {
        Found::new(row, Err(cause)).check(self.options)
    }
}
