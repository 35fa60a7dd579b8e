//! Classic puzzles as rows of bytes, which go to the vector solver without being parsed.

use std::num::NonZero;

use ninefold::{Budget, Solver};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::workers;

const CELLS: usize = 81;
/// Enough puzzles to fill the lanes, and few enough to share out hard ones.
const AT_ONCE: usize = 1024;

/// The solutions of puzzles that are each 81 values, with 0 for a blank. One that has another
/// value, or not exactly one solution, or needs the general solver, gets zeros.
#[pyfunction]
pub fn solve_cells<'py>(
    py: Python<'py>,
    cells: &[u8],
    threads: Option<NonZero<usize>>,
) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, cells.len(), |solutions| {
        let jobs = cells.chunks(AT_ONCE * CELLS).zip(solutions.chunks_mut(AT_ONCE * CELLS));
        let solved = workers::run(py, threads, jobs, |(cells, solutions), stop| {
            if cells.iter().max() > Some(&9) {
                return;
            }
            let text = Vec::from_iter(cells.iter().map(|value| value + b'0'));
            let mut rows = solutions.chunks_exact_mut(CELLS);
            let mut solver = Solver::new().budget(stop.watching(Budget::default()));
            solver.count_lines(&text, CELLS, 2, |_, found| {
                if let Some(row) = rows.next().filter(|_| found.count == Some(1)) {
                    row.copy_from_slice(found.values);
                }
            });
        });
        solved.map(drop)
    })
}
