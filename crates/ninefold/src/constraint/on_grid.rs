//! What a kind may ask about one of its constraints.

use super::{Constraint, ConstraintKind, Demand, Kind, Meaning};
use crate::grid::{Cell, CellSet};

/// A constraint on its grid.
#[derive(Clone, Copy)]
pub(crate) struct OnGrid<'a> {
    pub size: usize,
    pub constraint: &'a Constraint,
    /// All of the grid's, this one among them.
    pub all: &'a [Constraint],
    /// The boxes, or a jigsaw's regions.
    pub blocks: &'a [CellSet],
}

impl<'a> OnGrid<'a> {
    pub fn kind(self) -> &'static Kind {
        self.constraint.kind.0
    }

    pub fn cells(self) -> &'a [Cell] {
        self.constraint.cells()
    }

    pub fn number(self) -> Option<i32> {
        self.constraint.numbers.first().map(|&number| number.into())
    }

    /// What it means.
    pub fn demands(self) -> Vec<Demand> {
        let mut meaning = Meaning::default();
        (self.kind().meaning)(self, &mut meaning);
        meaning.0
    }

    /// What it means, and then what that implies.
    pub fn all_demands(self) -> Vec<Demand> {
        let mut meaning = Meaning(self.demands());
        (self.kind().implied)(self, &mut meaning);
        meaning.0
    }

    /// A bit for each digit that an automaton along a line should remember. None repeats there, so
    /// that saves guesses, but each doubles the states.
    pub fn remembered_digits(self) -> i32 {
        if self.size <= 9 { 0b11_1111_1110 } else { 0b1_1110 }
    }

    pub fn highest_digit(self) -> i32 {
        self.size as i32
    }

    pub fn grid(self) -> CellSet {
        CellSet::square(self.size)
    }

    /// "row 3" or "column 5", for a clue that looks along one.
    pub fn line_name(self) -> String {
        match self.cells() {
            [first, second, ..] if first.row() == second.row() => format!("row {}", first.row()),
            cells => format!("column {}", cells.first().map_or(0, |cell| cell.col())),
        }
    }

    /// The cell that lies so far down and across from another.
    pub fn step(self, from: Cell, step: (isize, isize)) -> Option<Cell> {
        from.moved(step, self.size)
    }

    /// Every two cells that lie one of these steps apart.
    pub fn pairs(self, steps: &'a [(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> + 'a {
        let from = move |a| steps.iter().filter_map(move |&step| Some([a, self.step(a, step)?]));
        self.grid().iter().flat_map(from)
    }

    /// The ends of a line, and the cells on the way.
    pub fn ends_and_inner(self) -> (Vec<Cell>, &'a [Cell]) {
        match self.cells() {
            [first, inner @ .., last] => (vec![*first, *last], inner),
            cells => (cells.to_vec(), &[]),
        }
    }

    /// The cells of a line that stand at equal distance from its middle.
    pub fn mirrored(self) -> impl Iterator<Item = [Cell; 2]> + 'a {
        let line = self.cells();
        line.iter().zip(line.iter().rev()).take(line.len() / 2).map(|(&a, &b)| [a, b])
    }

    /// Every two neighbours by an edge that have none of these kinds between them.
    pub fn unmarked_edges(self, kinds: &[ConstraintKind]) -> Vec<[Cell; 2]> {
        let is_marked = |edge: &[Cell; 2]| kinds.iter().any(|&kind| self.has(kind, edge));
        self.pairs(&[(0, 1), (1, 0)]).filter(|edge| !is_marked(edge)).collect()
    }

    /// Whether the grid has a constraint of this kind on just these cells.
    pub fn has(self, kind: ConstraintKind, cells: &[Cell]) -> bool {
        self.all.iter().any(|other| other.cells() == cells && other.kind == kind)
    }
}
