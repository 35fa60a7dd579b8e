//! Finds the puzzles in a workbook.

mod cluster;
mod grid;
mod list;
mod ods;
mod outline;
mod search;
mod sheet;
mod xlsx;

use anyhow::{Result, bail, ensure};
use clap::Args;
use ninefold::internal::{MAX_DOCUMENT, list, quote};
use ninefold::{ReadOptions, Record};

use self::search::{Search, described};
use self::sheet::{Book, Sheet};
use super::address::{Area, Reference};
use super::archive::{Archive, too_large};
use super::{PUZZLE_NAME, TITLE_NAME};

/// Lists of sides have the largest first. These are taken on the least evidence.
const USUAL_SIDES: [u32; 3] = [9, 6, 4];
const ALL_SIDES: [u32; 13] = [16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4];
const ZIP: &[u8] = b"PK\x03\x04";
/// Starts an `.xls` file, and also an `.xlsx` that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Where in a workbook the puzzles are.
#[derive(Args, Clone, Debug, Default)]
pub struct Selection {
    /// In a workbook, read only the sheet with this name or number
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// In a workbook, the cells of the grid, such as B2:J10, or of a list of puzzles
    #[arg(long, value_name = "CELLS")]
    range: Option<Reference>,
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.sheet.is_none() && self.range.is_none()
    }
}

pub fn is_workbook(start: &[u8]) -> bool {
    start.starts_with(ZIP) || start.starts_with(COMPOUND_FILE)
}

/// Whether more bytes could yet show that an input is a workbook.
pub fn may_be_workbook(start: &[u8]) -> bool {
    [ZIP, COMPOUND_FILE].iter().any(|sign| start.len() < sign.len() && sign.starts_with(start))
}

/// The records of a workbook, each with the name of its sheet. `size` is as in `options`.
pub fn read(
    bytes: &[u8],
    selection: &Selection,
    options: ReadOptions,
    size: Option<usize>,
) -> Result<Vec<(String, Record)>> {
    let book = unpack(bytes)?;
    let sheets = chosen_sheets(&book, selection)?;
    let has_names = sheets.iter().any(|sheet| named(&book, PUZZLE_NAME, sheet).is_some());
    let mut found = Vec::new();
    for sheet in sheets {
        let name = named(&book, PUZZLE_NAME, sheet);
        if has_names && name.is_none() {
            continue;
        }
        let title = named(&book, TITLE_NAME, sheet).map(|title| title.first);
        let mut search = Search::new(sheet, options, title);
        let records = match (&selection.range, name) {
            (Some(Reference { area, .. }), _) => {
                search.in_area(*area, grid::title_above(sheet, *area))
            }
            (None, Some(area)) => {
                search.in_named_area(area, title.and_then(|title| sheet.value(title).text()))
            }
            (None, None) => search.anywhere(size.map(|size| size as u32)),
        };
        found.extend(records.into_iter().map(|record| (sheet, record)));
    }
    if found.is_empty() {
        match &selection.range {
            Some(Reference { area, .. }) => bail!("no puzzle found in {}", described(*area)),
            None => bail!("no puzzle found; --sheet and --range can name the grid's cells"),
        }
    }
    Ok(without_solutions(found))
}

fn unpack(bytes: &[u8]) -> Result<Book> {
    ensure!(
        !bytes.starts_with(COMPOUND_FILE),
        "this is an old .xls workbook or one with a password; save it as .xlsx without a password"
    );
    ensure!(bytes.len() <= MAX_DOCUMENT, too_large());
    let mut archive = Archive::open(bytes)?;
    if archive.has("xl/workbook.bin") {
        bail!("this is a binary .xlsb workbook; save it as .xlsx")
    } else if archive.has("content.xml") {
        ods::read(&mut archive)
    } else if archive.has("[Content_Types].xml") && !archive.has("word/document.xml") {
        xlsx::read(bytes)
    } else {
        bail!("this is a zip archive, but not an .xlsx or .ods workbook")
    }
}

fn chosen_sheets<'a>(book: &'a Book, selection: &Selection) -> Result<Vec<&'a Sheet>> {
    const MOST_LISTED: usize = 12;
    let in_range = selection.range.as_ref().and_then(|range| range.sheet.as_ref());
    let Some(wanted) = in_range.or(selection.sheet.as_ref()) else {
        return Ok(book.sheets.iter().filter(|sheet| !sheet.is_hidden).collect());
    };
    let folded = |name: &str| name.trim().to_lowercase();
    let by_name = book.sheets.iter().find(|sheet| folded(&sheet.name) == folded(wanted));
    let by_number = || book.sheets.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
    let Some(sheet) = by_name.or_else(by_number) else {
        let names = book.sheets.iter().take(MOST_LISTED).map(|sheet| quote(&sheet.name));
        let more = (book.sheets.len() > MOST_LISTED).then(|| "more".to_owned());
        bail!("there is no sheet {}; it has {}", quote(wanted), list(names.chain(more), "and"));
    };
    Ok(vec![sheet])
}

/// The cells that a defined name stands for on a sheet.
fn named(book: &Book, name: &str, sheet: &Sheet) -> Option<Area> {
    let is_it = |(its_name, to): &&(String, Reference)| {
        its_name.eq_ignore_ascii_case(name) && to.sheet.as_ref() == Some(&sheet.name)
    };
    book.names.iter().find(is_it).map(|(_, to)| to.area)
}

/// A completed grid that goes with one of the workbook's puzzles is no second puzzle.
fn without_solutions(found: Vec<(&Sheet, Record)>) -> Vec<(String, Record)> {
    /// How many records may lie between a puzzle and its solution.
    const REACH: usize = 200;
    let is_solution = |(index, (_, record)): (usize, &(&Sheet, Record))| {
        let mut near = found.iter().skip(index.saturating_sub(REACH)).take(2 * REACH + 1);
        record.puzzle().is_ok_and(|grid| grid.givens() == grid.layout().cells())
            && near.any(|(_, puzzle)| grid::is_solution_of(record, puzzle))
    };
    let solutions: Vec<bool> = found.iter().enumerate().map(is_solution).collect();
    let kept = found.into_iter().zip(solutions).filter(|(_, is_solution)| !is_solution);
    kept.map(|((sheet, record), _)| (sheet.name.clone(), record)).collect()
}
