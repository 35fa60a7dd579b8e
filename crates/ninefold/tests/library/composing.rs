//! Making puzzles with constraints beyond houses.

use ninefold::internal::{Lesson, Variant};
use ninefold::{
    Budget, Cell, CellSet, Constraint, ConstraintKind, Difficulty, Explainer, Family,
    GenerateError, Generator, Layout, Level, Puzzle, Rules, SolveError, Stopped, Symmetry,
    Technique,
};

const RULES: [&str; 12] = [
    "killer",
    "thermo",
    "arrow",
    "kropki",
    "xv",
    "non-consecutive",
    "whispers",
    "renban",
    "sandwich",
    "odd-even",
    "anti-knight",
    "anti-king",
];

fn generator(size: usize, rules: &str) -> Generator {
    Generator::new(1).variant(size, rules.parse().unwrap())
}

fn levels(size: usize, rules: &str) -> &'static [Level] {
    Generator::levels(size, rules.parse().unwrap())
}

/// A layout with just these constraints.
fn layout(size: usize, constraints: impl IntoIterator<Item = Constraint>) -> Layout {
    Layout::new(size, Rules::CLASSIC).unwrap().with(constraints).unwrap()
}

fn without(puzzle: &Puzzle, rule: Rules) -> Puzzle {
    let size = puzzle.layout().size();
    let all = puzzle.layout().constraints().iter().cloned();
    let others = all.filter(|it| layout(size, [it.clone()]).rules() != rule);
    Puzzle::new(layout(size, others), crate::common::clues(puzzle)).unwrap()
}

/// Makes a puzzle, and holds it to all that is promised of any.
fn made(size: usize, rules: &str, level: Level) -> Puzzle {
    let puzzle = generator(size, rules).level(level).puzzle(0).unwrap();
    assert_eq!(Variant::of(puzzle.layout()), Variant { size, rules: rules.parse().unwrap() });
    assert!(puzzle.solve().is_ok(), "{puzzle}");
    assert_eq!(ninefold::internal::level(&puzzle).unwrap().0, level, "{puzzle}");
    for rule in rules.split(',').filter(|&rule| rule != "jigsaw") {
        let loose = without(&puzzle, rule.parse().unwrap());
        assert_eq!(loose.solve(), Err(SolveError::Multiple), "{puzzle} does without {rule}");
    }
    puzzle
}

fn cells(constraint: &Constraint) -> CellSet {
    constraint.parts().flatten().copied().collect()
}

/// How far apart two cells are, down and across.
fn gap(a: Cell, b: Cell) -> (usize, usize) {
    (a.row().abs_diff(b.row()), a.col().abs_diff(b.col()))
}

#[test]
fn each_rule_is_made_at_each_of_its_levels() {
    for rules in RULES {
        assert!(levels(9, rules).ends_with(&Level::ALL[1..]), "{rules}");
        assert!(levels(6, rules).contains(&Level::Medium), "{rules}");
        for size in [9, 6, 4] {
            levels(size, rules).iter().for_each(|&level| drop(made(size, rules, level)));
        }
    }
}

#[test]
fn each_rule_that_has_a_style_is_made() {
    Variant::drawn_rules().for_each(|rules| drop(made(9, rules, Level::Medium)));
}

#[test]
fn a_mix_needs_each_of_its_rules() {
    for rules in [
        "killer,x",
        "killer,jigsaw",
        "killer,thermo",
        "thermo,arrow",
        "kropki,xv",
        "anti-knight,anti-king",
        "sandwich,windoku",
        "whispers,renban,x",
        "arrow,anti-knight,jigsaw",
    ] {
        made(9, rules, Level::Medium);
    }
}

#[test]
fn under_a_negative_rule_every_dot_is_shown() {
    let puzzle = generator(9, "kropki,non-consecutive,negative-ratio").puzzle(0).unwrap();
    let (solution, layout) = (puzzle.solve().unwrap(), puzzle.layout());
    let digit = |cell| solution.digit(cell).unwrap().get();
    for (a, b) in layout.cells().iter().flat_map(|a| layout.cells().iter().map(move |b| (a, b))) {
        if matches!(gap(a, b), (0, 1) | (1, 0)) && [digit(a) + 1, digit(a) * 2].contains(&digit(b))
        {
            let edge = CellSet::from(a) | b;
            assert!(layout.constraints().iter().any(|dot| cells(dot) == edge), "{puzzle}");
        }
    }
}

