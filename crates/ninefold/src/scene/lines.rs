//! An argument by cases as numbered lines, each of which cites the lines that it rests on.

use serde::{Deserialize, Serialize};

use super::Part;
use super::argument::{Argument, Point, PointKind};
use super::words::{and, capital};
use crate::grid::{Candidate, CellSet, House};

/// One line of a long proof. A [`ProofCursor`](super::ProofCursor) steps through them.
///
/// The lines of a nested proof come straight after the line that they prove, one deeper. The last
/// line of all is the step's conclusion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ProofLine {
    /// What other lines call it: `4`, and `4.1` for the first line of the proof of that.
    pub number: String,
    /// How deeply it is nested, from 0.
    pub depth: usize,
    /// The sentence with its citations, and without its own number.
    pub text: String,
    /// The indices of the lines that it cites, lowest first. All are earlier.
    pub from: Vec<usize>,
    /// Whether it opens a case, and so holds only until that ends.
    pub is_supposition: bool,
    /// What it claims, as `Placed` or `Removed`; what it needs gone, as `Off`; and its pattern.
    pub(super) marks: Vec<(Candidate, Part)>,
    pub(super) houses: Vec<(House, Part)>,
    pub(super) cells: CellSet,
}

impl ProofLine {
    /// What it says is true, as `On`, or false, as `Off`.
    pub(super) fn claims(&self) -> impl Iterator<Item = (Candidate, Part)> {
        self.marks.iter().filter_map(|&(candidate, part)| match part {
            Part::Placed => Some((candidate, Part::On)),
            Part::Removed => Some((candidate, Part::Off)),
            _ => None,
        })
    }
}

impl Argument {
    pub fn into_lines(self) -> Vec<ProofLine> {
        let (points, mut counts) = (&self.points, Vec::<usize>::new());
        let number = |point: &Point| {
            counts.resize(point.depth + 1, 0);
            counts[point.depth] += 1;
            Vec::from_iter(counts.iter().map(usize::to_string)).join(".")
        };
        let numbers: Vec<String> = points.iter().map(number).collect();
        let line = |(index, point): (usize, &Point)| ProofLine {
            number: numbers[index].clone(),
            depth: point.depth,
            text: sentence(points, index, &numbers),
            from: point.from.clone(),
            is_supposition: point.kind == PointKind::Supposition,
            marks: point.scene.marks.clone(),
            houses: point.scene.houses.clone(),
            cells: point.scene.cells,
        };
        points.iter().enumerate().map(line).collect()
    }
}

fn sentence(points: &[Point], index: usize, numbers: &[String]) -> String {
    let Point { kind, says, because, from, ends, .. } = &points[index];
    let mut text = match kind {
        PointKind::Supposition => format!("Suppose {says}"),
        PointKind::Conclusion => format!("So {says}"),
        _ => capital(says),
    };
    if !because.is_empty() {
        text += &format!(": {because}");
    }
    if let Some(&last) = ends.last() {
        text += &format!(" (lines {} to {})", numbers[index + 1], numbers[last]);
    }
    if !from.is_empty() {
        let noun = if from.len() == 1 { "line" } else { "lines" };
        text += &format!(", after {noun} {}", and(from.iter().map(|&cited| &numbers[cited])));
    }
    text + if *kind == PointKind::Contradiction { ". That is impossible." } else { "." }
}

#[cfg(test)]
mod tests;
