//! New puzzles, as the rows of a data set.

use std::num::NonZero;

use ninefold::internal::{BriefStep, Column, Failure, Order, RowReport, StepReport, read_pattern};
use ninefold::{Budget, Generator};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::{Outcome, Raised, from_json, parse, to_json, workers};

/// The most puzzles that one job makes side by side.
const AT_ONCE: usize = 256;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    seed: u64,
    #[serde(default)]
    skip: u64,
    size: Option<usize>,
    rules: Option<String>,
    level: Option<String>,
    rating: Option<[f64; 2]>,
    needs: Option<String>,
    givens: Option<[usize; 2]>,
    pattern: Option<String>,
    symmetry: Option<String>,
    /// In millions.
    budget: Option<u64>,
    #[serde(default)]
    columns: Vec<Column>,
    #[serde(default)]
    brief: bool,
}

impl Request {
    fn order(&self) -> Result<Order, Failure> {
        let level = |name: &str| (name != "any").then(|| parse(name)).transpose();
        let rating = |[least, most]: [f64; 2]| {
            Ok::<_, Failure>(parse(&format!("{least:.1}"))?..=parse(&format!("{most:.1}"))?)
        };
        let pattern = |text: &str| {
            read_pattern(text.as_bytes())
                .map_err(|why| Failure::invalid(format!("the pattern: {why}")))
        };
        Ok(Order {
            size: self.size,
            rules: self.rules.as_deref().map(parse).transpose()?.unwrap_or_default(),
            level: self.level.as_deref().map(level).transpose()?,
            rating: self.rating.map(rating).transpose()?,
            needs: self.needs.as_deref().map(parse).transpose()?,
            givens: self.givens.map(|[least, most]| least..=most),
            pattern: self.pattern.as_deref().map(pattern).transpose()?,
            symmetry: self.symmetry.as_deref().map(parse).transpose()?.unwrap_or_default(),
        })
    }
}

/// The row of each of so many puzzles.
#[pyfunction]
pub fn make(
    py: Python<'_>,
    request: &str,
    count: usize,
    threads: Option<NonZero<usize>>,
) -> Result<Vec<Outcome>, Raised> {
    let request: Request = from_json(request)?;
    let Request { seed, skip, brief, .. } = request;
    let generator = request.order()?.generator(seed)?;
    let work = request.budget.map_or(Generator::DEFAULT_WORK, |it| it.saturating_mul(1_000_000));
    let columns = &request.columns;
    let end = skip.checked_add(count as u64).ok_or(Failure::invalid("skip is too large"))?;
    // A few slow puzzles must still be shared out.
    let at_once = (count / 64).clamp(1, AT_ONCE);
    let starts = (0..count).step_by(at_once).map(|offset| skip + offset as u64);
    let rows = workers::run(py, threads, starts, |start, stop| {
        let indices = start..end.min(start.saturating_add(at_once as u64));
        let generator = generator.clone().budget(stop.watching(Budget::new(work)));
        let (made, budget) = (generator.puzzles(indices.clone()), stop.watching(Budget::default()));
        let row = |(index, puzzle): (u64, Result<_, _>)| match brief {
            true => to_json(RowReport::<BriefStep>::of(&puzzle?, (seed, index), columns, &budget)?),
            false => {
                to_json(RowReport::<StepReport>::of(&puzzle?, (seed, index), columns, &budget)?)
            }
        };
        Vec::from_iter(indices.zip(made.unwrap_or_default()).map(row).map(Outcome::from))
    });
    Ok(rows.map_err(Raised)?.into_iter().flatten().collect())
}
