//! The shapes of cells that are tried in every way.

use super::StepShape;
use crate::grid::{Candidates, CellSet, DigitSet, HouseKind, HouseSet};
use crate::proof::Proof;

impl StepShape<'_> {
    /// Two or three cells lose candidates, and all the other cells see each of them.
    pub(super) fn is_aligned_exclusion(self) -> bool {
        let Proof::Enumeration { cells } = self.step.proof else { return false };
        let losers = self.step.removed().cells();
        let mut groups =
            cells.iter().flat_map(|a| cells.after(a).iter().map(move |b| losers | a | b));
        losers.is_subset(cells)
            && groups.any(|group| {
                group.len() <= 3
                    && group != cells
                    && (cells - group).is_subset(self.layout.common_peers(group))
            })
    }

    /// What is removed sees every candidate of a tridagon's cells, apart from three digits.
    pub(super) fn is_direct_tridagon(self) -> bool {
        let Proof::Enumeration { cells } = self.step.proof else { return false };
        let within = Candidates::of(cells, self.layout.digits()) & *self.open;
        let unseen = within.iter().filter(|&candidate| !self.all_removed_see(candidate));
        self.is_tridagon(cells) && unseen.map(|it| it.digit).collect::<DigitSet>().len() == 3
    }

    /// Three cells on a slant in each of four boxes that form a rectangle, with one slant running
    /// the opposite way to the others.
    pub(super) fn is_tridagon(self, cells: CellSet) -> bool {
        let houses: HouseSet = cells.iter().map(|cell| self.layout.houses_of(cell)).collect();
        let within = |house| cells & self.layout.cells_of(house);
        let boxes = houses.iter().filter(|house| house.kind() == HouseKind::Box).map(within);
        // Whether the columns, read row by row, are a rotation of their own order.
        let is_even = |slant: CellSet| {
            let [a, b, c] = Vec::from_iter(slant)[..] else { return None };
            let lines = [a, b, c].into_iter().map(|cell| self.layout.houses_of(cell));
            let rises = [(a, b), (b, c), (c, a)].into_iter().filter(|(x, y)| x.col() < y.col());
            ((lines.collect::<HouseSet>() & HouseSet::LINES).len() == 6).then(|| rises.count() == 2)
        };
        let slants: Option<Vec<bool>> = boxes.map(is_even).collect();
        (houses & HouseSet::LINES).iter().all(|line| within(line).len() == 2)
            && matches!(slants.as_deref(), Some(&[a, b, c, d]) if a ^ b ^ c ^ d)
    }
}