#[test]
fn a_killers_cages_are_small_and_connected_and_cover_the_grid() {
    for &level in Level::ALL {
        let puzzle = made(9, "killer", level);
        assert!(level < Level::Medium || puzzle.givens().is_empty(), "{puzzle}");
        let cages: Vec<CellSet> = puzzle.layout().constraints().iter().map(cells).collect();
        assert_eq!(cages.iter().map(|cage| cage.len()).sum::<usize>(), 81);
        assert_eq!(cages.iter().copied().collect::<CellSet>().len(), 81);
        for cage in cages {
            let touch = |a, b| matches!(gap(a, b), (0, 0 | 1) | (1, 0));
            let grow = |reached: CellSet, _| {
                cage.iter().filter(|&cell| reached.iter().any(|it| touch(cell, it))).collect()
            };
            assert!((2..=5).contains(&cage.len()), "{puzzle}");
            assert_eq!((0..5).fold(cage.first().unwrap().into(), grow), cage, "{puzzle}");
        }
    }
}

#[test]
fn lines_neither_touch_nor_cross() {
    for rules in ["thermo", "arrow", "whispers,renban", "palindrome"] {
        for puzzle in generator(9, rules).puzzles(0..8).unwrap().into_iter().map(Result::unwrap) {
            // Each cell, and the middle of each step, as the sum of two cells' places.
            let mut points = Vec::new();
            for line in puzzle.layout().constraints().iter().map(|it| it.parts().last().unwrap()) {
                assert!(line.len() >= 3, "{puzzle}");
                let steps = line.windows(2).map(|pair| (pair[0], pair[1]));
                for (a, b) in steps.chain(line.iter().map(|&cell| (cell, cell))) {
                    assert!(matches!(gap(a, b), (0 | 1, 0 | 1)), "{puzzle}");
                    let point = (a.row() + b.row(), a.col() + b.col());
                    assert!(!points.contains(&point), "{puzzle}");
                    points.push(point);
                }
            }
        }
    }
}

#[test]
fn cages_and_clues_have_the_symmetry() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 4] = [
        (Symmetry::Rotational, |row, col| (10 - row, 10 - col)),
        (Symmetry::Quarter, |row, col| (col, 10 - row)),
        (Symmetry::Mirror, |row, col| (row, 10 - col)),
        (Symmetry::Diagonal, |row, col| (col, row)),
    ];
    for (symmetry, image) in images {
        let moved = |cell: Cell| {
            let (row, col) = image(cell.row(), cell.col());
            Cell::new(row, col).unwrap()
        };
        for rules in ["killer", "thermo", "kropki", "odd-even"] {
            let generator = generator(9, rules).level(Level::Medium).symmetry(symmetry);
            let puzzle = generator.puzzle(0).unwrap();
            let clues: Vec<CellSet> = puzzle.layout().constraints().iter().map(cells).collect();
            assert_eq!(puzzle.givens().iter().map(moved).collect::<CellSet>(), puzzle.givens());
            for clue in &clues {
                assert!(clues.contains(&clue.iter().map(moved).collect()), "{symmetry} {puzzle}");
            }
        }
    }
}

#[test]
fn a_rating_is_met() {
    let range = Difficulty::from_tenths(40)..=Difficulty::from_tenths(50);
    for rules in ["killer", "arrow"] {
        let puzzle = generator(9, rules).rating(range.clone()).puzzle(0).unwrap();
        assert!(range.contains(&puzzle.rate().unwrap().er()), "{puzzle}");
    }
}

fn constraint_techniques() -> impl Iterator<Item = Technique> {
    let all = Technique::ALL.iter().copied();
    all.filter(|technique| matches!(technique.family(), Family::Killer | Family::Constraints))
}

