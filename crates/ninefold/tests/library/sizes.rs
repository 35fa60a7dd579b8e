//! Every side from 4 to 16.

use ninefold::internal::Scene;
use ninefold::{
    Budget, Candidate, Cell, Constraint, ConstraintKind, Explainer, GenerateError, Generator,
    HouseKind, Layout, LayoutError, Level, Position, Puzzle, Rules, Solver, Technique,
};

const PRIMES: [usize; 4] = [5, 7, 11, 13];

fn generator(size: usize, rules: &str) -> Generator {
    Generator::new(17).variant(size, rules.parse().unwrap())
}

/// Explains it to the end, in words, and holds the path to the solver's answer.
fn assert_is_explained(puzzle: &Puzzle) {
    let (solution, start) = (puzzle.solve().unwrap(), Position::from(puzzle.clone()));
    let explanation = Explainer::new().explain(&start).unwrap();
    assert!(explanation.is_solved(), "{puzzle}");
    for (position, step) in explanation.walk() {
        assert!(step.placements().iter().all(|it| solution.digit(it.cell) == Some(it.digit)));
        assert!(step.describe(&position).ends_with('.'));
    }
}

#[test]
fn boxes_are_wide_unless_tall_and_as_square_as_can_be() {
    let first_box_ends_at = |size, rules| {
        let layout = Layout::new(size, rules).unwrap();
        let first = layout.houses().iter().find(|house| house.kind() == HouseKind::Box).unwrap();
        let last = layout.cells_of(first).iter().last().unwrap();
        (last.row(), last.col())
    };
    for (short, long) in [(2, 2), (2, 3), (2, 4), (3, 3), (2, 5), (3, 4), (2, 7), (3, 5), (4, 4)] {
        assert_eq!(first_box_ends_at(short * long, Rules::CLASSIC), (short, long));
        assert_eq!(first_box_ends_at(short * long, Rules::TALL_BOXES), (long, short));
    }
    assert_eq!(Layout::new(9, Rules::TALL_BOXES), Ok(Layout::classic()));
}

#[test]
fn a_side_without_boxes_asks_for_regions() {
    for size in PRIMES {
        assert!(Layout::new(size, Rules::CLASSIC).unwrap_err().to_string().contains("regions"));
    }
    assert_eq!(Layout::new(17, Rules::CLASSIC), Err(LayoutError::Size(17)));
}

#[test]
fn every_side_is_made_rated_and_explained() {
    for size in 5..=16 {
        let boxed = ["classic", "tall-boxes,x"].into_iter().filter(|_| !PRIMES.contains(&size));
        for rules in boxed.chain(["jigsaw"]) {
            let puzzle = generator(size, rules).level(Level::Medium).puzzle(0).unwrap();
            assert_eq!(puzzle.layout().size(), size);
            assert_eq!(puzzle.rate().unwrap().level(), Level::Medium, "{puzzle}");
            assert_is_explained(&puzzle);
        }
    }
}

#[test]
fn a_large_puzzle_has_the_level_or_technique_asked_for() {
    for &level in Level::ALL {
        let puzzle = generator(16, "classic").level(level).puzzle(0).unwrap();
        assert_eq!(puzzle.rate().unwrap().level(), level);
    }
    let puzzle = generator(12, "classic").needs(Technique::NakedPair).puzzle(0).unwrap();
    let explanation = Explainer::new().explain(&puzzle.into()).unwrap();
    assert!(explanation.steps().iter().any(|step| step.technique() == Technique::NakedPair));

    let nested = generator(16, "classic").needs(Technique::NestedChain).puzzles(0..0);
    assert!(matches!(nested, Err(GenerateError::Impossible(_))));
}

#[test]
fn constraints_are_made_and_explained_at_other_sides() {
    for (size, rules) in [
        (7, "killer,jigsaw"),
        (8, "killer,tall-boxes"),
        (10, "sandwich"),
        (10, "x-sum"),
        (12, "killer"),
        (12, "arrow"),
        (14, "renban"),
        (16, "thermo"),
        (16, "kropki"),
    ] {
        assert_is_explained(&generator(size, rules).level(Level::Medium).puzzle(0).unwrap());
    }
}

