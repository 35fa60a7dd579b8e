//! Killer cages.

use crate::constraint::{Constraint, ConstraintKind, Kind, Numbers, OnGrid, Placing};
use crate::grid::CellSet;
use crate::picture::motifs::text;
use crate::picture::{Form, Role, Shape, point_in, text_width};
use crate::words::number;

impl ConstraintKind {
    /// No digit repeats in the cells. They add to the number, if there is one.
    pub const CAGE: Self = Self(&Kind {
        id: "cage",
        rule: "killer",
        other_names: &["cage", "cages", "killercage", "killercages"],
        stems: &["cage", "killer"],
        noun: "cage",
        sentence: "No digit repeats in a cage, and its digits add to any sum in its corner.",
        placing: Placing::Area,
        numbers: Numbers::Optional,
        fpuzzles: "killercage",
        meaning: |on, it| {
            it.distinct(on.cells());
            on.number().into_iter().for_each(|sum| it.total(on.cells(), sum));
        },
        objection: |on| {
            let (count, side) = (on.cells().len() as i32, on.highest_digit());
            let least = count * (count + 1) / 2;
            let is_reached = (least..=least + count * (side - count)).contains(&on.number()?);
            (count <= side && !is_reached)
                .then_some("has a sum that no different digits in its cells reach")
        },
        shapes,
        says: |on, cells| match on.number() {
            Some(sum) if cells.len() == 1 => {
                format!("{} has one cell, and the sum {sum}", on.constraint.name())
            }
            Some(sum) => format!(
                "the {} cells of {} add to {sum}",
                number(cells.len()),
                on.constraint.name()
            ),
            None => {
                format!("the {} cells of {} all differ", number(cells.len()), on.constraint.name())
            }
        },
        #[cfg(test)]
        examples: &[
            (9, "cage=r1c1r1c2r2c4:10", "12/...7", "12/...6 12/...8 42/...4"),
            (9, "cage=r1c1r2c4", "1/...9", "1/...1"),
        ],
        ..Kind::PLAIN
    });
}

/// The size of a sum's type.
const SUM: f32 = 0.25;

fn shapes(on: OnGrid<'_>) -> Vec<Shape> {
    let area = |cage: &Constraint| cage.cells().iter().copied().collect::<CellSet>();
    let cells = area(on.constraint);
    let earlier = || on.earlier().filter(|it| it.kind() == ConstraintKind::CAGE).map(area);
    // A cage that overlaps others lies further in, with its sum after theirs.
    let depth = earlier().filter(|&other| !(other & cells).is_empty()).take(2).count();
    let inset = 0.075 + 0.05 * depth as f32;
    // The pieces of a scattered cage share a letter.
    let letter = (cells.pieces().count() > 1)
        .then(|| ('a'..='z').cycle().nth(earlier().filter(|&it| it.pieces().count() > 1).count()))
        .flatten();

    let (mut sum, mut shapes) = (on.number(), Vec::new());
    for piece in cells.pieces() {
        let mut label = sum.take().map(|sum| sum.to_string()).unwrap_or_default();
        label.extend(letter);
        let Some(corner) = piece.first().filter(|_| !label.is_empty()) else {
            shapes.push(Shape { role: Role::Cage, form: Form::Cage(piece, inset, (0.0, 0.0)) });
            continue;
        };
        let sharing = earlier().filter(|other| other.first() == Some(corner)).take(2).count();
        let (start, width) = (0.07 + 0.46 * sharing as f32, text_width(&label, SUM));
        let gap = (start + width + 0.03 - inset, 0.3 - inset);
        shapes.push(Shape { role: Role::Cage, form: Form::Cage(piece, inset, gap) });
        shapes.push(text(Role::Clue, point_in(corner, (start + width / 2.0, 0.165)), SUM, label));
    }
    shapes
}
