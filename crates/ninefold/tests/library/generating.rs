use ninefold::internal::cells_lacking;
use ninefold::{
    Budget, Cell, CellSet, Difficulty, Explainer, GenerateError, Generator, Level, Puzzle, Rules,
    SolveError, Stopped, Symmetry, Technique,
};

fn puzzles(generator: &Generator, count: u64) -> Vec<Puzzle> {
    generator.puzzles(0..count).unwrap().into_iter().map(Result::unwrap).collect()
}

fn tenths(least: u16, most: u16) -> std::ops::RangeInclusive<Difficulty> {
    Difficulty::from_tenths(least)..=Difficulty::from_tenths(most)
}

/// Seeds are a promise: these lines must never change.
#[test]
fn seeds_keep_their_puzzles() {
    let seed = || Generator::new(2026);
    let generators = [
        seed().symmetry(Symmetry::None),
        seed().level(Level::Beginner),
        seed().level(Level::Medium),
        seed().level(Level::Extreme).symmetry(Symmetry::Quarter),
        seed().rating(tenths(52, 54)),
        seed().variant(6, Rules::JIGSAW).level(Level::Easy),
        seed().variant(9, Rules::X).level(Level::Hard),
    ];
    let lines: String =
        generators.iter().map(|generator| format!("{}\n", generator.puzzle(3).unwrap())).collect();
    assert_eq!(lines, include_str!("pinned_seeds.txt"));
}

/// So are those with chosen givens.
#[test]
fn seeds_keep_their_chosen_givens() {
    let (seed, pattern) = (|| Generator::new(2026), Generator::new(1).puzzle(0).unwrap().givens());
    let generators = [
        seed().givens(22..=23).level(Level::Hard),
        seed().pattern(pattern).level(Level::Easy),
        seed().variant(6, "killer".parse().unwrap()).givens(4..=4).level(Level::Medium),
    ];
    let lines: String = generators.map(|it| format!("{}\n", it.puzzle(3).unwrap())).concat();
    assert_eq!(lines, include_str!("pinned_givens.txt"));
}

/// Our own puzzles, rated by Sudoku Explainer 1.2.1: one for each ER in the reference sample.
#[test]
fn ratings_are_sudoku_explainers() {
    for line in include_str!("rated.txt").lines() {
        let rating = line.parse::<Puzzle>().unwrap().rate().unwrap();
        assert!(line.ends_with(&rating.to_string()), "{line} is rated {rating}");
    }
}

#[test]
fn only_a_proper_puzzle_has_a_rating() {
    assert_eq!(".".repeat(81).parse::<Puzzle>().unwrap().rate(), Err(SolveError::Multiple));
    let hard = Generator::new(1).level(Level::Extreme).puzzle(0).unwrap();
    assert_eq!(hard.rate_within(&Budget::new(100)), Err(SolveError::Stopped(Stopped::OutOfBudget)));
}

#[test]
fn a_puzzle_does_not_depend_on_its_batch() {
    for generator in [
        Generator::new(5),
        Generator::new(5).level(Level::Hard),
        Generator::new(5).rating(tenths(62, 62)),
    ] {
        let one_by_one: Vec<Puzzle> =
            (0..5).map(|index| generator.puzzle(index).unwrap()).collect();
        assert_eq!(puzzles(&generator, 5), one_by_one);
        assert_ne!(one_by_one[0], one_by_one[1]);
    }
}

#[test]
fn levels_and_ratings_hold() {
    for &level in Level::ALL {
        for puzzle in puzzles(&Generator::new(1).level(level), 20) {
            assert_eq!(puzzle.rate().unwrap().level(), level);
            assert!(level != Level::Beginner || puzzle.givens().len() >= 36);
        }
    }
    for range in [tenths(10, 10), tenths(70, 75), tenths(83, 85)] {
        for puzzle in puzzles(&Generator::new(1).rating(range.clone()), 3) {
            assert!(range.contains(&puzzle.rate().unwrap().er()));
        }
    }
}

#[test]
fn puzzles_are_symmetric_and_minimal_under_their_symmetry() {
    for &symmetry in Symmetry::ALL {
        let image = |cell: Cell| {
            let (row, col) = (cell.row(), cell.col());
            let (row, col) = match symmetry {
                Symmetry::Rotational => (10 - row, 10 - col),
                Symmetry::Quarter => (col, 10 - row),
                Symmetry::Mirror => (row, 10 - col),
                Symmetry::Diagonal => (col, row),
                _ => (row, col),
            };
            Cell::new(row, col).unwrap()
        };
        for puzzle in puzzles(&Generator::new(9).symmetry(symmetry), 10) {
            assert!(puzzle.solve().is_ok());
            for cell in puzzle.givens() {
                let orbit: CellSet =
                    std::iter::successors(Some(cell), |&cell| Some(image(cell))).take(4).collect();
                assert!(orbit.is_subset(puzzle.givens()));
                let rest = crate::common::clues(&puzzle).filter(|it| !orbit.contains(it.cell));
                assert_eq!(
                    Puzzle::new(puzzle.layout().clone(), rest).unwrap().solve(),
                    Err(SolveError::Multiple)
                );
            }
        }
    }
}

