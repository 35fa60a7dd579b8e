//! Jigsaw: irregular regions take the place of the boxes.

use crate::constraint::{Constraint, ConstraintKind, Houses, Key, Kind, OnGrid, Placing, Rules};
use crate::grid::{CellSet, House, HouseKind, Layout, LayoutError};
use crate::picture::{Form, Picture, Role, Shape};
use crate::sorting::Sort;

impl ConstraintKind {
    /// Each part is a region, in place of the boxes. [`Layout::jigsaw`] makes one from letters.
    pub const JIGSAW: Self = Self(&Kind {
        id: "jigsaw",
        rule: "jigsaw",
        other_names: &["irregular", "squiggly"],
        noun: "jigsaw",
        sentence: "Each outlined region holds every digit once, in place of the boxes.",
        placing: Placing::Map,
        meaning: |on, it| on.constraint.parts().for_each(|region| it.distinct(region)),
        objection: |on| {
            let is_alone = on.all.iter().filter(|other| other.kind() == Self::JIGSAW).count() == 1;
            let are_whole = on.constraint.parts().all(|region| region.len() == on.size);
            let covers = on.blocks.iter().copied().collect::<CellSet>() == on.grid();
            let is_map = is_alone && are_whole && covers && on.blocks.len() == on.size;
            (!is_map).then_some("must part the grid into regions with a cell for each digit")
        },
        houses: Some(Houses {
            kind: HouseKind::Region,
            noun: "outlined region",
            name: |house| format!("region {}", house.letter()),
            cells: |on| on.blocks.to_vec(),
        }),
        shapes: |on| {
            let labels = lettered(on).map(|(letter, cells)| Form::Label(cells, letter.into()));
            let forms = [Form::Walls(on.blocks.to_vec())].into_iter().chain(labels);
            forms.map(|form| Shape { role: Role::Region, form }).collect()
        },
        key: |on| {
            let start =
                |(letter, cells): (_, CellSet)| Some(format!("{letter} at {}", cells.first()?));
            let starts: Vec<String> = lettered(on).filter_map(start).collect();
            Some(Key { term: "region", text: format!("The regions start: {}.", starts.join(", ")) })
        },
        #[cfg(test)]
        examples: &[(
            4,
            "jigsaw=r1c1-r1c3r2c1/r1c4r2c2-r2c4/r3c1r3c2r4c1r4c2/r3c3r3c4r4c3r4c4",
            "123/4",
            "123/3",
        )],
        ..Kind::PLAIN
    });
}

fn lettered(on: OnGrid<'_>) -> impl Iterator<Item = (char, CellSet)> {
    ('A'..).zip(on.blocks.iter().copied())
}

/// In the order in which the labels first appear.
fn cells_by_label(grid: CellSet, labels: &str) -> Vec<(char, CellSet)> {
    let mut regions: Vec<(char, CellSet)> = Vec::new();
    for (cell, label) in grid.iter().zip(labels.chars()) {
        match regions.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => *cells |= cell,
            None => regions.push((label, cell.into())),
        }
    }
    regions
}

impl Layout {
    /// A jigsaw, from one label for each cell in reading order. Regions are lettered from A in the
    /// order of their labels, so a map that uses those letters keeps them.
    ///
    /// # Errors
    /// The labels do not fill a supported grid, or a region has the wrong size.
    pub fn jigsaw(labels: &str, rules: Rules) -> Result<Self, LayoutError> {
        Self::with_map(labels, rules, Vec::new())
    }

    /// [`Layout::jigsaw`], with the constraints of the rules that have a place.
    pub(crate) fn with_map(
        labels: &str,
        rules: Rules,
        mut placed: Vec<Constraint>,
    ) -> Result<Self, LayoutError> {
        let count = labels.chars().count();
        let size = Self::size_with_cells(count).ok_or(LayoutError::RegionLabels(count))?;
        let mut regions = cells_by_label(CellSet::square(size), labels);
        if let Some(&(label, cells)) = regions.iter().find(|(_, cells)| cells.len() != size) {
            return Err(LayoutError::RegionSize { label, cells: cells.len(), expected: size });
        }
        let are = |boxes: Result<Vec<CellSet>, _>| {
            boxes.is_ok_and(|boxes| regions.iter().map(|(_, cells)| cells).eq(&boxes))
        };
        let mut rules = rules.without_map().without(Rules::TALL_BOXES);
        // A 6×6 with tall boxes for its map was released as a jigsaw.
        if size > 6 && are(Self::tall_boxes(size)) {
            rules = rules.and(Rules::TALL_BOXES);
        } else if !are(Self::boxes(size)) {
            regions.sort_short_by_key(|&(label, _)| label);
            let parts = regions.into_iter().map(|(_, cells)| cells.iter().collect()).collect();
            placed.push(Constraint { kind: ConstraintKind::JIGSAW, parts, numbers: Vec::new() });
        }
        Self::of(size, rules, placed)
    }

    /// A jigsaw's region letters in reading order.
    pub(crate) fn region_letters(&self) -> Option<String> {
        let letters = self.cells().iter().filter_map(|cell| self.block_of(cell)).map(House::letter);
        self.rules().contains(Rules::JIGSAW).then(|| letters.collect())
    }
}

impl Picture {
    /// A map of regions as far as it is drawn, in place of the boxes of `layout`. Each cell shows
    /// its letter; one with any other sign is in no region yet.
    pub fn of_map(layout: &Layout, labels: &str) -> Self {
        let mut picture = Self::new(layout);
        let mut regions = cells_by_label(layout.cells(), labels);
        regions.retain(|(label, _)| label.is_ascii_alphabetic());
        picture.remove(Role::Box);
        picture.remove(Role::Region);
        picture.add(Role::Region, Form::Walls(regions.iter().map(|&(_, cells)| cells).collect()));
        for (label, cells) in regions {
            cells
                .iter()
                .for_each(|cell| picture.add(Role::Region, Form::Label(cell.into(), label.into())));
        }
        picture
    }
}
