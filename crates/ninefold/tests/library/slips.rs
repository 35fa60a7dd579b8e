//! Seeded slips in sound puzzles, and whether the diagnosis finds them.

use ninefold::internal::{Diagnosis, FailureKind, Mend};
use ninefold::{
    Candidate, Cell, Digit, Generator, Level, Position, Puzzle, Reader, Rules, SolveError, Symmetry,
};

use crate::common::{A, clues};

fn givens(puzzle: &Puzzle) -> Vec<Candidate> {
    clues(puzzle).collect()
}

fn digit(value: usize) -> Digit {
    Digit::new(value).unwrap()
}

fn diagnose(text: &str) -> Diagnosis {
    let record = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    Diagnosis::of_record(&record, &SolveError::Unsolvable.into()).unwrap()
}

#[derive(Clone, Copy, Debug)]
enum Slip {
    NextKey,
    AnyDigit,
    NextCell,
    Stray,
}

impl Slip {
    /// Makes the slip that `dice` picks, and gives its cell.
    fn make(self, puzzle: &Puzzle, givens: &mut Vec<Candidate>, dice: usize) -> Option<Cell> {
        let (layout, size) = (puzzle.layout(), puzzle.layout().size());
        let (at, dice) = (dice % givens.len(), dice / givens.len());
        let Candidate { cell, digit: old } = givens[at];
        let empty = layout.cells() - puzzle.givens();
        let beside = |value: usize| value + dice % 2 * 2 - 1;
        let wrong = match self {
            Self::NextKey => Candidate::new(cell, Digit::new(beside(old.get()))?),
            Self::AnyDigit => Candidate::new(cell, digit(dice % size + 1)),
            Self::NextCell => {
                let next = Cell::new(cell.row(), beside(cell.col()));
                Candidate::new(next.filter(|&next| empty.contains(next))?, old)
            }
            Self::Stray => Candidate::new(empty.iter().nth(dice % empty.len())?, old),
        };
        if let Self::Stray = self {
            givens.push(wrong)
        } else {
            givens[at] = wrong
        }
        Some(wrong.cell)
    }
}

/// Of the slips that spoil a puzzle without and with a repeated given: how many there were, and
/// how many came first and among the first three. All must be marked, and every mend must work.
fn ranks(puzzles: &[Puzzle], slip: Slip, tries: usize) -> [[usize; 3]; 2] {
    let (mut tally, mut dice) = ([[0; 3]; 2], 1_u32);
    for puzzle in puzzles.iter().flat_map(|puzzle| std::iter::repeat_n(puzzle, tries)) {
        dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let (layout, mut typed) = (puzzle.layout(), givens(puzzle));
        let Some(cell) = slip.make(puzzle, &mut typed, dice as usize >> 8) else { continue };
        let Some(diagnosis) = Diagnosis::of_givens(layout, &typed) else { continue };
        assert!(diagnosis.marked.contains(cell), "{puzzle} {typed:?}");
        for suspect in &diagnosis.suspects {
            let at = Cell::new(suspect.row, suspect.col).unwrap();
            for &mend in &suspect.mends {
                let added = match mend {
                    Mend::Change { digit } => Some(Candidate::new(at, digit)),
                    Mend::Move { row, col } => Cell::new(row, col)
                        .zip(suspect.given)
                        .map(|(cell, digit)| Candidate::new(cell, digit)),
                    _ => None,
                };
                let mended = typed.iter().copied().filter(|given| given.cell != at).chain(added);
                let count = Puzzle::new(layout.clone(), mended).unwrap().count_solutions(2);
                assert_eq!(count, Ok(if suspect.unique { 1 } else { 2 }), "{typed:?} {suspect:?}");
            }
        }
        let mut places =
            diagnosis.suspects.iter().map(|suspect| Cell::new(suspect.row, suspect.col));
        let rank = places.position(|place| place == Some(cell)).unwrap();
        let counts = &mut tally[usize::from(diagnosis.failure.error == FailureKind::Invalid)];
        for (count, most) in counts.iter_mut().zip([usize::MAX, 1, 3]) {
            *count += usize::from(rank < most);
        }
    }
    tally
}

fn puzzles(generator: Generator, count: u64) -> Vec<Puzzle> {
    (0..count).map(|index| generator.puzzle(index).unwrap()).collect()
}

const SLIPS: [Slip; 4] = [Slip::NextKey, Slip::AnyDigit, Slip::NextCell, Slip::Stray];

