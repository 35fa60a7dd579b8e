//! Chains in Eureka notation: `=` for a strong link, `-` for a weak one.

use crate::grid::{Candidates, CellSet, Position};
use crate::proof::{Claim, Node, Reason, Truth};

/// Nodes of which each follows from the one before. Neighbours in the same cells share their
/// brackets, as in `(4-1)r6c3`, and a set shows all that is locked in it, as in `(1=234)r1c123`.
pub(super) fn chain(nodes: &[Node], position: &Position) -> String {
    let set_at = |index: usize| match nodes.get(index)?.reason {
        Reason::Left(Truth::Locked { cells, .. }) => Some(cells),
        _ => None,
    };
    let size = position.layout().size();
    let (mut text, mut open) = (String::new(), None);
    for (index, node) in nodes.iter().enumerate() {
        let own = node.claim.candidates();
        let cells = set_at(index).or(set_at(index + 1)).unwrap_or(own.cells());
        let digits = match (set_at(index), nodes[..index].last()) {
            (Some(set), Some(off)) => {
                position.board.options_in(set) - off.claim.candidates().digits()
            }
            _ => own.digits(),
        };
        let link = if matches!(node.claim, Claim::On(_)) { '=' } else { '-' };
        text += &match open.replace(cells) {
            None => format!("({digits}"),
            Some(last) if last == cells => format!("{link}{digits}"),
            Some(last) => format!("){} {link} ({digits}", compact(last, size)),
        };
    }
    text + &open.map(|last| format!("){}", compact(last, size))).unwrap_or_default()
}

/// `r1c23<>4, r5c5<>6`.
pub(super) fn removals(removed: &Candidates, size: usize) -> String {
    let removal = |digit| format!("{}<>{digit}", compact(removed[digit], size));
    Vec::from_iter(removed.digits().iter().map(removal)).join(", ")
}

/// Cells in the short form `r1c23`. They are listed where they share no line, and on a grid where
/// `r1c12` is one cell.
fn compact(cells: CellSet, size: usize) -> String {
    if size > 9 {
        return Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(",");
    }
    let digits = |numbers: Vec<usize>| {
        numbers.into_iter().map(|number| number.to_string()).collect::<String>()
    };
    let cells: Vec<_> = cells.iter().collect();
    if cells.len() > 1 && cells.iter().all(|cell| cell.col() == cells[0].col()) {
        return format!(
            "r{}c{}",
            digits(cells.iter().map(|cell| cell.row()).collect()),
            cells[0].col()
        );
    }
    let rows = cells.chunk_by(|a, b| a.row() == b.row());
    rows.map(|row| {
        format!("r{}c{}", row[0].row(), digits(row.iter().map(|cell| cell.col()).collect()))
    })
    .collect::<Vec<_>>()
    .join(",")
}
