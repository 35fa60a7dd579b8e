//! One question, put to each of some puzzles.

use std::num::NonZero;

use ninefold::internal::{
    ExplainReport, Failure, HintReport, JudgeReport, RateReport, StepReport, SurveyReport,
    VerifyReport, WhyReport, off_grid, only_record,
};
use ninefold::{Budget, Cell, Digit, Explainer, Record, Solver, TechniqueSet};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::positions::{Reading, written};
use crate::workers::{self, Stop};
use crate::{Outcome, Raised, from_json, parse, to_json};

#[derive(Deserialize)]
struct Request {
    #[serde(flatten)]
    question: Question,
    #[serde(flatten)]
    reading: Reading,
    #[serde(flatten)]
    reasoning: Reasoning,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Question {
    Read,
    Solve,
    Count {
        limit: NonZero<u64>,
    },
    Check {
        candidates: bool,
    },
    Minimize {
        symmetry: String,
    },
    Canonical,
    Rate,
    Explain,
    Hint,
    Why {
        cell: Cell,
        digit: Option<Digit>,
    },
    /// One for each puzzle.
    Judge {
        moves: Vec<String>,
    },
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Reasoning {
    only: Option<String>,
    without: Option<String>,
    unfinished: bool,
}

impl Reasoning {
    fn explainer(&self) -> Result<Explainer, Failure> {
        let only = self.only.as_deref().map_or(Ok(TechniqueSet::ALL), parse)?;
        let without: Option<TechniqueSet> = self.without.as_deref().map(parse).transpose()?;
        let explainer = Explainer::new().techniques(without.map_or(only, |it| only.without(it)));
        Ok(if self.unfinished { explainer.unfinished() } else { explainer })
    }
}

/// The outcome for each text, and the warnings of rules that may not have been applied.
#[pyfunction]
pub fn ask(
    py: Python<'_>,
    request: &str,
    texts: Vec<String>,
    threads: Option<NonZero<usize>>,
) -> Result<(Vec<Outcome>, Vec<String>), Raised> {
    let Request { question, reading, reasoning } = from_json(request)?;
    let (options, explainer) = (reading.options()?, reasoning.explainer()?);
    let answers = workers::run(py, threads, texts.iter().enumerate(), |(place, text), stop| {
        let record = match only_record(text, options) {
            Ok(record) => record,
            Err(error) => return (Err(error.into()).into(), None),
        };
        let asked = Asked { question: &question, explainer: &explainer, record: &record, place };
        let answer = asked.answer(stop);
        let caveat = record.caveat().filter(|_| answer.is_ok()).map(str::to_owned);
        (Outcome::from(answer.map_err(|failure| failure.about(&record))), caveat)
    });
    let (outcomes, caveats): (_, Vec<_>) = answers.map_err(Raised)?.into_iter().unzip();
    Ok((outcomes, caveats.into_iter().flatten().collect()))
}

/// The verdict on each answer.
#[pyfunction]
pub fn verify(
    py: Python<'_>,
    answers: Vec<String>,
    threads: Option<NonZero<usize>>,
) -> PyResult<Vec<Outcome>> {
    workers::run(py, threads, answers.iter(), |answer, stop| {
        to_json(VerifyReport::of(answer, stop.watching(VerifyReport::budget_for(answer)))).into()
    })
}

struct Asked<'a> {
    question: &'a Question,
    explainer: &'a Explainer,
    record: &'a Record,
    place: usize,
}

impl Asked<'_> {
    fn answer(&self, stop: &Stop) -> Result<String, Failure> {
        let (record, budget) = (self.record, stop.watching(Budget::default()));
        let (puzzle, solver) = (record.puzzle()?, &mut Solver::new().budget(budget.clone()));
        let explainer = self.explainer.clone().budget(budget.clone());
        match self.question {
            Question::Read => written(&record.position()?, record.details()),
            Question::Solve => Ok(solver.solve(puzzle)?.to_string()),
            Question::Count { limit } => Ok(solver.count(puzzle, limit.get())?.to_string()),
            Question::Check { candidates } => {
                let report = SurveyReport::of(puzzle, *candidates, solver);
                to_json(report.map_err(|error| Failure::from(error).diagnosed(record))?)
            }
            Question::Minimize { symmetry } => {
                written(&solver.minimize(puzzle, parse(symmetry)?)?.into(), record.details())
            }
            Question::Canonical => written(&puzzle.canonical().into(), &Default::default()),
            Question::Rate => to_json(RateReport::named(puzzle, puzzle.rate_within(&budget)?, &[])),
            Question::Explain => to_json(ExplainReport::<StepReport>::new(
                &explainer.explain(&record.position()?)?,
                false,
            )),
            Question::Hint => {
                let position = record.position()?;
                let hint = explainer.hint(&position)?;
                let steps = Vec::from_iter(hint.iter().map(|hint| hint.step().clone()));
                to_json(HintReport::<StepReport>::new(&position, &steps, hint.as_ref()))
            }
            &Question::Why { cell, digit } => {
                if let Some(why) = off_grid(puzzle.layout(), cell, digit) {
                    return Err(Failure::invalid(why));
                }
                to_json(WhyReport::<StepReport>::new(&explainer.why(
                    &record.position()?,
                    cell,
                    digit,
                )?))
            }
            Question::Judge { moves } => {
                let judged = parse(moves.get(self.place).map_or("", String::as_str))?;
                to_json(JudgeReport::<StepReport>::new(
                    &explainer.judge(&record.position()?, judged)?,
                ))
            }
        }
    }
}
