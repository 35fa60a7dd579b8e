//! What both games share of the course: what follows a page or a game, and the words for standings.

use jiff::civil::Date;
use ninefold::Technique;
use ninefold_game::{Achievement, Activity, Assignment, Progress, Standing, Task};

use crate::storage::{OpenGame, Store};

/// Something for a learner to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Next {
    pub activity: Activity,
    pub label: String,
    /// Whether the course goes on after it, rather than more of the same practice.
    pub is_in_course: bool,
}

impl From<Assignment> for Next {
    fn from(Assignment { activity, label }: Assignment) -> Self {
        Self { activity, label, is_in_course: true }
    }
}

impl Next {
    /// Practice for its own sake.
    pub fn practice(technique: Technique, task: Task) -> Self {
        let label = format!("{}: a new position", technique.name());
        Self { activity: Activity::Practise(technique, task), label, is_in_course: false }
    }

    /// What follows an exercise or a lesson's puzzle. Nothing follows any other game.
    pub fn after_game(open: &OpenGame, store: &Store, today: Date) -> Option<Self> {
        let save = open.session.save();
        let is_in_course = open.is_in_course || save.lesson().is_some();
        let assigned = is_in_course.then(|| store.progress().next(today)).flatten();
        assigned
            .map(Self::from)
            .or_else(|| Some(Self::practice(save.practised()?, save.facts.task)))
    }

    /// What follows the page with this id. A lesson always leads to its own technique.
    pub fn after_page(id: &str, mut progress: Progress, today: Date) -> Option<Self> {
        progress.record(&Achievement::Read(id.to_owned()), today);
        let Ok(technique) = id.parse() else { return progress.next(today).map(Self::from) };
        let mut units = progress.syllabus(today).into_iter().flat_map(|chapter| chapter.units);
        let assigned = units.find(|unit| unit.id == id).and_then(|unit| unit.next);
        Some(assigned.map_or_else(|| Self::practice(technique, Task::Apply), Self::from))
    }
}

pub const FINISHED: &str = "You have finished the course, and nothing is due.";

pub fn standing(standing: Standing) -> &'static str {
    match standing {
        Standing::New => "new",
        Standing::Begun => "begun",
        Standing::Done => "done",
        Standing::Due => "due again",
    }
}
