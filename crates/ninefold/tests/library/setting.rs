//! True candidates, minimizing, and the logic of puzzles with several solutions.

use ninefold::internal::cells_lacking;
use ninefold::{
    Candidate, CellSet, DigitSet, Explainer, Family, Generator, Level, LogicError, Position,
    Puzzle, SolveError, Symmetry, Verdict,
};

use crate::common::{A, clues};

fn without(puzzle: &Puzzle, cells: CellSet) -> Puzzle {
    let rest = clues(puzzle).filter(|clue| !cells.contains(clue.cell));
    Puzzle::new(puzzle.layout().clone(), rest).unwrap()
}

/// Sound puzzles of several kinds, each with givens to spare.
fn finished() -> Vec<Puzzle> {
    let kinds =
        [(9, "classic"), (9, "x"), (6, "jigsaw"), (6, "thermo"), (6, "killer"), (4, "classic")];
    let make = |(size, rules): (usize, &str)| {
        let generator = Generator::new(3).variant(size, rules.parse().unwrap());
        generator.level(Level::Beginner).puzzle(0).unwrap()
    };
    kinds.map(make).into()
}

/// The same with no, few and very many solutions.
fn drafts() -> Vec<Puzzle> {
    let variations = |puzzle: Puzzle| {
        let least = puzzle.minimize(Symmetry::None).unwrap();
        let fewer =
            [0, 1, 4, 81].map(|count| without(&least, least.givens().iter().take(count).collect()));
        let solution = least.solve().unwrap();
        let cells = (least.layout().cells() - least.givens()).iter();
        let wrong = cells.flat_map(|cell| {
            let digits = least.layout().digits() - solution.digit(cell).unwrap();
            digits.iter().map(move |digit| Candidate::new(cell, digit))
        });
        let mut broken = wrong
            .filter_map(|it| Puzzle::new(least.layout().clone(), clues(&least).chain([it])).ok());
        Vec::from_iter(fewer.into_iter().chain(broken.next()))
    };
    finished().into_iter().flat_map(variations).collect()
}

#[test]
fn true_candidates_agree_with_trying_each_digit() {
    let (mut deciding_seen, mut unsolvable_seen) = (0, 0);
    for puzzle in drafts() {
        let (found, layout) = (puzzle.true_candidates().unwrap(), puzzle.layout());
        let count_with = |given| {
            let more = Puzzle::new(layout.clone(), clues(&puzzle).chain([given]));
            more.map_or(0, |more| more.count_solutions(2).unwrap())
        };
        let (solutions, mut deciding) = (puzzle.count_solutions(2).unwrap(), Vec::new());
        for cell in layout.cells() {
            let mut digits = DigitSet::EMPTY;
            for digit in layout.digits() {
                let count = count_with(Candidate::new(cell, digit));
                digits |= DigitSet::from_iter((count > 0).then_some(digit));
                deciding
                    .extend((count == 1 && solutions > 1).then_some(Candidate::new(cell, digit)));
            }
            assert_eq!(found.of(cell), digits, "{cell} of {puzzle}");
            assert_eq!(found.in_doubt().contains(cell), digits.len() > 1);
        }
        assert_eq!(Vec::from_iter(found.deciding()), deciding, "{puzzle}");
        deciding_seen += deciding.len();
        unsolvable_seen += usize::from(solutions == 0);
    }
    assert!(deciding_seen > 20 && unsolvable_seen > 3);
}

#[test]
fn minimizing_keeps_the_solution_and_leaves_no_given_to_spare() {
    for puzzle in finished() {
        let least = puzzle.minimize(Symmetry::None).unwrap();
        assert!(least.givens().len() < puzzle.givens().len());
        assert_eq!(least, without(&puzzle, puzzle.givens() - least.givens()));
        let Ok(Verdict::Unique { redundant, .. }) = least.check() else { panic!("{least}") };
        assert_eq!(redundant, CellSet::EMPTY);
    }
    let empty: Puzzle = ".".repeat(81).parse().unwrap();
    assert_eq!(empty.minimize(Symmetry::None), Err(SolveError::Multiple));
}

#[test]
fn minimizing_keeps_a_symmetry() {
    let full: Puzzle = A.parse::<Puzzle>().unwrap().solve().unwrap().to_string().parse().unwrap();
    for &symmetry in Symmetry::ALL {
        let least = full.minimize(symmetry).unwrap();
        assert_eq!(cells_lacking(symmetry, least.givens(), 9), CellSet::EMPTY);
        assert_eq!(least.solve(), full.solve());
        for cell in least.givens() {
            let fewer = without(&least, symmetry.orbit(cell, 9));
            assert_eq!(fewer.solve(), Err(SolveError::Multiple));
        }
    }
    assert_eq!(Symmetry::Quarter.orbit("r5c5".parse().unwrap(), 4), CellSet::EMPTY);
}

#[test]
fn an_unfinished_explanation_holds_in_every_solution() {
    let (explainer, mut steps_seen) = (Explainer::new().unfinished(), 0);
    for puzzle in drafts() {
        let (found, start) = (puzzle.true_candidates().unwrap(), Position::from(puzzle.clone()));
        if puzzle.solve() == Err(SolveError::Unsolvable) {
            assert_eq!(explainer.explain(&start).err(), Some(LogicError::Unsolvable));
            continue;
        }
        let explanation = explainer.explain(&start).unwrap();
        let end = explanation.end();
        for cell in puzzle.layout().cells() {
            let left = end.digit(cell).map_or(end.candidates(cell), DigitSet::from);
            assert!(found.of(cell).is_subset(left), "{cell} of {puzzle}");
        }
        assert_eq!(explanation.is_solved(), puzzle.solve().is_ok());
        let hint = explainer.hint(&start).unwrap();
        assert_eq!(hint.is_some(), !explanation.steps().is_empty());
        steps_seen += explanation.steps().len() * usize::from(!explanation.is_solved());
    }
    assert!(steps_seen > 100);
}

#[test]
fn an_unfinished_explanation_never_counts_on_one_solution() {
    let needing = Generator::new(1).needs("unique-rectangle".parse().unwrap());
    let start = Position::from(needing.puzzle(0).unwrap());
    let explanation = Explainer::new().unfinished().explain(&start).unwrap();
    assert!(explanation.is_solved());
    assert!(explanation.steps().iter().all(|it| it.technique().family() != Family::Uniqueness));
}

#[test]
fn progress_on_an_unfinished_puzzle_is_wrong_only_where_no_solution_has_it() {
    let hint_after = |moves: &[&str]| {
        let mut position: Position = "12..34..........".parse().unwrap();
        for text in moves {
            position.place(text.parse::<ninefold::Move>().unwrap().candidate());
        }
        Explainer::new().unfinished().hint(&position).map(drop).map_err(|it| it.to_string())
    };
    assert_eq!(hint_after(&["r1c3=3"]), Ok(()));
    assert_eq!(hint_after(&["r1c3=4", "r2c3=1"]), Ok(()));
    assert_eq!(hint_after(&["r3c1=2", "r3c2=1", "r4c3=4"]), Err("the 4 in r4c3 is wrong".into()));
}
