//! How to play each variant in a book.

use ninefold::internal::{Picture, Role, Variant};
use ninefold::{Budget, Generator};

use crate::paper::column::Column;
use crate::paper::{Design, Printed};

/// Unlike the seeds that people type, so that an example gives none of their puzzles away.
const EXAMPLE_SEED: u64 = 0x9e37_79b9_7f4a_7c15;
/// A few seconds. A book can do without an example that takes longer.
const EXAMPLE_WORK: u64 = 100_000_000;

pub struct HowToPlay<'a> {
    pub variant: Variant,
    /// The first puzzle of the variant, and its number.
    first: (usize, &'a Printed),
    sentences: Vec<String>,
    /// A solved puzzle that is not in the book, if one can be made.
    example: Option<Picture>,
}

impl<'a> HowToPlay<'a> {
    /// One for each variant: the classic, and then the others in the order in which they appear.
    pub fn all(puzzles: &[&'a Printed]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (number, &printed) in (1..).zip(puzzles) {
            let (variant, mut sentences) = (printed.variant(), printed.rules_in_force());
            match all.iter_mut().find(|known| known.variant == variant) {
                // Of two kinds of dot, say, the first puzzle may have only one.
                Some(known) => {
                    sentences.retain(|sentence| !known.sentences.contains(sentence));
                    known.sentences.extend(sentences);
                }
                None => {
                    let example = example_like(printed);
                    all.push(Self { variant, first: (number, printed), sentences, example });
                }
            }
        }
        all.sort_by_key(|rules| rules.variant != Variant::CLASSIC);
        all
    }

    pub fn write(&self, column: &mut Column<'_>, design: &Design) {
        let (number, first) = self.first;
        if design.is_for_children(first) {
            column.enlarge_for_children();
            first.instruct(column);
        } else {
            column.paragraph("Write a digit in each empty cell. There is just one solution.");
            self.sentences.iter().for_each(|sentence| column.paragraph(sentence));
        }
        let Some(example) = &self.example else {
            return column
                .paragraph(&format!("For an example, see puzzle {number} and its solution."));
        };
        let has_givens = example.shapes().iter().any(|shape| shape.role == Role::Given);
        let caption = match (has_givens, first.has_shapes) {
            (false, _) => "Here is a solved example.",
            (true, false) => "Here is a solved example. The bold numbers were given.",
            (true, true) => "Here is a solved example. The grey shapes were given.",
        };
        column.figure(caption, example);
    }
}

fn example_like(printed: &Printed) -> Option<Picture> {
    let variant = printed.variant();
    let generator = Generator::new(EXAMPLE_SEED).variant(variant.size, variant.rules);
    let generator = generator.level(variant.usual_level()).budget(Budget::new(EXAMPLE_WORK));
    let puzzle = generator.puzzle(0).ok()?;
    let solution = puzzle.solve().ok()?;
    Some(Printed { puzzle, solution, drawings: None, ..printed.clone() }.picture(true))
}
