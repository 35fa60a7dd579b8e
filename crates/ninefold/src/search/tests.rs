//! Holds every engine to the reference solver, and that to the rules themselves.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::lanes::LARGEST_BATCH;
use super::solver::Found;
use super::{Engine, SolveError, Solver, Verdict, reference, up_to};
use crate::budget::{Budget, Stopped};
use crate::generate::{Generator, Symmetry};
use crate::grid::{Board, Candidate, Cell, Digit, DigitSet, Layout, Puzzle, Rules, Solution};

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(9);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn by_reference(puzzle: &Puzzle, limit: u64) -> Found {
    let (mut found, board) = (Found::default(), Board::new(puzzle));
    let mut visit = up_to(limit, |solution| found.add(solution));
    reference::each_solution(puzzle.layout(), board, reference::PATIENCE, None, &mut visit)
        .unwrap();
    drop(visit);
    found
}

fn count(puzzle: &Puzzle, limit: u64) -> u64 {
    by_reference(puzzle, limit).count.min(limit)
}

fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Solution> {
    reference::solutions(puzzle.layout(), Board::new(puzzle), limit, reference::PATIENCE).unwrap()
}

fn with(puzzle: &Puzzle, given: Candidate) -> Option<Puzzle> {
    Puzzle::new(puzzle.layout().clone(), puzzle.clues().chain([given])).ok()
}

/// A full grid, and the cells in some order.
fn full_grid(layout: Layout) -> impl Strategy<Value = (Puzzle, Vec<Cell>)> {
    let cells = Just(Vec::from_iter(layout.cells())).prop_shuffle();
    cells.prop_map(move |cells| {
        let mut seeds = Puzzle::new(layout.clone(), []).unwrap();
        for (&cell, digit) in cells.iter().zip(layout.digits()) {
            let seeded = with(&seeds, Candidate::new(cell, digit));
            seeds = seeded.filter(|seeded| count(seeded, 1) == 1).unwrap_or(seeds);
        }
        (Puzzle::new(layout.clone(), solutions(&seeds, 1)[0].candidates()).unwrap(), cells)
    })
}

fn minimal(full: &Puzzle, cells: &[Cell]) -> Puzzle {
    cells.iter().fold(full.clone(), |puzzle, &cell| {
        Some(puzzle.without(cell)).filter(|fewer| count(fewer, 2) == 1).unwrap_or(puzzle)
    })
}

/// Puzzles made from one grid: some with one solution, some with several, and some with none.
fn family(full: &Puzzle, cells: &[Cell]) -> Vec<Puzzle> {
    let unique = minimal(full, cells);
    let loosen = |puzzle: &mut Puzzle, cell| {
        *puzzle = puzzle.without(cell);
        Some(puzzle.clone())
    };
    let several = unique.givens().iter().take(3).scan(unique.clone(), loosen);
    let wrong = (cells.iter().filter(|cell| unique.given(**cell).is_none()))
        .flat_map(|&cell| Digit::new(1 + cell.index() % 9).map(|digit| Candidate::new(cell, digit)))
        .filter(|wrong| full.given(wrong.cell) != Some(wrong.digit));
    let unsolvable = wrong.filter_map(|wrong| with(&unique, wrong)).take(3);
    [full.clone(), unique.clone()].into_iter().chain(several).chain(unsolvable).collect()
}

fn assert_engines_agree(puzzles: &[Puzzle], limit: u64) {
    let counts = Vec::from_iter(puzzles.iter().map(|puzzle| Ok(count(puzzle, limit))));
    let solved = Vec::from_iter(puzzles.iter().map(|p| by_reference(p, 2).only_solution()));
    for engine in Engine::available() {
        let (mut solver, name) = (Solver::with_engine(engine), engine.name());
        assert_eq!(solver.count_all(puzzles, limit), counts, "{name}");
        assert_eq!(solver.solve_all(puzzles), solved, "{name}");
        for (index, puzzle) in puzzles.iter().enumerate() {
            let counted = solver.search_one(puzzle, limit).map(|found| found.count.min(limit));
            assert_eq!(counted, counts[index], "{name}: {puzzle}");
            let solution = solver.search_one(puzzle, 2).unwrap().only_solution();
            assert_eq!(solution, solved[index], "{name}: {puzzle}");
        }
        assert_eq!(solver.guesses(), 0, "{name} left a puzzle to the general solver");
    }
}

/// These puzzles are too easy for an engine to hand back, so the counts are the engines' own.
fn assert_lines_agree(puzzles: &[Puzzle], limit: u64, blank: &str, ending: &str) {
    let line = |puzzle: &Puzzle| puzzle.to_string().replace('.', blank) + ending;
    let text: String = puzzles.iter().map(line).collect();
    let counts = Vec::from_iter(puzzles.iter().map(|puzzle| count(puzzle, limit)));
    for engine in Engine::available() {
        let mut expected = puzzles.iter().zip(&counts);
        let mut solver = Solver::with_engine(engine);
        solver.count_lines(text.as_bytes(), 81 + ending.len(), limit, |cells, found| {
            let (puzzle, &count) = expected.next().unwrap();
            assert_eq!(cells, &line(puzzle).as_bytes()[..81]);
            assert_eq!(found.count, Some(count), "{}: {puzzle}", engine.name());
            let values: [u8; 81] = found.values.try_into().unwrap();
            assert!(count == 0 || is_solution(puzzle, &Solution::from_values(values)));
        });
        assert_eq!(expected.len(), 0);
    }
}

