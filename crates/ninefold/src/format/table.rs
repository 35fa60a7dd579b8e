//! A grid from a spreadsheet: cells between separators, blanks left empty.

use std::ops::Range;

use super::block::{Grids, commonest};
use super::characters::is_digit;
use super::draft::Draft;
use super::entry::Entry;
use super::grid;
use super::row::Row;
use super::sides::USUAL;
use crate::words::{counted, quote};

const BLANK_WORDS: &[&str] =
    &["-1", "-1.0", "None", "Nothing", "null", "nil", "undefined", "NaN", "nan", "NA", "<>"];

/// What a field says, if it is a cell.
pub(super) fn entry(field: &str) -> Option<Entry> {
    if let [digit @ b'0'..=b'9'] = field.as_bytes() {
        return Entry::from_char(char::from(*digit));
    }
    let field = bare(field);
    let mut symbols = field.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(Entry::Blank),
        (Some(symbol), None) => Entry::from_char(symbol),
        _ if BLANK_WORDS.contains(&field) => Some(Entry::Blank),
        (Some(symbol), Some('.' | ',' | 'E' | 'e')) => whole_number(field)
            .filter(|&number| symbol.to_digit(10) == Some(number.into()))
            .and(Entry::from_char(symbol)),
        _ => None,
    }
}

/// A field without its quotes and padding.
pub(super) fn bare(field: &str) -> &str {
    field.trim().trim_matches(['"', '\'']).trim()
}

/// A column with blanks in it is often exported as decimals, such as `12.0` or `1.2E+01`.
pub(super) fn whole_number(field: &str) -> Option<u8> {
    let is_figure = |symbol: char| symbol.is_ascii_digit();
    let figures = field.find(|symbol| !is_figure(symbol)).unwrap_or(field.len());
    ((1..=2).contains(&figures) && field.ends_with(is_figure)).then_some(())?;
    // Parsing it as a float would add 14 KB to the browser's download.
    let (decimal, exponent) = field.split_once(['E', 'e']).unwrap_or((field, "0"));
    let fraction = &decimal[figures..];
    let fraction = if fraction.is_empty() { "" } else { fraction.strip_prefix(['.', ','])? };
    let point = figures.checked_add_signed(exponent.parse::<i8>().ok()?.into())?;
    let all = [&decimal[..figures], fraction, "00"].concat();
    let (whole, rest) = all.split_at_checked(point)?;
    let number: u8 = whole.parse().ok().filter(|_| rest.bytes().all(|byte| byte == b'0'))?;
    // In a row of letters, `1E1` is a list of cells.
    let is_decimal = number < 10 || figures == field.len() || field.contains(['.', ',', '+']);
    (is_decimal && number < 100).then_some(number)
}

struct Fields<'a> {
    line: usize,
    fields: Vec<&'a str>,
}

impl Fields<'_> {
    fn is_filled(&self, column: usize) -> bool {
        self.fields.get(column).is_some_and(|field| !field.trim().trim_matches('"').is_empty())
    }

    fn is_empty(&self) -> bool {
        !(0..self.fields.len()).any(|column| self.is_filled(column))
    }

    /// Editors strip the tabs from the end of a row.
    fn has_no_empty_end(&self) -> bool {
        self.is_empty() || self.is_filled(self.fields.len() - 1)
    }
}

/// Whether a field could be a cell of a pencil-mark grid.
pub(super) fn lists_candidates(field: &str) -> bool {
    let field = field.trim().trim_matches('"');
    (1..=9).contains(&field.len()) && field.chars().all(is_digit)
}

/// The rows as a drawn grid, if they hold pencil marks. A long number or two are typing slips.
fn as_marks(rows: &[Row], separator: char) -> Option<Vec<Row>> {
    let mut fields = rows.iter().flat_map(|row| row.text.split(separator));
    let lists = fields.clone().filter(|field| entry(field).is_none()).count();
    let spaced = |row: &Row| Row { text: row.text.replace([separator, '"'], " "), ..row.clone() };
    (lists >= 4 && fields.all(lists_candidates)).then(|| rows.iter().map(spaced).collect())
}

