//! The menus of the course and of a review.

use ninefold::Technique;
use ninefold::internal::Lesson;
use ninefold_game::{Activity, Chapter, Moment, Review, Task, UnitEntry};

use super::{Choice, Item, Menus, Page, item};
use crate::learning::{self, Next};

/// A dialog's title, text and items.
type Content = (&'static str, Vec<String>, Vec<Item>);

/// How many of the techniques that are due the course's menu lists.
const MOST_DUE: usize = 4;

/// A review's turning points, or all its moments.
pub fn moments(review: &Review, is_whole: bool) -> Vec<&Moment> {
    review.moments.iter().filter(|moment| is_whole || moment.is_turning_point).collect()
}

fn offer(key: impl Into<Option<char>>, label: &str, next: Next) -> Item {
    item(key, label, &next.label.clone(), Choice::Begin(next))
}

fn reading(id: &'static str) -> Choice {
    Choice::Begin(Next { activity: Activity::Read(id), label: String::new(), is_in_course: true })
}

impl Menus<'_> {
    pub(super) fn course(&self) -> Content {
        let progress = self.store.progress();
        let (next, chapters) = (progress.next(self.today), progress.syllabus(self.today));
        let text = match next {
            Some(_) => "Continue takes you through it in order. Nothing is locked.",
            None => learning::FINISHED,
        };
        let due = progress.due(self.today).into_iter().filter(|due| Some(due) != next.as_ref());
        let due = Vec::from_iter(due.take(MOST_DUE).map(|due| offer(None, "Go over", due.into())));
        let chapter = |(place, (Chapter { title, units }, key)): (usize, (&Chapter, char))| {
            let done = units.iter().filter(|unit| unit.next.is_none()).count();
            let detail = format!("{done} of {} done", units.len());
            item(key, title, &detail, Choice::Open(Page::Chapter(place)))
        };
        let items = (next.map(|next| offer('c', "Continue", next.into())).into_iter())
            .chain(due)
            .chain(chapters.iter().zip('1'..).enumerate().map(chapter));
        ("The course", vec![text.to_owned()], items.collect())
    }

    pub(super) fn chapter(&self, place: usize) -> Content {
        let chapter = self.store.progress().syllabus(self.today).into_iter().nth(place);
        let Some(Chapter { title, units }) = chapter else { return self.course() };
        let row = |(unit, key): (UnitEntry, char)| {
            let choice = match unit.id.parse() {
                Ok(technique) => Choice::Open(Page::Technique(technique)),
                Err(_) => reading(unit.id),
            };
            item(key, unit.title, learning::standing(unit.standing), choice)
        };
        (title, Vec::new(), units.into_iter().zip('1'..).map(row).collect())
    }

    /// All that can be done with a technique, in the course or out of it.
    pub(super) fn technique(&self, technique: Technique) -> Content {
        let chapters = self.store.progress().syllabus(self.today).into_iter();
        let unit = chapters.flat_map(|chapter| chapter.units).find(|it| it.id == technique.id());
        let practice = |task| Choice::Begin(Next::practice(technique, task));
        let puzzle =
            Next { activity: Activity::Solve(technique), label: String::new(), is_in_course: true };
        let items = [
            unit.clone().and_then(|unit| unit.next).map(|next| offer('c', "Continue", next.into())),
            Lesson::paragraph(technique)
                .map(|_| item('r', "Read", "the lesson", reading(technique.id()))),
            Some(item('p', "Practise", "make the move that it gives", practice(Task::Apply))),
            (Task::Find.suits(technique))
                .then(|| item('f', "Find", "mark the cells of its pattern", practice(Task::Find))),
            unit.map(|_| item('s', "Solve", "a puzzle that needs it", Choice::Begin(puzzle))),
        ];
        (technique.name(), Vec::new(), items.into_iter().flatten().collect())
    }

    pub(super) fn review(&self, is_whole: bool) -> Content {
        let Some(review) = self.review else { return ("Review", Vec::new(), Vec::new()) };
        let row = |(place, moment): (usize, &Moment)| {
            let choice = Choice::Moment { place, is_whole };
            item(None, &format!("Move {}", moment.number), &moment.title, choice)
        };
        let rows = moments(review, is_whole).into_iter().enumerate().map(row);
        if is_whole {
            return ("Every digit", Vec::new(), rows.collect());
        }
        let whole = Choice::Open(Page::Review { is_whole: true });
        let whole = (!review.moments.is_empty())
            .then(|| item('a', "Every digit", "with the easiest reasoning for it", whole));
        let (lesson, reason) = review.lesson.clone().unzip();
        let lesson = lesson.map(|it| item('t', "The lesson", it.name(), reading(it.id())));
        let text = [review.summary.clone()].into_iter().chain(reason).collect();
        ("Review", text, lesson.into_iter().chain(whole).chain(rows).collect())
    }
}
