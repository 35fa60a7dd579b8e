//! Writes a ruled grid.

use crate::format::characters::NO_CANDIDATES;
use crate::format::line;
use crate::grid::{Cell, Layout, Position, Rules};

/// A grid of `text` for each cell, with rules between the boxes.
fn draw(layout: &Layout, text: impl Fn(Cell) -> String) -> String {
    let size = layout.size();
    let (height, width) = layout.box_shape().unwrap_or((size, size));
    let widths: Vec<usize> = (0..size)
        .map(|col| (0..size).map(|row| text(Cell::at(row, col)).len()).max().unwrap_or(1))
        .collect();
    let rule: Vec<String> = widths
        .chunks(width)
        .map(|widths| "-".repeat(widths.iter().sum::<usize>() + width + 1))
        .collect();
    let rule = format!("+{}+\n", rule.join("+"));
    let mut drawn = String::new();
    for row in 0..size {
        if row % height == 0 {
            drawn += &rule;
        }
        for (col, &column_width) in widths.iter().enumerate() {
            let bar = if col % width == 0 { "| " } else { "" };
            drawn += &format!("{bar}{:column_width$} ", text(Cell::at(row, col)));
        }
        drawn += "|\n";
    }
    drawn + &rule
}

/// The line above a variant's grid that names its rules.
pub fn directives(layout: &Layout) -> String {
    let regions = layout.region_letters().map(|letters| format!(" regions={letters}"));
    match layout.rules() {
        Rules::CLASSIC => String::new(),
        rules => {
            format!("rules={rules}{}{}\n", regions.unwrap_or_default(), line::constraints(layout))
        }
    }
}

pub fn write_givens(position: &Position, blank: char) -> String {
    let (layout, cells) = (position.layout(), line::cells(position.puzzle(), blank));
    let offset = |cell: Cell| (cell.row() - 1) * layout.size() + cell.col() - 1;
    directives(layout) + &draw(layout, |cell| cells[offset(cell)..][..1].to_owned())
}

pub fn write_marks(position: &Position) -> String {
    let text = |cell| match position.digit(cell) {
        Some(digit) => digit.to_string(),
        None if position.candidates(cell).is_empty() => NO_CANDIDATES.to_owned(),
        None => position.candidates(cell).to_string(),
    };
    directives(position.layout()) + &draw(position.layout(), text)
}