#[test]
fn a_slip_is_always_marked_and_mostly_first() {
    let puzzles = puzzles(Generator::new(1), 12);
    for slip in SLIPS {
        let [[count, first, _], [repeats, repeats_first, _]] = ranks(&puzzles, slip, 12);
        assert!(first * 2 > count && repeats_first * 4 > repeats * 3, "{slip:?}");
    }
}

#[test]
fn slips_are_found_under_any_rules() {
    for (size, rules) in [(4, "classic"), (6, "jigsaw"), (9, "x"), (9, "windoku")] {
        let generator = Generator::new(2).variant(size, rules.parse::<Rules>().unwrap());
        let puzzles = puzzles(generator, 3);
        let tried: usize = SLIPS.iter().map(|&slip| ranks(&puzzles, slip, 6)[0][0]).sum();
        assert!(tried > 0, "{size} {rules}");
    }
}

#[test]
#[ignore = "prints the figures in docs/performance.md"]
fn how_often_the_slip_comes_first() {
    for symmetry in [Symmetry::Rotational, Symmetry::None] {
        let of = |level| puzzles(Generator::new(3).symmetry(symmetry).level(level), 25);
        let puzzles = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(of).concat();
        for slip in SLIPS {
            println!("{symmetry} {slip:?}: {:?}", ranks(&puzzles, slip, 12));
        }
    }
}

#[test]
fn the_next_key_is_the_likeliest_slip() {
    let found = diagnose(
        "52..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    );
    let first = &found.suspects[0];
    assert_eq!((first.row, first.col, first.mends[0]), (1, 2, Mend::Change { digit: digit(3) }));
    assert!(found.failure.message.ends_with("change the 2 in r1c2 to 3"), "{found:?}");
}

#[test]
fn a_puzzle_with_a_solution_has_no_diagnosis() {
    for line in [A, "4..............."] {
        assert!(Diagnosis::of(&line.parse().unwrap()).is_none());
    }
}

#[test]
fn two_repeats_have_no_one_mend() {
    let found = diagnose("44............11");
    assert!(found.suspects.is_empty() && found.text.contains("two slips"), "{found:?}");
}

/// The puzzle in pencil marks, a line of nine places for each cell, keeping some candidates.
fn in_marks(keeps: impl Fn(Candidate) -> bool) -> String {
    let cells = ninefold::Layout::classic().cells().iter();
    let all = cells.flat_map(|cell| (1..=9).map(move |value| Candidate::new(cell, digit(value))));
    all.map(|mark| if keeps(mark) { mark.digit.to_string() } else { ".".to_owned() }).collect()
}

#[test]
fn marks_that_leave_out_the_solution_are_named() {
    let position: Position = A.parse().unwrap();
    let solution = position.puzzle().solve().unwrap();
    let truths = ["r1c1", "r5c5"].map(|cell| cell.parse().unwrap());
    let truths = truths.map(|cell| Candidate::new(cell, solution.digit(cell).unwrap()));
    for lost in [&truths[..1], &truths] {
        let found = diagnose(&in_marks(|mark| {
            let is_open = position.candidates(mark.cell).contains(mark.digit);
            position.digit(mark.cell) == Some(mark.digit) || is_open && !lost.contains(&mark)
        }));
        assert_eq!(found.marked, lost.iter().map(|truth| truth.cell).collect());
        for Candidate { cell, digit } in lost {
            assert!(found.failure.message.contains(&format!("{digit} in {cell}")), "{found:?}");
        }
    }
}

#[test]
fn a_puzzle_with_no_given_gets_its_candidate_back() {
    let solution = A.parse::<Puzzle>().unwrap().solve().unwrap();
    let cell = Cell::new(4, 6).unwrap();
    let truth = Candidate::new(cell, solution.digit(cell).unwrap());
    // Each cell has its true digit and one or two others.
    let keeps = |Candidate { cell, digit }: Candidate| {
        let above = (digit.get() + 9 - solution.digit(cell).unwrap().get()) % 9;
        above == 0 || above == (cell.row() * 3 + cell.col()) % 8 + 1 || above == cell.row() % 8 + 1
    };
    let whole: Puzzle = in_marks(keeps).parse().unwrap();
    assert!(whole.givens().is_empty() && whole.solve().is_ok());
    let found = diagnose(&in_marks(|mark| keeps(mark) && mark != truth));
    assert_eq!(found.advice, [format!("Put {} back in r4c6.", truth.digit)]);
    assert!(found.failure.message.starts_with("a true candidate is missing"), "{found:?}");
}
