//! Ruled grids whose blanks are spaces.

use crate::format::block::commonest;
use crate::format::characters::is_blank;
use crate::format::entry::Entry;
use crate::format::row::Row;
use crate::format::sides::USUAL;

pub(super) fn blanks_are_spaces<'a>(mut rows: impl Iterator<Item = &'a Row> + Clone) -> bool {
    rows.clone().all(|row| row.text.contains('|') && !row.text.contains(is_blank))
        && rows.clone().all(|row| row.groups().iter().all(|group| group.len() <= 3))
        && commonest(&rows.by_ref().map(|row| row.groups().len()).collect::<Vec<_>>())
            .is_some_and(|groups| groups < 9)
}

/// Reads rows whose blanks are spaces, by the columns that their bars fix.
pub(super) fn read(rows: &[Row]) -> Option<Vec<Vec<Entry>>> {
    let bars =
        |row: &Row| -> Vec<usize> { row.text.match_indices('|').map(|(at, _)| at).collect() };
    let mut edges: Vec<isize> = bars(rows.first()?).into_iter().map(|at| at as isize).collect();
    if !rows.iter().all(|row| row.text.is_ascii() && bars(row) == bars(&rows[0])) {
        return None;
    }
    let pitch = edges.get(1)? - edges[0];
    if !edges.windows(2).all(|pair| pair[1] - pair[0] == pitch) {
        return None;
    }
    // Without an outer border, the outer boxes are as wide as the inner ones.
    if matches!(edges.len(), 2 | 8) {
        edges = [&[edges[0] - pitch], &edges[..], &[edges[edges.len() - 1] + pitch]].concat();
    }
    let usual = USUAL.into_iter().find(|size| rows.len().is_multiple_of(*size));
    let mut sizes = usual.into_iter().chain(rows.len().is_multiple_of(8).then_some(8));
    sizes.find_map(|size| read_between(rows, &edges, size))
}

fn read_between(rows: &[Row], edges: &[isize], size: usize) -> Option<Vec<Vec<Entry>>> {
    let pitch = edges[1] - edges[0];
    let per_box = (size / (edges.len() - 1)) as isize;
    let columns = |stride: isize| -> Option<Vec<isize>> {
        let margins = pitch - 1 - ((per_box - 1) * stride + 1);
        let columns = edges[..edges.len() - 1]
            .iter()
            .flat_map(|edge| (0..per_box).map(move |i| edge + 1 + margins / 2 + i * stride));
        (margins >= 0 && margins % 2 == 0 && margins <= 2 * stride).then(|| columns.collect())
    };
    (1..=4).rev().filter_map(columns).filter(|columns| columns.len() == size).find_map(|columns| {
        let read = |row: &Row| {
            let at =
                |column: &isize| row.text.as_bytes().get(usize::try_from(*column).ok()?).copied();
            let cells: Vec<Entry> = columns
                .iter()
                .map(|column| {
                    at(column)
                        .and_then(|byte| Entry::from_char(byte.into()))
                        .unwrap_or(Entry::Blank)
                })
                .collect();
            let found = cells.iter().filter(|entry| **entry != Entry::Blank).count();
            (found == row.symbols().len()).then_some(cells)
        };
        rows.iter().map(read).collect()
    })
}
