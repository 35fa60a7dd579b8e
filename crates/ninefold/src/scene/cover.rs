//! The parts of a cover proof, marked and ready to be told.

use super::words::cannot_be;
use super::{Part, Scene, StepContext, fish, intersections, subsets, uniqueness, wings};
use crate::grid::{Candidates, CellSet, DigitSet, House, Layout, Position};
use crate::proof::{Family, Set, Step, Truth};

pub(super) struct Cover<'a> {
    pub step: &'a Step,
    pub position: &'a Position,
    pub layout: &'a Layout,
    /// The candidates of all the bases.
    pub members: Candidates,
    /// Those that no cover takes in.
    pub fins: Candidates,
    pub bases: Sets,
    pub covers: Sets,
}

/// Some sets, sorted by kind.
#[derive(Default)]
pub(super) struct Sets {
    pub cells: CellSet,
    pub houses: Vec<House>,
    pub digits: DigitSet,
}

impl Sets {
    fn new(sets: impl Iterator<Item = Set>) -> Self {
        let mut sorted = Self::default();
        for set in sets {
            match set {
                Set::Cell { cell } => sorted.cells |= cell,
                Set::House { house, digit } => {
                    sorted.digits |= digit;
                    if !sorted.houses.contains(&house) {
                        sorted.houses.push(house);
                    }
                }
            }
        }
        sorted
    }
}

pub(super) fn tell(context: StepContext<'_>, bases: &[Truth], covers: &[Set], scene: &mut Scene) {
    let cover = Cover::new(context, bases, covers, scene);
    match (context.step.technique.family(), bases.first()) {
        (_, Some(deadly @ Truth::Deadly { pairs })) => {
            uniqueness::tell(&cover, deadly, pairs, scene)
        }
        (Family::Intersections, _) => intersections::tell(&cover, scene),
        (Family::Fish, _) => fish::tell(&cover, scene),
        (Family::Wings, Some(Truth::Set(Set::Cell { cell }))) => wings::tell(&cover, *cell, scene),
        (Family::AlmostLockedSets, _) => subsets::tell_sue_de_coq(&cover, covers, scene),
        _ => subsets::tell(&cover, scene),
    }
}

impl<'a> Cover<'a> {
    fn new(
        StepContext { step, position }: StepContext<'a>,
        bases: &[Truth],
        covers: &[Set],
        scene: &mut Scene,
    ) -> Self {
        let layout = position.layout();
        let in_bases: Vec<Candidates> =
            bases.iter().map(|base| base.span(layout) & *position.board.candidates()).collect();
        let in_covers: Vec<Candidates> = covers.iter().map(|cover| cover.span(layout)).collect();
        let members = in_bases.iter().fold(Candidates::EMPTY, |all, base| all | *base);
        let count = |sets: &[Candidates], candidate| {
            sets.iter().filter(|set| set.contains(candidate)).count()
        };
        let fins = members
            .iter()
            .filter(|&member| count(&in_bases, member) > count(&in_covers, member))
            .collect();
        let plain = bases
            .iter()
            .filter_map(|base| if let Truth::Set(set) = base { Some(*set) } else { None });
        let (bases, covers) = (Sets::new(plain), Sets::new(covers.iter().copied()));

        scene.mark(members, Part::Base);
        scene.mark(fins, Part::Fin);
        scene.cells |= bases.cells | covers.cells;
        scene.houses.extend(bases.houses.iter().map(|&house| (house, Part::Base)));
        scene.houses.extend(covers.houses.iter().map(|&house| (house, Part::Cover)));
        Self { step, position, layout, members, fins, bases, covers }
    }

    /// "r1c2 cannot be 4".
    pub fn conclusion(&self) -> String {
        cannot_be(&self.step.removed())
    }

    /// The cells of the cover houses.
    pub fn cover_area(&self) -> CellSet {
        self.layout.cells_of_all(self.covers.houses.iter().copied().collect())
    }

    /// The cells of the base houses.
    pub fn base_area(&self) -> CellSet {
        self.layout.cells_of_all(self.bases.houses.iter().copied().collect())
    }
}
