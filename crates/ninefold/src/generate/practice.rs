//! Positions in which a chosen technique is the next step, and puzzles that need it.

use super::compose::kinds_for;
use super::random::Random;
use super::{GenerateError, Generator, Symmetry};
use crate::budget::{Budget, Meter, Stopped};
use crate::constraint::Rules;
use crate::grid::{Board, Candidate, Cell, Digit, Position, Puzzle};
use crate::logic::Walker;
use crate::logic::catalogue::easier_than;
use crate::proof::{Technique, TechniqueSet};
use crate::rating::{Difficulty, Level, first_constrained_value};

/// Fresh puzzles are made so many at a time, in so many rounds: well under a second in all.
const BATCH: u64 = 32;
const ROUNDS: u64 = 12;

/// A position of a fresh puzzle in which `technique` applies and nothing easier does. A technique
/// too rare to be met soon gets its `example` in disguise.
pub(crate) fn practice_position(
    technique: Technique,
    example: Option<&Position>,
    seed: u64,
    budget: &Budget,
) -> Result<Position, GenerateError> {
    let (generator, batch) = source(technique, seed);
    let (generator, meter) = (generator.budget(budget.clone()), budget.meter());
    for round in 0..ROUNDS {
        for puzzle in generator.puzzles(round * batch..(round + 1) * batch)? {
            if let Some(position) = moment(technique, puzzle?, &meter)? {
                return Ok(position);
            }
        }
    }
    disguised(example, seed)
}

fn disguised(example: Option<&Position>, seed: u64) -> Result<Position, GenerateError> {
    let disguised = example.and_then(|example| disguise(example, &mut Random::new(seed, 0, 0)));
    disguised.ok_or(GenerateError::Stopped(Stopped::OutOfBudget))
}

/// A fresh puzzle that the `known` techniques finish with `technique`, and not without it. Where
/// none is met soon, any `stock` puzzle is taken in disguise.
pub(crate) fn puzzle_needing(
    technique: Technique,
    known: TechniqueSet,
    stock: Option<&Position>,
    seed: u64,
    budget: &Budget,
) -> Result<Puzzle, GenerateError> {
    let last_cells = Difficulty::from_tenths(10);
    let (generator, batch) = match technique {
        Technique::FullHouse => (Generator::new(seed).rating(last_cells..=last_cells), 1),
        Technique::HiddenSingle => (Generator::new(seed).level(Level::Beginner), 1),
        _ if technique.needs_constraints() => {
            let value = first_constrained_value(technique).unwrap_or_default();
            (source(technique, seed).0.rating(value..=value), 1)
        }
        _ => source(technique, seed),
    };
    let (generator, meter) = (generator.budget(budget.clone()), budget.meter());
    for round in 0..if stock.is_some() { ROUNDS } else { u64::MAX / BATCH } {
        for puzzle in generator.puzzles(round * batch..(round + 1) * batch)? {
            if let Some(puzzle) = eased(puzzle?, technique, known, &meter)? {
                return Ok(puzzle);
            }
        }
    }
    Ok(disguised(stock, seed)?.puzzle().clone())
}

/// A puzzle with further givens wherever `known` and `technique` get stuck, if it then still needs
/// the technique.
fn eased(
    mut puzzle: Puzzle,
    technique: Technique,
    known: TechniqueSet,
    meter: &Meter,
) -> Result<Option<Puzzle>, Stopped> {
    loop {
        let walker = |techniques| Walker { puzzle: &puzzle, techniques, meter };
        let mut board = Board::new(&puzzle);
        walker(known).exhaust(&mut board)?;
        if !walker(technique.into()).applies(&board)? {
            return Ok(None);
        }
        walker(known.and(technique)).exhaust(&mut board)?;
        let Some(cell) = board.empty().iter().max_by_key(|&cell| board.options(cell).len()) else {
            return Ok(Some(puzzle));
        };
        let Ok(solution) = puzzle.solve() else { return Ok(None) };
        puzzle = Puzzle::from_solution(puzzle.layout(), &solution, puzzle.givens() | cell);
    }
}

/// A generator of puzzles that often call for a technique, and how many to make at a time.
fn source(technique: Technique, seed: u64) -> (Generator, u64) {
    let generator = Generator::new(seed);
    if !technique.needs_constraints() {
        return (generator.symmetry(Symmetry::None), BATCH);
    }
    let kinds = kinds_for(technique);
    let kind = kinds[(seed % kinds.len() as u64) as usize];
    let is_early = easier_than(Technique::CageCombinations).contains(technique);
    let level = if is_early { Level::Easy } else { Level::Hard };
    (generator.variant(9, Rules::of(kind)).level(level), 1)
}

fn moment(
    technique: Technique,
    puzzle: Puzzle,
    meter: &Meter,
) -> Result<Option<Position>, Stopped> {
    let walker = |techniques| Walker { puzzle: &puzzle, techniques, meter };
    let mut board = Board::new(&puzzle);
    if technique == Technique::FullHouse {
        // Nothing is easier, so harder singles must lead up to it.
        let is_due = |board: &Board| walker(technique.into()).applies(board).unwrap_or(true);
        let singles = TechniqueSet::from(technique.family());
        let path = walker(singles).walk(&board, is_due)?;
        path.iter().for_each(|step| step.apply_to(puzzle.layout(), &mut board));
    } else {
        walker(easier_than(technique)).exhaust(&mut board)?;
    }
    while !walker(technique.into()).applies(&board)? {
        // A puzzle with constraints is slower to make, so its later impasses are looked at too.
        let (empty, harder) = (board.empty(), walker(easier_than(Technique::Skyscraper)));
        let onward = match technique.needs_constraints() {
            true => harder.walk(&board, |board| board.empty() != empty)?,
            false => Vec::new(),
        };
        if onward.is_empty() {
            return Ok(None);
        }
        onward.iter().for_each(|step| step.apply_to(puzzle.layout(), &mut board));
        walker(easier_than(technique)).exhaust(&mut board)?;
    }
    let mut position = Position::from(puzzle);
    position.board = board;
    Ok(Some(position))
}

/// The same logic under other digits, unless constraints give them values, and on a classic grid in
/// other rows and columns.
fn disguise(position: &Position, random: &mut Random) -> Option<Position> {
    let layout = position.layout();
    let mut digits: Vec<Digit> = layout.digits().iter().collect();
    if layout.rules().are_houses() {
        random.shuffle(&mut digits);
    }
    let mut lines = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        if layout.is_classic() {
            random.shuffle(&mut bands);
            bands.iter_mut().for_each(|band| random.shuffle(band));
        }
        bands.concat()
    };
    let (rows, cols) = (lines(), lines());
    let moved = |Candidate { cell, digit }| {
        Candidate::new(Cell::at(rows[cell.row() - 1], cols[cell.col() - 1]), digits[digit.index()])
    };
    let puzzle = Puzzle::new(layout.clone(), position.puzzle().clues().map(moved)).ok()?;
    let mut disguised = Position::from(puzzle);
    for entry in position.entries() {
        disguised.place(moved(entry));
    }
    position.eliminations().iter().for_each(|removed| disguised.eliminate(moved(removed)));
    Some(disguised)
}
