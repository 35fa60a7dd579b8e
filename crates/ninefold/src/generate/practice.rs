//! Positions in which a chosen technique is the next step.

use super::random::Random;
use super::{GenerateError, Generator, Symmetry};
use crate::budget::{Budget, Meter, Stopped};
use crate::constraint::{ConstraintKind, Rules};
use crate::grid::{Board, Candidate, Cell, Digit, Position, Puzzle};
use crate::logic::Walker;
use crate::logic::catalogue::easier_than;
use crate::proof::{Family, Technique, TechniqueSet};

/// Fresh puzzles are made so many at a time, in so many rounds: well under a second in all.
const BATCH: u64 = 32;
const ROUNDS: u64 = 12;
/// The techniques for any constraint are practised on each of these in turn.
const PRACTISED: [ConstraintKind; 4] = [
    ConstraintKind::THERMOMETER,
    ConstraintKind::ARROW,
    ConstraintKind::WHITE_DOT,
    ConstraintKind::RENBAN,
];

/// A position of a fresh puzzle in which `technique` applies and nothing easier does. A technique
/// too rare to be met soon gets its `example` in disguise.
pub(crate) fn practice_position(
    technique: Technique,
    example: Option<&Position>,
    seed: u64,
    budget: &Budget,
) -> Result<Position, GenerateError> {
    let (generator, meter) = (Generator::new(seed).budget(budget.clone()), budget.meter());
    let fresh = match technique.needs_constraints() {
        true => composed_moment(technique, generator, &meter),
        false => classic_moment(technique, generator, &meter),
    };
    let disguised = || disguise(example?, &mut Random::new(seed, 0, 0));
    fresh?.or_else(disguised).ok_or(GenerateError::Stopped(Stopped::OutOfBudget))
}

fn classic_moment(
    technique: Technique,
    generator: Generator,
    meter: &Meter,
) -> Result<Option<Position>, GenerateError> {
    let generator = generator.symmetry(Symmetry::None);
    for round in 0..ROUNDS {
        for puzzle in generator.puzzles(round * BATCH..(round + 1) * BATCH)? {
            if let Some(position) = moment(technique, puzzle?, meter)? {
                return Ok(Some(position));
            }
        }
    }
    Ok(None)
}

fn composed_moment(
    technique: Technique,
    generator: Generator,
    meter: &Meter,
) -> Result<Option<Position>, GenerateError> {
    let kind = match technique.family() {
        Family::Killer => ConstraintKind::CAGE,
        _ => PRACTISED[(generator.seed % PRACTISED.len() as u64) as usize],
    };
    match generator.variant(9, Rules::of(kind)).needs(technique).puzzle(0) {
        Err(GenerateError::Stopped(Stopped::OutOfBudget)) => Ok(None),
        made => Ok(moment(technique, made?, meter)?),
    }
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
    if !walker(technique.into()).applies(&board)? {
        return Ok(None);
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