fn is_solution(puzzle: &Puzzle, solution: &Solution) -> bool {
    let layout = puzzle.layout();
    let digits = |house| -> DigitSet {
        layout.cells_of(house).iter().filter_map(|cell| solution.digit(cell)).collect()
    };
    layout.houses().iter().all(|house| digits(house) == layout.digits())
        && solution.candidates().all(|placed| puzzle.allowed(placed.cell).contains(placed.digit))
}

/// Counts by trying each digit in the first empty cell, with no deduction to go wrong.
fn count_naively(puzzle: &Puzzle) -> u64 {
    let Some(cell) = (puzzle.layout().cells() - puzzle.givens()).first() else { return 1 };
    let digits = puzzle.layout().digits().iter();
    let filled = digits.filter_map(|digit| with(puzzle, Candidate::new(cell, digit)));
    filled.map(|puzzle| count_naively(&puzzle)).sum()
}

fn variant_layouts() -> Vec<Layout> {
    let regions =
        "AAAABBCCCAAABBBCCCAABBBBCCCDDDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII";
    [(4, Rules::CLASSIC), (6, Rules::CLASSIC), (6, Rules::X), (9, Rules::X), (9, Rules::WINDOKU)]
        .map(|(size, rules)| Layout::new(size, rules))
        .into_iter()
        .chain([Layout::jigsaw(regions, Rules::CLASSIC)])
        .chain([Layout::jigsaw("AAABBBAABBBCADDDCCDDCCCEDFFFEEFFFEEE", Rules::CLASSIC)])
        .map(Result::unwrap)
        .collect()
}

/// Norvig's grid without a solution, which takes a solver that guesses only at cells very long.
const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn engines_agree_on_digits(
        grids in vec(full_grid(Layout::classic()), 1..6),
        limit in prop_oneof![1..4_u64, 4..40_u64, Just(1000)],
    ) {
        let puzzles = Vec::from_iter(grids.iter().flat_map(|(full, cells)| family(full, cells)));
        assert_eq!([1, 2, puzzles.len() - 1].map(|index| count(&puzzles[index], 2)), [1, 2, 0]);
        assert_engines_agree(&puzzles, limit);
        assert_lines_agree(&puzzles, limit, ".", "\n");
        assert_lines_agree(&puzzles, limit, "0", "\r\n");
    }

    #[test]
    fn engines_agree_on_pencil_marks(
        (full, cells) in full_grid(Layout::classic()),
        noise in vec(0..512_u16, 81),
    ) {
        let marked = |thinned: usize, lost: usize| {
            Puzzle::new(Layout::classic(), []).unwrap().with_marks(|cell| {
                let (truth, index) = (DigitSet::from(full.given(cell).unwrap()), cell.index());
                let thinning = if cells[..thinned].contains(&cell) { noise[80 - index] } else { 511 };
                let others = DigitSet(noise[index] & thinning);
                if cells[..lost].contains(&cell) { others - truth } else { others | truth }
            })
        };
        let puzzles = [0, 20, 40, 81].map(|thinned| [marked(thinned, 0), marked(thinned, 2)]);
        assert!(puzzles.iter().all(|[sound, _]| sound.has_marks() && count(sound, 1) == 1));
        assert_engines_agree(puzzles.as_flattened(), 50);
    }

    #[test]
    fn impossible_grids_are_refuted(
        digits in Just(b"123456789".to_vec()).prop_shuffle(),
        bands in Just(vec![0, 1, 2]).prop_shuffle(),
        stacks in Just(vec![0, 1, 2]).prop_shuffle(),
        transposed: bool,
    ) {
        let moved = |index: usize| {
            let (row, col) = if transposed { (index % 9, index / 9) } else { (index / 9, index % 9) };
            let (row, col) = (bands[row / 3] * 3 + row % 3, stacks[col / 3] * 3 + col % 3);
            let digit = Digit::from_char(IMPOSSIBLE.as_bytes()[row * 9 + col].into());
            digit.map_or('.', |digit| digits[digit.index()].into())
        };
        let puzzle: Puzzle = (0..81).map(moved).collect::<String>().parse().unwrap();
        assert_eq!(count(&puzzle, 1), 0);
        assert_engines_agree(&[puzzle], 2);
    }

    #[test]
    fn the_reference_solves_every_layout(
        (full, cells) in proptest::sample::select(variant_layouts()).prop_flat_map(full_grid),
    ) {
        let unique = minimal(&full, &cells);
        let Ok(Verdict::Unique { solution, redundant, .. }) = unique.check() else { panic!("{unique}") };
        assert!(is_solution(&unique, &solution) && is_solution(&full, &solution));
        assert!(redundant.is_empty());

        let emptied = &cells[..cells.len() * 11 / 20];
        let open = emptied.iter().fold(full, |puzzle, &cell| puzzle.without(cell));
        assert_eq!(count(&open, u64::MAX), count_naively(&open), "{open}");
    }
}

