//! The slips in copying that could have left a puzzle without a solution, and how likely each is.

use serde::Serialize;

use crate::budget::{Meter, Stopped};
use crate::generate::Symmetry;
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, Layout, Puzzle};
use crate::search::general;
use crate::search::reference::{self, WORK_PER_GUESS};
use crate::search::up_to;
use crate::sorting::Sort;

/// Digits that are taken for each other in print or in handwriting.
const LOOK_ALIKE: [&str; 14] =
    ["17", "27", "35", "38", "49", "56", "68", "89", "4A", "6G", "8B", "BD", "CG", "EF"];

/// A change to one cell of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mend {
    /// Give this digit instead.
    Change { digit: Digit },
    /// Give the digit in this neighbouring cell instead.
    Move { row: usize, col: usize },
    /// Leave the cell empty.
    Remove,
    /// Add this digit to the pencil marks.
    Restore { digit: Digit },
}

/// The changes to one cell that give a puzzle a solution.
#[derive(Clone, Debug)]
pub(crate) struct Slip {
    pub cell: Cell,
    pub given: Option<Digit>,
    /// Likeliest first.
    pub mends: Vec<Mend>,
    /// 0 if the mends leave several solutions.
    pub weight: u32,
}

impl Slip {
    /// What would mend `cell`, which has this `given` or else pencil marks. `rest` is the puzzle
    /// with that cell left open.
    pub fn find(
        rest: &Puzzle,
        cell: Cell,
        given: Option<Digit>,
        meter: &Meter,
    ) -> Result<Option<Self>, Stopped> {
        let (layout, board) = (rest.layout(), Board::new(rest));
        if count_to_two(rest, None, meter)?.0 == 0 {
            return Ok(None);
        }
        let (mut sure, mut loose) = (Vec::new(), Vec::new());
        for (mend, placed) in trials(layout, &board, cell, given) {
            let (count, has_guessed) = count_to_two(rest, placed, meter)?;
            match (count, mend) {
                (1, _) => {
                    let added = given.and(placed).map_or(CellSet::EMPTY, |it| it.cell.into());
                    let givens = rest.givens() | added;
                    // Most puzzles that people copy are symmetric, and many are easy.
                    let symmetry = if Symmetry::is_seen_in(layout, givens) { 30 } else { 1 };
                    let ease = if has_guessed { 1 } else { 3 };
                    sure.push((mend, commonness(mend, cell, given) * symmetry * ease));
                }
                (2, Mend::Remove | Mend::Restore { .. }) => loose.push(mend),
                _ => {}
            }
        }
        sure.sort_short_by_key(|&(_, weight)| std::cmp::Reverse(weight));
        let weight = sure.iter().map(|(_, weight)| weight).sum();
        let mends = if weight == 0 { loose } else { sure.iter().map(|&(mend, _)| mend).collect() };
        Ok(Some(Self { cell, given, mends, weight }))
    }
}

/// The number of solutions with a further digit, or 2 if there are more; and whether finding them
/// took a guess.
fn count_to_two(
    puzzle: &Puzzle,
    placed: Option<Candidate>,
    meter: &Meter,
) -> Result<(usize, bool), Stopped> {
    let (layout, mut count) = (puzzle.layout(), 0);
    if layout.rules().are_houses() {
        let (mut board, before) = (Board::new(puzzle), meter.spent());
        placed.into_iter().for_each(|placed| board.place(layout, placed));
        reference::each_solution(
            layout,
            board,
            reference::PATIENCE,
            Some(meter),
            &mut up_to(2, |_| count += 1),
        )?;
        return Ok((count, meter.spent() - before > WORK_PER_GUESS as u64));
    }
    let limited = placed.map(|Candidate { cell, digit }| puzzle.limited(cell, digit.into()));
    let before = meter.guesses.get();
    general::each_solution(
        limited.as_ref().unwrap_or(puzzle),
        meter,
        &mut up_to(2, |_| count += 1),
    )?;
    Ok((count, meter.guesses.get() > before))
}

/// Each mend to try, with the digit that it puts on the board.
fn trials(
    layout: &Layout,
    board: &Board,
    cell: Cell,
    given: Option<Digit>,
) -> Vec<(Mend, Option<Candidate>)> {
    let change = |digit| {
        let mend = if given.is_some() { Mend::Change { digit } } else { Mend::Restore { digit } };
        (mend, Some(Candidate::new(cell, digit)))
    };
    let mut trials: Vec<_> = board.options(cell).iter().map(change).collect();
    if let Some(digit) = given {
        let beside = (CellSet::from(cell).grown() - cell) & layout.cells() & board.places(digit);
        let shift = |to: Cell| {
            (Mend::Move { row: to.row(), col: to.col() }, Some(Candidate::new(to, digit)))
        };
        trials.extend(beside.iter().map(shift).chain([(Mend::Remove, None)]));
    }
    trials
}

/// How often the slip that a mend undoes is made, by estimate, beside any other.
fn commonness(mend: Mend, cell: Cell, given: Option<Digit>) -> u32 {
    match (mend, given) {
        (Mend::Change { digit }, Some(given)) => {
            let keys = match digit.get().abs_diff(given.get()) {
                1 => 6,
                // Above each other on a keypad.
                3 if digit.max(given).get() <= 9 => 2,
                _ => 0,
            };
            let is_alike =
                |pair: &&str| [digit, given].iter().all(|it| pair.contains(it.to_char()));
            2 + keys + if LOOK_ALIKE.iter().any(is_alike) { 4 } else { 0 }
        }
        // Puzzles are copied along their rows.
        (Mend::Move { row, .. }, _) if row == cell.row() => 6,
        _ => 2,
    }
}
