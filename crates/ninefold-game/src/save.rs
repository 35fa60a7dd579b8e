//! A game with all that is known about it, and the form in which it is stored.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use ninefold::internal::{Snapshot, Variant, capital, drawings, level, printable, set_drawings};
use ninefold::{Budget, Candidate, Details, Difficulty, Level, Position, SolveError, Technique};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use crate::aside::Aside;
use crate::calendar;
use crate::change::Change;
use crate::exercise::Task;
use crate::game::Game;
use crate::new_game::NewGame;
use crate::stored::{Stored, is_default, version_for};

/// What is known of a game besides its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Facts {
    /// The title that came with the puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Its setter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// Its rules in its setter's words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule_text: Option<String>,
    /// The date whose daily puzzle this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "calendar::any_date")]
    pub daily: Option<Date>,
    /// The id of the technique that it was opened to practise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<String>,
    /// What that practice asks for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub task: Task,
    /// The id of the technique whose unit of the course it ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    pub level: Level,
    /// Its ER. An extreme puzzle may take seconds to rate, so its game starts without.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Difficulty>,
    /// When it was first stored, by which its copies and its result are known as one game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "calendar::any_time")]
    pub began: Option<Timestamp>,
    #[serde(deserialize_with = "calendar::time")]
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
    /// Its setter's own drawings, which show no known constraint.
    pub drawings: Option<Value>,
    /// Whether its puzzle is known to be easily had again, as a typed one is not.
    pub is_replaceable: bool,
    pub(crate) is_paused: bool,
    /// Whether its exercise was answered or given away.
    pub(crate) is_answered: bool,
    /// The time played beyond the whole seconds.
    milliseconds: u16,
}

impl Save {
    /// A game that starts from `position`.
    ///
    /// # Errors
    /// The puzzle does not have exactly one solution.
    pub fn new(position: &Position, title: Option<&str>) -> Result<Self, SolveError> {
        let game = Game::from_position(position)?;
        // A puzzle that is too hard to rate can still be played.
        let (level, rating) = level(game.puzzle()).unwrap_or((Level::Extreme, None));
        let facts = Facts {
            title: title.map(|title| title.chars().take(200).collect()),
            author: None,
            rule_text: None,
            daily: None,
            practice: None,
            task: Task::Apply,
            lesson: None,
            level,
            rating,
            began: None,
            played: Timestamp::UNIX_EPOCH,
            seconds: 0,
            hints: 0,
        };
        Ok(Self {
            game,
            facts,
            drawings: None,
            is_replaceable: true,
            is_paused: false,
            is_answered: false,
            milliseconds: 0,
        })
    }

    /// Takes over the author, rule text and drawings that came with its puzzle.
    pub fn keep(&mut self, details: &Details) {
        self.facts.author.clone_from(&details.author);
        self.facts.rule_text.clone_from(&details.rule_text);
        self.drawings = drawings(details).cloned();
    }

    /// All that came with its puzzle, to pass on with it.
    pub fn details(&self) -> Details {
        let mut details = Details::default();
        details.title.clone_from(&self.facts.title);
        details.author.clone_from(&self.facts.author);
        details.rule_text.clone_from(&self.facts.rule_text);
        self.drawings.iter().for_each(|drawings| set_drawings(&mut details, drawings));
        details
    }

    /// The technique being practised.
    pub fn practised(&self) -> Option<Technique> {
        self.facts.practice.as_ref()?.parse().ok()
    }

    /// The technique that the course made this puzzle need.
    pub fn lesson(&self) -> Option<Technique> {
        self.facts.lesson.as_ref()?.parse().ok()
    }

    /// What to call the game in a heading or a list. It may hold the user's own text.
    pub fn name(&self) -> String {
        let variant = Variant::of(self.game.puzzle().layout());
        let level = variant.with_level(self.facts.level);
        let is_mixture = variant.has_clues() && !Variant::OFFERED.contains(&variant);
        match (self.practised(), self.facts.daily, &self.facts.title) {
            (Some(technique), ..) => format!("Practice: {}", technique.name()),
            (None, Some(date), _) => format!("Daily {date} · {level}"),
            // A list of its rules would crowd out the name that its setter gave it.
            (None, None, Some(title)) if is_mixture => {
                format!("{} · {}", printable(title), capital(self.facts.level.name()))
            }
            (None, None, Some(title)) => format!("{} · {level}", printable(title)),
            (None, None, None) => match self.lesson() {
                Some(technique) => format!("Lesson: {} · {level}", technique.name()),
                None => level,
            },
        }
    }

