//! The course as one player sees it, and what they should do next.

use jiff::civil::Date;
use ninefold::Technique;
use serde::Serialize;

use super::{CHAPTERS, EXERCISES, Progress, Unit};
use crate::exercise::Task;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chapter {
    pub title: &'static str,
    pub units: Vec<UnitEntry>,
}

/// A unit in the list of the course.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnitEntry {
    /// A technique's id, or a [`Primer`](crate::Primer)'s.
    pub id: &'static str,
    pub title: &'static str,
    pub standing: Standing,
    /// What is next within it; none once it is done.
    pub next: Option<Assignment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    New,
    Begun,
    Done,
    /// Done, but missed since or not practised for a while.
    Due,
}

/// One thing to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Assignment {
    pub activity: Activity,
    /// For a button or a menu: "Pointing: exercise 2 of 3".
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Activity {
    /// The primer or the technique's lesson with this id. Going on from it is
    /// [`Achievement::Read`](crate::Achievement::Read).
    Read(&'static str),
    /// [`NewGame::Practice`](crate::NewGame::Practice).
    Practise(Technique, Task),
    /// [`NewGame::Needing`](crate::NewGame::Needing).
    Solve(Technique),
}

impl Progress {
    /// Every chapter. No unit is locked, since players come with all kinds of experience.
    pub fn syllabus(&self, today: Date) -> Vec<Chapter> {
        let entry = |&unit: &Unit| {
            let (record, next) = (self.of(unit.id()), self.next_in(unit));
            let standing = match next {
                None if record.is_due(today) => Standing::Due,
                None => Standing::Done,
                Some(_) if record.read || record.answered > 0 => Standing::Begun,
                Some(_) => Standing::New,
            };
            UnitEntry { id: unit.id(), title: unit.title(), standing, next }
        };
        let chapter = |&(title, units): &(_, &[Unit])| Chapter {
            title,
            units: units.iter().map(entry).collect(),
        };
        CHAPTERS.iter().map(chapter).collect()
    }

    /// An exercise for each technique that was missed or is due, in or out of the course.
    pub fn due(&self, today: Date) -> Vec<Assignment> {
        let again = |&technique: &Technique| {
            let record = Some(self.of(technique.id())).filter(|record| record.is_due(today))?;
            let why = if record.strength == 0 { "missed last time" } else { "due again" };
            let activity = Activity::Practise(technique, Task::Apply);
            Some(Assignment { activity, label: format!("{}: {why}", technique.name()) })
        };
        Technique::ALL.iter().filter_map(again).collect()
    }

    /// The rest of the unit in hand, then what is due, then the next unit that is not done. A page
    /// of terms leads straight to the unit that needs them.
    pub fn next(&self, today: Date) -> Option<Assignment> {
        let mut onwards = Unit::all().skip_while(|unit| unit.id() != self.current);
        let in_hand = match onwards.next() {
            Some(Unit::Terms(_)) => onwards.next(),
            unit => unit,
        };
        (in_hand.and_then(|unit| self.next_in(unit)))
            .or_else(|| self.due(today).into_iter().next())
            .or_else(|| onwards.chain(Unit::all()).find_map(|unit| self.next_in(unit)))
    }

    fn next_in(&self, unit: Unit) -> Option<Assignment> {
        let record = self.of(unit.id());
        let (activity, part) = match unit {
            _ if self.is_done(unit) => return None,
            Unit::Trained(technique) if record.answered >= EXERCISES => {
                (Activity::Solve(technique), "a whole puzzle".to_owned())
            }
            Unit::Trained(technique) if record.read || record.answered > 0 => {
                let finds = record.answered == 0 && Task::Find.suits(technique);
                let activity =
                    Activity::Practise(technique, if finds { Task::Find } else { Task::Apply });
                (activity, format!("exercise {} of {EXERCISES}", record.answered + 1))
            }
            Unit::Trained(_) => (Activity::Read(unit.id()), "the lesson".to_owned()),
            Unit::Terms(id) => {
                return Some(Assignment {
                    activity: Activity::Read(id),
                    label: unit.title().to_owned(),
                });
            }
        };
        Some(Assignment { activity, label: format!("{}: {part}", unit.title()) })
    }
}
