//! Classic puzzles as the rows of an array, which go to the vector solver without being parsed.

use std::num::NonZero;

use ninefold::{Budget, Solver};
use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::workers;

const CELLS: usize = 81;
/// Enough puzzles to fill the lanes, and few enough to share out hard ones.
const AT_ONCE: usize = 1024;

/// The two kinds of array that are read in place.
#[derive(FromPyObject)]
pub enum Puzzles<'py> {
    Narrow(PyReadonlyArray2<'py, u8>),
    Wide(PyReadonlyArray2<'py, i64>),
}

/// Writes the solution of each row of 81 values, in which 0 is a blank. Gives the rows that it
/// leaves out: those with another value, without exactly one solution, or for the general solver.
#[pyfunction]
pub fn solve_rows(
    py: Python<'_>,
    puzzles: Puzzles<'_>,
    mut solutions: PyReadwriteArray2<'_, u8>,
    threads: Option<NonZero<usize>>,
) -> PyResult<Vec<usize>> {
    let solutions = solutions.as_slice_mut()?;
    match &puzzles {
        Puzzles::Narrow(values) => solve(py, values.as_slice()?, solutions, threads),
        Puzzles::Wide(values) => solve(py, values.as_slice()?, solutions, threads),
    }
}

fn solve<T: Copy + Sync + Into<i64>>(
    py: Python<'_>,
    values: &[T],
    solutions: &mut [u8],
    threads: Option<NonZero<usize>>,
) -> PyResult<Vec<usize>> {
    let jobs = values.chunks(AT_ONCE * CELLS).zip(solutions.chunks_mut(AT_ONCE * CELLS));
    let left = workers::run(py, threads, jobs.enumerate(), |(job, (values, solutions)), stop| {
        let mut rows = (job * AT_ONCE..).zip(solutions.chunks_exact_mut(CELLS));
        // Folding has no early exit, so it takes many values at a time.
        if !values.iter().fold(true, |all, &value| all & (0..=9).contains(&value.into())) {
            return rows.map(|(index, _)| index).collect();
        }
        let text = Vec::from_iter(values.iter().map(|&value| value.into() as u8 + b'0'));
        let (mut solver, mut left) =
            (Solver::new().budget(stop.watching(Budget::default())), vec![]);
        solver.count_lines(&text, CELLS, 2, |_, found| match rows.next() {
            Some((_, row)) if found.count == Some(1) => row.copy_from_slice(found.values),
            row => left.extend(row.map(|(index, _)| index)),
        });
        left
    });
    Ok(left?.concat())
}
