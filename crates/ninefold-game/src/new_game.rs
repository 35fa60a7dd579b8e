use jiff::civil::{Date, Weekday};

use ninefold::internal::{Failure, Lesson, Variant};
use ninefold::{Budget, Generator, Level, Rules, Symmetry, Technique};

use crate::course::{stock_puzzle, taught_before};
use crate::exercise::{Task, places};
use crate::game::Move;
use crate::save::Save;

/// A new game that a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGame {
    /// The first puzzle that the generator makes with this seed; without a level, ungraded.
    Fresh(Variant, Option<Level>, u64),
    /// The puzzle of a calendar date, the same for everyone.
    Daily(Date),
    /// The killer of a calendar date, at the level of that date's puzzle.
    DailyKiller(Date),
    /// A position, chosen by the seed, in which the technique is the next step.
    Practice(Technique, Task, u64),
    /// A puzzle that needs a technique of the course, and none that the course teaches later.
    Needing(Technique, u64),
}

impl NewGame {
    /// The level of a date's puzzle, which rises through the week.
    pub fn daily_level(date: Date) -> Level {
        match date.weekday() {
            Weekday::Monday | Weekday::Tuesday => Level::Easy,
            Weekday::Wednesday | Weekday::Thursday => Level::Medium,
            Weekday::Friday | Weekday::Saturday => Level::Hard,
            Weekday::Sunday => Level::Expert,
        }
    }

    /// The daily game that a save is, if it is one.
    pub fn daily_of(save: &Save) -> Option<Self> {
        let is_killer = Variant::of(save.game.puzzle().layout()) == Variant::KILLER;
        save.facts.daily.map(if is_killer { Self::DailyKiller } else { Self::Daily })
    }

    /// Makes the game.
    ///
    /// # Errors
    /// No puzzle can be what was asked for, or the search was stopped.
    pub fn start(self, budget: &Budget) -> Result<Save, Failure> {
        let position = match self {
            Self::Fresh(variant, level, seed) => {
                let generator = Generator::new(seed)
                    .variant(variant.size, variant.rules)
                    .symmetry(symmetry_for(variant, level))
                    .budget(budget.clone());
                level.into_iter().fold(generator, Generator::level).puzzle(0)?.into()
            }
            Self::Daily(date) => return Self::start_daily(Variant::CLASSIC, date, budget),
            Self::DailyKiller(date) => return Self::start_daily(Variant::KILLER, date, budget),
            Self::Practice(technique, _, seed) => Lesson::practice(technique, seed, budget)?,
            Self::Needing(technique, seed) => {
                let known = taught_before(technique)
                    .ok_or_else(|| Failure::invalid("the course has no such lesson"))?;
                Lesson::puzzle(technique, known, stock_puzzle(technique).as_ref(), seed, budget)?
                    .into()
            }
        };
        let mut save = Save::new(&position, None)?;
        if let Self::Needing(technique, _) = self {
            save.facts.lesson = Some(technique.id().to_owned());
        }
        if let Self::Practice(technique, task, _) = self {
            save.facts.task = if task.suits(technique) { task } else { Task::Apply };
            save.facts.practice = Some(technique.id().to_owned());
            if !places(technique) {
                // Refused only where the position came with its notes.
                let _ = save.game.apply(Move::FillNotes, false);
            }
            save.game.fix_start();
        }
        Ok(save)
    }

    fn start_daily(variant: Variant, date: Date, budget: &Budget) -> Result<Save, Failure> {
        // The date's own digits, so that `generate --seed 20261225` gives its puzzle.
        let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
            .map(|part| u64::from(part.unsigned_abs()));
        let (level, seed) = (Self::daily_level(date), year * 10_000 + month * 100 + day);
        let mut save = Self::Fresh(variant, Some(level), seed).start(budget)?;
        save.facts.daily = Some(date);
        Ok(save)
    }
}

/// The usual one, unless no puzzle has it. Every 4×4 jigsaw with it has been rated.
fn symmetry_for(Variant { size, rules }: Variant, level: Option<Level>) -> Symmetry {
    match (size, level) {
        (4, Some(Level::Hard)) if rules.contains(Rules::JIGSAW) => Symmetry::None,
        (4, Some(Level::Expert)) if rules == Rules::JIGSAW => Symmetry::None,
        _ => Symmetry::default(),
    }
}
