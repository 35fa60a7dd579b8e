//! A game with all that is known about it, and the form in which it is stored.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Advice, Change, Game, Sheet, Stored, Variant};
use crate::budget::Budget;
use crate::grid::{Candidate, DigitSet, Position, Puzzle};
use crate::logic::LogicError;
use crate::proof::{Technique, TechniqueSet};
use crate::rating::{Difficulty, Level, level};
use crate::search::SolveError;

/// What is known of a game besides its moves. The front ends keep the clock and the count of hints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    /// The title that came with the puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The date whose daily puzzle this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// The id of the technique that it was opened to practise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<String>,
    /// The puzzle's level.
    pub level: Level,
    /// Its ER. An extreme puzzle may take seconds to rate, so its game starts without.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Difficulty>,
    /// When it was last played.
    pub played: Timestamp,
    /// The time spent on it.
    pub seconds: u64,
    /// The hints that were looked at.
    pub hints: u32,
}

/// A game as a player keeps it.
#[derive(Clone, Debug)]
pub struct Save {
    /// The puzzle and the moves.
    pub game: Game,
    /// The rest.
    pub facts: Facts,
}

impl Save {
    /// A game that starts from `position`.
    ///
    /// # Errors
    /// The puzzle does not have exactly one solution.
    pub fn new(position: &Position, title: Option<&str>) -> Result<Self, SolveError> {
        let game = Game::from_position(position)?;
        let (level, rating) = level(game.puzzle())?;
        let facts = Facts {
            title: title.map(|title| title.chars().take(200).collect()),
            daily: None,
            practice: None,
            level,
            rating,
            played: Timestamp::UNIX_EPOCH,
            seconds: 0,
            hints: 0,
        };
        Ok(Self { game, facts })
    }

    /// The technique being practised.
    pub fn practised(&self) -> Option<Technique> {
        self.facts.practice.as_ref()?.parse().ok()
    }

    /// What to call the game in a heading or a list. It may hold the user's own text.
    pub fn name(&self) -> String {
        let level = Variant::of(self.game.puzzle().layout()).with_level(self.facts.level);
        match (self.practised(), self.facts.daily, &self.facts.title) {
            (Some(technique), ..) => format!("Practice: {}", technique.name()),
            (None, Some(date), _) => format!("Daily {date} · {level}"),
            (None, None, Some(title)) => format!("{} · {level}", crate::format::printable(title)),
            (None, None, None) => level,
        }
    }

    /// The hint for this game: the practised technique until the position has moved on.
    ///
    /// # Errors
    /// The search was stopped.
    pub fn advice(&self, budget: Budget) -> Result<Option<Advice>, LogicError> {
        let position = self.game.position();
        if let Some(technique) = self.practised().filter(|_| position == self.game.start())
            && let Some(advice) = Advice::new(&position, technique.into(), budget.clone())?
        {
            return Ok(Some(advice.without_outlook()));
        }
        Advice::new(&position, TechniqueSet::ALL, budget)
    }
}

impl Stored for Save {
    const FORMAT: &str = "ninefold-game";
}

#[derive(Serialize, Deserialize)]
struct Written {
    puzzle: String,
    /// For a puzzle stated in pencil marks, which cannot tell a given from a lone candidate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    givens: Option<String>,
    #[serde(flatten)]
    facts: Facts,
    changes: Vec<Change>,
    done: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checkpoint: Option<usize>,
    /// Where the changes lead, so that any command can read a save as a position.
    #[serde(skip_deserializing)]
    entered: Vec<Candidate>,
    #[serde(skip_deserializing)]
    removed: Vec<Candidate>,
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, position) = (&self.game, self.game.position());
        let puzzle = game.puzzle();
        let written = Written {
            puzzle: puzzle.to_string(),
            givens: puzzle.has_marks().then(|| puzzle.without_marks().to_string()),
            facts: self.facts.clone(),
            changes: game.changes.clone(),
            done: game.done,
            checkpoint: game.checkpoint,
            entered: position.entries().collect(),
            removed: position.eliminations().sorted(),
        };
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Written { puzzle, givens, facts, changes, done, checkpoint, .. } =
            Written::deserialize(deserializer)?;
        if done.max(checkpoint.unwrap_or(0)) > changes.len() {
            return Err(de::Error::custom("some of its moves are missing"));
        }
        let mut puzzle: Puzzle = puzzle.parse().map_err(de::Error::custom)?;
        if let Some(givens) = givens {
            let marks = Position::from(puzzle);
            let listed = |cell| marks.digit(cell).map_or(marks.candidates(cell), DigitSet::from);
            puzzle = givens.parse::<Puzzle>().map_err(de::Error::custom)?.with_marks(listed);
        }
        let sheet = Sheet::after(&puzzle, &changes[..done]);
        let fresh = Game::new(puzzle).map_err(de::Error::custom)?;
        let mut game = Game { changes, done, checkpoint, sheet, ..fresh };
        if facts.practice.is_some() {
            game.fix_start();
        }
        Ok(Self { game, facts })
    }
}
