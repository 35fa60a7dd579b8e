//! A puzzle in the making.

use crate::constraint::{Constraint, ConstraintKind, Rules};
use crate::grid::{CellSet, Layout, Puzzle, Solution};

/// Its solution meets all of its constraints, but need not be the only one.
#[derive(Clone)]
pub(super) struct Draft {
    /// With the rules of the whole grid alone.
    bare: Layout,
    /// Each clue together with its images.
    orbits: Vec<Vec<Constraint>>,
    cages: Vec<CellSet>,
    layout: Layout,
    solution: Solution,
    pub givens: CellSet,
}

impl Draft {
    /// A draft without cages or givens; none if the solution breaks a rule.
    pub fn new(bare: Layout, orbits: Vec<Vec<Constraint>>, solution: Solution) -> Option<Self> {
        let (layout, givens) = (bare.clone(), CellSet::EMPTY);
        Self { bare, orbits, cages: Vec::new(), layout, solution, givens }.laid_out()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    pub fn orbits(&self) -> &[Vec<Constraint>] {
        &self.orbits
    }

    pub fn cages(&self) -> &[CellSet] {
        &self.cages
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::from_solution(&self.layout, &self.solution, self.givens)
    }

    /// The constraints of all other rules.
    pub fn constraints_without(&self, rules: Rules) -> Vec<Constraint> {
        let all = self.layout.constraints().iter();
        all.filter(|it| !rules.contains(Rules::of(it.kind()))).cloned().collect()
    }

    pub fn with_cages(&self, cages: Vec<CellSet>) -> Option<Self> {
        Self { cages, ..self.clone() }.laid_out()
    }

    pub fn without_orbit(&self, orbit: &[Constraint]) -> Option<Self> {
        let mut draft = self.clone();
        draft.orbits.retain(|other| other != orbit);
        draft.laid_out()
    }

    fn laid_out(mut self) -> Option<Self> {
        let cages = self.cages.iter().map(|&cage| {
            let digits = cage.iter().filter_map(|cell| self.solution.digit(cell));
            let sum: usize = digits.map(|digit| digit.get()).sum();
            Constraint::new(ConstraintKind::CAGE, cage).with_number(sum as u16)
        });
        self.layout = self.bare.with(self.orbits.iter().flatten().cloned().chain(cages)).ok()?;
        // The lack of a clue can be a demand too.
        self.layout.is_met_by(&self.solution).then_some(self)
    }
}