#[test]
fn an_ungraded_large_puzzle_is_at_most_medium() {
    for rules in ["classic", "thermo", "killer"] {
        let puzzle = generator(10, rules).puzzle(0).unwrap();
        assert!(puzzle.rate().unwrap().level() <= Level::Medium, "{puzzle}");
    }
}

#[test]
fn tall_boxes_take_no_level_from_a_grid_with_square_ones() {
    let levels = |rules: &str| Generator::levels(9, rules.parse().unwrap());
    assert_eq!(levels("killer,tall-boxes"), Level::ALL);
}

#[test]
fn a_chains_notation_names_each_cell_of_a_large_grid() {
    let puzzle = generator(12, "classic").level(Level::Extreme).puzzle(0).unwrap();
    let explanation = Explainer::new().explain(&puzzle.into()).unwrap();
    let mut count = 0;
    for (position, step) in explanation.walk() {
        let Some(notation) = Scene::of(step, &position).notation else { continue };
        count += 1;
        let words = Vec::from_iter(notation.split(|it: char| !it.is_alphanumeric()));
        assert!(
            step.removals().iter().all(|it| words.contains(&&*it.cell.to_string())),
            "{notation}"
        );
    }
    assert!(count > 0);
}

#[test]
fn one_clue_on_a_long_line_is_met_or_refused_at_once() {
    let clues = |kind: &'static str, sums: &'static [u16]| sums.iter().map(move |&sum| (kind, sum));
    let possible = clues("x-sum", &[1, 30, 70, 100, 134, 136])
        .chain(clues("sandwich", &[0, 55, 60, 65, 117, 119]));
    let layout = |(kind, sum)| {
        Layout::new(16, Rules::CLASSIC)?.with([format!("{kind}=r1c1-r1c16:{sum}").parse()?])
    };
    for clue in possible {
        let empty = Puzzle::new(layout(clue).unwrap(), []).unwrap();
        assert_eq!(
            Solver::new().budget(Budget::new(50_000_000)).count(&empty, 2),
            Ok(2),
            "{clue:?}"
        );
    }
    assert!(matches!(layout(("sandwich", 118)), Err(LayoutError::Constraint(_))));
}

#[test]
fn rules_that_a_side_cannot_have_are_refused() {
    for (size, rules) in [(8, "entropic"), (5, "x,jigsaw"), (16, "anti-knight,non-consecutive")] {
        let refusal = generator(size, rules).puzzles(0..0);
        assert!(matches!(refusal, Err(GenerateError::Impossible(_))), "{size} {rules}");
    }
}

#[test]
fn clues_on_long_lines_mean_what_their_sentences_say() {
    for size in [10, 16] {
        let puzzle = generator(size, "classic").puzzle(0).unwrap();
        let solution = puzzle.solve().unwrap();
        for row in 1..=size {
            let cells = Vec::from_iter((1..=size).filter_map(|col| Cell::new(row, col)));
            let line = Vec::from_iter(
                cells.iter().map(|&it| Candidate::new(it, solution.digit(it).unwrap())),
            );
            let digits = Vec::from_iter(line.iter().map(|it| it.digit.get() as u16));
            let filling = digits.split(|&it| it == 1 || usize::from(it) == size).nth(1).unwrap();
            let counted = &digits[..digits[0].into()];
            for (kind, part) in
                [(ConstraintKind::SANDWICH, filling), (ConstraintKind::X_SUM, counted)]
            {
                let is_met = |sum| {
                    let clue = Constraint::new(kind, cells.clone()).with_number(sum);
                    let Ok(layout) = puzzle.layout().with([clue]) else { return false };
                    let givens = puzzle
                        .givens()
                        .iter()
                        .map(|it| Candidate::new(it, solution.digit(it).unwrap()));
                    Puzzle::new(layout, givens).unwrap().solve().is_ok()
                };
                let sum: u16 = part.iter().sum();
                assert!(is_met(sum) && !is_met(sum + 1), "{kind} on {digits:?}");
            }
        }
    }
}