pub(super) fn read(rows: &[Row], separator: char) -> Result<Grids, String> {
    if let Some(rows) = as_marks(rows, separator) {
        return grid::read(&rows);
    }
    let mut table = split(rows, separator);
    let first_filled = table.iter().position(|row| !row.is_empty());
    let Some(first_filled) = first_filled else {
        let size = table.len();
        let is_empty_grid = USUAL.contains(&size) && table[0].fields.len() == size;
        return Ok(Vec::from_iter(
            is_empty_grid.then(|| (table[0].line, Draft::new(vec![Entry::Blank; size * size]))),
        ));
    };
    // A note under the grid is not one of its rows.
    if rows.last().is_some_and(Row::is_caption) && table.len() > first_filled + 9 {
        table.pop();
    }
    let numbers_columns = rows[first_filled].counts_up();
    let top = first_filled + usize::from(numbers_columns);
    let side = rows[first_filled].text.matches(char::is_numeric).count();
    // A small grid's own first row often counts up, and an empty row may follow its last.
    let is_one_row_too_many =
        table.len() == top + side && (side >= 8 || table.last().is_some_and(|row| !row.is_empty()));
    if let Some(label) =
        label_column(&table[top..]).filter(|_| numbers_columns || table[top].fields.len() > 9)
    {
        table.drain(..top);
        table.iter_mut().for_each(|row| drop(row.fields.drain(..=label.min(row.fields.len() - 1))));
    } else if numbers_columns && is_one_row_too_many {
        table.drain(..top);
    }

    let read = |size| {
        let entry = |&(line, field): &(usize, &str)| {
            entry(field).ok_or_else(|| {
                format!(
                    "line {line} holds {}, which is not a digit or a blank",
                    quote(field.trim())
                )
            })
        };
        let draft =
            |cells: &Cells<'_>| cells.iter().map(entry).collect::<Result<_, _>>().map(Draft::new);
        fit(&table, separator, size, draft)
    };
    let width = width(&table, separator);
    let filled = filled_columns(&table, width).len();
    // The other sides have no margins, which would make too much of a damaged grid fit.
    let is_other = |side: &usize| [5, 7, 8].contains(side);
    let other = Some(width)
        .filter(|&it| it == table.len())
        .into_iter()
        .chain([filled, width])
        .find(is_other);
    read(likeliest_side(width, filled, table.len())).or_else(|cause| match other.map(read) {
        Some(other) if other.is_ok() || table.len() == width => other,
        _ => Err(cause),
    })
}

/// The grids of this large side, in rows without labels.
pub(super) fn read_large(rows: &[Row], separator: char, size: usize) -> Result<Grids, String> {
    let draft = |cells: &Cells<'_>| Draft::of_fields(&Vec::from_iter(cells.iter().map(|it| it.1)));
    fit(&split(rows, separator), separator, size, draft)
}

fn split(rows: &[Row], separator: char) -> Vec<Fields<'_>> {
    let fields = rows.iter().map(|row| (row.line, row.text.split(separator).collect()));
    fields.map(|(line, fields)| Fields { line, fields }).collect()
}

/// A grid's fields in reading order, each with its line.
type Cells<'a> = Vec<(usize, &'a str)>;

