//! Records from the cells of a workbook, which a front end has unpacked.

use super::csv::Header;
use super::draft::Draft;
use super::entry::Entry;
use super::parser::Nesting;
use super::record::Found;
use super::{ReadOptions, Record, hodoku, line, link, signs};
use crate::grid::Layout;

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
    pub fn grid(&self, row: usize, cells: &[Entry], title: Option<&str>) -> Record {
        Found::new(row, self.ruled(Draft::new(cells.to_vec()), title)).check(self.options)
    }

    /// As [`SheetReader::grid`] above 9×9, where only all the `symbols` together settle what each
    /// means. The cell at an offset that `is_entered` is the player's.
    pub fn large_grid(
        &self,
        row: usize,
        symbols: &[String],
        is_entered: impl Fn(usize) -> bool,
        title: Option<&str>,
    ) -> Record {
        let read = || {
            let signs = signs::of_fields(&Vec::from_iter(symbols.iter().map(String::as_str)))?;
            let mut draft = self.ruled(Draft::of_signs(signs)?, title)?;
            draft.settle(self.options)?;
            draft.signs.clear();
            for (offset, entry) in draft.entries.iter_mut().enumerate() {
                if let (Entry::Given(digit), true) = (*entry, is_entered(offset)) {
                    *entry = Entry::Entered(digit);
                }
            }
            Ok(draft)
        };
        Found::new(row, read()).check(self.options)
    }

    /// The side that the sheet's notes state, as a map of regions does.
    pub fn stated_side(&self) -> Option<usize> {
        self.ruled(Draft::default(), None).ok()?.stated_size()
    }

    fn ruled(&self, draft: Draft, title: Option<&str>) -> Result<Draft, String> {
        let draft = Draft { title: title.map(str::to_owned), ..draft };
        self.rules.iter().map(String::as_str).try_fold(draft, line::with_directives)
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
        let in_one_field =
            |field: &String| hodoku::read(field).or_else(|| link::read(field, Nesting::None));
        let on_its_own = || {
            let draft = fields.iter().find_map(in_one_field).or_else(|| line::read(&text))?;
            Some(vec![Found::new(row, draft)])
        };
        let found = self
            .header
            .as_mut()
            .and_then(|header| header.read_row(row, &text, Nesting::None))
            .or_else(on_its_own);
        if found.iter().flatten().all(|found| found.draft.is_err())
            && let Some(header) =
                Header::read(&text).filter(|header| found.is_none() || header.names_cells())
        {
            self.header = Some(header);
            return Vec::new();
        }
        let check = |found: Found| found.written_as(text.trim()).check(self.options);
        found.into_iter().flatten().map(check).collect()
    }

    /// A record that could not be read.
    pub fn damaged(&self, row: usize, cause: String) -> Record {
        Found::new(row, Err(cause)).check(self.options)
    }
}