    /// The time played.
    pub fn elapsed(&self) -> Duration {
        Duration::new(self.facts.seconds, u32::from(self.milliseconds.min(999)) * 1_000_000)
    }

    pub(crate) fn set_elapsed(&mut self, elapsed: Duration) {
        (self.facts.seconds, self.milliseconds) =
            (elapsed.as_secs(), elapsed.subsec_millis() as u16);
    }

    /// Makes this the daily game of `date`, if it has that day's puzzle or killer.
    pub fn recognise_daily(&mut self, date: Date) {
        let daily = match Variant::of(self.game.puzzle().layout()) {
            Variant::CLASSIC => NewGame::Daily(date),
            Variant::KILLER => NewGame::DailyKiller(date),
            _ => return,
        };
        let could_be = self.facts.daily.is_none()
            && self.facts.practice.is_none()
            && self.facts.level == NewGame::daily_level(date);
        let is_daily = |daily: Self| daily.game.puzzle() == self.game.puzzle();
        if could_be && daily.start(&Budget::default()).is_ok_and(is_daily) {
            self.facts.daily = Some(date);
        }
    }
}

impl Stored for Save {
    const FORMAT: &str = "ninefold-game";
    const VERSION: u64 = 4;

    /// The other fields are no loss to a release that skips them.
    fn version(&self) -> u64 {
        let for_the_rest = match self.drawings {
            Some(_) => 3,
            None if self.facts.rule_text.is_some() => 2,
            None => 1,
        };
        let for_changes = self.game.changes.iter().map(Change::version);
        for_changes
            .fold(for_the_rest.max(version_for(Variant::of(self.game.puzzle().layout()))), u64::max)
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    puzzle: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    givens: Option<String>,
    /// From version 3 on. Solving the hardest killers takes too long to do at every opening.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    solution: String,
    #[serde(flatten)]
    facts: Facts,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drawings: Option<Value>,
    #[serde(default, skip_serializing_if = "is_default")]
    milliseconds: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    paused: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    replaceable: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    answered: bool,
    changes: Vec<Change>,
    done: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checkpoint: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    asides: Vec<Aside>,
    /// Where the changes lead, so that any command can read a save as a position.
    #[serde(skip_deserializing)]
    entered: Vec<Candidate>,
    #[serde(skip_deserializing)]
    removed: Vec<Candidate>,
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Game { changes, done, checkpoint, asides, solution, .. } = self.game.clone();
        let Snapshot { puzzle, givens, entered, removed } = Snapshot::of(&self.game.position());
        let written = Written {
            puzzle,
            givens,
            solution: if self.version() >= 3 { solution.to_string() } else { String::new() },
            facts: self.facts.clone(),
            drawings: self.drawings.clone(),
            milliseconds: self.milliseconds,
            paused: self.is_paused,
            replaceable: self.is_replaceable,
            answered: self.is_answered,
            changes,
            done,
            checkpoint,
            asides,
            entered,
            removed,
        };
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Written::deserialize(deserializer)?;
        let Written { puzzle, givens, facts, changes, done, checkpoint, entered, removed, .. } =
            written;
        if done.max(checkpoint.unwrap_or(0)) > changes.len() {
            return Err(de::Error::custom("some of its moves are missing"));
        }
        let start =
            Snapshot { puzzle, givens, entered, removed }.position().map_err(de::Error::custom)?;
        let fresh = Game::with_solution(start.puzzle().clone(), &written.solution)
            .map_err(de::Error::custom)?;
        let mut game = fresh.with_history(changes, done, checkpoint);
        game.asides = written.asides;
        if facts.practice.is_some() {
            game.fix_start();
        }
        Ok(Self {
            game,
            facts,
            drawings: written.drawings,
            is_replaceable: written.replaceable,
            is_paused: written.paused,
            is_answered: written.answered,
            milliseconds: written.milliseconds,
        })
    }
}
