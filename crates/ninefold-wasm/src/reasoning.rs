//! Verdicts, ratings, explanations and can't-be lists.

use ninefold::internal::{
    Diagnosis, ExplainReport, RateReport, Slide, Snapshot, WhyReport, sum_slip,
};
use ninefold::{CellSet, Explainer, Puzzle, Solution, SolveError, Verdict};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::catalogue::Offer;
use crate::details::Details;
use crate::givens::Givens;
use crate::mending::{Remedy, remedies};
use crate::{Answer, answer, given, parse, source};

/// A position, and whether its puzzle is sound.
#[derive(Debug, Serialize, Tsify)]
pub struct Examination {
    details: Details,
    variant: Offer,
    position: Snapshot,
    givens: usize,
    /// None, one, or two of several.
    solutions: Vec<String>,
    /// The cells where two differ.
    differing: CellSet,
    /// Why it has none, unless its sums disagree.
    diagnosis: Option<Diagnosis>,
    /// Where its sums disagree.
    slip: Option<String>,
    remedies: Vec<Remedy>,
    /// None if the editor's grid could not hold it whole.
    editable: Option<Givens>,
}

/// Solves the puzzle of a source.
#[wasm_bindgen]
pub fn examine(source: &str) -> Answer<Examination> {
    let opened = source::open(source)?;
    let (puzzle, position) = (opened.position.puzzle(), Snapshot::of(&opened.position));
    let (solutions, differing) = solutions(puzzle)?;
    let slip = sum_slip(puzzle.layout());
    let diagnosis =
        (solutions.is_empty() && slip.is_none()).then(|| Diagnosis::of(puzzle)).flatten();
    let is_plain = position.entered.is_empty() && position.removed.is_empty();
    answer(Examination {
        variant: Offer::of_layout(puzzle.layout()),
        position,
        givens: puzzle.givens().len(),
        solutions: solutions.iter().map(Solution::to_string).collect(),
        differing,
        remedies: diagnosis.as_ref().map_or(Ok(Vec::new()), |found| remedies(&opened, found))?,
        diagnosis,
        slip,
        editable: Givens::of_puzzle(puzzle).filter(|_| is_plain),
        details: opened.details.into(),
    })
}

/// Checking a sound puzzle would also try it without each clue, which can take minutes.
fn solutions(puzzle: &Puzzle) -> Result<(Vec<Solution>, CellSet), SolveError> {
    match puzzle.solve() {
        Ok(solution) => Ok((vec![solution], CellSet::EMPTY)),
        Err(SolveError::Unsolvable) => Ok(Default::default()),
        Err(SolveError::Multiple) => match puzzle.check()? {
            Verdict::Multiple { solutions, differing, .. } => Ok((solutions.into(), differing)),
            _ => Err(SolveError::Multiple),
        },
        Err(error) => Err(error),
    }
}

#[wasm_bindgen]
pub fn rate(position: Ts<Snapshot>) -> Answer<RateReport> {
    let position = given(position)?.position()?;
    answer(RateReport::new(position.puzzle(), position.puzzle().rate()?))
}

/// The steps from a position, and where they end.
#[derive(Debug, Serialize, Tsify)]
pub struct Explanation {
    #[serde(flatten)]
    report: ExplainReport<Slide>,
    end: Snapshot,
}

#[wasm_bindgen]
pub fn explain(position: Ts<Snapshot>) -> Answer<Explanation> {
    let explanation = Explainer::new().explain(&given(position)?.position()?)?;
    answer(Explanation {
        report: ExplainReport::new(&explanation, false),
        end: Snapshot::of(explanation.end()),
    })
}

/// A cell's can't-be list.
#[derive(Debug, Serialize, Tsify)]
pub struct Why(pub(crate) WhyReport<Slide>);

/// What rules each wrong digit out of a cell, however many steps that takes.
#[wasm_bindgen]
pub fn why(position: Ts<Snapshot>, cell: &str) -> Answer<Why> {
    answer(Why(WhyReport::new(&Explainer::new().why(
        &given(position)?.position()?,
        parse(cell)?,
        None,
    )?)))
}
