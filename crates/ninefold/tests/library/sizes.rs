//! Every side from 4 to 16.

use ninefold::{
    Explainer, GenerateError, Generator, HouseKind, Layout, LayoutError, Level, Position, Puzzle,
    Rules, Technique,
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
