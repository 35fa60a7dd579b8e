//! The numbers or letters beside a grid's rows.

use crate::format::row::Row;

const SEQUENCES: [&str; 5] = ["123456789", "ABCDEFGHI", "ABCDEFGHJ", "abcdefghi", "012345678"];

/// The rows with their labels blanked out, if they carry any.
pub(super) fn without_labels(rows: &[Row]) -> Option<Vec<Row>> {
    if !(4..=9).contains(&rows.len()) {
        return None;
    }
    let (mut stripped, labels) = SEQUENCES.into_iter().find_map(|labels| {
        let stripped = rows.iter().zip(labels.chars()).map(|(row, label)| strip(row, label));
        Some((stripped.collect::<Option<Vec<Row>>>()?, labels))
    })?;
    let is_side =
        |width: usize| width == rows.len() && crate::format::sides::box_height(width).is_some();
    // A first column that happens to count up is part of the grid.
    if labels.starts_with('1') && rows.iter().all(|row| is_side(row.groups().len())) {
        return None;
    }
    let is_repeated = stripped.iter().zip(labels.chars()).all(|(row, label)| ends_in(row, label));
    if is_repeated && !is_side(stripped[0].groups().len()) {
        stripped.iter_mut().for_each(|row| row.text.truncate(row.text.trim_end().len() - 1));
    }
    Some(stripped)
}

/// Spaces take the label's place, so that the columns stay where they were.
fn strip(row: &Row, label: char) -> Option<Row> {
    let text = row.text.trim_start();
    let text = text.strip_prefix(['r', 'R']).unwrap_or(text).strip_prefix(label)?;
    let text = (text.strip_prefix([':', ')']).or_else(|| text.strip_prefix(". ")))
        .or(text.starts_with([' ', '|', '\t']).then_some(text))?;
    let indent = " ".repeat(row.text.len() - text.len());
    Some(Row { text: indent + text, ..row.clone() })
}

fn ends_in(row: &Row, label: char) -> bool {
    row.text.trim_end().strip_suffix(label).is_some_and(|rest| rest.ends_with([' ', '|']))
}
