//! The rules that a drawing shows: its boxes or regions, and the cells that it puts in brackets.

use std::ops::Range;

use crate::constraint::ConstraintKind;
use crate::format::characters::is_cell;
use crate::format::draft::Draft;
use crate::format::row::Row;
use crate::grid::{Cell, CellSet, HouseSet, Layout, Rules};

/// For each cell, the offset of the first cell within its walls. Rows and columns count from 0.
pub fn areas(
    size: usize,
    is_wall_right_of: impl Fn(usize, usize) -> bool,
    is_wall_below: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let mut areas: Vec<usize> = (0..size * size).collect();
    for offset in 0..size * size {
        let (row, col) = (offset / size, offset % size);
        let right = (col + 1 < size && !is_wall_right_of(row, col)).then_some(offset + 1);
        let below = (row + 1 < size && !is_wall_below(row, col)).then_some(offset + size);
        for other in right.into_iter().chain(below) {
            let (kept, merged) = (areas[offset].min(areas[other]), areas[offset].max(areas[other]));
            areas.iter_mut().filter(|area| **area == merged).for_each(|area| *area = kept);
        }
    }
    areas
}

/// The labels of the [`areas`] that walls enclose, if each is a house.
pub fn regions(size: usize, areas: &[usize]) -> Option<String> {
    let firsts = || (0..areas.len()).filter(|&offset| areas[offset] == offset);
    let label = |area: &usize| {
        let is_house = areas.iter().filter(|other| *other == area).count() == size;
        firsts().zip('A'..).find(|(first, _)| is_house && first == area).map(|(_, label)| label)
    };
    areas.iter().map(label).collect()
}

/// Whether a line is a wall of a drawn jigsaw, with a region's letter on it.
pub fn is_lettered_wall(text: &str) -> bool {
    let is_drawing = |symbol: char| symbol == ' ' || ('─'..='╿').contains(&symbol);
    let is_letter = |piece: &str| matches!(piece.as_bytes(), [b'A'..=b'P']);
    let mut pieces = text.split(is_drawing).filter(|piece| !piece.is_empty()).peekable();
    text.contains('─') && pieces.peek().is_some() && pieces.all(is_letter)
}

/// Adds what the drawing of a grid's `rows` shows.
pub fn read(rows: &[Row], draft: &mut Draft) -> Result<(), String> {
    let size = rows.len();
    let is_bare = |row: &Row| row.ruler.is_empty() && row.bracketed.is_empty();
    if size.isqrt().pow(2) == size && rows.iter().all(is_bare) {
        return Ok(());
    }
    read_at(rows, rows.iter().map(|row| places(row, size)).collect(), draft)
}

/// As [`read`], given where each cell stands in its row, if that is known.
pub fn read_at(
    rows: &[Row],
    places: Option<Vec<Vec<Range<usize>>>>,
    draft: &mut Draft,
) -> Result<(), String> {
    let size = rows.len();
    draft.regions = places.as_ref().and_then(|places| jigsaw(rows, places));
    if draft.regions.is_none() && is_lettered(rows) {
        return Err(
            "the walls of this jigsaw do not enclose its regions; give it as a line".to_owned()
        );
    }
    let places = places.unwrap_or_default();
    draft.box_height = box_height(rows, places.first().map_or(&[], Vec::as_slice));
    let mut bracketed = CellSet::EMPTY;
    for (row, (Row { bracketed: insides, .. }, places)) in rows.iter().zip(&places).enumerate() {
        let is_inside =
            |col: &usize| insides.iter().any(|inside| inside.contains(&places[*col].start));
        (0..size).filter(is_inside).for_each(|col| bracketed |= Cell::at(row, col));
    }
    draft.rules = rules_over(size, bracketed);
    Ok(())
}

fn is_lettered(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.ruler.contains('─') && row.ruler.contains(char::is_uppercase))
}

/// Where each cell stands in a row, if all are written: one symbol each, or one word each.
fn places(row: &Row, size: usize) -> Option<Vec<Range<usize>>> {
    let symbols = row.text.match_indices(is_cell).map(|(at, _)| at..at + 1);
    let words = row.groups().into_iter().map(|word| row.place_of(word));
    [symbols.collect::<Vec<_>>(), words.collect()].into_iter().find(|places| places.len() == size)
}

fn jigsaw(rows: &[Row], places: &[Vec<Range<usize>>]) -> Option<String> {
    let size = rows.len();
    let is_barred = |row: usize, col: usize| {
        rows[row].text[places[row][col].end..places[row][col + 1].start].contains('|')
    };
    let above =
        |row: usize, col: usize| rows[row].ruler.chars().nth(places[row][col].start).unwrap_or(' ');
    // Bars that run from top to bottom make boxes at most, and letters name no boxes.
    let is_bent = |row: usize| (0..size - 1).any(|col| is_barred(row, col) != is_barred(0, col));
    (is_lettered(rows) || (1..size).any(is_bent)).then_some(())?;
    let labels = regions(size, &areas(size, is_barred, |row, col| above(row + 1, col) != ' '))?;
    // A region's own letter stands on the wall above its first cell.
    let letter = |label: char| {
        labels
            .find(label)
            .map(|first| above(first / size, first % size))
            .filter(char::is_ascii_uppercase)
    };
    labels.chars().map(letter).collect::<Option<String>>().or(Some(labels))
}

/// The height of the boxes, if the rows or the columns are parted evenly and the two agree.
fn box_height(rows: &[Row], first_row: &[Range<usize>]) -> Option<usize> {
    fn period<T: PartialEq>(gaps: &[T]) -> Option<usize> {
        let fits = |period: &usize| {
            (1..).zip(gaps).all(|(after, gap)| (*gap == gaps[0]) == (after % period != 0))
        };
        (2..=gaps.len()).filter(|&period| (gaps.len() + 1).is_multiple_of(period)).find(fits)
    }
    let between_rows: Vec<_> =
        rows.windows(2).map(|pair| (pair[1].line - pair[0].line, pair[1].ruler.trim())).collect();
    let gaps = first_row.windows(2).map(|pair| &rows[0].text[pair[0].end..pair[1].start]);
    // Pencil marks are padded, so their spaces say nothing.
    let has_lists = rows.iter().any(|row| row.symbols().len() > rows.len());
    let between_cols: Vec<&str> =
        gaps.map(|gap| if has_lists { gap.trim() } else { gap }).collect();
    match (period(&between_rows), period(&between_cols).map(|width| rows.len() / width)) {
        (Some(height), Some(other)) if height != other => None,
        // Halves may be marked only to guide the eye.
        (Some(height), None) | (None, Some(height)) => Some(height).filter(|&height| {
            Layout::box_height(rows.len()).is_some_and(|wide| height * wide == rows.len())
        }),
        (height, _) => height,
    }
}

/// The rules whose houses cover exactly these cells. Any other brackets are decoration.
fn rules_over(size: usize, cells: CellSet) -> Rules {
    let (mut rules, mut covered) = (Rules::CLASSIC, CellSet::EMPTY);
    for &kind in ConstraintKind::ALL.iter().filter(|_| !cells.is_empty()) {
        let Some(houses) = &kind.0.houses else { continue };
        let Ok(layout) = Layout::new(size, Rules::of(kind)) else { continue };
        let own = layout.cells_of_all(layout.houses() & HouseSet::of_kind(houses.kind));
        // Boxes of any shape cover the whole grid.
        if own.is_subset(cells) && own != layout.cells() {
            (rules, covered) = (rules.and(Rules::of(kind)), covered | own);
        }
    }
    if covered == cells { rules } else { Rules::CLASSIC }
}
