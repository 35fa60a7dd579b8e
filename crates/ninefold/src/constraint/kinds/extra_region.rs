//! Further regions.

use crate::constraint::{ConstraintKind, Kind, Placing};
use crate::picture::{Form, Role, Shape};

impl ConstraintKind {
    /// No digit repeats in the cells. Windoku's four become that rule.
    pub const EXTRA_REGION: Self = Self(&Kind {
        id: "extra-region",
        rule: "extra-region",
        other_names: &["extraregions"],
        stems: &["extraregion"],
        noun: "extra region",
        sentence: "No digit repeats in a shaded region.",
        placing: Placing::Area,
        fpuzzles: "extraregion",
        meaning: |on, it| it.distinct(on.cells()),
        sign: "G",
        shapes: |on| {
            let cells = on.cells().iter().copied().collect();
            let forms = [Form::Fill(cells), Form::Outline(cells, 0.04)];
            forms.map(|form| Shape { role: Role::Shaded, form }).into()
        },
        says: |on, cells| {
            let rule =
                if cells.len() == on.size { "holds every digit once" } else { "repeats no digit" };
            format!("{} {rule}", on.constraint.name())
        },
        #[cfg(test)]
        examples: &[(9, "extra-region=r1c1r2c4r3c7", "1/...2/......9", "1/...2/......1")],
        ..Kind::PLAIN
    });
}
