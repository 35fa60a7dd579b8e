//! Aligned exclusion, and the tridagon when it needs no chain.

use super::words::{and, cannot_be, one_is, or};
use super::{Part, Scene, StepContext};
use crate::grid::{Candidates, CellSet, DigitSet};
use crate::proof::Technique;

pub(super) fn tell(
    StepContext { step, position }: StepContext<'_>,
    cells: CellSet,
    scene: &mut Scene,
) {
    let (board, layout, removed) = (&position.board, position.layout(), step.removed());
    let within = Candidates::of(cells, layout.digits()) & *board.candidates();
    scene.cells |= cells;
    scene.mark(within, Part::Base);
    if step.technique == Technique::Tridagon {
        let seen = removed.iter().fold(within, |seen, victim| seen & board.rivals(layout, victim));
        let digits = (within - seen).digits();
        let guardians = within - Candidates::of(cells, digits);
        let opening = tridagon(cells, digits, guardians, scene);
        scene.text = format!("{opening} So {}.", cannot_be(&removed));
        return;
    }
    scene.look_at(cells, and(cells));
    let listed = |cell| format!("{cell} is {}", or(board.options(cell)));
    let culprits =
        removed.sorted().into_iter().map(|victim| format!("{} in {}", victim.digit, victim.cell));
    scene.text = format!(
        "Try every way of filling these cells: {}. With {}, each way repeats a digit in a house or leaves one of the \
        cells with nothing. So {}.",
        cells.iter().map(listed).collect::<Vec<_>>().join("; "),
        or(culprits),
        cannot_be(&removed),
    );
}

/// Marks a tridagon, and says why one of its guardians is true.
pub(super) fn tridagon(
    cells: CellSet,
    digits: DigitSet,
    guardians: Candidates,
    scene: &mut Scene,
) -> String {
    scene.look_at(
        cells,
        format_args!("the digits {} in four boxes that form a rectangle", and(digits)),
    );
    scene.cells |= cells;
    scene.mark(guardians, Part::Fin);
    format!(
        "The twelve cells {} run on a slant through four boxes, one of them the opposite way to the other three. \
        However {} are arranged in them, some row or column gets a digit twice, which means that {}.",
        and(cells),
        and(digits),
        one_is(&guardians),
    )
}
