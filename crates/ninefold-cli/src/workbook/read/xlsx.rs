//! Excel's format, cell by cell, so that a far-off cell costs no more than a near one.

use std::collections::BTreeSet;
use std::io::Cursor;

use anyhow::Result;
use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::sheet::{Book, Content, Look, Room, Sheet, Value};
use crate::workbook::address::Address;
use crate::workbook::archive::damaged;

type File<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8]) -> Result<Book> {
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut book, mut room) = (Book::default(), Room::default());
    for about in file.sheets_metadata().to_vec() {
        let mut sheet = Sheet::new(about.name, about.visible != SheetVisible::Visible);
        if about.typ == SheetType::WorkSheet {
            read_cells(&mut file, &mut sheet, &mut room)?;
        }
        book.sheets.push(sheet);
    }
    let names = file.defined_names().iter();
    book.names = names.filter_map(|(name, to)| Some((name.clone(), to.parse().ok()?))).collect();
    Ok(book)
}

fn read_cells(file: &mut File<'_>, sheet: &mut Sheet, room: &mut Room) -> Result<()> {
    let uncalculated = uncalculated(file, &sheet.name)?;
    let mut cells = file.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let place @ (row, col) = cell.get_position();
        let value = match cell.get_value() {
            DataRef::Empty if uncalculated.contains(&place) => Value::Uncalculated,
            DataRef::Empty => Value::Empty,
            DataRef::Int(number) => Value::from_number(*number as f64),
            DataRef::Float(number) => Value::from_number(*number),
            DataRef::String(text) => Value::from_text(text),
            DataRef::SharedString(text) => {
                // Spaces are not kept, but going through them again and again takes time.
                room.take_bytes(text.len() - text.trim().len())?;
                Value::from_text(text)
            }
            DataRef::Bool(truth) => Value::Other(if *truth { "TRUE" } else { "FALSE" }),
            DataRef::Error(error) => Value::Error(error.to_string()),
            DataRef::DateTime(_) | DataRef::DateTimeIso(_) => Value::Other("a date"),
            DataRef::DurationIso(_) => Value::Other("a time"),
        };
        let look = cells.styles().get(style).filter(|_| style > 0).map(look).unwrap_or_default();
        sheet.set(Address { row, col }, Content { value, look }, room)?;
    }
    Ok(())
}

/// The formulas that a script wrote and no spreadsheet has worked out. They must not pass for blanks.
fn uncalculated(file: &mut File<'_>, sheet: &str) -> Result<BTreeSet<(u32, u32)>> {
    let (mut cells, mut places) =
        (file.worksheet_cells_reader(sheet).map_err(damaged)?, BTreeSet::new());
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            places.insert(cell.pos);
        }
    }
    Ok(places)
}

fn look(style: &Style) -> Look {
    let has = |side: fn(&calamine::Borders) -> &calamine::Border| {
        style.borders.as_ref().is_some_and(|borders| side(borders).is_visible())
    };
    Look {
        is_formatted: true,
        is_unlocked: style.protection.as_ref().is_some_and(|protection| !protection.locked),
        top: has(|borders| &borders.top),
        bottom: has(|borders| &borders.bottom),
        left: has(|borders| &borders.left),
        right: has(|borders| &borders.right),
    }
}
