//! A grid above 9×9, written over several lines. Its rows could also be small puzzles, words, a map
//! of cages or a 9×9 with margins, so they are kept back until all have come.

use super::block::{Grids, Outcome};
use super::characters::{is_blank, to_ascii};
use super::draft::Draft;
use super::grid::{walls, without_labels};
use super::line::HALF_A_PUZZLE;
use super::row::{self, Row};
use super::sides::LARGE;
use super::signs::{self, Sign};
use super::table;
use super::timestamp::is_timestamp;
use crate::words::counted;

/// Lines with nothing between their grids are read once this many rows have gathered.
const BATCH: usize = 160;
/// No box is taller, so a blank line after more rows is not between two bands.
const TALLEST_BAND: usize = 7;

/// Lines that are kept back, because together they may be large grids.
#[derive(Debug, Default)]
pub(super) struct LargeGrid {
    pub first_line: usize,
    pub lines: Vec<String>,
    rows: Vec<Row>,
    /// The ruled line above the next row.
    ruler: String,
    /// How many rows came before the latest blank line.
    before_gap: usize,
}

/// What a row has in each cell.
fn fields(row: &Row) -> Vec<&str> {
    if let Some(separator) = row.separator {
        return row.text.split(separator).collect();
    }
    let groups = row.groups();
    // With a bar between all cells, a blank may be left empty.
    let barred: Vec<&str> = row.text.trim().split('|').collect();
    if let ["", cells @ .., ""] = &barred[..]
        && cells.len() > groups.len().max(LARGE.start() - 1)
    {
        return cells.to_vec();
    }
    if groups.len() >= LARGE.start() - 1 {
        return groups;
    }
    groups.into_iter().flat_map(|group| group.split_inclusive(|_| true)).collect()
}

/// What stands in a row. A list of candidates, or a slip, counts as a blank.
fn signs_in(row: &Row) -> Vec<Sign> {
    fields(row).into_iter().map(|field| Sign::from_field(field).unwrap_or(Sign::Blank)).collect()
}

fn is_empty(row: &Row) -> bool {
    !row.text.contains(|symbol: char| symbol.is_alphanumeric() && !"xX".contains(symbol))
}

fn usual_width(rows: &[Row]) -> usize {
    let has_tabs = rows.first().is_some_and(|row| row.separator == Some('\t'));
    table::usual_width(rows.iter().map(|row| fields(row).len()), has_tabs)
}

impl LargeGrid {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Keeps the line if it starts such a grid, or goes on with this one. The first row may have a
    /// `ruler` above it.
    pub fn push(&mut self, line: usize, original: &str, ruler: &str) -> bool {
        if original.len() > 4 * row::LONGEST_ROW || self.lines.len() > 8 * BATCH {
            return false;
        }
        let text = to_ascii(original);
        if self.is_empty() {
            (self.first_line, self.ruler) = (line, ruler.to_owned());
        }
        let is_ruled = || text.trim().chars().all(|symbol| " \t+-=|:*#~_'.,".contains(symbol));
        if let Some(row) = self.row(line, &text).filter(|_| !walls::is_lettered_wall(original)) {
            if self.rows.len() >= BATCH && self.rows.len().is_multiple_of(usual_width(&self.rows)) {
                return false;
            }
            self.rows.push(Row { ruler: std::mem::take(&mut self.ruler), ..row });
        } else if self.is_empty() {
            return false;
        } else if text.trim().is_empty() {
            let rows = self.rows.iter().skip_while(|row| row.counts_up()).count();
            if self.rows.len() - self.before_gap > TALLEST_BAND || rows >= usual_width(&self.rows) {
                return false;
            }
            self.before_gap = self.rows.len();
        } else if walls::is_lettered_wall(original) || is_ruled() && !text.starts_with('#') {
            original.clone_into(&mut self.ruler);
        } else {
            return false;
        }
        self.lines.push(original.to_owned());
        true
    }

    fn row(&self, line: usize, text: &str) -> Option<Row> {
        // This spares whole puzzles a closer look.
        let mut words = text.as_bytes().split(|byte| b" \t,;|".contains(byte));
        words.all(|word| word.len() <= HALF_A_PUZZLE).then_some(())?;
        let open = self.rows.last().map(|row| row.separator);
        let is_stripped = open == Some(Some('\t')) && !text.trim().contains(' ');
        let is_frequent = |separator: &char| text.matches(*separator).count() >= LARGE.start() - 2;
        let separator = ['\t', ';', ','].into_iter().find(is_frequent);
        // Spreadsheets start a row with its empty cells, and may drop those at its end.
        let is_cut_short = is_stripped || open.is_none() && text.contains('\t');
        let separator = separator.or(is_cut_short.then_some('\t'));
        let row = Row::plain(line, text, separator);
        let fields = fields(&row);
        let is_cell = |field: &&&str| Sign::from_field(field).is_some() || is_marks(field);
        // A row may have a label at each end, and one after the first may have lost a cell.
        let least = LARGE.start() - usize::from(open.is_some());
        let fits = match separator {
            None => (least..=LARGE.end() + 2).contains(&fields.len()) && !is_ruler(&row),
            Some(_) => (is_cut_short || fields.len() >= least) && fields.len() <= 2 * LARGE.end(),
        };
        let is_row = fits
            && open.is_none_or(|open| open == separator)
            && (!text.trim().is_empty() || fields.len() >= least)
            && !(separator.is_some() && row.is_caption())
            && fields.iter().filter(is_cell).count() * 10 >= fields.len() * 8;
        is_row.then_some(row)
    }

