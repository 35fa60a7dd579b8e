//! Whatever the checker accepts in a 4×4 position must hold in each of the 288 grids that fits.

use std::collections::HashMap;
use std::mem::discriminant;

use super::random::{ProofMaker, Random, conclude};
use crate::budget::Budget;
use crate::constraint::tests::random::puzzle_with;
use crate::grid::{CELLS, Candidate, Candidates, Layout, Position, Puzzle, Rules, Solution};
use crate::proof::{Proof, Step, Technique, shape};
use crate::search::Unique;
use crate::{ConstraintKind, Explainer, Generator, Symmetry};

/// Every full grid, found without the solver.
fn all_grids(layout: &Layout) -> Vec<Candidates> {
    let grids = layout.cells().iter().fold(vec![Candidates::EMPTY], |grids, cell| {
        let extend = |grid: Candidates| {
            let free = layout
                .digits()
                .iter()
                .filter(move |&digit| !grid[digit].intersects(layout.peers(cell)));
            free.map(move |digit| grid | Candidates::of(cell, digit))
        };
        grids.into_iter().flat_map(extend).collect()
    });
    assert_eq!(grids.len(), 288);
    grids
}

/// The puzzle with a few true digits entered and a few false candidates removed.
fn played(puzzle: Puzzle, solution: Candidates, random: &mut Random) -> Position {
    let mut position = Position::from(puzzle);
    let entries: Vec<_> = random.some(12, solution.iter());
    entries.into_iter().for_each(|entry| _ = position.place(entry));
    let gone: Vec<_> = random.some(8, (*position.board.candidates() - solution).iter());
    gone.into_iter().for_each(|candidate| position.eliminate(candidate));
    position
}

/// How many steps of each form were sound, and how many of those had their shape too.
#[derive(Default)]
struct Accepted(HashMap<std::mem::Discriminant<Proof>, [usize; 2]>);

impl Accepted {
    /// Tries the proof with every conclusion. `unique` may be another puzzle's token.
    fn attempt(
        &mut self,
        proof: Proof,
        name: Technique,
        position: &Position,
        unique: Option<&Unique>,
        fitting: &[Candidates],
    ) {
        let mut step = Step { technique: name, place: Vec::new(), remove: Vec::new(), proof };
        for effect in position.board.candidates().iter() {
            for places in [true, false] {
                step = conclude(step.proof, name, effect, places);
                if super::check_soundness(&step, position, unique).is_ok() {
                    let holds = fitting.iter().all(|grid| grid.contains(effect) == places);
                    assert!(holds, "{step:?} in {position:?}");
                    let counts = self.0.entry(discriminant(&step.proof)).or_default();
                    counts[0] += 1;
                    if shape::check(&step, position.layout(), &position.board).is_ok() {
                        assert!(step.describe(position).contains(&effect.cell.to_string()));
                        counts[1] += 1;
                    }
                }
            }
        }
    }

    fn assert_each_form_has(&self, sound: usize, shaped: usize) {
        let is_enough = |counts: &[usize; 2]| counts[0] >= sound && counts[1] >= shaped;
        assert_eq!(self.0.values().filter(|counts| is_enough(counts)).count(), 4, "{:?}", self.0);
    }
}

fn fitting(grids: &[Candidates], position: &Position) -> Vec<Candidates> {
    let fits = |it: Candidate| position.board.has(it) || position.digit(it.cell) == Some(it.digit);
    grids.iter().copied().filter(|grid| grid.iter().all(fits)).collect()
}

