//! The key step of each puzzle, for a reader who is stuck.

use ninefold::internal::{Lesson, Numerals, Scene, counted, hardest, rank};
use ninefold::{Candidate, Explainer, Position, Puzzle, Solution, Technique};

use super::Printed;
use super::column::Column;

const INTRODUCTION: &str = "Each hint is for the hardest step on one way through the puzzle. \
    Rows count from the top and columns from the left, so r2c7 is the cell in row 2 and column 7. \
    Boxes are numbered in reading order.";
const TERMS: &str = "A house is a row, a column, a box or any other group that holds each digit \
    once. Two cells see each other if they cannot hold the same digit. A cell's candidates are \
    the digits that it may still take.";

#[derive(Clone, Debug)]
pub struct KeyStep {
    /// None if no path was found, so that the hint only gives a digit away.
    technique: Option<Technique>,
    text: String,
}

impl KeyStep {
    /// The first use of the hardest technique on the puzzle's path, and the digit that comes next.
    pub fn of(puzzle: &Puzzle, solution: &Solution, numerals: Numerals) -> Self {
        let start = Position::from(puzzle.clone());
        let (technique, text) = match Self::on_path(&start) {
            Some((technique, text)) => (Some(technique), text),
            None => {
                let cell = start.empty_cells().first();
                let digit = cell.and_then(|cell| Some((cell, solution.digit(cell)?)));
                let text = digit.map(|(cell, digit)| format!("The digit {digit} goes in {cell}."));
                (None, text.unwrap_or_else(|| "Every cell is given.".to_owned()))
            }
        };
        Self { technique, text: numerals.respell(&text) }
    }

    fn on_path(start: &Position) -> Option<(Technique, String)> {
        let path = Explainer::new().explain(start).ok()?;
        let technique = hardest(path.steps())?;
        let mut onwards = path.walk().skip_while(|(_, step)| step.technique() != technique);
        let (position, key) = onwards.next()?;
        let mut steps = [key].into_iter().chain(onwards.map(|(_, step)| step));
        let &Candidate { cell, digit } = steps.find_map(|step| step.placements().first())?;
        let when = match position.empty_cells().len() {
            left if left == start.empty_cells().len() => "at the start".to_owned(),
            left => format!("with {} to go", counted(left, "cell")),
        };
        let Scene { title, clue, .. } = Scene::of(key, &position);
        Some((technique, format!("{title}, {when}. {clue} Next: {digit} in {cell}.")))
    }
}

/// Writes the hints of puzzles that are numbered from 1, and tells on which of the column's pages
/// each one stands.
pub fn list(column: &mut Column<'_>, puzzles: &[&Printed]) -> Vec<usize> {
    column.paragraph(INTRODUCTION);
    column.skip(6.0);
    let indent = 0.8 + 0.6 * puzzles.len().to_string().len() as f32;
    let entry = |(number, printed): (usize, &&Printed)| {
        Some(column.entry(&number.to_string(), indent, &printed.hint.as_ref()?.text))
    };
    (1..).zip(puzzles).filter_map(entry).collect()
}

/// The techniques that the hints name, in teaching order.
pub fn techniques(puzzles: &[&Printed]) -> Vec<Technique> {
    let named = puzzles.iter().filter_map(|printed| printed.hint.as_ref()?.technique);
    let mut techniques = Vec::from_iter(named);
    techniques.sort_by_cached_key(|&technique| rank(technique));
    techniques.dedup();
    techniques
}

/// Writes the lesson on each technique.
pub fn explain(column: &mut Column<'_>, techniques: &[Technique]) {
    column.paragraph(TERMS);
    column.skip(6.0);
    for &technique in techniques {
        column.definition(technique.name(), Lesson::paragraph(technique).unwrap_or_default());
    }
}