#[test]
fn engines_agree_on_every_layout_of_houses() {
    let variants = [
        (4, "x"),
        (5, "jigsaw"),
        (6, "classic"),
        (7, "jigsaw"),
        (8, "tall-boxes,x"),
        (9, "x"),
        (9, "jigsaw"),
        (9, "windoku,x"),
        (9, "jigsaw,windoku"),
        (10, "jigsaw"),
        (12, "x"),
        (16, "classic"),
    ];
    let mut all = Vec::new();
    for (size, rules) in variants {
        let generator = Generator::new(1).variant(size, rules.parse().unwrap());
        for unique in (0..3).map(|index| generator.puzzle(index).unwrap()) {
            let solution = by_reference(&unique, 2).only_solution().unwrap();
            let fewer = unique.givens().iter().take(3).map(|cell| unique.without(cell));
            let wrong =
                <Board>::new(&unique).candidates().iter().filter(|it| !solution.contains(*it));
            all.extend(fewer.chain(wrong.step_by(7).take(3).filter_map(|it| with(&unique, it))));
            all.push(unique);
        }
    }
    assert!([0, 1, 2].iter().all(|&wanted| all.iter().any(|it| count(it, 2) == wanted)));
    assert_engines_agree(&all, 20);
}

#[test]
fn groups_that_hold_every_digit_are_searched_as_houses() {
    for (rules, expected) in [("classic", 288), ("disjoint-groups", 168), ("x", 48)] {
        let empty: Puzzle = format!("................ rules={rules}").parse().unwrap();
        let mut solver = Solver::new();
        assert_eq!((solver.count(&empty, 1000), solver.guesses()), (Ok(expected), 0), "{rules}");
    }
}

#[test]
fn the_empty_4x4_has_288_solutions() {
    let empty = Puzzle::new(Layout::new(4, Rules::CLASSIC).unwrap(), []).unwrap();
    let all: std::collections::HashSet<Solution> = solutions(&empty, 1000).into_iter().collect();
    assert_eq!(all.len(), 288);
    assert!(all.iter().all(|solution| is_solution(&empty, solution)));
}

#[test]
fn a_long_mixed_batch_keeps_its_order() {
    let texts = [
        ".13.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8",
        "4....1....4.3..1",
        &".".repeat(81),
    ];
    let kinds = texts.map(|text| text.parse::<Puzzle>().unwrap());
    assert_eq!(kinds[2].solve(), Err(SolveError::Multiple));
    let batch = Vec::from_iter(kinds.iter().cycle().take(LARGEST_BATCH + 7).cloned());
    assert_engines_agree(&batch, 3);
    let classic = [&kinds[0], &kinds[0], &kinds[2]].into_iter().cycle();
    assert_lines_agree(&Vec::from_iter(classic.take(LARGEST_BATCH + 7).cloned()), 3, ".", "\n");
}

#[test]
fn a_line_with_a_repeated_given_gets_no_count() {
    for engine in Engine::available() {
        // In the same row, column and box as the first cell.
        for peer in [8, 72, 20] {
            let mut line = [b'.'; 81];
            (line[0], line[peer]) = (b'5', b'5');
            let mut counts = Vec::new();
            Solver::with_engine(engine)
                .count_lines(&line, 81, 2, |_, found| counts.push(found.count));
            assert_eq!(counts, [None], "{}", engine.name());
        }
    }
}

#[test]
fn houses_that_outlast_the_lanes_are_held_to_the_budget() {
    let unsolvable: Puzzle = concat!(
        "..5......................................................8....................... ",
        "AAABBBBCCAABABCBCCADDEBCCCCAADEBEFFFDDDEEFEGFDHDIEEGGFHHDIEGGFFHHHIIIGGFHHHIIIIGG"
    )
    .parse()
    .unwrap();
    for engine in Engine::available() {
        let count = |budget| Solver::with_engine(engine).budget(budget).count(&unsolvable, 2);
        assert_eq!(count(Budget::new(100)), Err(Stopped::OutOfBudget), "{}", engine.name());
        assert_eq!(count(Budget::default()), Ok(0), "{}", engine.name());
    }
}

/// Searches that reach their limit leave stale grids among those of the others.
#[test]
fn searches_that_end_early_cut_no_other_short() {
    for rules in [Rules::CLASSIC, Rules::X] {
        let generator = Generator::new(1).variant(9, rules).symmetry(Symmetry::None);
        let empty = Puzzle::new(Layout::new(9, rules).unwrap(), []).unwrap();
        let mut batch = Vec::new();
        for (index, puzzle) in generator.puzzles(0..40).unwrap().into_iter().enumerate() {
            batch.push(puzzle.unwrap());
            batch.extend(vec![empty.clone(); index % 3]);
        }
        for limit in [0, 1, 2, 7] {
            assert_engines_agree(&batch, limit);
        }
    }
}
