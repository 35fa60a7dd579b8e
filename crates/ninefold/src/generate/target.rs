//! What a generated puzzle must be like, and how near an attempt comes.

use std::ops::RangeInclusive;

use super::givens::Givens;
use crate::budget::{Meter, Stopped};
use crate::grid::{Board, Puzzle};
use crate::logic::Walker;
use crate::logic::catalogue::easier_than;
use crate::proof::{Family, Technique, TechniqueSet};
use crate::rating::{Difficulty, Level, Rater};

#[derive(Clone, Debug, Default)]
pub(super) struct Target {
    pub level: Option<Level>,
    pub range: Option<RangeInclusive<Difficulty>>,
    pub needs: Option<Technique>,
    pub givens: Givens,
}

/// The distance of an attempt that is too hard. Rating it to the end would cost more than it tells.
pub(super) const TOO_HARD: u32 = 1000;
/// The least distance of an attempt that is too easy.
const TOO_EASY: u32 = 5;

impl Target {
    /// Whether any rating will do.
    pub fn is_any(&self) -> bool {
        self.range.is_none() && self.needs.is_none()
    }

    /// The lowest rating that will do.
    pub fn floor(&self) -> Difficulty {
        self.range.as_ref().map(|range| *range.start()).unwrap_or_default()
    }

    /// The givens that must stay, of so many cells.
    pub fn fewest_givens(&self, cells: usize) -> usize {
        match self {
            Self { level: Some(Level::Beginner), .. } => Level::beginner_givens(cells),
            // Only a grid that is nearly full can be finished by last cells alone.
            Self { range: Some(range), .. } if range.end().tenths() < 12 => cells - cells / 6,
            _ => 0,
        }
    }

    /// How far a puzzle is from the target; 0 if it meets it.
    pub fn distance(
        &self,
        puzzle: &Puzzle,
        rater: &mut Rater,
        meter: &Meter,
    ) -> Result<u32, Stopped> {
        if let Some(range) = &self.range {
            let Some(rating) = rater.rate_up_to(puzzle, *range.end(), meter)? else {
                return Ok(TOO_HARD);
            };
            let short = range.start().tenths().saturating_sub(rating.er().tenths());
            if short > 0 || self.level.is_some_and(|level| level != rating.level()) {
                return Ok(TOO_EASY + u32::from(short));
            }
        }
        let Some(technique) = self.needs else { return Ok(0) };
        let distance = distance_from_needing(technique, puzzle, meter)?;
        if distance > 1 && self.range.is_none() && technique.family() == Family::Forcing {
            // Only very hard puzzles need these, so the rating shows the way.
            let rating = rater.rate_up_to(puzzle, Difficulty::from_tenths(95), meter)?;
            return Ok(distance + rating.map_or(0, |rating| 95 - u32::from(rating.er().tenths())));
        }
        Ok(distance)
    }
}

pub(super) fn distance_from_needing(
    technique: Technique,
    puzzle: &Puzzle,
    meter: &Meter,
) -> Result<u32, Stopped> {
    let walker = |techniques| Walker { puzzle, techniques, meter };
    let mut board = Board::new(puzzle);
    let easier = match technique {
        // The last form of a grouped chain comes after these, and takes them in.
        Technique::AlsXyWing | Technique::AlsChain => {
            easier_than(technique).without(Technique::GroupedAic)
        }
        _ => easier_than(technique),
    };
    walker(easier).exhaust(&mut board)?;
    if board.empty().is_empty() {
        return Ok(3);
    }
    if !walker(technique.into()).applies(&board)? {
        return Ok(2);
    }
    let path = walker(TechniqueSet::ALL).walk(&Board::new(puzzle), |_| false)?;
    Ok(u32::from(path.iter().all(|step| step.technique != technique)))
}
