use jiff::civil::{Date, Weekday};

use super::{Move, Save, Variant};
use crate::budget::Budget;
use crate::generate::{GenerateError, Generator, practice_position};
use crate::proof::{Family, Technique};
use crate::rating::Level;
use crate::scene::Lesson;
use crate::search::SolveError;

/// A new game that a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The first puzzle that the generator makes with this seed; without a level, ungraded.
    Fresh(Variant, Option<Level>, u64),
    /// The puzzle of a calendar date, the same for everyone.
    Daily(Date),
    /// A position, chosen by the seed, in which the technique is the next step.
    Practice(Technique, u64),
}

impl Order {
    /// The level of a date's puzzle, which rises through the week.
    pub fn daily_level(date: Date) -> Level {
        match date.weekday() {
            Weekday::Monday | Weekday::Tuesday => Level::Easy,
            Weekday::Wednesday | Weekday::Thursday => Level::Medium,
            Weekday::Friday | Weekday::Saturday => Level::Hard,
            Weekday::Sunday => Level::Expert,
        }
    }

    /// Makes the game.
    ///
    /// # Errors
    /// No puzzle can be what was asked for, or the search was stopped.
    pub fn start(self, budget: &Budget) -> Result<Save, GenerateError> {
        let position = match self {
            Self::Fresh(variant, level, seed) => {
                let generator = Generator::new(seed)
                    .variant(variant.size, variant.rules)
                    .budget(budget.clone());
                level.into_iter().fold(generator, Generator::level).puzzle(0)?.into()
            }
            Self::Daily(date) => {
                // The date's own digits, so that `generate --seed 20261225` gives its puzzle.
                let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
                    .map(|part| u64::from(part.unsigned_abs()));
                let (level, seed) = (Self::daily_level(date), year * 10_000 + month * 100 + day);
                let mut save = Self::Fresh(Variant::CLASSIC, Some(level), seed).start(budget)?;
                save.facts.daily = Some(date);
                return Ok(save);
            }
            Self::Practice(technique, seed) => {
                practice_position(technique, Lesson::example(technique).as_ref(), seed, budget)?
            }
        };
        let mut save = Save::new(&position, None).map_err(|error| match error {
            SolveError::Stopped(stopped) => GenerateError::Stopped(stopped),
            unsound => GenerateError::Impossible(unsound.to_string()),
        })?;
        if let Self::Practice(technique, _) = self {
            save.facts.practice = Some(technique.id().to_owned());
            if technique.family() != Family::Singles {
                // Refused only where the position came with its notes.
                let _ = save.game.apply(Move::FillNotes);
            }
            save.game.fix_start();
        }
        Ok(save)
    }
}
