//! What the editor finds out about its grid. Each stage is a search of its own.

use ninefold::internal::{Diagnosis, Failure, FailureKind, Tool, sum_slip};
use ninefold::{
    Budget, CellSet, Constraint, Difficulty, Level, Puzzle, SolveError, Solver, Stopped, Technique,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::givens::Givens;
use crate::overlay::Overlay;
use crate::{Answer, Thrown, answer, given};

const MOST_COUNTED: u64 = 10_000;

/// How long a stage may take, in milliseconds.
const PATIENCE: f64 = 30_000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// It goes by the clock, since someone is waiting, and a unit of work takes far longer in a large
/// grid or on a phone.
fn allowance() -> Budget {
    let deadline = now() + PATIENCE;
    Budget::default().cancel_when(move || now() > deadline)
}

fn solver() -> Solver {
    Solver::new().budget(allowance())
}

/// An allowance that runs out stops a search as if it were cancelled.
fn gave_up(_: Stopped) -> Failure {
    Failure { error: FailureKind::GaveUp, message: "the search took too long, and gave up".into() }
}

/// How far some givens are from a sound puzzle.
#[derive(Debug, Serialize, Tsify)]
pub struct Verdict {
    /// 0, 1, or 2 for several.
    solutions: usize,
    diagnosis: Option<Diagnosis>,
    /// Where its sums disagree, which no given can mend.
    slip: Option<String>,
}

/// Counts the solutions of some givens, which may be repeated. None without a sound layout.
#[wasm_bindgen]
pub fn judge(givens: Ts<Givens>) -> Result<Option<Ts<Verdict>>, Thrown> {
    let givens = given(givens)?;
    let Ok(layout) = givens.layout(givens.variant()?) else { return Ok(None) };
    if let slip @ Some(_) = sum_slip(&layout) {
        return answer(Verdict { solutions: 0, diagnosis: None, slip }).map(Some);
    }
    let givens = givens.placed_in(&layout);
    let solutions = match Puzzle::new(layout.clone(), givens.iter().copied()) {
        Ok(puzzle) => solver().count(&puzzle, 2).map_err(gave_up)? as usize,
        Err(_) => 0,
    };
    let diagnosis = (solutions == 0).then(|| Diagnosis::of_givens(&layout, &givens)).flatten();
    answer(Verdict { solutions, diagnosis, slip: None }).map(Some)
}

/// The number of solutions, up to a limit.
#[derive(Debug, Serialize, Tsify)]
pub struct Count {
    found: usize,
    has_more: bool,
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(givens: Ts<Givens>) -> Answer<Count> {
    let count = solver().count(&given(givens)?.puzzle()?, MOST_COUNTED + 1).map_err(gave_up)?;
    answer(Count { found: count.min(MOST_COUNTED) as usize, has_more: count > MOST_COUNTED })
}

/// The digits that the empty cells take in some solution.
#[derive(Debug, Serialize, Tsify)]
pub struct TrueCandidates {
    cells_in_doubt: usize,
    /// How many of them would, as a given, leave one solution.
    deciding: usize,
    overlay: Overlay,
}

#[wasm_bindgen(js_name = trueCandidates)]
pub fn true_candidates(givens: Ts<Givens>, numerals: &str) -> Answer<TrueCandidates> {
    let puzzle = given(givens)?.puzzle()?;
    let found = solver().true_candidates(&puzzle).map_err(gave_up)?;
    answer(TrueCandidates {
        cells_in_doubt: found.in_doubt().len(),
        deciding: found.deciding().count(),
        overlay: Overlay::of(&puzzle, &found, crate::numerals(Some(numerals))),
    })
}

/// What a sound puzzle can do without, one at a time.
#[derive(Debug, Default, Serialize, Deserialize, Tsify)]
pub struct Redundancy {
    pub(crate) givens: CellSet,
    /// Each constraint by its name and place.
    clues: Vec<String>,
    /// The first cell of each.
    pub(crate) clue_cells: CellSet,
}

#[wasm_bindgen]
pub fn redundancy(givens: Ts<Givens>) -> Answer<Redundancy> {
    let verdict = solver().check(&given(givens)?.puzzle()?).map_err(gave_up)?;
    let ninefold::Verdict::Unique { redundant, redundant_constraints: clues, .. } = verdict else {
        return answer(Redundancy::default());
    };
    let start = |clue: &Constraint| clue.parts().flatten().next().copied();
    let end = |clue: &Constraint| clue.parts().flatten().last().copied();
    let named = |clue| match (Tool::of(clue).name(), start(clue).zip(end(clue))) {
        (name, Some((start, end))) if start != end => format!("{name} {start}–{end}"),
        (name, Some((cell, _))) => format!("{name} {cell}"),
        (name, None) => name,
    };
    answer(Redundancy {
        givens: redundant,
        clues: clues.iter().map(named).collect(),
        clue_cells: clues.iter().filter_map(start).collect(),
    })
}

/// How hard a sound puzzle is.
#[derive(Debug, Serialize, Tsify)]
pub struct Grading {
    level: Level,
    rating: Difficulty,
    /// The name of its hardest step. A full grid has none.
    hardest: Option<&'static str>,
}

#[wasm_bindgen]
pub fn grade(givens: Ts<Givens>) -> Answer<Grading> {
    let rating = match given(givens)?.puzzle()?.rate_within(&allowance()) {
        Err(SolveError::Stopped(stopped)) => return Err(gave_up(stopped).into()),
        rated => rated?,
    };
    let hardest = rating.technique().map(Technique::name);
    answer(Grading { level: rating.level(), rating: rating.er(), hardest })
}
