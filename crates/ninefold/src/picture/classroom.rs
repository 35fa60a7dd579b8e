//! For children: shapes in place of digits, and the rules in short words.

use super::motifs::square;
use super::{Form, Picture, Point, Role, Shape};
use crate::constraint::ConstraintKind;
use crate::grid::{Layout, Rules};

impl Picture {
    /// What stands for each digit from 1. They are drawn in outline, as a pencil would copy them.
    pub const SHAPE_NAMES: [&'static str; 6] =
        ["circle", "square", "triangle", "heart", "cross", "star"];

    /// Whether there is a shape for each digit, and no rule that speaks of numbers.
    pub fn suits_shapes(layout: &Layout) -> bool {
        layout.size() <= Self::SHAPE_NAMES.len() && layout.rules().are_houses()
    }

    /// The finished picture with shapes for its digits, if its layout [suits them](Self::suits_shapes).
    #[must_use]
    pub fn in_shapes(mut self) -> Self {
        if Self::suits_shapes(&self.layout) {
            for Shape { role, form } in &mut self.shapes {
                if let (Form::Digit(written, middle, _), Role::Given | Role::Entered) =
                    (&form, role)
                {
                    *form = shape_of(written.digit.index(), *middle);
                }
            }
        }
        self
    }

    /// Nothing but a layout's shapes, one a cell along the first row, in the order of their names.
    pub fn key_of_shapes(layout: &Layout) -> Self {
        let nth = |nth| Shape { role: Role::Given, form: shape_of(nth, (nth as f32 + 0.5, 0.5)) };
        let shapes = (0..layout.size().min(Self::SHAPE_NAMES.len())).map(nth).collect();
        Self { shapes, ..Self::new(layout) }
    }

    /// The rules for a reader of seven, a sentence each. A rare rule keeps its usual words.
    pub fn instructions(&self, has_shapes: bool) -> Vec<String> {
        let (size, rules) = (self.size, self.layout.rules());
        let (task, things) = match has_shapes {
            true => ("Draw one shape in each empty space.".to_owned(), "shapes"),
            false => (format!("Write a number from 1 to {size} in each empty space."), "numbers"),
        };
        let houses = [
            ("row (across)", true),
            ("column (down)", true),
            ("box with thick walls", !rules.contains(Rules::JIGSAW)),
            ("piece with thick walls", rules.contains(Rules::JIGSAW)),
            ("line from corner to corner", rules.contains(Rules::X)),
            ("grey window", rules.contains(Rules::WINDOKU)),
        ];
        let mut sentences = vec![task];
        for (house, _) in houses.into_iter().filter(|&(_, applies)| applies) {
            sentences.push(format!("Each {house} needs all {size} {things}."));
        }
        for entry in self.legend.iter().filter(|entry| !entry.adds_houses) {
            if entry.sentence == ConstraintKind::CAGE.sentence() {
                sentences.push("The numbers in a dotted cage are all different.".to_owned());
                sentences.push("They add up to the small number in its corner.".to_owned());
            } else {
                sentences.push(entry.text(false));
            }
        }
        sentences
    }
}

/// The shape at this place in [`Picture::SHAPE_NAMES`].
fn shape_of(index: usize, middle: Point) -> Form {
    // Each is the right half of a figure, from top to bottom, in hundredths of a cell.
    let listed = |half: &[(i8, i8)]| {
        half.iter().map(|&(x, y)| (f32::from(x) / 100.0, f32::from(y) / 100.0)).collect()
    };
    let half: Vec<Point> = match index {
        0 => return Form::Disc(middle, 0.3),
        1 => return square(Role::Given, middle, 0.54).form,
        2 => listed(&[(0, -30), (32, 27)]),
        3 => (0..=24).map(|step| on_heart(step as f32 / 24.0)).collect(),
        4 => listed(&[(9, -31), (9, -9), (31, -9), (31, 9), (9, 9), (9, 31)]),
        _ => listed(&[(0, -33), (9, -9), (34, -8), (14, 8), (21, 32), (0, 18)]),
    };
    let left = half.iter().rev().filter(|&&(x, _)| x > 0.0).map(|&(x, y)| (-x, y));
    let whole = half.iter().copied().chain(left);
    Form::Polygon(whole.map(|(x, y)| (middle.0 + x, middle.1 + y)).collect())
}

/// A cubic curve from a heart's dip, at 0, to its tip, at 1.
fn on_heart(along: f32) -> Point {
    let rest = 1.0 - along;
    let (near, far) = (3.0 * rest * rest * along, 3.0 * rest * along * along);
    let ends = 0.31 * along * along * along - 0.13 * rest * rest * rest;
    (0.17 * near + 0.65 * far, ends - 0.5 * near - 0.12 * far)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Puzzle;
    use crate::picture::room::Area;

    fn picture(line: &str) -> Picture {
        Picture::of_puzzle(&line.parse::<Puzzle>().unwrap())
    }

    #[test]
    fn each_digit_becomes_its_own_shape_inside_its_cell() {
        let drawn = picture(&format!("123456{}", ".".repeat(30))).in_shapes();
        let givens = drawn.shapes.iter().filter(|shape| shape.role == Role::Given);
        let key = Picture::key_of_shapes(&drawn.layout).shapes;
        assert_eq!(Vec::from_iter(givens.cloned()), key);
        for (nth, shape) in key.iter().enumerate() {
            let Area { left, top, right, bottom } = Area::of(&shape.form).unwrap();
            let edges = [left - nth as f32, top, right - nth as f32, bottom];
            assert!(edges.iter().all(|edge| (0.1..0.9).contains(edge)), "{shape:?}");
            assert!((0..nth).all(|other| shape_of(other, (nth as f32 + 0.5, 0.5)) != shape.form));
        }
    }

    #[test]
    fn sums_and_large_grids_keep_their_digits() {
        for line in ["1............... cage=r1c1r1c2:3", &format!("1{}", ".".repeat(80))] {
            assert_eq!(picture(line).in_shapes().shapes, picture(line).shapes);
        }
    }

    #[test]
    fn instructions_name_each_rule_in_force() {
        let told = picture("1............... rules=x").instructions(true);
        assert_eq!(told[3], "Each box with thick walls needs all 4 shapes.");
        assert_eq!(told[4..], ["Each line from corner to corner needs all 4 shapes."]);

        let told = picture("1............... cage=r1c1r1c2:3 thermo=r2c1-r2c3").instructions(false);
        assert_eq!(told[0], "Write a number from 1 to 4 in each empty space.");
        assert!(told[4].contains("dotted cage") && told[6].contains("thermometer"), "{told:?}");
    }
}
