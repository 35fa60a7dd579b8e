//! Aligned exclusion, and the tridagon when it needs no chain.

use super::words::{and, cannot_be, one_is, or};
use super::{Part, Scene, StepContext};
use crate::grid::{Candidate, Candidates, CellSet, DigitSet, Position};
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
    aligned_exclusion(position, cells, &removed, scene);
}

fn aligned_exclusion(position: &Position, cells: CellSet, removed: &Candidates, scene: &mut Scene) {
    // The proof does not say which cells are the ones tried, so those are found again.
    let (layout, losers) = (position.layout(), removed.cells());
    let groups = cells.iter().flat_map(|a| cells.iter().map(move |b| losers | a | b));
    let explains = |&group: &CellSet| {
        let watchers = cells - group;
        let is_excluded = |it: Candidate| !can_fill(position, group - it.cell, it.into(), watchers);
        watchers.is_subset(layout.common_peers(group)) && removed.iter().all(is_excluded)
    };
    let group = groups.filter(|it| it.len() > 1).filter(explains).min_by_key(|it| it.len());
    let group = group.unwrap_or(cells);
    let listed = |cells: CellSet| {
        and(cells.iter().map(|cell| format!("{cell} ({})", or(position.candidates(cell)))))
    };
    let noun = if group.len() == 2 { "pair" } else { "triple" };
    scene.title = format!("Aligned {noun} exclusion");
    scene.look_at(group, format_args!("{}, and the cells that see them all", and(group)));
    scene.mark(Candidates::of(group, layout.digits()) & *position.board.candidates(), Part::Fin);
    scene.text = format!(
        "Try every way of filling the {noun} {}. It must leave a digit for the cells that see \
        the whole {noun}: {}. No way with {} does. So {}.",
        listed(group),
        listed(cells - group),
        or(removed.sorted().iter().map(|it| format!("{} in {}", it.digit, it.cell))),
        cannot_be(removed),
    );
}

/// Whether `cells` can be filled beside what is `chosen`, leaving each of the `watchers` a digit.
fn can_fill(position: &Position, cells: CellSet, chosen: Candidates, watchers: CellSet) -> bool {
    let Some(cell) = cells.first() else {
        return watchers.iter().all(|it| !position.candidates(it).is_subset(chosen.digits()));
    };
    position.candidates(cell).iter().any(|digit| {
        !chosen[digit].intersects(position.layout().peers(cell))
            && can_fill(position, cells - cell, chosen | Candidates::of(cell, digit), watchers)
    })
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
