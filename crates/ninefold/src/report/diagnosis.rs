//! Why a puzzle has no solution, and what would mend it.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Failure, FailureKind};
use crate::budget::Budget;
use crate::format::Record;
use crate::grid::{Candidate, Cell, CellSet, Digit, Layout, Puzzle, PuzzleError};
use crate::picture::{Picture, Role};
use crate::search::SolveError;
use crate::slips::{Mend, Slip};
use crate::sorting::Sort;
use crate::words::{capital, list};

/// A second or two. Only almost empty grids and the hardest large ones come near it.
fn budget(layout: &Layout) -> Budget {
    // A guess counts the same in any grid, but takes longer in a large one.
    Budget::new(30_000_000 * 81 / layout.cells().len().max(81) as u64)
}

/// What is wrong with a puzzle that has no solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// The verdict and the likeliest mend, in one clause.
    pub failure: Failure,
    /// The verdict in sentences, which lead up to `advice`.
    pub text: String,
    /// A sentence for each marked cell, likeliest first; none if `text` says all.
    pub advice: Vec<String>,
    /// The cells to look at: the suspects that lead to exactly one solution, or failing those all.
    pub marked: CellSet,
    /// Likeliest first.
    pub suspects: Vec<Suspect>,
    /// The puzzle as it was stated, with nothing marked.
    #[serde(skip)]
    pub picture: Picture,
}

/// A cell whose given or pencil marks may be wrong.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Suspect {
    pub row: usize,
    pub col: usize,
    /// None in a cell of pencil marks.
    pub given: Option<Digit>,
    /// Any one will do. Likeliest first.
    pub mends: Vec<Mend>,
    /// Whether they lead to exactly one solution, rather than several.
    pub unique: bool,
}

impl Suspect {
    /// Its puzzle, after one of its mends.
    ///
    /// # Errors
    /// The mend is not for this puzzle, and repeats a given.
    pub fn mended(&self, puzzle: &Puzzle, mend: Mend) -> Result<Puzzle, PuzzleError> {
        let here = Cell::new(self.row, self.col);
        let (given, restored) = match mend {
            Mend::Change { digit } => (here.zip(Some(digit)), None),
            Mend::Move { row, col } => (Cell::new(row, col).zip(self.given), None),
            Mend::Remove => (None, None),
            Mend::Restore { digit } => (None, Some(digit)),
        };
        let kept = puzzle.clues().filter(|clue| Some(clue.cell) != here);
        let givens = kept.chain(given.map(|(cell, digit)| Candidate::new(cell, digit)));
        let marks = |cell| match restored {
            _ if Some(cell) != here => puzzle.allowed(cell),
            Some(digit) => puzzle.allowed(cell) | digit,
            None => puzzle.layout().digits(),
        };
        Ok(Puzzle::new(puzzle.layout().clone(), givens)?.with_marks(marks))
    }
}