#[test]
fn a_needed_technique_brings_a_rule_that_has_it() {
    for technique in constraint_techniques() {
        let puzzle = Generator::new(1).needs(technique).puzzle(0).unwrap();
        let has_cages = puzzle.layout().constraints()[0].kind() == ConstraintKind::CAGE;
        assert_eq!(has_cages, technique.family() == Family::Killer);
        let path = Explainer::new().explain(&puzzle.into()).unwrap();
        assert!(path.steps().iter().any(|step| step.technique() == technique), "{technique}");
    }
}

#[test]
fn practice_opens_where_the_technique_applies() {
    for technique in constraint_techniques() {
        let practice = |seed| Lesson::practice(technique, seed, &Budget::default()).unwrap();
        let positions = [0, 1].map(practice);
        // The rarest may both be the lesson's own example.
        let is_rare = matches!(technique, Technique::SplitCage | Technique::CombinationClash);
        assert!(is_rare || positions[0].puzzle() != positions[1].puzzle(), "{technique}");
        for position in positions {
            let explainer = Explainer::new().techniques(technique);
            assert!(!explainer.all_steps(&position).unwrap().is_empty(), "{technique}");
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    let between_values = Difficulty::from_tenths(71)..=Difficulty::from_tenths(84);
    for (generator, reason) in [
        (generator(9, "clone"), "can be solved but not made"),
        (generator(4, "non-consecutive"), "too few grids"),
        (generator(9, "non-consecutive,windoku"), "too few grids"),
        (generator(9, "x,rising-diagonal"), "repeat each other"),
        (generator(4, "entropic"), "a multiple of 3"),
        (generator(9, "thermo,arrow,renban,whispers"), "must need all of its rules"),
        (generator(9, "kropki,xv,negative-xv"), "share an edge"),
        (generator(9, "sandwich").level(Level::Beginner), "can only be easy, medium"),
        (generator(9, "killer").rating(between_values), "has gaps below 8.5"),
        (generator(9, "thermo").needs(Technique::InniesOuties), "add killer"),
        (generator(9, "killer").needs(Technique::ConstraintClash), "add a rule"),
    ] {
        let refusal = generator.puzzles(0..0);
        let is_given = |why: &String| why.contains(reason);
        assert!(
            matches!(&refusal, Err(GenerateError::Impossible(why)) if is_given(why)),
            "{refusal:?}"
        );
    }
    assert!(levels(9, "clone").is_empty());
}

#[test]
fn a_search_ends_at_the_budget() {
    let starved = generator(9, "killer").level(Level::Expert).budget(Budget::new(1000));
    assert_eq!(starved.puzzle(0), Err(GenerateError::Stopped(Stopped::OutOfBudget)));
}

#[test]
fn a_puzzle_does_not_depend_on_its_batch() {
    let generator = generator(9, "killer").level(Level::Hard);
    let one_by_one = [2, 3].map(|index| Ok(generator.puzzle(index).unwrap()));
    assert_eq!(generator.puzzles(2..4).unwrap(), one_by_one);
    assert_ne!(one_by_one[0], one_by_one[1]);
}

/// These lines must never change.
#[test]
fn composed_seeds_keep_their_puzzles() {
    let killers = Level::ALL.iter().map(|&level| (9, "killer", level));
    let others = RULES[1..].iter().map(|&rules| (9, rules, Level::Medium));
    let mixes = [
        (6, "killer", Level::Medium),
        (9, "killer,jigsaw", Level::Hard),
        (9, "thermo,anti-knight", Level::Expert),
        (7, "jigsaw", Level::Medium),
        (8, "tall-boxes", Level::Hard),
        (12, "killer", Level::Medium),
        (13, "jigsaw", Level::Easy),
        (16, "classic", Level::Hard),
    ];
    let line = |(size, rules, level)| {
        let generator = Generator::new(20261225).variant(size, str::parse(rules).unwrap());
        format!("{}\n", generator.level(level).puzzle(0).unwrap())
    };
    let lines: String = killers.chain(others).chain(mixes).map(line).collect();
    assert_eq!(lines, include_str!("composed_seeds.txt"));
}