/// The grids of this side that cover a table's filled fields.
fn fit<'a>(
    table: &[Fields<'a>],
    separator: char,
    size: usize,
    draft: impl Fn(&Cells<'a>) -> Result<Draft, String>,
) -> Result<Grids, String> {
    let columns = columns(table, separator, size)?;
    let grid = |top: usize| {
        let cells = table[top..top + size].iter().flat_map(|row| {
            let field =
                |column: usize| (row.line, row.fields.get(column).copied().unwrap_or_default());
            columns.clone().map(field)
        });
        Ok((table[top].line, draft(&cells.collect())?))
    };
    tops(table, size)?.into_iter().map(grid).collect()
}

/// The column that numbers or letters the rows, if there is one.
fn label_column(table: &[Fields<'_>]) -> Option<usize> {
    let column = (0..table.first()?.fields.len()).find(|&column| table[0].is_filled(column))?;
    let labels: String =
        table.iter().filter_map(|row| row.fields.get(column)).map(|field| field.trim()).collect();
    let is_sequence =
        ["123456789", "012345678", "ABCDEFGHI"].iter().any(|all| all.starts_with(&labels));
    (is_sequence
        && labels.len() >= 4
        && table.iter().take(labels.len()).all(|row| row.is_filled(column)))
    .then_some(column)
}

fn is_stripped(table: &[Fields<'_>], separator: char) -> bool {
    separator == '\t' && table.iter().all(Fields::has_no_empty_end)
}

fn width(table: &[Fields<'_>], separator: char) -> usize {
    usual_width(table.iter().map(|row| row.fields.len()), is_stripped(table, separator))
}

/// The width of a table whose rows have these. If they `are_stripped` of empty ends, the widest.
pub(super) fn usual_width(widths: impl Iterator<Item = usize>, are_stripped: bool) -> usize {
    if are_stripped { widths.max() } else { commonest(&Vec::from_iter(widths)) }.unwrap_or(0)
}

/// The columns that hold a grid of this side.
fn columns(table: &[Fields<'_>], separator: char, size: usize) -> Result<Range<usize>, String> {
    let (is_stripped, width) = (is_stripped(table, separator), width(table, separator));
    let filled = filled_columns(table, width);
    let wrong_width = |line: usize, count: usize| {
        Err(format!("line {line} has {}, expected {size}", counted(count, "cell")))
    };

    let is_ragged = |row: &&Fields<'_>| row.fields.len() != width && !row.is_empty();
    if !is_stripped && let Some(row) = table.iter().find(is_ragged) {
        let margins = width.saturating_sub(size);
        return wrong_width(row.line, row.fields.len().saturating_sub(margins));
    }
    if filled.len() > size {
        let widest = table.iter().find(|row| row.is_filled(filled.end - 1));
        return wrong_width(widest.map_or(0, |row| row.line), filled.len());
    }
    if !is_stripped && width < size {
        return wrong_width(table.first().map_or(0, |row| row.line), width);
    }
    let leftmost = filled.end.saturating_sub(size);
    let rightmost = filled.start.min(width.saturating_sub(size));
    if leftmost != rightmost {
        return Err(unclear("columns"));
    }
    Ok(leftmost..leftmost + size)
}

/// From the first column that holds anything to the last.
fn filled_columns(table: &[Fields<'_>], width: usize) -> Range<usize> {
    let is_used = |column: &usize| table.iter().any(|row| row.is_filled(*column));
    (0..width).find(is_used).unwrap_or(0)..(0..width).rfind(is_used).map_or(0, |last| last + 1)
}

/// The side of the grid in a table of `width` columns, of which `filled` are in use.
fn likeliest_side(width: usize, filled: usize, rows: usize) -> usize {
    let is_small = width < 9 && rows < 9 || filled <= 6 && rows < 8;
    match width {
        4 => 4,
        6 if filled > 4 => 6,
        _ if !is_small => 9,
        _ if filled <= 4 && (width < 6 || rows < 6) => 4,
        _ => 6,
    }
}

fn unclear(lines: &str) -> String {
    format!("empty {lines} leave it unclear where the grid starts; fill its blanks with 0")
}

/// The first row of each grid, if there is just one way to fit grids over the filled rows.
fn tops(table: &[Fields<'_>], size: usize) -> Result<Vec<usize>, String> {
    let empty: Vec<bool> = table.iter().map(Fields::is_empty).collect();
    let starts_grid =
        |top: usize| empty.get(top..top + size).is_some_and(|rows| rows.contains(&false));
    // For each row, the fewest grids that cover the rest, and in how many ways.
    let mut fits: Vec<(usize, usize)> = vec![(usize::MAX, 0); table.len() + 1];
    fits[table.len()] = (0, 1);
    let with_grid = |fits: &[(usize, usize)], top: usize| {
        starts_grid(top).then(|| (fits[top + size].0.saturating_add(1), fits[top + size].1))
    };
    for top in (0..table.len()).rev() {
        for (grids, ways) in
            [with_grid(&fits, top), empty[top].then(|| fits[top + 1])].into_iter().flatten()
        {
            if grids < fits[top].0 {
                fits[top] = (grids, ways);
            } else if grids == fits[top].0 {
                fits[top].1 = (fits[top].1 + ways).min(2);
            }
        }
    }
    match fits[0].1 {
        0 => {
            let rows = table.len() - empty.iter().take_while(|empty| **empty).count();
            return Err(format!("the grid has {}, expected {size}", counted(rows, "row")));
        }
        1 => {}
        _ => return Err(unclear("rows")),
    }
    let (mut top, mut tops) = (0, Vec::new());
    while top < table.len() {
        if with_grid(&fits, top) == Some(fits[top]) {
            tops.push(top);
            top += size;
        } else {
            top += 1;
        }
    }
    Ok(tops)
}

#[test]
fn decimals_are_read_only_where_they_are_whole() {
    let whole = [("12", 12), ("07", 7), ("5,00", 5), ("1.2E+01", 12), ("1e+1", 10), ("50e-1", 5)];
    for (field, number) in whole {
        assert_eq!(whole_number(field), Some(number), "{field}");
    }
    for field in ["1.5", "1.", "1E1", "1.25E+01", "1.0E+02", "5e-1", "1 0", "1.0.0", "1.é0e1"] {
        assert_eq!(whole_number(field), None, "{field}");
    }
}
