use super::*;
use crate::generate::Generator;
use crate::grid::{Board, Puzzle, Solution};
use crate::search::reference;

fn solutions(puzzle: &Puzzle) -> Vec<Solution> {
    let board = Board::new(puzzle);
    reference::solutions(puzzle.layout(), board, usize::MAX, reference::PATIENCE).unwrap()
}

/// Solving with a rule must give just what its meaning leaves of the solutions without it.
#[test]
fn each_kind_is_lowered_to_what_it_means() {
    for kind in KINDS {
        let (rules, mut refused): (Rules, _) = (kind.id.parse().unwrap(), 0);
        for (size, seed) in
            [4, 6, 9].into_iter().flat_map(|size| (0..4).map(move |seed| (size, seed)))
        {
            let Ok(puzzle) = Generator::new(seed).variant(size, rules).puzzle(0) else { continue };
            let (layout, solution) = (puzzle.layout(), puzzle.solve().unwrap());
            // With most of the grid given, the solutions without the rule are few enough to list.
            let givens = layout.cells().iter().skip(size * (2 + size / 9)).collect();
            let boxes =
                if kind.build.is_some() { Layout::boxes(size).unwrap() } else { Vec::new() };
            let bare = Layout::build(size, Rules::CLASSIC, Vec::new(), boxes);
            let [mut lowered, mut meant] = [layout, &bare]
                .map(|layout| solutions(&Puzzle::from_solution(layout, &solution, givens)));

            refused += meant.extract_if(.., |grid| !layout.is_met_by(grid)).count();
            lowered.sort_by_key(Solution::to_string);
            meant.sort_by_key(Solution::to_string);
            assert_eq!(lowered, meant, "{puzzle}");
        }
        assert!(refused > 0, "{} was never put to the test", kind.id);
    }
}

#[test]
fn each_constant_is_its_kind() {
    let ids = [Rules::X, Rules::WINDOKU, Rules::JIGSAW].map(|rule| rule.to_string());
    assert_eq!(ids, ["x", "windoku", "jigsaw"]);
}
