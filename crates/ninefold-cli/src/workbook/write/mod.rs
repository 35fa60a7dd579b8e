//! Workbooks of our own. They hold no macros, and users' text is only ever written as a string.

mod board;
mod cages;
mod play;
mod style;
mod walk_through;

use anyhow::Result;
use ninefold::Layout;
use ninefold::internal::{Failure, Picture, SheetReader, Variant, capital, keys};
pub use play::PlayBook;
use rust_xlsxwriter::{DocProperties, Workbook, Worksheet, cell_range_absolute};
pub use walk_through::WalkThrough;

use super::address::{Address, Area};
use super::archive::Archive;
use super::{PUZZLE_NAME, TITLE_NAME};

const TITLE: Address = Address::new(0, 1);
/// As for the text formats.
const LONGEST_TITLE: usize = 1000;

/// Refuses a layout that a sheet's cells and borders cannot show.
pub fn require_showable(layout: &Layout) -> Result<(), Failure> {
    const CAUSE: &str = "xlsx cannot show this puzzle's constraints, only houses and cages that \
        hang together and do not overlap; print draws them all";
    Picture::new(layout).has_only_plain_cages().then_some(()).ok_or_else(|| Failure::invalid(CAUSE))
}

/// A workbook that grows by a puzzle at a time.
struct Book {
    workbook: Workbook,
    /// How many puzzles it has, and will have in the end.
    added: usize,
    total: usize,
}

impl Book {
    fn new(total: usize) -> Self {
        let mut workbook = Workbook::new();
        workbook.set_properties(&DocProperties::new().set_title("Sudoku").set_author("Ninefold"));
        Self { workbook, added: 0, total }
    }

    /// A sheet for the next puzzle, numbered if there are several.
    fn sheet(&self, name: &str) -> Result<Worksheet> {
        let mut sheet = Worksheet::new();
        let number = if self.total > 1 { format!(" {}", self.added + 1) } else { String::new() };
        sheet.set_name(format!("{name}{number}"))?;
        sheet.set_screen_gridlines(false).set_print_fit_to_pages(1, 0);
        sheet.set_margins(0.6, 0.6, 0.6, 0.6, 0.3, 0.3).set_print_center_horizontally(true);
        Ok(sheet)
    }

    /// Starts a puzzle's main sheet with its title and its rules in words.
    fn title_sheet(&mut self, layout: &Layout, title: Option<&str>) -> Result<Worksheet> {
        let mut sheet = self.sheet("Puzzle")?;
        let variant = Variant::of(layout);
        let untitled = if layout.is_classic() {
            "Sudoku".to_owned()
        } else {
            capital(&format!("{variant} Sudoku"))
        };
        let text: String = title.unwrap_or(&untitled).chars().take(LONGEST_TITLE).collect();
        sheet.set_landscape().set_print_fit_to_pages(1, 1).set_row_height_pixels(TITLE.row, 40)?;
        write_text(&mut sheet, TITLE, &text, &style::title())?;
        let keys = keys(layout).map(|key| key.text).collect::<Vec<_>>().join(" ");
        for (row, words) in
            (TITLE.row + 1..).zip([Picture::new(layout).rules(false).join(" "), keys])
        {
            write_text(&mut sheet, Address { row, ..TITLE }, &words, &style::note())?;
        }
        if title.is_some() {
            self.define(TITLE_NAME, &sheet, TITLE.into())?;
        }
        Ok(sheet)
    }

    /// Lets the reader find the puzzle in `area`, and its rules in the cell `note`.
    fn mark_puzzle(
        &mut self,
        sheet: &mut Worksheet,
        layout: &Layout,
        area: Area,
        note: Address,
    ) -> Result<()> {
        if let Some(rules) = SheetReader::rules_note(layout) {
            write_text(sheet, note, &rules, &style::small_print())?;
            // A list of cages is for the reader, and would run off the page.
            if Variant::of(layout).has_clues() {
                sheet.set_row_hidden(note.row)?;
            }
        }
        self.define(PUZZLE_NAME, sheet, area)
    }

    /// The first puzzle's names are the workbook's, and the others' belong to their sheets.
    fn define(&mut self, name: &str, sheet: &Worksheet, Area { first, last }: Area) -> Result<()> {
        let prefix = format!("'{}'!", sheet.name());
        let cells = cell_range_absolute(first.row, first.col as u16, last.row, last.col as u16);
        let scope = if self.added == 0 { "" } else { &prefix };
        self.workbook.define_name(format!("{scope}{name}"), &format!("={prefix}{cells}"))?;
        Ok(())
    }

    /// Adds all of a puzzle's sheets.
    fn add(&mut self, sheets: impl IntoIterator<Item = Worksheet>) {
        sheets.into_iter().for_each(|sheet| self.workbook.push_worksheet(sheet));
        self.added += 1;
    }

    /// The file, unless it would be too large to read back.
    fn finish(mut self) -> Result<Vec<u8>> {
        let bytes = self.workbook.save_to_buffer()?;
        Archive::open(&bytes).map_err(|error| anyhow::anyhow!("{error}; give it fewer puzzles"))?;
        Ok(bytes)
    }
}

fn write_text(
    sheet: &mut Worksheet,
    cell: Address,
    text: &str,
    format: &rust_xlsxwriter::Format,
) -> Result<()> {
    sheet.write_string_with_format(cell.row, cell.col as u16, text, format)?;
    Ok(())
}
