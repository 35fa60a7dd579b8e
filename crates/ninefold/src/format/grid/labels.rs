//! The numbers or letters beside a grid's rows.

use crate::format::row::Row;
use crate::format::sides::{LARGE, is_side};

const SEQUENCES: [&str; 8] = [
    "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16",
    "1 2 3 4 5 6 7 8 9 A B C D E F G",
    "A B C D E F G H I J K L M N O P",
    "A B C D E F G H J K L M N O P Q",
    "A B C D E F G H J K L M N P Q R",
    "a b c d e f g h i j k l m n o p",
    "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15",
    "0 1 2 3 4 5 6 7 8 9 A B C D E F",
];

/// Whether some labels start so, when nothing parts them.
pub fn is_start_of_labels(text: &str) -> bool {
    SEQUENCES.iter().any(|labels| labels.replace(' ', "").starts_with(text))
}

/// The rows with their labels blanked out, if they carry any.
pub fn without_labels(rows: &[Row]) -> Option<Vec<Row>> {
    if !is_side(rows.len()) {
        return None;
    }
    let (mut stripped, labels) = SEQUENCES.into_iter().find_map(|labels| {
        let stripped = rows.iter().zip(labels.split(' ')).map(|(row, label)| strip(row, label));
        Some((stripped.collect::<Option<Vec<Row>>>()?, labels))
    })?;
    let is_whole = |row: &Row| match row.separator {
        Some(separator) => row.text.split(separator).count() == rows.len(),
        None => row.groups().len() == rows.len(),
    };
    // A first column that happens to count up is part of the grid.
    if (labels.starts_with('1') || LARGE.contains(&rows.len())) && rows.iter().all(is_whole) {
        return None;
    }
    let labels = || labels.split(' ');
    if stripped.iter().zip(labels()).all(|(row, label)| ends_in(row, label))
        && !is_whole(&stripped[0])
    {
        for (row, label) in stripped.iter_mut().zip(labels()) {
            row.text.truncate(row.text.trim_end().len() - label.len());
        }
    }
    Some(stripped)
}

/// Spaces take the label's place, so that the columns stay where they were.
fn strip(row: &Row, label: &str) -> Option<Row> {
    if let Some(separator) = row.separator {
        let (first, cells) = row.text.split_once(separator).unwrap_or((&row.text, ""));
        let is_label = first.trim().trim_matches('"') == label;
        return is_label.then(|| Row { text: cells.to_owned(), ..row.clone() });
    }
    let text = row.text.trim_start();
    let text = text.strip_prefix(['r', 'R']).unwrap_or(text).strip_prefix(label)?;
    let text = (text.strip_prefix([':', ')']).or_else(|| text.strip_prefix(". ")))
        .or(text.starts_with([' ', '|', '\t']).then_some(text))?;
    let indent = " ".repeat(row.text.len() - text.len());
    Some(Row { text: indent + text, ..row.clone() })
}

fn ends_in(row: &Row, label: &str) -> bool {
    row.text.trim_end().strip_suffix(label).is_some_and(|rest| rest.ends_with([' ', '|']))
}