    /// Whether the rows so far can only be a large grid's, which lacks some.
    pub fn is_unfinished(&self) -> bool {
        self.has_high_digits()
            && self.read().is_none_or(|grids| grids.iter().any(|it| it.1.is_err()))
    }

    pub fn has_high_digits(&self) -> bool {
        has_high_digits(&self.rows)
    }

    /// Whether it is a table with nothing along one of its edges.
    pub fn has_margins(&self) -> bool {
        let table: Vec<Vec<&str>> = self.rows.iter().map(fields).collect();
        let is_void = |field: &&str| table::bare(field).is_empty();
        let last = usual_width(&self.rows).max(*LARGE.start()) - 1;
        [table.first(), table.last()].into_iter().flatten().any(|row| row.iter().all(is_void))
            || [0, last].iter().any(|&col| table.iter().all(|row| row.get(col).is_none_or(is_void)))
    }

    /// Whether it is drawn in bands, as no list of small puzzles is.
    pub fn has_bands(&self) -> bool {
        let rulers = self.rows.iter().skip(1).filter(|row| !row.ruler.is_empty()).count();
        (1..self.rows.len() / 2).contains(&rulers)
            && self.rows.iter().all(|row| row.text.contains('|'))
    }

    /// Nothing if the lines are something else.
    pub fn read(&self) -> Option<Vec<Outcome>> {
        let rows = without_dashed_rulers(&self.rows);
        let first = rows.iter().position(|row| !is_empty(row)).unwrap_or(0);
        let is_heading = |row: &&Row| {
            row.counts_up() || row::is_date(row.text.trim()) || is_timestamp(row.text.trim())
        };
        let headed = rows.get(first).filter(is_heading).map(|_| {
            let rest = &rows[first + 1..];
            rest.split_last().filter(|(last, _)| last.counts_up()).map_or(rest, |(_, rest)| rest)
        });
        // A grid's own first row may count up too, but then its rows have no labels.
        let rows = match headed {
            Some(rest) if without_labels(rest).is_some() || grids(&rows).is_err() => rest,
            _ => &rows,
        };
        let unlabelled = without_labels(rows);
        let rows = unlabelled.as_deref().unwrap_or(rows);

        let size = usual_width(rows).min(*LARGE.end());
        let signs: Vec<Vec<Sign>> = rows.iter().take(size).map(signs_in).collect();
        let is_like_a_grid = signs::are_like_a_grid(signs.iter().map(Vec::as_slice));
        match grids(rows) {
            Ok(grids) if is_like_a_grid || grids.first()?.1.region_labels().is_some() => {
                Some(grids.into_iter().map(|(line, draft)| (line, Ok(draft))).collect())
            }
            Err(cause) if LARGE.contains(&size) && is_like_a_grid && has_high_digits(rows) => {
                // Where it is plain where each ends, one damaged grid spares the others.
                if rows.len() > size && rows.len().is_multiple_of(size) {
                    let first = |rows: &[Row]| grids(rows).map(|mut grids| grids.pop());
                    let each = |rows: &[Row]| {
                        Some((rows[0].line, first(rows).transpose()?.map(|it| it.1)))
                    };
                    return Some(rows.chunks(size).filter_map(each).collect());
                }
                (rows.len() * 2 > size).then(|| vec![(rows[0].line, Err(cause))])
            }
            _ => None,
        }
    }
}

fn is_marks(field: &str) -> bool {
    signs::listed(field).is_some()
}

fn has_high_digits(rows: &[Row]) -> bool {
    let is_high = |field: &str| {
        let signs = Sign::from_field(field).map(|sign| vec![sign]).or_else(|| signs::listed(field));
        signs.is_some_and(|signs| signs.into_iter().any(Sign::is_high))
    };
    rows.iter().any(|row| fields(row).into_iter().any(is_high))
}

fn is_ruler(row: &Row) -> bool {
    is_empty(row) && row.text.contains(['+', '=', ':'])
}

/// A line of dashes is a row only where blanks are written so.
fn without_dashed_rulers(rows: &[Row]) -> Vec<Row> {
    let is_row = |row: &&Row| match row.text.chars().find(|&symbol| is_blank(symbol)) {
        Some(blank) if is_empty(row) && blank != '.' && row.separator.is_none() => {
            rows.iter().any(|other| !is_empty(other) && other.text.contains(blank))
        }
        _ => true,
    };
    rows.iter().filter(is_row).cloned().collect()
}

fn grids(rows: &[Row]) -> Result<Grids, String> {
    let width = usual_width(rows);
    if let Some(separator) = rows.first().and_then(|row| row.separator) {
        // Empty rows and columns around a grid are its margins.
        let read = |size| table::read_large(rows, separator, size);
        let fitting = LARGE.into_iter().find_map(|size| read(size).ok());
        return fitting.map_or_else(|| read(width.clamp(*LARGE.start(), *LARGE.end())), Ok);
    }
    let size = width.clamp(*LARGE.start(), *LARGE.end());
    if let Some(row) = rows.iter().find(|row| fields(row).len() != size) {
        let found = counted(fields(row).len(), "cell");
        return Err(format!("line {} has {found}, expected {size}", row.line));
    } else if rows.is_empty() || !rows.len().is_multiple_of(size) {
        return Err(format!("the grid has {}, expected {size}", counted(rows.len(), "row")));
    }
    let grid = |rows: &[Row]| {
        let mut draft = Draft::of_fields(&rows.iter().flat_map(fields).collect::<Vec<_>>())?;
        let places = |row: &Row| fields(row).into_iter().map(|field| row.place_of(field)).collect();
        walls::read_at(rows, Some(rows.iter().map(places).collect()), &mut draft)?;
        Ok((rows[0].line, draft))
    };
    rows.chunks(size).map(grid).collect()
}
