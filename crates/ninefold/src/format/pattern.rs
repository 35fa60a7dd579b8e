//! Where a puzzle's givens are to stand, as a setter draws it: `x` for a given and `.` for a blank.

use super::lines::{Transcoder, decode};
use crate::grid::{CellSet, Layout};

/// The side of a pattern's grid, and the cells that it gives. A puzzle serves as its own pattern.
///
/// # Errors
/// The text is no pattern, for the reason given.
pub fn read_pattern(bytes: &[u8]) -> Result<(usize, CellSet), String> {
    let bytes = Transcoder::default().transcode(bytes, true);
    let mut rows = Vec::new();
    for line in decode(&bytes).split(['\n', '\r']) {
        let row = line.chars().filter_map(|symbol| match symbol {
            'x' | 'X' | '1'..='9' | 'A'..='G' => Some(Ok(true)),
            '.' | '0' => Some(Ok(false)),
            '|' | '-' | '+' => None,
            _ if symbol.is_whitespace() => None,
            _ => Some(Err(format!("{symbol:?} is neither x for a given nor . for a blank"))),
        });
        rows.push(row.collect::<Result<Vec<bool>, String>>()?);
    }
    rows.retain(|row| !row.is_empty());
    let cells = rows.concat();
    if let Some(odd) = rows.iter().position(|row| row.len() != rows[0].len()) {
        let (first, other) = (rows[0].len(), rows[odd].len());
        return Err(format!("its row 1 has {first} cells, and its row {} has {other}", odd + 1));
    }
    let size = Layout::size_with_cells(cells.len())
        .ok_or_else(|| format!("it has {} cells, which fill no grid; a 9×9 has 81", cells.len()))?;
    let marked = CellSet::square(size).iter().zip(cells);
    Ok((size, marked.filter_map(|(cell, is_given)| is_given.then_some(cell)).collect()))
}