#[test]
fn a_needed_technique_is_used_and_cannot_be_done_without() {
    let easier: ninefold::TechniqueSet =
        "singles,intersections,naked-pair,hidden-pair,naked-triple,hidden-triple".parse().unwrap();
    for puzzle in puzzles(&Generator::new(4).needs(Technique::XWing), 5) {
        let path = Explainer::new().explain(&puzzle.clone().into()).unwrap();
        assert!(path.steps().iter().any(|step| step.technique() == Technique::XWing));
        assert!(!Explainer::new().techniques(easier).explain(&puzzle.into()).unwrap().is_solved());
    }
}

#[test]
fn each_jigsaw_has_connected_regions_of_its_own() {
    let jigsaws = puzzles(&Generator::new(2).variant(9, Rules::JIGSAW), 3);
    assert_ne!(jigsaws[0].layout(), jigsaws[1].layout());
    for layout in jigsaws.iter().map(Puzzle::layout) {
        for region in layout
            .houses()
            .iter()
            .filter(|house| house.kind() == ninefold::HouseKind::Region)
            .map(|house| layout.cells_of(house))
        {
            let touch =
                |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) <= 1;
            let grow = |reached: CellSet, _| {
                region
                    .iter()
                    .filter(|&cell| reached.iter().any(|other| touch(cell, other)))
                    .collect()
            };
            assert_eq!((0..9).fold(region.first().unwrap().into(), grow), region);
        }
    }
}

#[test]
fn impossible_requests_are_refused_or_end_at_the_budget() {
    let impossible = [
        Generator::new(1).rating(tenths(63, 64)),
        Generator::new(1).variant(4, Rules::CLASSIC).level(Level::Hard),
        Generator::new(1).level(Level::Easy).needs(Technique::XWing),
        Generator::new(1).needs(Technique::LawOfLeftovers),
        Generator::new(1).needs(Technique::Tridagon),
        Generator::new(1).needs(Technique::NestedChain),
        Generator::new(1).variant(6, Rules::X).needs(Technique::Jellyfish),
        Generator::new(1).givens(79..=81).level(Level::Hard),
        Generator::new(1).givens(10..=16),
        Generator::new(1).givens(82..=90),
        Generator::new(1).givens(30..=35).level(Level::Beginner),
        Generator::new(1).givens(30..=31).symmetry(Symmetry::Quarter),
        Generator::new(1).variant(4, Rules::CLASSIC).pattern(ninefold::Layout::classic().cells()),
    ];
    for generator in impossible {
        assert!(matches!(generator.puzzle(0), Err(GenerateError::Impossible(_))));
    }
    let hopeless = Generator::new(1).rating(tenths(119, 119)).budget(Budget::new(1_000_000));
    assert_eq!(hopeless.puzzle(0), Err(GenerateError::Stopped(Stopped::OutOfBudget)));
}

#[test]
fn chosen_givens_hold_with_a_level_on_any_grid() {
    for (size, rules, givens, level) in [
        (9, "classic", 21..=21, Level::Easy),
        (9, "classic", 48..=50, Level::Hard),
        (9, "classic", 30..=40, Level::Beginner),
        (6, "jigsaw", 10..=10, Level::Medium),
        (12, "classic", 80..=80, Level::Medium),
        (6, "killer", 4..=4, Level::Medium),
        (6, "thermo", 6..=6, Level::Easy),
    ] {
        let generator = Generator::new(1).variant(size, rules.parse().unwrap()).level(level);
        let generator = generator.givens(givens.clone());
        let made = puzzles(&generator, 2);
        assert_eq!(generator.puzzle(1).as_ref(), Ok(&made[1]));
        for puzzle in made {
            assert!(givens.contains(&puzzle.givens().len()), "{puzzle}");
            assert_eq!(puzzle.rate().unwrap().level(), level, "{puzzle}");
            assert!(
                cells_lacking(Symmetry::Rotational, puzzle.givens(), size).is_empty(),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn a_pattern_holds_with_a_level_on_any_grid() {
    for (size, rules, level) in
        [(9, "classic", Level::Expert), (6, "x", Level::Medium), (6, "killer", Level::Easy)]
    {
        let generator =
            |seed| Generator::new(seed).variant(size, rules.parse().unwrap()).level(level);
        let model = generator(1).symmetry(Symmetry::None).puzzle(0).unwrap();
        let made = generator(2).pattern(model.givens()).puzzle(0).unwrap();
        assert_eq!((made.givens(), made.rate().unwrap().level()), (model.givens(), level));
        assert_ne!(made, model);
    }
}

#[test]
fn a_technique_that_a_later_form_takes_in_can_still_be_needed() {
    let puzzle = Generator::new(1).needs(Technique::AlsXyWing).puzzle(0).unwrap();
    let path = Explainer::new().explain(&puzzle.into()).unwrap();
    assert!(path.steps().iter().any(|step| step.technique() == Technique::AlsXyWing));
}
