//! A game with all that is known about it, and the form in which it is stored.

use jiff::Timestamp;
use jiff::civil::Date;
use ninefold::internal::{Snapshot, Variant, level, printable};
use ninefold::{Candidate, Difficulty, Level, Position, SolveError, Technique};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::change::Change;
use crate::game::Game;
use crate::stored::Stored;

/// What is known of a game besides its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    pub level: Level,
    /// Its ER. An extreme puzzle may take seconds to rate, so its game starts without.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Difficulty>,
    pub played: Timestamp,
    pub seconds: u64,
    /// The hints that were looked at.
    pub hints: u32,
}

/// A game as a player keeps it.
#[derive(Clone, Debug)]
pub struct Save {
    pub game: Game,
    pub facts: Facts,
}

/// The one game that a game being opened and a stored one amount to.
#[derive(Clone, Debug)]
pub struct Joined {
    /// What is to stand in the stored one's place.
    pub save: Save,
    /// What to say, if that is not the board that the player opened.
    pub remark: Option<&'static str>,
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
            (None, None, Some(title)) => format!("{} · {level}", printable(title)),
            (None, None, None) => level,
        }
    }

    /// Joins this game, which is being opened, with a stored one; none if both must be kept. No
    /// move, hint or time of either is shed.
    pub fn join(&self, stored: &Self) -> Option<Joined> {
        let (new, old) = (&self.game, &stored.game);
        if new.puzzle() != old.puzzle() || self.facts.practice != stored.facts.practice {
            return None;
        }
        // A link holds a position, but not the moves that led there.
        let has_import = matches!(new.changes.first(), Some(Change::Import { .. }));
        let continues = new.changes.starts_with(&old.changes);
        let is_behind = old.changes.starts_with(&new.changes) && new.done <= old.done
            || has_import && new.changes.len() == 1 && new.position() == old.position();
        let (mut save, other) = match (continues, is_behind) {
            (true, _) => (self.clone(), stored),
            (false, true) => (stored.clone(), self),
            (false, false) => return None,
        };
        let (facts, known) = (&mut save.facts, &other.facts);
        (facts.hints, facts.seconds) =
            (facts.hints.max(known.hints), facts.seconds.max(known.seconds));
        // The day's credit does not go to a game that began with someone's progress.
        let is_imported = matches!(save.game.changes.first(), Some(Change::Import { .. }));
        if is_imported && facts.daily.is_none() && known.daily.is_some() {
            return None;
        }
        (facts.daily, facts.rating) = (facts.daily.or(known.daily), facts.rating.or(known.rating));
        facts.title = facts.title.take().or_else(|| known.title.clone());
        save.game.checkpoint = save.game.checkpoint.or(old.checkpoint);
        let remark = "You have already started this puzzle. Here it is as you left it.";
        let remark = (save.game.writing() != new.writing()).then_some(remark);
        Some(Joined { save, remark })
    }
}

impl Stored for Save {
    const FORMAT: &str = "ninefold-game";
}

#[derive(Serialize, Deserialize)]
struct Written {
    puzzle: String,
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
        let Game { changes, done, checkpoint, .. } = self.game.clone();
        let Snapshot { puzzle, givens, entered, removed } = Snapshot::of(&self.game.position());
        let facts = self.facts.clone();
        Written { puzzle, givens, facts, changes, done, checkpoint, entered, removed }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Written { puzzle, givens, facts, changes, done, checkpoint, entered, removed } =
            Written::deserialize(deserializer)?;
        if done.max(checkpoint.unwrap_or(0)) > changes.len() {
            return Err(de::Error::custom("some of its moves are missing"));
        }
        let start =
            Snapshot { puzzle, givens, entered, removed }.position().map_err(de::Error::custom)?;
        let fresh = Game::new(start.puzzle().clone()).map_err(de::Error::custom)?;
        let mut game = fresh.with_history(changes, done, checkpoint);
        if facts.practice.is_some() {
            game.fix_start();
        }
        Ok(Self { game, facts })
    }
}