#[test]
fn made_up_proofs_that_pass_are_true() {
    let layout = Layout::new(4, Rules::CLASSIC).unwrap();
    let (grids, random, mut accepted) =
        (all_grids(&layout), &mut Random::new(1), Accepted::default());
    for _ in 0..400 {
        let solution = *random.pick(&grids).unwrap();
        let givens: Vec<_> = random.some(4, solution.iter());
        let marks =
            solution | random.some(2, <Candidates>::of(layout.cells(), layout.digits()).iter());
        let mut puzzle = Puzzle::new(layout.clone(), givens).unwrap();
        if random.below(4) == 0 {
            puzzle = puzzle.with_marks(|cell| marks.digits_in(cell));
        }
        let unique = Unique::prove(&puzzle, &Budget::default()).ok().map(|(unique, _)| unique);
        let position = played(puzzle, solution, random);
        let fitting = fitting(&grids, &position);
        for _ in 0..150 {
            let name = *random.pick(Technique::ALL).unwrap();
            let proof = ProofMaker { random, position: &position }.proof();
            accepted.attempt(proof, name, &position, unique.as_ref(), &fitting);
        }
    }
    accepted.assert_each_form_has(1000, 0);
}

#[test]
fn proofs_from_constraints_that_pass_are_true() {
    let plain = all_grids(&Layout::new(4, Rules::CLASSIC).unwrap());
    let (random, mut accepted) = (&mut Random::new(3), Accepted::default());
    let kinds = ConstraintKind::ALL.iter().flat_map(|&kind| (0..3).map(move |seed| (kind, seed)));
    for puzzle in kinds.filter_map(|(kind, seed)| puzzle_with(kind, 4, seed)) {
        let layout = puzzle.layout();
        let meets = |grid: &Candidates| {
            let mut values = [0; CELLS];
            grid.iter().for_each(|it| values[it.cell.index()] = it.digit.get() as u8);
            layout.is_met_by(&Solution::from_values(values))
        };
        let grids: Vec<Candidates> = plain.iter().copied().filter(meets).collect();
        let (unique, solution) = Unique::prove(&puzzle, &Budget::default()).unwrap();
        let position = played(puzzle.clone(), solution.candidates().collect(), random);
        let steps = Explainer::new().all_steps(&position).unwrap();
        let empty = Position::from(Puzzle::new(layout.clone(), []).unwrap());
        for position in [position, empty] {
            let fitting = fitting(&grids, &position);
            for family in steps.chunk_by(|a, b| a.technique == b.technique) {
                let Step { technique, proof, .. } = random.pick(family).unwrap().clone();
                accepted.attempt(proof, technique, &position, Some(&unique), &fitting);
            }
            for _ in 0..30 {
                let proof = ProofMaker { random, position: &position }.proof();
                accepted.attempt(proof, Technique::Bug, &position, Some(&unique), &fitting);
            }
        }
    }
    assert_eq!(
        accepted.0.values().filter(|counts| counts[0] >= 100).count(),
        5,
        "{:?}",
        accepted.0
    );
}

#[test]
fn changed_proofs_that_pass_are_true() {
    let generator = Generator::new(1).variant(4, Rules::CLASSIC).symmetry(Symmetry::None);
    let grids = all_grids(&Layout::new(4, Rules::CLASSIC).unwrap());
    let (random, mut accepted) = (&mut Random::new(2), Accepted::default());
    for puzzle in generator.puzzles(0..60).unwrap().into_iter().map(Result::unwrap) {
        let (unique, solution) = Unique::prove(&puzzle, &Budget::default()).unwrap();
        let position = played(puzzle.clone(), solution.candidates().collect(), random);
        let steps = Explainer::new().all_steps(&position).unwrap();

        // With a given less the proofs meet more grids, and with it entered instead they meet
        // patterns that are no longer deadly.
        let given = random.pick(puzzle.clues()).unwrap();
        let looser = Position::from(puzzle.without(given.cell));
        let mut entered = looser.clone();
        entered.place(given);
        for position in [position, looser, entered] {
            let fitting = fitting(&grids, &position);
            for family in steps.chunk_by(|a, b| a.technique == b.technique) {
                for changes in [0, 1, 1, 1, 1, 2, 2, 3] {
                    let Step { technique, mut proof, .. } = random.pick(family).unwrap().clone();
                    let mut maker = ProofMaker { random, position: &position };
                    (0..changes).for_each(|_| maker.change(&mut proof));
                    accepted.attempt(proof, technique, &position, Some(&unique), &fitting);
                }
            }
        }
    }
    accepted.assert_each_form_has(400, 200);
}
