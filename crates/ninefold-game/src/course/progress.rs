//! What a player has learned, and when each technique comes back.

use jiff::civil::Date;
use ninefold::Technique;
use serde::{Deserialize, Serialize};

use super::{EXERCISES, Unit};
use crate::calendar;
use crate::stored::{Stored, is_default};

/// The days until a technique comes back, by its strength. After the last it stays away.
const INTERVALS: [i64; 6] = [0, 1, 3, 7, 21, 60];

/// Something for [`Progress::record`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Achievement {
    /// The page with this id was read.
    Read(String),
    /// An exercise got a wrong answer, or was given away.
    Missed(Technique),
    /// An exercise got a right answer.
    Answered { technique: Technique, is_unaided: bool },
    /// A puzzle that needs the technique was solved.
    Solved(Technique),
}

/// A player's way through the course, and their practice beside it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The id of the unit that was last worked on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) current: String,
    /// Ids that this release lacks are kept.
    units: Vec<Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    id: String,
    pub read: bool,
    /// How many exercises got a right answer.
    pub answered: u32,
    pub solved: bool,
    /// 0 after a miss, and one more for each unaided answer that was due.
    pub strength: u8,
    /// When the strength was set.
    #[serde(deserialize_with = "calendar::any_date")]
    tried: Option<Date>,
}

impl Stored for Progress {
    const FORMAT: &str = "ninefold-progress";
}

impl Record {
    fn has_waited(&self, today: Date) -> bool {
        let days = self.tried.map_or(0, |tried| today.duration_since(tried).as_hours() / 24);
        INTERVALS.get(usize::from(self.strength)).is_some_and(|&interval| days >= interval)
    }

    /// Whether it was missed last time, or was learned and has waited long enough.
    pub fn is_due(&self, today: Date) -> bool {
        let is_in_play = self.tried.is_some() && (self.strength == 0 || self.answered >= EXERCISES);
        is_in_play && self.has_waited(today)
    }
}

impl Progress {
    /// Takes note of something that happened `today`.
    pub fn record(&mut self, achievement: &Achievement, today: Date) {
        let id = match achievement {
            Achievement::Read(id) => id,
            Achievement::Missed(technique)
            | Achievement::Answered { technique, .. }
            | Achievement::Solved(technique) => technique.id(),
        };
        // Neither going over an old unit nor failing at a later one loses the player's place.
        let is_miss = matches!(achievement, Achievement::Missed(_));
        if !is_miss && Unit::all().any(|unit| unit.id() == id && !self.is_done(unit)) {
            id.clone_into(&mut self.current);
        }
        let record = self.entry(id);
        match *achievement {
            Achievement::Read(_) => record.read = true,
            Achievement::Solved(_) => record.solved = true,
            Achievement::Missed(_) => (record.strength, record.tried) = (0, Some(today)),
            Achievement::Answered { is_unaided, .. } => {
                record.answered = record.answered.saturating_add(1);
                if !is_unaided || record.has_waited(today) {
                    record.strength = if is_unaided { record.strength + 1 } else { 1 };
                    record.tried = Some(today);
                }
            }
        }
    }

    /// The techniques whose exercises are done, for [`Session::know`](crate::Session::know).
    pub fn learned(&self) -> Vec<Technique> {
        let is_learned = |technique: &Technique| self.of(technique.id()).answered >= EXERCISES;
        Technique::ALL.iter().copied().filter(is_learned).collect()
    }

    /// Adds what was done elsewhere. Adding it again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        if self.current.is_empty() {
            self.current.clone_from(&other.current);
        }
        for theirs in &other.units {
            let ours = self.entry(&theirs.id);
            if (theirs.tried, theirs.answered) > (ours.tried, ours.answered) {
                (ours.tried, ours.strength) = (theirs.tried, theirs.strength);
            }
            ours.read |= theirs.read;
            ours.solved |= theirs.solved;
            ours.answered = ours.answered.max(theirs.answered);
        }
    }

    pub(super) fn is_done(&self, unit: Unit) -> bool {
        let record = self.of(unit.id());
        match unit {
            Unit::Terms(_) => record.read,
            Unit::Trained(_) => record.answered >= EXERCISES && record.solved,
        }
    }

    pub(super) fn of(&self, id: &str) -> Record {
        self.units.iter().find(|record| record.id == id).cloned().unwrap_or_default()
    }

    fn entry(&mut self, id: &str) -> &mut Record {
        let index = self.units.iter().position(|record| record.id == id).unwrap_or_else(|| {
            self.units.push(Record { id: id.to_owned(), ..Record::default() });
            self.units.len() - 1
        });
        &mut self.units[index]
    }
}
