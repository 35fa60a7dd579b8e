//! Windoku: four more boxes, each one cell in from a corner, are houses.

use crate::constraint::{Constraint, ConstraintKind, Houses, Kind};
use crate::grid::{CellSet, HouseKind};
use crate::picture::{Form, Role, Shape};

impl ConstraintKind {
    /// Four more boxes of a 9×9 grid hold every digit once.
    pub const WINDOKU: Self = Self(&Kind {
        id: "windoku",
        rule: "windoku",
        other_names: &["hyper"],
        noun: "windoku",
        sentence: "Each window holds every digit once.",
        meaning: |_, it| windows().iter().for_each(|cells| it.distinct(&Vec::from_iter(*cells))),
        houses: Some(Houses {
            kind: HouseKind::Window,
            noun: "marked window",
            name: |house| {
                let corners = ["top left", "top right", "bottom left", "bottom right"];
                format!("the {} window", corners[(house.number() - 1) % corners.len()])
            },
            cells: |_| windows().into(),
        }),
        pieces: Some(|size| {
            let regions = windows().map(|cells| Constraint::new(Self::EXTRA_REGION, cells));
            regions.into_iter().filter(|_| size == 9).collect()
        }),
        shapes: |_| {
            let outlines = windows().map(|cells| Form::Outline(cells, 0.05));
            let forms = [Form::Fill(windows().into_iter().collect())].into_iter().chain(outlines);
            forms.map(|form| Shape { role: Role::ExtraBlock, form }).collect()
        },
        #[cfg(test)]
        examples: &[(9, "windoku", "/.1//...2 /.1///....1", "/.1//...1 /////.....1//.......1")],
        ..Kind::PLAIN
    });
}

fn windows() -> [CellSet; 4] {
    [(1, 1), (1, 5), (5, 1), (5, 5)].map(|(top, left)| CellSet::rectangle(top, left, 3, 3))
}