impl Diagnosis {
    /// None unless the puzzle is known to have no solution.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        Self::within(puzzle, &budget(puzzle.layout()))
    }

    /// As [`Diagnosis::of`], for givens that may be repeated or too high.
    pub fn of_givens(layout: &Layout, givens: &[Candidate]) -> Option<Self> {
        let fault = match Puzzle::new(layout.clone(), givens.iter().copied()) {
            Ok(puzzle) => return Self::of(&puzzle),
            Err(error) => Failure::invalid(error),
        };
        let mut picture = Picture::new(layout);
        givens.iter().for_each(|&given| picture.write(Role::Given, given));
        let opened = givens.iter().filter_map(|&given| {
            let others = givens.iter().copied().filter(|&other| other != given);
            Some((Puzzle::new(layout.clone(), others).ok()?, given.cell, Some(given.digit)))
        });
        Some(Self::search(fault, picture, opened.collect(), &budget(layout)))
    }

    /// What lies behind a record's failure, if that is in its puzzle. A record that may lack a
    /// rule gets none.
    pub fn of_record(record: &Record, failure: &Failure) -> Option<Self> {
        if let Some((layout, givens)) = record.refused_givens() {
            return Self::of_givens(layout, givens);
        }
        let is_unsolvable = failure.error == FailureKind::Unsolvable && record.caveat().is_none();
        Self::of(record.puzzle().ok().filter(|_| is_unsolvable)?)
    }

    fn within(puzzle: &Puzzle, budget: &Budget) -> Option<Self> {
        if puzzle.solve() != Err(SolveError::Unsolvable) {
            return None;
        }
        let (layout, picture) = (puzzle.layout(), Picture::of_puzzle(puzzle));
        if puzzle.has_marks()
            && let Ok(solution) = puzzle.without_marks().solve()
        {
            let is_missing = |truth: &Candidate| !puzzle.allowed(truth.cell).contains(truth.digit);
            return Some(Self::missing(
                picture,
                solution.candidates().filter(is_missing).collect(),
            ));
        }
        let stated = layout.cells().iter().filter(|&cell| puzzle.allowed(cell) != layout.digits());
        let opened = stated.map(|cell| (puzzle.without(cell), cell, puzzle.given(cell)));
        Some(Self::search(SolveError::Unsolvable.into(), picture, opened.collect(), budget))
    }

    /// The givens have one solution, and the marks leave out these digits of it.
    fn missing(picture: Picture, missing: Vec<Candidate>) -> Self {
        let places = missing.iter().map(|Candidate { cell, digit }| format!("{digit} in {cell}"));
        let lack = if missing.len() == 1 { "a true candidate is" } else { "true candidates are" };
        let message = format!("{lack} missing from the pencil marks: {}", list(places, "and"));
        let suspect = |&Candidate { cell, digit }: &Candidate| Suspect {
            row: cell.row(),
            col: cell.col(),
            given: None,
            mends: vec![Mend::Restore { digit }],
            unique: true,
        };
        Self {
            text: format!("The givens have one solution, but {message}."),
            failure: Failure { error: FailureKind::Unsolvable, message },
            advice: Vec::new(),
            marked: missing.iter().map(|truth| truth.cell).collect(),
            suspects: missing.iter().map(suspect).collect(),
            picture,
        }
    }

    /// Tries each cell, which comes with its given and with the puzzle that leaves it open.
    fn search(
        mut failure: Failure,
        picture: Picture,
        opened: Vec<(Puzzle, Cell, Option<Digit>)>,
        budget: &Budget,
    ) -> Self {
        let (meter, mut slips) = (budget.meter(), Vec::new());
        let searched = opened.iter().try_for_each(|(rest, cell, given)| {
            Slip::find(rest, *cell, *given, &meter).map(|slip| slips.extend(slip))
        });
        slips.sort_short_by_key(|slip: &Slip| Reverse(slip.weight));
        let sure = slips.iter().take_while(|slip| slip.weight > 0).count();
        let marked = if sure > 0 { &slips[..sure] } else { &slips[..] };

        if marked.first().is_some_and(|slip| slip.given.is_none()) {
            failure.message = "a true candidate is missing from the pencil marks".to_owned();
        }
        let cut =
            if searched.is_ok() { "" } else { " The search ended before all cells were tried." };
        let outlook = match (sure, marked.len()) {
            (0, 0) if searched.is_err() => "",
            (0, 0) if !picture.undrawn.is_empty() => {
                " No change to one cell mends it, so look for a slip in its constraints."
            }
            (0, 0) => " No change to one cell mends it, so look for two slips, or a shifted row.",
            (0, _) => {
                " Any one of these gives it several solutions, so look for a second slip too:"
            }
            (1, _) => " This gives it exactly one solution:",
            _ => " Any one of these gives it exactly one solution, likeliest first:",
        };
        let text = format!("{}.{cut}{outlook}", capital(&failure.message));
        if let Some(first) = slips.first().filter(|_| sure > 0) {
            let lead = match first.mends.len() * sure {
                1 => "to mend it,",
                _ if first.given.is_some() => "the likeliest mend is to",
                // Nothing tells one lost candidate from another.
                _ => "one of several mends is to",
            };
            failure.message += &format!("; {lead} {}", advice(first, 1));
        }
        let suspect = |slip: &Slip| Suspect {
            row: slip.cell.row(),
            col: slip.cell.col(),
            given: slip.given,
            mends: slip.mends.clone(),
            unique: slip.weight > 0,
        };
        Self {
            failure,
            text,
            advice: marked.iter().map(|slip| capital(&advice(slip, usize::MAX)) + ".").collect(),
            marked: marked.iter().map(|slip| slip.cell).collect(),
            suspects: slips.iter().map(suspect).collect(),
            picture,
        }
    }
}

/// A slip's first few mends, as a command: "change the 2 in r1c2 to 3 or remove it".
fn advice(Slip { cell, given, mends, .. }: &Slip, most: usize) -> String {
    let mut named = given.map(|given| format!("the {given} in {cell}"));
    let command = |mend: &Mend| {
        let it = named.take().unwrap_or_else(|| "it".to_owned());
        match mend {
            Mend::Change { digit } => format!("change {it} to {digit}"),
            Mend::Move { row, col } => format!("move {it} to r{row}c{col}"),
            Mend::Remove => format!("remove {it}"),
            Mend::Restore { digit } => digit.to_string(),
        }
    };
    let commands = list(mends.iter().take(most).map(command), "or");
    if given.is_some() { commands } else { format!("put {commands} back in {cell}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_is_cut_short_says_so_and_claims_nothing() {
        let puzzle = "123....4........".parse().unwrap();
        let cut = Diagnosis::within(&puzzle, &Budget::new(0)).unwrap();
        assert_eq!(
            cut.text,
            "The puzzle has no solution. The search ended before all cells were tried."
        );
        assert!(cut.suspects.is_empty());
        assert_eq!(Diagnosis::of(&puzzle).unwrap().suspects.len(), 3);
    }

    #[test]
    fn each_mend_leaves_as_many_solutions_as_is_said() {
        let sound =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        let slipped = [
            sound.replace("53", "52"),
            sound.replace("53..7.", "53.7.."),
            "123....4........".into(),
        ];
        for puzzle in slipped.map(|text| text.parse::<Puzzle>().unwrap()) {
            let suspects = Diagnosis::of(&puzzle).unwrap().suspects;
            assert!(!suspects.is_empty());
            for suspect in suspects {
                for &mend in &suspect.mends {
                    let fault = suspect.mended(&puzzle, mend).unwrap().solve().err();
                    assert_eq!(fault, (!suspect.unique).then_some(SolveError::Multiple));
                }
            }
        }
    }
}
